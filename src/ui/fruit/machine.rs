//! The options as a form and as a command, and the games kept under a name.

use std::rc::Rc;

use yew::prelude::*;

use super::odds::in_brief;
use crate::games::figures::{counted, grouped};
use crate::games::fruit::{CommandError, Pictures, Setting};
use crate::store::fruit::{FormAction, KeptAction, KeptGame, Slice};
use crate::store::sharing;
use crate::ui::widgets::*;

/// How much of the command is quoted on each side of a fault.
const CONTEXT_CHARACTERS: usize = 24;

pub fn view(fruit: &Slice, is_wide: bool) -> Html {
    let is_credit_beside = is_wide && fruit.shown().is_none();
    let credit = if is_credit_beside { Html::default() } else { input(fruit, Setting::Credit) };
    let share = button("Share", sharing::Action::Open).html();
    all(vec![
        panel(
            "Set up a machine",
            vec![
                form("inline", FormAction::Start.into(), vec![credit]),
                options_form(fruit),
                row(vec![
                    button("Play this machine", FormAction::Start).class("strong").html(),
                    share,
                ]),
            ],
        ),
        kept_games(fruit),
    ])
}

pub fn input(fruit: &Slice, setting: Setting) -> Html {
    let (text, fault) = fruit.form.field(setting, &fruit.save.draft);
    let mut input =
        field(setting.name(), &text, Rc::new(move |text| FormAction::Type(setting, text).into()));
    match setting {
        Setting::Seed => input.number().placeholder("At random"),
        Setting::Luck => input.number().placeholder("From SEED"),
        Setting::Save => input.placeholder("A name"),
        Setting::Credit | Setting::Ntimes => input.number(),
        _ => &mut input,
    }
    .fault(fault)
    .html()
}

/// Everything but CREDIT.
pub fn options_form(fruit: &Slice) -> Html {
    let draft = &fruit.save.draft;
    let set_of = |label: &'static str, pictures: Pictures| {
        button(label, FormAction::Type(Setting::Pictures, label.into()))
            .on(draft.pictures() == pictures)
            .html()
    };
    let (command, fault) = fruit.form.command(draft);
    let mut command_box =
        field("Command", &command, Rc::new(|text| FormAction::TypeCommand(text).into()));
    let order = match draft.pictures() {
        Pictures::Fruit => {
            (0..13).map(|picture| Pictures::Fruit.name(picture)).collect::<Vec<_>>().join(", ")
        }
        Pictures::Cards => "A, 2 to 10, J, Q, K".into(),
    };
    form(
        "stack",
        FormAction::Start.into(),
        vec![
            group(
                "segments",
                "PICTURES",
                vec![set_of("Fruit", Pictures::Fruit), set_of("Cards", Pictures::Cards)],
            ),
            input(fruit, Setting::Replication),
            input(fruit, Setting::Wins),
            if fruit.save.hides_odds {
                Html::default()
            } else {
                in_brief(fruit.draft_odds.as_ref())
            },
            note(&format!(
                "REPLICATION is how often each picture is on a reel, and WINS is what its line pays. Give one number, or 13 in this order: {order}. 12(5) is twelve fives. NTIMES is the most pulls in a game."
            )),
            block(
                "fields two",
                [Setting::Ntimes, Setting::Seed, Setting::Luck, Setting::Save]
                    .map(|setting| input(fruit, setting))
                    .into(),
            ),
            command_box
                .rows("4")
                .marked_fault(fault.map(|fault| point_at(&command, &fault)))
                .html(),
            button("Run as a batch, with best play", FormAction::StartBatch).html(),
        ],
    )
}

fn point_at(command: &str, fault: &CommandError) -> Html {
    let (before, rest) = command.split_at_checked(fault.span.start).unwrap_or((command, ""));
    let (word, after) = rest.split_at_checked(fault.span.len()).unwrap_or((rest, ""));
    let start = before.char_indices().nth_back(CONTEXT_CHARACTERS).map_or(0, |(at, _)| at);
    let clipped = |text: &str| text.chars().take(CONTEXT_CHARACTERS).collect::<String>();
    let word = if word.is_empty() { " … ".into() } else { clipped(word) };
    html! { <>{ fault.message.clone() }{ "\n" }<code>{ if start > 0 { "…" } else { "" } }{ &before[start..] }<mark>{ word }</mark>{ clipped(after) }</code></> }
}

fn kept_games(fruit: &Slice) -> Html {
    let name = field(
        "Name for this game",
        &fruit.typed_name,
        Rc::new(|text| KeptAction::TypeName(text).into()),
    )
    .html();
    let keep = form(
        "beside",
        KeptAction::Keep.into(),
        vec![name, button("Keep", KeptAction::Keep).html()],
    );
    let item = |KeptGame { name, game }: &KeptGame| {
        let state = format!(
            "Credit {}, after {}",
            grouped(game.credit()),
            counted(game.summary().pulls.into(), "pull")
        );
        all(vec![
            block("", vec![theirs(name), note(&state)]),
            button("Restore", KeptAction::Restore(name.clone()))
                .name(&format!("Restore {name}"))
                .html(),
            button("Delete", KeptAction::AskToDelete(name.clone()))
                .class("quiet")
                .name(&format!("Delete {name}"))
                .html(),
        ])
    };
    panel(
        "Kept games",
        vec![
            note(
                "Keep a game at any move, and restore it to meet the same luck with another strategy.",
            ),
            if fruit.save.game.is_some() { keep } else { Html::default() },
            item_list("items", fruit.kept.0.iter().map(item).collect()),
        ],
    )
}
