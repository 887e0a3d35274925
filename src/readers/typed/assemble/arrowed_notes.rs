//! In revision notes, some answers go on with an arrow and a reason, which would give the key away.

use super::draft::{Answer, Draft};
use crate::readers::typed::habits::is_habit;
use crate::readers::typed::label::said;
use crate::readers::typed::line::is_literal;

const ARROW: &str = " -> ";

/// Makes the reasons feedback, if most questions have them on some answers only. Gives the doubt.
pub fn take(drafts: &mut [Draft]) -> Option<String> {
    let has_notes = |draft: &Draft| {
        (1..draft.answers.len()).contains(&draft.answers.iter().filter_map(arrow).count())
    };
    let asked = drafts.iter().filter(|draft| draft.answers.len() > 1).count();
    if !is_habit(drafts.iter().filter(|draft| has_notes(draft)).count(), asked) {
        return None;
    }
    for answer in drafts.iter_mut().flat_map(|draft| &mut draft.answers) {
        if let Some(at) = arrow(answer) {
            answer.feedback = answer.text.slice(at + ARROW.len()..answer.text.text.len());
            answer.text = answer.text.slice(0..at).trimmed();
        }
    }
    Some("What follows “->” in an answer was taken for its feedback.".into())
}

fn arrow(Answer { text, feedback, .. }: &Answer) -> Option<usize> {
    let at = text.text.find(ARROW)?;
    let is_verdict = said(&text.text[at + ARROW.len()..]).is_some();
    (feedback.text.is_empty() && !is_verdict && !is_literal(text, at + 1..at + 2)).then_some(at)
}
