//! A marked paper, copied from a web page, may give each key above answers that have no letters.

use super::is_habit;
use crate::games::quiz::MAX_CHOICES;
use crate::readers::typed::label::named_letters;
use crate::readers::typed::line::{Label, Line, Tag};

/// Labels those answers and moves each key below its own, where most keys stand so.
pub fn move_keys_below_answers(lines: &mut [Line]) {
    let answers_below = |at: usize| {
        let named = lines[at].is_key().then(|| named_letters(lines[at].rest()))??;
        let first = lines.get(at + 1)?;
        let is_spaced = lines.get(at + 2)?.follows_blank;
        let is_answer = |(nth, line): &(usize, &Line)| {
            line.label == Label::Prose
                && (line.indent, line.bullet()) == (first.indent, None)
                && (*nth == 0 || line.follows_blank == is_spaced)
        };
        let own = lines[at + 1..].iter().take(MAX_CHOICES).enumerate().take_while(is_answer);
        let count = own.count();
        let is_ended = lines.get(at + 1 + count).is_none_or(|it| !it.is_answer_or_key());
        (is_ended && count > named.letters[0].place().max(1)).then_some((at, count))
    };
    let is_under_prompt = |&(at, _): &(usize, usize)| {
        lines[at - 1].bullet().is_some() && lines[at - 1].indent < lines[at].indent
            || matches!(lines[at - 1].label, Label::Numbered(_)) && lines[at - 1].introduces()
    };
    let moves: Vec<_> = (1..lines.len()).filter_map(answers_below).collect();
    let keys = lines.iter().filter(|it| it.is_key()).count();
    if is_habit(moves.iter().filter(|it| is_under_prompt(it)).count(), keys) {
        for (at, count) in moves {
            lines[at..=at + count].rotate_left(1);
            lines[at..at + count]
                .iter_mut()
                .for_each(|it| it.label = Label::Choice(Tag::default()));
        }
    }
}
