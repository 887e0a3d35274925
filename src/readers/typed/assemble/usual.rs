//! What most of a file's questions do, against which the odd one is judged.

use super::draft::Draft;
use super::key::bare;
use super::marks::set_apart;
use crate::games::quiz::MAX_CHOICES;
use crate::readers::KeyStyle;
use crate::readers::typed::label::{Faint, verdict};
use crate::readers::typed::line::Form;
use crate::readers::words::leading_number;

/// So many questions show a habit.
const LONG: usize = 10;

pub struct Usual {
    pub answers: usize,
    /// Nearly all the questions have letters or boxes.
    pub has_tags: bool,
    /// There are enough questions to be sure of their ways.
    pub is_long: bool,
    /// Nearly all have a key.
    pub has_keys: bool,
    /// Most have letters.
    pub has_letters: bool,
    pub marks: Vec<Faint>,
    /// How many questions have such a mark on several answers.
    pub with_several_marks: usize,
    /// Those are more than the odd slip.
    pub has_several_marks: bool,
    /// It is the file's way to put a mark, such as a tick, in an answer's text.
    pub has_verdicts: bool,
    /// What a key calls the first answer, where it is a number and the answers have none.
    pub first_number: usize,
    /// Its words for true and false.
    pub truths: Option<[&'static str; 2]>,
    may_count_from_zero: bool,
    guessed_mark: Option<Faint>,
}

impl Usual {
    pub fn of(drafts: &[Draft], style: Option<KeyStyle>) -> Self {
        let asked: Vec<&Draft> = drafts.iter().filter(|draft| draft.answers.len() > 1).collect();
        let having = |count: &usize| asked.iter().filter(|it| it.answers.len() == *count).count();
        let numbers: Vec<_> =
            asked.iter().filter_map(|it| Some((numeric_key(it)?, it.answers.len()))).collect();
        let mut marks: Vec<Faint> =
            Faint::ALL.into_iter().filter(|&it| is_usual_mark(it, drafts)).collect();
        let guessed_mark = guessed_mark(&asked).filter(|_| marks.is_empty());
        marks.extend(guessed_mark);
        let has_zero = numbers.iter().any(|&(number, _)| number == 0);
        let fits_from_zero =
            !numbers.is_empty() && numbers.iter().all(|(number, count)| number < count);
        let with_several_marks = marks.first().map_or(0, |it| {
            asked.iter().filter(|draft| set_apart(*it, &draft.answers).len() > 1).count()
        });
        let has_verdict = |draft: &&&Draft| {
            let said =
                draft.answers.iter().map(|it| verdict(&it.text).map(|(is_right, _)| is_right));
            said.clone().any(|it| it.is_some()) && !said.into_iter().all(|it| it == Some(true))
        };
        let with_verdicts = asked.iter().filter(has_verdict).count();
        Self {
            answers: (2..=MAX_CHOICES).rev().max_by_key(having).unwrap_or_default(),
            has_tags: asked.iter().filter(|it| it.answers[0].tag.form == Form::Unlettered).count()
                * 5
                <= asked.len(),
            has_keys: asked.iter().filter(|it| it.keys.is_empty()).count() * 5 <= asked.len(),
            is_long: asked.len() >= LONG,
            has_letters: asked.iter().filter(|it| it.answers[0].tag.letter.is_some()).count() * 2
                > asked.len(),
            with_several_marks,
            has_several_marks: with_several_marks > 2.max(asked.len() / 30),
            has_verdicts: with_verdicts * 2 > asked.len()
                && (with_verdicts > 1 || asked.iter().all(|it| it.keys.is_empty())),
            marks,
            guessed_mark,
            first_number: match style {
                Some(KeyStyle::FromZero) => 0,
                Some(KeyStyle::FromOne) => 1,
                _ => usize::from(!has_zero),
            },
            truths: drafts.iter().filter_map(Draft::truth).find(|it| it.0).map(|it| it.1),
            may_count_from_zero: style.is_none() && !has_zero && fits_from_zero,
        }
    }

    /// A doubt about all the keys, and the other way to read them.
    pub fn doubt(&self) -> Option<(String, Option<KeyStyle>)> {
        if let Some(name) = self.guessed_mark.map(Faint::name) {
            let why = format!(
                "The keys are taken from the {name} in the answers, though most questions have none."
            );
            return Some((why, None));
        }
        let why = "The keys could count the answers from 0 or from 1. They are read as from 1.";
        self.may_count_from_zero.then(|| (why.into(), Some(KeyStyle::FromZero)))
    }
}

pub fn is_usual_mark(faint: Faint, drafts: &[Draft]) -> bool {
    let asked = drafts.iter().filter(|draft| draft.answers.len() > 1);
    let marked: Vec<_> = asked.map(|it| (it, set_apart(faint, &it.answers).len())).collect();
    let having = |is_so: fn(&Draft, usize) -> bool| {
        marked.iter().filter(|&&(draft, count)| is_so(draft, count)).count()
    };
    if faint == Faint::Code {
        // Code is far likelier to be only that.
        let alone = having(|it, count| count == 1 && it.keys.is_empty() && !it.is_marked());
        return alone * 5 > marked.len().max(3) * 4;
    }
    // On most answers of most questions, it may as well pick out the wrong ones.
    let crowded = having(|it, count| count * 2 > it.answers.len());
    having(|_, count| count > 0) * 2 > marked.len() && crowded * 2 <= marked.len().max(5)
}

/// The mark of a long file that is only partly marked, and has few other keys.
fn guessed_mark(asked: &[&Draft]) -> Option<Faint> {
    let is_frequent = |faint: &Faint| {
        asked.iter().filter(|it| set_apart(*faint, &it.answers).len() == 1).count() >= LONG
    };
    let keyed = asked.iter().filter(|it| !it.keys.is_empty() || it.is_marked()).count();
    let styles = [Faint::Highlight, Faint::Colour, Faint::Bold, Faint::Underline];
    styles.into_iter().find(is_frequent).filter(|_| keyed < LONG)
}

/// A key that can only be a place among unlettered answers.
fn numeric_key(draft: &Draft) -> Option<usize> {
    let text = bare(draft.keys.first()?[0].rest());
    let is_place = draft.answers.iter().all(|it| it.tag.letter.is_none() && it.text.text != text);
    leading_number(text).filter(|(_, rest)| rest.is_empty() && is_place).map(|(number, _)| number)
}
