//! The words and alphabets of tests, in every language that is read.

mod letter;
mod table;

use std::collections::HashMap;
use std::sync::LazyLock;

pub use letter::{Alphabet, Letter, digit, leading_number};
pub use table::{BADGES, POINTS, SEE_PICTURE};
use table::{LANGUAGES, Language};

/// What a word or phrase is for. One phrase may have several uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Question,
    Choice,
    Key,
    KeyList,
    Explanation,
    Note,
    Section,
    Passage,
    Right,
    IsRight,
    Wrong,
    And,
}

/// Each phrase with its uses, and each beginning of a phrase with none, so a search can stop early.
static PHRASES: LazyLock<HashMap<&str, Vec<Word>>> = LazyLock::new(|| {
    let mut phrases = HashMap::<_, Vec<Word>>::new();
    for (word, list) in LANGUAGES.iter().flat_map(lists) {
        for phrase in list.split('|') {
            for (end, _) in phrase.char_indices() {
                phrases.entry(&phrase[..end]).or_default();
            }
            phrases.entry(phrase).or_default().push(word);
        }
    }
    phrases
});

/// Backwards, so that a word that two languages share keeps the first one's opposite.
static TRUTHS: LazyLock<HashMap<String, (bool, [&str; 2])>> = LazyLock::new(|| {
    let pairs = LANGUAGES.iter().flat_map(|language| language.truths).rev();
    let entry = |word: &str, is_true, pair| (word.to_lowercase(), (is_true, pair));
    pairs
        .flat_map(|&(yes, no)| [entry(no, false, [yes, no]), entry(yes, true, [yes, no])])
        .collect()
});

fn lists(language: &Language) -> [(Word, &'static str); 12] {
    [
        (Word::Question, language.question),
        (Word::Choice, language.choice),
        (Word::Key, language.key),
        (Word::KeyList, language.key_list),
        (Word::Explanation, language.explanation),
        (Word::Note, language.note),
        (Word::Section, language.section),
        (Word::Passage, language.passage),
        (Word::Right, language.right),
        (Word::IsRight, language.is_right),
        (Word::Wrong, language.wrong),
        (Word::And, language.and),
    ]
}

impl Word {
    /// What follows the longest such phrase that `text` starts with, in any letter case.
    pub fn strip(self, text: &str) -> Option<&str> {
        let (mut start, mut found) = (String::new(), None);
        for (at, letter) in text.char_indices() {
            start.extend(
                if letter.is_whitespace() || letter == '_' { ' ' } else { letter }.to_lowercase(),
            );
            let Some(uses) = PHRASES.get(start.as_str()) else { break };
            let rest = &text[at + letter.len_utf8()..];
            let is_whole = is_unspaced(letter) || !rest.starts_with(char::is_alphabetic);
            if is_whole && uses.contains(&self) {
                found = Some(rest);
            }
        }
        found
    }

    pub fn is(self, text: &str) -> bool {
        self.strip(text) == Some("")
    }

    /// Whether some word of `text` begins such a phrase.
    pub fn is_in(self, text: &str) -> bool {
        let mut previous = ' ';
        text.char_indices().any(|(at, letter)| {
            let before = std::mem::replace(&mut previous, letter);
            (is_unspaced(letter) || !before.is_alphabetic()) && self.strip(&text[at..]).is_some()
        })
    }
}

/// Whether it belongs to a script that puts no spaces between words.
pub fn is_unspaced(letter: char) -> bool {
    ('\u{3040}'..='\u{9fff}').contains(&letter)
}

/// What a word for true or false means, and that language's words for the two, true first.
pub fn truth_words(word: &str) -> Option<(bool, [&'static str; 2])> {
    if word.len() > 20 {
        return None;
    }
    let word = word.to_lowercase();
    let word = match word.as_str() {
        "t" | "✓" | "✔" | "✅" => "true",
        "f" | "✗" | "✘" | "❌" => "false",
        other => other,
    };
    TRUTHS.get(word).copied()
}

pub fn truth(word: &str) -> Option<bool> {
    truth_words(word).map(|(is_true, _)| is_true)
}
