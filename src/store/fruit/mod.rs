//! The fruit machine's part of the store.

mod batch;
mod form;
mod hint;
mod kept;
mod play;
mod study;

use serde::{Deserialize, Serialize};

pub use batch::BatchAction;
pub(super) use batch::pause as pause_batch;
pub use form::{Form, FormAction};
pub use kept::{KeptAction, KeptGame, KeptGames};
pub(super) use play::reveal;
pub use play::{Motion, PlayAction};
pub use study::{Odds, Printout, StudyAction};
pub(super) use study::{receive, settle};

use super::link::FruitLink;
use super::work::Lane;
use super::{Refusal, Shared, Turn};
use crate::games::fruit::{Game, Options, Summary};
use crate::games::luck::Seed;

const USUAL_CREDIT: &str = "20";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub game: Option<Game>,
    /// The form's options, for the next game.
    pub draft: Options,
    /// Stands in for SEED=0 until a game has started a sequence.
    first_seed: Seed,
    /// The player is setting up a new game. The old one is still there to go back to.
    pub is_choosing: bool,
    pub chosen_reels: [bool; 3],
    pub is_batch: bool,
    /// A link asked for new luck in every game.
    has_own_luck: bool,
    /// A link has hidden the odds and hints until Reveal.
    pub hides_odds: bool,
}

impl Save {
    pub(super) fn new(first_seed: Seed) -> Self {
        Self {
            game: None,
            draft: with_some_credit(Options::orchard()),
            first_seed,
            is_choosing: true,
            chosen_reels: [false; 3],
            is_batch: false,
            has_own_luck: false,
            hides_odds: false,
        }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        self.draft.check()?;
        self.game.as_ref().map_or(Ok(()), Game::check)
    }

    /// The seed that the draft would really use.
    pub fn draft_seed(&self) -> Seed {
        self.draft.seed().or(self.game.as_ref().map(Game::next_seed)).unwrap_or(self.first_seed)
    }
}

fn with_some_credit(options: Options) -> Options {
    match options.credit() {
        Some(_) => options,
        None => options.set("credit", USUAL_CREDIT).unwrap_or(options),
    }
}

#[derive(Clone)]
pub struct Slice {
    pub save: Shared<Save>,
    pub kept: Shared<KeptGames>,
    /// The game as it was before the move whose reels are still turning.
    before_move: Option<Game>,
    pub motion: Motion,
    pub form: Form,
    pub typed_top_up: Option<String>,
    pub typed_name: String,
    /// A batch run is making its moves on screen. A reload pauses it.
    pub is_watching: bool,
    is_step_due: bool,
    pub game_odds: Option<Odds>,
    pub draft_odds: Option<Odds>,
    /// Best play's result with the luck of the ended game. The inner one is None until it comes.
    pub rival: Option<Option<Summary>>,
    pub printout: Printout,
}

impl Slice {
    pub(super) fn new(save: Save) -> Self {
        Self {
            save: save.into(),
            kept: Shared::default(),
            before_move: None,
            motion: Motion::default(),
            form: Form::default(),
            typed_top_up: None,
            typed_name: String::new(),
            is_watching: false,
            is_step_due: false,
            game_odds: None,
            draft_odds: None,
            rival: None,
            printout: Printout::default(),
        }
    }

    /// The game on screen, as far as it may be told: until the reels stop, before the move.
    pub fn shown(&self) -> Option<&Game> {
        self.before_move.as_ref().or(self.save.game.as_ref()).filter(|_| !self.save.is_choosing)
    }

    pub fn is_moving(&self) -> bool {
        self.before_move.is_some()
    }

    pub fn is_in_progress(&self) -> bool {
        self.save.game.as_ref().is_some_and(|game| game.ending().is_none())
    }

    /// The odds of the machine in play or, while one is being set up, of that one.
    pub fn studied_odds(&self) -> Option<&Odds> {
        if self.shown().is_some() { self.game_odds.as_ref() } else { self.draft_odds.as_ref() }
    }

    /// The options of that same machine, with the seed really used.
    pub fn studied_options(&self) -> Options {
        match self.shown() {
            Some(game) => game.options().with_seed(Some(game.seed())),
            None => self.save.draft.with_seed(Some(self.save.draft_seed())),
        }
    }

    /// What Continue would add: as typed, or else nothing unless the credit ran out.
    pub fn top_up(&self) -> &str {
        let is_broke = self.save.game.as_ref().is_some_and(|game| game.credit() == 0);
        self.typed_top_up.as_deref().unwrap_or(if is_broke { USUAL_CREDIT } else { "0" })
    }

    fn game(&self) -> Result<&Game, Refusal> {
        Ok(self.save.game.as_ref().ok_or("There is no game yet. Start one first.")?)
    }
}

#[derive(Clone)]
pub enum Action {
    Play(PlayAction),
    Form(FormAction),
    Batch(BatchAction),
    Kept(KeptAction),
    Study(StudyAction),
}

pub(super) fn reduce(turn: &mut Turn, action: Action) -> Result<(), Refusal> {
    let was_spinning = turn.state.fruit.is_moving() && turn.state.fruit.motion.is_spin;
    reveal(turn);
    match action {
        // A press while the reels turn only stops them.
        Action::Play(
            PlayAction::Toggle(_) | PlayAction::Nudge | PlayAction::PullSome | PlayAction::PullAll,
        ) if was_spinning => Ok(()),
        Action::Play(action) => play::reduce(turn, action),
        Action::Form(action) => form::reduce(turn, action),
        Action::Batch(action) => batch::reduce(turn, action),
        Action::Kept(action) => kept::reduce(turn, action),
        Action::Study(action) => study::reduce(turn, action),
    }
}

/// Forgets all that was worked out for, or chosen in, the game as it stood.
fn forget_position(turn: &mut Turn) {
    turn.stop_job(Lane::Batch);
    turn.stop_job(Lane::Rival);
    let fruit = turn.state.fruit.edit();
    (fruit.before_move, fruit.rival, fruit.typed_top_up) = (None, None, None);
    fruit.motion.is_spin = false;
    fruit.printout.is_stale = true;
}

/// The one way that the game changes.
fn set_game(turn: &mut Turn, game: Game) {
    forget_position(turn);
    let save = turn.state.fruit.edit().save.edit();
    (save.game, save.is_choosing, save.chosen_reels) = (Some(game), false, [false; 3]);
}

pub(super) fn adopt(turn: &mut Turn, save: Save) {
    if save.game != turn.state.fruit.save.game {
        forget_position(turn);
    }
    let fruit = turn.state.fruit.edit();
    (fruit.save, fruit.form, fruit.is_watching) = (save.into(), Form::default(), false);
}

pub(super) fn open_link(turn: &mut Turn, link: FruitLink) -> Result<(), Refusal> {
    let FruitLink { options, has_own_luck, hides_odds } = link;
    let starts_at_once = options.credit().is_some();
    let old = Save::clone(&turn.state.fruit.save);
    adopt(
        turn,
        Save {
            draft: with_some_credit(options),
            is_choosing: true,
            has_own_luck,
            hides_odds,
            ..old
        },
    );
    if starts_at_once { form::reduce(turn, FormAction::Start) } else { Ok(()) }
}

macro_rules! fruit_actions_from {
    ($($action:ident => $variant:ident),*) => {$(
        impl From<$action> for super::Action {
            fn from(action: $action) -> Self {
                Action::$variant(action).into()
            }
        }
    )*};
}

fruit_actions_from!(PlayAction => Play, FormAction => Form, BatchAction => Batch, KeptAction => Kept, StudyAction => Study);
