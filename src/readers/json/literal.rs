//! A sheet's cell into which a program has printed its list of answers, as JSON or as Python does.

use super::item::listed;
use super::value::Json;
use crate::games::quiz::Choice;
use crate::readers::findings::Fault;
use crate::readers::record::split_list;

/// Any other cell is cut at its marks.
pub fn answers_in(cell: &str) -> Result<Vec<Choice>, Fault> {
    let is_printed = cell.starts_with(['[', '{']) && cell.ends_with([']', '}']);
    if !is_printed || !cell.trim_start_matches(['[', '{', ' ', '\n']).starts_with(['"', '\'']) {
        return Ok(split_list(cell));
    }
    match Json::parse(&as_json(cell)) {
        Ok(list) => listed(&list, &str::to_owned),
        Err(_) => Err("Its list of answers could not be read.".into()),
    }
}

/// Python quotes in either way and writes `True`, and NumPy leaves out the commas.
fn as_json(cell: &str) -> String {
    let (mut json, mut quote, mut letters) = (String::new(), None, cell.chars());
    while let Some(letter) = letters.next() {
        match (quote, letter) {
            (None, '"' | '\'') => {
                json += if json.ends_with('"') { ",\"" } else { "\"" };
                quote = Some(letter);
            }
            (None, ' ' | '\n') => {}
            (None, _) => json.push(letter.to_ascii_lowercase()),
            (Some(_), '\\') => match letters.next() {
                Some('\'') | None => json.push('\''),
                Some(escaped) => json.extend(['\\', escaped]),
            },
            (Some(mark), _) if mark == letter => {
                json.push('"');
                quote = None;
            }
            (Some(_), '"' | '\n') => json.extend(letter.escape_default()),
            (Some(_), _) => json.push(letter),
        }
    }
    json
}
