//! Setting up a game: the form and the command box, which stay in step through one draft.

use super::play::take_up;
use crate::games::fruit::{CommandError, Game, Options, Setting};
use crate::store::{Refusal, Turn};

/// Only what is being typed. Every other field shows the draft.
#[derive(Clone, Default)]
pub struct Form {
    fields: Vec<(Setting, String, Option<String>)>,
    command: Option<(String, Option<CommandError>)>,
}

impl Form {
    /// A field's text, and what is wrong with it.
    pub fn field(&self, setting: Setting, draft: &Options) -> (String, Option<String>) {
        let typed = self.fields.iter().find(|(typed, ..)| *typed == setting);
        typed.map_or_else(
            || (draft.text(setting), None),
            |(_, text, fault)| (text.clone(), fault.clone()),
        )
    }

    pub fn command(&self, draft: &Options) -> (String, Option<CommandError>) {
        self.command.clone().unwrap_or_else(|| (draft.command(), None))
    }

    fn fault(&self) -> Option<&String> {
        let in_command = self.command.as_ref().and_then(|(_, fault)| fault.as_ref());
        in_command
            .map(|fault| &fault.message)
            .or(self.fields.iter().find_map(|(.., fault)| fault.as_ref()))
    }
}

#[derive(Clone)]
pub enum FormAction {
    NewGame,
    BackToGame,
    /// Takes the REPLICATION and WINS of these options.
    ChooseMachine(Box<Options>),
    Type(Setting, String),
    TypeCommand(String),
    Start,
    StartBatch,
}

pub(super) fn reduce(turn: &mut Turn, action: FormAction) -> Result<(), Refusal> {
    let fruit = turn.state.fruit.edit();
    match action {
        FormAction::NewGame => fruit.save.edit().is_choosing = true,
        FormAction::BackToGame => fruit.save.edit().is_choosing = false,
        FormAction::ChooseMachine(preset) => {
            fruit.save.edit().draft = fruit.save.draft.with_machine_of(&preset);
            fruit.form.command = None;
            fruit
                .form
                .fields
                .retain(|(setting, ..)| !matches!(setting, Setting::Replication | Setting::Wins));
        }
        FormAction::Type(setting, text) => {
            let save = fruit.save.edit();
            save.has_own_luck &= setting != Setting::Luck;
            let fault = save.draft.set(setting.name(), &text).map(|draft| save.draft = draft).err();
            fruit.form.command = None;
            fruit.form.fields.retain(|(typed, ..)| *typed != setting);
            fruit.form.fields.push((setting, text, fault));
        }
        FormAction::TypeCommand(text) => {
            let save = fruit.save.edit();
            save.has_own_luck = false;
            let fault = Options::from_command(&text).map(|draft| save.draft = draft).err();
            fruit.form = Form { fields: Vec::new(), command: Some((text, fault)) };
        }
        FormAction::Start => start(turn)?,
        FormAction::StartBatch => {
            start(turn)?;
            let fruit = turn.state.fruit.edit();
            (fruit.save.edit().is_batch, fruit.is_watching) = (true, true);
        }
    }
    Ok(())
}

fn start(turn: &mut Turn) -> Result<(), Refusal> {
    let fruit = turn.state.fruit.clone();
    if let Some(fault) = fruit.form.fault() {
        return Err(fault.into());
    }
    let draft = &fruit.save.draft;
    match draft.save().and_then(|name| fruit.kept.named(name)) {
        Some(kept) => {
            take_up(turn, resumed(&kept.game, draft)?);
            turn.inform(format!(
                "Playing on from the game kept as “{}”, on its own machine.",
                kept.name
            ));
        }
        None => {
            let luck = if fruit.save.has_own_luck { Some(turn.fresh_seed) } else { draft.luck() };
            take_up(turn, Game::start(&draft.with_luck(luck), fruit.save.draft_seed())?);
        }
    }
    turn.state.fruit.edit().printout.outputs = None;
    Ok(())
}

/// A kept game that has not ended simply resumes. One that has is continued with CREDIT added.
fn resumed(kept: &Game, options: &Options) -> Result<Game, Refusal> {
    if kept.ending().is_none() {
        return Ok(kept.clone());
    }
    Ok(kept.continued(&options.credit().unwrap_or(0).to_string())?.restarted_under(options))
}
