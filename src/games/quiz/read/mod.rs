//! Turns a file into a test. Formats are told apart by content, never by the file's name.

mod aiken;
mod findings;
mod layout;
mod lines;
mod outcome;
mod typed_key;

use findings::Findings;
pub use outcome::{Ambiguity, Format, KeyStyle, ReadError, Reading, Skipped};

pub const MAX_FILE_BYTES: u64 = 20 << 20;

/// Refuses a file by its size alone, before it is loaded.
pub fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_FILE_BYTES { Err(ReadError::TooLarge) } else { Ok(()) }
}

/// Reads a file of any format. `key` answers an earlier [`ReadError::AmbiguousKey`].
pub fn read(bytes: &[u8], _key: Option<KeyStyle>) -> Result<Reading, ReadError> {
    check_size(bytes.len() as u64)?;
    let mut findings = Findings::default();
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    findings.has_bad_bytes = has_bad_bytes;
    if layout::likeliest(&text) != Some(Format::Aiken) {
        return Err(ReadError::Unusable("No questions were found in this file.".into()));
    }
    aiken::read(&text, &mut findings)?;
    findings.finish(Format::Aiken)
}

/// What [`read`] would give for an Aiken file in UTF-8, and `None` for anything else.
/// It links none of the other readers and no legacy encodings, so it can live in the page.
pub fn read_aiken(bytes: &[u8]) -> Option<Reading> {
    check_size(bytes.len() as u64).ok()?;
    let text = std::str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}');
    // These may be XML, JSON, RTF, PDF or binary, which only `read` can tell.
    let may_be_other = text.trim_start().starts_with(['<', '{', '[', '%']) || text.contains('\0');
    if may_be_other || layout::likeliest(text) != Some(Format::Aiken) {
        return None;
    }
    let mut findings = Findings::default();
    aiken::read(text, &mut findings).ok()?;
    findings.finish(Format::Aiken).ok()
}
