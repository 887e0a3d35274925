//! The files of home-made quiz programs, in which each question takes the same number of lines.

use crate::games::quiz::MAX_CHOICES;
use crate::readers::findings::{Origin, at_line};
use crate::readers::typed::line::{Label, Line, Setting, Tag};
use crate::readers::words::Letter;

/// A title or a count may stand above the first prompt, and an id or some points beside each.
const MOST_ABOVE: usize = 5;
const MOST_OTHER_FIELDS: usize = 2;

/// Counted in lines, from a prompt.
#[derive(Clone, Copy)]
struct Layout {
    first_prompt: usize,
    length: usize,
    /// The prompt, the answers and the key. The rest are of no use here.
    used: usize,
    key: usize,
}

impl Layout {
    fn all() -> impl Iterator<Item = Self> {
        (0..=MOST_OTHER_FIELDS).flat_map(|others| {
            (0..=MOST_ABOVE).flat_map(move |first_prompt| {
                (4..=MAX_CHOICES).flat_map(move |used| {
                    [used - 1, 1].map(|key| Self { first_prompt, length: used + others, used, key })
                })
            })
        })
    }

    fn fits(self, lines: &[Line]) -> bool {
        let records = lines.get(self.first_prompt..).unwrap_or_default().chunks(self.length);
        let has_key = |record: &[Line]| {
            let Some(own) = record.get(..self.used) else { return false };
            let text = own[self.key].text();
            let is_place =
                text == "0" || Letter::of(text).is_some_and(|it| it.place() < self.used - 2);
            let is_repeat = own[1..].iter().filter(|it| it.text() == text).count() == 2;
            let is_prompt = own[0].text().len() > text.len().min(5)
                && record[self.used..].iter().all(|it| it.text().len() < own[0].text().len());
            (is_place || is_repeat) && is_prompt && !own[1..].iter().any(Line::asks)
        };
        // Answers that read A, B, C would give the same letter every time.
        let mut keys = records.clone().map(|it| it[self.key].text());
        records.len() >= 3
            && records.clone().all(has_key)
            && keys.next().is_some_and(|first| keys.any(|it| it != first))
    }
}

/// Labels a file that is all such records, and gives the doubt about it. Each has a prompt and its
/// answers, with a key before or after those: a letter, a number or one of them again.
pub fn find_records(lines: &mut [Line]) -> Option<(Origin, String)> {
    if lines.iter().filter(|line| line.is_answer_or_key()).count() * 10 > lines.len() {
        return None;
    }
    let Layout { first_prompt, length, used, key } = Layout::all().find(|it| it.fits(lines))?;
    let lines = &mut lines[first_prompt..];
    let why = taken_for_a_key(&lines[key]);
    let origin = Origin::at(at_line(lines[key].number)).quoting(lines[0].rest());
    for record in lines.chunks_mut(length) {
        let (own, others) = record.split_at_mut(used);
        own[key..].rotate_left(1);
        own[0].label = Label::Opener(None);
        for answer in &mut own[1..] {
            answer.relabel(Label::Choice(Tag::default()), answer.start_after_bullet());
        }
        own[used - 1].relabel(Label::Key { is_sentence: false }, 0);
        others.iter_mut().for_each(|it| it.relabel(Label::Setting(Setting::Other), 0));
    }
    Some((origin, why))
}

/// The doubt about a key that stands alone, with no word for “Answer”.
pub fn taken_for_a_key(first: &Line) -> String {
    format!("“{}” was taken for a key, as was the like under the later questions.", first.text())
}
