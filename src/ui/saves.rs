//! Export, import and reset, and the credits.

use yew::prelude::*;

use super::widgets::{
    all, block, button, dock, file_picker, item_list, note, panel, paragraph, row, span,
};
use crate::browser::{open_backup, use_slice};
use crate::store::save::Slot;
use crate::store::saves::{Action, SET_ASIDE};

#[component]
pub fn Saves() -> Html {
    let shell = use_slice(|state| &state.shell);
    let reset = |slot: Slot| {
        let reset = button("Reset", Action::AskToReset(slot))
            .class("quiet")
            .name(&format!("Reset {}", slot.name()));
        all(vec![span("", slot.name().into()), reset.html()])
    };
    let damaged = |key: &String| {
        let name = key.trim_start_matches(SET_ASIDE);
        let slot = Slot::ALL.into_iter().find(|slot| name.starts_with(slot.key()));
        let buttons = vec![
            button("Download", Action::DownloadSetAside(key.clone())).html(),
            button("Delete", Action::AskToDeleteSetAside(key.clone())).class("quiet").html(),
        ];
        all(vec![span("", slot.map_or(name, |slot| slot.name()).into()), row(buttons)])
    };
    let set_aside = (!shell.set_aside.is_empty()).then(|| {
        panel(
            "Damaged saves, set aside",
            vec![item_list("items", shell.set_aside.iter().map(damaged).collect())],
        )
    });
    block(
        "play",
        vec![
            panel(
                "Everything stays on this device",
                vec![
                    paragraph(
                        "Export writes all your games, tests and settings to one file. Keep one, since Safari may clear a site that you have not opened for a week.",
                    ),
                    file_picker("button picker", "Import a file", open_backup),
                ],
            ),
            set_aside.unwrap_or_default(),
            panel("Start afresh", vec![item_list("items", Slot::ALL.map(reset).into())]),
            panel(
                "Credits",
                vec![
                    paragraph(&format!(
                        "Glasshouse is free software under the MIT licence. This is release {}.",
                        super::RELEASE
                    )),
                    note(
                        "The fruit, bell and gem are from Noto Emoji by Google, under the Apache License 2.0. Titles are set in Bungee by David Jonathan Ross, under the SIL Open Font License 1.1.",
                    ),
                    note(
                        "The fruit machine follows the FRUITMACHINE procedure of Genstat. Liberty Bell is Charles Fey’s. Manitoba is from Garrett Grolemund’s Hands-On Programming with R.",
                    ),
                ],
            ),
            dock(vec![button("Export", Action::Export).main().html()]),
        ],
    )
}
