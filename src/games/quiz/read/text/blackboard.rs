//! Blackboard's upload format: a type code, the prompt and the answers, with tabs between.

use super::layout::blackboard_code;
use super::lines::{lines, truth};
use crate::games::figures::excerpt;
use crate::games::quiz::Question;
use crate::games::quiz::read::ReadError;
use crate::games::quiz::read::findings::{
    Fault, Findings, at_line, key_fits_nothing, other_kind, true_or_false,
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
    let mut fields = line.split('\t').skip(1).map(str::trim);
    let prompt = rich(fields.next().unwrap_or_default())?;
    let mut fields = fields.filter(|field| !field.is_empty());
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
        choices.push(rich(answer)?.into_choice(mark == "correct"));
    }
    Ok(Question { tick_all: code == "MA", ..prompt.into_question(choices) })
}

/// Excel puts quotation marks round a field that holds a comma or a quotation mark.
fn rich(field: &str) -> Result<Rich, Fault> {
    let inside = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let is_excels =
        |inside: &&str| inside.contains([',', '"']) && !inside.replace("\"\"", "").contains('"');
    let unquoted = inside.filter(is_excels).map(|inside| inside.replace("\"\"", "\""));
    Rich::read(unquoted.as_deref().unwrap_or(field), Syntax::Mixed, Media::Inline)
}
