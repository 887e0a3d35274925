//! What only the whole column of keys shows. Each guess gives the words of its doubt.

use super::columns::{Columns, ROWS_SEARCHED};
use super::row::Row;
use crate::readers::record::{Role, plain};

/// Keys that may stand for true and for false.
const TRUTH_KEYS: [[&str; 2]; 7] =
    [["1", "0"], ["1", "2"], ["A", "B"], ["T", "F"], ["V", "F"], ["Y", "N"], ["Yes", "No"]];
/// Fewer rows could agree by chance.
const FEWEST_ROWS: usize = 3;

impl Columns {
    /// Statements with no answers, whose keys are all one of two signs.
    pub fn guess_truth_keys(&mut self, rows: &[&Row]) -> Option<String> {
        let key = *self.keys.first()?;
        let bare = rows.iter().filter(|row| self.is_bare(row));
        let keys: Vec<&str> = bare.map(|row| row.cell(key)).filter(|it| !it.is_empty()).collect();
        let count = |sign: &str| keys.iter().filter(|it| it.eq_ignore_ascii_case(sign)).count();
        let fits = |pair: &[&str; 2]| {
            let [yes, no] = pair.map(count);
            yes > 0 && no > 0 && yes + no == keys.len() && keys.len() >= FEWEST_ROWS
        };
        self.truth_keys = TRUTH_KEYS.into_iter().find(fits);
        let [yes, no] = self.truth_keys?;
        Some(format!(
            "Where there are no answers, “{yes}” was taken for True and “{no}” for False."
        ))
    }

    /// A key names one more answer than the headings do, and an unknown column follows those.
    pub fn guess_last_answer(&mut self, rows: &[&Row]) -> Option<String> {
        let (&[_, .., (last, Some(number))], &key) = (&self.choices[..], self.keys.first()?) else {
            return None;
        };
        let (column, letter) = (last + 1, "ABCDEFGHIJ".get(number..=number)?);
        let is_named =
            |row: &&Row| row.cell(key).eq_ignore_ascii_case(letter) && !row.cell(column).is_empty();
        if column >= key
            || self.others.iter().any(|it| it.0 == column)
            || !rows.iter().any(is_named)
        {
            return None;
        }
        self.choices.push((column, Some(number + 1)));
        Some(format!("Column {} was taken for answer {letter}.", column + 1))
    }

    /// `Answer, Option 1, Option 2`, where the answer is never among the options.
    pub fn guess_right_answer_apart(&mut self, rows: &[&Row]) -> Option<String> {
        let (&[key], [(first, _), _, ..]) = (&self.keys[..], &self.choices[..]) else {
            return None;
        };
        if key + 1 != *first {
            return None;
        }
        let sample = &rows[..rows.len().min(ROWS_SEARCHED)];
        let is_apart = |row: &&&Row| {
            plain(row.cell(key)).len() > 1 && self.draft(row).is_ok_and(|it| !it.key_fits())
        };
        let apart = sample.iter().filter(is_apart).count();
        if apart < FEWEST_ROWS || apart * 4 < sample.len() * 3 {
            return None;
        }
        self.others.extend(self.choices.drain(..).map(|(column, _)| (column, Role::Wrong)));
        Some(format!(
            "Column {} was taken for the right answers, and those after it for wrong ones.",
            key + 1
        ))
    }
}
