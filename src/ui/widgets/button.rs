//! A button that sends one action.

use yew::prelude::*;

use crate::browser::dispatch;
use crate::store::Action;

pub struct Button {
    content: Html,
    action: Action,
    class: &'static str,
    name: Option<String>,
    key: Option<&'static str>,
    test_id: Option<&'static str>,
    role: Option<&'static str>,
    is_on: Option<bool>,
    is_off: bool,
    repeats: bool,
}

pub fn button(content: impl Into<Html>, action: impl Into<Action>) -> Box<Button> {
    Button::new(content.into(), action.into())
}

pub fn switch(label: &'static str, is_on: bool, action: impl Into<Action>) -> Html {
    button(label, action).role("switch").on(is_on).html()
}

pub fn send<E>(action: Action) -> Callback<E> {
    Callback::from(move |_| dispatch(action.clone()))
}

/// Boxed, so that each step of building one moves a pointer rather than the whole button.
impl Button {
    fn new(content: Html, action: Action) -> Box<Self> {
        Box::new(Self {
            content,
            action,
            class: "",
            name: None,
            key: None,
            test_id: None,
            role: None,
            is_on: None,
            is_off: false,
            repeats: false,
        })
    }

    pub fn class(mut self: Box<Self>, class: &'static str) -> Box<Self> {
        self.class = class;
        self
    }

    /// The one big button at the bottom.
    pub fn main(self: Box<Self>) -> Box<Self> {
        self.class("main").key("Enter")
    }

    /// For screen readers, where the content would not do.
    pub fn name(mut self: Box<Self>, name: &str) -> Box<Self> {
        self.name = Some(name.into());
        self
    }

    pub fn key(mut self: Box<Self>, key: &'static str) -> Box<Self> {
        self.key = Some(key);
        self
    }

    pub fn test_id(mut self: Box<Self>, test_id: &'static str) -> Box<Self> {
        self.test_id = Some(test_id);
        self
    }

    pub fn role(mut self: Box<Self>, role: &'static str) -> Box<Self> {
        self.role = Some(role);
        self
    }

    /// Makes it a toggle.
    pub fn on(mut self: Box<Self>, is_on: bool) -> Box<Self> {
        self.is_on = Some(is_on);
        self.repeats()
    }

    /// It keeps the focus and still sends its action, whose refusal says why it is off.
    pub fn off(mut self: Box<Self>, is_off: bool) -> Box<Self> {
        self.is_off = is_off;
        self
    }

    /// Quick taps all count, as they would not on a move.
    pub fn repeats(mut self: Box<Self>) -> Box<Self> {
        self.repeats = true;
        self
    }

    #[expect(clippy::boxed_local, reason = "it ends a chain of boxed steps")]
    pub fn html(self: Box<Self>) -> Html {
        let state_for = |role| {
            self.is_on
                .filter(|_| self.role == role)
                .map(|is_on| if is_on { "true" } else { "false" })
        };
        html! {
            <button
                type="button"
                class={self.class}
                role={self.role}
                aria-pressed={state_for(None)}
                aria-checked={state_for(Some("switch"))}
                aria-selected={state_for(Some("tab"))}
                aria-disabled={self.is_off.then_some("true")}
                aria-keyshortcuts={self.key}
                aria-label={self.name}
                data-testid={self.test_id}
                data-move={(!self.repeats).then_some("")}
                onclick={send(self.action)}
            >
                { self.content }
            </button>
        }
    }
}
