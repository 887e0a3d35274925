//! Games kept under a name, to be tried again and again.

use serde::{Deserialize, Serialize};

use super::play::take_up;
use crate::games::fruit::{Game, Options};
use crate::store::shell::Question;
use crate::store::{Refusal, Turn};

/// At a few kB each, so many cannot crowd out the other saves.
const MOST_KEPT: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptGame {
    pub name: String,
    pub game: Game,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct KeptGames(pub Vec<KeptGame>);

impl KeptGames {
    pub fn check(&self) -> Result<(), String> {
        self.0.iter().try_for_each(|kept| kept.game.check())
    }

    pub(super) fn named(&self, name: &str) -> Option<&KeptGame> {
        self.0.iter().find(|kept| kept.name == name)
    }

    fn remove(&mut self, name: &str) {
        self.0.retain(|kept| kept.name != name);
    }
}

#[derive(Clone)]
pub enum KeptAction {
    TypeName(String),
    Keep,
    Replace(String),
    Restore(String),
    AskToDelete(String),
    Delete(String),
}

pub(super) fn reduce(turn: &mut Turn, action: KeptAction) -> Result<(), Refusal> {
    let fruit = turn.state.fruit.edit();
    match action {
        KeptAction::TypeName(name) => fruit.typed_name = name,
        KeptAction::Keep => {
            // Only a name that SAVE could also give.
            let named = Options::default().set("save", &fruit.typed_name)?;
            let name = named.save().ok_or("Type a name to keep this game under.")?.to_owned();
            match fruit.kept.named(&name) {
                None => reduce(turn, KeptAction::Replace(name))?,
                Some(_) => turn.ask(Question {
                    title: "Replace it?",
                    text: format!("A game is already kept as “{name}”."),
                    yes: "Replace",
                    no: "Cancel",
                    action: KeptAction::Replace(name).into(),
                }),
            }
        }
        KeptAction::Replace(name) => {
            let game = fruit.game()?.clone();
            keep(turn, name.clone(), game)?;
            turn.announce(format!("Kept as {name}."));
            turn.state.fruit.edit().typed_name.clear();
        }
        KeptAction::Restore(name) => {
            let game = fruit.kept.named(&name).ok_or("That game is no longer kept.")?.game.clone();
            take_up(turn, game);
        }
        KeptAction::AskToDelete(name) => turn.ask(Question {
            title: "Delete it?",
            text: format!("The game kept as “{name}” cannot be brought back."),
            yes: "Delete",
            no: "Cancel",
            action: KeptAction::Delete(name).into(),
        }),
        KeptAction::Delete(name) => fruit.kept.edit().remove(&name),
    }
    Ok(())
}

fn keep(turn: &mut Turn, name: String, game: Game) -> Result<(), Refusal> {
    let kept = &turn.state.fruit.kept;
    if kept.named(&name).is_none() && kept.0.len() >= MOST_KEPT {
        return Err(format!(
            "“{name}” was not kept: the limit is {MOST_KEPT} games. Delete one first."
        )
        .into());
    }
    let kept = turn.state.fruit.edit().kept.edit();
    kept.remove(&name);
    kept.0.insert(0, KeptGame { name, game });
    Ok(())
}

/// SAVE keeps a game when it ends, but never over one that is kept already.
pub(super) fn keep_if_ended(turn: &mut Turn, game: &Game) {
    if let Some(name) = game.options().save()
        && game.ending().is_some()
        && turn.state.fruit.kept.named(name).is_none()
        && let Err(Refusal(why)) = keep(turn, name.into(), game.clone())
    {
        turn.complain(why);
    }
}
