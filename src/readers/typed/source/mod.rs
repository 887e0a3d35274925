//! The first step: plain text, Markdown, LaTeX, or the paragraphs of Word or HTML, as styled lines.

mod blocks;
mod emoji;
mod folds;
pub mod latex;
mod markdown;

use std::ops::Range;

pub use blocks::from_text;
pub use markdown::Flavour;

use super::line::{Line, Shape, after_bullet};
use crate::games::quiz::MAX_QUESTIONS;
use crate::readers::ReadError;
use crate::readers::lines::lines;
use crate::readers::markup::{Paragraph, Styled};

/// Stopping here keeps a file of short lines from filling the memory.
const MOST_LINES: usize = 25 * MAX_QUESTIONS;

/// Gathers lines, and remembers the blank ones between them.
#[derive(Default)]
struct Sheet<'a> {
    lines: Vec<Line<'a>>,
    follows_blank: bool,
}

impl<'a> Sheet<'a> {
    /// A line with breaks inside it, from `<br>` or from Word, becomes several.
    fn push(&mut self, mut line: Line<'a>) -> Result<(), ReadError> {
        if !line.text().contains('\n') || line.is_literal(0..1) {
            return self.push_one(line);
        }
        for (_, body) in std::mem::take(&mut line.body).lines() {
            let source = std::mem::take(&mut line.source);
            let indent = line.indent + body.text.chars().take_while(|c| c.is_whitespace()).count();
            self.push_one(Line { body, source, indent, ..line.clone() })?;
            line.shape = Shape::Paragraph;
        }
        Ok(())
    }

    fn push_one(&mut self, mut line: Line<'a>) -> Result<(), ReadError> {
        if line.shape != Shape::Code && line.text().trim().len() < line.text().len() {
            line.body = line.body.trimmed();
        }
        if line.shape == Shape::Paragraph && is_rule(line.text()) {
            line.shape = Shape::Rule;
        } else if let Some(title) =
            ruled_title(line.text()).filter(|_| line.shape == Shape::Paragraph)
        {
            line.body = line.body.slice(title).trimmed();
            line.shape = Shape::Heading(2);
        }
        if line.text().is_empty() && !matches!(line.shape, Shape::Rule | Shape::Callout) {
            self.follows_blank = true;
        } else if self.lines.len() == MOST_LINES {
            let message = "This file has more than the limit of 500,000 lines. Split it.";
            return Err(ReadError::Unusable(message.into()));
        } else {
            line.follows_blank = std::mem::take(&mut self.follows_blank);
            self.lines.push(line);
        }
        Ok(())
    }
}

fn is_rule(text: &str) -> bool {
    let is_stroke = |c: char| "-_=*~─━═—– ".contains(c);
    // `- ===` is an answer with a bullet.
    let (bullet, item) = after_bullet(text);
    text.chars().all(is_stroke)
        && (text == "~~" || text.chars().filter(|&c| c != ' ').nth(2).is_some())
        && bullet.is_none_or(|it| item.contains(it))
}

/// Where the words stand in `=== Question 3 ===`.
fn ruled_title(text: &str) -> Option<Range<usize>> {
    let rule = ["===", "---"].into_iter().find(|it| text.starts_with(it) && text.ends_with(it))?;
    let is_stroke = |c: char| rule.contains(c);
    Some(text.find(|c| !is_stroke(c))?..text.trim_end_matches(is_stroke).len())
}

/// A whole page, or the paragraphs and lists of one. A plain-text question can start with a tag too.
pub fn is_web_page(text: &str) -> bool {
    let text = text.trim();
    let start = text[..text.floor_char_boundary(500)].to_ascii_lowercase();
    let is_page =
        start.contains("<!doctype html") || start.contains("<html") && !start.contains("<quiz");
    let is_part = || {
        let opens = ["<p", "<div", "<h", "<ol", "<body"].iter().any(|tag| start.starts_with(tag));
        opens
            && lines(text).filter(|line| line.text.ends_with('>')).count() * 4
                > lines(text).count() * 3
    };
    // A page that was pasted into a README has a title above it.
    let is_pasted = start.starts_with('#') && text.ends_with("</html>") && !text.contains("```");
    text.ends_with('>') && (text.starts_with('<') && (is_page || is_part()) || is_page && is_pasted)
}

pub fn from_paragraphs(paragraphs: Vec<Paragraph>) -> Result<Vec<Line<'static>>, ReadError> {
    let mut sheet = Sheet::default();
    for Paragraph { number, label, heading, body: text } in paragraphs {
        let mut body = Styled::default();
        if !label.is_empty() && !text.text.trim().is_empty() {
            body.push_str(&format!("{label} "));
        }
        body.push(&text);
        sheet.push(Line {
            number,
            source: body.text.clone().into(),
            shape: if heading { Shape::Heading(1) } else { Shape::Paragraph },
            body,
            ..Line::default()
        })?;
    }
    Ok(sheet.lines)
}
