//! The marks that may be only text or emphasis: bold, a highlight, a star after `Mars` or `A`.
//! They count by the file's habit.

use std::ops::Range;

use super::verdict;
use crate::readers::markup::{Style, Styled};
use crate::readers::typed::line::{Line, is_literal};

/// A star after one of these is C's pointer.
const TYPES: [&str; 9] =
    ["int", "char", "void", "float", "double", "long", "short", "bool", "FILE"];

#[derive(Clone, Copy, PartialEq)]
pub enum Faint {
    Highlight,
    Colour,
    Bold,
    Underline,
    BoldLetter,
    UnderlinedLetter,
    /// `##`, `//` or `+++` at one end.
    Signs,
    /// A star or a plus at one end.
    Sign,
    SomeBold,
    Italic,
    Code,
}

impl Faint {
    /// The surest come first.
    pub const ALL: [Self; 11] = [
        Self::Highlight,
        Self::Colour,
        Self::Bold,
        Self::Underline,
        Self::BoldLetter,
        Self::UnderlinedLetter,
        Self::Signs,
        Self::Sign,
        Self::SomeBold,
        Self::Italic,
        Self::Code,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Highlight => "highlighting",
            Self::Colour => "colour",
            Self::Signs => "row of signs",
            Self::Bold | Self::BoldLetter | Self::SomeBold => "bold",
            Self::Underline | Self::UnderlinedLetter => "underlining",
            Self::Sign => "star or plus",
            Self::Italic => "italic",
            Self::Code => "code style",
        }
    }

    fn style(self) -> Option<Style> {
        match self {
            Self::Highlight => Some(Style::Highlight),
            Self::Colour => Some(Style::Colour),
            Self::Bold | Self::BoldLetter | Self::SomeBold => Some(Style::Bold),
            Self::Underline | Self::UnderlinedLetter => Some(Style::Underline),
            Self::Signs | Self::Sign => None,
            Self::Italic => Some(Style::Italic),
            Self::Code => Some(Style::Code),
        }
    }

    pub fn is_on(self, line: &Line, text: &Styled) -> bool {
        let Some(style) = self.style() else { return self.unsigned(&text.text).is_some() };
        let on_letter = || line.body.covers(0..line.start, &style);
        let first_line = || 0..text.text.find('\n').unwrap_or(text.text.len());
        let is_by_hand = matches!(self, Self::Highlight | Self::Underline);
        let on_text = || {
            text.covers(first_line(), &style)
                || is_by_hand && text.mostly_covers(first_line(), &style)
        };
        !line.body.spans.is_empty()
            && match self {
                Self::Highlight | Self::Colour => on_text() || on_letter(),
                Self::BoldLetter | Self::UnderlinedLetter => on_letter(),
                Self::SomeBold => text.spans.iter().any(|span| span.style == style),
                _ => on_text(),
            }
    }

    pub fn take_off(self, text: Styled) -> Styled {
        match (self.style(), self.unsigned(&text.text)) {
            (Some(style), _) => text.without(&style),
            (None, Some(rest)) => text.slice(rest).trimmed(),
            (None, None) => text,
        }
    }

    fn unsigned(self, text: &str) -> Option<Range<usize>> {
        if self == Self::Signs { without_signs(text) } else { without_sign(text) }
    }
}

/// Two signs must stand apart, since `C++` is text.
fn without_signs(text: &str) -> Option<Range<usize>> {
    ['#', '/', '+'].into_iter().find_map(|sign| {
        let (before, after) = (text.trim_end_matches(sign), text.trim_start_matches(sign));
        let is_mark = |rest: &str, is_apart: bool| {
            !rest.is_empty() && text.len() - rest.len() >= if is_apart { 2 } else { 3 }
        };
        let last = is_mark(before, before.ends_with(' ')).then_some(0..before.len());
        last.or(
            is_mark(after, after.starts_with(' ')).then_some(text.len() - after.len()..text.len())
        )
    })
}

fn without_sign(text: &str) -> Option<Range<usize>> {
    let is_short = text.len() < 2 || text.contains('\n');
    let opening =
        text.strip_suffix('*').and_then(|it| it.rsplit_once('*')).filter(|(before, inside)| {
            (before.is_empty() || before.ends_with(' '))
                && inside.starts_with(char::is_alphabetic)
                && !inside.ends_with(' ')
        });
    if is_short {
        None
    } else if let Some((before, _)) = opening {
        // Two stars stand round the whole answer, or round words that are its mark.
        before.is_empty().then_some(1..text.len() - 1)
    } else if text.ends_with(['*', '+']) {
        let unstarred = text.trim_end_matches('*');
        Some(0..if unstarred.ends_with(' ') { unstarred.len() } else { text.len() - 1 })
    } else {
        (text.starts_with('*')
            || text.starts_with('+') && !text[1..].starts_with(|c: char| c.is_ascii_digit()))
        .then_some(1..text.len())
    }
}

/// As `A*`, `C++`, `Na+`, `int*` and `*args` are.
pub fn may_be_text(answer: &Styled) -> bool {
    let text = &answer.text;
    let Some(rest) = without_sign(text).map(|rest| &text[rest]) else { return false };
    let word = rest.split_whitespace().next_back().unwrap_or_default();
    let is_symbol = !rest.ends_with(' ')
        && word.len() <= 2
        && word.starts_with(|c: char| c.is_ascii_uppercase());
    let is_in_code = is_literal(answer, text.len() - 1..text.len());
    is_in_code
        || if text.starts_with(rest) {
            is_symbol || TYPES.contains(&word) || rest.ends_with(['*', '+'])
        } else {
            rest.starts_with(['*', '.']) || rest == "args"
        }
}

/// Whether some of these lines, but not all, have a mark of any kind.
pub fn some_stand_out(lines: &[Line]) -> bool {
    let texts: Vec<Styled> =
        lines.iter().map(|line| line.styled_from(line.start_of_answer())).collect();
    let is_some = |has: &dyn Fn(usize) -> bool| {
        (1..lines.len()).contains(&(0..lines.len()).filter(|&at| has(at)).count())
    };
    let kinds =
        [Faint::Highlight, Faint::Colour, Faint::Bold, Faint::Underline, Faint::Signs, Faint::Sign];
    is_some(&|at| lines[at].text().starts_with('+'))
        || is_some(&|at| lines[at].has_filled_bullet())
            && lines.iter().all(|it| it.indent == lines[0].indent)
        || is_some(&|at| verdict(&texts[at]).is_some_and(|(is_right, _)| is_right))
        || kinds.iter().any(|kind| is_some(&|at| kind.is_on(&lines[at], &texts[at])))
}
