//! Tests as people type them, read in four steps:
//!
//! 1. `source` turns plain text, Markdown, HTML, Word or LaTeX into styled lines.
//! 2. `label` says what each line is for, with the words and alphabets of `readers::words`.
//! 3. `habits` works out the file's own ways, and `cut` uses them to part the questions.
//! 4. `assemble` makes each question, and lists what it had to guess or leave out.
//!
//! Last, `missed` checks the outcome against a plain count.

mod assemble;
mod cut;
mod habits;
mod label;
mod lead;
mod line;
mod missed;
mod source;

pub use label::{glance::Signs, verdict};
pub use source::{is_web_page, latex::is_latex};

use crate::readers::findings::Findings;
use crate::readers::markup::Paragraph;
use crate::readers::{Format, KeyStyle, ReadError, foreign};
use line::Line;
use source::Flavour;

/// Reads plain text or Markdown. `layout` is what its lines look like at a glance.
pub fn read_text(
    text: &str,
    layout: Format,
    key: Option<KeyStyle>,
    findings: &mut Findings,
) -> Result<Format, ReadError> {
    let flavour = Flavour::of(text);
    let format = if flavour.has_blocks && !flavour.has_stars { Format::Markdown } else { layout };
    read(source::from_text(text, flavour)?, format, key, findings)
}

pub fn read_latex(text: &str, findings: &mut Findings) -> Result<Format, ReadError> {
    read(source::latex::lines(text)?, Format::Latex, None, findings)
}

pub fn read_paragraphs(
    paragraphs: Vec<Paragraph>,
    format: Format,
    key: Option<KeyStyle>,
    findings: &mut Findings,
) -> Result<Format, ReadError> {
    read(source::from_paragraphs(paragraphs)?, format, key, findings)
}

fn read(
    mut lines: Vec<Line>,
    format: Format,
    key: Option<KeyStyle>,
    findings: &mut Findings,
) -> Result<Format, ReadError> {
    lines.iter_mut().for_each(label::label);
    habits::drop_page_headers(&mut lines, findings);
    habits::drop_status_lines(&mut lines);
    habits::drop_points(&mut lines);
    habits::find_unknown_letters(&mut lines, findings);
    habits::move_keys_before_numbers(&mut lines);
    habits::find_signs_before_answers(&mut lines, findings);
    let seeming = missed::Seeming::of(&lines);
    habits::find_inner_numbers(&mut lines);
    let (lines, key_lists) = habits::take_key_lists(lines);
    let lines = label::spread(label::part_joined(lines));
    let mut lines = habits::split_bracketed_truths(lines);
    habits::find_grouped(&mut lines);
    habits::find_praise(&mut lines, findings);
    habits::find_odd_items(&mut lines);
    habits::close_up_lone_signs(&mut lines);
    label::settle_series(&mut lines);
    label::settle(&mut lines);
    habits::find_explained_answers(&mut lines);
    habits::move_keys_below_answers(&mut lines);
    let guess = habits::find_unknown_key(&mut lines).or_else(|| habits::find_run_on(&mut lines));
    label::numbered_above_keys(&mut lines);
    habits::find_remarks(&mut lines);
    habits::find_unnumbered_openers(&mut lines);
    let is_numbered = habits::find_openers(&mut lines, !key_lists.is_empty());
    habits::find_unlettered(&mut lines, is_numbered, !key_lists.is_empty());
    if !lines.iter().any(|it| it.is_answer_or_key() || it.is_opener() && !key_lists.is_empty()) {
        let questions = lines.iter().filter(|line| line.is_opener() || line.asks());
        let first = questions.clone().next().map(|line| (line.number, line.rest()));
        return Err(foreign::no_questions(format, first, questions.count()));
    }
    let items = cut::items(&lines, is_numbered)?;
    missed::doubt(&seeming, &items, findings);
    assemble::add_all(&items, &key_lists, key, findings)?;
    if let Some((origin, why)) = guess {
        findings.doubt_keys(origin, why, None);
    }
    Ok(format)
}
