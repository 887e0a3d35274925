//! A row holds only its filled cells, so a far-off cell costs no more than a near one.

use crate::games::quiz::MAX_QUESTIONS;
use crate::readers::ReadError;
use crate::readers::findings::{Fault, Intake};

/// Templates number rows that nobody fills in, so a sheet may have more rows than questions.
pub const MOST_ROWS: usize = 5 * MAX_QUESTIONS;
/// What a cell takes in memory beside its text.
const CELL_BYTES: u64 = 48;

#[derive(Default)]
pub struct Row {
    /// As a spreadsheet shows it.
    pub number: usize,
    /// Columns and texts, from left to right.
    pub cells: Vec<(usize, String)>,
    /// Columns and the bytes of the pictures that lie on them.
    pub pictures: Vec<(usize, Vec<u8>)>,
    /// The columns whose formulas failed, or whose pictures are only linked to.
    pub errors: Vec<usize>,
    /// The columns that are bold or coloured, each with a number for that look.
    pub looks: Vec<(usize, u64)>,
    pub is_hidden: bool,
    /// How many fields its line has in a CSV file.
    pub fields: usize,
    /// It lacks a field, and its key lies to the left of its column.
    pub has_moved: bool,
    pub doubt: Option<&'static str>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        let found = self.cells.binary_search_by_key(&column, |(column, _)| *column);
        found.map_or("", |index| &self.cells[index].1)
    }

    /// A plain cell gives 0.
    pub fn look(&self, column: usize) -> u64 {
        let found = self.looks.binary_search_by_key(&column, |(column, _)| *column);
        found.map_or(0, |index| self.looks[index].1)
    }

    /// The text of a row that could be a title. A comment or Excel's `sep=;` line is none.
    pub fn lone_text(&self) -> Option<&str> {
        match &self.cells[..] {
            [(_, text)] if !text.starts_with("sep=") && !text.starts_with('#') => Some(text),
            _ => None,
        }
    }

    pub fn check_shown(&self) -> Result<(), Fault> {
        if self.is_hidden {
            Err("Its row is hidden. To play it, unhide it.".into())
        } else {
            Ok(())
        }
    }

    pub fn push(&mut self, column: usize, text: &str, intake: &Intake) -> Result<(), ReadError> {
        // A workbook stores a text once, however many cells show it.
        intake.count(text.len() as u64)?;
        let text = text.trim();
        if text.is_empty() || self.cells.last().is_some_and(|(last, _)| *last >= column) {
            return Ok(());
        }
        // The limit on rows already covers the first cell of each.
        intake.count(if self.cells.is_empty() { 0 } else { CELL_BYTES })?;
        self.cells.push((column, text.replace("\r\n", "\n")));
        Ok(())
    }

    pub fn add_to(self, rows: &mut Vec<Row>) -> Result<(), ReadError> {
        // A key can be filled down to the very end of a sheet, a million rows on.
        let is_filled_down = rows.len() > MAX_QUESTIONS
            && self.cell(0).is_empty()
            && self.cells.len() < 4
            && rows.last().is_some_and(|last| last.cells == self.cells);
        if !self.cells.is_empty() && !is_filled_down {
            rows.push(self);
        }
        if rows.len() > MOST_ROWS { Err(ReadError::TooManyQuestions) } else { Ok(()) }
    }
}
