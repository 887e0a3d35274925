//! A separator too many or too few in a CSV row moves its later fields. The key shows whether the
//! answers moved with them.

use super::columns::Columns;
use super::row::Row;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Letter,
    Digit,
    Other,
}

fn shape(cell: &str) -> Shape {
    match cell.as_bytes() {
        [b'0'..=b'9'] => Shape::Digit,
        [_] => Shape::Letter,
        _ => Shape::Other,
    }
}

/// Gives a surplus after a sound key back to the last column, and notes rows that fall short.
pub fn review(rows: &mut [Row], columns: &Columns, separator: u8) {
    let (width, &[key]) = (columns.headings.fields, &columns.keys[..]) else { return };
    let rows = &mut rows[columns.first_data..];
    let count = |wanted| rows.iter().filter(|row| shape(row.cell(key)) == wanted).count();
    let usual = [Shape::Letter, Shape::Digit].into_iter().max_by_key(|&it| count(it));
    let usual = usual.filter(|&it| count(it) * 2 > rows.len()).unwrap_or(Shape::Other);
    let ends_in_notes = key + 1 < width && columns.worded().all(|column| column < key);
    for row in rows.iter_mut().filter(|row| width > 0 && !row.cell(key).is_empty()) {
        let has_key_at = |column| shape(row.cell(column)) == usual;
        // A key that is a text matches no answer once it has moved.
        let may_be_at = |column| usual != Shape::Other && has_key_at(column);
        let surplus = row.cells.last().map_or(0, |it| (it.0 + 1).saturating_sub(width));
        let lack = width.saturating_sub(row.fields);
        if surplus > 0 && ends_in_notes && has_key_at(key) && !may_be_at(key + surplus) {
            let pieces = row.cells.split_off(row.cells.partition_point(|it| it.0 < width - 1));
            let pieces: Vec<String> = pieces.into_iter().map(|(_, text)| text).collect();
            row.cells.push((width - 1, pieces.join(&format!("{} ", char::from(separator)))));
            row.doubt = Some("Its extra fields were taken for part of its last column.");
        } else if lack > 0 && may_be_at(key.saturating_sub(lack)) {
            row.has_moved = !has_key_at(key);
            row.doubt =
                Some("It has fewer fields than there are headings, so its key may have moved.");
        }
    }
}
