//! Odds sheets, and editing the machines that they describe.

use glasshouse::games::slots::{Machine, Model, OddsSheet, Symbol};
use proptest::prelude::*;

use crate::support::{all_stops, assert_near, assert_says, reloaded, seeded};

#[test]
fn the_three_models_have_their_known_odds() {
    let [classic, liberty_bell, manitoba] =
        Model::ALL.map(|model| OddsSheet::new(&Machine::new(model)));
    assert_near(classic.mean_return, 0.945, 1e-12);
    assert_near(classic.lines[0].chance, 0.13525, 1e-12);
    assert_near(classic.win_rate, 0.13525, 1e-12);
    assert_near(liberty_bell.mean_return, 0.756, 1e-12);
    assert_near(liberty_bell.hit_rate, 0.264, 1e-12);
    assert_near(manitoba.mean_return, 0.934356, 1e-12);
    assert_near(manitoba.hit_rate, 0.115074, 1e-12);
}

#[test]
fn manitoba_diamonds_stand_in_and_double() {
    use Symbol::*;
    let manitoba = Machine::new(Model::Manitoba);
    for (shown, pay) in [
        ([Diamond, Diamond, Diamond], 800),
        ([Diamond, Seven, Diamond], 320),
        ([Bar, Diamond, Bar], 20),
        ([Bar, Diamond, TripleBar], 10),
        ([Bar, DoubleBar, Bar], 5),
        ([Cherries, Diamond, Diamond], 40),
        ([Cherries, Diamond, Blank], 10),
        ([Blank, Seven, Cherries], 2),
        ([Diamond, Diamond, Blank], 0),
        ([Diamond, Seven, Bar], 0),
        ([Blank, Blank, Blank], 0),
    ] {
        assert_eq!(manitoba.prize(shown).map_or(0, |prize| prize.pay), pay, "{shown:?}");
    }
}

#[test]
fn like_symbols_are_spread_round_the_reel() {
    let like_neighbours = |model| {
        let strip = Machine::new(model).strip(0).to_vec();
        (0..strip.len()).filter(|&place| strip[place] == strip[(place + 1) % strip.len()]).count()
    };
    assert_eq!(like_neighbours(Model::Classic), 0);
    // 52 blanks in 100 stops cannot all be kept apart.
    assert_eq!(like_neighbours(Model::Manitoba), 4);
}

#[test]
fn the_largest_machine_does_not_overflow() {
    let reel = "_1000.0.0.0.0.0.0";
    let code = format!("manitoba{}_100000.0.0.0.0.0.0.0.0", reel.repeat(3));
    let sheet = OddsSheet::new(&Machine::from_code(&code).unwrap());
    assert_eq!(
        (sheet.ways, sheet.mean_return, sheet.standard_deviation),
        (1_000_000_000, 800_000.0, 0.0)
    );
}

#[test]
fn edits_past_a_limit_name_it() {
    let classic = Machine::default();
    let one_cherry = Machine::from_code("classic_1.0.0.0.0.0_1.0.0.0.0.0_1.0.0.0.0.0_3.1").unwrap();
    for (edit, expected) in [
        (
            classic.with_count(1, 1, "1001"),
            "lemons on reel 2 must be a whole number from 0 to 1,000",
        ),
        (classic.with_count(2, 0, "991"), "1 to 1,000 stops, but reel 3 would have 1,001"),
        (one_cherry.with_count(0, 0, "0"), "reel 1 would have 0"),
        (classic.with_count(3, 0, "1"), "no such reel"),
        (classic.with_pay(0, "100001"), "“Three alike” must be a whole number from 0 to 100,000"),
        (classic.with_pay(2, "1"), "no such line"),
        (Machine::from_code("vegas"), "no machine called “vegas”"),
        (Machine::from_code("classic_1.2"), "6 counts for each reel, then 2 pays"),
        (Machine::from_code(&(one_cherry.code() + "_1")), "6 counts for each reel"),
    ] {
        assert_says(&edit.unwrap_err(), expected);
    }
}

#[test]
fn undoing_an_edit_brings_back_the_original_strip() {
    let original = Machine::new(Model::LibertyBell);
    let edited = original.with_count(2, 0, "5").unwrap();
    assert!(edited.is_edited());
    assert_eq!(edited.with_count(2, 0, "2").unwrap().code(), "liberty-bell");
}

pub fn edited_machines() -> impl Strategy<Value = Machine> {
    let counts = prop::collection::vec((0..3_usize, 0..7_usize, 0..6_u32), 0..40);
    let pays = prop::collection::vec((0..9_usize, prop_oneof![0..4_u32, 0..=100_000_u32]), 0..5);
    (prop::sample::select(&Model::ALL[..]), counts, pays).prop_map(|(model, counts, pays)| {
        let mut machine = Machine::new(model);
        for (reel, symbol, count) in counts {
            machine = machine.with_count(reel, symbol, &count.to_string()).unwrap_or(machine);
        }
        for (line, pay) in pays {
            machine = machine.with_pay(line, &pay.to_string()).unwrap_or(machine);
        }
        machine
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn sheets_match_a_count_of_every_stop(machine in edited_machines()) {
        let sheet = OddsSheet::new(&machine);
        let lengths = [0, 1, 2].map(|reel| machine.strip(reel).len() as u32);
        let prizes: Vec<_> = all_stops(lengths).map(|stops| machine.prize(machine.shown(stops))).collect();
        let pays = || prizes.iter().map(|prize| prize.map_or(0.0, |prize| prize.pay.into()));
        let ways = prizes.len() as f64;
        let mean = pays().sum::<f64>() / ways;
        let deviation = (pays().map(|pay| (pay - mean).powi(2)).sum::<f64>() / ways).sqrt();
        prop_assert_eq!(sheet.ways, prizes.len() as u64);
        assert_near(sheet.mean_return, mean, 1e-9);
        assert_near(sheet.standard_deviation, deviation, 1e-9 * (1.0 + deviation));
        assert_near(sheet.hit_rate, prizes.iter().flatten().count() as f64 / ways, 1e-12);
        for (line, odds) in sheet.lines.iter().enumerate() {
            let paid = || prizes.iter().flatten().filter(|prize| prize.line == line);
            prop_assert_eq!(odds.ways, paid().count() as u64);
            assert_near(odds.share * mean, paid().map(|prize| f64::from(prize.pay)).sum::<f64>() / ways, 1e-9);
        }
    }

    #[test]
    fn classic_pays_return_three_times_the_squared_shares(counts in prop::array::uniform6(1..160_u32)) {
        let reel = format!("_{}", counts.map(|count| count.to_string()).join("."));
        let machine = Machine::from_code(&format!("classic{}_3.1", reel.repeat(3))).unwrap();
        let stops = f64::from(counts.iter().sum::<u32>());
        let squares: f64 = counts.iter().map(|&count| (f64::from(count) / stops).powi(2)).sum();
        prop_assert_eq!(machine.counts(1), counts);
        assert_near(OddsSheet::new(&machine).mean_return, 3.0 * squares, 1e-12);
    }

    #[test]
    fn a_code_is_safe_in_a_link_and_brings_the_machine_back(machine in edited_machines()) {
        prop_assert!(machine.code().chars().all(|letter| letter.is_ascii_alphanumeric() || "-._".contains(letter)));
        prop_assert_eq!(reloaded(&machine), machine);
    }
}
