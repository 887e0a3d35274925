//! The simulation panel's limits, warning and replies.

use glasshouse::games::fruit::Setting;
use glasshouse::jobs::simulation::Report;
use glasshouse::store::fruit::FormAction;
use glasshouse::store::shell;
use glasshouse::store::simulation::{Action, Field};

use crate::support::*;

/// With its job not yet run.
fn simulating(link: &str, fields: &[(Field, &str)]) -> Page {
    let mut page = Page::at(link);
    fields.iter().for_each(|&(field, text)| page.send(Action::Type(field, text.into())));
    page.dispatch(Action::Simulate);
    page
}

fn report(page: &mut Page) -> Option<Report> {
    while page.advance() {}
    page.state.simulation.run.clone()?.report
}

#[test]
fn a_value_past_a_limit_is_refused_with_the_limit_named() {
    let faults = [
        (Field::Games, "1000001", "games must be a whole number from 1 to 1,000,000,"),
        (Field::Credit, "1000000001", "credit must be a whole number from 1 to 1,000,000,000,"),
        (Field::Moves, "0", "game must be a whole number from 1 to 1,000,000,"),
        (Field::Wager, "21", "wager must be a whole number from 1 to 20,"),
        (Field::Seed, "4294967296", "4,294,967,295"),
    ];
    for (field, typed, fault) in faults {
        let page = simulating("#/slots", &[(field, typed)]);
        assert_says(page.refusal(), fault);
        assert!(page.jobs.is_empty());
    }
}

#[test]
fn only_a_run_that_will_really_be_long_asks_first() {
    let long = [(Field::Moves, "1000000"), (Field::Credit, "1000000")];
    for link in ["#/slots", "#/fruit"] {
        assert_eq!(simulating(link, &[]).jobs.len(), 1);
        assert_eq!(simulating(link, &[long[0], (Field::Credit, "1")]).jobs.len(), 1);
        let mut page = simulating(link, &long);
        assert_says(&page.question().unwrap().text, "hours");
        assert!(page.jobs.is_empty());
        page.dispatch(shell::Action::Agree);
        assert_eq!(page.jobs.len(), 1);
    }
}

#[test]
fn the_usual_run_asks_first_on_the_longest_reels() {
    let page = simulating("#/fruit?replication=20", &[]);
    assert_says(&page.question().unwrap().text, "seconds");
    assert!(page.jobs.is_empty());
}

#[test]
fn a_seed_gives_the_same_figures_and_the_download_holds_the_same_games() {
    let run = |seed| simulating("#/slots", &[(Field::Games, "500"), (Field::Seed, seed)]);
    assert_eq!(report(&mut run("7")), report(&mut run("7")));
    assert_ne!(report(&mut run("7")), report(&mut run("8")));

    let mut page = run("");
    let mean = report(&mut page).unwrap().strategies[0].mean_credit.value;
    page.send(Action::Download);
    let mut table = csv::Reader::from_reader(page.downloads["glasshouse-games.csv"].as_bytes());
    let column = table.headers().unwrap().iter().position(|name| name.contains("credit")).unwrap();
    let credits = table.records().map(|row| row.unwrap()[column].parse::<f64>().unwrap());
    crate::common::assert_near(credits.sum::<f64>() / 500.0, mean, 1e-9);
}

#[test]
fn the_smallest_run_at_the_largest_stakes_reaches_the_page() {
    let most = "1000000000";
    let fields =
        [(Field::Games, "1"), (Field::Moves, "1"), (Field::Credit, most), (Field::Wager, most)];
    for link in ["#/slots?machine=manitoba", "#/fruit?replication=!(3,12(0))&wins=1000000"] {
        assert_eq!(report(&mut simulating(link, &fields)).unwrap().games_done, 1);
    }
}

#[test]
fn stop_keeps_the_figures_so_far_and_hears_no_more() {
    let mut page = simulating("#/fruit", &[(Field::Games, "20000")]);
    page.advance();
    page.advance();
    page.dispatch(Action::Stop);
    assert!((1..20_000).contains(&report(&mut page).unwrap().games_done));
}

#[test]
fn figures_go_when_their_machine_does() {
    let mut page = simulating("#/fruit", &[(Field::Games, "100")]);
    page.send(FormAction::Type(Setting::Credit, "30".into()));
    assert_eq!(report(&mut page).unwrap().strategies.len(), 2);
    page.send(FormAction::Type(Setting::Wins, "6".into()));
    assert_eq!(report(&mut page), None);
}
