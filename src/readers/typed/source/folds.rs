//! The HTML that gives a Markdown file its layout: folds, headings and bare wrappers.

const WRAPPERS: [&str; 11] =
    ["p", "div", "br", "hr", "blockquote", "center", "ul", "ol", "section", "a", "span"];

/// A line cut at its tags.
pub enum Piece<'a> {
    Text(&'a str),
    Fold,
    Unfold,
    Summary,
    EndOfSummary,
}

pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut start, mut is_code) = (Vec::new(), 0, false);
    for (at, mark) in text.match_indices(['<', '`']) {
        is_code ^= mark == "`";
        let Some((name, length)) = tag(&text[at..]).filter(|_| !is_code && at >= start) else {
            continue;
        };
        let piece = match name {
            "details" => Piece::Fold,
            "/details" | "quiz" | "/quiz" => Piece::Unfold,
            "summary" => Piece::Summary,
            "/summary" => Piece::EndOfSummary,
            _ => continue,
        };
        // In “B. <details>” the tag is the answer.
        let is_answer = pieces.is_empty() && at > 0 && !text.contains("</");
        if is_answer {
            break;
        }
        pieces.extend([Piece::Text(&text[start..at]), piece]);
        start = at + length;
    }
    pieces.push(Piece::Text(&text[start..]));
    pieces
}

/// Without the wrappers that open or close at either end of the line.
pub fn unwrapped(text: &str) -> &str {
    let is_wrapper = |name: &str| WRAPPERS.contains(&name.trim_matches('/'));
    let mut rest = text.trim();
    while let Some((_, length)) = tag(rest).filter(|(name, _)| is_wrapper(name)) {
        rest = rest[length..].trim_start();
    }
    let is_paragraph = text.trim_start().starts_with("<p>") && !rest.contains("</p>");
    if rest.is_empty() || is_paragraph && rest.contains(':') { rest } else { text }
}

/// The level of a line that is an HTML heading.
pub fn heading_level(text: &str) -> Option<usize> {
    let level = tag(text)?.0.strip_prefix('h')?.parse().ok()?;
    text.contains("</h").then_some(level)
}

/// The name and the length of a short tag that opens `text`.
fn tag(text: &str) -> Option<(&str, usize)> {
    let length = text.strip_prefix('<')?.bytes().take(200).position(|byte| byte == b'>')?;
    Some((text[1..=length].split(' ').next()?, length + 2))
}
