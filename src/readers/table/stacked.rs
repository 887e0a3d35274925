//! A sheet with a row for each answer, where the prompt is repeated or is given only once.

use super::columns::Columns;
use super::row::Row;
use crate::readers::findings::{Fault, choice};
use crate::readers::record::{Draft, Role, flagged};

impl Columns {
    /// The rows of each question.
    pub fn stacks<'a, 'r>(&self, rows: &'a [&'r Row]) -> Vec<&'a [&'r Row]> {
        let goes_on = |above: &&Row, row: &&Row| {
            ["", above.cell(self.prompt)].contains(&row.cell(self.prompt))
                && self.list_column().is_some_and(|it| row.cell(it) != above.cell(it))
        };
        let stacks: Vec<_> = rows.chunk_by(goes_on).collect();
        // Questions that list their own answers may share a prompt too.
        let is_list = |row: &&&Row| {
            self.draft(row).is_ok_and(|it| it.key_fits() && it.question.choices.len() > 1)
        };
        let is_stacked =
            stacks.len() * 2 <= rows.len() && rows.iter().filter(is_list).count() * 2 < rows.len();
        if is_stacked { stacks } else { rows.chunks(1).collect() }
    }

    pub fn draft_stack(&self, rows: &[&Row]) -> Result<Draft, Fault> {
        let (Some(column), [first, _, ..]) = (self.list_column(), rows) else {
            return self.draft(rows[0]);
        };
        rows.iter().try_for_each(|row| self.check(row))?;
        let answers = || rows.iter().filter(|row| !row.cell(column).is_empty());
        let key = |row: &&Row| self.keys.first().map_or("", |&it| row.cell(it)).to_owned();
        let mut draft = self.unanswered(first)?;
        draft.question.choices = answers().map(|row| choice(row.cell(column), false)).collect();
        draft.keys = rows.iter().map(key).filter(|it| !it.is_empty()).collect();
        draft.keys.dedup();
        if let Some(flags) = flagged(&answers().map(key).collect::<Vec<_>>()) {
            draft.mark(&flags);
        }
        if draft.question.tick_all && !rows[1].cell(self.prompt).is_empty() {
            draft.doubt =
                Some("Its rows have several right answers, and may be several questions.");
        }
        draft.of_kind(self.first(first, Role::Kind))
    }
}
