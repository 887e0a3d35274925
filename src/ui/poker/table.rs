//! The felt, both hands, and what is happening between them.

use std::rc::Rc;

use yew::prelude::*;

use super::cards::card_face;
use crate::browser::use_slice;
use crate::games::figures::counted;
use crate::games::poker::{Card, Hand, Opponent, Outcome, Stage, Table};
use crate::store::poker::{Action, stage_in_words};
use crate::ui::widgets::*;

#[component]
pub fn PokerTable() -> Html {
    let poker = use_slice(|state| &state.poker);
    let table = &poker.save.table;
    let totals = table.totals(table.opponent());
    let outcome = table.showdown().map(|showdown| showdown.outcome);
    let ties = if totals.ties() > 0 {
        format!(" · {}", counted(totals.ties(), "tie"))
    } else {
        String::new()
    };
    let whole_hand = table
        .player_cards()
        .into_iter()
        .collect::<Option<Vec<Card>>>()
        .filter(|_| table.is_player_face_up());
    let held = whole_hand
        .and_then(|cards| Hand::new(&cards).ok())
        .map_or("You".into(), |hand| format!("You · {}", hand.strength()));
    let hand = |name, is_mine: bool, wins: Outcome| {
        let cards = if is_mine { table.player_cards() } else { table.cpu_cards() };
        let cards = cards
            .into_iter()
            .enumerate()
            .map(|(place, card)| place_on_table(table, is_mine, place, card));
        group(if outcome == Some(wins) { "hand winner" } else { "hand" }, name, cards.collect())
    };
    block(
        "felt stage",
        vec![
            block("seat", vec![opponent_menu(table), counted(totals.losses(), "win").into()]),
            hand("The computer’s cards", false, Outcome::Loss),
            talk(table, outcome),
            hand("Your cards", true, Outcome::Win),
            block("seat mine", vec![bold(&held), (counted(totals.wins(), "win") + &ties).into()]),
        ],
    )
}

fn opponent_menu(table: &Table) -> Html {
    let option = |opponent: Opponent| html! { <option value={opponent.key()} selected={opponent == table.opponent()}>{ opponent.name() }</option> };
    let oninput = typing(Rc::new(|key| {
        Action::SwitchOpponent(Opponent::from_key(&key).unwrap_or_default()).into()
    }));
    html! {
        <select aria-label="Opponent" disabled={!table.can_switch_opponent()} {oninput}>
            { all(Opponent::ALL.map(option).into()) }
        </select>
    }
}

fn talk(table: &Table, outcome: Option<Outcome>) -> Html {
    let (headline, line) = stage_in_words(table);
    html! {
        <div class="talk" data-testid="stage" data-stage={table.stage().number().to_string()}>
            <div data-testid={outcome.map(|_| "result")} class={if outcome == Some(Outcome::Win) { "won" } else { "" }}>
                { heading(&headline) }
                { paragraph(&line) }
            </div>
        </div>
    }
}

/// A card that is face down has no face in the page at all.
fn place_on_table(table: &Table, is_mine: bool, place: usize, card: Option<Card>) -> Html {
    let Some(card) = card else { return span("card gap", Html::default()) };
    let is_face_up = if is_mine { table.is_player_face_up() } else { table.is_cpu_face_up() };
    let shown = Some(card).filter(|_| is_face_up);
    let is_selectable = is_mine && table.stage() == Stage::Selecting;
    let was_drawn =
        is_mine && table.stage() != Stage::Selecting && table.player_discard().contains(place);
    // A new key is a new element, which is what plays the flip or the deal.
    let side = html! {
        <span key={shown.map_or(table.game().to_string(), Card::code)} class={if was_drawn || !is_face_up { "side-up dealt" } else { "side-up" }} style={format!("--n:{place}")}>
            { shown.map_or_else(|| span("back", Html::default()), card_face) }
        </span>
    };
    html! {
        <@{if is_mine { "button" } else { "span" }}
            class="card"
            role={(!is_mine).then_some("img")}
            aria-disabled={(is_mine && !is_selectable).then_some("true")}
            aria-label={shown.map_or("Face down".into(), Card::name)}
            aria-pressed={is_selectable.then(|| if table.player_discard().contains(place) { "true" } else { "false" })}
            aria-keyshortcuts={is_selectable.then(|| (place + 1).to_string())}
            data-testid={if is_mine { "my-card" } else { "cpu-card" }}
            data-card={shown.map(Card::code)}
            onclick={is_mine.then(|| send(Action::Toggle(place).into()))}
        >
            { side }
        </@>
    }
}
