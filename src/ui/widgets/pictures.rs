//! Pictures from the sprite. They are decoration: whoever places one also says it in words.

use yew::prelude::*;

use super::{bold, span};

#[derive(Clone, Copy, PartialEq)]
pub enum Picture {
    /// Its name in the sprite.
    Drawn(&'static str),
    /// A small playing card with only a value.
    Rank { label: &'static str, is_red: bool },
}

fn decoration(class: String, content: Html) -> Html {
    html! { <i {class} aria-hidden="true">{ content }</i> }
}

pub fn picture(picture: Picture) -> Html {
    match picture {
        Picture::Drawn(name) => decoration(format!("pic pic-{name}"), Html::default()),
        Picture::Rank { label, is_red } => {
            decoration(if is_red { "pic rank red" } else { "pic rank" }.into(), bold(label))
        }
    }
}

/// With the words that stand for them.
pub fn pictures(pictures: &[Picture], words: &str) -> Html {
    let mut drawn: Vec<Html> = pictures.iter().copied().map(picture).collect();
    drawn.push(span("unseen", words.into()));
    span("pictures", super::all(drawn))
}

/// A line drawing in the colour of the text.
pub fn glyph(name: &str) -> Html {
    decoration(format!("pic glyph pic-{name}"), Html::default())
}
