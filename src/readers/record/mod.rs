//! What a row of a sheet and an object in JSON share: named fields, and a key whose style only
//! the whole file can show.

mod heading;
mod key_style;
mod keys;
mod list;
mod marking;

pub use heading::{Naming, Role, plain, role};
pub use key_style::Numbers;
pub use keys::flagged;
pub use list::{at_letters, lettered, split_list};
pub use marking::add_all;

use super::findings::{Fault, NO_CHOICES, check_choice_count, choice, other_kind};
use super::lines::{Lettered, is_among};
use super::markup::Media;
use super::words::{truth, truth_words};
use crate::games::quiz::{Choice, Picture, Question, Span, Text};

/// Blank places are kept until the key is known, so a record may have more than a question.
pub const MOST_PLACES: usize = 30;
const OTHER_KINDS: &str = "poll survey openended open essay draw fillintheblank fillintheblanks \
    fillinblank fib shortanswer typeanswer numeric numerical matching match ordering reorder \
    jumble";
const TICK_ALL_KINDS: &str = "checkbox checkboxes multiselect multipleselect manychoice \
    multipleanswer multipleanswers multipleresponse ma mr msq 多选 多选题 多選 多選題 複選 複選題";

/// A question whose key is still as the file wrote it.
#[derive(Default)]
pub struct Draft {
    pub question: Question,
    /// None where the choices are marked already, and several where the file has a list.
    pub keys: Vec<String>,
    /// A guess that was made in reading it.
    pub doubt: Option<&'static str>,
}

impl Draft {
    /// Checks the draft against the `kind` that the file gives it, and supplies True and False.
    pub fn of_kind(mut self, kind: &str) -> Result<Self, Fault> {
        let name = plain(kind);
        let is = |names: &str| is_among(names, name.trim_end_matches("question"));
        if is(OTHER_KINDS) {
            return Err(other_kind(kind));
        }
        self.question.tick_all |= is(TICK_ALL_KINDS);
        let count = self.question.choices.iter().filter(|choice| !choice.is_blank()).count();
        check_choice_count(count.max(self.keys.len()))?;
        if count == 0 {
            let key = self.keys.concat();
            let is_boolean = is("boolean bool truefalse trueorfalse tf 判断 判断题 是非 是非題");
            let by_digit = ["0", "1"].iter().position(|digit| *digit == key).filter(|_| is_boolean);
            let by_word = truth_words(&key).filter(|_| is_boolean || key.len() > 1);
            let by_digit = by_digit.map(|digit| (digit == 1, ["True", "False"]));
            let (is_true, [yes, no]) = by_word.or(by_digit).ok_or(NO_CHOICES)?;
            self.question.choices = vec![choice(yes, is_true), choice(no, !is_true)];
            self.keys.clear();
        } else if self.question.choices.len() > MOST_PLACES {
            return Err("Its answers are too far apart to match to a key.".into());
        }
        self.take_off_letters();
        Ok(self)
    }

    /// For the layouts that give each answer a flag.
    pub fn mark(&mut self, flags: &[bool]) {
        self.keys.clear();
        self.question.choices.iter_mut().zip(flags).for_each(|(it, &flag)| it.correct = flag);
        self.question.tick_all = self.question.key().len() > 1;
    }

    /// For the layouts that give the right answer a field of its own.
    pub fn put_right_first(&mut self, wrong: Vec<Choice>) {
        let right = self.keys.drain(..).map(|text| choice(text, true));
        let question = &mut self.question;
        question.tick_all |= right.len() > 1;
        question.choices = right.chain(wrong).filter(|choice| !choice.is_blank()).collect();
        let truths: Vec<_> =
            question.choices.iter().take(3).map(|choice| truth(&choice.text.plain())).collect();
        match truths[..] {
            [Some(true), Some(false)] => {}
            [Some(false), Some(true)] => question.choices.reverse(),
            // A lone `True` is a key, not a choice.
            [Some(_)] if question.choices[0].correct => {
                self.keys.push(question.choices.remove(0).text.to_string())
            }
            _ => question.shuffle = true,
        }
    }

    /// Answers written `A) Venus`, `B) Mars` would show the wrong letters once shuffled.
    fn take_off_letters(&mut self) {
        let choices = &mut self.question.choices;
        let count = choices.iter().take_while(|choice| !choice.is_blank()).count();
        let bare = |(place, choice): (usize, &Choice)| {
            let is_label = |it: &Lettered| it.place == place && (count > 2 || it.style.1 == ')');
            let text = choice.text.plain();
            let label = lettered(&text).filter(is_label)?;
            (!label.text.is_empty() && !label.is_starred).then(|| label.text.to_owned())
        };
        if let Some(texts) =
            choices[..count].iter().enumerate().map(bare).collect::<Option<Vec<_>>>()
        {
            choices.iter_mut().zip(texts).for_each(|(choice, text)| choice.text = text.into());
        }
    }
}

/// Finds the formulas, except in a text with code between backticks.
fn with_maths(mut question: Question) -> Question {
    let find = |span| match span {
        Span::Plain(text) if !text.contains('`') => Text::with_maths(&text).into_spans(),
        other => vec![other],
    };
    for text in question.texts_mut().filter(|text| text.plain().contains(['$', '\\'])) {
        *text = std::mem::take(text).into_spans().into_iter().flat_map(find).collect();
    }
    question
}

/// Puts each choice where its heading says, such as `Option 3`, leaving blanks for any gaps.
pub fn in_places(numbered: Vec<(Option<usize>, Choice)>) -> Vec<Choice> {
    let first = usize::from(numbered.iter().all(|(number, _)| *number != Some(0)));
    let mut places: Vec<Option<Choice>> = Vec::new();
    for (number, choice) in numbered {
        let is_free = |&place: &usize| places.get(place).is_none_or(Option::is_none);
        let place = number.map(|number| number - first).filter(is_free).unwrap_or(places.len());
        places.resize(places.len().max(place + 1), None);
        places[place] = Some(choice);
    }
    places.into_iter().map(Option::unwrap_or_default).collect()
}

/// A topic is a short name on one line.
pub fn topic(field: &str) -> String {
    field.lines().next().unwrap_or_default().chars().take(200).collect()
}

/// The picture that a field such as `Image Link` names, if it names one.
pub fn linked_picture(field: &str) -> Result<Option<Picture>, Fault> {
    let is_address =
        field.starts_with("data:") || field.contains(['.', '/']) && plain(field) != "na";
    is_address.then(|| Media::Inline.picture(field, "")).transpose()
}
