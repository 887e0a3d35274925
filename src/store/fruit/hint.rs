//! The hint, in words for the screen and for speech.

use super::Slice;
use crate::games::figures::{decimal, percent, signed};
use crate::games::fruit::{Gain, Game, Move};

impl Slice {
    /// Best play's mean change per move on the game's machine, once it is solved.
    pub fn best_gain(&self) -> Option<Gain> {
        Some(self.game_odds.as_ref()?.exact?.solution.best.gain)
    }

    /// The best move, and why.
    pub fn hint(&self, game: &Game) -> (String, String) {
        let best = self.best_gain().and_then(|gain| game.best_move(gain));
        let (best, why) = match best {
            _ if self.is_moving() => return (String::new(), "…".into()),
            None => return (String::new(), "Working out the best move…".into()),
            Some(best) if game.must_pull_all() => (best, "It is the only move now.".into()),
            Some(best @ Move::PullAll) => (best, "No other move does better.".into()),
            Some(best) => {
                let prospect = game.machine().prospect(game.stops(), best);
                let (change, chance) = (prospect.expected_change(), prospect.win_chance());
                let why = match best {
                    Move::Nudge(_) if chance == 1.0 => {
                        format!("Wins {} for sure.", decimal(change, 0))
                    }
                    _ => format!(
                        "Wins {} of the time: {} on average.",
                        percent(chance, 0),
                        signed(change, 2)
                    ),
                };
                (best, why)
            }
        };
        (best.name() + ".", why)
    }
}
