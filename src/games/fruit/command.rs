//! The FRUITMACHINE command: options as one line of text, both ways.

use super::tokens::{CommandError, Phrase, SINGLE_QUOTES, tokenize};
use super::values::stands_for;
use super::{Options, Setting};

const COMMAND_NAME: &str = "FRUITMACHINE";

impl Options {
    pub fn from_command(command: &str) -> Result<Self, CommandError> {
        let tokens = tokenize(command)?;
        let mut rest = Phrase::new(command, &tokens);
        if stands_for(rest.first().text(), COMMAND_NAME) {
            rest.take(1);
        } else if rest.find("[") == Some(1) && rest.find("=") != Some(0) {
            return Err(rest.first().error("The command’s name must be FRUITMACHINE."));
        }
        rest = rest.inside("[", "]")?;
        let mut options = Self::default();
        let mut given = Vec::new();
        while !rest.is_empty() {
            let clause = rest.take(rest.find(";").unwrap_or(usize::MAX));
            rest.skip(";");
            if !clause.is_empty() {
                options.read_clause(clause, &mut given)?;
            }
        }
        Ok(options)
    }

    /// Names only the options that are not at their defaults.
    pub fn command(&self) -> String {
        let mut command = format!("{COMMAND_NAME} [");
        for (place, (setting, text)) in self.changes().into_iter().enumerate() {
            let quote = match setting {
                Setting::Save if text.contains(SINGLE_QUOTES) => "\"",
                Setting::Save => "'",
                _ => "",
            };
            let joint = if place == 0 { "" } else { "; " };
            command += &format!("{joint}{}={quote}{text}{quote}", setting.name());
        }
        command + "]"
    }

    /// Reads `NAME=value`.
    fn read_clause(
        &mut self,
        mut clause: Phrase,
        given: &mut Vec<Setting>,
    ) -> Result<(), CommandError> {
        let typed_name = clause.take(1);
        let setting = Setting::read(typed_name)?;
        let name = setting.name();
        if given.contains(&setting) {
            return Err(typed_name.error(format!("{name} is given twice.")));
        }
        given.push(setting);
        if !clause.skip("=") {
            return Err(typed_name.error(format!("{name} needs “=” and then its value.")));
        }
        for bracket in ["[", "]"] {
            if let Some(place) = clause.find(bracket) {
                clause.take(place);
                return Err(clause.first().error(format!("This “{bracket}” is out of place.")));
            }
        }
        if let Some(place @ 1..) = clause.find("=") {
            clause.take(place - 1);
            return Err(clause.first().error("Put a semicolon between one option and the next."));
        }
        self.read(setting, clause)
    }
}
