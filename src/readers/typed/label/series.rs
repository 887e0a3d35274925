//! Answers that look like something else on their own, and are known by the series they stand in.

use super::{choice_tag, named_letters, said};
use crate::games::quiz::MAX_CHOICES;
use crate::readers::typed::line::{Form, Label, Line, Tag};
use crate::readers::words::{Letter, Word};

pub fn settle_series(lines: &mut [Line]) {
    for at in 0..lines.len() {
        match lines[at].label {
            _ if let Some(judged) = after_verdicts(lines, at) => {
                lines[at..]
                    .iter_mut()
                    .zip(judged)
                    .for_each(|(line, (tag, start))| line.relabel(Label::Choice(tag), start));
            }
            Label::Key { .. } => after_key_words(&mut lines[at..]),
            Label::Choice(tag) if tag.form == Form::Box => box_before_letter(lines, at, tag),
            Label::Choice(tag) if tag.mark.is_some() => around_marked_number(lines, at, tag),
            Label::Prose => letters_alone(&mut lines[at..]),
            _ => {}
        }
    }
}

/// `1)`, `2)` and so on are answers, if they lead down to a key that names one of them.
pub fn numbered_above_keys(lines: &mut [Line]) {
    for at in 0..lines.len() {
        for (row, tag) in numbered_above(&lines[..at], &lines[at]).unwrap_or_default() {
            lines[row].label = Label::Choice(tag);
        }
    }
}

fn numbered_above(lines: &[Line], key: &Line) -> Option<Vec<(usize, Tag)>> {
    let named = key.is_key().then(|| named_letters(key.rest()))??.letters[0];
    let (mut answers, mut is_wrapped) = (Vec::<(usize, Tag)>::new(), false);
    for (row, line) in lines.iter().enumerate().skip(1).rev().take(4 * MAX_CHOICES) {
        match line.label {
            Label::Numbered(it)
                if !it.is_named && (!is_wrapped || it.stop == ')' && !line.asks()) =>
            {
                let letter = Letter::of(&it.number?.to_string())?;
                let form = Form::Lettered { is_capital: false, stop: it.stop };
                let fits = answers.last().map_or(!letter.is_first(), |(_, below)| {
                    below.form == form && below.letter.is_some_and(|it| it.follows(letter))
                });
                answers
                    .push(fits.then_some((row, Tag { letter: Some(letter), form, mark: None }))?);
                if letter.is_first() {
                    // A letter may name one too, where no lettered answers can be meant.
                    let is_under_prompt = matches!(lines[row - 1].label, Label::Numbered(_));
                    return (named.is_number() || is_under_prompt && !is_wrapped)
                        .then_some(answers);
                }
            }
            Label::Prose
                if !line.follows_blank && !line.introduces() && line.bullet().is_none() =>
            {
                is_wrapped = true
            }
            Label::Reveal => {}
            _ => break,
        }
    }
    None
}

/// “Answer A: Oak” is no key, if “Answer B: Mint” comes next.
fn after_key_words(lines: &mut [Line]) {
    let answer = |(place, line): (usize, &Line)| {
        let after_word = Word::Key.strip(&line.text()[line.start_after_bullet()..])?;
        let (tag, rest) = choice_tag(after_word.trim_start())?;
        (tag.letter?.place() == place && !rest.is_empty()).then(|| (tag, line.start_of(rest)))
    };
    let answers: Vec<_> = lines.iter().enumerate().map_while(answer).collect();
    if answers.len() > 1 {
        for (line, (tag, start)) in lines.iter_mut().zip(answers) {
            line.relabel(Label::Choice(tag), start);
        }
    }
}

/// “Wrong: Oak” and “Correct: Mint”, straight under a prompt.
fn after_verdicts(lines: &[Line], at: usize) -> Option<Vec<(Tag, usize)>> {
    let above = &lines[at.checked_sub(1)?];
    let answer = |line: &Line| {
        let (word, text) = line.text().split_once(": ").filter(|(word, _)| word.len() < 30)?;
        let mark = said(word)?.then_some('✓');
        Some((Tag { mark, ..Tag::default() }, line.start_of(text.trim_start())))
    };
    let is_prompt =
        matches!(above.label, Label::Numbered(_)) || above.label == Label::Prose && above.asks();
    let below = lines[at..].iter().take(if is_prompt { MAX_CHOICES } else { 0 });
    let answers: Vec<_> = below.map_while(answer).collect();
    (answers.len() > 1 && answers.iter().any(|(tag, _)| tag.mark.is_none())).then_some(answers)
}

/// Copied from a web page, each letter may stand alone above its answer.
fn letters_alone(lines: &mut [Line]) {
    let letter = |(place, pair): (usize, &[Line])| {
        let letter = Letter::of(pair[0].text()).filter(|it| it.place() == place && !it.is_number());
        letter.filter(|_| pair[1].label == Label::Prose)
    };
    let letters: Vec<_> = lines.chunks_exact(2).enumerate().map_while(letter).collect();
    if letters.len() > 2 {
        for (line, letter) in lines.iter_mut().step_by(2).zip(letters) {
            let tag = Tag { letter: Some(letter), form: Form::Stopless, mark: None };
            line.relabel(Label::Choice(tag), line.text().len());
        }
    }
}

/// `[x] B) Mars`, where the other answers have letters and no boxes.
fn box_before_letter(lines: &mut [Line], at: usize, boxed: Tag) {
    let Some((tag @ Tag { letter: Some(own), .. }, rest)) = choice_tag(lines[at].rest()) else {
        return;
    };
    let above = at.checked_sub(1).and_then(|above| lines[above].letter());
    let below = lines.get(at + 1).and_then(Line::letter);
    let fits = above.is_some_and(|it| own.follows(it)) || below.is_some_and(|it| it.follows(own));
    if fits && boxed.mark.is_some() {
        let start = lines[at].start_of(rest);
        lines[at].relabel(Label::Choice(Tag { mark: boxed.mark, ..tag }), start);
    }
}

/// `+2) Mars` shows that the `1)` above it and the `3)` below are answers.
fn around_marked_number(lines: &mut [Line], at: usize, tag: Tag) {
    let (Some(own), Form::Lettered { stop, .. }) =
        (tag.letter.filter(|it| it.is_number()), tag.form)
    else {
        return;
    };
    let Some(first) = at.checked_sub(own.place()).filter(|&first| first > 0) else { return };
    let letter = |line: &Line| match line.label {
        Label::Numbered(it) if it.stop == stop && !it.is_named => {
            Letter::of(&it.number?.to_string())
        }
        _ => line.letter().filter(|it| it.is_number()),
    };
    let fits = |&row: &usize| {
        let opens_list = lines.get(row + 1).and_then(letter).is_some_and(Letter::is_first);
        letter(&lines[row]).is_some_and(|it| it.place() == row - first) && !opens_list
    };
    let letters: Vec<_> = (first..lines.len())
        .take(MAX_CHOICES)
        .take_while(fits)
        .map(|row| letter(&lines[row]))
        .collect();
    if letters.len() > own.place() {
        for (line, letter) in lines[first..].iter_mut().zip(letters) {
            if !line.is_choice() {
                line.label = Label::Choice(Tag { letter, mark: None, ..tag });
            }
        }
    }
}
