//! Finds the questions in a JSON file, wherever its author put the list.

pub mod h5p;
mod item;
mod literal;
mod opentdb;
mod value;

use super::findings::{Findings, Origin};
use super::markup::Media;
use super::record::{Numbers, add_all};
use super::{Format, KeyStyle, ReadError};
use crate::games::quiz::MAX_QUESTIONS;
use item::Item;
pub use literal::answers_in;
use opentdb::Encoding;
pub use value::Json;

/// A GIFT question can start with a bracket too, but never goes on as JSON does.
pub fn is_json(text: &str) -> bool {
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let mut marks = code.flat_map(str::chars).filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), Some('"' | '}')) | (Some('['), Some('{' | '[' | '"' | ']'))
    )
}

pub fn read(
    text: &str,
    key: Option<KeyStyle>,
    findings: &mut Findings,
) -> Result<Format, ReadError> {
    let root = Json::parse(text)?;
    if h5p::is_content(&root) {
        return h5p::read("", &root, Media::Inline, findings);
    }
    let mut items = Vec::new();
    gather(&root, &mut items);
    if items.len() > 2 * MAX_QUESTIONS {
        return Err(ReadError::TooManyQuestions);
    } else if items.is_empty() {
        return Err(ReadError::Unusable(
            match root.text_of(&["response_code"]) {
                "" | "0" => {
                    "This JSON file holds no questions. It needs a list of objects, each \
                with a “question”, its “options” and an “answer”."
                }
                _ => {
                    "This is a failed reply from Open Trivia DB, with no questions in it. Ask it \
                again, for fewer questions."
                }
            }
            .into(),
        ));
    }
    if !Item::new(&root).is_question() {
        findings.offer_title(root.text_of(&[
            "title",
            "quizTitle",
            "quiz_title",
            "subject",
            "name",
            "titulo",
            "titre",
            "titel",
        ]));
    }
    let encoding = Encoding::of(&items);
    let decode =
        |text: &str| encoding.map_or_else(|| text.into(), |it| it.decode(text, findings.intake));
    let mut numbers = Numbers::Unknown;
    let mut drafts = Vec::new();
    for (number, item) in (1..).zip(items.into_iter().map(Item::new)) {
        if numbers != Numbers::Indexes {
            numbers = item.numbers().unwrap_or(numbers);
        }
        let origin = Origin::at(format!("item {number}")).quoting(&decode(item.prompt()));
        drafts.push((origin, item.draft(&decode)));
    }
    add_all(drafts, numbers, key, findings)?;
    Ok(if encoding.is_some() { Format::Opentdb } else { Format::Json })
}

/// Whatever shares a list with a question is meant as one, so it is reported if it is not.
fn gather<'a>(value: &'a Json, items: &mut Vec<&'a Json>) {
    if Item::new(value).is_question() {
        return items.push(value);
    }
    let is_list_of_questions =
        matches!(value, Json::List(_)) && value.inner().any(|it| Item::new(it).is_question());
    for inner in value.inner() {
        let count = items.len();
        gather(inner, items);
        if is_list_of_questions && items.len() == count {
            items.push(inner);
        }
    }
}
