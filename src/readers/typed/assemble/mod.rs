//! The last step: each item becomes a question, or is listed with the reason why it cannot.

mod arrowed_notes;
mod context;
mod draft;
mod faint_marks;
mod inner_key;
mod key;
mod listed;
mod marks;
mod parts;
mod question;
mod runs;
mod sections;
mod settle;
mod slips;
mod tidy;
mod unknown_label;
mod unknown_mark;
mod usual;

use super::cut::Item;
use super::habits::KeyList;
use super::label::Faint;
use super::line::source_of;
use crate::readers::findings::{Findings, Origin, at_line};
use crate::readers::{KeyStyle, ReadError};
use context::Context;
use draft::Draft;
use usual::Usual;

pub fn add_all<'l>(
    items: &[Item<'l>],
    key_lists: &'l [KeyList<'l>],
    key: Option<KeyStyle>,
    findings: &mut Findings,
) -> Result<(), ReadError> {
    let listed = listed::match_up(items, key_lists, findings);
    let mut drafts: Vec<Draft> =
        items.iter().zip(listed).map(|(item, listed)| Draft::of(item.body, listed)).collect();
    let mut left_off = Vec::from_iter(
        unknown_label::take(&mut drafts).into_iter().chain(arrowed_notes::take(&mut drafts)),
    );
    let mut guess = inner_key::take_from_prompts(&mut drafts);
    // Bold or colour may come with another mark, but a star or a plus is that mark.
    if ![Faint::Sign, Faint::Signs].into_iter().any(|it| usual::is_usual_mark(it, &drafts)) {
        guess = guess.or(unknown_mark::take(&mut drafts));
    }
    let usual = Usual::of(&drafts, key);
    let mut context = Context::new(items);
    let mut unsure = guess.map(|why| (why, None)).or_else(|| usual.doubt());
    for (item, mut draft) in items.iter().zip(drafts) {
        context.read_lead(item, &mut draft, findings)?;
        let first = &item.body[0];
        let quoted =
            if draft.prompt.text.trim().is_empty() { first.text() } else { &draft.prompt.text };
        let origin = Origin::at(at_line(first.number))
            .quoting(&quoted.replace('\u{fffc}', ""))
            .keeping(&source_of(item.body));
        if slips::is_only_a_list(first, &draft, &usual) {
            draft.fault =
                Some("It asks nothing, and its list is unlike the answers of the others.".into());
        }
        let mut doubts = std::mem::take(&mut draft.doubts);
        doubts.extend(item.doubt.clone());
        let found = question::finish(draft, &usual, &mut doubts);
        if found.is_ok()
            && let Some((why, instead)) = unsure.take()
        {
            findings.doubt_keys(origin.clone(), why, instead);
        }
        if found.is_ok() {
            doubts.append(&mut left_off);
        }
        findings.add(origin, found)?;
        doubts.into_iter().for_each(|why| findings.doubt(why));
    }
    Ok(())
}
