//! The fruit machine's jobs: solving, batch runs, best play's result and the printout.

use glasshouse::games::fruit::{Game, Output, solve};
use glasshouse::store::fruit::{BatchAction, FormAction, PlayAction, StudyAction};
use glasshouse::store::shell::{self, Panel};
use glasshouse::store::{Action, simulation, work};

use crate::common::{EXAMPLE, fruit_game};
use crate::support::*;

fn batch(command: &str) -> Page {
    let mut page = Page::at("#/fruit");
    page.send(FormAction::TypeCommand(command.into()));
    page.send(FormAction::StartBatch);
    page
}

fn best_played(game: &Game, moves: u32) -> Game {
    game.play_best(solve(game.machine()).best.gain, moves).unwrap()
}

#[test]
fn a_batch_run_ends_the_same_watched_reloaded_or_finished_at_once() {
    let expected = best_played(&fruit_game(EXAMPLE), 50);
    let mut watched = batch(EXAMPLE);
    while watched.fire_timers() == 1 {}
    assert_eq!(watched.fruit_game(), expected);

    let mut hurried = batch(EXAMPLE);
    hurried.fire_timers();
    hurried = hurried.reloaded();
    assert_eq!((hurried.fire_timers(), hurried.fruit_game().summary().pulls), (0, 1));
    hurried.send(BatchAction::Finish);
    assert_eq!(hurried.fruit_game(), expected);
}

#[test]
fn a_batch_run_stops_when_paused_taken_over_or_left() {
    let stops: [Action; 3] = [
        BatchAction::ToggleWatching.into(),
        BatchAction::TakeOver.into(),
        shell::Action::Navigated("#/".into()).into(),
    ];
    for stop in stops {
        let mut page = batch(EXAMPLE);
        page.send(stop);
        page.fire_timers();
        assert_eq!((page.fire_timers(), page.fruit_game().summary().pulls), (0, 0));
    }
}

#[test]
fn pausing_and_watching_again_does_not_double_the_pace() {
    let mut page = batch(EXAMPLE);
    (0..4).for_each(|_| page.send(BatchAction::ToggleWatching));
    assert_eq!(page.fire_timers(), 1);
}

#[test]
fn an_ended_game_is_set_beside_best_play_and_replays_with_the_same_luck() {
    let mut page = Page::running(EXAMPLE);
    page.pull_all(12);
    let steps = page.fruit_game().recent_steps().to_vec();
    page.send(PlayAction::Quit);
    assert_eq!(page.state.fruit.rival, Some(Some(best_played(&fruit_game(EXAMPLE), 12).summary())));
    page.send(PlayAction::ReplaySameLuck);
    assert_eq!(page.state.fruit.rival, None);
    page.pull_all(12);
    assert_eq!(page.fruit_game().recent_steps(), steps);
}

#[test]
fn the_printout_follows_print_the_toggles_and_the_moves() {
    let mut page = Page::running(EXAMPLE);
    let printed = |page: &Page| page.state.fruit.printout.excerpt.clone().unwrap().text;
    page.send(shell::Action::Show(Panel::Transcript));
    assert_says(&printed(&page), "The reels, from seed 476794");
    page.send(PlayAction::PullAll);
    assert_says(&printed(&page), "Pulls: 0");
    page.send(Action::Revealed);
    assert_says(&printed(&page), "Pulls: 1");
    page.send(StudyAction::ToggleOutput(Output::Reels));
    assert!(printed(&page).starts_with("Three alike on a line win:"));
    page.send(StudyAction::DownloadPrintout);
    assert_eq!(page.downloads["fruitmachine.txt"], printed(&page) + "\n");
}

#[test]
fn a_long_printout_shows_its_end_and_downloads_whole_from_a_small_save() {
    let mut page = batch("CREDIT=1000000; NTIMES=30000; SEED=7");
    page.send(BatchAction::Finish);
    page.send(shell::Action::Show(Panel::Transcript));
    page.send(StudyAction::DownloadPrintout);
    let excerpt = page.state.fruit.printout.excerpt.clone().unwrap();
    let (notice, end) = excerpt.text.split_once('\n').unwrap();
    let file = &page.downloads["fruitmachine.txt"];
    assert!(!excerpt.is_whole && file.trim_end().ends_with(end));
    assert_eq!(file.lines().filter(|line| line.starts_with("Move ")).count(), 30_000);
    let left_out = file.lines().count() - end.lines().count();
    assert_eq!(notice.replace(',', ""), format!("({left_out} earlier lines left out.)"));
    assert!(page.storage.concat().len() < 10_000);
}

#[test]
fn the_reply_about_a_game_that_has_gone_is_dropped() {
    let mut page = batch(EXAMPLE);
    page.dispatch(BatchAction::Finish);
    let finishing = page.jobs.pop_front().unwrap();
    page.dispatch(FormAction::TypeCommand("CREDIT=5; REPLICATION=2; SEED=1".into()));
    page.dispatch(FormAction::Start);
    let solving = page.jobs.pop_front().unwrap();
    page.send(FormAction::TypeCommand("CREDIT=5; REPLICATION=2; WINS=9; SEED=1".into()));
    page.send(FormAction::Start);
    let game = page.fruit_game();
    for job in [finishing, solving] {
        job.run(&mut page.downloads).into_iter().for_each(|reply| page.send(reply));
    }
    assert_eq!(page.state.fruit.best_gain(), Some(solve(game.machine()).best.gain));
    assert_eq!(page.fruit_game(), game);
}

#[test]
fn a_dead_worker_fails_only_its_job_which_can_be_tried_again() {
    let mut page = Page::at("#/");
    page.dispatch(shell::Action::Navigated("#/fruit?credit=5&replication=2".into()));
    page.dispatch(simulation::Action::Type(simulation::Field::Games, "100".into()));
    page.dispatch(simulation::Action::Simulate);
    let saves = page.storage.clone();
    page.send(work::Action::Died(page.jobs[0].id));
    assert_says(page.refusal(), "stopped before it was done");
    assert_eq!((page.state.fruit.best_gain(), &page.storage), (None, &saves));
    assert!(page.state.simulation.run.clone().unwrap().report.unwrap().is_complete());
    page.send(StudyAction::SolveAgain);
    assert!(page.state.fruit.best_gain().is_some());
}

#[test]
fn a_dead_printer_leaves_no_old_printout_on_show() {
    let mut page = Page::running(EXAMPLE);
    page.send(shell::Action::Show(Panel::Transcript));
    page.dispatch(PlayAction::Quit);
    page.send(work::Action::Died(page.jobs[0].id));
    assert!(page.state.fruit.printout.excerpt.is_none());
    assert!(page.jobs.is_empty());
    page.send(StudyAction::PrintAgain);
    assert!(page.state.fruit.printout.excerpt.is_some());
}
