//! The Share dialog.

use yew::prelude::*;

use super::{RefusalAlert, copy_label};
use crate::games::figures::counted;
use crate::jobs::sharing::Qr;
use crate::store::sharing::{Action, Sharing};
use crate::store::shell::{self, Route};
use crate::ui::widgets::{alert, all, block, button, group, note, paragraph, stack, switch};

/// A longer link is only copied, since drawing it would hold up the page.
const LONGEST_LINK_SHOWN: usize = 20_000;

pub fn view(shell: &shell::Slice, sharing: &Sharing) -> Html {
    let settings = match shell.route {
        Route::Quiz => test_settings(sharing),
        Route::Poker => poker_settings(sharing),
        _ => machine_settings(sharing),
    };
    let link = (!sharing.link.is_empty()).then(|| {
        let copy =
            button(copy_label(shell, "Copy link"), shell::Action::Copy(sharing.link.clone()))
                .class("strong");
        let shown = (sharing.link.len() <= LONGEST_LINK_SHOWN).then(
            || html! { <input readonly=true aria-label="Link" value={sharing.link.clone()} /> },
        );
        all(vec![shown.unwrap_or_default(), copy.html()])
    });
    let code = match (&sharing.qr, &sharing.fault) {
        (Some(qr), _) => qr_code(qr),
        (_, Some(fault)) => alert(fault.as_str().into()),
        _ if sharing.fitting.is_some() => Html::default(),
        _ => block("qr waiting", vec!["Making the QR code…".into()]),
    };
    block(
        "share",
        vec![stack(vec![settings, link.unwrap_or_default(), html! { <RefusalAlert /> }]), code],
    )
}

fn either(
    name: &'static str,
    labels: [&'static str; 2],
    is_second: bool,
    choose: fn(bool) -> Action,
) -> Html {
    let choice = |second: bool| {
        button(labels[usize::from(second)], choose(second)).on(second == is_second).html()
    };
    group("segments", name, vec![choice(false), choice(true)])
}

fn machine_settings(sharing: &Sharing) -> Html {
    all(vec![
        either(
            "Luck",
            ["Same machine, own luck", "Same luck"],
            sharing.same_luck,
            Action::SameLuck,
        ),
        switch(
            "Hide the odds and hints until Reveal",
            sharing.hides_odds,
            Action::ToggleHiddenOdds,
        ),
    ])
}

fn poker_settings(sharing: &Sharing) -> Html {
    all(vec![
        paragraph("This link deals a friend the same hands, against the same opponent."),
        either(
            "First hand",
            ["From this game", "From game 1"],
            sharing.from_first_game,
            Action::FromFirstGame,
        ),
    ])
}

fn test_settings(sharing: &Sharing) -> Html {
    let mut parts = vec![paragraph(
        "The answers travel with the test, and marks don’t come back by themselves. It suits practice rather than exams.",
    )];
    parts.extend(sharing.cut_to.map(|count| {
        note(&format!("This link holds only the first {}.", counted(count as u64, "question")))
    }));
    if let Some(fitting) = sharing.fitting {
        parts.push(note(match sharing.link.is_empty() {
            true => "This test is too large for a link.",
            false => "This test is too large for a QR code. The link still works, though some apps cut long links short.",
        }));
        if fitting > 0 {
            parts.push(
                button(
                    format!("Share only the first {}", counted(fitting as u64, "question")),
                    Action::CutToFit,
                )
                .html(),
            );
        }
        parts.push(button("Download it as a file to send", Action::DownloadTest).html());
    }
    all(parts)
}

fn qr_code(qr: &Qr) -> Html {
    html! {
        <svg class="qr" role="img" aria-label="QR code of the link" viewBox={format!("0 0 {0} {0}", qr.side)}>
            <path stroke="#000" d={qr.path.clone()} />
        </svg>
    }
}
