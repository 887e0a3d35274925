//! What a seed deals: fair, fixed for ever, and the same however the games are played.

use glasshouse::games::poker::{Discard, Hand, LAST_GAME, Opponent, Places, Table};
use serde_json::Value;

use crate::{discard, play, seed};

/// Chi-square, refusing counts that are too even as well as too uneven (about 1 in 1,000 each).
#[track_caller]
pub fn assert_uniform(counts: &[u32]) {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let squares = counts.iter().map(|&count| (f64::from(count) - expected).powi(2));
    let freedom = (counts.len() - 1) as f64;
    // The Wilson–Hilferty cube root makes the statistic nearly normal.
    let variance = 2.0 / (9.0 * freedom);
    let root = (squares.sum::<f64>() / expected / freedom).cbrt();
    let deviations = (root - 1.0 + variance) / variance.sqrt();
    assert!(deviations.abs() < 3.1, "the counts are {deviations} deviations from uniform");
}

fn code(places: Places) -> String {
    Hand::new(&places.map(Option::unwrap)).unwrap().code()
}

#[test]
fn shuffles_are_uniform_across_games_and_across_seeds() {
    let table = Table::new(seed(7));
    let by_game = |number| table.start_at(seed(7), number).unwrap();
    let by_seed = |number| Table::new(seed(number));
    for deal in [&by_game as &dyn Fn(u32) -> Table, &by_seed] {
        let mut by_place = [[0; 52]; 52];
        let mut by_first_two = [[0; 52]; 52];
        for number in 1..=52_000 {
            let table = deal(number);
            let hands = [table.player_cards(), table.cpu_cards()].concat();
            let cards: Vec<_> =
                hands.iter().flatten().chain(table.deck()).map(|card| card.index()).collect();
            // One place a deal, since the places of one deck are not independent.
            let place = number as usize % 52;
            by_place[place][cards[place]] += 1;
            by_first_two[cards[0]][cards[1]] += 1;
        }
        assert_uniform(by_place.as_flattened());
        let pairs = by_first_two.as_flattened().iter().enumerate();
        assert_uniform(
            &pairs.filter(|(at, _)| at % 53 != 0).map(|(_, &count)| count).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn seed_7_deals_and_plays_as_it_always_has() {
    let fixture: Value =
        serde_json::from_str(include_str!("../fixtures/seeds/poker.json")).unwrap();
    let start = Table::new(serde_json::from_value(fixture["seed"].clone()).unwrap());
    let games = fixture["games"].as_array().unwrap();
    assert!(!games.is_empty());
    for game in games {
        let table = start.start_at(start.seed(), game["game"].as_u64().unwrap() as u32).unwrap();
        assert_eq!(game["player"], code(table.player_cards()));
        assert_eq!(game["cpu"], code(table.cpu_cards()));
        let places: Vec<usize> = serde_json::from_value(game["discard"].clone()).unwrap();
        for opponent in Opponent::ALL {
            let end = play(&table.switch_opponent(opponent).unwrap(), discard(&places));
            assert_eq!(game["player_after"], code(end.player_cards()));
            assert_eq!(game["cpu_after"][opponent.key()], code(end.cpu_cards()));
        }
    }
}

#[test]
fn a_deal_depends_only_on_the_seed_and_the_game() {
    let mut table = Table::new(seed(99));
    for (game, discard) in (1..).zip(Discard::every()) {
        let fresh = Table::new(seed(1)).start_at(seed(99), game).unwrap();
        assert_eq!(table.game(), game);
        assert_eq!(table.player_cards(), fresh.player_cards());
        assert_eq!(table.cpu_cards(), fresh.cpu_cards());
        assert_eq!(table.deck(), fresh.deck());
        table = table.switch_opponent(Opponent::ALL[game as usize % 3]).unwrap();
        table = play(&table, discard).proceed_quickly();
    }
}

#[test]
fn game_numbers_have_limits_and_wrap() {
    let table = Table::new(seed(7));
    for game in [0, LAST_GAME + 1, u32::MAX] {
        let message = table.start_at(seed(7), game).unwrap_err().to_string();
        assert!(message.starts_with("The game number must be from 1 to 1,000,000,000"));
    }
    let next = play(&table.start_at(seed(7), LAST_GAME).unwrap(), Discard::NONE).proceed_quickly();
    assert_eq!((next.game(), next.player_cards()), (1, table.player_cards()));
}
