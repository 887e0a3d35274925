//! Links to the machines and the card table.

use glasshouse::games::poker::Opponent;
use glasshouse::games::slots::Model;
use glasshouse::store::fruit::{FormAction, PlayAction, StudyAction};
use glasshouse::store::shell::{self, Route};
use glasshouse::store::slots::Cell;
use glasshouse::store::{Action, poker, sharing, slots};

use crate::support::*;

fn share(page: &mut Page, choices: &[sharing::Action]) -> String {
    page.send(sharing::Action::Open);
    choices.iter().for_each(|choice| page.send(choice.clone()));
    assert!(page.sharing().qr.is_some());
    page.sharing().link
}

fn pupils(link: &str) -> [Page; 2] {
    [1, 2].map(|number| {
        let mut page = Page::of_visitor(number);
        page.go(link);
        assert_eq!(page.refusal(), "");
        page
    })
}

#[test]
fn a_slots_link_carries_the_edited_machine_and_its_luck_if_asked() {
    let mut teacher = Page::at("#/slots");
    teacher.send(slots::Action::ChooseModel(Model::Manitoba));
    teacher.send(slots::Action::TypeCell(Cell::Count { reel: 1, symbol: 0 }, "9".into()));
    teacher.send(slots::Action::TypeCell(Cell::Pay { line: 0 }, "100,000".into()));
    let games = |link: &str| pupils(link).map(|page| page.state.slots.save.game.clone());

    let [one, other] = games(&share(&mut teacher, &[]));
    assert_eq!([one.machine(), other.machine()], [&teacher.state.slots.draft; 2]);
    assert_ne!(one.seed(), other.seed());

    let [one, other] = games(&share(&mut teacher, &[sharing::Action::SameLuck(true)]));
    assert_eq!(one.seed(), teacher.state.slots.save.game.seed());
    assert_eq!(one, other);
}

#[test]
fn a_fruit_link_carries_the_reels_and_their_luck_if_asked() {
    let options = "credit=50&ntimes=40&pict=cards&wins=!(1...13)&print=reels,summary&save=mine";
    for luck in ["", "&luck=9", "&luck=own"] {
        let mut teacher = Page::at(&format!("#/fruit?{options}{luck}"));
        teacher.pull_all(5);
        let taught = teacher.fruit_game();
        let played = |mut page: Page| {
            page.pull_all(5);
            let game = page.fruit_game();
            assert_eq!(game.machine(), taught.machine());
            assert_eq!((game.options().ntimes(), game.options().save()), (40, None));
            game.recent_steps().to_vec()
        };
        let [one, other] = pupils(&share(&mut teacher, &[])).map(played);
        assert_ne!(one, other);
        let same = pupils(&share(&mut teacher, &[sharing::Action::SameLuck(true)])).map(played);
        assert_eq!(same, [taught.recent_steps(); 2]);
    }
}

#[test]
fn own_luck_is_new_in_every_game_on_the_same_reels() {
    let mut page = Page::at("#/fruit?seed=7&credit=20&luck=own").reloaded();
    let first = page.fruit_game();
    page.send(FormAction::Start);
    assert_eq!(page.fruit_game().machine(), first.machine());
    assert_ne!(page.fruit_game().next_seed(), first.next_seed());
}

#[test]
fn a_poker_link_deals_the_game_in_hand_or_the_first() {
    let mut host = Page::at("#/poker?opponent=dumb");
    let first = host.state.poker.save.table.dealt_hand();
    (0..6).for_each(|_| host.send(poker::Action::Proceed));
    let second = host.state.poker.save.table.dealt_hand();
    for (is_first, game, hand) in [(false, 2, second), (true, 1, first)] {
        let [friend, _] = pupils(&share(&mut host, &[sharing::Action::FromFirstGame(is_first)]));
        let table = &friend.state.poker.save.table;
        assert_eq!((table.game(), table.dealt_hand()), (game, hand));
        assert_eq!(table.opponent(), Opponent::Dumb);
    }
}

#[test]
fn hidden_odds_stay_hidden_through_a_reload_until_reveal() {
    let is_hidden =
        |page: &Page| page.state.slots.save.hides_odds || page.state.fruit.save.hides_odds;
    let reveals: [(_, Action); 2] = [
        ("#/slots", slots::Action::RevealOdds.into()),
        ("#/fruit", StudyAction::RevealOdds.into()),
    ];
    for (route, reveal) in reveals {
        let [pupil, _] = pupils(&share(&mut Page::at(route), &[sharing::Action::ToggleHiddenOdds]));
        let mut pupil = pupil.reloaded();
        assert!(is_hidden(&pupil));
        pupil.send(reveal);
        assert!(!is_hidden(&pupil.reloaded()));
    }
}

#[test]
fn a_hidden_hint_is_not_spoken() {
    for (hide, is_spoken) in [(0, true), (1, false)] {
        let mut page = Page::at(&format!("#/fruit?seed=7&credit=20&hide={hide}"));
        page.pull_all(1);
        assert_eq!(page.spoken.last().unwrap().contains("Hint:"), is_spoken);
    }
}

#[test]
fn a_bad_link_names_its_fault_and_touches_no_game() {
    let too_long = format!("#/quiz?test={}", "A".repeat(2_000_000));
    let faults = [
        ("#/roulette", "no game called “roulette”"),
        ("#/slots?seed=4294967296", "from 0 to 4,294,967,295, not “4294967296”"),
        ("#/slots?seed=1&SEED=2", "“seed” twice"),
        ("#/slots?machine=vegas", "no machine called “vegas”"),
        ("#/slots?machine=classic_1.2", "6 counts for each reel"),
        ("#/slots?hide=yes", "“hide” must be"),
        ("#/slots?credit=5", "“credit”, but this game takes only machine, seed and hide"),
        ("#/fruit?credit=0", "CREDIT must be a whole number from 1 to 1,000,000,000"),
        ("#/fruit?credit=5&ntimes=1000001", "NTIMES must be"),
        ("#/fruit?replication=21", "260"),
        ("#/fruit?wins=!(1,2)", "13"),
        ("#/fruit?pictures=cats", "“cats”"),
        ("#/fruit?colour=red", "“colour”"),
        ("#/poker?game=0", "The game must be"),
        ("#/poker?opponent=god", "not “god”"),
        ("#/quiz?ask=5", "no test"),
        ("#/quiz?ask=0&test=AAAA", "“ask” must be"),
        ("#/quiz?test=AAAA", "damaged or cut short"),
        (&too_long, "2,000,000"),
    ];
    let mut page = Page::at("#/fruit?seed=7&credit=20");
    let saves = page.storage.clone();
    for (link, fault) in faults {
        page.go(link);
        assert_says(page.refusal(), fault);
        assert_eq!(page.storage, saves);
    }
}

fn first_moves() -> [(&'static str, Action); 3] {
    [
        ("#/slots?seed=7", slots::Action::Play.into()),
        ("#/fruit?seed=7&credit=20", PlayAction::PullAll.into()),
        ("#/poker?seed=7", poker::Action::Proceed.into()),
    ]
}

#[test]
fn a_link_is_applied_once_so_that_a_reload_resumes() {
    for (link, first_move) in first_moves() {
        let mut page = Page::at(link);
        assert_eq!(page.fragment, link.split('?').next().unwrap());
        page.play(first_move);
        let reloaded = page.reloaded();
        assert!(reloaded.question().is_none());
        assert_eq!(reloaded.storage, page.storage);
    }
}

#[test]
fn a_link_asks_before_it_replaces_a_game() {
    for (link, first_move) in first_moves() {
        let mut page = Page::at(link);
        let fresh = page.storage.clone();
        page.play(first_move);
        let played = page.storage.clone();

        page.go(link);
        let question = page.reloaded().question().map(|question| (question.yes, question.no));
        assert_eq!(question, Some(("Open link", "Keep my game")));
        page.send(shell::Action::CloseDialog);
        assert_eq!(page.storage, played);
        assert!(page.reloaded().question().is_none());

        page.go(link);
        page.send(shell::Action::Agree);
        assert_eq!(page.storage, fresh);
        assert!(page.reloaded().question().is_none());
    }
}

#[test]
fn a_fruit_link_with_no_credit_fills_in_the_form() {
    let page = Page::at("#/FRUIT/?Seed=7&PICT=card");
    assert_eq!((page.state.shell.route, page.state.fruit.shown()), (Route::Fruit, None));
    let command = "FRUITMACHINE [CREDIT=20; PICTURES=cards; SEED=7]";
    assert_eq!(page.state.fruit.save.draft.command(), command);
}
