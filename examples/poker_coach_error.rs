//! Measures the coach's error against real deals:
//! `cargo run --release --example poker_coach_error -- [OPPONENT]...`.

use clap::Parser;
use glasshouse::games::figures::{decimal, grouped};
use glasshouse::games::luck::Seed;
use glasshouse::games::poker::Opponent;
use glasshouse::games::poker::study::Auditor;

/// Plays out all 32 discards from random hands, and compares the results with the coach's chances.
#[derive(Parser)]
struct Arguments {
    #[arg(default_values = Opponent::ALL.map(Opponent::key))]
    opponents: Vec<String>,
    #[arg(long, default_value_t = 600)]
    hands: u32,
    /// How many times each hand is played out
    #[arg(long, default_value_t = 500_000)]
    deals: u32,
}

fn main() -> Result<(), String> {
    let Arguments { opponents, hands, deals } = Arguments::parse();
    println!(
        "{hands} hands, {} deals each. Errors are in percentage points.",
        grouped(deals.into())
    );
    for key in opponents {
        let opponent = Opponent::from_key(&key).ok_or(format!("“{key}” is not an opponent."))?;
        let error = Auditor::new(opponent, Seed::MIN).measure(hands, deals);
        let [mean, worst, regret] =
            [error.mean, error.worst, error.mean_regret].map(|chance| decimal(chance * 100.0, 3));
        println!(
            "{}: mean error {mean}, worst {worst}; advice beaten by over 0.1 on {} hands, \
             and by {regret} on average",
            opponent.name(),
            error.misadvised_hands
        );
    }
    Ok(())
}
