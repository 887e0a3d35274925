//! Under a question, some of its answers may be listed again to say why they are wrong.

use crate::games::quiz::MAX_CHOICES;
use crate::readers::typed::label::COLONS;
use crate::readers::typed::line::{Label, Line};
use crate::readers::words::Word;

/// How many lines may stand between the answers and such a list.
const REACH: usize = 10;

/// Makes such a list an explanation, if it is shorter than the answers and says what it is.
pub fn find_explained_answers(lines: &mut [Line]) {
    for at in 1..lines.len() {
        let head = &lines[at];
        if head.label != Label::Prose || !head.text().ends_with(COLONS) {
            continue;
        }
        let count =
            lines[at + 1..].iter().take(MAX_CHOICES).take_while(|it| it.letter().is_some()).count();
        let is_own = |line: &&Line| !matches!(line.label, Label::Numbered(_)) && !line.asks();
        let above = lines[..at].iter().rev().take(REACH).take_while(is_own).find_map(Line::letter);
        let is_shorter = count > 0 && above.is_some_and(|last| count <= last.place());
        let is_keyed = lines.get(at + 1 + count).is_some_and(Line::is_key);
        if is_shorter && !is_keyed && Word::Wrong.is_in(head.text()) {
            lines[at].relabel(Label::Explanation, 0);
            lines[at + 1..=at + count].iter_mut().for_each(|it| it.relabel(Label::Prose, 0));
        }
    }
}
