//! The tests' screens.

mod asking;
mod list;
mod preview;
mod result;

use yew::prelude::*;

use super::widgets::*;
use crate::browser::use_slice;
use crate::games::quiz::{Picture as Figure, Status};
use crate::store::quiz::{Action, Questions, Slice, View};

#[component]
pub fn Quiz() -> Html {
    let quiz = use_slice(|state| &state.quiz);
    let attempt = quiz.save.sitting.as_ref().map(|sitting| sitting.attempt());
    let turn =
        attempt.filter(|attempt| attempt.status() == Status::Running).map(|attempt| attempt.turn());
    let view = match quiz.view {
        View::Sitting => 0,
        View::List => 1,
        View::Preview(_) => 2,
        View::AskingKey(_) | View::Skipped(..) => 3,
    };
    use_top_of([view, turn.unwrap_or(usize::MAX)]);
    let parts = match (&quiz.view, &quiz.save.sitting, quiz.questions()) {
        (View::List, ..) => list::view(&quiz),
        (View::AskingKey(ambiguity), ..) => list::ask_key(ambiguity),
        (View::Skipped(paper, skipped), ..) => preview::skipped(&quiz, paper, skipped),
        (View::Preview(paper), ..) => preview::view(&quiz, paper),
        (_, None, _) => welcome(
            "Any test, straight from its file",
            "Moodle, Canvas, Kahoot, Blooket, a spreadsheet or plain text. Nothing is uploaded. Or try one of ours.",
        ),
        (_, _, Questions::Coming) => vec![block("hero", vec![note("Opening your test…")])],
        (_, _, Questions::Lost) => welcome(
            "Your last test is not on this device",
            "Open its file again to carry on where you were, or start another.",
        ),
        (_, Some(sitting), Questions::Here(paper))
            if sitting.attempt().status() == Status::Running =>
        {
            return block("play asking", asking::view(paper, sitting.attempt()));
        }
        (_, Some(_), Questions::Here(_)) => vec![html! { <result::Outcome /> }],
    };
    block("play", parts)
}

fn welcome(headline: &str, line: &str) -> Vec<Html> {
    let letters = html! { <span class="art letters" aria-hidden="true">{ all(["A", "B", "C"].map(bold).into()) }</span> };
    vec![
        block("hero", vec![letters, heading(headline), paragraph(line)]),
        dock(vec![start_button()]),
    ]
}

fn start_button() -> Html {
    button("Start a test", Action::ShowList).main().html()
}

/// The pictures and sounds embedded in a test. They are data, so showing them fetches nothing.
fn figures(figures: &[Figure]) -> Html {
    let draw = |figure: &Figure| {
        if figure.is_sound() {
            return html! { <audio class="sound" controls=true aria-label="A sound from the test" src={figure.data_url()} /> };
        }
        let alt = if figure.description.is_empty() {
            "A picture from the test"
        } else {
            &figure.description
        };
        html! { <img class="figure" src={figure.data_url()} alt={alt.to_owned()} /> }
    };
    all(figures.iter().map(draw).collect())
}

/// The first rows of a long list, and a button for more.
fn rows(quiz: &Slice, count: usize, row: &dyn Fn(usize) -> Html) -> Html {
    let shown = count.min(quiz.rows_shown());
    let more = (shown < count).then(|| {
        all(vec![
            note(&format!("{shown} of {count} are shown.")),
            button("Show more", Action::ShowMoreRows).html(),
        ])
    });
    all(vec![item_list("review", (0..shown).map(row).collect()), more.unwrap_or_default()])
}
