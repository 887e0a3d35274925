//! Finds the row of headings by its words.

use super::row::Row;
use crate::games::quiz::MAX_CHOICES;
use crate::readers::Format;
use crate::readers::record::{Naming, Numbers, Role, plain, role};
use crate::readers::words::Word;

/// How far down and across the headings are looked for.
pub const ROWS_SEARCHED: usize = 60;
const COLUMNS_SEARCHED: usize = 200;

pub struct Columns {
    pub format: Format,
    pub numbers: Numbers,
    /// The index of the first row under the headings.
    pub first_data: usize,
    pub prompt: usize,
    /// With the number in each one's heading.
    pub choices: Vec<(usize, Option<usize>)>,
    pub keys: Vec<usize>,
    /// Without headings, rows of different lengths each end with their key.
    pub is_key_last: bool,
    /// Each answer has its feedback in the next column.
    pub has_feedback: bool,
    /// What stands for true and for false, in a row with no answers.
    pub truth_keys: Option<[&'static str; 2]>,
    pub others: Vec<(usize, Role)>,
    /// Empty where the columns were worked out from the rows.
    pub headings: Row,
}

impl Columns {
    pub fn new(format: Format, prompt: usize, choices: std::ops::Range<usize>, key: usize) -> Self {
        Self {
            format,
            numbers: if format == Format::Blooket { Numbers::FromOne } else { Numbers::Unknown },
            first_data: 0,
            prompt,
            choices: choices.map(|column| (column, None)).collect(),
            keys: vec![key],
            is_key_last: false,
            has_feedback: false,
            truth_keys: None,
            others: Vec::new(),
            headings: Row::default(),
        }
    }

    pub fn find(rows: &[Row]) -> Option<Self> {
        let rows = &rows[..rows.len().min(ROWS_SEARCHED)];
        let candidates = || (0..rows.len()).filter_map(|index| Self::from_headings(rows, index));
        let complete = candidates().find(Self::is_complete);
        complete.or_else(|| Self::from_banner(rows)).or_else(|| candidates().next())
    }

    fn from_headings(rows: &[Row], index: usize) -> Option<Self> {
        let cells = &rows[index].cells[..rows[index].cells.len().min(COLUMNS_SEARCHED)];
        let mut others: Vec<_> =
            cells.iter().filter_map(|(column, text)| Some((*column, role(text)?))).collect();
        // Of `Options` and then `Answers`, the second holds the key.
        if let Some((_, second)) = others.iter_mut().filter(|it| it.1 == Role::Choices).nth(1) {
            *second = Role::Key(Naming::Loose);
        }
        // One heading may be merged over several columns of wrong answers.
        if let Some(&(start, _)) = others.iter().find(|it| it.1 == Role::Wrongs) {
            let is_unheaded = |&column: &usize| rows[index].cell(column).is_empty();
            let spanned = (start + 1..start + MAX_CHOICES).take_while(is_unheaded);
            others.extend(spanned.map(|column| (column, Role::Wrongs)));
        }
        let with = |wanted: Role| -> Vec<usize> {
            others.iter().filter(|it| it.1 == wanted).map(|it| it.0).collect()
        };
        let numbered = |&(column, role): &(usize, Role)| {
            if let Role::Choice(number) = role { Some((column, number)) } else { None }
        };
        let mut choices: Vec<_> = others.iter().filter_map(numbered).collect();
        let key_roles =
            [Role::Key(Naming::Sure), Role::Key(Naming::Loose), Role::Index, Role::Choices];
        let is_key =
            |&role: &Role| !with(role).is_empty() && (role != Role::Choices || choices.len() > 1);
        let key_role = key_roles.into_iter().find(is_key);
        if choices.is_empty() && key_role != Some(Role::Key(Naming::Loose)) {
            choices =
                with(Role::Key(Naming::Loose)).into_iter().map(|column| (column, None)).collect();
        }
        // Under a heading that we do not know, the prompt is the last column before the answers.
        let right_answer =
            key_role.map(|role| with(role)[0]).filter(|key| with(Role::Wrong).contains(&(key + 1)));
        let first_answer = choices.get(1).map(|_| choices[0].0);
        let first_answer = first_answer.or(with(Role::Choices).first().copied()).or(right_answer);
        let unnamed = cells.iter().rfind(|(column, text)| {
            key_role.is_some()
                && first_answer.is_some_and(|it| *column < it)
                && role(text).is_none()
        });
        let named = [Naming::Sure, Naming::Loose].map(|naming| with(Role::Prompt(naming))).concat();
        // Of `Question` and `Question Text`, the first holds numbers.
        let is_worded = |&column: &usize| {
            rows[index + 1..]
                .iter()
                .any(|row| row.cell(column).contains(|c: char| !c.is_ascii_digit()))
        };
        let prompt = named
            .iter()
            .copied()
            .find(is_worded)
            .or(unnamed.map(|it| it.0).filter(is_worded))
            .or(named.first().copied())?;
        let keys = key_role.map(with).unwrap_or_default();
        let headings = Row { cells: cells.to_vec(), fields: rows[index].fields, ..Row::default() };
        let mut columns = Self {
            first_data: index + 1,
            choices,
            keys,
            others,
            headings,
            ..Self::new(Format::Spreadsheet, prompt, 0..0, 0)
        };
        let explains =
            |column| Word::Explanation.is_in(&rows[index].cell(column).replace('_', " "));
        columns.has_feedback =
            columns.choices.len() > 1 && columns.choices.iter().all(|it| explains(it.0 + 1));
        columns.format = columns.vendor(&rows[..index]);
        if !matches!(columns.format, Format::Spreadsheet | Format::Gimkit) {
            columns.numbers = Numbers::FromOne;
        } else if key_role == Some(Role::Index)
            && !plain(rows[index].cell(columns.keys[0])).starts_with("solution")
            || columns.choices.iter().any(|it| it.1 == Some(0))
        {
            columns.numbers = Numbers::Indexes;
        } else if columns.choices.iter().any(|it| rows[index].cell(it.0).contains('1')) {
            columns.numbers = Numbers::Headings;
        }
        (!columns.keys.is_empty() || columns.has_answers() && !named.is_empty()).then_some(columns)
    }

    /// Teachers delete or overwrite a template's headings, and leave its banner.
    fn from_banner(rows: &[Row]) -> Option<Self> {
        let banner = plain(&rows.first()?.cells.first()?.1);
        let mut columns = if banner.starts_with("blooket") {
            Self::new(Format::Blooket, 1, 2..6, 7)
        } else if banner.starts_with("gimkit") {
            Self {
                others: (2..5).map(|column| (column, Role::Wrong)).collect(),
                ..Self::new(Format::Gimkit, 0, 0..0, 1)
            }
        } else {
            return None;
        };
        let has_headings = rows
            .get(1)
            .is_some_and(|row| matches!(role(row.cell(columns.keys[0])), Some(Role::Key(_))));
        columns.first_data = 1 + usize::from(has_headings);
        Some(columns)
    }

    fn vendor(&self, above: &[Row]) -> Format {
        let has = |start: &str| {
            self.headings.cells.iter().any(|(_, text)| plain(text).starts_with(start))
        };
        let banners = || above.iter().filter_map(|row| row.cells.first());
        let is_under = |name: &str| banners().any(|(_, text)| plain(text).starts_with(name));
        if self.has_wrong_columns() {
            if has("incorrectanswer1") { Format::Gimkit } else { Format::Spreadsheet }
        } else if has("timelimit") && has("correctanswers") && has("answer1") {
            if has("questiontext") || is_under("blooket") {
                Format::Blooket
            } else {
                Format::Kahoot
            }
        } else if has("questiontext")
            && has("questiontype")
            && has("option1")
            && has("timeinseconds")
        {
            Format::Quizizz
        } else {
            Format::Spreadsheet
        }
    }

    pub fn with(&self, wanted: Role) -> impl Iterator<Item = usize> {
        self.others.iter().filter(move |(_, role)| *role == wanted).map(|(column, _)| *column)
    }

    /// The column of the answers, if they have only one.
    pub fn list_column(&self) -> Option<usize> {
        let lone = self.choices.first().map(|it| it.0);
        self.with(Role::Choices).next().or(lone).filter(|_| self.choices.len() < 2)
    }

    pub fn has_wrong_columns(&self) -> bool {
        self.choices.len() < 2
            && self.with(Role::Wrong).chain(self.with(Role::Wrongs)).next().is_some()
    }

    fn has_answers(&self) -> bool {
        self.choices.len() > 1
            || self.has_wrong_columns()
            || self.with(Role::Choices).next().is_some()
            || matches!(self.choices[..], [(_, None)]) && !self.keys.is_empty()
    }

    pub fn is_complete(&self) -> bool {
        !self.keys.is_empty() && self.has_answers()
    }

    pub fn is_guess(&self) -> bool {
        self.format == Format::Spreadsheet && self.headings.cells.is_empty()
    }

    /// Why no row under these headings can be played.
    pub fn fault(&self) -> Option<&'static str> {
        let why = "None of these headings says which answer is right. Add a column headed Correct.";
        self.keys.is_empty().then_some(why)
    }
}
