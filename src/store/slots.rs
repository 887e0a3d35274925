//! The slot machine's part of the store.

use serde::{Deserialize, Serialize};

use super::link::SlotsLink;
use super::{Cue, Refusal, Shared, Turn};
use crate::games::figures::grouped;
use crate::games::luck::Seed;
use crate::games::slots::{Game, Machine, Model, Outcome, STARTING_BALANCE};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub game: Game,
    /// A link has hidden the odds until Reveal.
    pub hides_odds: bool,
}

impl Save {
    pub(super) fn new(seed: Seed) -> Self {
        Self { game: Game::new(Machine::default(), seed), hides_odds: false }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        self.game.check()
    }
}

/// A number in the machine's editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Count { reel: usize, symbol: usize },
    Pay { line: usize },
}

#[derive(Clone)]
pub struct Slice {
    pub save: Shared<Save>,
    /// The game as it was before the play whose reels are still turning.
    before_spin: Option<Game>,
    /// Counts this page's spins, so that each one is drawn afresh.
    pub spins: u32,
    pub typed_wager: Option<String>,
    /// The machine in the editor, which need not be the one in play.
    pub draft: Machine,
    /// The editor's cell being typed in, its text, and what is wrong with it.
    pub typed_cell: Option<(Cell, String, Option<String>)>,
}

impl Slice {
    pub(super) fn new(save: Save) -> Self {
        let draft = save.game.machine().clone();
        Self {
            save: save.into(),
            before_spin: None,
            spins: 0,
            typed_wager: None,
            draft,
            typed_cell: None,
        }
    }

    /// What the screen may tell: until the reels stop, the game before the play.
    pub fn shown(&self) -> &Game {
        self.before_spin.as_ref().unwrap_or(&self.save.game)
    }

    pub fn is_spinning(&self) -> bool {
        self.before_spin.is_some()
    }

    pub fn is_in_progress(&self) -> bool {
        let game = &self.save.game;
        game.tally().plays() > 0 || game.balance() != STARTING_BALANCE || game.machine().is_edited()
    }

    fn set_game(&mut self, game: Game) {
        self.typed_wager = None;
        self.save.edit().game = game;
    }

    /// The game with any wager that is typed but not yet entered.
    fn entered(&self) -> Result<Game, Refusal> {
        match &self.typed_wager {
            Some(typed) => Ok(self.save.game.with_typed_wager(typed)?),
            None => Ok(self.save.game.clone()),
        }
    }
}

#[derive(Clone)]
pub enum Action {
    Play,
    StartAgain,
    TypeWager(String),
    EnterWager,
    StepWager { is_up: bool },
    MaxWager,
    RevealOdds,
    ChooseModel(Model),
    TypeCell(Cell, String),
    PlayDraft,
}

pub(super) fn reduce(turn: &mut Turn, action: Action) -> Result<(), Refusal> {
    let was_spinning = turn.state.slots.is_spinning();
    reveal(turn);
    let slots = turn.state.slots.edit();
    let game = slots.save.game.clone();
    match action {
        // A press while the reels turn only stops them.
        Action::Play if was_spinning => {}
        Action::Play => {
            let before = slots.entered()?;
            slots.set_game(before.play()?);
            slots.before_spin = Some(before);
            slots.spins += 1;
            turn.sound(Cue::Spin);
        }
        Action::StartAgain => {
            slots.set_game(game.start_again()?);
            turn.announce(format!("Balance {STARTING_BALANCE}."));
        }
        Action::TypeWager(typed) => slots.typed_wager = Some(typed),
        Action::EnterWager => slots.set_game(slots.entered()?),
        Action::StepWager { is_up } => {
            let wager = slots.entered().unwrap_or_else(|_| game.clone()).wager();
            change_wager(turn, stepped(wager, is_up).min(game.balance()))?;
        }
        Action::MaxWager => change_wager(turn, game.balance())?,
        Action::RevealOdds => slots.save.edit().hides_odds = false,
        Action::ChooseModel(model) => (slots.draft, slots.typed_cell) = (Machine::new(model), None),
        Action::TypeCell(cell, typed) => {
            let edited = match cell {
                Cell::Count { reel, symbol } => slots.draft.with_count(reel, symbol, &typed),
                Cell::Pay { line } => slots.draft.with_pay(line, &typed),
            };
            let fault = edited.map(|machine| slots.draft = machine).err();
            slots.typed_cell = Some((cell, typed, fault));
        }
        Action::PlayDraft => {
            if let Some((_, _, Some(fault))) = &slots.typed_cell {
                return Err(fault.into());
            }
            slots.set_game(game.with_machine(slots.draft.clone()));
            turn.show_play_area();
        }
    }
    Ok(())
}

/// Steps of 1 up to 10, then of 5 up to 100, then of 50, so that no wager is many taps away.
fn stepped(wager: u64, is_up: bool) -> u64 {
    let from = if is_up { wager } else { wager.saturating_sub(1) };
    let step = from.checked_ilog10().map_or(1, |digits| (10_u64.pow(digits) / 2).max(1));
    (from / step * step + if is_up { step } else { 0 }).max(1)
}

fn change_wager(turn: &mut Turn, wager: u64) -> Result<(), Refusal> {
    let slots = turn.state.slots.edit();
    slots.set_game(slots.save.game.with_wager(wager)?);
    turn.sound(Cue::Tap);
    turn.announce(format!("Wager {}.", grouped(wager)));
    Ok(())
}

/// Such as `Three cherries · +10`.
pub fn caption(outcome: &Outcome) -> String {
    let Outcome { words, wager, returned, .. } = outcome;
    match returned.cmp(wager) {
        std::cmp::Ordering::Greater => format!("{words} · +{}", grouped(returned - wager)),
        std::cmp::Ordering::Less => format!("{words} · −{}", grouped(wager - returned)),
        std::cmp::Ordering::Equal => words.clone(),
    }
}

pub(super) fn reveal(turn: &mut Turn) {
    if !turn.state.slots.is_spinning() {
        return;
    }
    turn.state.slots.edit().before_spin = None;
    let game = turn.state.slots.save.game.clone();
    let Some(outcome) = game.last_outcome() else { return };
    if outcome.is_win() {
        turn.sound(Cue::Win);
    }
    let shown = game.machine().shown(game.stops()).map(|symbol| symbol.name()).join(", ");
    turn.announce(format!("{shown}. {}. Balance {}.", caption(&outcome), grouped(game.balance())));
}

pub(super) fn open_link(turn: &mut Turn, link: SlotsLink) {
    let game = Game::new(link.machine, link.seed.unwrap_or(turn.fresh_seed));
    turn.state.slots = Slice::new(Save { game, hides_odds: link.hides_odds }).into();
}
