//! The one modal dialog, and what goes in it.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{help, share};
use crate::browser::{lend_focus, use_slice};
use crate::store::shell::{Action, Dialog, Question};
use crate::ui::fruit::EveryMove;
use crate::ui::widgets::{button, glyph, heading, paragraph, row, send, stack, theirs};

#[component]
pub fn Modal() -> Html {
    let shell = use_slice(|state| &state.shell);
    let element = use_node_ref();
    use_effect_with(element.clone(), |element| {
        let give_focus_back = lend_focus();
        _ = element.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
        give_focus_back
    });
    let (title, body) = match &shell.dialog {
        None => return Html::default(),
        Some(Dialog::HowToPlay) => (
            "How to play",
            stack(help::paragraphs(shell.route).iter().copied().map(paragraph).collect()),
        ),
        Some(Dialog::EveryMove) => ("Every move", html! { <EveryMove /> }),
        Some(Dialog::Share(sharing)) => ("Share", share::view(&shell, sharing)),
        Some(Dialog::Question(question)) => (question.title, ask(question)),
    };
    html! {
        <dialog ref={element} aria-label={title} onclose={send(Action::CloseDialog.into())}>
            <div class="dialog-top">
                { heading(title) }
                { button(glyph("close"), Action::CloseDialog).class("icon").name("Close").html() }
            </div>
            { body }
        </dialog>
    }
}

fn ask(question: &Question) -> Html {
    let answers = vec![
        button(question.no, Action::CloseDialog).html(),
        button(question.yes, Action::Agree).class("strong").html(),
    ];
    stack(vec![theirs(&question.text), row(answers)])
}
