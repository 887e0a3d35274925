//! What a typed key means: `B`, `A, C`, `AC`, `B) Mars`, `Mars`, `2` or `True`.

mod letters;
mod likeness;

use super::draft::Answer;
use super::slips::alphabet;
use crate::games::figures::excerpt;
use crate::readers::findings::key_fits_nothing;
use crate::readers::typed::label::{
    COLONS, Named, TICKS, choice_tag, named_letters, stopless, truth_of_answer,
};
use crate::readers::words::{Letter, Word, leading_number, truth};

#[derive(Default)]
pub struct Meaning<'a> {
    pub places: Vec<usize>,
    /// What the key goes on to say, which belongs in the explanation.
    pub remark: &'a str,
    pub doubt: Option<String>,
}

pub struct Key<'a> {
    pub text: &'a str,
    pub answers: &'a [Answer<'a>],
    /// What a number calls the first answer, where answers have no numbers of their own.
    pub first_number: usize,
}

/// Without the ticks and stars round it. Other fields may follow, after a tab or a wide gap.
pub fn bare(key: &str) -> &str {
    let key = key.split('\t').next().unwrap_or_default();
    let own = key
        .split_once("  ")
        .filter(|(own, rest)| named_letters(own).is_some() && rest.contains(COLONS));
    let key = own.map_or(key, |(own, _)| own);
    let key = Some(key.trim_end_matches("**")).filter(|it| !it.is_empty()).unwrap_or(key);
    let key = key.trim_matches(|c: char| c.is_whitespace() || c == '\u{fe0f}');
    let key = key.strip_suffix('번').filter(|it| Letter::of(it).is_some()).unwrap_or(key);
    let unticked =
        key.trim_matches(|c: char| c.is_whitespace() || c == '\u{fe0f}' || TICKS.contains(&c));
    if unticked.is_empty() { key } else { unticked }
}

impl<'a> Key<'a> {
    pub fn meaning(&self) -> Result<Meaning<'a>, String> {
        let one = |place| Ok(Meaning { places: vec![place], ..Meaning::default() });
        if let Some(places) = self.by_quotations().or_else(|| self.by_flags()) {
            return Ok(Meaning { places, ..Meaning::default() });
        }
        let without_stop = || stopless(self.text).filter(|_| self.reading(self.text).is_none());
        let quoted = choice_tag(self.text).or_else(without_stop).and_then(|(tag, rest)| {
            self.reading(rest).filter(|&at| Ok(at) == self.place_of(tag.letter))
        });
        if let Some(place) = self.by_truth().or(quoted) {
            return one(place);
        } else if let Some((number, "" | ".")) = leading_number(self.text) {
            return self.by_number(number);
        }
        let by_text = self.reading(self.text);
        // In `b) H. G. Wells - he wrote it` only the first letter is one.
        let before_initials = choice_tag(self.text).and_then(|(tag, remark)| {
            let letter = tag.letter.filter(|_| remark.get(1..3) == Some(". "))?;
            self.after_text(remark, self.place_of(Some(letter)).ok()?)?;
            Some(Named { letters: vec![letter], remark, has_stop: true })
        });
        match before_initials.or_else(|| named_letters(self.text)) {
            Some(named) if by_text.is_none() => {
                self.by_phrases().map_or_else(|| self.by_letters(&named), Ok)
            }
            Some(Named { letters, remark: "", .. })
                if letters.len() == 1
                    && let Ok(place) = self.place_of(Some(letters[0])) =>
            {
                let is_unlettered = self.answers[0].tag.letter.is_none();
                let doubt = (is_unlettered && by_text != Some(place))
                    .then(|| self.guess("a letter, though an answer reads the same"));
                Ok(Meaning { places: vec![place], doubt, ..Meaning::default() })
            }
            _ if let Some(place) = by_text => one(place),
            _ => {
                let found = self.by_phrases().or_else(|| self.by_last_letter());
                let found = found.or_else(|| self.by_likeness());
                found.ok_or_else(|| key_fits_nothing(self.text))
            }
        }
    }

    /// `{B}`, or words and a colon before `B`.
    fn by_last_letter(&self) -> Option<Meaning<'a>> {
        let last = self.text.rsplit(COLONS).next()?.trim_matches([' ', '{', '}', '<', '>', '|']);
        let letter =
            Letter::of(last).filter(|it| !it.is_number() && last.contains(char::is_uppercase));
        let place = self.place_of(letter).ok()?;
        Some(Meaning { places: vec![place], remark: "", doubt: Some(self.guess_at(&[place])) })
    }

    /// `B) Mint, C) Dill` or `B (Mint), C (Dill)`
    fn by_quotations(&self) -> Option<Vec<usize>> {
        let (mut rest, mut places) = (self.text, Vec::new());
        while !rest.is_empty() && places.len() < self.answers.len() {
            let bracketed = || rest.split_once(" (").map(|(it, text)| (Letter::of(it), text));
            let (letter, text) =
                choice_tag(rest).map(|(tag, text)| (tag.letter, text)).or_else(bracketed)?;
            let place = self.place_of(letter).ok()?;
            rest = self.after_text(text, place)?.trim_start_matches([')', '.', ',', ';', '&', ' ']);
            rest = Word::And
                .strip(rest)
                .filter(|it| it.starts_with(' '))
                .map_or(rest, str::trim_start);
            places.push(place);
        }
        (rest.is_empty() && places.len() > 1).then_some(places)
    }

    /// `T, F, F, T` or `Y N N Y`: a verdict on each answer in turn.
    fn by_flags(&self) -> Option<Vec<usize>> {
        let words = self.text.split([',', ';', '-', '/', ' ']).filter(|it| !it.is_empty());
        let flag = |word| match word {
            "Y" | "Yes" | "V" => Some(true),
            "N" | "No" => Some(false),
            _ => truth(word),
        };
        let flags: Vec<bool> = words.map(flag).collect::<Option<_>>()?;
        let is_each = flags.len() > 2 && flags.len() == self.answers.len() && flags.contains(&true);
        (is_each && self.reading(self.text).is_none())
            .then(|| (0..flags.len()).filter(|&at| flags[at]).collect())
    }

    /// Of two answers, `T` and `F` can only mean true and false.
    fn by_truth(&self) -> Option<usize> {
        let [first, second] = self.answers else { return None };
        let truths = [first, second].map(|it| truth_of_answer(&it.text.text));
        let is_initial =
            |at: &usize| self.text.len() == 1 && self.answers[*at].text.text.starts_with(self.text);
        let by_initial = || {
            only((0..2).filter(is_initial))
                .filter(|_| self.place_of(Letter::of(self.text)).is_err())
        };
        let said = truth(self.text.trim_end_matches('.'));
        only((0..2).filter(|&at| said.is_some() && truths[at] == said))
            .or_else(by_initial)
            .filter(|&at| truths[at].is_some())
    }

    fn by_number(&self, number: usize) -> Result<Meaning<'a>, String> {
        let letter = self.answers[0].tag.letter;
        let by_place = if letter.is_some_and(Letter::is_number) {
            self.place_of(Letter::of(&number.to_string())).ok()
        } else {
            number.checked_sub(self.first_number).filter(|&at| at < self.answers.len())
        };
        let (place, guess) = match (self.reading(self.text), by_place) {
            (Some(text), Some(place)) if text == place => (place, None),
            (Some(_), Some(place)) if letter.is_some_and(Letter::is_number) => {
                (place, Some("a place, though an answer reads the same"))
            }
            (Some(text), Some(_)) if letter.is_none() => {
                (text, Some("an answer’s text, though it could be a place"))
            }
            (Some(text), _) => (text, None),
            (None, Some(place)) => (
                place,
                letter
                    .filter(|it| !it.is_number())
                    .map(|_| "a place, though the answers have letters"),
            ),
            (None, None) => return Err(key_fits_nothing(self.text)),
        };
        Ok(Meaning {
            places: vec![place],
            doubt: guess.map(|it| self.guess(it)),
            ..Meaning::default()
        })
    }

    /// `Pear and Plum`, or `Mars, because of its rust`.
    fn by_phrases(&self) -> Option<Meaning<'a>> {
        let (mut rest, mut places) = (self.text, Vec::new());
        while places.len() < self.answers.len() {
            let fitting =
                (0..self.answers.len()).filter_map(|at| Some((at, self.after_text(rest, at)?)));
            let Some((place, after)) = fitting.min_by_key(|(_, after)| after.len()) else { break };
            places.push(place);
            let next = after.trim_start_matches([',', ';', '&', ' ']);
            let next = Word::And.strip(next).unwrap_or(next).trim_start();
            let goes_on = next.len() < after.trim_start().len()
                && (0..self.answers.len()).any(|at| self.after_text(next, at).is_some());
            rest = if goes_on { next } else { after };
            if !goes_on {
                break;
            }
        }
        let remark = rest.trim_start();
        let is_ended = remark.is_empty()
            || remark.starts_with(['.', ',', '(', '-', '–', '—', ':', '。'])
                && !remark[remark.ceil_char_boundary(1)..]
                    .starts_with(|c: char| c.is_ascii_digit());
        // “A, B” names letters, even where the answers read “A” and “B”.
        let has_letters = self.answers[0].tag.letter.is_some_and(|it| !it.is_number());
        let is_letter = |text| Letter::of(text).is_some_and(|it| !(it.is_number() && has_letters));
        let is_letters = places.iter().any(|&at| is_letter(&self.answers[at].text.text));
        let remark = remark.trim_start_matches(['.', ',', '-', '–', '—', ':', '。', ' ']);
        (!places.is_empty() && is_ended && !is_letters).then_some(Meaning {
            places,
            remark,
            doubt: None,
        })
    }

    fn after_text(&self, text: &'a str, place: usize) -> Option<&'a str> {
        let own = self.answers[place].text.text.trim_end_matches('.');
        let (start, rest) = text.split_at_checked(own.len())?;
        (!own.is_empty() && are_alike(start, own) && !rest.starts_with(char::is_alphanumeric))
            .then_some(rest)
    }

    /// The one answer that reads so.
    pub fn reading(&self, text: &str) -> Option<usize> {
        let of = |at: usize| &self.answers[at].text.text;
        let alike =
            || (0..self.answers.len()).filter(|&at| !text.is_empty() && are_alike(of(at), text));
        only(alike()).or_else(|| only(alike().filter(|&at| of(at) == text)))
    }

    /// A letter names the answer that has it, and that must stand at the letter's own place.
    pub fn place_of(&self, letter: Option<Letter>) -> Result<usize, String> {
        let letter = letter.ok_or_else(String::new)?;
        let alphabet = alphabet(self.answers);
        let wanted = alphabet.and_then(|it| it.place(letter)).unwrap_or(letter.place());
        let label = |at: usize| {
            alphabet.zip(self.answers[at].tag.letter).and_then(|(it, letter)| it.place(letter))
        };
        let count = self.answers.len();
        let goes_by_place = alphabet.is_none() || (0..count).all(|at| label(at) == Some(0));
        let mut holders = (0..count)
            .filter(|&at| if goes_by_place { at == wanted } else { label(at) == Some(wanted) });
        match (holders.next(), holders.next()) {
            (None, _) => Err(key_fits_nothing(self.text)),
            (Some(place), None) if place == wanted || wanted >= count => Ok(place),
            _ => Err(self.in_two_ways()),
        }
    }

    fn in_two_ways(&self) -> String {
        format!("Its key, “{}”, could mean either of two answers.", excerpt(self.text))
    }

    fn guess_at(&self, places: &[usize]) -> String {
        let each: Vec<_> = places.iter().map(|at| format!("answer {}", at + 1)).collect();
        self.guess(&each.join(" and "))
    }

    fn guess(&self, reading: &str) -> String {
        format!("Its key, “{}”, is read as {reading}.", excerpt(self.text))
    }
}

fn are_alike(one: &str, other: &str) -> bool {
    fn folded(text: &str) -> impl Iterator<Item = char> {
        text.trim_matches(['.', '"', '\'', '“', '”', '。', ' '])
            .chars()
            .flat_map(char::to_lowercase)
    }
    folded(one).eq(folded(other))
}

fn only(mut places: impl Iterator<Item = usize>) -> Option<usize> {
    places.next().filter(|_| places.next().is_none())
}
