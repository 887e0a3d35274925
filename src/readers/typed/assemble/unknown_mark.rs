//! A mark that only the file's habit shows: some words or signs, on one answer of most questions.

use std::collections::BTreeMap;
use std::ops::Range;

use super::draft::{Answer, Draft};
use super::marks::end_before;
use crate::readers::typed::habits::is_habit;
use crate::readers::typed::label::named_letters;
use crate::readers::words::{Word, truth};

const LONGEST_MARK: usize = 40;
const MOST_WORDS: usize = 3;
const LEAD_INS: [char; 5] = [' ', '-', '/', '#', '<'];

/// Turns it into a sure mark, and gives the doubt about it if it may be text or any key rests on it.
pub fn take(drafts: &mut [Draft]) -> Option<String> {
    // For each mark: the question and the answer.
    let mut holders = BTreeMap::<&str, Vec<(usize, usize)>>::new();
    for (at, draft) in drafts.iter().enumerate().filter(|(_, it)| !it.is_marked()) {
        let mut places = BTreeMap::<&str, Vec<usize>>::new();
        for (place, answer) in draft.answers.iter().enumerate().take(26) {
            ends(&answer.text.text)
                .for_each(|(mark, _)| places.entry(mark).or_default().push(place));
        }
        let is_shared = |mark: &str| places.get(mark).is_some_and(|it| it.first() != it.last());
        for (&mark, places) in &places {
            // In “5 °C (seen)” the unit is one that other answers end with.
            let is_alone = !is_shared(mark) && !mark.split(' ').any(is_shared);
            if is_alone && agrees_with_key(draft, &draft.answers[places[0]]) {
                holders.entry(mark).or_default().push((at, places[0]));
            }
        }
    }
    let marks = holders.into_iter().filter(|(mark, _)| !says_wrong(mark));
    let (mark, holders) = marks.max_by_key(|(mark, holders)| (holders.len(), mark.len()))?;
    let asked = drafts.iter().filter(|draft| draft.answers.len() > 1).count();
    // “Both (a) and (b)” and “All are correct” keep to the end of a list.
    let is_early = holders.iter().filter(|(_, place)| *place < 2).count() * 5 > holders.len();
    if !is_habit(holders.len(), asked) || !is_early {
        return None;
    }
    let why =
        format!("“{mark}” was taken to mark the right answer, here and in the later questions.");
    let is_picture = mark.chars().all(|c| c >= '\u{2600}' && !c.is_alphanumeric());
    let is_guess = !is_picture && !Word::Right.is(mark)
        || holders.iter().any(|(at, _)| drafts[*at].keys.is_empty());
    let mark = mark.to_owned();
    for (at, draft) in drafts.iter_mut().enumerate().filter(|(_, it)| !it.is_marked()) {
        if draft.keys.is_empty() || holders.binary_search_by_key(&at, |it| it.0).is_ok() {
            for answer in &mut draft.answers {
                if take_off(&mark, answer) {
                    answer.tag.mark = Some('✓');
                }
            }
        }
    }
    (take_off_opposite(drafts) || is_guess).then_some(why)
}

/// What only the other answers have would give the key away as well. Gives whether there was any.
fn take_off_opposite(drafts: &mut [Draft]) -> bool {
    let (mut counts, mut others) = (BTreeMap::<&str, isize>::new(), 0);
    for answer in drafts.iter().flat_map(|draft| &draft.answers) {
        let is_other = answer.tag.mark.is_none();
        others += isize::from(is_other);
        for (mark, _) in ends(&answer.text.text) {
            *counts.entry(mark).or_default() += if is_other { 1 } else { -5 };
        }
    }
    let usual = counts.into_iter().max_by_key(|&(mark, count)| (count, mark.len()));
    let Some((mark, _)) = usual.filter(|(_, count)| count * 5 > others * 4) else { return false };
    let mark = mark.to_owned();
    for answer in drafts.iter_mut().flat_map(|draft| &mut draft.answers) {
        take_off(&mark, answer);
    }
    true
}

/// Gives whether the answer had it.
fn take_off(mark: &str, answer: &mut Answer) -> bool {
    // In `_Oak_` it stands at both ends.
    let text = &answer.text.text;
    let Some((_, mut rest)) = ends(text).find(|(end, _)| *end == mark) else { return false };
    rest.end -= if rest.start > 0 && text[rest.clone()].ends_with(mark) { mark.len() } else { 0 };
    if rest.start == 0 {
        rest.end = end_before(&answer.text, answer.text.text.len() - mark.len(), &LEAD_INS);
    }
    answer.text = answer.text.slice(rest).trimmed();
    true
}

fn agrees_with_key(draft: &Draft, answer: &Answer) -> bool {
    draft.keys.first().is_none_or(|key| {
        named_letters(key[0].rest()).is_some_and(|it| Some(it.letters[0]) == answer.tag.letter)
            || key[0].rest().len() > 1 && answer.text.text.starts_with(key[0].rest())
    })
}

fn says_wrong(mark: &str) -> bool {
    let word = mark.trim_matches(|c: char| !c.is_alphanumeric());
    // A cross on just one answer picks it.
    Word::Wrong.is(word) || truth(word) == Some(false) && !word.eq_ignore_ascii_case("x")
}

/// The first word or signs, and the last words or bracket, if they could be marks. Each comes with
/// the rest of the text.
fn ends(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let word = text
        .split_once([' ', '\t'])
        .map(|(word, _)| (word.trim_end_matches(':'), word.len()..text.len()));
    let signs = text
        .find(char::is_alphanumeric)
        .filter(|&at| !text[..at].contains([' ', '(', '[', '<', '$']));
    let signs = signs.map(|at| (&text[..at], at..text.len()));
    let bracket = text.rfind(['(', '[', '（']).filter(|_| text.ends_with([')', ']', '）']));
    let spaces =
        text.rmatch_indices(char::is_whitespace).take(MOST_WORDS).map(|(at, gap)| at + gap.len());
    let word_end = text.trim_end_matches(|c: char| "$#@^~!<=".contains(c)).len();
    let close_up = Some(word_end).filter(|&at| at < text.len() && !text[..at].ends_with(' '));
    let starts = spaces
        .filter(move |&at| bracket.is_none_or(|open| at < open))
        .chain(bracket)
        .chain(close_up);
    let last = starts.map(|at| (&text[at..], 0..text[..at].trim_end_matches(LEAD_INS).len()));
    word.into_iter().chain(signs).chain(last).filter(|(mark, rest)| {
        let is_sign = |c: char| !c.is_alphanumeric() && !" .,;?!%'’\"-。".contains(c);
        let is_capital = mark.len() == 1 && mark.starts_with(|c| "ORVX".contains(c));
        let is_word =
            || Word::Right.is(mark) || Word::Wrong.is(mark) || *mark == "OK" || is_capital;
        let is_bang = *mark == "!" && rest.start > 0;
        mark.len() < LONGEST_MARK
            && *mark != "()"
            && !mark.starts_with(' ')
            && !rest.is_empty()
            && (mark.contains(is_sign) || is_bang || is_word())
    })
}
