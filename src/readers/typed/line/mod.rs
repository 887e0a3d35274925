//! The styled line that every kind of document is turned into.

mod labels;

use std::borrow::Cow;
use std::ops::Range;

pub use labels::{Form, Label, Numbering, Setting, Tag};

use crate::readers::markup::{Style, Styled};
use crate::readers::words::Letter;

/// The last two are Word's own, as they come out when pasted.
const BULLETS: [char; 23] = [
    '◉', '■', '□', '❏', '⚪', '-', '*', '+', '•', '◦', '▪', '–', '·', '●', '○', '◯', '➢', '►',
    '🔘', '🔹', '🔸', '\u{f0a7}', '\u{f0b7}',
];

pub const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];

/// A line that is not blank. A block of code is one line.
#[derive(Clone, Default)]
pub struct Line<'a> {
    pub number: usize,
    /// As the file has it. Empty for the later pieces of a line that was split.
    pub source: Cow<'a, str>,
    pub follows_blank: bool,
    pub indent: usize,
    pub shape: Shape,
    /// Hidden until the reader asks, as in `<details>`.
    pub is_folded: bool,
    pub body: Styled,
    pub label: Label,
    /// Where the text after the label begins.
    pub start: usize,
}

/// What the document's own markup says a line is.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    #[default]
    Paragraph,
    Heading(usize),
    /// The title of a box that holds a question.
    Callout,
    /// The title of something folded.
    Summary,
    Code,
    Rule,
    /// Nothing but a link.
    Link,
}

impl Line<'_> {
    pub fn text(&self) -> &str {
        &self.body.text
    }

    /// The text after the label.
    pub fn rest(&self) -> &str {
        &self.text()[self.start..]
    }

    pub fn styled_from(&self, start: usize) -> Styled {
        self.body.slice(start..self.text().len())
    }

    /// Where `rest`, an ending of its text, begins.
    pub fn start_of(&self, rest: &str) -> usize {
        self.text().len() - rest.len()
    }

    pub fn relabel(&mut self, label: Label, start: usize) {
        self.label = label;
        self.start = start;
    }

    pub fn bullet(&self) -> Option<char> {
        after_bullet(self.text()).0.filter(|_| self.shape != Shape::Code)
    }

    /// Among hollow ones, it marks the right answer.
    pub fn has_filled_bullet(&self) -> bool {
        matches!(self.bullet(), Some('●' | '◉' | '■' | '🔘'))
    }

    /// Where the text after any bullet begins.
    pub fn start_after_bullet(&self) -> usize {
        self.start_of(after_bullet(self.text()).1)
    }

    /// Where an answer's own words start, whether it has a label or only a bullet.
    pub fn start_of_answer(&self) -> usize {
        self.start.max(self.start_after_bullet())
    }

    pub fn tag(&self) -> Option<Tag> {
        if let Label::Choice(tag) = self.label { Some(tag) } else { None }
    }

    pub fn letter(&self) -> Option<Letter> {
        self.tag()?.letter
    }

    pub fn is_choice(&self) -> bool {
        self.tag().is_some()
    }

    pub fn is_first_choice(&self) -> bool {
        self.letter().is_some_and(Letter::is_first)
    }

    pub fn is_key(&self) -> bool {
        matches!(self.label, Label::Key { .. })
    }

    pub fn is_opener(&self) -> bool {
        matches!(self.label, Label::Opener(_))
    }

    pub fn is_answer_or_key(&self) -> bool {
        self.is_choice() || self.is_key()
    }

    pub fn asks(&self) -> bool {
        let text = self.text().trim_end_matches([' ', '*']);
        let text = text.strip_suffix('.').unwrap_or(text);
        self.shape != Shape::Code && text.ends_with(QUESTION_MARKS)
    }

    /// Whether it leads on to a list.
    pub fn introduces(&self) -> bool {
        self.asks() || self.text().ends_with([':', '：', '…', '_']) || self.text().ends_with("...")
    }

    pub fn is_quoted(&self) -> bool {
        self.source.trim_start().starts_with("> ")
    }

    pub fn is_bold(&self) -> bool {
        self.body.covers(self.start_after_bullet()..self.text().len(), &Style::Bold)
    }

    /// Whether any of `range` is code or maths, in which nothing is a label or a mark.
    pub fn is_literal(&self, range: Range<usize>) -> bool {
        is_literal(&self.body, range)
    }

    /// Cuts it at each of `starts`, which are in order.
    pub fn split(mut self, starts: &[usize]) -> Vec<Self> {
        let body = std::mem::take(&mut self.body);
        let ends = starts.iter().copied().chain([body.text.len()]);
        let piece = |(start, end)| {
            let piece = Self { body: body.slice(start..end).trimmed(), ..self.clone() };
            self.source = "".into();
            self.follows_blank = false;
            self.shape = Shape::Paragraph;
            piece
        };
        [0].iter().chain(starts).copied().zip(ends).map(piece).collect()
    }
}

pub fn is_literal(text: &Styled, range: Range<usize>) -> bool {
    text.spans.iter().any(|span| {
        matches!(span.style, Style::Code | Style::CodeBlock | Style::Maths { .. })
            && span.range.start < range.end
            && range.start < span.range.end
    })
}

pub fn after_bullet(text: &str) -> (Option<char>, &str) {
    let is_box =
        |rest: &str| text.starts_with('-') && (rest.starts_with("[ ]") || rest.starts_with("[x]"));
    let is_close_up =
        |rest: &str| text.starts_with(['•', '●']) && rest.starts_with(char::is_alphanumeric);
    // Word's hollow bullet comes out as an `o` and a tab.
    match text
        .strip_prefix(BULLETS)
        .or_else(|| text.strip_prefix('o').filter(|it| it.starts_with('\t')))
    {
        Some(rest)
            if rest.starts_with(char::is_whitespace) || is_box(rest) || is_close_up(rest) =>
        {
            (text.chars().next(), rest.trim_start())
        }
        _ => (None, text),
    }
}

/// The lines as the file has them.
pub fn source_of(lines: &[Line]) -> String {
    let mut source = String::new();
    for line in lines.iter().filter(|line| !line.source.is_empty()) {
        if !source.is_empty() {
            source += if line.follows_blank { "\n\n" } else { "\n" };
        }
        source += &line.source;
    }
    source
}

/// The feedback lines of text2qti and Respondus.
pub fn is_remark(line: &Line) -> bool {
    line.indent == 0
        && ["... ", "...\t", "@ ", "~ ", "! "].iter().any(|mark| line.text().starts_with(mark))
}

/// Adds a line from `start`, with its blank line and what it is indented beyond `margin`.
pub fn append(text: &mut Styled, line: &Line, start: usize, margin: usize) {
    if start == line.text().len() {
        return;
    }
    if !text.text.is_empty() {
        text.push_str(if line.follows_blank { "\n\n" } else { "\n" });
        if line.label != Label::Code {
            text.push_str(&" ".repeat(line.indent.saturating_sub(margin)));
        }
    }
    text.push(&line.styled_from(start));
}
