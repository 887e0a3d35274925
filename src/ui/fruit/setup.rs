//! The opening screen: a machine, what it pays, and the credit. One tap starts the game.

use yew::prelude::*;

use super::{machine, machine_name, picture_of};
use crate::games::figures::grouped;
use crate::games::fruit::{Options, Setting};
use crate::store::fruit::{FormAction, Slice};
use crate::ui::widgets::*;

pub fn view(fruit: &Slice, is_form_beside: bool) -> Vec<Html> {
    let draft = &fruit.save.draft;
    let choice = |preset: Options, blurb: &'static str| {
        let name = machine_name(&preset);
        let content = all(vec![name.into(), span("note", blurb.into())]);
        button(content, FormAction::ChooseMachine(Box::new(preset)))
            .on(machine_name(draft) == name)
            .html()
    };
    let choices = vec![
        choice(Options::orchard(), "Wins often, for fun"),
        choice(Options::standard(), "Stingy, for study"),
    ];
    let options = (!is_form_beside).then(|| fold("Options", vec![machine::options_form(fruit)]));
    let back = fruit
        .save
        .game
        .as_ref()
        .map(|_| button("Back to my last game", FormAction::BackToGame).class("quiet").html());
    vec![
        group("choices", "Machine", choices),
        panel(
            "Three alike on any line win",
            vec![prizes(draft), note("A move that completes no line costs 1.")],
        ),
        form("inline", FormAction::Start.into(), vec![machine::input(fruit, Setting::Credit)]),
        options.unwrap_or_default(),
        dock(vec![back.unwrap_or_default(), button("Start", FormAction::Start).main().html()]),
    ]
}

pub fn prizes(options: &Options) -> Html {
    let on_reels = (0..)
        .zip(options.replication().iter().zip(options.wins()))
        .filter(|&(_, (&copies, _))| copies > 0);
    let prize = |(picture, (_, &win)): (u8, (&u32, &u32))| {
        let name = options.pictures().name(picture);
        all(vec![
            pictures(&[picture_of(picture, options.pictures())], name),
            grouped(win.into()).into(),
        ])
    };
    item_list("prizes", on_reels.map(prize).collect())
}
