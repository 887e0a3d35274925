//! Blackboard's upload format: a type code, the prompt and the answers, with tabs between.

use super::layout::blackboard_code;
use super::lines::{lines, truth};
use crate::games::figures::excerpt;
use crate::games::quiz::Question;
use crate::games::quiz::read::ReadError;
use crate::games::quiz::read::findings::{
    Fault, Findings, at_line, check_choice_count, key_fits_nothing, other_kind, true_or_false,
};
use crate::games::quiz::read::markup::{Media, Rich, Syntax};

pub fn read(text: &str, findings: &mut Findings) -> Result<(), ReadError> {
    for (index, line) in lines(text).enumerate() {
        if index == 0 && !line.text.contains('\t') {
            findings.offer_title(line.text);
        } else {
            findings.add(at_line(line.number), question(line.text.trim_start()))?;
        }
    }
    Ok(())
}

fn question(line: &str) -> Result<Question, Fault> {
    let code =
        blackboard_code(line).ok_or("It does not start with a type, such as MC, and a tab.")?;
    if !matches!(code, "MC" | "MA" | "TF") {
        return Err(other_kind(code));
    }
    let rich = |field| rich(field, line.starts_with('"'));
    let mut fields = line.split('\t').skip(1).map(str::trim);
    let prompt = rich(fields.next().unwrap_or_default())?;
    let mut fields = fields.filter(|field| !matches!(*field, "" | "\"\""));
    if code == "TF" {
        let key = fields.next().unwrap_or_default();
        let is_true = truth(key.trim_matches('"')).ok_or_else(|| key_fits_nothing(key))?;
        return Ok(prompt.into_question(true_or_false(is_true)));
    }
    let mut choices = Vec::new();
    while let Some(answer) = fields.next() {
        let mark = fields.next().unwrap_or_default().trim_matches('"').to_ascii_lowercase();
        if mark != "correct" && mark != "incorrect" {
            let answer = excerpt(answer);
            return Err(format!(
                "The answer “{answer}” is not followed by “correct” or “incorrect”."
            )
            .into());
        }
        check_choice_count(choices.len() + 1)?;
        choices.push(rich(answer)?.into_choice(mark == "correct"));
    }
    Ok(Question { tick_all: code == "MA", ..prompt.into_question(choices) })
}

/// Spreadsheets put quotation marks round every field, or round those with a comma or a quote.
fn rich(field: &str, is_all_quoted: bool) -> Result<Rich, Fault> {
    let inside = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let is_excels = |inside: &&str| {
        (is_all_quoted || inside.contains([',', '"'])) && !inside.replace("\"\"", "").contains('"')
    };
    let unquoted = inside.filter(is_excels).map(|inside| inside.replace("\"\"", "\""));
    Rich::read(unquoted.as_deref().unwrap_or(field), Syntax::Mixed, Media::Inline)
}
