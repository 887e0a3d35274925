//! A marked attempt, copied from Moodle or its kin, has the same few lines above every prompt:
//! “Correct”, “Mark 1.00 out of 1.00”, “Flag question”.

use std::collections::HashMap;

use super::is_habit;
use crate::readers::typed::label::said;
use crate::readers::typed::line::{Label, Line};

const MOST_LINES: usize = 6;
const LONGEST: usize = 60;

/// Drops them where most questions have them under their numbers, with a score among them.
pub fn drop_status_lines(lines: &mut Vec<Line>) {
    let is_bare_number =
        |at: &usize| matches!(lines[*at].label, Label::Numbered(_)) && lines[*at].rest().is_empty();
    let starts: Vec<usize> = (0..lines.len()).filter(is_bare_number).collect();
    let below = |start: usize| {
        let may_be_status = |&at: &usize| {
            let (line, next) = (&lines[at], &lines[at + 1]);
            line.text().len() < LONGEST
                && !line.introduces()
                && !line.is_choice()
                && !next.is_choice()
        };
        (start + 1..lines.len() - 1).take(MOST_LINES).take_while(may_be_status)
    };
    let words = |at: usize| lines[at].text().replace(|c: char| c.is_ascii_digit(), "");
    let mut counts = HashMap::<String, usize>::new();
    starts
        .iter()
        .flat_map(|&it| below(it))
        .for_each(|at| *counts.entry(words(at)).or_default() += 1);
    let is_status = |&at: &usize| {
        said(lines[at].text()).is_some() || is_habit(counts[&words(at)], starts.len())
    };
    let is_score = |at: usize| {
        lines[at].text().split(' ').filter(|it| it.starts_with(char::is_numeric)).count() == 2
    };
    let blocks = starts.iter().map(|&it| Vec::from_iter(below(it).take_while(is_status)));
    let blocks: Vec<_> =
        blocks.filter(|it| it.len() > 1 && it.iter().any(|&at| is_score(at))).collect();
    if is_habit(blocks.len(), starts.len()) {
        let (dropped, mut counted) = (blocks.concat(), 0..);
        lines.retain(|_| counted.next().is_some_and(|at| dropped.binary_search(&at).is_err()));
    }
}
