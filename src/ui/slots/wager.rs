//! The wager: stepped, typed or set to the maximum.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::use_slice;
use crate::store::slots::Action;
use crate::ui::widgets::{block, button, group, send, span, typing};

#[component]
pub fn WagerPanel() -> Html {
    let slots = use_slice(|state| &state.slots);
    let game = slots.shown();
    let text = slots.typed_wager.clone().unwrap_or_else(|| game.wager().to_string());
    let step = |label, name, key, is_up| {
        button(label, Action::StepWager { is_up }).name(name).key(key).repeats().html()
    };
    let typed = html! {
        <label class="display" data-testid="wager">
            <span aria-hidden="true">{ text.clone() }</span>
            <input
                aria-label="Wager"
                inputmode="numeric"
                autocomplete="off"
                value={text}
                oninput={typing(Rc::new(|text| Action::TypeWager(text).into()))}
                onchange={send(Action::EnterWager.into())}
            />
        </label>
    };
    group(
        "wager",
        "Stake",
        vec![
            step("−", "Less", "-", false),
            block("", vec![span("note", "Wager".into()), typed]),
            step("+", "More", "+", true),
            button("Max", Action::MaxWager).key("M").repeats().html(),
        ],
    )
}
