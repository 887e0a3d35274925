//! Choosing a slot machine, and changing its symbol counts and pays.

use std::rc::Rc;

use yew::prelude::*;

use super::odds;
use super::symbols::{pay_line, picture_of};
use crate::games::figures::percent;
use crate::games::slots::{Model, OddsSheet, Symbol};
use crate::store::sharing;
use crate::store::slots::{Action, Cell, Slice};
use crate::ui::widgets::*;

pub fn view(slots: &Slice) -> Html {
    let draft = &slots.draft;
    let choice = |model: Model| {
        let icon = [Symbol::Cherries, Symbol::Bell, Symbol::Diamond][model as usize];
        let content = all(vec![picture(picture_of(icon, model)), model.name().into()]);
        button(content, Action::ChooseModel(model)).on(draft.model() == model).html()
    };
    let actions = row(vec![
        button("Play this machine", Action::PlayDraft).class("strong").html(),
        button("Share", sharing::Action::Open).html(),
    ]);
    let shows_odds = !slots.save.hides_odds;
    all(vec![
        panel(
            "Choose a machine",
            vec![group("choices three", "Machine", Model::ALL.map(choice).into()), actions],
        ),
        panel(
            "Change it",
            vec![counts(slots), pays(slots), block("readout", vec![readout(slots, shows_odds)])],
        ),
        if shows_odds { odds::sheet(draft) } else { veil(Action::RevealOdds.into()) },
    ])
}

/// Stays in view while the tables scroll, so that each keystroke's effect can be seen.
fn readout(slots: &Slice, shows_odds: bool) -> Html {
    let sheet = OddsSheet::new(&slots.draft);
    match &slots.typed_cell {
        Some((_, _, Some(fault))) => alert(fault.as_str().into()),
        _ if shows_odds => paragraph(&format!(
            "Pays back {}, and hits on {} of plays.",
            percent(sheet.mean_return, 2),
            percent(sheet.hit_rate, 1)
        )),
        _ => paragraph("Press Play this machine to try it."),
    }
}

fn input(slots: &Slice, cell: Cell, name: &str, value: u32) -> Html {
    let typed = slots.typed_cell.clone().filter(|(typed, ..)| *typed == cell);
    let (text, fault) = typed.map_or((value.to_string(), None), |(_, text, fault)| (text, fault));
    field(name, &text, Rc::new(move |text| Action::TypeCell(cell, text).into()))
        .number()
        .fault(fault)
        .bare()
}

fn counts(slots: &Slice) -> Html {
    let model = slots.draft.model();
    let counts = [0, 1, 2].map(|reel| slots.draft.counts(reel));
    let row = |(symbol, &kind): (usize, &Symbol)| {
        let cell = |reel: usize| {
            input(
                slots,
                Cell::Count { reel, symbol },
                &format!("{} on reel {}", kind.plural(), reel + 1),
                counts[reel][symbol],
            )
        };
        (pictures(&[picture_of(kind, model)], kind.name()), [0, 1, 2].map(cell).into())
    };
    table(
        "Symbol counts",
        &["Stops", "Reel 1", "Reel 2", "Reel 3"],
        model.symbols().iter().enumerate().map(row).collect(),
    )
}

fn pays(slots: &Slice) -> Html {
    let rows = slots.draft.pay_table().enumerate().map(|(line, (kind, pay))| {
        (
            pay_line(kind, slots.draft.model()),
            vec![input(slots, Cell::Pay { line }, &format!("Pay for {}", kind.name()), pay)],
        )
    });
    table("Pays", &["Line", "Returned for 1 staked"], rows.collect())
}
