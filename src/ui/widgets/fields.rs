//! Typed input, with its fault shown beside it.

use std::rc::Rc;

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::{all, block};
use crate::browser::dispatch;
use crate::store::Action;

type OnText = Rc<dyn Fn(String) -> Action>;

/// For the `oninput` of anything that has a `value`.
pub fn typing(action: OnText) -> Callback<InputEvent> {
    Callback::from(move |event: InputEvent| {
        let value =
            event.target().and_then(|target| js_sys::Reflect::get(&target, &"value".into()).ok());
        dispatch(action(value.and_then(|value| value.as_string()).unwrap_or_default()));
    })
}

pub struct Field {
    label: String,
    text: String,
    action: OnText,
    fault: Option<Html>,
    placeholder: Option<&'static str>,
    is_number: bool,
    rows: Option<&'static str>,
}

pub fn field(label: &str, text: &str, action: OnText) -> Field {
    Field {
        label: label.into(),
        text: text.into(),
        action,
        fault: None,
        placeholder: None,
        is_number: false,
        rows: None,
    }
}

impl Field {
    pub fn fault(&mut self, fault: Option<String>) -> &mut Self {
        self.marked_fault(fault.map(Html::from))
    }

    pub fn marked_fault(&mut self, fault: Option<Html>) -> &mut Self {
        self.fault = fault;
        self
    }

    pub fn placeholder(&mut self, placeholder: &'static str) -> &mut Self {
        self.placeholder = Some(placeholder);
        self
    }

    /// Brings up a phone's number pad. It stays a text field, so that what is typed is never lost.
    pub fn number(&mut self) -> &mut Self {
        self.is_number = true;
        self
    }

    pub fn rows(&mut self, rows: &'static str) -> &mut Self {
        self.rows = Some(rows);
        self
    }

    /// Just the control, for a table whose headings label it.
    pub fn bare(&self) -> Html {
        let (value, oninput) = (self.text.clone(), typing(Rc::clone(&self.action)));
        let (label, placeholder, invalid) =
            (self.label.clone(), self.placeholder, self.fault.as_ref().map(|_| "true"));
        match self.rows {
            Some(rows) => html! {
                <textarea aria-label={label} aria-invalid={invalid} {placeholder} {rows} spellcheck="false" autocapitalize="off" {value} {oninput} />
            },
            None => html! {
                <input
                    aria-label={label}
                    aria-invalid={invalid}
                    {placeholder}
                    inputmode={self.is_number.then_some("numeric")}
                    autocomplete="off"
                    spellcheck="false"
                    {value}
                    {oninput}
                />
            },
        }
    }

    pub fn html(&self) -> Html {
        let labelled = html! { <label>{ self.label.clone() }{ self.bare() }</label> };
        block("field", vec![labelled, self.fault.clone().map(super::alert).unwrap_or_default()])
    }
}

/// Enter in any of its fields sends `action`.
pub fn form(class: &'static str, action: Action, children: Vec<Html>) -> Html {
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        dispatch(action.clone());
    };
    html! { <form {class} {onsubmit}>{ all(children) }<button hidden=true /></form> }
}

/// It has no `accept`: phones would grey out the files whose endings they do not know.
pub fn file_picker(class: &'static str, label: &'static str, open: fn(File)) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            open(file);
        }
        // So that the same file can be picked again once it is mended.
        input.set_value("");
    };
    html! { <label {class}>{ label }<input type="file" {onchange} /></label> }
}
