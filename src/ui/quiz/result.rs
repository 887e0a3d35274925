//! The result: the score, what can be done with it, and every question reviewed.

use std::rc::Rc;

use yew::prelude::*;

use super::asking::{counts, seconds};
use super::{figures, rows, start_button};
use crate::browser::use_slice;
use crate::games::figures::percent;
use crate::games::quiz::report::{Row, summary};
use crate::games::quiz::{Attempt, Status};
use crate::store::quiz::{Sitting, TakeAction};
use crate::store::settings;
use crate::ui::shell::copy_label;
use crate::ui::widgets::*;

#[component]
pub fn Outcome() -> Html {
    let (quiz, shell) = (use_slice(|state| &state.quiz), use_slice(|state| &state.shell));
    let name = use_slice(|state| &state.settings).name.clone();
    let (Some(paper), Some(sitting)) = (quiz.paper(), &quiz.save.sitting) else {
        return Html::default();
    };
    let attempt = sitting.attempt();
    let sharing = match sitting.retry {
        Some(_) => button("Show my first result", TakeAction::ShowFirstResult).html(),
        None => all(vec![
            field(
                "Your name (optional)",
                &name,
                Rc::new(|text| settings::Action::TypeName(text).into()),
            )
            .html(),
            row(vec![
                button(copy_label(&shell, "Copy"), TakeAction::CopyResult).html(),
                button("Print", TakeAction::PrintResult).html(),
                button("Download CSV", TakeAction::DownloadResult).html(),
            ]),
        ]),
    };
    let review = |turn: usize| review(turn, &Row::at(paper, attempt, turn));
    all(vec![
        panel(
            paper.title(),
            vec![block("paper-only", vec![theirs(&name)]), score(sitting), sharing],
        ),
        panel("Review", vec![rows(&quiz, attempt.score().asked.into(), &review)]),
        dock(vec![next_steps(attempt), start_button()]),
    ])
}

fn score(sitting: &Sitting) -> Html {
    let (attempt, first) = (sitting.attempt(), sitting.first.score());
    let score = attempt.score();
    let standing = match sitting.retry {
        Some(_) => {
            format!("This was a retry. Your score stays {} of {}.", first.right, first.asked)
        }
        None => percent(f64::from(score.right) / f64::from(score.asked), 0),
    };
    html! {
        <div class="stack summary" data-testid="result">
            { block("display score", vec![format!("{} / {}", score.right, score.asked).into()]) }
            { paragraph(&standing) }
            { paragraph(&summary(attempt)) }
            { block("screen-only", vec![counts(attempt, seconds(attempt, 0))]) }
        </div>
    }
}

fn next_steps(attempt: &Attempt) -> Html {
    let score = attempt.score();
    let resume = (attempt.status() == Status::Quit)
        .then(|| button("Resume", TakeAction::Resume).key("C").html());
    let retry = (score.right < score.asked)
        .then(|| button("Retry the ones I missed", TakeAction::Retry).key("R").html());
    row(resume.into_iter().chain(retry).collect())
}

fn review(turn: usize, row: &Row) -> Html {
    let tone = row.answer.map_or("", |answer| if answer.is_right() { "gain" } else { "loss" });
    let line = |label: &'static str, text: &str| {
        if text.is_empty() {
            Html::default()
        } else {
            block("labelled", vec![note(label), theirs(text)])
        }
    };
    let key = vec![line("Answer", &row.right), line("Why", &row.explanation)];
    // The test can still be resumed, so these must not be given away unasked.
    let key = if row.answer.is_none() { fold("Show the answer", key) } else { all(key) };
    all(vec![
        block(
            "note",
            vec![format!("Question {} · ", turn + 1).into(), span(tone, bold(row.verdict()))],
        ),
        block("prompt", vec![theirs(&row.question.prompt), figures(&row.question.pictures)]),
        line("You said", &row.given),
        key,
    ])
}
