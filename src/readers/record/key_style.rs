//! What all the keys of a sheet or list show about their style, and where they cannot tell.

use std::cmp::Ordering;

use super::Draft;
use super::keys::{Picks, Readings};
use crate::games::figures::excerpt;
use crate::readers::findings::{Fault, Findings, Origin};
use crate::readers::{Ambiguity, KeyStyle, ReadError};

/// With this many keys and no 0 among them, even a field called an index may count from 1.
const MANY_KEYS: usize = 8;

/// What the layout itself says about keys that are numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbers {
    Unknown,
    /// The answers are headed 1, 2, 3, so a key that is a place most likely names its heading.
    Headings,
    /// Places, counted from 0 unless the keys show otherwise.
    Indexes,
    /// Places counted from 1, as a vendor's template demands.
    FromOne,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Label,
    FromOne,
    FromZero,
    /// As many keys show counting from 0 as show counting from 1.
    Torn,
    Text,
}

impl Style {
    pub fn picks(self, readings: &Readings) -> Picks {
        match self {
            Self::Label => readings.by_label,
            Self::FromOne => readings.from_one,
            Self::FromZero => readings.from_zero,
            Self::Torn => readings.from_one | readings.from_zero,
            Self::Text => readings.by_text,
        }
    }
}

pub struct Record {
    pub origin: Origin,
    pub draft: Result<Draft, Fault>,
    pub readings: Readings,
}

pub struct Records(pub Vec<Record>);

impl Records {
    pub fn count(&self, style: Style) -> usize {
        self.0.iter().filter(|it| style.picks(&it.readings) != 0).count()
    }

    pub fn has_key(&self, wanted: &[&str]) -> bool {
        let mut keys = self.0.iter().flat_map(|it| &it.draft).flat_map(|draft| &draft.keys);
        keys.any(|key| wanted.contains(&key.as_str()))
    }

    /// How many keys fit `style` but not `other`.
    fn count_only(&self, style: Style, other: Style) -> usize {
        let fits_only = |it: &Readings| style.picks(it) != 0 && other.picks(it) == 0;
        self.0.iter().filter(|it| fits_only(&it.readings)).count()
    }

    /// A 0 shows counting from 0, and the number of the last answer shows counting from 1.
    pub fn way_of_counting(&self, numbers: Numbers) -> Style {
        let for_zero = self.count_only(Style::FromZero, Style::FromOne);
        let for_one = self.count_only(Style::FromOne, Style::FromZero);
        match (numbers, for_zero.cmp(&for_one)) {
            (Numbers::FromOne, _) | (_, Ordering::Less) => Style::FromOne,
            (Numbers::Indexes, _) | (_, Ordering::Greater) => Style::FromZero,
            _ if for_zero > 0 => Style::Torn,
            _ => Style::FromOne,
        }
    }

    pub fn place_or_text(
        &self,
        by_place: Style,
        numbers: Numbers,
        findings: &mut Findings,
    ) -> Result<Style, ReadError> {
        let (places, texts) = (self.count(by_place), self.count(Style::Text));
        let is_declared = matches!(numbers, Numbers::Indexes | Numbers::FromOne);
        // Where most keys are words that match nothing, the few that could be places are words too.
        let is_strange = |Record { draft, readings, .. }: &&Record| {
            draft.as_ref().is_ok_and(|draft| !draft.keys.is_empty())
                && !(readings.fits() || readings.looks_like_number || readings.looks_like_letter)
        };
        if is_declared && by_place != Style::Label && places * 2 > texts {
            return Ok(by_place);
        } else if self.0.iter().filter(is_strange).count() > places {
            return Ok(Style::Text);
        }
        let (best, instead) = match places.cmp(&texts) {
            Ordering::Less => (Style::Text, KeyStyle::Position),
            _ => (by_place, KeyStyle::Text),
        };
        match self.disagreement(by_place, Style::Text) {
            Some((origin, key, [by_position, by_text])) if places == texts => {
                let Origin { place, start: prompt, .. } = origin;
                let example = Ambiguity { place, prompt, key, by_position, by_text };
                return Err(ReadError::AmbiguousKey(Box::new(example)));
            }
            // The few keys that settle it could be slips.
            Some((origin, key, [by_position, by_text]))
                if places.min(texts) * 5 >= places.max(texts) * 4 =>
            {
                let taken = if best == Style::Text { "the answers’ own texts" } else { "places" };
                let why = format!(
                    "The keys were taken for {taken}. Here “{key}” means “{by_position}” as a \
                     place, but “{by_text}” as a text."
                );
                findings.doubt_keys(origin, why, Some(instead));
            }
            _ => {}
        }
        Ok(best)
    }

    pub fn doubt_counting(&self, counting: Style, numbers: Numbers, findings: &mut Findings) {
        let (other, instead, first, other_first) = match counting {
            Style::FromOne => (Style::FromZero, KeyStyle::FromZero, 1, 0),
            Style::FromZero => (Style::FromOne, KeyStyle::FromOne, 0, 1),
            _ => return,
        };
        let is_shown = self.count_only(counting, other) > 0;
        let is_sure = match numbers {
            Numbers::FromOne => true,
            _ if self.count_only(other, counting) > 0 => false,
            Numbers::Unknown => is_shown,
            Numbers::Headings => true,
            Numbers::Indexes => is_shown || self.count(counting) < MANY_KEYS,
        };
        if !is_sure && let Some((origin, key, [taken, not])) = self.disagreement(counting, other) {
            let why = format!(
                "The keys could count from 0 or from 1, and were taken to count from {first}. \
                 Here “{key}” then means “{taken}”, but from {other_first} it means “{not}”."
            );
            findings.doubt_keys(origin, why, Some(instead));
        }
    }

    /// The first question on which two styles differ, its key, and what each makes of that.
    fn disagreement(&self, one: Style, other: Style) -> Option<(Origin, String, [String; 2])> {
        self.0.iter().find_map(|Record { origin, draft, readings }| {
            let Draft { question, keys, .. } = draft.as_ref().ok()?;
            let picks = [one.picks(readings), other.picks(readings)];
            let texts = |picks: Picks| {
                let choices = question.choices.iter().enumerate();
                let picked = choices.filter(|(place, _)| picks & 1 << place != 0);
                excerpt(&picked.map(|(_, it)| it.text.plain()).collect::<Vec<_>>().join(", "))
            };
            let differ = !picks.contains(&0) && picks[0] & !picks[1] != 0;
            differ.then(|| (origin.clone(), excerpt(&keys.join(", ")), picks.map(texts)))
        })
    }
}
