//! Takes the sure marks off the answers, so that none stays to give the key away.

use std::ops::Range;

use super::draft::Answer;
use super::usual::Usual;
use crate::readers::markup::Styled;
use crate::readers::typed::label::{Faint, may_be_text, said, verdict};
use crate::readers::typed::line::{Form, is_literal};
use crate::readers::words::Word;

const LEAD_INS: [char; 7] = [' ', '*', '←', '<', '-', '–', '—'];

/// Takes the marks off, and gives the places of the answers that they call right.
pub fn take(answers: &mut [Answer], usual: &Usual, doubts: &mut Vec<String>) -> Vec<usize> {
    let count = |bullet| answers.iter().filter(|it| it.line.bullet() == Some(bullet)).count();
    let (pluses, stars) = (count('+'), count('*'));
    let hollow: usize = ['○', '◯', '□', '⚪'].into_iter().map(count).sum();
    let is_bullet_a_mark = |answer: &Answer| match answer.line.bullet() {
        _ if answer.tag.form == Form::Box => false,
        Some('+') => pluses < answers.len(),
        Some('*') => stars * 2 <= answers.len(),
        _ => answer.line.has_filled_bullet() && hollow > 0,
    };
    let all_have_one = answers.iter().all(|it| it.tag.mark.is_some() && it.tag.form != Form::Box);
    let mut is_right: Vec<bool> = answers
        .iter()
        .map(|it| it.tag.mark.is_some() && !all_have_one || is_bullet_a_mark(it))
        .collect();
    let verdicts: Vec<_> = answers.iter().map(|answer| verdict(&answer.text)).collect();
    // A tick on every answer is a bullet, but “(correct)” means what it says.
    let is_tick = |(answer, verdict): (&Answer, &Option<(bool, Range<usize>)>)| {
        verdict.as_ref().is_some_and(|(is_right, range)| {
            *is_right && !Word::Right.is_in(&answer.text.text[range.clone()])
        })
    };
    let is_against_box = |(answer, verdict): (&Answer, &Option<(bool, Range<usize>)>)| {
        let is_unticked = answer.tag.form == Form::Box && answer.tag.mark.is_none();
        is_unticked && matches!(verdict, Some((true, _)))
    };
    if is_right.contains(&true) && answers.iter().zip(&verdicts).any(is_against_box) {
        doubts.push("An answer with an empty box seems to be marked too. The boxes decide.".into());
    } else if usual.has_verdicts || !answers.iter().zip(&verdicts).all(is_tick) {
        for (place, verdict) in verdicts.into_iter().enumerate() {
            if let Some((says_right, range)) = verdict {
                let mark = answers[place].text.text[range.clone()].trim();
                if !usual.has_verdicts && ["√", "<--", "<<<", "←"].contains(&mark) {
                    doubts.push(format!(
                        "The “{mark}” after an answer is taken for a mark, and left off."
                    ));
                }
                is_right[place] |= says_right;
                cut_out(&mut answers[place], range);
            }
        }
    }
    (0..answers.len()).filter(|&place| is_right[place]).collect()
}

/// What follows a mark in the middle of an answer is its feedback.
fn cut_out(answer: &mut Answer, mark: Range<usize>) {
    let text = &answer.text;
    let before = text.slice(0..end_before(text, mark.start, &LEAD_INS));
    let rest = text.text[mark.end..].trim_start_matches(['\u{fe0f}', '*', ' ']);
    let mut after = text.slice(text.text.len() - rest.len()..text.text.len());
    if before.text.is_empty() {
        answer.text = after;
    } else {
        answer.text = before;
        let remark = after.text.trim_start_matches(['-', '–', '—', ':', '.', ' ']);
        after = after.slice(after.text.len() - remark.len()..after.text.len());
        if answer.feedback.text.is_empty() && said(&after.text).is_none() {
            answer.feedback = after;
        }
    }
    // “Mars ✅ (correct)” and “✅ Mars (correct)” have two.
    if let Some((_, again)) = verdict(&answer.text).filter(|_| mark.start == 0) {
        answer.text = answer
            .text
            .slice(0..again.start.max(usize::from(again.start == 0) * answer.text.text.len()))
            .trimmed();
    }
}

/// Some signs lead up to a mark, but `i--`, `O-`, `C#`, `int*` and code keep their own.
pub fn end_before(text: &Styled, mark: usize, lead_ins: &[char]) -> usize {
    let bare = text.text[..mark].trim_end_matches(lead_ins).len();
    let signs = text.text[bare..mark].split_once(' ').map_or("", |(signs, _)| signs);
    let word = bare + signs.len();
    let are_own =
        signs.starts_with(['-', '#']) || signs == "*" && may_be_text(&text.slice(0..word));
    let code = (bare..mark).rfind(|&at| is_literal(text, at..at + 1));
    code.map_or(if are_own { word } else { bare }, |last| last + 1)
}

/// The places of the answers that have a faint mark. None, if all have it.
pub fn set_apart(faint: Faint, answers: &[Answer]) -> Vec<usize> {
    let has_it = |&at: &usize| faint.is_on(answers[at].line, &answers[at].text);
    let is_text = |&at: &usize| may_be_text(&answers[at].text);
    let mut places: Vec<usize> = (0..answers.len()).filter(has_it).collect();
    if faint == Faint::Sign && !places.iter().all(is_text) {
        places.retain(|at| !is_text(at));
    }
    if places.len() == answers.len() { Vec::new() } else { places }
}
