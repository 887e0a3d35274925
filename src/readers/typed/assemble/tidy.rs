//! Takes off what every answer of a question has, and is no part of any.

use super::draft::Answer;
use crate::readers::typed::label::{after_box, choice_tag};
use crate::readers::typed::line::{Form, Tag};
use crate::readers::words::{BADGES, Letter, is_unspaced, leading_number, truth};

pub fn tidy(answers: &mut Vec<Answer>) {
    drop_second_letters(answers);
    drop_numbers(answers);
    drop_truth_labels(answers);
    take_boxes(answers);
    drop_separators(answers);
    drop_spare_letter(answers);
    drop_trailers(answers);
    // A spare box at the end offers nothing.
    answers.pop_if(|it| {
        it.tag == Tag { form: Form::Box, ..Tag::default() } && it.text.text.is_empty()
    });
}

/// `B. B. Mars` was lettered by hand and again by a program, if all the answers are like it.
fn drop_second_letters(answers: &mut [Answer]) {
    let length_of_text = |answer: &Answer| {
        let (tag, rest) = choice_tag(&answer.text.text)?;
        let is_same = tag.letter?.place() == answer.tag.letter?.place();
        // A circled number points at a statement in the question, and `α-` opens a name.
        let is_text =
            tag.letter?.is_circled() || answer.text.text.starts_with(|c| ('α'..='ω').contains(&c));
        (is_same && !is_text && tag.mark.is_none() && !rest.is_empty()).then_some(rest.len())
    };
    let lengths: Option<Vec<usize>> = answers.iter().map(length_of_text).collect();
    for (answer, length) in answers.iter_mut().zip(lengths.unwrap_or_default()) {
        keep_last(answer, length);
    }
}

/// `2 - mint` could be a sum, but not where every answer has its own place so. `2 - 3` is a range.
fn drop_numbers(answers: &mut [Answer]) {
    let label = |(answer, number): (&Answer, usize)| {
        let (_, rest) = leading_number(&answer.text.text).filter(|it| it.0 == number)?;
        let rest = [" - ", ". ", ") "].iter().find_map(|stop| rest.strip_prefix(stop))?;
        let is_label = answer.tag.letter.is_none() && Letter::of(rest).is_none();
        is_label.then(|| (Letter::of(&number.to_string()), rest.len()))
    };
    let labels: Option<Vec<_>> = answers.iter().zip(1..).map(label).collect();
    for (answer, (letter, length)) in answers.iter_mut().zip(labels.unwrap_or_default()) {
        answer.tag.letter = letter;
        keep_last(answer, length);
    }
}

/// In `true. 正确` the first word stands for a letter.
fn drop_truth_labels(answers: &mut [Answer]) {
    for answer in answers {
        if let Some((label, word)) = answer.text.text.split_once(". ")
            && truth(label).is_some_and(|it| truth(word) == Some(it))
        {
            keep_last(answer, word.len());
        }
    }
}

/// `b) (x) Mars` has a box after its letter, if all the answers have one.
fn take_boxes(answers: &mut [Answer]) {
    let boxed = |answer: &Answer| {
        let text = &answer.text.text;
        let (is_ticked, rest) = after_box(text).filter(|_| text.starts_with('('))?;
        (!rest.is_empty() && !answer.line.is_literal(answer.line.start..answer.line.start + 1))
            .then_some((is_ticked, rest.len()))
    };
    let boxes: Option<Vec<_>> = answers.iter().map(boxed).collect();
    let boxes = boxes.filter(|all| all.iter().any(|(is_ticked, _)| !is_ticked));
    for (answer, (is_ticked, length)) in answers.iter_mut().zip(boxes.unwrap_or_default()) {
        answer.tag.mark = answer.tag.mark.or(is_ticked.then_some('✓'));
        keep_last(answer, length);
    }
}

/// The commas or bars between answers in a row, or the backslashes that break Markdown's lines.
fn drop_separators(answers: &mut [Answer]) {
    let [earlier @ .., last] = &*answers else { return };
    let signs = if last.line.source.is_empty() { ",;|·" } else { "\\" };
    let ends_in = |answer: &Answer, sign: char| {
        answer
            .text
            .text
            .strip_suffix(sign)
            .is_some_and(|it| !it.is_empty() && !it.contains('\\') && !it.ends_with(':'))
    };
    let is_shared = |&sign: &char| {
        !earlier.is_empty()
            && earlier.iter().all(|it| ends_in(it, sign))
            && (sign != ';' || !ends_in(last, sign))
    };
    let Some(sign) = signs.chars().find(is_shared) else { return };
    for Answer { text, .. } in answers {
        *text = text.slice(0..text.text.trim_end_matches(sign).len()).trimmed();
    }
}

/// The badge that a forum gives an answer, and a row's last separator.
fn drop_trailers(answers: &mut [Answer]) {
    for Answer { text, .. } in answers {
        let own = |trailer: &&str| {
            let own = text.text.strip_suffix(trailer).filter(|own| !own.is_empty())?;
            own.strip_suffix(' ').or(trailer.starts_with(is_unspaced).then_some(own))
        };
        if let Some(own) = BADGES.iter().chain(&["·"]).find_map(own) {
            *text = text.slice(0..own.len()).trimmed();
        }
    }
}

/// A row may end with a letter that has no answer.
fn drop_spare_letter(answers: &mut [Answer]) {
    if let Some(Answer { text, tag, .. }) = answers.last_mut()
        && let Some((own, spare)) = text.text.rsplit_once('\t')
        && let Some((Tag { letter: Some(next), .. }, "")) = choice_tag(spare.trim_start())
        && tag.letter.is_some_and(|last| next.follows(last))
    {
        *text = text.slice(0..own.len()).trimmed();
    }
}

pub fn keep_last(Answer { text, .. }: &mut Answer, length: usize) {
    *text = text.slice(text.text.len() - length..text.text.len());
}
