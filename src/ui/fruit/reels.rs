//! The fruit machine's cabinet, whose reels are also the buttons that choose them.

use yew::prelude::*;

use super::{hint, machine_name, picture_of};
use crate::browser::use_slice;
use crate::games::figures::grouped;
use crate::games::fruit::{Game, LINE_NAMES, Reels as Chosen};
use crate::store::fruit::{PlayAction, Slice};
use crate::ui::widgets::*;

#[component]
pub fn FruitReels() -> Html {
    let fruit = use_slice(|state| &state.fruit);
    let has_hints = use_slice(|state| &state.settings).hints;
    let (Some(shown), Some(settled)) = (fruit.shown(), &fruit.save.game) else {
        return Html::default();
    };
    let reels = [0, 1, 2].map(|reel| Reel {
        strip: settled.machine().strips()[reel]
            .iter()
            .map(|&picture| picture_of(picture, settled.options().pictures()))
            .collect(),
        top: settled.stops()[reel] as usize,
        motion: match fruit.is_moving() && fruit.motion.reels.has(reel) {
            false => Motion::Still,
            true if fruit.motion.is_spin => Motion::Spin(shown.stops()[reel] as usize),
            true => Motion::Nudge,
        },
    });
    let won = if fruit.is_moving() { Vec::new() } else { shown.lines_won() };
    let lines = [0, 1, 2].map(|line| Some(won.iter().any(|win| win.line == line)));
    let pointed =
        hint::pointed_move(&fruit, has_hints).map_or(Chosen::NONE, |pointed| pointed.reels());
    let overlay = block(
        "overlay",
        [0, 1, 2].map(|reel| toggle(&fruit, shown, reel, pointed.has(reel))).into(),
    );
    let plate = format!("{} · seed {}", machine_name(shown.options()), shown.seed());
    let is_celebrated = fruit.motion.serial > 0 && won.iter().any(|win| win.amount > 0);
    cabinet(
        &plate,
        html! { <Reels {reels} serial={fruit.motion.serial} {lines} {overlay} /> },
        &caption(&fruit, shown),
        is_celebrated,
    )
}

fn toggle(fruit: &Slice, game: &Game, reel: usize, is_pointed: bool) -> Html {
    let pictures = game
        .machine()
        .window(reel, game.stops()[reel])
        .map(|picture| game.options().pictures().name(picture));
    let description = span(
        "unseen",
        if fruit.is_moving() { "Moving".into() } else { pictures.join(", ").into() },
    );
    if game.ending().is_some() || fruit.save.is_batch {
        return description;
    }
    let is_chosen = fruit.save.chosen_reels[reel];
    let badge = match (is_chosen, is_pointed) {
        (true, _) => span("badge", glyph("tick")),
        (_, true) => span("badge", "Tap".into()),
        _ => Html::default(),
    };
    let toggle = button(badge, PlayAction::Toggle(reel))
        .class(if is_pointed { "pointed" } else { "" })
        .name(&format!("Reel {}", reel + 1));
    all(vec![
        toggle.key(["1", "2", "3"][reel]).on(is_chosen).off(game.must_pull_all()).html(),
        description,
    ])
}

fn caption(fruit: &Slice, game: &Game) -> String {
    let chosen = Chosen::new(fruit.save.chosen_reels);
    let won = game.lines_won();
    let total = grouped(won.iter().map(|win| u64::from(win.amount)).sum());
    match won.as_slice() {
        _ if fruit.is_moving() && fruit.motion.is_spin => "Spinning…".into(),
        _ if chosen != Chosen::NONE => format!("{} chosen", chosen.name()),
        _ if game.last_step().is_none() && (game.ending().is_some() || fruit.save.is_batch) => {
            "The opening position".into()
        }
        _ if game.last_step().is_none() => "Tap some reels, or Pull all".into(),
        [] => "No line · −1".into(),
        [win] => format!(
            "{}, {} line · +{total}",
            game.options().pictures().name(win.picture),
            LINE_NAMES[win.line]
        ),
        _ => format!("{} lines · +{total}", won.len()),
    }
}
