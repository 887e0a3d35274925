//! Making moves at the fruit machine, and what follows a game.

use super::{kept, set_game};
use crate::games::figures::grouped;
use crate::games::fruit::{Game, Move, Reels};
use crate::store::shell::Topic;
use crate::store::{Cue, Refusal, Turn};

/// How the latest move is drawn.
#[derive(Clone, Copy, Default)]
pub struct Motion {
    /// Counts this page's moves, so that each one is drawn afresh.
    pub serial: u32,
    pub reels: Reels,
    /// Otherwise the reels only step down into place.
    pub is_spin: bool,
}

#[derive(Clone)]
pub enum PlayAction {
    Toggle(usize),
    Nudge,
    PullSome,
    PullAll,
    Quit,
    TypeTopUp(String),
    Continue,
    ReplaySameLuck,
}

pub(super) fn reduce(turn: &mut Turn, action: PlayAction) -> Result<(), Refusal> {
    let fruit = turn.state.fruit.edit();
    let game = fruit.game()?.clone();
    let chosen = Reels::new(fruit.save.chosen_reels);
    match action {
        PlayAction::Toggle(reel) => {
            // Refused for the same reasons as any move that needs a choice of reels.
            game.play(Move::Nudge(Reels::ALL))?;
            *fruit.save.edit().chosen_reels.get_mut(reel).ok_or("There is no such reel.")? ^= true;
            let chosen = Reels::new(fruit.save.chosen_reels);
            turn.announce(format!("Chosen: {}.", chosen.name()));
            turn.sound(Cue::Tap);
        }
        PlayAction::Nudge => show_move(turn, game.play(Move::Nudge(chosen))?, false),
        PlayAction::PullSome => show_move(turn, game.play(Move::PullSome(chosen))?, true),
        PlayAction::PullAll => show_move(turn, game.play(Move::PullAll)?, true),
        PlayAction::Quit => end(turn, game.quit()?),
        PlayAction::TypeTopUp(typed) => fruit.typed_top_up = Some(typed),
        PlayAction::Continue => {
            let continued = game.continued(fruit.top_up())?;
            take_up(turn, continued);
        }
        PlayAction::ReplaySameLuck => take_up(turn, game.restarted()),
    }
    Ok(())
}

/// Puts a game on screen to be played by hand.
pub(super) fn take_up(turn: &mut Turn, game: Game) {
    turn.announce(format!("Credit {}. {}", grouped(game.credit()), window_in_words(&game)));
    turn.dismiss(Topic::Passing);
    set_game(turn, game);
    let fruit = turn.state.fruit.edit();
    (fruit.save.edit().is_batch, fruit.is_watching) = (false, false);
    turn.show_play_area();
}

/// Settles and saves a move, and leaves the screen one move behind until [`reveal`].
pub(super) fn show_move(turn: &mut Turn, after: Game, is_spin: bool) {
    let before = turn.state.fruit.save.game.clone();
    let reels = after.last_step().map_or(Reels::NONE, |step| step.made().reels());
    kept::keep_if_ended(turn, &after);
    set_game(turn, after);
    let fruit = turn.state.fruit.edit();
    fruit.before_move = before;
    fruit.motion = Motion { serial: fruit.motion.serial + 1, reels, is_spin };
    turn.sound(if is_spin { Cue::Spin } else { Cue::Clunk });
}

/// Takes a game that has ended with no move to watch.
pub(super) fn end(turn: &mut Turn, game: Game) {
    turn.announce(ending_in_words(&game));
    kept::keep_if_ended(turn, &game);
    set_game(turn, game);
}

pub fn reveal(turn: &mut Turn) {
    if !turn.state.fruit.is_moving() {
        return;
    }
    let fruit = turn.state.fruit.edit();
    fruit.before_move = None;
    let Some(game) = fruit.save.game.clone() else { return };
    // A batch run moves faster than speech, so it tells only its end.
    let sentence = match turn.state.fruit.is_watching {
        true => ending_in_words(&game),
        false => {
            let (result, credit) = (game.result_in_words(game.stops()), grouped(game.credit()));
            let next = if game.ending().is_some() {
                ending_in_words(&game)
            } else {
                window_in_words(&game) + &spoken_hint(turn, &game)
            };
            format!("{result}. Credit {credit}. {next}")
        }
    };
    if !sentence.is_empty() {
        turn.announce(sentence);
    }
    if game.credit() > game.credit_before_last_move() {
        turn.sound(Cue::Win);
    }
}

fn spoken_hint(turn: &Turn, game: &Game) -> String {
    let fruit = &turn.state.fruit;
    let (best, why) = fruit.hint(game);
    let is_wanted = turn.state.settings.hints && !fruit.save.hides_odds && !best.is_empty();
    if is_wanted { format!(" Hint: {best} {why}") } else { String::new() }
}

fn ending_in_words(game: &Game) -> String {
    let summary = game.summary();
    game.ending().map_or(String::new(), |ending| {
        let (pulls, wins, credit) = (summary.pulls, summary.wins, summary.credit);
        format!(
            "{} Pulls {pulls}, wins {wins}, losses {}, credit left {credit}.",
            ending.sentence(),
            summary.losses
        )
    })
}

fn window_in_words(game: &Game) -> String {
    let reel = |reel: usize| {
        let pictures = game.machine().window(reel, game.stops()[reel]);
        format!(
            "Reel {}: {}.",
            reel + 1,
            pictures.map(|picture| game.options().pictures().name(picture)).join(", ")
        )
    };
    [0, 1, 2].map(reel).join(" ")
}
