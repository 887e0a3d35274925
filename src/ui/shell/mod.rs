//! The frame that every screen shares.

mod dialog;
mod help;
mod lobby;
mod share;

use yew::prelude::*;

use super::widgets::{alert, all, block, button, glyph, note, paragraph};
use super::{AUTHORS, fruit, poker, quiz, saves, slots};
use crate::browser::{document, use_slice};
use crate::store::settings;
use crate::store::shell::{Action, Dialog, Notice, Panel, Route, Slice, Topic};

#[component]
pub fn App() -> Html {
    let shell = use_slice(|state| &state.shell);
    let has_sound = use_slice(|state| &state.settings).sound;
    let title = title(shell.route);
    document().set_title(&if shell.route == Route::Lobby {
        title.into()
    } else {
        format!("{title} · Glasshouse")
    });
    let notices = block("notices", shell.notices.iter().map(notice).collect());
    if shell.route == Route::Lobby {
        return html! { <aside class="over-lobby" aria-label="Notices">{ notices }<lobby::Statuses /></aside> };
    }
    let has_panels = !shell.route.panels().is_empty();
    let shows_play_area = shell.is_wide || shell.panel() == Panel::Play;
    let class = if shell.is_wide && has_panels { "screen wide" } else { "screen" };
    html! {
        <main {class}>
            { top_bar(shell.route, has_sound) }
            { notices }
            if has_panels { { tabs(&shell) } }
            if shows_play_area { { play_area(shell.route) } }
            if shell.panel() != Panel::Play { { side(&shell, shows_play_area) } }
            if shell.dialog.is_some() { <dialog::Modal /> }
        </main>
    }
}

fn title(route: Route) -> &'static str {
    match route {
        Route::Lobby | Route::Missing => "Glasshouse",
        Route::Slots => "Slots",
        Route::Fruit => "Fruit machine",
        Route::Poker => "Five-card draw",
        Route::Quiz => "Take a test",
        Route::Saves => "Saves",
    }
}

fn top_bar(route: Route, has_sound: bool) -> Html {
    let help =
        button(glyph("help"), Action::Open(Dialog::HowToPlay)).class("icon").name("How to play");
    let sound =
        button(glyph(if has_sound { "sound" } else { "silent" }), settings::Action::ToggleSound);
    html! {
        <header class="top">
            <a class="button icon" href="#/" aria-label="Back to the lobby">{ glyph("back") }</a>
            <div>
                <h1 tabindex="-1">{ title(route) }</h1>
                { block("byline", vec![format!("by {}", AUTHORS.replace(':', ", ")).into()]) }
            </div>
            if !help::paragraphs(route).is_empty() { { help.html() } }
            { sound.class("icon").name("Sound and vibration").on(has_sound).html() }
        </header>
    }
}

fn notice(notice: &Notice) -> Html {
    let is_fault = matches!(notice.topic, Topic::NotSaved | Topic::Save(_));
    let offer =
        notice.offer.clone().map(|(label, action)| button(label, action).class("link").html());
    let dismiss =
        button(glyph("close"), Action::Dismiss(notice.topic)).class("icon").name("Dismiss").html();
    html! {
        <div class="notice" role={if is_fault { "alert" } else { "status" }}>
            { paragraph(&notice.text) }{ offer }{ dismiss }
        </div>
    }
}

fn panel_name(panel: Panel) -> &'static str {
    ["Play", "Odds", "Machine", "Transcript", "Coach", "Analyse"][panel as usize]
}

fn tabs(shell: &Slice) -> Html {
    let tab = |&panel: &Panel| {
        button(panel_name(panel), Action::Show(panel)).role("tab").on(panel == shell.panel()).html()
    };
    let play = if shell.is_wide { all(Vec::new()) } else { tab(&Panel::Play) };
    html! { <div class="tabs segments" role="tablist">{ play }{ all(shell.route.panels().iter().map(tab).collect()) }</div> }
}

fn play_area(route: Route) -> Html {
    match route {
        Route::Slots => html! { <slots::Play /> },
        Route::Fruit => html! { <fruit::Play /> },
        Route::Poker => html! { <poker::Play /> },
        Route::Quiz => html! { <quiz::Quiz /> },
        Route::Saves => html! { <saves::Saves /> },
        _ => block(
            "play",
            vec![html! { <RefusalAlert /> }, note("Go back to the lobby to choose a game.")],
        ),
    }
}

fn side(shell: &Slice, shows_play_area: bool) -> Html {
    let content = match shell.route {
        Route::Slots => html! { <slots::Study /> },
        Route::Fruit => html! { <fruit::Study /> },
        _ => html! { <poker::Study /> },
    };
    let name = panel_name(shell.panel());
    html! {
        <div key={name} class="side" role="tabpanel" tabindex="0" aria-label={name}>
            { content }
            if !shows_play_area { { block("floating", vec![html! { <RefusalAlert /> }]) } }
        </div>
    }
}

/// Why the last action was refused. A repeat is a new element, so that it is announced again.
#[component]
pub fn RefusalAlert() -> Html {
    let shell = use_slice(|state| &state.shell);
    let refusal = shell.refusal.clone();
    refusal.map(|why| html! { <div key={shell.refusals_made} class="refusal">{ alert(why.into()) }</div> }).unwrap_or_default()
}

/// A button that says for a moment that it has copied.
pub fn copy_label(shell: &Slice, label: &'static str) -> &'static str {
    if shell.has_just_copied { "Copied" } else { label }
}
