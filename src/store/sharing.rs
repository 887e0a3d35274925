//! The Share dialog: a link to what is on screen, and its QR code.

use super::link::{FruitLink, PokerLink, QuizLink, SlotsLink};
use super::shell::{Dialog, Route};
use super::work::Lane;
use super::{Bytes, Effect, Turn};
use crate::games::quiz::Plan;
use crate::jobs::sharing::{Offer, Qr};
use crate::jobs::{ReaderRequest, Reply, Request};

#[derive(Clone, Default)]
pub struct Sharing {
    pub same_luck: bool,
    pub hides_odds: bool,
    /// For five-card draw, instead of from the game in hand.
    pub from_first_game: bool,
    /// Empty while a test is being packed, or if it is too long for any link.
    pub link: String,
    pub qr: Option<Qr>,
    /// For a test too long for a QR code: how many of its questions would fit.
    pub fitting: Option<usize>,
    /// The test has been cut to this many questions.
    pub cut_to: Option<usize>,
    pub fault: Option<String>,
}

#[derive(Clone)]
pub enum Action {
    Open,
    SameLuck(bool),
    ToggleHiddenOdds,
    FromFirstGame(bool),
    CutToFit,
    DownloadTest,
}

pub(super) fn reduce(turn: &mut Turn, action: Action) {
    let mut sharing = match (&action, &turn.state.shell.dialog) {
        (Action::Open, _) => Sharing::default(),
        (_, Some(Dialog::Share(sharing))) => *sharing.clone(),
        _ => return,
    };
    match action {
        Action::Open => {}
        Action::SameLuck(is_same) => sharing.same_luck = is_same,
        Action::ToggleHiddenOdds => sharing.hides_odds ^= true,
        Action::FromFirstGame(is_first) => sharing.from_first_game = is_first,
        Action::CutToFit => sharing.cut_to = sharing.fitting.or(sharing.cut_to),
        Action::DownloadTest => {
            if let Some((paper, _)) = turn.state.quiz.previewed() {
                turn.effect(Effect::Download {
                    file_name: "glasshouse-test.txt",
                    text: paper.text().into(),
                });
            }
            return;
        }
    }
    // The old code goes at once: it must never be scanned beside the new settings.
    (sharing.qr, sharing.fitting, sharing.fault) = (None, None, None);
    let address = turn.state.shell.address.clone();
    let (request, payload) = match turn.state.quiz.previewed() {
        Some((paper, plan)) if turn.state.shell.route == Route::Quiz => {
            let count =
                sharing.cut_to.or(plan.ask.filter(|_| !plan.shuffle)).unwrap_or(paper.count());
            let plan = Plan { ask: plan.ask.filter(|&ask| ask < count), ..plan };
            let start = address + &QuizLink::fragment_start(plan);
            sharing.link.clear();
            (ReaderRequest::ShareTest { start }, Bytes::new(paper.text_of_first(count).into()))
        }
        _ => {
            sharing.link = address + &game_fragment(turn, &sharing);
            (ReaderRequest::ShareLink(sharing.link.clone()), Bytes::default())
        }
    };
    turn.start_job(Lane::Share, Request::Reader(request), payload);
    turn.state.shell.edit().dialog = Some(Dialog::Share(Box::new(sharing)));
}

fn game_fragment(turn: &Turn, sharing: &Sharing) -> String {
    let &Sharing { same_luck, hides_odds, .. } = sharing;
    let state = &turn.state;
    match state.shell.route {
        Route::Slots => {
            let seed = same_luck.then(|| state.slots.save.game.seed());
            SlotsLink { machine: state.slots.draft.clone(), seed, hides_odds }.fragment()
        }
        Route::Fruit => FruitLink {
            options: state.fruit.studied_options(),
            has_own_luck: !same_luck,
            hides_odds,
        }
        .fragment(),
        _ => {
            let table = &state.poker.save.table;
            let game = if sharing.from_first_game { 1 } else { table.game() };
            PokerLink { seed: table.seed(), game, opponent: Some(table.opponent()) }.fragment()
        }
    }
}

pub(super) fn receive(turn: &mut Turn, reply: Reply) {
    let Some(Dialog::Share(sharing)) = &mut turn.state.shell.edit().dialog else { return };
    match reply {
        Reply::Shared(Offer { link, qr, fitting }) => {
            (sharing.link, sharing.qr, sharing.fitting) = (link, qr, fitting)
        }
        Reply::Failed(why) => sharing.fault = Some(why),
        _ => {}
    }
}
