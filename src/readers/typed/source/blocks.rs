//! Cuts plain text or Markdown into lines, with code, comments and front matter taken whole.

use super::folds::{self, Piece};
use super::markdown::{self, Flavour};
use super::{Sheet, emoji};
use crate::readers::ReadError;
use crate::readers::findings::Fault;
use crate::readers::markup::{Span, Style, Styled};
use crate::readers::typed::label::{glance, is_short_key, key_value};
use crate::readers::typed::line::{Line, Shape};

/// Marks that steer the direction of text, or only fill a place. They hide a label behind them.
const UNSEEN: [char; 7] =
    ['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{202b}', '\u{202c}', '\u{2800}'];
/// How far the end of front matter, a comment or a formula is looked for.
const LONGEST_BLOCK: usize = 200;
const LONGEST_CODE: usize = 10_000;

struct Reader<'a> {
    sheet: Sheet<'a>,
    flavour: Flavour,
    is_folded: bool,
    is_in_summary: bool,
    /// A callout's fold ends with its quotation, at the next empty line.
    is_in_callout: bool,
    /// The line of a fence that closes no code.
    idle_fence: usize,
}

pub fn from_text(text: &str, flavour: Flavour) -> Result<Vec<Line<'_>>, ReadError> {
    let mut rows = text.split('\n').flat_map(|row| row.trim_end_matches('\r').split('\r'));
    let mut reader = Reader {
        sheet: Sheet::default(),
        flavour,
        is_folded: false,
        is_in_summary: false,
        is_in_callout: false,
        idle_fence: 0,
    };
    let mut number = 1;
    while let Some(row) = rows.next() {
        let taken = reader.take(number, row, rows.clone())?;
        rows.by_ref().take(taken).for_each(drop);
        number += 1 + taken;
    }
    Ok(reader.sheet.lines)
}

impl<'a> Reader<'a> {
    /// Gives how many of the `later` rows it took with this one.
    fn take(
        &mut self,
        number: usize,
        row: &'a str,
        later: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<usize, ReadError> {
        let text = row.trim_matches(|c: char| c.is_whitespace() || UNSEEN.contains(&c));
        if text.is_empty() {
            self.sheet.follows_blank = true;
            self.is_folded &= !std::mem::take(&mut self.is_in_callout);
            return Ok(0);
        }
        let line =
            Line { number, source: row.trim_end().into(), indent: indent(row), ..Line::default() };
        let until = |end: &str| {
            let mut rows = later.clone().take(LONGEST_BLOCK);
            rows.position(|row| row.trim_end().ends_with(end)).map(|count| count + 1)
        };
        let is_markdown = self.flavour.is_markdown();
        if let Some(count) = self.take_code(&line, text, later.clone())? {
            return Ok(count);
        } else if self.sheet.lines.is_empty() && text == "---" && is_front_matter(later.clone()) {
            return self.take_front_matter(line, later.clone().take(until("---").unwrap_or(0)));
        } else if self.flavour.has_stars && row.starts_with('%') {
            return Ok(0);
        } else if text == "COMMENT" && number < self.flavour.last_comment_end {
            return Ok(1 + later.take_while(|row| row.trim() != "END_COMMENT").count());
        } else if is_markdown && text.starts_with("<!--") && !text.contains("-->") {
            return Ok(until("-->").unwrap_or(0));
        } else if let Some(count) = closing_of_formula(text).and_then(until) {
            let formula: Vec<&str> = [text].into_iter().chain(later.take(count)).collect();
            let formula = formula.join("\n");
            self.sheet.push(Line {
                body: Styled::plain(&formula),
                source: formula.into(),
                ..line
            })?;
            return Ok(count);
        }
        // Slides keep a key from view in a comment.
        let comment =
            text.strip_prefix("<!--").and_then(|it| it.strip_suffix("-->")).map(str::trim);
        let key = comment.filter(|it| key_value(it).is_some_and(|(_, key)| is_short_key(key)));
        let text = &emoji::drawn(key.unwrap_or(text));
        if is_markdown {
            self.take_markdown(line, text)?;
        } else {
            self.sheet.push(Line { body: Styled::plain(text), ..line })?;
        }
        Ok(0)
    }

    /// A fence that is never closed, or that has questions inside it, holds no code.
    fn take_code(
        &mut self,
        line: &Line<'a>,
        text: &str,
        later: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<Option<usize>, ReadError> {
        let fence = if text.starts_with("~~~") { "~~~" } else { "```" };
        let Some((before, language)) = text.split_once(fence) else { return Ok(None) };
        let is_quoted = before.starts_with('>');
        let language = language.trim_start_matches('`');
        if language.contains(['`', '~']) || !before.is_empty() && language.contains(' ') {
            return Ok(None);
        }
        let before = markdown::unquoted(before);
        if !before.is_empty() {
            self.take_markdown(line.clone(), before)?;
        }
        if line.number == self.idle_fence {
            return Ok(Some(0));
        }
        let unquoted =
            |row: &'a str| row.trim_start().strip_prefix('>').filter(|_| is_quoted).unwrap_or(row);
        let mut rows = Vec::new();
        let end = later.map(unquoted).take(LONGEST_CODE).find(|row| {
            rows.push(row.trim_end().trim_end_matches(fence).trim_end());
            row.contains(fence)
        });
        let is_closed = end.is_some_and(|row| row.trim_end().ends_with(fence));
        // A closing fence that has lost its opening must not pair up with the next opening.
        let is_inside_out = language.is_empty()
            && !self.sheet.follows_blank
            && matches!(rows[..], ["", .., "", _])
            && glance::holds_a_question(&rows);
        if !is_closed || is_inside_out {
            return Ok(Some(0));
        } else if glance::holds_a_question(&rows) {
            self.idle_fence = line.number + rows.len();
            return Ok(Some(0));
        }
        let margin = rows.iter().filter(|row| !row.is_empty()).map(|row| spaces(row)).min();
        let code: Vec<&str> =
            rows.iter().map(|row| row.get(margin.unwrap_or(0)..).unwrap_or("")).collect();
        let text = code.join("\n").trim_matches(['\n', '`']).to_owned();
        let source = format!("{fence}{language}\n{text}\n{fence}").into();
        let body =
            Styled { spans: vec![Span { range: 0..text.len(), style: Style::CodeBlock }], text };
        self.sheet.push(Line {
            source,
            shape: Shape::Code,
            is_folded: self.is_folded,
            body,
            ..line.clone()
        })?;
        Ok(Some(rows.len()))
    }

    fn take_front_matter(
        &mut self,
        line: Line<'a>,
        rows: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<usize, ReadError> {
        for (name, label) in [("title:", "Quiz title"), ("question:", "Question")] {
            if let Some(value) = rows.clone().find_map(|row| row.strip_prefix(name)) {
                let text = format!("{label}: {}", value.trim().trim_matches(['"', '\'']));
                self.sheet.push(Line { body: Styled::plain(&text), ..line.clone() })?;
            }
        }
        Ok(rows.count())
    }

    fn take_markdown(&mut self, mut line: Line<'a>, text: &str) -> Result<(), ReadError> {
        let mut text = markdown::unquoted(text);
        if markdown::is_table_rule(text) || markdown::is_empty_row(text) {
            return Ok(());
        }
        if let Some(row) = text.strip_prefix('|').and_then(|row| row.strip_suffix('|')) {
            if let Some(answer) = markdown::answer_in_row(row) {
                return self.take_piece(line, &answer);
            }
            text = row.trim();
        } else if let Some((kind, title)) = markdown::callout(text) {
            let is_question = ["question", "faq", "quiz"].contains(&kind.to_lowercase().as_str());
            let is_folded = text.contains("]-") || text.starts_with('?');
            line.shape = match (is_question, is_folded) {
                (true, _) => Shape::Callout,
                (false, true) => Shape::Summary,
                (false, false) => Shape::Paragraph,
            };
            self.is_folded = line.shape == Shape::Summary;
            self.is_in_callout = true;
            text = title;
        }
        let pieces = folds::pieces(text);
        let is_whole = pieces.len() == 1;
        for piece in pieces {
            match piece {
                Piece::Fold => self.is_folded = true,
                Piece::Unfold => {
                    self.is_folded = false;
                    self.is_in_summary = false;
                    self.sheet.push(Line { shape: Shape::Rule, ..line.clone() })?;
                }
                Piece::Summary => self.is_in_summary = true,
                Piece::EndOfSummary => self.is_in_summary = false,
                Piece::Text(text) if text.trim().is_empty() && !is_whole => continue,
                Piece::Text(text) => {
                    self.take_piece(line.clone(), folds::unwrapped(text).trim())?
                }
            }
            if self.sheet.lines.last().is_some_and(|last| last.number == line.number) {
                line.source = "".into();
            }
        }
        Ok(())
    }

    fn take_piece(&mut self, mut line: Line<'a>, mut text: &str) -> Result<(), ReadError> {
        // A lone `#` in the middle of a paragraph is likelier to be a comment in unfenced code.
        let is_apart = self.sheet.follows_blank
            || self.sheet.lines.last().is_none_or(|last| last.shape != Shape::Paragraph);
        let is_heading =
            |&(level, title): &(usize, &str)| level > 1 || is_apart || glance::is_labelled(title);
        if let Some((level, title)) = markdown::heading(text).filter(is_heading) {
            line.shape = Shape::Heading(level);
            text = title;
        } else if let Some(level) = folds::heading_level(text) {
            line.shape = Shape::Heading(level);
        } else if markdown::is_link(text) {
            line.shape = Shape::Link;
        } else if super::is_rule(text) {
            return self.sheet.push(Line { body: Styled::plain(text), ..line });
        }
        if self.is_in_summary {
            line.shape = Shape::Summary;
        }
        line.is_folded = self.is_folded;
        line.body = match markdown::inline(text) {
            Ok(body) => body,
            Err(Fault::Skip(_)) => Styled::plain(text),
            Err(Fault::Refuse(error)) => return Err(error),
        };
        self.sheet.push(line)
    }
}

fn is_front_matter<'a>(mut rows: impl Iterator<Item = &'a str>) -> bool {
    let name = rows.next().and_then(|row| row.split_once(':')).map(|(name, _)| name);
    name.is_some_and(|name| name.chars().all(|c| c.is_ascii_lowercase() || "_-".contains(c)))
}

/// What ends a formula that is set out on lines of its own.
fn closing_of_formula(text: &str) -> Option<&'static str> {
    match text {
        "$$" => Some("$$"),
        "\\[" => Some("\\]"),
        _ => None,
    }
}

fn spaces(row: &str) -> usize {
    row.len() - row.trim_start_matches([' ', '\t']).len()
}

fn indent(row: &str) -> usize {
    row.chars().take_while(|c| c.is_whitespace()).map(|c| if c == '\t' { 4 } else { 1 }).sum()
}
