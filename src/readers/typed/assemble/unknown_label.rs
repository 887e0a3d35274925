//! A label or bullet that only the file's habit shows, such as `3b)`, `3.2` or `o`.

use super::draft::{Answer, Draft};
use super::tidy::keep_last;
use crate::readers::typed::line::is_literal;
use crate::readers::words::{Letter, leading_number};

/// Takes it off if nearly every question has it before all its answers, and gives the doubt.
pub fn take(drafts: &mut [Draft]) -> Option<String> {
    let asked = drafts.iter().filter(|draft| draft.answers.len() > 1);
    let labelled: Vec<_> = drafts.iter().map(|draft| labels(&draft.answers)).collect();
    let first = *labelled.iter().flatten().next()?.first()?;
    let lengths = |labels: &Option<Vec<&str>>| {
        let labels = labels.as_ref().filter(|it| unnumbered(it[0]) == unnumbered(first));
        labels.into_iter().flatten().map(|it| it.len()).collect()
    };
    let lengths: Vec<Vec<usize>> = labelled.iter().map(lengths).collect();
    let count = lengths.iter().filter(|it| !it.is_empty()).count();
    if count < 3 || count * 5 < asked.count() * 4 {
        return None;
    }
    let why = format!("“{first}” was left off the first answer, as was the like off the others.");
    for (draft, lengths) in drafts.iter_mut().zip(lengths) {
        for (answer, length) in draft.answers.iter_mut().zip(lengths) {
            keep_last(answer, answer.text.text[length..].trim_start().len());
        }
    }
    Some(why)
}

/// In `3a)` or `3.1` the question's number comes first.
fn unnumbered(label: &str) -> &str {
    leading_number(label).map_or(label, |(_, rest)| rest)
}

fn labels<'a>(answers: &'a [Answer]) -> Option<Vec<&'a str>> {
    // Before numbers, a sign is part of the sum.
    let has_words = answers.iter().any(|it| it.text.text.matches(char::is_alphabetic).count() > 3);
    let label = |(place, answer): (usize, &'a Answer)| {
        let (text, is_unlettered) = (&answer.text.text, answer.tag.letter.is_none());
        let is_own =
            |it: &str| is_unlettered && Letter::of(it).is_some_and(|it| it.place() == place);
        let spaced = text.split_once(' ').map(|(word, _)| word).filter(|word| {
            let inside = word.trim_matches(|c: char| !c.is_alphanumeric());
            let is_sign =
                inside.is_empty() && !word.contains(['$', '#', '€', '£', '₹', '\u{fffc}']);
            let is_bullet = is_sign || is_unlettered && *word == "o";
            is_bullet && has_words && answers[0].text.text.starts_with(word)
                || leading_number(inside)
                    .is_some_and(|(_, it)| has_words && is_own(it.trim_start_matches('.')))
        });
        // A web page's letter may stand in a box of its own, with no space after it.
        let glued = text.split_at_checked(1).filter(|(label, rest)| {
            (is_own(label) && leading_number(label).is_none() || has_words && *label == "-")
                && rest.starts_with(char::is_uppercase)
        });
        spaced.or(glued.map(|(label, _)| label)).filter(|_| !is_literal(&answer.text, 0..1))
    };
    answers.iter().enumerate().map(label).collect::<Option<Vec<_>>>().filter(|it| it.len() > 1)
}
