//! A sheet with a row for each answer, where the prompt is repeated or is given only once.

use super::columns::Columns;
use super::drafting::pictures_on;
use super::row::Row;
use crate::games::quiz::Choice;
use crate::readers::findings::{Fault, choice};
use crate::readers::record::{Draft, Role, flagged};

impl Columns {
    /// Each question with its first row, whether it has one row or several.
    pub fn drafts<'r>(&self, rows: &[&'r Row]) -> Vec<(&'r Row, Result<Draft, Fault>)> {
        let goes_on = |above: &&Row, row: &&Row| {
            ["", above.cell(self.prompt)].contains(&row.cell(self.prompt))
        };
        let stacks: Vec<_> = rows.chunk_by(goes_on).collect();
        // Questions that list their own answers may share a prompt too.
        let is_whole = |row: &&&Row| {
            self.draft(row).is_ok_and(|it| it.key_fits() && it.question.choices.len() > 1)
        };
        let column = self.list_column().filter(|_| {
            stacks.len() * 2 <= rows.len() && rows.iter().filter(is_whole).count() * 2 < rows.len()
        });
        let Some(column) = column else {
            return rows.iter().map(|&row| (row, self.draft(row))).collect();
        };
        let has_flags =
            stacks.iter().filter(|it| self.flags(it).is_some()).count() * 2 > stacks.len();
        stacks.iter().map(|it| (it[0], self.draft_stack(it, column, has_flags))).collect()
    }

    fn draft_stack(&self, rows: &[&Row], column: usize, has_flags: bool) -> Result<Draft, Fault> {
        rows.iter().try_for_each(|row| self.check(row))?;
        let answer = |row: &&Row| {
            Ok(Choice {
                pictures: pictures_on(row, &|it| it == column)?,
                ..choice(row.cell(column), false)
            })
        };
        let mut draft = self.unanswered(rows[0])?;
        draft.question.choices = rows.iter().map(answer).collect::<Result<_, Fault>>()?;
        if has_flags {
            draft.mark(
                &self.flags(rows).ok_or("Its rows do not tell right answers from wrong ones.")?,
            );
        } else {
            draft.keys = self.key_cells(rows);
            draft.keys.retain(|key| !key.is_empty());
            draft.keys.dedup();
        }
        draft.question.choices.retain(|it| !it.is_blank());
        if draft.question.key().len() > 1 && !rows[1].cell(self.prompt).is_empty() {
            draft.doubt =
                Some("Its rows have several right answers, and may be several questions.");
        }
        draft.of_kind(self.first(rows[0], Role::Kind))
    }

    fn key_cells(&self, rows: &[&Row]) -> Vec<String> {
        rows.iter().filter_map(|row| Some(row.cell(*self.keys.first()?).into())).collect()
    }

    fn flags(&self, rows: &[&Row]) -> Option<Vec<bool>> {
        flagged(&self.key_cells(rows))
    }
}
