//! Steps every strategy through the same games, a bounded number of moves at a time.

use super::band::Band;
use super::histogram::Histogram;
use super::players::{Attempt, Player, SlotsPlayer, fruit_player};
use super::statistics::Statistics;
use super::{Report, Request, Strategy, StrategyReport, Subject};
use crate::games::fruit::{self, Adviser};
use crate::games::luck::Luck;
use crate::games::slots::{self, OddsSheet};

/// So many games are kept one by one, for the CSV and to choose the histogram's bins.
pub const KEPT_GAMES: u32 = 10_000;
const MOST_POINTS: u32 = 50;

pub struct Simulation {
    request: Request,
    contenders: Vec<Contender>,
    games_done: u32,
    moves_made: u64,
    /// Fixed once the kept games are all in.
    histogram: Option<Histogram>,
}

/// One strategy, with its game under way and its results.
struct Contender {
    strategy: Strategy,
    exact_gain: f64,
    player: Box<dyn Player>,
    attempt: Attempt,
    statistics: Statistics,
    band: Band,
    /// The moves and final credit of each kept game.
    kept: Vec<(u32, u64)>,
}

impl Simulation {
    pub fn new(request: Request) -> Result<Self, String> {
        request.check()?;
        let contender = |&strategy: &Strategy| Contender::new(&request, strategy);
        let contenders = request.strategies().iter().map(contender).collect();
        let mut simulation =
            Self { request, contenders, games_done: 0, moves_made: 0, histogram: None };
        simulation.open_game();
        Ok(simulation)
    }

    pub fn is_done(&self) -> bool {
        self.games_done == self.request.games
    }

    pub fn games_done(&self) -> u32 {
        self.games_done
    }

    /// By all strategies, unfinished games included.
    pub fn moves_made(&self) -> u64 {
        self.moves_made
    }

    /// Makes up to `budget` more moves. How the work is sliced never changes the result.
    pub fn advance(&mut self, mut budget: u32) {
        let longest = self.request.moves;
        while !self.is_done() {
            for Contender { player, attempt, .. } in &mut self.contenders {
                let before = attempt.moves;
                player.play(attempt, longest.min(before.saturating_add(budget)));
                budget -= attempt.moves - before;
                self.moves_made += u64::from(attempt.moves - before);
                if attempt.credit > 0 && attempt.moves < longest {
                    return;
                }
            }
            self.close_game();
            self.open_game();
        }
    }

    pub fn report(&self) -> Report {
        let (games_done, games_wanted) = (self.games_done, self.request.games);
        let provisional = self.histogram.is_none().then(|| self.fit_histogram());
        let histogram = self.histogram.as_ref().or(provisional.as_ref()).filter(|_| games_done > 0);
        let strategies = self.contenders.iter().enumerate().filter_map(|(place, contender)| {
            let final_credit = histogram?.bins(place);
            let Contender { statistics, band, attempt, .. } = contender;
            let moves_at = |point| self.request.moves.min(point * attempt.stride);
            Some(StrategyReport {
                strategy: contender.strategy,
                moves: statistics.moves(),
                ruin: statistics.ruin(),
                mean_credit: statistics.mean_credit(),
                median_length: statistics.median_length(),
                observed_gain: statistics.gain(),
                exact_gain: contender.exact_gain,
                credit_over_time: band.points(games_done, moves_at),
                final_credit,
            })
        });
        Report { games_done, games_wanted, strategies: strategies.collect() }
    }

    /// The first [`KEPT_GAMES`] games, one a row, with two columns for each strategy.
    pub fn csv(&self) -> String {
        let mut csv = String::from("game");
        for key in self.contenders.iter().map(|contender| contender.strategy.key()) {
            csv += &format!(",{key}_moves,{key}_final_credit");
        }
        for game in 0..self.games_done.min(KEPT_GAMES) as usize {
            csv += &format!("\r\n{}", game + 1);
            for (moves, credit) in self.contenders.iter().map(|contender| contender.kept[game]) {
                csv += &format!(",{moves},{credit}");
            }
        }
        csv + "\r\n"
    }

    /// Each game has its own stream of the seed, so every strategy meets the same luck in it.
    fn open_game(&mut self) {
        let first_stream = match self.request.subject {
            Subject::Slots { .. } => slots::STOPS_STREAM,
            _ => fruit::PULLS_STREAM,
        };
        let luck = Luck::new(self.request.seed, first_stream + self.games_done);
        for Contender { player, attempt, .. } in &mut self.contenders {
            (attempt.luck, attempt.credit) = (luck.clone(), self.request.credit);
            (attempt.moves, attempt.moves_to_next_point) = (0, attempt.stride);
            player.open(&mut attempt.luck);
        }
    }

    fn close_game(&mut self) {
        for (place, contender) in self.contenders.iter_mut().enumerate() {
            let Attempt { moves, credit, stride, ref mut trail, .. } = contender.attempt;
            // The game's end stands for the point that it fell short of.
            let reached = moves.div_ceil(stride) as usize;
            trail[reached - 1] = credit;
            contender.band.add(&trail[..reached - usize::from(credit == 0)]);
            contender.statistics.add(moves, credit);
            match &mut self.histogram {
                Some(histogram) => histogram.add(place, credit),
                None => contender.kept.push((moves, credit)),
            }
        }
        self.games_done += 1;
        if self.games_done == KEPT_GAMES {
            self.histogram = Some(self.fit_histogram());
        }
    }

    fn fit_histogram(&self) -> Histogram {
        let credits =
            |contender: &Contender| contender.kept.iter().map(|&(_, credit)| credit).collect();
        Histogram::new(&self.contenders.iter().map(credits).collect::<Vec<_>>())
    }
}

impl Contender {
    fn new(request: &Request, strategy: Strategy) -> Self {
        let (player, exact_gain): (Box<dyn Player>, f64) = match &request.subject {
            Subject::Slots { machine, wager } => {
                let gain = *wager as f64 * (OddsSheet::new(machine).mean_return - 1.0);
                (Box::new(SlotsPlayer::new(machine, *wager)), gain)
            }
            Subject::Fruit(machine) if strategy == Strategy::PullAll => {
                let gain = machine.prospect([0; 3], fruit::Move::PullAll).expected_change();
                (fruit_player(machine, None), gain)
            }
            Subject::Fruit(machine) | Subject::FruitBestPlay(machine) => {
                let gain = fruit::solve(machine).best.gain;
                (fruit_player(machine, Some(Adviser::new(machine, gain))), gain.per_move())
            }
        };
        let stride = request.moves.div_ceil(MOST_POINTS);
        let points = request.moves.div_ceil(stride) as usize;
        let (luck, trail) = (Luck::new(request.seed, 0), vec![0; points]);
        Self {
            strategy,
            exact_gain,
            player,
            attempt: Attempt {
                luck,
                credit: 0,
                moves: 0,
                trail,
                stride,
                moves_to_next_point: stride,
            },
            statistics: Statistics::new(request.credit, request.moves),
            band: Band::new(request.credit, points),
            kept: Vec::with_capacity(request.games.min(KEPT_GAMES) as usize),
        }
    }
}
