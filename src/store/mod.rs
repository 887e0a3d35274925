//! All that the page knows, and the one pure function that changes it.

mod backup;
mod effect;
pub mod fruit;
pub mod link;
pub mod poker;
pub mod quiz;
pub mod save;
pub mod saves;
pub mod settings;
mod shared;
pub mod sharing;
pub mod shell;
pub mod simulation;
pub mod slots;
mod turn;
pub mod work;

use std::rc::Rc;

pub use backup::{Backup, MAX_BACKUP_BYTES};
pub use effect::{Cue, Effect};
pub use shared::Shared;
use turn::Turn;

use crate::games::luck::{Luck, Seed};

#[derive(Clone)]
pub struct State {
    pub shell: Shared<shell::Slice>,
    pub settings: Shared<settings::Settings>,
    pub slots: Shared<slots::Slice>,
    pub fruit: Shared<fruit::Slice>,
    pub poker: Shared<poker::Slice>,
    pub quiz: Shared<quiz::Slice>,
    pub simulation: Shared<simulation::Slice>,
    pub work: Shared<work::Slice>,
    /// When the latest action came, in milliseconds.
    pub now: Shared<u64>,
}

#[derive(Clone)]
pub enum Action {
    Shell(shell::Action),
    Saves(saves::Action),
    Settings(settings::Action),
    Sharing(sharing::Action),
    Simulation(simulation::Action),
    Slots(slots::Action),
    Fruit(fruit::Action),
    Poker(poker::Action),
    Quiz(quiz::Action),
    Work(work::Action),
    /// A reel has come to rest.
    ReelStopped,
    /// The reels have stopped, so what is shown can catch up with what is saved.
    Revealed,
    /// Time has passed.
    Tick,
}

/// What a pure reducer cannot find out for itself. One comes with every action.
#[derive(Clone, Copy)]
pub struct Moment {
    pub now: u64,
    pub fresh_seed: Seed,
}

/// Why an action changed nothing, as a sentence for the player.
#[derive(Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

impl<E: ToString> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

/// The contents of a file, shared so that actions stay cheap to clone.
pub type Bytes = Rc<Vec<u8>>;

impl State {
    /// `address` is the page's own, without a fragment.
    pub fn new(address: String, moment: Moment) -> Self {
        let mut seeds = Luck::new(moment.fresh_seed, 0);
        Self {
            shell: shell::Slice::new(address).into(),
            settings: settings::Settings::default().into(),
            slots: slots::Slice::new(slots::Save::new(seeds.next_seed())).into(),
            fruit: fruit::Slice::new(fruit::Save::new(seeds.next_seed())).into(),
            poker: poker::Slice::new(poker::Save::new(seeds.next_seed())).into(),
            quiz: quiz::Slice::default().into(),
            simulation: simulation::Slice::default().into(),
            work: work::Slice::default().into(),
            now: moment.now.into(),
        }
    }
}

impl Action {
    /// Whether the player did this, and so has moved on from the last refusal.
    fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Self::Work(_)
                | Self::ReelStopped
                | Self::Revealed
                | Self::Tick
                | Self::Saves(saves::Action::Adopt(_) | saves::Action::Report(_))
                | Self::Shell(
                    shell::Action::Resized { .. }
                        | shell::Action::ReleaseReady
                        | shell::Action::ForgetCopy
                )
                | Self::Fruit(fruit::Action::Batch(fruit::BatchAction::Step))
                | Self::Quiz(quiz::Action::Open(
                    quiz::OpenAction::Hosted(_) | quiz::OpenAction::Fetched { .. }
                ))
        )
    }
}

pub fn reduce(
    state: &State,
    action: Action,
    moment: Moment,
) -> Result<(State, Vec<Effect>), Refusal> {
    let mut turn = Turn::new(state.clone(), moment);
    if action.is_deliberate() && state.shell.refusal.is_some() {
        turn.state.shell.edit().refusal = None;
    }
    quiz::follow_clock(&mut turn, *state.now);
    apply(&mut turn, action)?;
    // Whatever follows from the new state, by whichever action it came about.
    fruit::settle(&mut turn);
    quiz::settle(&mut turn);
    simulation::settle(&mut turn);
    shell::settle(&mut turn);
    Ok((turn.state, turn.effects))
}

fn apply(turn: &mut Turn, action: Action) -> Result<(), Refusal> {
    match action {
        Action::Shell(action) => shell::reduce(turn, action)?,
        Action::Saves(action) => saves::reduce(turn, action)?,
        Action::Settings(action) => settings::reduce(turn, action),
        Action::Sharing(action) => sharing::reduce(turn, action),
        Action::Simulation(action) => simulation::reduce(turn, action)?,
        Action::Slots(action) => slots::reduce(turn, action)?,
        Action::Fruit(action) => fruit::reduce(turn, action)?,
        Action::Poker(action) => poker::reduce(turn, action)?,
        Action::Quiz(action) => quiz::reduce(turn, action)?,
        Action::Work(action) => work::reduce(turn, action),
        Action::ReelStopped => turn.sound(Cue::Clunk),
        Action::Revealed => reveal(turn),
        Action::Tick => {}
    }
    Ok(())
}

fn reveal(turn: &mut Turn) {
    slots::reveal(turn);
    fruit::reveal(turn);
}

/// Lets a component send `slots::Action::Play` without wrapping it.
macro_rules! actions_from {
    ($($module:ident => $variant:ident),*) => {$(
        impl From<$module::Action> for Action {
            fn from(action: $module::Action) -> Self {
                Self::$variant(action)
            }
        }
    )*};
}

actions_from!(
    shell => Shell, saves => Saves, settings => Settings, sharing => Sharing, simulation => Simulation,
    slots => Slots, fruit => Fruit, poker => Poker, quiz => Quiz, work => Work
);
