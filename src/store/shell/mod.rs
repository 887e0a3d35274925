//! What surrounds the games: the route, the open panel and dialog, refusals and notices.

mod route;

pub use route::{Panel, Route};

use super::link::{self, Link};
use super::save::Slot;
use super::sharing::Sharing;
use super::work::Lane;
use super::{Effect, Refusal, Turn, fruit, poker, quiz, slots};

#[derive(Clone)]
pub enum Dialog {
    HowToPlay,
    EveryMove,
    Share(Box<Sharing>),
    Question(Box<Question>),
}

/// Asked before anything is replaced or deleted.
#[derive(Clone)]
pub struct Question {
    pub title: &'static str,
    pub text: String,
    pub yes: &'static str,
    pub no: &'static str,
    pub action: super::Action,
}

/// A notice replaces any other on its topic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    NotSaved,
    Save(Slot),
    Release,
    /// Goes when the player leaves the screen.
    Passing,
}

#[derive(Clone)]
pub struct Notice {
    pub topic: Topic,
    pub text: String,
    pub offer: Option<(&'static str, super::Action)>,
}

#[derive(Clone)]
pub struct Slice {
    /// The page's own, without a fragment.
    pub address: String,
    pub route: Route,
    /// There is room for a panel beside the play area.
    pub is_wide: bool,
    chosen_panel: Panel,
    pub dialog: Option<Dialog>,
    pub refusal: Option<String>,
    /// Tells a repeated refusal from the last one, so that it is announced again.
    pub refusals_made: u32,
    pub notices: Vec<Notice>,
    /// The storage keys of damaged saves.
    pub set_aside: Vec<String>,
    pub has_just_copied: bool,
    is_release_waiting: bool,
}

impl Slice {
    pub(super) fn new(address: String) -> Self {
        Self {
            address,
            route: Route::Lobby,
            is_wide: false,
            chosen_panel: Panel::Play,
            dialog: None,
            refusal: None,
            refusals_made: 0,
            notices: Vec::new(),
            set_aside: Vec::new(),
            has_just_copied: false,
            is_release_waiting: false,
        }
    }

    /// A wide screen always has the play area in view, so its panel is never `Play`.
    pub fn panel(&self) -> Panel {
        match (self.chosen_panel, self.route.panels()) {
            (Panel::Play, [first, ..]) if self.is_wide => *first,
            (chosen, _) => chosen,
        }
    }
}

#[derive(Clone)]
pub enum Action {
    Navigated(String),
    OpenLink(Link),
    Resized {
        is_wide: bool,
    },
    Show(Panel),
    Open(Dialog),
    CloseDialog,
    /// Yes to the open question.
    Agree,
    Refused(String),
    Inform(String),
    Dismiss(Topic),
    Copy(String),
    /// Whether it worked.
    Copied(bool),
    ForgetCopy,
    ReleaseReady,
    TakeRelease,
}

impl Turn {
    pub fn ask(&mut self, question: Question) {
        self.state.shell.edit().dialog = Some(Dialog::Question(Box::new(question)));
    }

    pub fn notify(&mut self, notice: Notice) {
        self.dismiss(notice.topic);
        self.state.shell.edit().notices.push(notice);
    }

    pub fn inform(&mut self, text: String) {
        self.notify(Notice { topic: Topic::Passing, text, offer: None });
    }

    pub fn dismiss(&mut self, topic: Topic) {
        if self.state.shell.notices.iter().any(|notice| notice.topic == topic) {
            self.state.shell.edit().notices.retain(|notice| notice.topic != topic);
        }
    }

    /// On a wide screen the play area is in view already, and the panel stays as it is.
    pub fn show_play_area(&mut self) {
        if !self.state.shell.is_wide {
            self.state.shell.edit().chosen_panel = Panel::Play;
        }
    }

    pub fn show(&mut self, panel: Panel) {
        super::reveal(self);
        self.state.shell.edit().chosen_panel = panel;
    }
}

pub(super) fn reduce(turn: &mut Turn, action: Action) -> Result<(), Refusal> {
    match action {
        Action::Navigated(fragment) => navigate(turn, &fragment),
        Action::OpenLink(link) => open_link(turn, link)?,
        Action::Resized { is_wide } => {
            super::reveal(turn);
            turn.state.shell.edit().is_wide = is_wide;
        }
        Action::Show(panel) => turn.show(panel),
        Action::Open(dialog) => turn.state.shell.edit().dialog = Some(dialog),
        Action::CloseDialog => close_dialog(turn, false),
        Action::Agree => close_dialog(turn, true),
        Action::Refused(why) => {
            // Its reason may be a result that the reels have yet to show.
            super::reveal(turn);
            turn.complain(why);
        }
        Action::Inform(text) => turn.inform(text),
        Action::Dismiss(topic) => turn.dismiss(topic),
        Action::Copy(text) => turn.effect(Effect::Copy(text)),
        Action::Copied(false) => {
            return Err(
                "This browser would not copy it. Select the text and copy it yourself.".into()
            );
        }
        Action::Copied(true) => {
            turn.state.shell.edit().has_just_copied = true;
            turn.announce("Copied.".into());
            turn.effect(Effect::After { milliseconds: 1500, action: Action::ForgetCopy.into() });
        }
        Action::ForgetCopy => turn.state.shell.edit().has_just_copied = false,
        Action::ReleaseReady => turn.state.shell.edit().is_release_waiting = true,
        Action::TakeRelease => turn.effect(Effect::TakeNewRelease),
    }
    Ok(())
}

fn navigate(turn: &mut Turn, fragment: &str) {
    let (route, link) = link::parse(fragment, turn.fresh_seed);
    turn.show(Panel::Play);
    turn.stop_job(Lane::Share);
    turn.dismiss(Topic::Passing);
    fruit::pause_batch(turn);
    quiz::leave_list(turn);
    let shell = turn.state.shell.edit();
    (shell.route, shell.dialog) = (route, None);
    let opened = match link {
        Ok(None) => return,
        Ok(Some(link)) if link.would_replace_game(&turn.state) => {
            // The address keeps the link until the answer, so a reload asks again.
            return turn.ask(Question {
                title: "Open this link?",
                text: "You have a game in progress here. The link would replace it.".into(),
                yes: "Open link",
                no: "Keep my game",
                action: Action::OpenLink(link).into(),
            });
        }
        Ok(Some(link)) => open_link(turn, link),
        Err(why) => Err(Refusal(why)),
    };
    if let Err(Refusal(why)) = opened {
        turn.complain(format!("This link cannot be opened. {why}"));
    }
    drop_link(turn);
}

/// A test's link stays in the address until the test is unpacked and safely kept.
fn drop_link(turn: &mut Turn) {
    let route = turn.state.shell.route;
    if route != Route::Missing && !turn.state.work.is_busy(Lane::Read) {
        turn.effect(Effect::SetFragment(route.fragment()));
    }
}

fn open_link(turn: &mut Turn, link: Link) -> Result<(), Refusal> {
    match link {
        Link::Slots(link) => slots::open_link(turn, link),
        Link::Fruit(link) => fruit::open_link(turn, *link)?,
        Link::Poker(link) => poker::open_link(turn, link)?,
        Link::Quiz(link) => quiz::open_link(turn, link),
    }
    Ok(())
}

fn close_dialog(turn: &mut Turn, is_agreed: bool) {
    turn.stop_job(Lane::Share);
    if let Some(Dialog::Question(question)) = turn.state.shell.edit().dialog.take()
        && is_agreed
        && let Err(Refusal(why)) = super::apply(turn, question.action)
    {
        turn.complain(why);
    }
    drop_link(turn);
}

/// A new release is mentioned only between rounds.
pub(super) fn settle(turn: &mut Turn) {
    let state = &turn.state;
    let is_mid_round = match state.shell.route {
        Route::Slots => state.slots.is_spinning(),
        Route::Fruit => state.fruit.is_in_progress() || state.fruit.is_moving(),
        Route::Poker => !state.poker.is_between_games(),
        Route::Quiz => state.quiz.is_in_progress(),
        _ => false,
    };
    if state.shell.is_release_waiting && !is_mid_round {
        turn.state.shell.edit().is_release_waiting = false;
        turn.notify(Notice {
            topic: Topic::Release,
            text: "A new release is ready. Your games are kept.".into(),
            offer: Some(("Update", Action::TakeRelease.into())),
        });
    }
}
