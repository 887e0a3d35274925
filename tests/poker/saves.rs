//! A damaged save is refused with its cause, and one that is accepted can be played on.

use glasshouse::games::poker::{Discard, Opponent, Table};
use serde_json::{Value, json};

use crate::{discard, play, seed};

/// At stage 3 of game 3, after two bad discards.
fn save() -> Value {
    let mut table = Table::new(seed(7));
    for _ in 0..2 {
        table = play(&table, Discard::NONE).proceed_quickly();
    }
    serde_json::to_value(table.toggle(0).unwrap().proceed().proceed()).unwrap()
}

fn load(save: Value) -> Result<Table, String> {
    let table: Table = serde_json::from_value(save).map_err(|error| error.to_string())?;
    table.check().map(|()| table)
}

fn changed(mut save: Value, path: &str, value: Value) -> Value {
    *save.pointer_mut(path).unwrap() = value;
    save
}

#[test]
fn a_save_that_breaks_the_rules_is_refused() {
    let save = save();
    assert!(load(save.clone()).is_ok());
    let two_aces = json!(["AS", "AS"]);
    for (path, value, cause) in [
        ("/cards/deck", two_aces, "appears twice"),
        ("/cards/discards", json!([]), "is missing from the deck"),
        ("/cards/deck/0", json!("1S"), "“1S” is not a card"),
        ("/stage", json!("showdown"), "not where"),
        ("/stage", json!("selecting"), "not where"),
        ("/seed", json!(8), "not where"),
        ("/seed", json!(0), "nonzero"),
        ("/game", json!(u32::MAX), "The game number must be"),
        ("/player_discard", json!(2), "not where"),
        ("/cpu_discard", json!(32), "beyond the five"),
        ("/record/best_discards", json!(3), "more best discards than games"),
        ("/record/cost_millionths", json!(u64::MAX), "more chance"),
        ("/record/costliest/0/cost_millionths", json!(1_000_001), "costliest hands"),
        ("/record/costliest/0/cost_millionths", json!(1), "costliest hands"),
        ("/record/costliest/0/hand", json!("AS AS 2C 3C 4C"), "appears twice"),
    ] {
        let refusal = load(changed(save.clone(), path, value)).unwrap_err();
        assert!(refusal.contains(cause), "{path}: {refusal}");
    }
}

#[test]
fn counts_stop_at_their_limits() {
    let full = json!({ "wins": u32::MAX, "losses": u32::MAX, "ties": u32::MAX });
    let save = changed(changed(save(), "/totals/1", full), "/record/games", json!(u32::MAX));
    let table = load(save).unwrap().proceed_quickly().proceed_quickly();
    let table = play(&table, discard(&[2]));
    assert_eq!(table.totals(Opponent::Smart).games(), 3 * u64::from(u32::MAX));
    assert_eq!((table.record().games(), table.check()), (u32::MAX.into(), Ok(())));
}
