//! Excel workbooks. Every sheet is read, cell by cell, never as a rectangle.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{DataRef, Reader, Sheet, SheetType, SheetVisible, Xlsx};
use ssfmt::DateSystem;

use super::row::Row;
use super::sheet_part::Unseen;
use super::{cell, drawings, key_sheet, read_sheet, repack};
use crate::games::figures::excerpt;
use crate::readers::archive::{Archive, damaged};
use crate::readers::findings::{Findings, Intake, MAX_UNPACKED_BYTES};
use crate::readers::xml::document::{attribute, below};
use crate::readers::xml::parts;
use crate::readers::{Format, KeyStyle, ReadError};

const MAIN_PART: &str = "xl/workbook.xml";
const NEEDS_HEADINGS: &str = "It needs a row of headings such as Question, A, B, C and Correct.";
const HIDDEN: &str = "It is hidden. To play its questions, unhide it in the workbook.";

pub fn read_workbook(
    archive: &Archive,
    key: Option<KeyStyle>,
    findings: &mut Findings,
) -> Result<Format, ReadError> {
    let mut workbook = Workbook::open(archive)?;
    let placed = drawings::placed_pictures(archive)?;
    let sheets = workbook.sheets.clone();
    let has_several = sheets.iter().filter(|sheet| is_visible(sheet)).count() > 1;
    let mut format = None;
    let mut later = sheets.iter().peekable();
    let mut read_ahead = None;
    while let Some(sheet) = later.next() {
        let mut rows = match read_ahead.take() {
            Some(rows) => rows,
            None => workbook.rows(&sheet.name, findings.intake)?,
        };
        let label = format!("sheet “{}”", excerpt(&sheet.name));
        let is_table = rows.iter().filter(|row| row.cells.len() > 2).count() > 1;
        if !is_visible(sheet) {
            if is_table {
                findings.skip(label, HIDDEN)?;
                format.get_or_insert(Format::Spreadsheet);
            }
            continue;
        }
        if let Some(path) = workbook.paths.get(sheet.name.trim()) {
            Unseen::read(archive, path)?.apply(&mut rows, &placed, archive)?;
            drawings::attach(archive, path, &mut rows)?;
        }
        let mut is_topic = has_several;
        if let Some(top) = key_sheet::keyless_headings(&rows)
            && let Some(next) = later.peek()
        {
            let next_rows = workbook.rows(&next.name, findings.intake)?;
            if key_sheet::join(&mut rows[top..], &next_rows) {
                later.next();
                is_topic = sheets.len() > 2;
            } else {
                read_ahead = Some(next_rows);
            }
        }
        findings.set_topic(if is_topic { &sheet.name } else { "" });
        match read_sheet(&rows, has_several.then_some(&label), key, findings)? {
            Some(found) => format = format.or(Some(found)),
            None if is_table => findings.skip(label, NEEDS_HEADINGS)?,
            None => {}
        }
    }
    format.ok_or_else(|| {
        ReadError::Unusable(format!("No questions were found in this workbook. {NEEDS_HEADINGS}"))
    })
}

fn is_visible(sheet: &Sheet) -> bool {
    sheet.visible == SheetVisible::Visible
}

pub struct Workbook {
    cells: Xlsx<Cursor<Vec<u8>>>,
    sheets: Vec<Sheet>,
    /// The part that holds each sheet, by the sheet's name.
    paths: BTreeMap<String, String>,
}

impl Workbook {
    pub fn open(archive: &Archive) -> Result<Self, ReadError> {
        let (bytes, largest_part) = repack::repack(archive)?;
        let cells = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut sheets = cells.sheets_metadata().to_vec();
        sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
        // Any number of sheets can name one part, which would then be read that many times.
        if sheets.len() as u64 * largest_part as u64 > 10 * MAX_UNPACKED_BYTES {
            return Err(ReadError::TooLargeUnpacked);
        }
        let mut links = parts::links(archive, MAIN_PART)?;
        let paths = parts::with_root(archive, MAIN_PART, |root| {
            let path =
                |it| Some((attribute(it, "name").into(), links.remove(attribute(it, "id"))?));
            Ok(below(root, "sheet").filter_map(path).collect())
        })?;
        Ok(Self { cells, sheets, paths })
    }

    /// Those of the first visible sheet that has any.
    pub fn first_rows(mut self, intake: &Intake) -> Result<Vec<Row>, ReadError> {
        for sheet in self.sheets.clone().into_iter().filter(is_visible) {
            let rows = self.rows(&sheet.name, intake)?;
            if !rows.is_empty() {
                return Ok(rows);
            }
        }
        Ok(Vec::new())
    }

    fn rows(&mut self, name: &str, intake: &Intake) -> Result<Vec<Row>, ReadError> {
        let dates =
            if self.cells.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let mut cells = self.cells.worksheet_cells_reader(name).map_err(damaged)?;
        let (mut rows, mut row) = (Vec::new(), Row::default());
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (index, column) = cell.get_position();
            let number = (index as usize).saturating_add(1);
            if number != row.number {
                std::mem::replace(&mut row, Row { number, ..Row::default() }).add_to(&mut rows)?;
            }
            let style = cells.styles().get(style);
            let format = style.and_then(|style| style.number_format.as_ref());
            let text =
                cell::shown(cell.get_value(), format.map_or("", |it| &it.format_code), dates);
            if matches!(cell.get_value(), DataRef::Error(_)) {
                row.errors.push(column as usize);
            }
            let look = style.map(cell::look).filter(|&look| look != 0 && !text.is_empty());
            row.looks.extend(look.map(|look| (column as usize, look)));
            row.push(column as usize, &text, intake)?;
        }
        row.add_to(&mut rows)?;
        Ok(rows)
    }
}
