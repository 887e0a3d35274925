//! The six stages, and what holds after any sequence of moves.

use glasshouse::games::poker::{Discard, Opponent, Outcome, Places, Stage, Table, TableError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{discard, play, seed};

fn gaps(places: Places) -> Discard {
    (0..5).filter(|&place| places[place].is_none()).fold(Discard::NONE, Discard::toggled)
}

#[test]
fn proceed_steps_through_the_six_stages() {
    let first = Table::new(seed(7)).toggle(1).unwrap().toggle(3).unwrap();
    let first = first.toggle(4).unwrap().toggle(4).unwrap();
    assert_eq!((first.game(), first.opponent()), (1, Opponent::Smart));

    let second = first.proceed();
    assert_eq!(gaps(second.player_cards()), discard(&[1, 3]));
    assert_eq!(second.cpu_cards(), first.cpu_cards());

    let third = second.proceed();
    assert_ne!(third.cpu_discard(), Discard::NONE);
    assert_eq!(gaps(third.cpu_cards()), third.cpu_discard());

    let fourth = third.proceed();
    for place in 0..5 {
        let card = fourth.player_cards()[place].unwrap();
        assert_eq!(first.deck().contains(&card), [1, 3].contains(&place));
    }
    assert_eq!(gaps(fourth.cpu_cards()), Discard::NONE);
    assert_eq!((fourth.showdown(), fourth.totals(Opponent::Smart).games()), (None, 0));

    let fifth = fourth.proceed();
    assert_eq!(fifth.totals(Opponent::Smart).games(), 1);
    assert_eq!(fifth.dealt_hand().cards().map(Some), first.player_cards());

    let sixth = fifth.proceed();
    assert_eq!((sixth.game(), sixth.deck().len(), sixth.discards().len()), (2, 42, 0));
    let next = sixth.proceed();
    assert_eq!((next.stage(), next.player_cards()), (Stage::Selecting, sixth.player_cards()));
    assert_eq!((first.proceed_quickly(), fifth.proceed_quickly()), (fifth.clone(), next));

    for (number, table) in (1..).zip([first, second, third, fourth, fifth, sixth]) {
        assert_eq!(table.stage().number(), number);
        assert_eq!((table.is_player_face_up(), table.is_cpu_face_up()), (number != 6, number == 5));
    }
}

#[test]
fn totals_follow_the_showdowns_for_each_opponent() {
    let mut table = Table::new(seed(7));
    let mut expected = [[0; 3]; 3];
    for game in 0..90 {
        let opponent = Opponent::ALL[game % 3];
        table = play(&table.switch_opponent(opponent).unwrap(), discard(&[0]));
        let showdown = table.showdown().unwrap();
        assert_eq!(showdown.outcome == Outcome::Win, showdown.player > showdown.cpu);
        expected[game % 3][showdown.outcome as usize] += 1;
        table = table.proceed_quickly();
    }
    let table = table.start_at(seed(8), 5).unwrap();
    let totals = Opponent::ALL.map(|opponent| table.totals(opponent));
    assert_eq!(totals.map(|totals| [totals.wins(), totals.losses(), totals.ties()]), expected);
    assert_eq!(table.record().games(), 90);
}

#[test]
fn switching_at_the_showdown_clears_the_result_from_the_table() {
    let showdown = Table::new(seed(7)).proceed_quickly();
    assert_eq!(showdown.switch_opponent(Opponent::Smart), Ok(showdown.clone()));
    let switched = showdown.switch_opponent(Opponent::Dumb).unwrap();
    assert_eq!((switched.stage(), switched.opponent()), (Stage::Dealt, Opponent::Dumb));
}

#[derive(Clone, Debug)]
enum Move {
    Toggle(usize),
    Proceed,
    Quickly,
    Switch(Opponent),
    StartAt(u32, u32),
}

fn moves() -> impl Strategy<Value = Move> {
    prop_oneof![
        6 => (0..7_usize).prop_map(Move::Toggle),
        6 => Just(Move::Proceed),
        2 => Just(Move::Quickly),
        2 => (0..3_usize).prop_map(|place| Move::Switch(Opponent::ALL[place])),
        1 => (1_u32.., 0..4_u32).prop_map(|(seed, game)| Move::StartAt(seed, game)),
    ]
}

/// The result of a move, and whether the rules allow it.
fn attempt(table: &Table, next: &Move) -> (Result<Table, TableError>, bool) {
    let stage = table.stage().number();
    match *next {
        Move::Toggle(place) => (table.toggle(place), stage == 1 && place < 5),
        Move::Proceed => (Ok(table.proceed()), true),
        Move::Quickly => (Ok(table.proceed_quickly()), true),
        Move::Switch(to) => {
            (table.switch_opponent(to), [1, 5, 6].contains(&stage) || to == table.opponent())
        }
        Move::StartAt(number, game) => (table.start_at(seed(number), game), game > 0),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_moves_keep_the_rules(start in 1_u32.., moves in prop::collection::vec(moves(), 0..80)) {
        let mut table = Table::new(seed(start));
        let mut showdowns = 0;
        for next in &moves {
            let (result, is_legal) = attempt(&table, next);
            prop_assert_eq!(result.is_ok(), is_legal);
            let was_over = table.showdown().is_some();
            table = result.unwrap_or(table);
            showdowns += u64::from(!was_over && table.showdown().is_some());

            let hands = [table.player_cards(), table.cpu_cards()].concat();
            let cards = hands.iter().flatten().chain(table.deck()).chain(table.discards());
            let mut cards: Vec<_> = cards.map(|card| card.index()).collect();
            cards.sort_unstable();
            prop_assert!(cards.into_iter().eq(0..52));

            let games: u64 = Opponent::ALL.iter().map(|&cpu| table.totals(cpu).games()).sum();
            prop_assert_eq!((games, table.record().games()), (showdowns, showdowns));

            let loaded: Table = serde_json::from_str(&serde_json::to_string(&table)?)?;
            prop_assert_eq!(loaded.check(), Ok(()));
            prop_assert_eq!(&loaded, &table);
        }
    }
}
