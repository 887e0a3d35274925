//! Keys that have no line of their own, and stand inside the prompt or the explanation.

use std::ops::Range;

use super::draft::Draft;
use super::key::Key;
use super::usual::Usual;
use crate::readers::typed::habits::is_habit;
use crate::readers::typed::label::{COLONS, is_short_key, key_value, named_letters};
use crate::readers::words::{Word, is_unspaced, truth};

/// A key is looked for in this much of an explanation.
const SEARCHED: usize = 1000;

/// Chinese tests fill the key into the brackets that the pupil would write in.
pub fn key_in_prompt(draft: &mut Draft, usual: &Usual) -> Vec<usize> {
    let prompt = &draft.prompt;
    let mut brackets = prompt.text.rmatch_indices(['(', '（']).take(4).filter_map(|(at, open)| {
        let (inside, after) = prompt.text[at + open.len()..].split_once([')', '）'])?;
        let worded = key_value(inside.trim()).map(|(_, key)| key);
        let text = worded.unwrap_or(inside.trim());
        let is_key =
            (worded.is_some() || !inside.contains(char::is_lowercase)) && is_only_letters(text);
        let is_blank = after.trim_matches(['.', '。', '?', '？', ' ']).is_empty()
            || prompt.text[..at].trim_end().ends_with(is_unspaced)
            || after.starts_with(is_unspaced);
        let key = Key { text, answers: &draft.answers, first_number: usual.first_number };
        let start = at + open.len();
        Some((
            start..start + inside.len(),
            key.meaning().ok().filter(|_| is_key && is_blank)?.places,
        ))
    });
    let (Some((range, places)), None) = (brackets.next(), brackets.next()) else {
        return Vec::new();
    };
    let mut blanked = prompt.slice(0..range.start);
    blanked.push_str("  ");
    blanked.push(&prompt.slice(range.end..prompt.text.len()));
    draft.prompt = blanked;
    places
}

/// Where most prompts end with a letter, as in “Which is a tree? B”, or start with one in brackets,
/// marks the answers that those name. Gives the doubt.
pub fn take_from_prompts(drafts: &mut [Draft]) -> Option<String> {
    let found: Vec<_> = drafts.iter().map(at_end_of_prompt).collect();
    let (first, _) = found.iter().flatten().next()?;
    let asked = drafts.iter().filter(|draft| draft.answers.len() > 1).count();
    let count = found.iter().flatten().count();
    // Prompts that all end in “A” or “C” speak of something with that name.
    if !is_habit(count, asked) || found.iter().flatten().all(|(places, _)| places == first) {
        return None;
    }
    for (draft, found) in drafts.iter_mut().zip(found) {
        let Some((places, rest)) = found else { continue };
        places.into_iter().for_each(|place| draft.answers[place].tag.mark = Some('✓'));
        draft.prompt = draft.prompt.slice(rest).trimmed();
    }
    Some("The letter beside the question was taken for its key, here and in the later ones.".into())
}

/// The places that the letter names, and the rest of the prompt.
fn at_end_of_prompt(draft: &Draft) -> Option<(Vec<usize>, Range<usize>)> {
    if !draft.keys.is_empty() || draft.answers.len() < 2 || draft.is_marked() {
        return None;
    }
    let prompt = &draft.prompt.text;
    let boxed = prompt.strip_suffix(']').and_then(|it| it.rsplit_once('['));
    let after_gap = || prompt.rsplit_once(|c: char| c.is_whitespace() || c == '。');
    let last = boxed.or_else(after_gap).map(|(before, word)| {
        let before = before.trim_end();
        let worded = before.rsplit_once(' ').filter(|(_, it)| key_value(it).is_some());
        let rest = worded
            .map_or(before, |(rest, _)| rest)
            .trim_end_matches([' ', '-', '–', '=', '>', '→']);
        (word.trim(), 0..rest.len())
    });
    let first =
        prompt.strip_prefix(['(', '（', '[']).and_then(|it| it.split_once([')', '）', ']']));
    let first = first.map(|(word, rest)| (word.trim(), prompt.len() - rest.len()..prompt.len()));
    // Under `T1A01 (C)` the question's own reference goes too.
    let above = prompt.split_once(")\n").and_then(|(line, rest)| {
        let (_, word) =
            line.split_once(" (").filter(|(it, _)| !it.contains(char::is_whitespace))?;
        Some((word, prompt.len() - rest.len()..prompt.len()))
    });
    first.into_iter().chain(above).chain(last).find_map(|(text, rest)| {
        let is_key = text.chars().all(char::is_uppercase)
            && (is_only_letters(text) || truth(text).is_some());
        let key = Key { text, answers: &draft.answers, first_number: 1 };
        Some((is_key.then(|| key.meaning())?.ok()?.places, rest))
    })
}

/// “So the answer is B.”, “Hence option B is correct.” or a misspelt “Anwser: B”, if nothing else
/// there disagrees.
pub fn key_in_explanation(draft: &Draft, usual: &Usual) -> Option<Vec<usize>> {
    let text = &draft.explanation.text;
    let text = &text[..text.floor_char_boundary(SEARCHED)];
    let starts = [0].into_iter().chain(text.match_indices([' ', '\n']).map(|(at, _)| at + 1));
    let mut keys = starts.filter_map(|at| {
        let rest = text[at..].lines().next()?;
        let is_verdict = Word::Choice
            .strip(rest)
            .and_then(named_letters)
            .is_some_and(|it| Word::IsRight.strip(it.remark).is_some());
        let stated = key_value(rest).filter(|&(is_sentence, key)| is_sentence && is_short_key(key));
        let after_word = || {
            let key =
                rest.split_once(COLONS).filter(|(word, _)| at == 0 && word.len() < 30)?.1.trim();
            is_only_letters(key).then_some(key)
        };
        let text = stated.map(|(_, key)| key).or(is_verdict.then_some(rest)).or_else(after_word)?;
        let key = Key { text, answers: &draft.answers, first_number: usual.first_number };
        Some(key.meaning().ok()?.places)
    });
    keys.next().filter(|first| keys.all(|other| other == *first))
}

fn is_only_letters(key: &str) -> bool {
    named_letters(key).is_some_and(|it| it.remark.is_empty() && !it.letters[0].is_number())
}
