//! What is looked over once questions have been read, whatever their format.

use super::words::SEE_PICTURE;
use super::{Format, Part, ReadError, Skipped};
use crate::games::figures::{counted, excerpt};
use crate::games::quiz::{Choice, Question, Span};

/// In a shorter test, the keys may share a place by chance.
const LONG_TEST: usize = 8;
/// How many reasons a refusal quotes when nothing can be played.
const REASONS_QUOTED: usize = 3;

/// The places of two answers that cannot be told apart.
pub fn equal_pair(choices: &[Choice]) -> Option<(usize, usize)> {
    let are_equal =
        |one: &Choice, other: &Choice| one.text == other.text && one.pictures == other.pictures;
    (1..choices.len()).find_map(|place| {
        Some((choices[..place].iter().position(|it| are_equal(it, &choices[place]))?, place))
    })
}

/// The doubt that two equal answers raise.
pub fn equal_answers(Question { choices, .. }: &Question) -> Option<String> {
    let (first, second) = equal_pair(choices)?;
    let outcome = if choices[first].correct == choices[second].correct {
        "Both are offered"
    } else {
        "Only one of them counts as right"
    };
    let text = excerpt(&choices[first].text.plain());
    Some(format!("Its answers {} and {} both read “{text}”. {outcome}.", first + 1, second + 1))
}

/// The doubt about a question that points at a picture, and has none, not even one drawn in code.
pub fn missing_picture(question: &Question) -> Option<String> {
    let prompt = question.prompt.plain().to_lowercase();
    let words = SEE_PICTURE.into_iter().find(|words| prompt.contains(words))?;
    let is_bare = question.all_pictures().next().is_none()
        && question.choices.iter().all(|it| it.all_pictures().next().is_none())
        && question.passage.is_empty()
        && !question.prompt.spans().iter().any(|span| matches!(span, Span::CodeBlock(_)));
    is_bare.then(|| format!("It says “{words}”, but has no picture."))
}

/// Some banks always put the right answer first, and leave the shuffling to their own program.
pub fn shuffle_if_keys_keep_one_place(mut questions: &mut [Question], parts: &[Part]) {
    for start in parts.iter().skip(1).rev().map(|part| part.first_question).chain([0]) {
        let (earlier, test) = questions.split_at_mut(start);
        let singles = || test.iter().filter(|question| !question.tick_all);
        let place = singles().next().map(Question::key);
        if singles().count() >= LONG_TEST && singles().all(|it| Some(it.key()) == place) {
            test.iter_mut().for_each(|question| question.shuffle = true);
        }
        questions = earlier;
    }
}

pub fn nothing_to_play(format: Format, skipped: &[Skipped]) -> ReadError {
    let mut message = format!("This file ({}) has no question that can be played.", format.name());
    for Skipped { place, start, why, .. } in skipped.iter().take(REASONS_QUOTED) {
        let at = if start.is_empty() { "At".into() } else { format!("“{start}”, at") };
        message += &format!(" {at} {place}: {why}");
    }
    if let more @ 1.. = skipped.len().saturating_sub(REASONS_QUOTED) {
        message += &format!(" {} cannot be played either.", counted(more as u64, "more item"));
    }
    ReadError::Unusable(message)
}
