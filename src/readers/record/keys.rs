//! Every way in which one record's key can be read.

use super::{Draft, MOST_PLACES, Role, lettered, role};
use crate::games::quiz::{Choice, MAX_CHOICES};
use crate::readers::lines::{Lettered, is_among, is_yes};
use crate::readers::words::{Letter, Word, digit, leading_number, truth};

/// The choices that a key picks, one bit each. Nothing is picked where a reading does not fit.
pub type Picks = u32;

#[derive(Clone, Copy, Default)]
pub struct Readings {
    /// `B`, `A, C`, `Option 2`, `B) Mars`, or a flag for each choice, as in `0 1 0 0`.
    pub by_label: Picks,
    pub from_one: Picks,
    pub from_zero: Picks,
    pub by_text: Picks,
    /// The key names several texts, rather than one text that several choices share.
    pub names_several_texts: bool,
    /// The key is a letter or a small number, whether or not any choice has that place.
    pub looks_like_letter: bool,
    pub looks_like_number: bool,
}

impl Readings {
    pub fn of(Draft { question, keys, .. }: &Draft) -> Self {
        let choices = &question.choices;
        let pick =
            |place: usize| choices.get(place).filter(|it| !it.is_blank()).map_or(0, |_| 1 << place);
        let places = |of: &dyn Fn(&str) -> Option<Vec<usize>>, first: usize| {
            let of_key = |key: &String| {
                of(key).map_or(0, |places| {
                    all(places.iter().map(|place| place.checked_sub(first).map_or(0, pick)))
                })
            };
            all(keys.iter().map(of_key))
        };
        let texts = Texts::new(choices);
        let whole = all(keys.iter().map(|key| texts.matching(key)));
        let split_at = |mark| {
            all(keys
                .iter()
                .flat_map(|key| key.splitn(MOST_PLACES, mark))
                .map(|part| texts.matching(part.trim())))
        };
        let by_parts = || {
            ['\n', '|', ';', ','].into_iter().map(split_at).find(|&picks| picks != 0).unwrap_or(0)
        };
        let is_small = |numbers: Vec<usize>| numbers.iter().all(|&number| number <= MAX_CHOICES);
        let mask = mask(keys, choices);
        let counted = |first| if mask == 0 { places(&numbers, first) } else { 0 };
        Self {
            by_label: if mask == 0 { places(&|key| labels(key, &texts), 0) } else { mask },
            from_one: counted(1),
            from_zero: counted(0),
            by_text: if whole == 0 { by_parts() } else { whole },
            names_several_texts: whole == 0 || keys.len() > 1,
            looks_like_letter: keys
                .iter()
                .all(|key| letters(key).is_some_and(|it| is_small(it) && truth(key).is_none())),
            looks_like_number: keys.iter().all(|key| numbers(key).is_some_and(is_small)),
        }
    }

    pub fn fits(&self) -> bool {
        self.by_label | self.from_one | self.from_zero | self.by_text != 0
    }
}

/// A key with a 0 or a 1, or a word for true or false, for each choice.
fn mask(keys: &[String], choices: &[Choice]) -> Picks {
    let key = keys.join(" ");
    let is_divider = |c: char| !c.is_alphanumeric() && c != '.';
    let mut flags: Vec<&str> =
        key.split(is_divider).filter(|flag| !flag.is_empty()).take(MOST_PLACES + 1).collect();
    // `10` is a number, and a list of 0 and 1 names both of two choices.
    let fewest = if flags.len() == 1 || keys.len() > 1 { 3 } else { 2 };
    if flags.len() == 1 {
        flags = key.split_inclusive(['0', '1']).take(MOST_PLACES + 1).collect();
    }
    let is_each =
        choices.get(flags.len()..).is_some_and(|others| others.iter().all(Choice::is_blank));
    if !is_each || flags.len() < fewest {
        return 0;
    }
    let is_set = |flag: &str| match flag {
        "0" | "1" => Some(flag == "1"),
        _ => truth(flag).filter(|_| flag.len() > 1),
    };
    let add = |picks, (place, flag)| Some(picks | Picks::from(is_set(flag)?) << place);
    flags.into_iter().enumerate().try_fold(0, add).unwrap_or(0)
}

/// Which answers are right, given a cell for each, unless these are no flags.
pub fn flagged(cells: &[String]) -> Option<Vec<bool>> {
    let says_yes = |cell: &String| {
        is_yes(cell)
            || truth(cell) == Some(true)
            || Word::Right.is(cell)
            || !cell.is_empty() && is_among("y v * + si sí sim oui ja да 是", &cell.to_lowercase())
    };
    // A cross means right only where nothing else does.
    let crosses = || cells.iter().map(|it| it.eq_ignore_ascii_case("x")).collect();
    let flags: Vec<bool> =
        if cells.iter().any(says_yes) { cells.iter().map(says_yes).collect() } else { crosses() };
    let has_number = cells.iter().any(|it| it.parse::<u8>().is_ok_and(|number| number > 1));
    (flags.contains(&true) && flags.contains(&false) && !has_number).then_some(flags)
}

/// The places that a key such as `B`, `(б)`, `A, C` or `A y C` names.
fn letters(key: &str) -> Option<Vec<usize>> {
    let words = key.split([' ', '\u{a0}', ',', ';', '&', '|', '+', '，', '、', '،']);
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(MOST_PLACES).collect();
    // Portuguese joins with `e`, which is a letter too.
    let is_joint = |index: usize| {
        index > 0
            && index + 2 == words.len()
            && Word::And.is(words[index])
            && !(words[index].len() == 1
                && words[index] <= words[index + 1]
                && words[index] > words[index - 1])
    };
    let place = |word: &str| match word.trim_matches(['(', ')', '[', ']', '.']) {
        latin if latin.is_ascii() => match latin.as_bytes() {
            &[letter] if letter.is_ascii_alphabetic() => {
                Some(usize::from(letter.to_ascii_lowercase() - b'a'))
            }
            _ => None,
        },
        other => Letter::of(other).filter(|it| !it.is_number()).map(Letter::place),
    };
    let places = (0..words.len()).filter(|&index| !is_joint(index)).map(|it| place(words[it]));
    places.collect::<Option<Vec<_>>>().filter(|places| !places.is_empty())
}

/// The picks together, or nothing if any of them is nothing.
fn all(mut picks: impl Iterator<Item = Picks>) -> Picks {
    picks.try_fold(0, |sum, picks| (picks != 0).then_some(sum | picks)).unwrap_or(0)
}

struct Texts<'a> {
    choices: &'a [Choice],
    relaxed: Vec<String>,
}

impl<'a> Texts<'a> {
    fn new(choices: &'a [Choice]) -> Self {
        Self {
            choices,
            relaxed: choices.iter().map(|choice| relaxed(&choice.text.plain())).collect(),
        }
    }

    /// Letter case and spacing count only where they tell two choices apart.
    fn matching(&self, key: &str) -> Picks {
        let those = |is_it: &dyn Fn(usize) -> bool| {
            (0..self.choices.len())
                .filter(|&place| !key.is_empty() && is_it(place))
                .fold(0, |picks, place| picks | 1 << place)
        };
        let exact = those(&|place| self.choices[place].text == key);
        if exact != 0 {
            return exact;
        }
        let meaning =
            truth(key).filter(|_| self.choices.iter().filter(|it| !it.is_blank()).count() < 4);
        let key = relaxed(key);
        let value = key.parse::<f64>().ok();
        let near = those(&|place| {
            self.relaxed[place] == key
                || meaning.is_some() && truth(&self.relaxed[place]) == meaning
                || value.is_some() && self.relaxed[place].parse().ok() == value
        });
        if near.is_power_of_two() { near } else { 0 }
    }
}

fn relaxed(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").trim_end_matches('.').replace('’', "'").to_lowercase()
}

fn labels(key: &str, texts: &Texts) -> Option<Vec<usize>> {
    let is_run = key.bytes().all(|byte| byte.is_ascii_uppercase())
        && key.as_bytes().is_sorted_by(|a, b| a < b);
    let is_quoted = |answer: &Lettered| {
        answer.place < texts.choices.len() && texts.matching(answer.text) & 1 << answer.place != 0
    };
    if let Some(answer) = lettered(key).filter(is_quoted) {
        Some(vec![answer.place])
    } else if let Some(places) = letters(key) {
        Some(places)
    } else if texts.matching(key) != 0 {
        None
    } else if let Some(rest) = Word::Choice.strip(key).or_else(|| Word::Key.strip(key))
        && let rest = rest.trim_start_matches([' ', ':'])
        && let Some(places) =
            lettered(rest).filter(is_quoted).map(|it| vec![it.place]).or_else(|| letters(rest))
    {
        Some(places)
    } else if let Some((number @ 1..=MAX_CHOICES, rest)) = leading_number(key)
        && let Some(text) = rest.strip_prefix(['.', ')']).and_then(|it| it.strip_prefix(' '))
    {
        (texts.matching(text) & 1 << (number - 1) != 0).then(|| vec![number - 1])
    } else if is_run {
        Some(key.bytes().map(|letter| usize::from(letter - b'A')).collect())
    } else {
        let place = |name: &str| match role(name) {
            Some(Role::Choice(Some(number)))
                if name.trim().len() > 3 && name.trim().starts_with(char::is_alphabetic) =>
            {
                number.checked_sub(1)
            }
            _ => None,
        };
        key.splitn(MOST_PLACES, [',', ';', '|']).map(place).collect()
    }
}

/// `2`, `2.0`, `1,3`, `[1, 3]` or `1 and 3`; also `1.3`, which is what some locales make of `1,3`.
fn numbers(key: &str) -> Option<Vec<usize>> {
    let narrow = |c| digit(c).and_then(|digit| char::from_digit(digit, 10)).unwrap_or(c);
    let key: String = key.trim_matches(['[', ']', '(', ')']).chars().map(narrow).collect();
    if let Some(whole) = key.parse::<f64>().ok().filter(|value| value.fract() == 0.0) {
        return (whole >= 0.0).then(|| vec![whole as usize]);
    }
    let words =
        key.split([',', ';', '|', '&', ' ', '.', '，']).filter(|word| !matches!(*word, "" | "and"));
    let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let is_decimal =
        key.contains('.') && (numbers.len() < 2 || !numbers.is_sorted_by(|a, b| a < b));
    (!numbers.is_empty() && !is_decimal).then_some(numbers)
}
