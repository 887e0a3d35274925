//! Reads one row under the headings.

use super::columns::Columns;
use super::row::Row;
use crate::games::figures::excerpt;
use crate::games::quiz::{Choice, Picture, Question, Span};
use crate::readers::findings::{Fault, choice};
use crate::readers::json::answers_in;
use crate::readers::markup::picture_from;
use crate::readers::record::{
    Draft, Role, at_letters, flagged, in_places, lettered, linked_picture, plain, topic,
};

impl Columns {
    /// Sheets also hold numbered or keyed empty rows, advice, totals, rules and repeated headings.
    pub fn holds_question(&self, row: &Row) -> bool {
        let opening = plain(&excerpt(row.cell(self.prompt)));
        let is_like = |is_it: &dyn Fn(usize) -> bool| {
            self.worded().chain(self.keys.iter().copied()).all(is_it)
        };
        // A key alone is one that was filled down past the last question.
        let is_filled = |column| !row.cell(column).is_empty();
        let has_picture = row.pictures.iter().any(|it| self.worded().any(|column| column == it.0));
        (self.worded().any(is_filled) || has_picture)
            && !is_like(&|column| row.cell(column) == self.headings.cell(column))
            && !is_like(&|column| {
                row.cell(column).contains("---") && plain(row.cell(column)).is_empty()
            })
            && !opening.starts_with("textofthequestion")
            && !matches!(opening.as_str(), "total" | "totals")
    }

    /// Whether the first question has its answers in the prompt's cell.
    pub fn has_answers_in_prompt(&self, rows: &[Row]) -> bool {
        rows.get(self.first_data).and_then(|row| split_at_answers(row.cell(self.prompt))).is_some()
    }

    /// Whether the row has no answers anywhere.
    pub fn is_bare(&self, row: &Row) -> bool {
        !row.cell(self.prompt).contains('\n')
            && self.worded().all(|column| column == self.prompt || row.cell(column).is_empty())
    }

    /// The columns of the prompt and the answers.
    pub fn worded(&self) -> impl Iterator<Item = usize> {
        let lists =
            [Role::Choices, Role::Wrong, Role::Wrongs].into_iter().flat_map(|it| self.with(it));
        let lists = lists.filter(|column| !self.keys.contains(column));
        self.choices.iter().map(|it| it.0).chain(lists).chain([self.prompt])
    }

    /// The first of the row's cells with this role that is filled.
    pub fn first<'r>(&self, row: &'r Row, role: Role) -> &'r str {
        self.with(role).map(|it| row.cell(it)).find(|text| !text.is_empty()).unwrap_or_default()
    }

    pub fn check(&self, row: &Row) -> Result<(), Fault> {
        row.check_shown()?;
        self.check_fields(row)?;
        self.check_errors(row)
    }

    /// All but the answers and the key.
    pub fn unanswered(&self, row: &Row) -> Result<Draft, Fault> {
        let first = |role| self.first(row, role);
        let is_answer = |column: usize| {
            self.choices.iter().any(|it| it.0 == column)
                || self.with(Role::Wrong).any(|it| it == column)
        };
        let mut pictures = pictures_on(row, &|column| !is_answer(column))?;
        pictures.extend(linked_picture(first(Role::Picture))?);
        let is_feedback = |column| self.has_feedback && is_answer(column - 1);
        let explanations = self.with(Role::Explanation).filter(|&it| it == 0 || !is_feedback(it));
        let explanation = explanations.map(|it| row.cell(it)).find(|text| !text.is_empty());
        let mut question = Question {
            prompt: row.cell(self.prompt).into(),
            pictures,
            passage: first(Role::Passage).into(),
            topic: topic(first(Role::Topic)),
            explanation: explanation.unwrap_or_default().into(),
            ..Question::default()
        };
        // In a sheet, a `Code` of one word is more likely the question's reference.
        if first(Role::Code).contains(['\n', '(', '=']) {
            question.prompt.push(Span::CodeBlock(first(Role::Code).into()));
        }
        Ok(Draft { question, keys: Vec::new(), doubt: row.doubt })
    }

    pub fn draft(&self, row: &Row) -> Result<Draft, Fault> {
        self.check(row)?;
        let first = |role| self.first(row, role);
        let mut draft = self.unanswered(row)?;
        let last = row.cells.last().map_or(0, |(column, _)| *column);
        let key_columns = if self.is_key_last { &[last][..] } else { &self.keys };
        draft.keys = key_columns.iter().map(|&column| row.cell(column).into()).collect();
        let has_key_each = self.keys.len() > 1 && self.keys.len() == self.choices.len();
        let flags = has_key_each.then(|| flagged(&draft.keys)).flatten();
        // Flags that are all 0 mark nothing, and must not be read as a place.
        let is_unmarked = has_key_each && draft.keys.iter().all(|key| key == "0" || key.is_empty());
        draft.keys.retain(|key| !key.is_empty() && !is_unmarked);
        let marked = if self.keys.is_empty() { self.marked(row) } else { Vec::new() };
        draft.question.tick_all = marked.len() > 1;
        let answer = |column: usize| {
            let unmarked = marked.iter().find(|it| it.0 == column).map(|it| it.1);
            Ok::<_, Fault>(Choice {
                pictures: pictures_on(row, &|it| it == column)?,
                feedback: if self.has_feedback { row.cell(column + 1) } else { "" }.into(),
                ..choice(unmarked.unwrap_or(row.cell(column)), unmarked.is_some())
            })
        };
        let list = self.list_column().map_or("", |column| row.cell(column));
        if self.has_wrong_columns() {
            let mut wrong = self.with(Role::Wrong).map(answer).collect::<Result<Vec<_>, _>>()?;
            let lists = self.with(Role::Wrongs).map(|it| row.cell(it)).filter(|it| !it.is_empty());
            match lists.collect::<Vec<_>>()[..] {
                [list] => wrong.extend(answers_in(list)?),
                [] => {}
                ref cells => {
                    wrong.extend(cells.iter().map(|&text| choice(text, false)));
                    draft.doubt = Some("Its cells with no heading were taken for wrong answers.");
                }
            }
            draft.put_right_first(wrong);
        } else if self.choices.len() < 2
            && list.is_empty()
            && let Some((prompt, answers)) = split_at_answers(row.cell(self.prompt))
        {
            draft.question.prompt = prompt.into();
            draft.question.choices = answers;
        } else if self.choices.len() < 2 {
            draft.question.choices = answers_in(list)?;
            draft.question.tick_all = draft.question.key().len() > 1;
        } else {
            let columns = self.choices.iter().filter(|it| !self.is_key_last || it.0 < last);
            let numbered = columns.map(|&(column, number)| Ok((number, answer(column)?)));
            draft.question.choices = in_places(numbered.collect::<Result<_, Fault>>()?);
        }
        // `Correct 1` and `Correct 2` are two keys, but `Correct` and `Correct text` are one.
        let is_numbered = |&column: &usize| self.headings.cell(column).ends_with('1');
        if !(self.keys.first().is_none_or(is_numbered) || has_key_each && self.keys.len() > 2) {
            draft.keys.truncate(1);
        }
        if let Some(flags) = flags {
            draft.mark(&flags);
        } else if let (Some([yes, _]), [key]) = (self.truth_keys, &mut draft.keys[..])
            && self.is_bare(row)
        {
            *key = key.eq_ignore_ascii_case(yes).to_string();
        }
        draft.of_kind(first(Role::Kind))
    }

    /// Several different errors in a row are the answers to a question about them.
    fn check_errors(&self, row: &Row) -> Result<(), Fault> {
        let used = self.worded().chain(self.with(Role::Picture));
        let mut errors =
            used.filter(|it| row.errors.binary_search(it).is_ok()).map(|it| row.cell(it));
        match errors.next() {
            Some(first) if errors.all(|other| other == first) => {
                Err("One of its cells holds a formula that failed, or a picture that is only \
                     linked to."
                    .into())
            }
            _ => Ok(()),
        }
    }

    /// A stray separator or quotation mark in a CSV file moves the key to another column.
    fn check_fields(&self, row: &Row) -> Result<(), Fault> {
        let expected = self.headings.fields;
        let Some((last, text)) = row.cells.last().filter(|_| expected > 0) else { return Ok(()) };
        if *last >= expected {
            Err("It has more fields than there are headings. Put quotation marks round any \
                text that holds the separator."
                .into())
        } else if row.has_moved {
            Err("It has fewer fields than there are headings, so its key is in the wrong column."
                .into())
        } else if row.fields < expected
            && text.contains('\n')
            && self.keys.iter().all(|key| key >= last)
        {
            let more = text.lines().count() - 1;
            Err(format!(
                "A quotation mark in it is never closed, so it swallows the lines \
                after it ({more} in all)."
            )
            .into())
        } else {
            Ok(())
        }
    }
}

/// A whole question may be typed in one cell, with its lettered answers under its prompt.
fn split_at_answers(cell: &str) -> Option<(&str, Vec<Choice>)> {
    let is_first = |&at: &usize| lettered(&cell[at + 1..]).is_some_and(|it| it.place == 0);
    let at = cell.match_indices('\n').map(|it| it.0).take(100).find(is_first)?;
    let answers = at_letters(&cell[at + 1..])?;
    Some((cell[..at].trim_end(), answers.iter().map(|text| choice(text.trim(), false)).collect()))
}

pub fn pictures_on(row: &Row, is_column: &dyn Fn(usize) -> bool) -> Result<Vec<Picture>, Fault> {
    let lying = row.pictures.iter().filter(|(column, _)| is_column(*column));
    lying.map(|(_, bytes)| picture_from(bytes, "")).collect()
}
