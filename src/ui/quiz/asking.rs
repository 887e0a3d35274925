//! A question and its answers, under the running counts and the clock.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::figures;
use crate::browser::{dispatch, use_slice};
use crate::games::quiz::report::Row;
use crate::games::quiz::{Attempt, Paper, Picture as Figure};
use crate::store::Action;
use crate::store::quiz::TakeAction;
use crate::ui::widgets::*;

const LETTERS: [&str; 10] = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"];
/// Often enough that no second is seen late. The seconds themselves come from the clock.
const TICK_MS: u32 = 250;

pub fn view(paper: &Paper, attempt: &Attempt) -> Vec<Html> {
    let (turn, asked) = (attempt.turn(), usize::from(attempt.score().asked));
    let row = Row::at(paper, attempt, turn);
    let question = &row.question;
    let instruction = if question.tick_all { " · tick all that apply" } else { "" };
    let sheet = html! {
        <div key={turn} class="sheet">
            { note(&format!("Question {} of {asked}{instruction}", turn + 1)) }
            <h2 class={if question.prompt.len() > 160 { "theirs long" } else { "theirs" }} dir="auto" data-testid="question">
                { question.prompt.clone() }{ figures(&question.pictures) }
            </h2>
        </div>
    };
    let answers = LETTERS
        .into_iter()
        .zip(attempt.order_at(turn, question))
        .map(|(letter, place)| answer(attempt, &row, letter, place));
    let main = match row.answer {
        None if question.tick_all => button("Check", TakeAction::Check),
        answer => button("Next", TakeAction::Next).off(answer.is_none()),
    };
    vec![
        block(
            "scores",
            vec![
                counts(attempt, html! { <Clock /> }),
                button("Quit", TakeAction::Quit).class("quiet").key("Q").html(),
            ],
        ),
        progress("Questions answered", asked - attempt.unanswered(), asked),
        sheet,
        group("answers", "Answers", answers.collect()),
        dock(vec![verdict(&row), main.main().html()]),
    ]
}

pub fn counts(attempt: &Attempt, rest: Html) -> Html {
    stats(vec![
        stat("Correct", attempt.score().right.to_string(), "gain", Some("correct")),
        stat("Incorrect", attempt.wrong().to_string(), "loss", Some("incorrect")),
        rest,
    ])
}

pub fn seconds(attempt: &Attempt, now: u64) -> Html {
    stat("Seconds", attempt.seconds(now).to_string(), "", Some("elapsed"))
}

#[component]
fn Clock() -> Html {
    let (quiz, now) = (use_slice(|state| &state.quiz), use_slice(|state| &state.now));
    use_effect_with((), |()| {
        let ticks = Interval::new(TICK_MS, || dispatch(Action::Tick));
        || drop(ticks)
    });
    quiz.save.sitting.as_ref().map(|sitting| seconds(sitting.attempt(), *now)).unwrap_or_default()
}

fn answer(attempt: &Attempt, row: &Row, letter: &'static str, place: usize) -> Html {
    let choice = &row.question.choices[place];
    let was_picked = row.answer.is_some_and(|answer| answer.picked(place));
    let (class, mark) = match row.answer {
        Some(_) if choice.correct => ("answer right", glyph("tick")),
        Some(_) if was_picked => ("answer wrong", glyph("close")),
        _ => ("answer", Html::default()),
    };
    // A player cannot work inside a button, so sounds go under it.
    let (sounds, pictures): (Vec<_>, Vec<_>) =
        choice.pictures.iter().cloned().partition(Figure::is_sound);
    let content = all(vec![block("choice", vec![theirs(&choice.text), figures(&pictures)]), mark]);
    let answer = button(content, TakeAction::Press { turn: attempt.turn(), place })
        .class(class)
        .key(letter)
        .test_id("answer")
        .off(row.answer.is_some());
    let answer = if row.question.tick_all {
        answer.on(was_picked || attempt.is_ticked(place))
    } else {
        answer
    };
    all(vec![answer.html(), figures(&sounds)])
}

fn verdict(row: &Row) -> Html {
    let words = row.answer.map(|answer| {
        let tone = if answer.is_right() { "gain" } else { "loss" };
        all(vec![span(tone, bold(row.verdict())), format!(". The answer is: {}", row.right).into()])
    });
    let explanation = if row.answer.is_some() { theirs(&row.explanation) } else { Html::default() };
    html! { <div class="verdict" tabindex={row.answer.map(|_| "0")}>{ words }{ explanation }</div> }
}
