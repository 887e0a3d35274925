//! The shipped table of models, against the generator that writes it.

#[path = "../../examples/poker_table/training.rs"]
mod training;

use glasshouse::games::poker::solver::GROUPS;

use crate::DISTINCT_HANDS;

const TABLE: &[u8] = include_bytes!("../../src/games/poker/solver/models.bin");

#[test]
fn the_table_was_built_by_this_generator_and_this_solver() {
    assert!(
        include_str!("table-receipt.txt")
            .lines()
            .eq(training::receipt(TABLE, &DISTINCT_HANDS).lines()),
        "rebuild the table with `cargo run --release --example poker_table`"
    );
}

#[test]
fn the_table_holds_thirteen_distributions() {
    assert_eq!(TABLE.len(), 13 * GROUPS * 2);
    for row in TABLE.as_chunks().0.chunks(GROUPS) {
        let total: usize = row.iter().map(|&share| usize::from(u16::from_le_bytes(share))).sum();
        assert!(total.abs_diff(65_535) <= GROUPS / 2, "a row adds up to {total}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn a_full_rebuild_gives_the_same_table() {
    assert!(training::build_table(&DISTINCT_HANDS, |_, _| {}) == TABLE);
}
