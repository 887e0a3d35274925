//! Rebuilds the table behind Expert CPU and the coach:
//! `cargo run --release --example poker_table`.

mod training;

use std::path::Path;

use glasshouse::games::poker::study::distinct_hands;

fn main() -> std::io::Result<()> {
    let hands = distinct_hands();
    let table = training::build_table(&hands, |pass, passes| eprintln!("Pass {pass} of {passes}"));
    let receipt = training::receipt(&table, &hands);
    for (path, bytes) in [
        ("src/games/poker/solver/models.bin", table.as_slice()),
        ("tests/poker/table-receipt.txt", receipt.as_bytes()),
    ] {
        std::fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(path), bytes)?;
        println!("Wrote {path}");
    }
    Ok(())
}
