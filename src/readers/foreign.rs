//! Names the files that are not tests, and says what to do instead.

use super::archive::Archive;
use super::findings::SAVE_AS_UTF8;
use super::lines::lines;
use super::markup::picture_kind;
use super::{Format, ReadError};
use crate::games::figures::{counted, excerpt};

const PASTE: &str = "Copy its questions and paste them in, or save them as plain text, with \
    lettered answers and a line such as “ANSWER: B” under each.";
const SAVE_AS_SHEET: &str = "Save it as .xlsx or CSV, and open that.";
const TYPE_THEM: &str = "Type the questions into a text file or a spreadsheet, and open that.";
const UNPACK: &str =
    "Unpack it and open the test inside, or export the questions as Moodle XML or QTI.";

pub fn named(what: &str, advice: &str) -> ReadError {
    ReadError::Unusable(format!("This is {what}, which cannot be opened as a test. {advice}"))
}

pub fn web_page() -> ReadError {
    named("a web page", PASTE)
}

pub fn other_zip() -> ReadError {
    named("a zip file with no QTI questions in it", UNPACK)
}

/// `first` is the line and text of the first of `count` lines that look like questions.
pub fn no_questions(format: Format, first: Option<(usize, &str)>, count: usize) -> ReadError {
    let (file, sheet) = match format {
        Format::Html => (
            "this file, a web page",
            " If a script shows its questions, copy them from the browser and paste them in.",
        ),
        Format::Word => (
            "this file, a Word document",
            " If they are in pictures or text boxes, type or paste them in.",
        ),
        Format::Latex => (
            "this LaTeX file",
            " Only the exam class is read, with \\question, \\choice and \\CorrectChoice.",
        ),
        _ => ("this file", " A spreadsheet needs headings such as Question, A, B, C and Correct."),
    };
    let seen = match first {
        Some((line, text)) => format!(
            "It has {} that could ask one, from “{}” at line {line}, but no answers to choose from and no key",
            counted(count as u64, "line"),
            excerpt(text)
        ),
        None => "From line 1 to the end it has no answers to choose from, and no key".into(),
    };
    ReadError::Unusable(format!(
        "No questions were found in {file}. {seen}. Each question needs lettered answers and a \
         line such as “ANSWER: B” under it.{sheet}"
    ))
}

/// Nearly all its lines are fields or items, and the fields have a program's names, in a list.
pub fn refuse_yaml(text: &str) -> Result<(), ReadError> {
    let is_field = |text: &str| {
        let (name, value) = text.split_once(':').unwrap_or_default();
        let is_name = name.len() > 1
            && name.starts_with(|c: char| c.is_ascii_lowercase())
            && !name.contains(' ');
        is_name && (value.is_empty() || value.starts_with(' '))
    };
    let start = || lines(text).take(200).map(|line| line.text);
    let is_nested =
        |line: &str| line.starts_with([' ', '-']) && is_field(line.trim_start_matches([' ', '-']));
    let fits = |line: &&str| line.starts_with([' ', '-', '#']) || is_field(line);
    // In YAML a question is a field's value, or lies in a block under one.
    let is_bare_question = |line: &&str| {
        line.trim_end().ends_with(['?', '？']) && !line.contains(": ") && !line.contains("- ")
    };
    let has_blocks = start().any(|line| line.contains(": |") || line.contains(": >"));
    if start().filter(|line| is_nested(line)).count() > 1
        && (has_blocks || start().filter(is_bare_question).count() < 3)
        && start().filter(fits).count() * 20 >= start().count() * 19
        && !text.contains("```")
    {
        if start().filter(|line| line.trim_end().ends_with(',')).count() * 2 > start().count() {
            return Err(named(
                "a program's own list",
                "Save it as JSON, with quotation marks round the names of its fields, and open that.",
            ));
        }
        return Err(named(
            "a YAML file",
            "Convert it to JSON, for example with “yq -o json”, and open that.",
        ));
    }
    Ok(())
}

pub fn refuse_by_signature(bytes: &[u8]) -> Result<(), ReadError> {
    let starts = |signatures: &[&[u8]]| signatures.iter().any(|start| bytes.starts_with(start));
    let box_type = bytes.get(4..12).filter(|_| bytes[0] == 0).unwrap_or_default();
    let is_photo = [b"ftyphei", b"ftypmif", b"ftypavi"].iter().any(|it| box_type.starts_with(*it));
    let is_bitmap = picture_kind(bytes).is_some_and(|kind| kind != "svg+xml");
    Err(if starts(&[b"%PDF-"]) {
        named("a PDF", PASTE)
    } else if starts(&[b"{\\rtf"]) {
        named("a Word or TextEdit document in rich text (RTF)", PASTE)
    } else if starts(&[b"\xd0\xcf\x11\xe0"]) {
        old_office(bytes)
    } else if is_bitmap || is_photo || starts(&[b"II*\0", b"MM\0*"]) {
        picture()
    } else if box_type.starts_with(b"ftyp")
        || starts(&[b"ID3\x03", b"ID3\x04", b"OggS\0", b"\x1aE\xdf\xa3"])
    {
        named("a sound or video file", TYPE_THEM)
    } else if starts(&[b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"]) {
        named("a compressed archive or a Moodle backup", UNPACK)
    } else {
        return Ok(());
    })
}

pub fn picture() -> ReadError {
    named("a picture", TYPE_THEM)
}

/// Every old Office file has one signature; the names of the streams inside tell them apart.
fn old_office(bytes: &[u8]) -> ReadError {
    let has_stream = |name: &str| {
        let name: Vec<u8> = name.bytes().flat_map(|byte| [byte, 0]).collect();
        bytes.windows(name.len()).any(|window| window == name)
    };
    if has_stream("EncryptedPackage") {
        named("an Office file locked with a password", "Save a copy without the password.")
    } else if has_stream("WordDocument") {
        named(
            "a Word document in the old format (.doc)",
            "Save it as .docx, or copy its questions and paste them in.",
        )
    } else if has_stream("Workbook") {
        named("an old Excel workbook (.xls)", SAVE_AS_SHEET)
    } else {
        named("an old Word, Excel or PowerPoint file", "Save it as plain text, .xlsx or CSV.")
    }
}

pub fn refuse_by_entries(archive: &Archive) -> Result<(), ReadError> {
    let media_type = archive.read("mimetype")?.unwrap_or_default();
    Err(if archive.has("ppt/presentation.xml") {
        named("a PowerPoint presentation", PASTE)
    } else if archive.has("xl/workbook.bin") {
        named("a binary Excel workbook (.xlsb)", SAVE_AS_SHEET)
    } else if media_type.starts_with(b"application/vnd.oasis.opendocument.spreadsheet") {
        named("an OpenDocument spreadsheet (.ods)", SAVE_AS_SHEET)
    } else if media_type.starts_with(b"application/vnd.oasis.opendocument") {
        named("an OpenDocument file", PASTE)
    } else if archive.has("index/document.iwa") {
        named("a Pages, Numbers or Keynote file", "Export it as plain text, .xlsx or CSV.")
    } else {
        return Ok(());
    })
}

pub fn refuse_unless_text(text: &str) -> Result<(), ReadError> {
    let start = || text.chars().take(1000);
    let controls = start().filter(|c| c.is_control() && !c.is_whitespace()).count();
    if text.trim().is_empty() {
        Err(ReadError::Unusable("This file is empty.".into()))
    } else if controls * 16 > start().count() {
        let message =
            format!("This file is not text that can be read. If it holds a test: {SAVE_AS_UTF8}");
        Err(ReadError::Unusable(message))
    } else {
        Ok(())
    }
}
