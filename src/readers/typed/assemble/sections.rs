//! A test whose parts each count from 1, with a list of keys that does the same.

use std::collections::HashSet;

use super::listed::{Entry, Listed};
use crate::readers::typed::cut::Item;
use crate::readers::typed::label::{is_short_key, truth_of_answer};
use crate::readers::typed::line::Line;

/// Gives each run of keys to the next part with the same numbers, if every part that has answers
/// gets one.
pub fn serve<'l>(items: &[Item], entries: &[&'l Entry<'l>]) -> Option<Vec<Listed<'l>>> {
    let has_answers = |part: &[Item]| most(part, |it| it.body.iter().any(Line::is_choice));
    let is_lettered = |(_, lines): &&Entry| {
        is_short_key(lines[0].rest()) && truth_of_answer(lines[0].rest()).is_none()
    };
    let mut runs = entries.chunk_by(|one, next| one.0 < next.0).peekable();
    let (mut listed, mut lengths) = (Vec::new(), HashSet::new());
    for part in items.chunk_by(|one, next| one.number().is_some() && one.number() < next.number()) {
        let fits = |run: &&[&Entry]| {
            run.iter().map(|it| Some(it.0)).eq(part.iter().map(Item::number))
                && (has_answers(part) || !most(run, is_lettered))
        };
        if let Some(run) = runs.next_if(fits) {
            listed.extend(run.iter().map(|entry| Ok(&entry.1[..])));
            lengths.insert(part.len());
        } else if has_answers(part) {
            return None;
        } else {
            listed.extend(part.iter().map(|_| Ok(&[][..])));
        }
    }
    // A run that is left over, and as long as a part, could as well be that part's.
    (!lengths.is_empty() && runs.all(|run| !lengths.contains(&run.len()))).then_some(listed)
}

fn most<T>(all: &[T], is_so: impl Fn(&T) -> bool) -> bool {
    all.iter().filter(|it| is_so(it)).count() * 2 > all.len()
}
