//! How well the player discards. Skill moves this game so little that wins say almost nothing.

use serde::{Deserialize, Serialize};

use super::{Advice, Discard, Hand, Opponent};

const COSTLIEST_KEPT: usize = 5;

/// Chances are saved in whole millionths, which every reader of JSON keeps exactly.
const CERTAIN: u32 = 1_000_000;

/// A hand that the player may want to try again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    hand: Hand,
    opponent: Opponent,
    discard: Discard,
    cost_millionths: u32,
}

impl Mistake {
    pub fn hand(&self) -> Hand {
        self.hand
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn discard(&self) -> Discard {
        self.discard
    }

    /// The chance given away, from 0 to 1.
    pub fn cost(&self) -> f64 {
        f64::from(self.cost_millionths) / f64::from(CERTAIN)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    games: u32,
    best_discards: u32,
    cost_millionths: u64,
    costliest: Vec<Mistake>,
}

impl Record {
    pub fn games(&self) -> u64 {
        self.games.into()
    }

    pub fn best_discards(&self) -> u64 {
        self.best_discards.into()
    }

    /// From 0 to 1, once a game has been played.
    pub fn best_share(&self) -> Option<f64> {
        self.per_game(self.best_discards.into())
    }

    /// The mean chance given away, from 0 to 1, once a game has been played.
    pub fn cost_per_game(&self) -> Option<f64> {
        self.per_game(self.cost_millionths as f64 / f64::from(CERTAIN))
    }

    /// Up to five different hands, the costliest first.
    pub fn costliest(&self) -> &[Mistake] {
        &self.costliest
    }

    fn per_game(&self, total: f64) -> Option<f64> {
        (self.games > 0).then(|| total / f64::from(self.games))
    }

    pub(super) fn add(&mut self, hand: Hand, opponent: Opponent, discard: Discard) {
        let Some(games) = self.games.checked_add(1) else { return };
        self.games = games;
        let cost = Advice::new(hand, opponent).cost(discard);
        let cost_millionths = (cost * f64::from(CERTAIN)).round() as u32;
        self.cost_millionths += u64::from(cost_millionths);
        match cost_millionths {
            0 => self.best_discards += 1,
            _ => self.remember(Mistake { hand, opponent, discard, cost_millionths }),
        }
    }

    fn remember(&mut self, mistake: Mistake) {
        let is_costlier = |old: &&Mistake| old.cost_millionths >= mistake.cost_millionths;
        let place = self.costliest.iter().take_while(is_costlier).count();
        // A link can deal one hand many times. Only its worst play is kept.
        match self.costliest.iter().position(|old| old.hand == mistake.hand) {
            Some(earlier) if earlier < place => return,
            Some(earlier) => _ = self.costliest.remove(earlier),
            None => {}
        }
        self.costliest.insert(place, mistake);
        self.costliest.truncate(COSTLIEST_KEPT);
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let Some(mistakes) = self.games.checked_sub(self.best_discards) else {
            return Err("The record has more best discards than games.".into());
        };
        if self.cost_millionths > u64::from(mistakes) * u64::from(CERTAIN) {
            return Err("The record has given away more chance than its games held.".into());
        }
        let mut ceiling = CERTAIN;
        let is_in_order = self.costliest.iter().all(|mistake| {
            (1..=std::mem::replace(&mut ceiling, mistake.cost_millionths))
                .contains(&mistake.cost_millionths)
        });
        if !is_in_order || self.costliest.len() > COSTLIEST_KEPT.min(mistakes as usize) {
            return Err("The list of costliest hands does not fit the record.".into());
        }
        Ok(())
    }
}
