//! The line that gives a key, and the letters that a key names.

use super::choice::after_choice_word;
use super::{COLONS, after_word, undecorated};
use crate::games::quiz::MAX_CHOICES;
use crate::readers::words::{Letter, Word, is_unspaced, leading_number, truth};

const MOST_LETTERS: usize = 26;
const BRACKETS: [char; 14] =
    ['(', ')', '[', ']', '（', '）', '【', '】', '"', '“', '”', '\'', '*', '«'];
const BETWEEN: [char; 11] = [',', ';', '&', '|', '+', '/', '、', '，', '；', '،', ' '];
const STOPS: [char; 12] = ['.', ')', ']', ':', '-', '–', '—', '。', '．', '）', '：', '।'];

/// Whether the key is given in a sentence, and what follows its word.
pub fn key_value(text: &str) -> Option<(bool, &str)> {
    if text.len() == 1 {
        // Alone, Portuguese's `R` for “answer” is only a letter.
        return None;
    } else if let Some(value) = after_word(Word::Key, text) {
        let undashed = value.strip_prefix('-').filter(|rest| {
            rest.starts_with(' ') || is_short_key(rest) && leading_number(rest).is_none()
        });
        return Some((false, undashed.map_or(value, str::trim_start)));
    }
    let rest = Word::Key.strip(text)?;
    let phrase = &text[..text.len() - rest.len()];
    let value = rest.trim_start_matches([
        ' ', '\t', '\u{a0}', '.', '=', '-', '–', '—', '→', '>', ':', ';', ')', '*', '/',
    ]);
    let is_sentence = phrase.split(' ').count() > 2 || phrase.ends_with(['是', '为', '為']);
    let value = after_description(value).filter(|_| phrase.contains(' ')).unwrap_or(value);
    let is_letters = named_letters(value).is_some_and(|it| it.remark.is_empty() || it.has_stop);
    let is_dashed =
        rest.trim_start().starts_with(['-', '–', '—', '=', '→']) && rest.starts_with(' ');
    let is_bracketed = phrase.len() > 2 && rest.starts_with(')') && !value.is_empty();
    let is_key = is_sentence
        || is_letters
        || is_dashed
        || is_bracketed
        || truth(value.trim_end_matches('.')).is_some();
    let after_number = leading_number(value).and_then(|(_, rest)| {
        let after_stop = || {
            rest.strip_prefix(['.', ')'])
                .filter(|it| Letter::of(it.trim()).is_some_and(|it| !it.is_number()))
        };
        rest.strip_prefix(COLONS).or_else(after_stop)
    });
    match after_number.map(str::trim_start) {
        // “Answer 1: B” is a key, but “Answer 1: Sand” is one of the answers.
        Some(key) => (is_short_key(key) && leading_number(key).is_none()).then_some((false, key)),
        // `R1` is a name, though Portuguese has `R` for “answer”.
        None if phrase.len() == 1 && leading_number(rest).is_some() => None,
        None => is_key.then_some((is_sentence, value)),
    }
}

/// The letter in “The answer is the fourth option: D”.
fn after_description(value: &str) -> Option<&str> {
    let (words, key) = value.split_once(COLONS)?;
    let is_letter = Letter::of(key.trim()).is_some_and(|it| !it.is_number());
    let is_description = words.len() < 40 && Word::Choice.is_in(words);
    (is_letter && is_description && named_letters(words).is_none()).then(|| key.trim_start())
}

/// A key that ends a line of other fields, as in a marked paper. “Your answer: B” is none.
pub fn closing_field(text: &str) -> Option<&str> {
    let pairs = text.chars().zip(text.char_indices().skip(1)).take(1000);
    let first_value = text.find(COLONS).unwrap_or(text.len());
    let is_break = |&(before, (at, first)): &(char, (usize, char))| {
        ":：;；|\t".contains(before)
            || is_unspaced(first) && (before.is_ascii() || at > first_value)
    };
    let keys = pairs
        .filter(is_break)
        .filter_map(|(_, (at, _))| after_word(Word::Key, text[at..].trim_start()));
    keys.filter(|key| is_short_key(key)).last()
}

/// The letters that open a key such as `B`, `(b)`, `A, C`, `AC`, `Option B` or `B. Mars`.
pub struct Named<'a> {
    pub letters: Vec<Letter>,
    /// What follows them, such as the answer's text.
    pub remark: &'a str,
    /// Whether a stop or a bracket parts them from the remark. Otherwise “A” may be a word.
    pub has_stop: bool,
}

pub fn named_letters(value: &str) -> Option<Named<'_>> {
    let mut rest = undecorated(value).trim_end_matches(';');
    for _ in 0..2 {
        rest = after_choice_word(rest).map_or(rest, |it| it.trim_start_matches('-').trim_start());
    }
    let mut named = Named { letters: Vec::new(), remark: "", has_stop: false };
    let mut is_joined = false;
    while named.letters.len() <= MOST_LETTERS
        && let Some((letters, after)) = next_letters(rest)
    {
        let spaced = after.trim_start();
        let has_stop =
            spaced.starts_with(STOPS) || spaced.starts_with(['(', '（', ',', '、', '，']);
        let remark =
            undecorated(spaced.trim_start_matches(|c| {
                STOPS.contains(&c) || BRACKETS[9..].contains(&c) || c == '】'
            }));
        // In “B, a gas” and “B) C major” the second letter is a word.
        let is_word = !has_stop && !remark.is_empty() && next_letters(after_joint(after)).is_none();
        let is_listed = |last: &Letter| {
            is_joined && letters[0].place() > last.place() && letters[0].place() < MAX_CHOICES
        };
        // So it is in “B) X-rays” and “B) 10, 15”.
        let is_text = |last: &Letter| {
            let is_alike =
                last.is_number() == letters[0].is_number() && letters[0].place() < MAX_CHOICES;
            named.has_stop && !is_joined && !is_alike
        };
        if is_word && !named.letters.last().is_none_or(is_listed)
            || named.letters.last().is_some_and(is_text)
        {
            break;
        }
        named.letters.extend(letters);
        named.remark = remark;
        named.has_stop = has_stop;
        let after = after.trim_start_matches(BRACKETS);
        rest = after_joint(after);
        is_joined = rest.len() < after.trim_start().len();
    }
    (!named.letters.is_empty()).then_some(named)
}

/// Whether `value` opens with letters, or is a word for true or false, beyond doubt.
pub fn is_short_key(value: &str) -> bool {
    truth(value).is_some()
        || named_letters(value).is_some_and(|it| it.remark.is_empty() || it.has_stop)
}

/// Past the comma or the “and” between two letters.
fn after_joint(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| BETWEEN.contains(&c) || c.is_whitespace());
    // Some languages' “and” is a letter too, but then a comma stands beside it or nothing follows.
    let after_and = Word::And.strip(rest).map(str::trim_start);
    let is_letter = rest.starts_with(char::is_uppercase) && rest.chars().nth(1) == Some(' ');
    after_and.filter(|after| !is_letter && next_letters(after).is_some()).unwrap_or(rest)
}

/// One letter, or a run of them in order such as `ACD`.
fn next_letters(text: &str) -> Option<(Vec<Letter>, &str)> {
    let text = text.trim_start_matches(BRACKETS).trim_start_matches(' ');
    let first = text.chars().next()?;
    // Korean counts with `번`.
    let is_part =
        |c: char| c.is_alphanumeric() && c != '번' && is_unspaced(c) == is_unspaced(first);
    let (word, rest) = text.split_at(text.find(|c| !is_part(c)).unwrap_or(text.len()));
    let goes_on = rest.starts_with(['.', '-', '\'', '’'])
        && rest.chars().nth(1).is_some_and(|c| c.is_ascii_digit() || c.is_ascii_lowercase());
    if goes_on && !(rest.starts_with('.') && first.is_uppercase()) {
        return None;
    } else if let Some(letter) = Letter::of(word) {
        return Some((vec![letter], rest));
    }
    let each = word
        .char_indices()
        .take(MOST_LETTERS)
        .map(|(at, c)| Letter::of(&word[at..at + c.len_utf8()]));
    let letters: Vec<Letter> = each.collect::<Option<_>>()?;
    let is_in_order = letters.is_sorted_by(|one, next| one.place() < next.place());
    let is_one_case =
        !word.contains(char::is_lowercase) || !word.contains(char::is_uppercase) && rest.len() < 2;
    let is_run = letters.len() > 1
        && is_in_order
        && is_one_case
        && letters.iter().all(|it| it.place() < 8 && !it.is_number());
    is_run.then_some((letters, rest))
}

/// What an answer such as “True.” or “true. 正确” says.
pub fn truth_of_answer(text: &str) -> Option<bool> {
    truth(text.split(['.', '–', '—']).next()?.trim_end())
}
