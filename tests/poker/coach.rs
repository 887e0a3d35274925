//! The coach's advice and verdicts, and the player's record.

use glasshouse::games::poker::study::Auditor;
use glasshouse::games::poker::{Advice, Discard, EQUAL_WITHIN, HandType, Opponent, Table};

use crate::{assert_near, discard, hand, play, random_hands, seed};

#[test]
fn the_bare_pair_beats_keeping_an_ace_kicker() {
    let hand = hand("AS KD JC 4H 4S");
    let (bare, with_ace) = (discard(&[0, 1, 2]), discard(&[1, 2]));
    let advice = Advice::new(hand, Opponent::Smart);
    assert_eq!(advice.best().discard, bare);
    let real = Auditor::new(Opponent::Smart, seed(7)).real_chances(hand, 400_000);
    assert_near(real[bare.index()] - real[with_ace.index()], 0.008, 0.003);
    assert_near(advice.cost(with_ace), 0.008, 0.003);
}

#[test]
fn all_32_holds_are_ranked_best_first() {
    for (hand, opponent) in random_hands(60).zip(Opponent::ALL.into_iter().cycle()) {
        let advice = Advice::new(hand, opponent);
        assert_eq!(advice.holds().len(), 32);
        assert!(advice.holds().is_sorted_by(|better, worse| better.chance >= worse.chance));
        for hold in Discard::every().map(|discard| advice.hold(discard)) {
            assert!((0.0..=1.0).contains(&hold.chance));
            assert_near(HandType::ALL.iter().map(|&kind| hold.share(kind)).sum(), 1.0, 1e-12);
        }
    }
}

#[test]
fn four_of_a_suit_fill_nine_times_in_47() {
    let advice = Advice::new(hand("2H 7H 9H KH 4S"), Opponent::Smart);
    assert_eq!(advice.hold(discard(&[4])).share(HandType::Flush), 9.0 / 47.0);
}

#[test]
fn a_verdict_says_whether_the_discard_was_best_and_what_it_cost() {
    let advice = Advice::new(hand("9S 9D 9C 9H 2S"), Opponent::Smart);
    let best = advice.verdict(advice.best().discard);
    assert!(best.is_best && best.sentence.contains("was best"), "{best:?}");

    let nearly = advice.holds()[1];
    assert!(advice.best().chance - nearly.chance < EQUAL_WITHIN);
    let equal = advice.verdict(nearly.discard);
    assert!(
        equal.is_best && equal.cost == 0.0 && equal.sentence.contains("as good as"),
        "{equal:?}"
    );

    let poor = advice.verdict(Discard::ALL);
    assert!(!poor.is_best);
    assert_eq!(poor.cost, advice.best().chance - advice.hold(Discard::ALL).chance);
    let start = format!("Keeping nothing cost {:.1} points", poor.cost * 100.0);
    assert!(poor.sentence.starts_with(&start), "{poor:?}");
}

#[test]
fn stated_chances_are_close_to_real_deals() {
    for opponent in [Opponent::Dumb, Opponent::Smart] {
        let error = Auditor::new(opponent, seed(7)).measure(20, 40_000);
        assert!(error.mean < 0.006 && error.mean_regret < 0.001, "{opponent:?}: {error:?}");
    }
}

#[test]
fn the_record_keeps_the_share_the_cost_and_the_costliest_hands() {
    let mut table = Table::new(seed(7)).switch_opponent(Opponent::Expert).unwrap();
    assert_eq!((table.record().best_share(), table.record().cost_per_game()), (None, None));
    let mut mistakes = Vec::new();
    for game in 0..16 {
        let advice = Advice::new(table.dealt_hand(), Opponent::Expert);
        let choice = advice.holds()[if game % 4 == 0 { 0 } else { 31 }].discard;
        if game % 4 != 0 {
            mistakes.push((advice.cost(choice), advice.hand(), choice));
        }
        table = play(&table, choice).proceed_quickly();
    }
    let record = table.record();
    assert_eq!(record.best_share(), Some(0.25));
    let total: f64 = mistakes.iter().map(|mistake| mistake.0).sum();
    assert_near(record.cost_per_game().unwrap(), total / 16.0, 1e-6);

    mistakes.sort_by(|one, other| other.0.total_cmp(&one.0));
    assert_eq!(record.costliest().len(), 5);
    for (kept, (cost, hand, choice)) in record.costliest().iter().zip(mistakes) {
        assert_eq!(
            (kept.hand(), kept.discard(), kept.opponent()),
            (hand, choice, Opponent::Expert)
        );
        assert_near(kept.cost(), cost, 1e-6);
    }
}

#[test]
fn a_hand_played_again_is_listed_once_at_its_worst() {
    let mut table = Table::new(seed(7));
    let advice = Advice::new(table.dealt_hand(), Opponent::Smart);
    for place in [20, 31, 25] {
        table = play(&table.start_at(seed(7), 1).unwrap(), advice.holds()[place].discard);
    }
    let listed: Vec<_> =
        table.record().costliest().iter().map(|mistake| mistake.discard()).collect();
    assert_eq!(listed, [advice.holds()[31].discard]);
}
