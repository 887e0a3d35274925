//! The signs that a slip of typing has lost an answer, or run two answers or questions together.

use super::draft::{Answer, Draft};
use super::key::bare;
use super::marks::set_apart;
use super::usual::Usual;
use crate::games::figures::excerpt;
use crate::readers::typed::label::{
    ends_in_capital_verdict, is_short_key, next_label, truth_of_answer, verdict,
};
use crate::readers::typed::line::{Form, Line, QUESTION_MARKS, Shape, is_literal};
use crate::readers::words::{Alphabet, Letter, Word};

/// Answers that were typed in two columns are read across, and so come out of order.
pub fn put_in_order(answers: &mut [Answer]) {
    let were_side_by_side = answers.iter().any(|answer| answer.line.source.is_empty());
    if let Some(alphabet) =
        alphabet(answers).filter(|&it| were_side_by_side && is_whole(answers, it))
    {
        answers.sort_by_key(|answer| place(answer, alphabet));
    }
}

pub fn alphabet(answers: &[Answer]) -> Option<Alphabet> {
    let letters: Option<Vec<Letter>> = answers.iter().map(|answer| answer.tag.letter).collect();
    letters.map(|letters| Alphabet::of(&letters))
}

fn place(answer: &Answer, alphabet: Alphabet) -> Option<usize> {
    alphabet.place(answer.tag.letter?)
}

fn is_whole(answers: &[Answer], alphabet: Alphabet) -> bool {
    (0..answers.len()).all(|at| answers.iter().any(|it| place(it, alphabet) == Some(at)))
}

/// Whether it is a list in some notes: it asks nothing, and is not set out as the questions are.
pub fn is_only_a_list(first: &Line, draft: &Draft, usual: &Usual) -> bool {
    let answers = &draft.answers[..];
    let Some(Answer { tag, .. }) = answers.first() else { return false };
    let is_unusual = usual.has_letters && tag.letter.is_none()
        || usual.is_long && usual.has_tags && tag.form == Form::Unlettered;
    let is_section =
        matches!(first.shape, Shape::Heading(_)) && !draft.prompt.text.contains(['.', ':', '\n']);
    is_unusual
        && (is_section || !first.is_opener())
        && draft.keys.is_empty()
        && !draft.prompt.text.contains(QUESTION_MARKS)
        && !answers.iter().any(|it| truth_of_answer(&it.text.text).is_some())
        && usual.marks.iter().all(|&faint| set_apart(faint, answers).is_empty())
}

/// A doubt for each sign.
pub fn suspected(draft: &Draft, usual: &Usual) -> Vec<String> {
    let answers = &draft.answers[..];
    let is_short = answers.len() < usual.answers;
    let loose_line =
        "A line under its answers is read as an explanation, but may be another answer.";
    let is_mere_list =
        usual.has_tags && answers[0].tag.form == Form::Unlettered && draft.keys.is_empty();
    let mere_list = "Its answers have no letters or boxes, as most do, so it may be only a list.";
    let doubts = [
        is_mere_list.then(|| mere_list.into()),
        (usual.has_keys && draft.keys.is_empty() && answers[0].tag.form == Form::Box)
            .then(|| "It has ticks, where most have a key, so it may be only a checklist.".into()),
        alphabet(answers).map_or_else(|| odd_count(draft, usual), |it| odd_letters(answers, it)),
        holding_another(answers, is_short),
        parted_last(answers),
        initials(answers, usual),
        leftover(answers),
        draft.prompt.text.lines().skip(1).find(|it| ends_in_capital_verdict(it)).map(|line| {
            format!("“{}” is read as part of its question, but may answer another.", excerpt(line))
        }),
        (draft.has_loose_line && is_short).then(|| loose_line.into()),
    ];
    doubts.into_iter().flatten().collect()
}

fn odd_letters(answers: &[Answer], alphabet: Alphabet) -> Option<String> {
    // `b.oak` lacks only a space.
    let has_stop = |it: &Answer| it.line.text()[..it.line.start].ends_with(['.', ':']);
    let stopless: Vec<_> = answers.iter().filter(|it| it.tag.form == Form::Stopless).collect();
    if !is_whole(answers, alphabet) && answers.iter().any(|it| place(it, alphabet) != Some(0)) {
        Some("The letters of its answers skip or repeat, so one may be missing.".into())
    } else {
        let line = stopless
            .iter()
            .find(|it| !has_stop(it))
            .filter(|_| stopless.len() < answers.len())?
            .line
            .number;
        Some(format!("Line {line} is read as an answer, though its letter has no stop."))
    }
}

fn odd_count(draft: &Draft, usual: &Usual) -> Option<String> {
    let (count, usual) = (draft.answers.len(), usual.answers);
    let goes_by_place = draft.keys.first().is_some_and(|key| is_short_key(bare(key[0].rest())));
    let is_true_or_false = draft.answers.iter().all(|it| truth_of_answer(&it.text.text).is_some());
    let first = draft.answers[0].line;
    let is_bare =
        first.start == 0 && !first.follows_blank && !draft.prompt.text.contains(QUESTION_MARKS);
    let outcome = if goes_by_place && count != usual && !is_true_or_false {
        "its key may be out of step"
    } else if count + 1 >= 2 * usual && usual > 3 {
        "two questions may have run together"
    } else if count > usual && is_bare && usual > 2 {
        "the first may be part of its question"
    } else {
        return None;
    };
    Some(format!("It has {count} unlettered answers, where most have {usual}, so {outcome}."))
}

/// One answer alone keeps a label or ends with a word such as “CORRECT”, or the rest say “wrong”.
fn leftover(answers: &[Answer]) -> Option<String> {
    let label = |(place, answer): (usize, &Answer)| {
        let (word, _) = answer.text.text.split_once(char::is_whitespace)?;
        let letter = Letter::of(word.strip_suffix(['.', ')'])?)?;
        let is_initial = word.starts_with(char::is_uppercase) && word.ends_with('.');
        (!is_initial && !is_literal(&answer.text, 0..1)).then_some((place, letter))
    };
    let labels: Vec<_> = answers.iter().enumerate().filter_map(label).collect();
    let has_word =
        |it: &&Answer| ends_in_capital_verdict(&it.text.text) && verdict(&it.text).is_none();
    let says = |word: Word| {
        answers
            .iter()
            .filter(move |it| word.is_in(&it.text.text) && verdict(&it.text).is_none())
            .count()
    };
    let are_all_judged =
        answers.len() > 2 && says(Word::Wrong) == answers.len() - 1 && says(Word::Right) > 0;
    let answer = match labels[..] {
        [(place, letter)] if letter.place() == place => &answers[place],
        _ if are_all_judged => &answers[0],
        _ => answers.iter().find(has_word)?,
    };
    let text = excerpt(&answer.text.text);
    Some(format!("Its answer “{text}” seems to have a label or mark left in it."))
}

/// Only the last answer was cut from the line of another.
fn parted_last(answers: &[Answer]) -> Option<String> {
    let (last, earlier) = answers.split_last().filter(|(_, earlier)| earlier.len() > 2)?;
    let is_odd = last.line.source.is_empty() && earlier.iter().all(|it| !it.line.source.is_empty());
    is_odd.then(|| {
        format!("“{}” is read as an answer, but may end the one before.", excerpt(last.line.text()))
    })
}

/// The letters of “A. thaliana” and “B. subtilis”, where they have another label or are unusual.
fn initials(answers: &[Answer], usual: &Usual) -> Option<String> {
    let is_species = |Answer { line, text, .. }: &Answer| {
        let label = line.text().strip_suffix(&text.text).and_then(|it| it.strip_suffix(". "));
        let is_initial =
            |it: &str| it.ends_with(char::is_uppercase) && (it.len() > 1 || !usual.has_letters);
        label.is_some_and(is_initial)
            && text.text.len() > 3
            && text.text.bytes().all(|it| it.is_ascii_lowercase())
    };
    let is_latin = |it: &&Answer| {
        ["a", "ae", "i", "is", "um", "us"].iter().any(|end| it.text.text.ends_with(end))
    };
    (answers.iter().all(is_species) && answers.iter().filter(is_latin).count() * 2 >= answers.len())
        .then(|| "The letters before its answers are left off, but may be initials.".into())
}

/// Where an answer is missing, less will do to suggest that it is inside another.
fn holding_another(answers: &[Answer], is_short: bool) -> Option<String> {
    let has_trace = |answer: &&Answer| {
        let text = &answer.text.text[..answer.text.text.floor_char_boundary(1000)];
        let is_missing = |letter: Letter| {
            (1..=answers.len() + 1).contains(&letter.place())
                && answers.iter().all(|it| it.tag.letter != Some(letter))
        };
        let is_trace = |(at, sign): (usize, &str)| {
            let (before, after) = (&text[..at], &text[at + 1..]);
            let letter = || Letter::of(&before[before.floor_char_boundary(at.saturating_sub(1))..]);
            !is_literal(&answer.text, at..at + 1)
                && match (answer.tag.form, sign) {
                    (Form::Lettered { .. }, " ") => {
                        after.starts_with("  ") && answer.line.source.is_empty()
                    }
                    (Form::Lettered { is_capital, stop }, _) => {
                        sign.starts_with(stop)
                            && after.starts_with(' ')
                            && before.ends_with(char::is_uppercase) == is_capital
                            && letter().is_some_and(is_missing)
                    }
                    (Form::Box, _) => {
                        sign == "[" && (after.starts_with(" ]") || after.starts_with("x]"))
                    }
                    _ => "-+".contains(sign) && after.starts_with(' ') && !before.ends_with(' '),
                }
        };
        text.match_indices(['.', ')', ' ', '[', '-', '+']).any(is_trace)
    };
    let inner = |it: &Answer| next_label(it.line, it.line.start, it.tag);
    let last = answers.last().filter(|it| inner(it).is_some());
    let plainly = || answers.iter().find(|it| inner(it).is_some_and(|it| it.opens_sentence));
    let holder =
        last.or_else(plainly).or_else(|| answers.iter().filter(|_| is_short).find(has_trace))?;
    Some(format!(
        "Its answer “{}” seems to hold another. It is read as one.",
        excerpt(&holder.text.text)
    ))
}
