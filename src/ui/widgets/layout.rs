//! Text and the boxes around it. Each `html!` element is code in the page, so these are shared.

use web_sys::Element;
use yew::prelude::*;

use super::button;
use crate::browser::scroll_to_top;
use crate::store::Action;
use crate::ui::shell::RefusalAlert;

pub fn all(children: Vec<Html>) -> Html {
    children.into_iter().collect()
}

pub fn block(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class}>{ all(children) }</div> }
}

pub fn row(children: Vec<Html>) -> Html {
    block("row", children)
}

pub fn stack(children: Vec<Html>) -> Html {
    block("stack", children)
}

/// Buttons that belong together, under a name for screen readers.
pub fn group(class: &'static str, name: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class} role="group" aria-label={name}>{ all(children) }</div> }
}

pub fn heading(text: &str) -> Html {
    html! { <h2 dir="auto">{ text }</h2> }
}

pub fn panel(title: &str, children: Vec<Html>) -> Html {
    block("panel", vec![heading(title), all(children)])
}

fn text_of_class(class: &'static str, text: &str) -> Html {
    html! { <p {class} dir="auto">{ text }</p> }
}

pub fn paragraph(text: &str) -> Html {
    text_of_class("", text)
}

pub fn note(text: &str) -> Html {
    text_of_class("note", text)
}

/// Text from someone's file, with its own line breaks and direction. Nothing, if it is empty.
pub fn theirs(text: &str) -> Html {
    if text.is_empty() { Html::default() } else { text_of_class("theirs", text) }
}

pub fn span(class: &'static str, content: Html) -> Html {
    html! { <span {class}>{ content }</span> }
}

pub fn bold(text: &str) -> Html {
    html! { <b>{ text }</b> }
}

pub fn item_list(class: &'static str, items: Vec<Html>) -> Html {
    html! { <ul {class}>{ all(items.into_iter().map(|item| html! { <li>{ item }</li> }).collect()) }</ul> }
}

pub fn fold(summary: &str, children: Vec<Html>) -> Html {
    html! { <details><summary>{ summary }</summary>{ stack(children) }</details> }
}

/// Its content is drawn only while it is open, for what would be slow to draw unseen.
pub fn lazy_fold(class: &'static str, summary: Html, content: Box<dyn Fn() -> Vec<Html>>) -> Html {
    html! { <LazyFold {class} {summary} content={Callback::from(move |()| content())} /> }
}

#[derive(Properties, PartialEq)]
struct LazyFoldProps {
    class: &'static str,
    summary: Html,
    content: Callback<(), Vec<Html>>,
}

#[component]
fn LazyFold(LazyFoldProps { class, summary, content }: &LazyFoldProps) -> Html {
    let is_open = use_state(|| false);
    let content = is_open.then(|| stack(content.emit(())));
    let ontoggle = move |event: Event| {
        is_open.set(event.target_unchecked_into::<Element>().has_attribute("open"))
    };
    html! { <details class={*class} {ontoggle}><summary>{ summary.clone() }</summary>{ content }</details> }
}

/// The foot of the play area: any refusal, the other moves, and the main button last.
pub fn dock(children: Vec<Html>) -> Html {
    block("dock", vec![html! { <RefusalAlert /> }, all(children)])
}

pub fn alert(content: Html) -> Html {
    html! { <p class="alert" role="alert">{ content }</p> }
}

/// Stands where a link has hidden the odds.
pub fn veil(reveal: Action) -> Html {
    block(
        "strip",
        vec![
            paragraph("The odds are hidden. Make your guess first."),
            button("Reveal", reveal).class("link").html(),
        ],
    )
}

/// Scrolls to the top whenever `screen` changes.
#[hook]
pub fn use_top_of(screen: [usize; 2]) {
    use_effect_with(screen, |_| scroll_to_top());
}
