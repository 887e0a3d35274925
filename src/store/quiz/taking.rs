//! Taking a test, and what can be done with its result.

use std::rc::Rc;

use super::{Questions, Sitting, View, edit_save};
use crate::games::quiz::report::{self, Row};
use crate::games::quiz::{Attempt, Paper, Plan, Status};
use crate::store::{Cue, Effect, Refusal, Turn};

#[derive(Clone)]
pub enum TakeAction {
    /// `turn` is the one on screen, which another tab may have answered since.
    Press {
        turn: usize,
        place: usize,
    },
    Check,
    Next,
    Quit,
    Resume,
    Retry,
    ShowFirstResult,
    CopyResult,
    DownloadResult,
    PrintResult,
}

pub(super) fn begin(turn: &mut Turn, paper: Rc<Paper>, plan: Plan) {
    let quiz = &turn.state.quiz;
    let is_same_test = quiz.save.sitting.as_ref().is_some_and(|sitting| sitting.test == paper.id());
    // Opening the file again is the way back into a sitting whose questions were lost.
    if !(is_same_test && quiz.has_unfinished_test() && matches!(quiz.questions(), Questions::Lost))
    {
        let first = Attempt::begin(paper.count(), plan, turn.fresh_seed, turn.now);
        let sitting =
            Sitting { test: paper.id().into(), questions: paper.count(), first, retry: None };
        edit_save(turn, &|save| save.sitting = Some(sitting.clone()));
    }
    let quiz = turn.state.quiz.edit();
    quiz.questions = Some((paper.id().into(), Questions::Here(Rc::clone(&paper))));
    quiz.show(View::Sitting);
    announce_progress(turn, &paper);
}

pub(super) fn reduce(turn: &mut Turn, action: TakeAction) -> Result<(), Refusal> {
    let (now, name) = (turn.now, turn.state.settings.name.clone());
    let quiz = &turn.state.quiz;
    let (Some(paper), Some(mut sitting)) = (quiz.paper().cloned(), quiz.save.sitting.clone())
    else {
        return Err("No test is open.".into());
    };
    let is_first = sitting.retry.is_none();
    let attempt = sitting.attempt_mut();
    let question = paper.question(attempt.place_at(attempt.turn()));
    match action {
        TakeAction::Press { turn: shown, .. } if shown != attempt.turn() => return Ok(()),
        TakeAction::Press { place, .. } => {
            attempt.press(&question, place, now)?;
            if question.tick_all {
                let verb = if attempt.is_ticked(place) { "Ticked" } else { "Unticked" };
                turn.announce(format!("{verb}: {}", question.choices[place].text));
                turn.sound(Cue::Tap);
                turn.state.quiz.edit().save.edit().sitting = Some(sitting);
                return Ok(());
            }
        }
        TakeAction::Check => attempt.submit_ticks(&question, now)?,
        TakeAction::Next => attempt.advance()?,
        TakeAction::Quit => attempt.quit(now),
        TakeAction::Resume => attempt.resume(now)?,
        TakeAction::Retry => sitting.retry = Some(attempt.retry(turn.fresh_seed, now)?),
        TakeAction::ShowFirstResult => sitting.retry = None,
        TakeAction::CopyResult => {
            return ask_for(turn, Effect::Copy(report::text(&paper, &sitting.first, &name)));
        }
        TakeAction::DownloadResult => {
            let text = report::csv(&paper, &sitting.first, &name);
            return ask_for(turn, Effect::Download { file_name: "glasshouse-result.csv", text });
        }
        TakeAction::PrintResult => {
            turn.state.quiz.edit().extra_rows = paper.count();
            return ask_for(turn, Effect::Print);
        }
    }
    // The last answer settles the score, whether or not Next is ever pressed.
    let is_settled = sitting.first.status() != Status::Running || sitting.first.unanswered() == 0;
    let has_first_ended = is_first && sitting.retry.is_none() && is_settled;
    let quiz = turn.state.quiz.edit();
    quiz.show(View::Sitting);
    let save = quiz.save.edit();
    save.sitting = Some(sitting);
    if has_first_ended {
        save.record_first_score();
    }
    announce_progress(turn, &paper);
    Ok(())
}

fn ask_for(turn: &mut Turn, effect: Effect) -> Result<(), Refusal> {
    turn.effect(effect);
    Ok(())
}

fn announce_progress(turn: &mut Turn, paper: &Paper) {
    let save = turn.state.quiz.save.clone();
    let Some(attempt) = save.sitting.as_ref().map(Sitting::attempt) else { return };
    let row = Row::at(paper, attempt, attempt.turn());
    let sentence = match row.answer {
        _ if attempt.status() != Status::Running => report::summary(attempt),
        None => {
            let mut sentence = format!(
                "Question {} of {}. {}",
                attempt.turn() + 1,
                attempt.score().asked,
                row.question.prompt
            );
            for (letter, place) in ('A'..).zip(attempt.order_at(attempt.turn(), &row.question)) {
                sentence += &format!(" {letter}: {}.", row.question.choices[place].text);
            }
            sentence
        }
        Some(answer) => {
            turn.sound(if answer.is_right() { Cue::Win } else { Cue::Loss });
            format!("{}. The answer is {}. {}", row.verdict(), row.right, row.explanation)
        }
    };
    turn.announce(sentence);
}

/// Keeps the seconds running forwards when the clock is set back.
pub fn follow_clock(turn: &mut Turn, last_seen: u64) {
    let sitting = turn.state.quiz.save.sitting.as_ref();
    if let Some(corrected) =
        sitting.and_then(|sitting| sitting.attempt().after_clock_change(last_seen, turn.now))
        && let Some(sitting) = &mut turn.state.quiz.edit().save.edit().sitting
    {
        *sitting.attempt_mut() = corrected;
    }
}
