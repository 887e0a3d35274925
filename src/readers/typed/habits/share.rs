//! How many of a file's questions must do a thing for it to be one of the file's ways.

use crate::readers::typed::line::{Label, Line};
use crate::readers::words::truth;

/// Most do it, and too many for chance.
pub fn is_habit(count: usize, questions: usize) -> bool {
    count > 2 && count * 2 > questions
}

/// Whether more lines are so than a stray list or a few odd questions would account for.
pub fn are_common<'a>(lines: &[Line<'a>], is_so: impl Fn(&Line<'a>) -> bool) -> bool {
    let may_ask =
        |it: &&Line| matches!(it.label, Label::Numbered(_) | Label::Opener(_)) || it.asks();
    lines.iter().filter(|it| is_so(it)).count() * 3 > lines.iter().filter(may_ask).count()
}

/// A key or a sure mark. A key of true or false says nothing of how the other questions give theirs.
pub fn names_an_answer(line: &Line) -> bool {
    line.is_key() && truth(line.rest()).is_none() || line.tag().is_some_and(|it| it.mark.is_some())
}
