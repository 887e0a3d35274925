//! The brass cabinet around the reels.

use yew::prelude::*;

use super::{all, block};

const COINS: i32 = 14;

/// Only a net win may be `celebrated`.
pub fn cabinet(plate: &str, reels: Html, caption: &str, is_celebrated: bool) -> Html {
    let coin = |n: i32| html! { <i style={format!("--n:{n};--x:{};--y:{}", n * 5 % 13 - 6, n * 3 % 5 + 4)} /> };
    let coins = if is_celebrated {
        block("coins", (0..COINS).map(coin).collect())
    } else {
        all(Vec::new())
    };
    block(
        if is_celebrated { "cabinet stage won" } else { "cabinet stage" },
        vec![
            block("plate", vec![plate.into()]),
            reels,
            block("caption", vec![caption.into()]),
            coins,
        ],
    )
}
