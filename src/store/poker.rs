//! Five-card draw's part of the store.

use serde::{Deserialize, Serialize};

use super::link::PokerLink;
use super::shell::Panel;
use super::{Cue, Refusal, Shared, Turn};
use crate::games::figures::{counted, grouped, percent};
use crate::games::luck::Seed;
use crate::games::poker::{
    Advice, Card, Discard, Hand, Mistake, Opponent, Outcome, Places, Stage, Table,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub table: Table,
}

impl Save {
    pub(super) fn new(seed: Seed) -> Self {
        Self { table: Table::new(seed) }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        self.table.check()
    }
}

/// A costly hand being tried again, away from the table and the record.
#[derive(Clone, Copy)]
pub struct Replay {
    pub mistake: Mistake,
    pub discard: Discard,
    pub is_judged: bool,
}

#[derive(Clone)]
pub struct Slice {
    pub save: Shared<Save>,
    /// The cards to analyse, as typed or picked.
    pub typed_hand: String,
    pub replay: Option<Replay>,
}

impl Slice {
    pub(super) fn new(save: Save) -> Self {
        Self { save: save.into(), typed_hand: String::new(), replay: None }
    }

    pub fn is_in_progress(&self) -> bool {
        let table = &self.save.table;
        table.game() > 1 || table.stage() != Stage::Selecting || table.player_discard().count() > 0
    }

    pub(super) fn is_between_games(&self) -> bool {
        !self.is_in_progress() || self.save.table.stage() >= Stage::Showdown
    }

    /// The cards that can be made out so far.
    pub fn picked_cards(&self) -> Vec<Card> {
        match self.typed_hand.parse::<Hand>() {
            Ok(hand) => hand.cards().to_vec(),
            Err(_) => {
                self.typed_hand.split([' ', ',']).filter_map(|word| word.parse().ok()).collect()
            }
        }
    }
}

#[derive(Clone)]
pub enum Action {
    Toggle(usize),
    Proceed,
    SwitchOpponent(Opponent),
    TypeHand(String),
    PickCard(Card),
    Replay(Mistake),
    ToggleReplayed(usize),
    JudgeReplay,
    EndReplay,
}

pub(super) fn reduce(turn: &mut Turn, action: Action) -> Result<(), Refusal> {
    let is_quick = turn.state.settings.quick_play;
    let poker = turn.state.poker.edit();
    let table = poker.save.table.clone();
    match action {
        Action::Toggle(place) => {
            poker.save.edit().table = table.toggle(place)?;
            turn.sound(Cue::Tap);
            announce_selection(turn, place);
        }
        Action::Proceed => {
            poker.save.edit().table =
                if is_quick { table.proceed_quickly() } else { table.proceed() };
            announce_stage(turn);
        }
        Action::SwitchOpponent(opponent) => {
            poker.save.edit().table = table.switch_opponent(opponent)?
        }
        Action::TypeHand(typed) => poker.typed_hand = typed,
        Action::PickCard(card) => {
            let mut cards = poker.picked_cards();
            match cards.iter().position(|&picked| picked == card) {
                Some(place) => _ = cards.remove(place),
                None if cards.len() >= 5 => {
                    return Err("That is five already. Tap one to put it back.".into());
                }
                None => cards.push(card),
            }
            poker.typed_hand = cards.into_iter().map(|card| card.code() + " ").collect();
        }
        Action::Replay(mistake) => {
            poker.replay = Some(Replay { mistake, discard: Discard::NONE, is_judged: false });
            turn.show(Panel::Coach);
        }
        Action::ToggleReplayed(place) => {
            if let Some(replay) = &mut poker.replay {
                (replay.discard, replay.is_judged) = (replay.discard.toggled(place), false);
            }
        }
        Action::JudgeReplay => {
            if let Some(replay) = &mut poker.replay {
                replay.is_judged = true;
                let verdict = Advice::new(replay.mistake.hand(), replay.mistake.opponent())
                    .verdict(replay.discard);
                turn.announce(verdict.sentence);
            }
        }
        Action::EndReplay => poker.replay = None,
    }
    Ok(())
}

/// The headline of a stage, and the line under it.
pub fn stage_in_words(table: &Table) -> (String, String) {
    let opponent = table.opponent().name();
    let cards = |discard: Discard| match discard.count() {
        0 => "no cards".into(),
        count => counted(count as u64, "card"),
    };
    let (mine, theirs) = (cards(table.player_discard()), cards(table.cpu_discard()));
    let line = match (table.stage(), table.showdown()) {
        (_, Some(showdown)) => {
            let headline = match showdown.outcome {
                Outcome::Win => "You win".into(),
                Outcome::Loss => format!("{opponent} wins"),
                Outcome::Tie => "A tie".into(),
            };
            return (headline, format!("{opponent}: {}.\nYou: {}.", showdown.cpu, showdown.player));
        }
        (Stage::Selecting, _) => "Tap the cards to discard.".into(),
        (Stage::PlayerDiscarded, _) => format!("{opponent} is thinking. Press Proceed."),
        (Stage::CpuDiscarded, _) => format!("{opponent} discards {theirs}."),
        (Stage::Drawn, _) => format!("You drew {mine}, and it drew {theirs}."),
        _ => "Shuffled and dealt. Proceed to look.".into(),
    };
    (format!("Game {}", grouped(table.game().into())), line)
}

fn spoken(places: Places) -> String {
    places.into_iter().flatten().map(Card::name).collect::<Vec<_>>().join(", ")
}

fn advice(turn: &Turn) -> Option<Advice> {
    let table = &turn.state.poker.save.table;
    turn.state.settings.coach.then(|| Advice::new(table.dealt_hand(), table.opponent()))
}

/// A key toggles a card that does not have the focus, so nothing else would say which.
fn announce_selection(turn: &mut Turn, place: usize) {
    let table = &turn.state.poker.save.table;
    let discard = table.player_discard();
    let verb = if discard.contains(place) { "Discard" } else { "Keep" };
    let chance = advice(turn).map_or(String::new(), |advice| {
        format!(" Chance {}.", percent(advice.hold(discard).chance, 1))
    });
    turn.announce(format!("{verb} {}.{chance}", table.dealt_hand().cards()[place].name()));
}

fn announce_stage(turn: &mut Turn) {
    let table = turn.state.poker.save.table.clone();
    let (headline, line) = stage_in_words(&table);
    let held = spoken(table.player_cards());
    turn.announce(match table.stage() {
        Stage::Selecting => format!("{headline}. You hold {held}. {line}"),
        Stage::Drawn => format!("{line} You hold {held}."),
        Stage::Showdown => {
            let verdict =
                advice(turn).map(|advice| advice.verdict(table.player_discard()).sentence);
            format!("{headline}. {line} {}", verdict.unwrap_or_default())
        }
        _ => line,
    });
    turn.sound(match table.showdown().map(|showdown| showdown.outcome) {
        Some(Outcome::Win) => Cue::Win,
        Some(Outcome::Loss) => Cue::Loss,
        _ => Cue::Deal,
    });
}

pub(super) fn adopt(turn: &mut Turn, save: Save) {
    turn.state.poker.edit().save = save.into();
}

pub(super) fn open_link(turn: &mut Turn, link: PokerLink) -> Result<(), Refusal> {
    let table = turn.state.poker.save.table.start_at(link.seed, link.game)?;
    let table = table.switch_opponent(link.opponent.unwrap_or(table.opponent()))?;
    adopt(turn, Save { table });
    Ok(())
}
