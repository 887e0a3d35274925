//! Marks each record's right answers, under the one style of key that its file has.

use super::key_style::{Numbers, Record, Records, Style};
use super::keys::Readings;
use super::{Draft, with_maths};
use crate::games::figures::excerpt;
use crate::games::quiz::Question;
use crate::readers::findings::{Fault, Findings, Origin, key_fits_nothing};
use crate::readers::{KeyStyle, ReadError};

/// Adds each draft as a question or as something skipped.
pub fn add_all(
    drafts: Vec<(Origin, Result<Draft, Fault>)>,
    numbers: Numbers,
    asked: Option<KeyStyle>,
    findings: &mut Findings,
) -> Result<(), ReadError> {
    let read = |(origin, draft): (_, Result<Draft, _>)| Record {
        readings: draft.as_ref().map(Readings::of).unwrap_or_default(),
        origin,
        draft,
    };
    let records = Records(drafts.into_iter().map(read).collect());
    let counting = match asked {
        Some(KeyStyle::FromZero) => Style::FromZero,
        Some(KeyStyle::FromOne) => Style::FromOne,
        _ => records.way_of_counting(numbers),
    };
    let is_lettered = records.count(Style::Label) > records.count(counting);
    let by_place = if is_lettered { Style::Label } else { counting };
    let style = match asked {
        Some(KeyStyle::Text) => Style::Text,
        Some(_) => by_place,
        None => records.place_or_text(by_place, numbers, findings)?,
    };
    if style == counting && matches!(asked, None | Some(KeyStyle::Position)) {
        records.doubt_counting(counting, numbers, findings);
    }
    let is_cyrillic = records.has_key(&["Б", "б", "Г", "г"]);
    for Record { origin, draft, readings } in records.0 {
        let Draft { mut question, keys, doubt } = match draft {
            Ok(draft) => draft,
            Err(fault) => {
                findings.skip(origin, fault)?;
                continue;
            }
        };
        let usual = style;
        let style = style_of_row(&readings, usual, counting, &question);
        if let Err(why) = mark(&mut question, &keys, &readings, style) {
            findings.skip(origin.or_from(&question), why)?;
            continue;
        }
        let is_pair = style != Style::Text && question.key().len() > 1;
        findings.add(origin, Ok(with_maths(question)))?;
        if let Some(why) = doubt {
            findings.doubt(why);
        }
        match &keys[..] {
            [key] if style == counting && style != usual => {
                findings.doubt(format!(
                    "Its key, “{}”, is a number, unlike most of the others.",
                    excerpt(key)
                ));
            }
            [key] if is_pair && key.parse::<f64>().is_ok() && key.contains('.') => {
                findings.doubt(format!("Its key, “{}”, was taken for two answers.", excerpt(key)));
            }
            [key]
                if style == Style::Label && ["В", "в"].contains(&key.as_str()) && !is_cyrillic =>
            {
                findings.doubt("Its key is the Cyrillic В, the third letter, which looks like B.");
            }
            _ => {}
        }
    }
    Ok(())
}

fn mark(
    question: &mut Question,
    keys: &[String],
    readings: &Readings,
    style: Style,
) -> Result<(), String> {
    let picks = style.picks(readings);
    let is_sound = picks != 0 && style != Style::Torn;
    if is_sound {
        question.tick_all |=
            !picks.is_power_of_two() && (style != Style::Text || readings.names_several_texts);
        for (place, choice) in question.choices.iter_mut().enumerate() {
            choice.correct = picks & 1 << place != 0;
        }
    }
    question.choices.retain(|choice| choice.correct || !choice.is_blank());
    match picks {
        _ if is_sound || keys.is_empty() => Ok(()),
        0 => Err(key_fits_nothing(&keys.join(", "))),
        _ => {
            Err("Some keys in this file count from 0 and others from 1. Use letters instead."
                .into())
        }
    }
}

/// A key that departs from the file's style stands only if it can be nothing else.
fn style_of_row(readings: &Readings, style: Style, counting: Style, question: &Question) -> Style {
    let could_be_slip =
        if style == Style::Label { readings.looks_like_letter } else { readings.looks_like_number };
    let has_letter_answers = question
        .choices
        .iter()
        .any(|it| it.text.plain().len() < 3 && it.text.plain().starts_with(char::is_alphabetic));
    let has_number_answers =
        question.choices.iter().any(|it| it.text.plain().contains(|c: char| c.is_ascii_digit()));
    match (readings.by_text != 0, readings.by_label != 0) {
        _ if style.picks(readings) != 0 => style,
        (true, false) if !could_be_slip => Style::Text,
        (true, true) if readings.by_text == readings.by_label => Style::Text,
        (false, true) if !has_letter_answers => Style::Label,
        (false, false) if !has_number_answers => counting,
        _ => style,
    }
}

impl Draft {
    /// Whether any reading of the key picks a choice.
    pub fn key_fits(&self) -> bool {
        Readings::of(self).fits()
    }
}
