//! Finds the answers that have no letters: a list with bullets, signs or numbers, or bare lines.

mod lists;

use lists::{Kind, List, kind_of, lists};

use super::{are_common, names_an_answer};
use crate::readers::typed::label::{Faint, some_stand_out, truth_of_answer};
use crate::readers::typed::line::{Form, Label, Line, Tag};
use crate::readers::words::{Letter, truth};

/// Looks in each stretch between openers and keys that has no other answers.
pub fn find_unlettered(lines: &mut [Line], is_numbered: bool, has_key_list: bool) {
    let has_others = are_common(lines, |line| line.is_choice() || names_an_answer(line));
    let mut start = 0;
    while start < lines.len() {
        let ends = |line: &Line| line.is_opener() || line.is_key();
        let end = (start + 1..lines.len()).find(|&at| ends(&lines[at])).unwrap_or(lines.len());
        let key =
            lines.get(end).filter(|line| line.is_key()).map(|line| truth(line.rest()).is_some());
        let is_unnumbered_first =
            start == 0 && lines.get(end).is_some_and(|it| it.label == Label::Opener(Some(2)));
        let may_ask = lines[start].is_opener()
            || is_unnumbered_first
            || !is_numbered
            || key.is_some() && lines[start..end].iter().any(Line::asks);
        let first = start + usize::from(lines[start].is_key());
        let is_asking = |line: &&Line| !is_numbered || line.label != Label::Explanation;
        let has_answers = lines[first..end].iter().take_while(is_asking).any(Line::is_choice);
        if may_ask && !(has_answers && (is_numbered || has_others)) {
            let ending = Ending { key, is_numbered, has_key_list, has_others };
            for (kind, list) in ending.choose(&lines[first..end]) {
                promote(&mut lines[first..end][list], kind, key.is_some());
            }
        } else if !is_numbered && key.is_none() {
            lines[first..end].split_inclusive_mut(|line| line.is_choice()).for_each(promote_marked);
        }
        start = end;
    }
}

/// Among lettered questions, some may have no letters. Only a mark tells those from mere text.
fn promote_marked(lines: &mut [Line]) {
    let is_highlighted = |line: &Line| Faint::Highlight.is_on(line, &line.body);
    for (kind, list) in lists(lines, false, false) {
        let is_answers = match kind {
            Kind::Bulleted => true,
            // Code in a prompt has bold and colour too.
            Kind::Bare => {
                lines[list.clone()].iter().any(is_highlighted)
                    && !lines.get(list.end).is_some_and(Line::is_choice)
            }
            Kind::Numbered => false,
        };
        if is_answers && some_stand_out(&lines[list.clone()]) {
            promote(&mut lines[list], kind, false);
        }
    }
}

/// What may give a stretch its key.
struct Ending {
    /// If a key follows it, whether that is a word for true or false.
    key: Option<bool>,
    is_numbered: bool,
    has_key_list: bool,
    /// The file has answers or keys of other kinds.
    has_others: bool,
}

impl Ending {
    /// The lists that are answers. Without openers, a stretch can hold many questions.
    fn choose(&self, lines: &[Line]) -> Vec<List> {
        let is_listed = self.is_numbered && self.has_key_list;
        let is_by_marks = self.key.is_none() && !is_listed && !self.has_others;
        // Where bullets are the way, bare lines are likelier to be notes.
        let bullets = lines.iter().filter_map(Line::bullet).count();
        let mut lists =
            lists(lines, self.key.is_some() || is_listed, is_by_marks && bullets * 4 < lines.len());
        // A list that is quoted under one that is not goes through the answers.
        if is_by_marks
            && self.is_numbered
            && lists.first().is_some_and(|it| !lines[it.1.start].is_quoted())
        {
            lists.retain(|(_, list)| !lines[list.start].is_quoted());
        }
        let is_only_list = lists.len() == 1;
        let is_marked = |(_, list): &List| some_stand_out(&lines[list.clone()]);
        let is_keyed = |(kind, list): &mut List| match self.key {
            Some(true) => {
                let truths =
                    lines[list.clone()].iter().filter_map(|it| truth_of_answer(answer_of(it)));
                truths.count() > 1
            }
            Some(false) => true,
            None => {
                is_listed
                    || self.is_numbered && is_by_marks && (*kind != Kind::Bare || is_only_list)
            }
        };
        let last = lists.pop_if(is_keyed);
        if self.is_numbered {
            let marked =
                lists.into_iter().find(is_marked).filter(|_| self.key.is_none() || last.is_none());
            return marked.or(last).into_iter().collect();
        }
        // An earlier list of the same kind belongs to a question that has lost its key.
        let is_alike = |(kind, list): &List| {
            last.as_ref().is_some_and(|last| {
                last.0 == *kind && (*kind == Kind::Bare || last.1.len() == list.len())
            })
        };
        // If many lists answer a question and few have a mark, theirs may be one that is unknown.
        let asked = lists.iter().filter(|(_, list)| lines[list.start - 1].asks()).count();
        let marked = lists.iter().filter(|list| is_marked(list)).count();
        if !(is_by_marks && asked > 2 && marked * 2 < asked) {
            lists.retain(|list| is_marked(list) || is_alike(list));
        }
        lists.into_iter().chain(last).collect()
    }
}

fn answer_of<'a>(line: &'a Line) -> &'a str {
    if kind_of(line) == Some(Kind::Numbered) {
        line.rest()
    } else {
        &line.text()[line.start_after_bullet()..]
    }
}

fn promote(lines: &mut [Line], kind: Kind, is_keyed: bool) {
    // With a key to go by, `-5` and `+5` are numbers.
    let has_signs = kind == Kind::Bare
        && !is_keyed
        && lines.iter().all(|line| line.text().starts_with(['+', '-']));
    let margin = lines[0].indent + 1;
    for line in lines.iter_mut().filter(|line| {
        kind_of(line) == Some(kind) && (kind != Kind::Bulleted || line.indent <= margin)
    }) {
        let mut tag = Tag::default();
        let mut start = line.start_of(answer_of(line));
        if let Label::Numbered(numbering) = line.label {
            tag.letter = numbering.number.and_then(|number| Letter::of(&number.to_string()));
            tag.form = Form::Lettered { is_capital: false, stop: numbering.stop };
        } else if has_signs {
            tag.mark = line.text().starts_with('+').then_some('+');
            start = line.start_of(line.text()[1..].trim_start_matches([':', ' ']));
        }
        line.relabel(Label::Choice(tag), start);
    }
}
