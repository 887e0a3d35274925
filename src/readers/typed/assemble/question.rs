//! Makes a question of a draft.

use super::draft::{Answer, Draft};
use super::settle::settle_key;
use super::slips;
use super::usual::Usual;
use crate::games::quiz::{Choice, Question};
use crate::readers::findings::{Fault, check_choice_count, choice, fill_feedback, other_kind};
use crate::readers::lines::field;
use crate::readers::markup::{Media, Style, Styled};
use crate::readers::typed::line::{Label, Line, Setting};

/// The codes that Respondus and its kin give to the kinds that play.
const PLAYABLE_KINDS: [&str; 5] = ["mc", "mcq", "tf", "mr", "ma"];

pub fn finish(
    mut draft: Draft,
    usual: &Usual,
    doubts: &mut Vec<String>,
) -> Result<Question, Fault> {
    let setting = |wanted| {
        draft.settings.iter().find(|it| it.label == Label::Setting(wanted)).map(|it| it.rest())
    };
    let (kind, picture, topic) = (
        setting(Setting::Kind).unwrap_or("MC"),
        setting(Setting::Picture),
        setting(Setting::Topic),
    );
    let word = kind.to_lowercase().replace('/', "");
    if !PLAYABLE_KINDS.contains(&word.as_str()) && kind.len() <= 3 {
        return Err(other_kind(kind));
    } else if let Some(why) = draft.fault.take() {
        return Err(why.into());
    }
    check_choice_count(draft.answers.len())?;
    let has_boxes = draft.answers.iter().any(|it| it.line.text().starts_with("[*]"));
    let mut choices = if draft.answers.is_empty() {
        true_or_false(&draft, usual)?
    } else {
        slips::put_in_order(&mut draft.answers);
        doubts.extend(slips::suspected(&draft, usual));
        let key = settle_key(&mut draft, usual, doubts)?;
        let all_are_bold = draft.answers.iter().all(|it| is_bold(&it.text));
        let finished = |(place, answer): (usize, Answer)| {
            let text = if all_are_bold { answer.text.without(&Style::Bold) } else { answer.text };
            Ok(Choice {
                feedback: answer.feedback.into_remark(),
                ..checked(text)?.into_rich()?.into_choice(key.contains(&place))
            })
        };
        draft.answers.into_iter().enumerate().map(finished).collect::<Result<_, Fault>>()?
    };
    fill_feedback(&mut choices, true, &draft.if_right.into_remark());
    fill_feedback(&mut choices, false, &draft.if_wrong.into_remark());
    let prompt =
        if is_bold(&draft.prompt) { draft.prompt.without(&Style::Bold) } else { draft.prompt };
    let mut question = Question {
        topic: topic.unwrap_or_default().into(),
        passage: draft.passage.into_text()?,
        explanation: draft.explanation.into_remark(),
        shuffle: draft.shuffle,
        ..checked(prompt)?.into_rich()?.into_question(choices)
    };
    question.tick_all |= has_boxes || ["mr", "ma"].contains(&word.as_str());
    question
        .pictures
        .extend(picture.map(|address| Media::Inline.picture(address, "")).transpose()?);
    Ok(question)
}

fn is_bold(text: &Styled) -> bool {
    text.covers(0..text.text.len(), &Style::Bold)
}

/// Respondus and its kin name a picture that lies beside the file.
fn checked(text: Styled) -> Result<Styled, Fault> {
    let respondus = text.text.split_once("[img:").and_then(|(_, rest)| rest.split('"').nth(1));
    let named =
        field(&text.text, &["image"]).filter(|name| name.contains('.') && !name.contains(' '));
    respondus.or(named).map(|address| Media::Inline.picture(address, "")).transpose()?;
    Ok(text)
}

fn true_or_false(draft: &Draft, usual: &Usual) -> Result<Vec<Choice>, Fault> {
    // `true`, as code, is what goes in the blank.
    let fills_a_blank = |key: &&[Line]| {
        draft.prompt.text.contains("___") && key[0].is_literal(key[0].start..key[0].text().len())
    };
    match draft.truth().filter(|_| !draft.keys.first().is_some_and(fills_a_blank)) {
        Some((is_true, words)) => {
            // “Falso” is several languages' word, so its opposite is the one that the file uses.
            let [yes, no] = usual.truths.filter(|it| !is_true && it[1] == words[1]).unwrap_or(words);
            Ok(vec![choice(yes, is_true), choice(no, !is_true)])
        }
        _ => Err("It has no answers to choose from: no lettered answers, such as A and B, come under it.".into()),
    }
}
