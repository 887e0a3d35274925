//! Opening a file or a link as a paper.

use super::Reply;
use crate::games::quiz::Paper;
use crate::games::quiz::packing::unpack;
use crate::games::quiz::read::{KeyStyle, ReadError, Reading, Skipped, read};

/// A file's name without its extension.
pub fn title_from(file_name: &str) -> &str {
    let is_extension =
        |ending: &str| ending.len() <= 5 && ending.bytes().all(|byte| byte.is_ascii_alphabetic());
    match file_name.rsplit_once('.') {
        Some((stem, ending)) if !stem.is_empty() && is_extension(ending) => stem,
        _ => file_name,
    }
}

pub fn into_paper_text(mut reading: Reading, spare_title: &str) -> (String, Vec<Skipped>) {
    if reading.test.title.is_empty() {
        reading.test.title = spare_title.into();
    }
    (Paper::text_of(&reading.test), reading.skipped)
}

pub(super) fn read_file(bytes: &[u8], spare_title: &str, key: Option<KeyStyle>) -> (Reply, String) {
    match read(bytes, key).map(|reading| into_paper_text(reading, spare_title)) {
        Ok((text, skipped)) => (Reply::Read(skipped), text),
        Err(ReadError::AmbiguousKey(ambiguity)) => (Reply::AmbiguousKey(*ambiguity), String::new()),
        Err(error) => (Reply::Failed(error.to_string()), String::new()),
    }
}

pub(super) fn read_link(packed: &str) -> (Reply, String) {
    match unpack(packed) {
        Ok(paper) => (Reply::Read(Vec::new()), paper.text().into()),
        Err(why) => (Reply::Failed(why), String::new()),
    }
}
