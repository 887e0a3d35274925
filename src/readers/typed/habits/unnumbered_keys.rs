//! A list of keys with no numbers: each question's letter in turn, alone or with its answer.

use super::KeyList;
use crate::games::quiz::{MAX_CHOICES, MAX_QUESTIONS};
use crate::readers::markup::Styled;
use crate::readers::typed::label::{after_word, undecorated};
use crate::readers::typed::line::{Label, Line};
use crate::readers::words::{Letter, Word};

const FEWEST_KEYS: usize = 3;

/// Gives the list that starts at the heading at `at`, and the line at which it ends.
pub fn read<'a>(lines: &[Line<'a>], at: usize) -> Option<(KeyList<'a>, usize)> {
    let above = lines[..at].iter().rev().take(2).find(|line| line.label != Label::Rule)?;
    let beside =
        after_word(Word::KeyList, undecorated(lines[at].text())).filter(|_| above.is_choice())?;
    let mut answers = lines[..at].iter().rev().take(MAX_CHOICES).take_while(|it| it.is_choice());
    if answers.any(|it| it.text() == beside || it.rest() == beside) {
        return None;
    }
    let label = Label::Key { is_sentence: false };
    let below = lines[at + 1..].iter().take(MAX_QUESTIONS);
    let with_answers = below.clone().map_while(|line| {
        Some((line.letter()?, Line { label, start: line.start_after_bullet(), ..line.clone() }))
    });
    let mut keys: Vec<_> = with_answers.take_while(|_| beside.is_empty()).collect();
    let mut rows = keys.len();
    // One question's keys would come in the order of their letters, and each only once.
    let mut is_list = !keys.is_sorted_by(|one, next| one.0.place() < next.0.place());
    if keys.is_empty() {
        keys = letters(beside, lines[at].number)?;
        for row in below.map_while(|it| letters(&it.text()[it.start_after_bullet()..], it.number)) {
            keys.extend(row.into_iter().take(MAX_QUESTIONS.saturating_sub(keys.len())));
            rows += 1;
        }
        is_list = (1..keys.len()).any(|nth| keys[..nth].iter().any(|it| it.0 == keys[nth].0));
    }
    let number = keys.first().filter(|_| is_list && keys.len() >= FEWEST_KEYS)?.1.number;
    let entries = (1..).zip(keys.into_iter().map(|(_, key)| vec![key])).collect();
    Some((KeyList { number, entries }, at + 1 + rows))
}

/// A key for each letter in a row that has nothing else, such as `B, A, D`.
fn letters<'a>(row: &str, number: usize) -> Option<Vec<(Letter, Line<'a>)>> {
    let key = |word: &str| {
        let letter = Letter::of(word).filter(|it| !it.is_number())?;
        let label = Label::Key { is_sentence: false };
        Some((letter, Line { number, label, body: Styled::plain(word), ..Line::default() }))
    };
    let words = row.split([' ', '\t', ',', ';', '.', '，', '、']).filter(|word| !word.is_empty());
    words.take(MAX_QUESTIONS).map(key).collect()
}
