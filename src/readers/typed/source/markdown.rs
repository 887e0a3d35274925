//! Whether a text is Markdown, and what the marks at the start of one of its lines mean.
//! Typed tests indent and number too freely for Markdown's own rules on lists and blocks.

use crate::readers::findings::Fault;
use crate::readers::lines::lines;
use crate::readers::markup::{Media, Styled};
use crate::readers::typed::label::glance::Signs;
use crate::readers::typed::label::{after_box, choice_tag};
use crate::readers::typed::line::after_bullet;
use crate::readers::words::is_unspaced;

/// One of these shows Markdown if it ends a line for nearly each question. Far fewer or more are answers.
const ENDINGS: [&str; 10] = [
    "</b>",
    "</strong>",
    "</u>",
    "</ins>",
    "</mark>",
    "</span>",
    "</font>",
    "</i>",
    "</em>",
    "<br>",
];

/// What a text shows of the way that it was written.
#[derive(Clone, Copy, Default)]
pub struct Flavour {
    /// It has headings, folds or tick boxes.
    pub has_blocks: bool,
    /// Right answers are starred as text2qti and Respondus do it.
    pub has_stars: bool,
    /// The line of text2qti’s last `END_COMMENT`.
    pub last_comment_end: usize,
    has_inline_marks: bool,
}

impl Flavour {
    pub fn of(text: &str) -> Self {
        let mut flavour = Self::default();
        let mut has_tags = false;
        let (mut endings, mut signs) = ([0; ENDINGS.len()], Signs::default());
        for line in lines(text) {
            let text = line.text.trim_start();
            let (bullet, item) = after_bullet(text);
            let stands_apart = line.follows_blank || line.number == 1;
            flavour.has_blocks |= heading(text).is_some_and(|(level, _)| level > 1 || stands_apart)
                || bullet.is_some() && item.starts_with('[') && after_box(item).is_some()
                || text.starts_with('>') && text.contains("[!")
                || text.starts_with("??? ")
                || is_table_rule(text)
                || text.contains("</summary>");
            flavour.has_stars |= starred(text).is_some();
            flavour.has_inline_marks |= has_bold(text)
                || text.matches('`').count() > 1
                || text.contains("![") && text.contains("](")
                || has_script(text)
                || text.ends_with("==") && highlighted(text).is_some();
            if text == "END_COMMENT" {
                flavour.last_comment_end = line.number;
            }
            has_tags |= text.contains("</") || text.contains("-->");
            if let Some(at) = ENDINGS.iter().position(|it| text.ends_with(it)) {
                endings[at] += 1;
            }
            signs.count(text);
        }
        let questions = signs.second_answers.max(signs.keys);
        let is_usual = |count: usize| count > 2 && count * 4 > questions * 3;
        let [tags @ .., breaks] = endings;
        flavour.has_inline_marks |= is_usual(breaks)
            || tags.into_iter().any(is_usual) && tags.iter().sum::<usize>() < 2 * questions;
        flavour.has_inline_marks |= flavour.has_stars && has_tags;
        flavour
    }

    /// Otherwise every mark in it is text.
    pub fn is_markdown(self) -> bool {
        self.has_blocks || self.has_inline_marks
    }
}

/// Around whole words, which `2**3**2` is not.
fn has_bold(text: &str) -> bool {
    text.split_once("**").is_some_and(|(before, rest)| {
        !before.ends_with(|c: char| c.is_ascii_alphanumeric())
            && rest.split_once("**").is_some_and(|(bold, _)| {
                !bold.is_empty() && !bold.starts_with(' ') && !bold.ends_with(' ')
            })
    })
}

/// As in `H<sub>2</sub>O`. On its own, the tag may be the answer to a question about HTML.
fn has_script(text: &str) -> bool {
    let before = |tag| text.split_once(tag).map(|(before, _)| before);
    before("<sub>")
        .or_else(|| before("<sup>"))
        .is_some_and(|it| it.ends_with(char::is_alphanumeric))
}

/// What follows the star in `*b) Mars` or `[*] Mars`.
fn starred(text: &str) -> Option<&str> {
    let is_answer =
        |rest: &&str| rest.starts_with(char::is_alphanumeric) && choice_tag(rest).is_some();
    text.strip_prefix("[*]").or_else(|| text.strip_prefix('*').filter(is_answer))
}

/// The level and the text of `## Plants` or `## Plants {#plants}`.
pub fn heading(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches('#');
    let level = text.len() - rest.len();
    let is_spaced = rest.starts_with(char::is_whitespace) || level > 1 && !rest.is_empty();
    let unclosed = rest.trim_end_matches('#');
    let rest = if unclosed.ends_with(' ') { unclosed } else { rest };
    let rest = rest.rsplit_once(" {#").filter(|_| rest.ends_with('}')).map_or(rest, |it| it.0);
    ((1..=6).contains(&level) && is_spaced).then(|| (level, rest.trim()))
}

/// Without the marks of a quotation. Python's `>>>` stays.
pub fn unquoted(text: &str) -> &str {
    let is_prompt = text.starts_with(">>> ") && !text.contains("[!");
    if is_prompt { text } else { text.trim_start_matches(['>', ' ']) }
}

/// The kind and the title of `[!question] Why?`, `:::tip Answer` or `??? success "Answer"`.
pub fn callout(text: &str) -> Option<(&str, &str)> {
    if let Some((kind, title)) = text.strip_prefix("[!").and_then(|rest| rest.split_once(']')) {
        let is_word = kind.chars().all(char::is_alphabetic);
        return is_word.then(|| (kind, title.trim_start_matches(['-', '+']).trim_start()));
    }
    let rest = ["??? ", "???+ ", "!!! ", ":::"].iter().find_map(|mark| text.strip_prefix(mark))?;
    let rest = rest.trim_start_matches([':', ' ']);
    let (kind, title) = rest.split_once([' ', '[']).unwrap_or((rest, ""));
    Some((kind, title.trim_matches(['"', ']'])))
}

/// `[Reference](https://…)` and its kin.
pub fn is_link(text: &str) -> bool {
    let text = after_bullet(text).1.trim_matches(['*', '_', '.']);
    let is_address = text.starts_with("http") && text.contains("://") && !text.contains(' ');
    let is_marked_up = text.starts_with('[') && text.ends_with(')') && text.contains("](");
    is_address || is_marked_up && after_box(text).is_none()
}

/// The row of dashes under the headings of a table.
pub fn is_table_rule(text: &str) -> bool {
    text.contains('|') && text.contains('-') && text.chars().all(|c| "|-: ".contains(c))
}

/// A table must have headings, so one that needs none leaves them blank.
pub fn is_empty_row(text: &str) -> bool {
    text.starts_with("| ") && text.chars().all(|c| "| ".contains(c))
}

/// `* b. Oak`, from a row with cells for a mark, a letter and the text.
pub fn answer_in_row(row: &str) -> Option<String> {
    let cells: Vec<&str> = row.split('|').map(str::trim).take(4).collect();
    let (mark, letter, text) = match cells[..] {
        [letter, text] => ("", letter, text),
        [mark, letter, text] if mark.chars().count() < 2 => (mark, letter, text),
        _ => return None,
    };
    choice_tag(letter).filter(|(_, rest)| rest.is_empty())?;
    Some(format!("{mark} {letter} {text}").trim().into())
}

/// Styles one line. A star or a box before an answer is kept from opening an emphasis.
pub fn inline(text: &str) -> Result<Styled, Fault> {
    let numbered = without_keycaps(text);
    let text = numbered.as_deref().unwrap_or(text);
    let item = after_bullet(text).1;
    let rest = starred(item).or_else(|| Some(after_box(item)?.1)).unwrap_or(item);
    let mut line = Styled::default();
    line.push_str(&text[..text.len() - rest.len()]);
    let html =
        highlighted(rest).or_else(|| bold_before_unspaced(rest)).or_else(|| closed_bold(rest));
    line.push(&Styled::markdown(html.as_deref().unwrap_or(rest), Media::Inline)?);
    // Tags or a comment that are all there is to an answer are what the question asks about.
    let is_lost = choice_tag(text).is_some_and(|(_, rest)| rest.starts_with('<'))
        && choice_tag(&line.text).is_some_and(|(_, rest)| rest.trim().is_empty());
    Ok(if is_lost { Styled::plain(text) } else { line })
}

/// `12. Why?`, where the number is drawn as keys, as chat assistants like it.
fn without_keycaps(text: &str) -> Option<String> {
    let number = text.trim_start_matches('*');
    let rest =
        number.trim_start_matches(|c: char| c.is_ascii_digit() || "\u{fe0f}\u{20e3}🔟".contains(c));
    let keys = &number[..number.len() - rest.len()];
    keys.ends_with(['\u{20e3}', '🔟']).then(|| {
        let digits = keys.replace(['\u{fe0f}', '\u{20e3}'], "").replace('🔟', "10");
        format!("{}{digits}.{rest}", &text[..text.len() - number.len()])
    })
}

/// Markdown wants a space after bold that ends in a sign, and Chinese and Japanese have none.
fn bold_before_unspaced(text: &str) -> Option<String> {
    let (inside, after) = text.trim_start().strip_prefix("**")?.split_once("**")?;
    let is_bold = after.starts_with(is_unspaced) && !inside.contains(['`', '$']);
    is_bold
        .then(|| format!("{}<b>{inside}</b>{after}", &text[..text.len() - text.trim_start().len()]))
}

/// `b) **Oak` and `**b) Oak **` are meant to be bold, but `**kwargs` is not.
fn closed_bold(text: &str) -> Option<String> {
    let (label, rest) = text.split_once("**")?;
    let inside = rest.strip_suffix(" **").unwrap_or(rest);
    let is_first = label.is_empty()
        || label.len() < "(10) ".len() && label.ends_with(' ') && label.contains(['.', ')']);
    let is_name = !inside.contains(' ') && inside.ends_with("args");
    (is_first
        && inside.starts_with(char::is_alphanumeric)
        && !inside.contains(['*', '`'])
        && !is_name)
        .then(|| format!("{label}**{}**", inside.trim_end()))
}

/// Obsidian's `==Oak==` or Pandoc's `\hl{Oak}`, as HTML.
fn highlighted(text: &str) -> Option<String> {
    if let Some((before, inside)) = text.strip_suffix('}').and_then(|it| it.split_once("\\hl{")) {
        return Some(format!("{before}<mark>{inside}</mark>"));
    }
    let (before, rest) = text.split_once("==")?;
    let (inside, after) = rest.split_once("==")?;
    let is_mark = !before.ends_with(|c: char| c.is_ascii_alphanumeric())
        && !after.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '=')
        && before.matches(['`', '$']).count().is_multiple_of(2)
        && !inside.is_empty()
        && inside.trim_matches([' ', '=']) == inside;
    is_mark.then(|| format!("{before}<mark>{inside}</mark>{after}"))
}
