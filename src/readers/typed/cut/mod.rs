//! Parts labelled lines into questions: at their openers, or else where new answers begin.

mod lost;
mod prompt;

use super::label::{is_short_key, some_stand_out, truth_of_answer};
use super::lead::{is_topic, passage_reach};
use super::line::{Form, Label, Line, Setting, Shape, Tag, is_remark};
use crate::games::quiz::{MAX_CHOICES, MAX_QUESTIONS};
use crate::readers::ReadError;
use crate::readers::words::{Letter, digit, truth};

/// How far below the first answer its key or mark is looked for.
const REACH: usize = 60;

pub struct Item<'l> {
    /// The headings, settings and passages above it.
    pub lead: &'l [Line<'l>],
    /// From its prompt to the end of its explanation. Never empty.
    pub body: &'l [Line<'l>],
    /// Why it may not start or end where it was cut.
    pub doubt: Option<String>,
}

impl Item<'_> {
    pub fn number(&self) -> Option<usize> {
        number(self.body)
    }
}

/// A heading such as “Questions” may stand above the line that has it.
fn number(body: &[Line]) -> Option<usize> {
    body.iter().take(2).find_map(|line| if let Label::Opener(it) = line.label { it } else { None })
}

pub fn items<'l>(lines: &'l [Line<'l>], is_numbered: bool) -> Result<Vec<Item<'l>>, ReadError> {
    let mut cutter = Cutter { lines, is_numbered, starts: Vec::new(), open: Open::default() };
    for at in 0..lines.len() {
        cutter.take(at);
        if cutter.starts.len() > 2 * MAX_QUESTIONS {
            return Err(ReadError::TooManyQuestions);
        }
    }
    let end = cutter.finish();
    let ends = cutter.starts.iter().skip(1).map(|start| start.lead).chain([end]);
    let ends_in_remark =
        lines.last().is_some_and(|it| it.label == Label::Prose && it.follows_blank);
    let item = |(nth, (start, end)): (usize, (&Start, usize))| {
        let (lead, body) = (&lines[start.lead..start.body], &lines[start.body..end]);
        let may_follow_remark = ends_in_remark && start.lead > 0 && lead.is_empty();
        let next = cutter.starts.get(nth + 1).map_or(lines.len(), |next| next.body);
        let lost = || {
            lost::doubt_about_end(&lines[start.body..next], number(body), number(&lines[next..]))
        };
        let doubt = doubt_about_start(body, is_numbered, may_follow_remark).map(String::from);
        Item { lead, body, doubt: doubt.or_else(lost) }
    };
    Ok(cutter.starts.iter().zip(ends).enumerate().map(item).collect())
}

fn doubt_about_start(
    body: &[Line],
    is_numbered: bool,
    may_follow_remark: bool,
) -> Option<&'static str> {
    let mut prompt = body.iter().skip(1).take_while(|line| !line.is_answer_or_key());
    if body[0].is_opener() {
        None
    } else if body[0].tag().is_some_and(|tag| tag.form == Form::Box) {
        Some("It has no question above its answers, so the first of them is read as one.")
    } else if is_numbered {
        Some("It is not numbered as the others are, so where it starts is a guess.")
    } else {
        (may_follow_remark && prompt.any(|line| line.follows_blank && line.label == Label::Prose))
            .then_some("Its first paragraph may be a remark on the question before it.")
    }
}

#[derive(Clone, Copy)]
struct Start {
    lead: usize,
    body: usize,
}

/// What the question being read has shown so far.
#[derive(Default)]
struct Open {
    /// The line after its last answer, key or explanation.
    end: Option<usize>,
    answer: Option<Tag>,
    /// How its list's first answer is lettered, since the last may be a slip.
    first_form: Option<Form>,
    has_key: bool,
    is_marked: bool,
    is_explained: bool,
}

struct Cutter<'l> {
    lines: &'l [Line<'l>],
    is_numbered: bool,
    starts: Vec<Start>,
    open: Open,
}

impl Cutter<'_> {
    fn take(&mut self, at: usize) {
        let line = &self.lines[at];
        let is_answered = self.open.end.is_some();
        match line.label {
            Label::Opener(number) if !self.goes_on(at, number) => {
                let lead = self.start_of_lead(at, number);
                return self.begin(Start { lead, body: at });
            }
            Label::Choice(tag) => {
                if self.starts.is_empty()
                    || is_answered && self.opens_list(at, tag) && self.is_new_list(at, tag)
                {
                    self.begin_above(at);
                }
                self.open.answer = Some(tag);
                if line.is_first_choice() {
                    self.open.first_form = Some(tag.form);
                }
                self.open.is_marked |= tag.mark.is_some() || line.bullet() == Some('+');
            }
            Label::Key { is_sentence } => {
                if self.starts.is_empty()
                    || self.open.has_key && !is_sentence && self.is_new_key(at)
                    || self.keys_a_statement(at)
                {
                    self.begin_above(at);
                }
                self.open.has_key = true;
            }
            Label::Explanation | Label::Note if is_answered => self.open.is_explained = true,
            Label::Reveal if is_answered => {}
            Label::Setting(Setting::Other | Setting::Topic)
                if self.open.end == Some(at) && !line.follows_blank => {}
            Label::Prose if self.open.end == Some(at) && is_remark(line) => {}
            _ => return,
        }
        self.open.end = Some(at + 1);
    }

    /// “Question:” under “Question 3” opens nothing new.
    fn goes_on(&self, at: usize, number: Option<usize>) -> bool {
        self.open.end.is_none()
            && self.starts.last().is_some_and(|start| {
                let first = &self.lines[start.body];
                let is_bare = at == start.body + 1
                    && first.rest().is_empty()
                    && !self.lines[at].rest().is_empty();
                is_bare || number.is_none() && matches!(first.label, Label::Opener(Some(_)))
            })
    }

    fn begin(&mut self, start: Start) {
        self.starts.push(start);
        self.open = Open::default();
    }

    /// The first line that the open question has no firm claim to.
    fn free(&self) -> usize {
        self.open.end.or(self.starts.last().map(|start| start.body + 1)).unwrap_or(0)
    }

    fn start_of_lead(&self, opener: usize, number: Option<usize>) -> usize {
        let Some(start) = self.starts.last() else { return 0 };
        let is_own_heading = |line: &Line| matches!((self.lines[start.body].shape, line.shape), (Shape::Heading(own), Shape::Heading(level)) if level > own);
        let leads = |line: &Line| match line.label {
            Label::Rule | Label::Setting(_) => !line.is_folded,
            _ => is_topic(line) && !is_own_heading(line) || passage_reach(line, number).is_some(),
        };
        (self.free()..opener).find(|&at| leads(&self.lines[at])).unwrap_or(opener)
    }

    fn opens_list(&self, at: usize, tag: Tag) -> bool {
        match tag.letter {
            Some(letter) => {
                letter.is_first() || self.open.has_key && !self.lines[at - 1].is_choice()
            }
            None => {
                let between = &self.lines[self.free()..at];
                let parts = |line: &Line| {
                    line.asks()
                        || matches!(line.label, Label::Heading(_))
                        || !self.is_numbered
                            && line.label == Label::Prose
                            && line.indent <= self.lines[at].indent
                };
                self.open.has_key || between.iter().any(parts)
            }
        }
    }

    /// Otherwise those above were statements in the prompt, or these are its explanation.
    fn is_new_list(&self, at: usize, tag: Tag) -> bool {
        let below = self.lines[at + 1..].iter().take(REACH);
        let own = || {
            [&self.lines[at]]
                .into_iter()
                .chain(below.clone().take_while(|it| !it.is_opener() && !it.is_first_choice()))
        };
        let has_key = || own().any(|line| line.label == Label::Key { is_sentence: false });
        let Some(start) = self.prompt_above(at) else {
            // They have lost their prompt, if the question above is complete without them.
            return self.open.has_key
                && self.open.answer.is_some()
                && !self.open.is_explained
                && (has_key()
                    || own().any(|it| it.is_key() && it.label == self.lines[at - 1].label));
        };
        let prompt = &self.lines[start.body..at];
        let has_lost_its_stop =
            starts_with_digit(&prompt[0]) && !matches!(prompt[0].label, Label::Numbered(_));
        if !self.open.has_key && !self.open.is_marked && !self.open.is_explained {
            let is_alike = self.open.answer.is_some_and(|last| {
                [Some(last.form), self.open.first_form, Some(Form::Stopless)]
                    .contains(&Some(tag.form))
            });
            // Statements come before their answers, so these are another question's.
            let next = below.clone().find(|it| it.is_first_choice() || !it.is_choice());
            let are_statements = prompt[0].follows_blank
                && (tag.letter == Letter::of("i") || next.is_some_and(Line::is_first_choice));
            return (is_alike || !self.is_numbered && (are_statements || self.has_faint_mark()))
                && (!self.is_numbered || has_lost_its_stop || tag.letter.is_none());
        }
        let is_marked = self.open.is_marked
            && own().any(|line| line.tag().is_some_and(|tag| tag.mark.is_some()));
        let is_apart = !self.open.is_explained
            || prompt[0].follows_blank
            || self.lines[start.body - 1].label == Label::Rule;
        let asks = has_lost_its_stop || prompt.iter().any(Line::asks);
        // Ticks and crosses under a key weigh up its answers.
        let is_verdicts = self.open.has_key
            && tag.form == Form::Box
            && !self.lines[at].text().contains('[')
            && self.open.answer.is_some_and(|last| last.form != Form::Box);
        has_key()
            || !self.lines[at].is_folded
                && !is_verdicts
                && if self.is_numbered {
                    is_marked && (asks || !self.open.is_explained)
                        || asks && !self.open.is_explained
                } else {
                    is_apart
                }
    }

    fn has_faint_mark(&self) -> bool {
        let above = &self.lines[..self.free()];
        let count = above.iter().rev().take(MAX_CHOICES).take_while(|it| it.is_choice()).count();
        some_stand_out(&above[above.len() - count..])
    }

    /// “Answer: True”, under a paragraph of its own, cannot be for answers that are not so.
    fn keys_a_statement(&self, at: usize) -> bool {
        let key = self.lines[at].rest();
        let answers = self.lines[..self.free()].iter().rev().take(MAX_CHOICES);
        key.len() > 1
            && truth(key).is_some()
            && self.open.answer.is_some()
            && !answers.filter(|it| it.is_choice()).any(|it| truth_of_answer(it.rest()).is_some())
            && self.prompt_above(at).is_some_and(|start| self.lines[start.body].follows_blank)
    }

    fn is_new_key(&self, at: usize) -> bool {
        let key = self.lines[at].rest();
        self.prompt_above(at).is_some_and(|start| {
            let first = &self.lines[start.body];
            let is_asked = starts_with_digit(first) || first.asks() || truth(key).is_some();
            !self.is_numbered && (first.follows_blank || !self.open.is_explained)
                || is_asked && is_short_key(key)
        })
    }

    /// Gives the end of the last item. A question left unfinished below it is one more.
    fn finish(&mut self) -> usize {
        let end = self.lines.len();
        let stray = self.prompt_above(end).filter(|start| {
            let first = &self.lines[start.body];
            let is_remark = self.open.is_explained || self.is_numbered || start.lead < start.body;
            self.open.end.is_some()
                && first.follows_blank
                && (!is_remark || !self.is_numbered && first.asks())
        });
        match stray {
            Some(start) => {
                self.begin(start);
                end
            }
            None => self.start_of_lead(end, None),
        }
    }
}

fn starts_with_digit(line: &Line) -> bool {
    line.text().starts_with(|c| digit(c).is_some())
}
