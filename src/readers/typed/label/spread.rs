//! Gives a line of its own to each answer, and each key, that shares one.

use super::{after_word, choice_tag, key_value, label, named_letters};
use crate::games::quiz::MAX_CHOICES;
use crate::readers::typed::line::{Label, Line, Numbering, Tag};
use crate::readers::words::{Letter, Word, is_unspaced};

/// A longer line is a paragraph, and not answers side by side.
const LONGEST_ROW: usize = 2000;

/// Where an answer's label stands inside a line.
pub struct Inner {
    pub at: usize,
    pub letter: Letter,
    /// A tab or several spaces come before it.
    is_wide_apart: bool,
    /// It opens with a capital after a word with none, unlike the initial in “John C. Calhoun”.
    pub opens_sentence: bool,
}

pub fn spread(lines: Vec<Line>) -> Vec<Line> {
    let mut spread: Vec<Line> = Vec::with_capacity(lines.len());
    let mut rest = lines.into_iter().peekable();
    while let Some(line) = rest.next() {
        let follows_a_row = spread.last().is_some_and(|it| it.is_choice() && it.source.is_empty());
        let mut starts = match line.label {
            _ if line.text().len() > LONGEST_ROW => Vec::new(),
            Label::Choice(tag) => beside_an_answer(&line, tag, rest.peek(), follows_a_row),
            Label::Numbered(Numbering { number: Some(first @ (1 | 3)), stop: ')', .. })
                if !rest.peek().is_some_and(Line::is_choice) =>
            {
                Some(beside_a_number(&line, first))
                    .filter(|it| !it.is_empty())
                    .unwrap_or_else(|| beside_a_prompt(&line, rest.peek()))
            }
            Label::Prose
                if rest.peek().is_some_and(Line::is_key)
                    && let Some(starts) = after_their_word(&line) =>
            {
                starts
            }
            Label::Numbered(_) | Label::Prose
                if !rest.peek().is_some_and(Line::is_first_choice) =>
            {
                beside_a_prompt(&line, rest.peek())
            }
            _ => Vec::new(),
        };
        if (line.is_choice() || !starts.is_empty())
            && !rest.peek().is_some_and(|it| it.is_answer_or_key())
        {
            starts.extend(closing_key(&line, starts.last().map_or(line.start, |&at| at)));
        }
        if starts.is_empty() {
            spread.push(line);
            continue;
        }
        for mut piece in line.split(&starts) {
            label(&mut piece);
            spread.push(piece);
        }
    }
    spread
}

fn beside_an_answer(line: &Line, tag: Tag, next: Option<&Line>, follows_a_row: bool) -> Vec<usize> {
    let Some(letter) = tag.letter else { return Vec::new() };
    // Word's own letters run on down the left of two columns, whatever is typed on the right.
    let has_column =
        |line: &Line| inner_labels(line, line.start).any(|(_, inner)| inner.is_wide_apart);
    let beside = next_label(line, line.start, tag).filter(|it| it.is_wide_apart);
    let is_repeat =
        |next: &&Line| beside.as_ref().is_some_and(|it| Some(it.letter) == next.letter());
    if next.filter(is_repeat).is_some_and(has_column) {
        return beside.iter().map(|inner| inner.at).collect();
    }
    let below = next.and_then(Line::letter).filter(|below| !below.is_first());
    if below.is_some_and(|below| below.follows(letter)) || follows_a_row {
        // In two columns, A stands beside C and above B.
        let is_column = |it: &Inner| it.is_wide_apart && it.letter.place() > letter.place() + 1;
        let column = inner_labels(line, line.start)
            .find(|(it, inner)| it.form == tag.form && is_column(inner));
        let has_neighbour = next_label(line, line.start, tag).is_some();
        match column {
            Some((_, inner)) if !has_neighbour => return vec![inner.at],
            _ if below.is_some_and(|below| below.follows(letter)) => return Vec::new(),
            _ => {}
        }
    }
    let row = row_after(line, line.start, tag, below);
    // “B. John C. Calhoun” may be one answer, if it is the last and stands alone.
    let is_sure = letter.is_first() || follows_a_row || below.is_some() || row.len() > 1;
    let is_apart =
        |it: &&Inner| is_sure || it.is_wide_apart || it.opens_sentence && letter.place() > 1;
    row.iter().take_while(is_apart).map(|inner| inner.at).collect()
}

/// `Options: Oak, Mint, Dill`
fn after_their_word(line: &Line) -> Option<Vec<usize>> {
    let list = after_word(Word::Choice, line.text()).filter(|it| choice_tag(it).is_none())?;
    let sign = [" | ", "; ", ", "].into_iter().find(|it| list.matches(it).count() > 1)?;
    let later = list.match_indices(sign).map(|(at, _)| line.start_of(&list[at + sign.len()..]));
    let starts =
        [line.start_of(list)].into_iter().chain(later.filter(|&at| !line.is_literal(at - 1..at)));
    Some(starts.take(MAX_CHOICES + 1).collect())
}

/// `(1) Oak (2) Mint`, or `1) Oak` and `2) Mint` wide apart.
fn beside_a_number(line: &Line, first: usize) -> Vec<usize> {
    let mut words = word_starts(line, line.start);
    let is_bracketed = line.text().starts_with('(');
    let find = |number| {
        let label = format!("{}{number}) ", if is_bracketed { "(" } else { "" });
        words.find(|&at| {
            let (before, text) = line.text().split_at(at);
            let is_apart = is_bracketed || before.ends_with('\t') || before.ends_with("  ");
            text.starts_with(&label) && is_apart && !line.is_literal(at..at + 1)
        })
    };
    (first + 1..=MAX_CHOICES).map_while(find).collect()
}

fn beside_a_prompt(line: &Line, next: Option<&Line>) -> Vec<usize> {
    let first = inner_labels(line, line.start)
        .filter(|(_, inner)| inner.letter.is_first() && inner.letter.place() == 0)
        .last();
    let Some((tag, first)) = first.filter(|(_, it)| it.at > line.start) else { return Vec::new() };
    let below = next.and_then(Line::letter);
    let row = row_after(line, first.at + 1, tag, below);
    let last = row.last().map_or(first.letter, |inner| inner.letter);
    let is_asked = line.text()[..first.at].trim_end().ends_with(['?', ':', ';', '？', '：']);
    let is_row = match below {
        Some(below) => below.follows(last) && (is_asked || first.is_wide_apart || !row.is_empty()),
        None => {
            !row.is_empty()
                && (next.is_some_and(Line::is_key)
                    || closing_key(line, first.at).is_some()
                    || (is_asked || matches!(line.label, Label::Numbered(_)) && row.len() > 2)
                        && row.len() > 1
                        && next.is_none_or(|it| it.label != Label::Prose || it.follows_blank))
        }
    };
    if is_row {
        [first.at].into_iter().chain(row.iter().map(|it| it.at)).collect()
    } else {
        Vec::new()
    }
}

/// The labels that follow `tag` in order, up to the one that opens the line `below`.
fn row_after(line: &Line, mut from: usize, mut tag: Tag, below: Option<Letter>) -> Vec<Inner> {
    let mut row = Vec::new();
    while row.len() <= MAX_CHOICES
        && let Some(inner) = next_label(line, from, tag).filter(|it| Some(it.letter) != below)
    {
        from = inner.at + line.text()[inner.at..].chars().next().map_or(0, char::len_utf8);
        tag.letter = Some(inner.letter);
        row.push(inner);
    }
    row
}

/// The label inside `line` that would come after `tag`. One that stands wide apart is preferred.
pub fn next_label(line: &Line, from: usize, tag: Tag) -> Option<Inner> {
    let letter = tag.letter?;
    let is_alike = |other: &Tag, inner: &Inner| other.form == tag.form || inner.is_wide_apart;
    let fitting = inner_labels(line, from)
        .filter(|(it, inner)| is_alike(it, inner) && inner.letter.follows(letter));
    fitting.map(|(_, inner)| inner).min_by_key(|inner| !inner.is_wide_apart)
}

fn inner_labels<'a>(line: &'a Line, from: usize) -> impl Iterator<Item = (Tag, Inner)> + 'a {
    word_starts(line, from).filter_map(move |at| {
        let (before, text) = line.text().split_at(at);
        // Nearly every word fails this, which is much quicker than finding its letter.
        text.chars().take(5).find(|c| {
            ".)]:、．）：".contains(*c)
                || *c == '-' && before.ends_with('\t')
                || ('①'..='⑩').contains(c)
        })?;
        let (tag, rest) = choice_tag(text).filter(|(_, rest)| !rest.is_empty())?;
        let is_wide_apart = before.ends_with(['\t', '\u{3000}', '\u{2003}'])
            || before.chars().rev().take(2).all(char::is_whitespace);
        let last_word = before.split_whitespace().next_back().unwrap_or_default();
        let opens_sentence =
            last_word.starts_with(char::is_lowercase) && rest.starts_with(char::is_uppercase);
        let inner = Inner { at, letter: tag.letter?, is_wide_apart, opens_sentence };
        (!line.is_literal(at..at + 1)).then_some((tag, inner))
    })
}

/// Where a key such as “Answer: B” ends the line.
fn closing_key(line: &Line, from: usize) -> Option<usize> {
    let near_end = line.text().char_indices().rev().take(20);
    let unspaced = near_end.filter(|&(at, c)| at > from && is_unspaced(c)).map(|(at, _)| at);
    let starts = word_starts(line, from).chain(unspaced);
    let keys = starts.filter(|&at| {
        let text = &line.text()[at..];
        let is_key = |(_, key)| named_letters(key).is_some_and(|it| it.remark.is_empty());
        text.len() < 60
            && text.contains(super::COLONS)
            && key_value(text.trim_start_matches('(')).is_some_and(is_key)
    });
    keys.min()
}

fn word_starts<'a>(line: &'a Line, from: usize) -> impl Iterator<Item = usize> + 'a {
    let text = line.text();
    let text = &text[..text.floor_char_boundary(LONGEST_ROW)];
    let pairs = text.chars().zip(text.char_indices().skip(1));
    let opens_word = move |&(before, (at, letter)): &(char, (usize, char))| {
        let is_break = before.is_whitespace()
            || (is_unspaced(before) || "）？。；".contains(before)) && letter.is_ascii_uppercase()
            || (is_unspaced(before) || before.is_ascii_digit() || "？。".contains(before))
                && letter == '(';
        at > from && is_break && !letter.is_whitespace()
    };
    pairs.filter(opens_word).map(|(_, (at, _))| at)
}
