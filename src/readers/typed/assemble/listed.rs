//! Matches the entries in lists of keys with their questions.

use std::collections::{BTreeMap, BTreeSet};

use super::sections;
use crate::games::figures::counted;
use crate::readers::findings::{Findings, Origin, at_line};
use crate::readers::typed::cut::Item;
use crate::readers::typed::habits::KeyList;
use crate::readers::typed::label::{is_short_key, verdict};
use crate::readers::typed::line::Line;

/// A question's number in a list of keys, and the lines of its key.
pub type Entry<'l> = (usize, Vec<Line<'l>>);

/// The lines that a list has for a question, or why the list is no guide to it.
pub type Listed<'l> = Result<&'l [Line<'l>], String>;

/// A list serves the questions between it and the list before.
pub fn match_up<'l>(
    mut items: &[Item],
    lists: &'l [KeyList<'l>],
    findings: &mut Findings,
) -> Vec<Listed<'l>> {
    let mut listed = Vec::new();
    let mut lists = lists.iter().peekable();
    while let Some(list) = lists.next() {
        let (served, later) =
            items.split_at(items.partition_point(|it| it.body[0].number < list.number));
        let next_question = later.first().map_or(usize::MAX, |it| it.body[0].number);
        let together = [list]
            .into_iter()
            .chain(std::iter::from_fn(|| lists.next_if(|it| it.number < next_question)));
        let mut entries: Vec<&Entry> = together.flat_map(|list| &list.entries).collect();
        // A table of keys is often followed by the same keys again, with explanations.
        let (first, second) = entries.split_at(entries.len() / 2);
        let repeats = |at: usize| {
            let (one, other) = (first[at], second[at]);
            one.0 == other.0 && other.1[0].rest().starts_with(one.1[0].rest())
        };
        if entries.len() == 2 * served.len() && (0..served.len()).all(repeats) {
            entries.drain(..served.len());
        }
        if runs_on(served, &entries) {
            let why = "The list of answers goes on counting from the last question, so its keys are taken in turn.";
            findings.doubt_keys(Origin::at(at_line(list.number)), why, None);
            let key = |nth: usize| entries.get(nth).filter(|it| it.0 == served.len() + 1 + nth);
            listed.extend((0..served.len()).map(|nth| Ok(key(nth).map_or(&[][..], |it| &it.1))));
            items = later;
            continue;
        } else if let Some((number, lines)) = spare_entry(served, &entries) {
            let why = if served.iter().any(|item| item.number().is_some()) {
                format!(
                    "The list of answers has a key for number {number}, but no such question was found."
                )
            } else {
                let (keys, found) = (entries.len(), counted(served.len() as u64, "question"));
                format!("The list of answers has {keys} keys, for only {found} above it.")
            };
            findings.doubt_keys(Origin::at(at_line(lines[0].number)), why, None);
        }
        listed.extend(serve(served, &entries));
        items = later;
    }
    listed.extend(items.iter().map(|_| Ok(&[][..])));
    listed
}

/// Word numbers a list of keys from where the questions left off.
fn runs_on(items: &[Item], entries: &[&Entry]) -> bool {
    items.len() > 2
        && items.iter().map(Item::number).eq((1..=items.len()).map(Some))
        && entries.iter().take(3).map(|it| it.0).eq((items.len() + 1..).take(3))
}

/// A key with no question shows that one was missed, or that the others are out of step.
fn spare_entry<'e, 'l>(items: &[Item], entries: &[&'e Entry<'l>]) -> Option<&'e Entry<'l>> {
    let asked: BTreeSet<usize> = items.iter().filter_map(Item::number).collect();
    let keys = entries.iter().copied().filter(|(_, lines)| is_short_key(lines[0].rest()));
    let mut spare = keys.clone().filter(|(number, _)| !asked.contains(number));
    spare.next().filter(|_| !items.is_empty() && keys.count() > items.len())
}

fn serve<'l>(items: &[Item], entries: &[&'l Entry<'l>]) -> Vec<Listed<'l>> {
    let numbers = || entries.iter().map(|entry| entry.0);
    let is_in_step = items.iter().map(Item::number).eq(numbers().map(Some));
    // Markdown counts for a writer who numbers every question 1.
    let is_counted = items.iter().all(|it| it.number().is_none_or(|number| number == 1))
        && numbers().eq(1..=items.len());
    if is_in_step || is_counted {
        return entries.iter().map(|entry| Ok(&entry.1[..])).collect();
    } else if let Some(listed) = sections::serve(items, entries) {
        return listed;
    }
    let mut keys = BTreeMap::<usize, Vec<&[Line]>>::new();
    entries.iter().for_each(|(number, lines)| keys.entry(*number).or_default().push(lines));
    // An explanation may have a numbered list of its own.
    let is_key = |lines: &&[Line]| is_short_key(lines[0].rest());
    keys.values_mut().filter(|all| all.iter().any(is_key)).for_each(|all| all.retain(is_key));
    let mut uses = BTreeMap::<usize, usize>::new();
    items.iter().filter_map(Item::number).for_each(|number| *uses.entry(number).or_default() += 1);
    let find = |number: usize| match keys.get(&number).map_or(&[][..], Vec::as_slice) {
        [] => Ok(&[][..]),
        _ if uses[&number] > 1 => Err(format!(
            "Several questions are numbered {number}, so the list of answers is no guide."
        )),
        [lines] => Ok(*lines),
        _ => Err(format!("The list of answers has more than one entry for number {number}.")),
    };
    // Where numbers repeat, a question's own key or mark is the better guide.
    let gives_key = |line: &Line| {
        line.is_key()
            || line.tag().is_some_and(|it| it.mark.is_some() || verdict(&line.body).is_some())
    };
    let has_repeats = uses.values().any(|&count| count > 1);
    let number =
        |item: &Item| item.number().filter(|_| !has_repeats || !item.body.iter().any(gives_key));
    items.iter().map(|item| number(item).map_or(Ok(&[][..]), find)).collect()
}
