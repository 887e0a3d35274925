//! Finds the equilibrium by fictitious play, with the very solver that the page uses.
//!
//! Each seat in turn best-responds to the other's play so far. Beliefs are refreshed every few
//! hands rather than after every pass, which reaches the equilibrium in a handful of passes.

use glasshouse::games::luck::{Luck, Seed};
use glasshouse::games::poker::solver::{Draws, GROUPS, Model, best_discard};
use glasshouse::games::poker::{Discard, Hand, Opponent, SeatView};

const PASSES: u32 = 5;
const HANDS_BETWEEN_REFRESHES: usize = 32;

/// Later passes are closer to the equilibrium, so each counts this much more than the last.
const GROWTH: f64 = 3.0;

/// Expert CPU allows for this share of discards being made at random. That costs it next to
/// nothing against good play, and stops it from taking a careless draw of two for three of a kind.
const CARELESSNESS: f64 = 0.02;

/// How often a seat has finished in each group.
#[derive(Clone)]
struct Tally([f64; GROUPS]);

impl Tally {
    /// Starts with one random hand's worth, so that a draw nobody has made yet is read as random.
    fn new(any_hand: Hand) -> Self {
        Self(Draws::new(any_hand).finishes(Discard::ALL))
    }

    fn add(&mut self, finishes: &[f64; GROUPS], weight: f64) {
        for (total, share) in self.0.iter_mut().zip(finishes) {
            *total += share * weight;
        }
    }
}

/// A tally for each number of cards that the first seat draws.
type ByCount = [Tally; 6];

fn models(tallies: &ByCount) -> [Model; 6] {
    tallies.each_ref().map(|tally| Model::from_row(&Model::row(&tally.0)))
}

/// Plays one hand from the second seat, once for each draw that it might have seen.
fn add_replies(second: &mut ByCount, draws: &Draws, first: &[Model; 6], weight: f64) {
    let mut finishes = [None; 32];
    for (tally, model) in second.iter_mut().zip(first) {
        let reply = best_discard(&draws.chances(model));
        tally.add(finishes[reply.index()].get_or_insert_with(|| draws.finishes(reply)), weight);
    }
}

/// The table of models for these hands, each given with the number of deals it stands for.
pub fn build_table(hands: &[(Hand, u32)], mut on_pass: impl FnMut(u32, u32)) -> Vec<u8> {
    let blank = Tally::new(hands[0].0);
    let blanks: ByCount = std::array::from_fn(|_| blank.clone());
    let (mut first, mut second) = (blanks.clone(), blanks.clone());
    let mut luck = Luck::new(Seed::MIN, 0);
    let mut hands = hands.to_vec();
    let mut emphasis = 1.0;
    for pass in 1..=PASSES {
        on_pass(pass, PASSES + 1);
        luck.shuffle(&mut hands);
        for batch in hands.chunks(HANDS_BETWEEN_REFRESHES) {
            let (first_models, second_models) = (models(&first), models(&second));
            for &(hand, deals) in batch {
                let (draws, weight) = (Draws::new(hand), f64::from(deals) * emphasis);
                let opening = best_discard(&draws.chances_by_count(&second_models));
                first[opening.count()].add(&draws.finishes(opening), weight);
                add_replies(&mut second, &draws, &first_models, weight);
            }
        }
        emphasis *= GROWTH;
    }

    let games: f64 = first.iter().flat_map(|tally| tally.0).sum();
    for discard in Discard::every() {
        first[discard.count()].add(&blank.0, CARELESSNESS * games / 32.0);
    }

    // The coach needs the opponents as they really play, not an average over their learning.
    on_pass(PASSES + 1, PASSES + 1);
    let (mut expert, mut smart) = (blanks, blank);
    let first_models = models(&first);
    for &(hand, deals) in &hands {
        let draws = Draws::new(hand);
        add_replies(&mut expert, &draws, &first_models, deals.into());
        let by_the_book = Opponent::Smart.discard(SeatView { hand, rival_drew: None }, &mut luck);
        smart.add(&draws.finishes(by_the_book), deals.into());
    }
    first.iter().chain(&expert).chain([&smart]).flat_map(|tally| Model::row(&tally.0)).collect()
}

/// Ties a table to the code that made it: its checksum, beside that of a table built from a few
/// hands. A test can afford to build the small one, and any change to the solver, the book or
/// the training alters it.
pub fn receipt(table: &[u8], hands: &[(Hand, u32)]) -> String {
    let few_hands: Vec<_> = hands.iter().copied().step_by(401).collect();
    let small_table = build_table(&few_hands, |_, _| {});
    let checksum = miniz_oxide::mz_adler32_oxide;
    format!("table {:08x}\nsmall table {:08x}\n", checksum(1, table), checksum(1, &small_table))
}
