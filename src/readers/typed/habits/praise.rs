//! Files in which only a remark such as “Correct. It has a trunk.” shows which answer is right.

use crate::readers::findings::{Findings, Origin, at_line};
use crate::readers::typed::label::{is_short_key, undecorated};
use crate::readers::typed::line::{Label, Line};
use crate::readers::words::Word;

/// How many lines one remark is expected to take at most.
const REACH: usize = 4;

/// Ticks the answers above such remarks, with a doubt. A key would not stand in mid-list.
pub fn find_praise(lines: &mut [Line], findings: &mut Findings) {
    let found: Vec<usize> = (1..lines.len()).filter(|&at| is_praise(&lines[at])).collect();
    let is_under_answer = |&at: &usize| {
        let above = &lines[at - 1];
        above.is_choice() || above.bullet().is_some() && lines[at].indent > above.indent + 1
    };
    let is_in_mid_list = |&&at: &&usize| {
        let above = &lines[at - 1];
        let is_own = |it: &&Line| !it.follows_blank || it.is_choice() || it.bullet().is_some();
        let is_inside = |it: &&Line| is_own(it) && !matches!(it.label, Label::Numbered(_));
        lines[at + 1..].iter().take(REACH).take_while(is_inside).any(|next| {
            match next.letter().zip(above.letter()) {
                Some((next, above)) => next.follows(above),
                None => {
                    above.bullet().is_some()
                        && next.bullet() == above.bullet()
                        && next.indent == above.indent
                }
            }
        })
    };
    let is_known = |line: &&Line| {
        line.is_key() && !is_praise(line) || line.tag().is_some_and(|tag| tag.mark.is_some())
    };
    if found.len() < 3
        || !found.iter().all(is_under_answer)
        || found.iter().filter(is_in_mid_list).count() < 2
        || lines.iter().filter(is_known).count() * 2 > found.len()
    {
        return;
    }
    let first = &lines[found[0]];
    let why = "This remark was taken to mark the answer above it, as were the later ones.";
    findings.doubt_keys(Origin::at(at_line(first.number)).quoting(first.text()), why, None);
    for at in found {
        lines[at - 1].body.push_str(" ✓");
        let is_inside = lines[at].indent > lines[at - 1].indent + 1;
        lines[at].relabel(if is_inside { Label::Prose } else { Label::Explanation }, 0);
    }
}

fn is_praise(line: &Line) -> bool {
    let rest = Word::Right.strip(undecorated(line.text()));
    rest.is_some_and(|rest| {
        let is_ended =
            rest.is_empty() || rest.starts_with(['.', '!', ':', ',']) || rest.starts_with(" -");
        let mut fields = rest.trim_start_matches([':', '.', '-', ' ']).split("  ");
        is_ended && !fields.next().is_some_and(is_short_key)
    })
}
