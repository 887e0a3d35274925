//! The inner loops: each machine's rules, cut down to what a move does to the credit.

use crate::games::fruit::{self, Adviser, Move, Stops};
use crate::games::luck::Luck;
use crate::games::slots;

/// One game under way.
pub(super) struct Attempt {
    pub luck: Luck,
    pub credit: u64,
    pub moves: u32,
    /// The credit after every `stride` moves.
    pub trail: Vec<u64>,
    pub stride: u32,
    pub moves_to_next_point: u32,
}

pub(super) trait Player {
    /// Begins a game.
    fn open(&mut self, luck: &mut Luck);

    /// Makes one move and returns the new credit.
    fn step(&mut self, luck: &mut Luck, credit: u64) -> u64;

    /// Plays until the credit runs out or the game is `length` moves long. Each player gets its
    /// own copy of this loop with `step` inlined, which a call through `dyn` per move would not.
    fn play(&mut self, attempt: &mut Attempt, length: u32) {
        // Locals stay in registers, where fields would be written back at every move.
        let Attempt { mut credit, mut moves, mut moves_to_next_point, stride, .. } = *attempt;
        let mut luck = attempt.luck.clone();
        let trail = attempt.trail.as_mut_slice();
        let mut point = (moves / stride) as usize;
        while credit > 0 && moves < length {
            credit = self.step(&mut luck, credit);
            moves += 1;
            moves_to_next_point -= 1;
            if moves_to_next_point == 0 {
                trail[point] = credit;
                (point, moves_to_next_point) = (point + 1, stride);
            }
        }
        (attempt.luck, attempt.credit) = (luck, credit);
        (attempt.moves, attempt.moves_to_next_point) = (moves, moves_to_next_point);
    }
}

pub(super) struct SlotsPlayer {
    machine: slots::Machine,
    wager: u64,
    /// For each reel and stop, its symbol's part of an index into `pays`.
    offsets: [Vec<usize>; 3],
    pays: Vec<u32>,
}

impl SlotsPlayer {
    pub fn new(machine: &slots::Machine, wager: u64) -> Self {
        let cases = machine.model().combinations();
        let pays = cases.map(|shown| machine.prize(shown).map_or(0, |prize| prize.pay)).collect();
        let symbols = machine.model().symbols();
        let offsets = [0, 1, 2].map(|reel| {
            let weight = symbols.len().pow(2 - reel as u32);
            let place = |shown| symbols.iter().take_while(|&symbol| symbol != shown).count();
            machine.strip(reel).iter().map(|shown| place(shown) * weight).collect()
        });
        Self { machine: machine.clone(), wager, offsets, pays }
    }
}

impl Player for SlotsPlayer {
    fn open(&mut self, _: &mut Luck) {}

    #[inline(always)]
    fn step(&mut self, luck: &mut Luck, credit: u64) -> u64 {
        let stops = self.machine.draw(luck);
        let case: usize = (0..3).map(|reel| self.offsets[reel][stops[reel] as usize]).sum();
        slots::Machine::settle(credit, self.wager.min(credit), self.pays[case])
    }
}

pub(super) fn has_short_reels(machine: &fruit::Machine) -> bool {
    machine.reel_length() <= 32
}

/// With no adviser, it always pulls all.
pub(super) fn fruit_player(machine: &fruit::Machine, adviser: Option<Adviser>) -> Box<dyn Player> {
    let remembered = if adviser.is_some() { machine.positions() } else { 0 };
    let best_moves = vec![0; remembered as usize];
    let (machine, stops, next) = (machine.clone(), [0; 3], Move::PullAll);
    let player = LongReelPlayer { machine, adviser, best_moves, stops, next };
    // With five bits, the rows of Standard's table compete for the same places in the CPU's cache.
    if player.machine.reel_length() <= 16 {
        Box::new(ShortReelPlayer::<4>::new(player))
    } else if has_short_reels(&player.machine) {
        Box::new(ShortReelPlayer::<5>::new(player))
    } else {
        Box::new(player)
    }
}

/// Follows the rules move by move, and remembers each best move in a byte.
struct LongReelPlayer {
    machine: fruit::Machine,
    adviser: Option<Adviser>,
    /// By position. 0 is no move's number, so it marks those not yet met.
    best_moves: Vec<u8>,
    stops: Stops,
    next: Move,
}

impl LongReelPlayer {
    #[inline]
    fn choose(&mut self, stops: Stops) -> Move {
        let Some(adviser) = &mut self.adviser else { return Move::PullAll };
        let length = self.machine.reel_length();
        let position = (stops[0] * length + stops[1]) * length + stops[2];
        let known = &mut self.best_moves[position as usize];
        let best = Move::try_from(*known).unwrap_or_else(|_| adviser.best_move(stops));
        *known = best.into();
        best
    }
}

impl Player for LongReelPlayer {
    fn open(&mut self, luck: &mut Luck) {
        self.stops = self.machine.draw(luck);
        self.next = self.choose(self.stops);
    }

    #[inline(always)]
    fn step(&mut self, luck: &mut Luck, credit: u64) -> u64 {
        self.stops = self.machine.stops_after(self.stops, self.next, self.machine.draw(luck));
        self.next =
            if self.next == Move::PullAll { self.choose(self.stops) } else { Move::PullAll };
        fruit::Machine::settle(credit, self.machine.change(self.stops))
    }
}

const MUST_PULL_ALL: u16 = 1 << 15;
const STATES: usize = 1 << 16;

/// Three stops and a flag fit 16 bits, so the whole game is a table, and a move is one look-up
/// with no branch to mispredict.
struct ShortReelPlayer<const STOP_BITS: u32> {
    machine: fruit::Machine,
    states: Box<[State; STATES]>,
    now: State,
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    /// What arriving here does to the credit.
    change: i32,
    /// The next state is these bits, with the `drawn` bits of three new stops.
    kept: u16,
    drawn: u16,
}

impl<const STOP_BITS: u32> ShortReelPlayer<STOP_BITS> {
    const LAST_STOP: u32 = (1 << STOP_BITS) - 1;

    #[inline]
    fn pack([left, middle, right]: Stops) -> u16 {
        ((left << STOP_BITS | middle) << STOP_BITS | right) as u16
    }

    fn new(mut rules: LongReelPlayer) -> Self {
        let machine = rules.machine.clone();
        let length = machine.reel_length();
        let states = vec![State::default(); STATES];
        let mut states: Box<[State; STATES]> = states.try_into().expect("the length is STATES");
        for position in 0..machine.positions() {
            let stops = [position / length / length, position / length % length, position % length];
            let state = |next: Move| State {
                change: machine.change(stops),
                kept: Self::pack(machine.stops_after(stops, next, [0; 3]))
                    | if next == Move::PullAll { 0 } else { MUST_PULL_ALL },
                drawn: Self::pack(
                    next.pulled().chosen().map(|is_pulled| Self::LAST_STOP * u32::from(is_pulled)),
                ),
            };
            states[usize::from(Self::pack(stops))] = state(rules.choose(stops));
            states[usize::from(Self::pack(stops) | MUST_PULL_ALL)] = state(Move::PullAll);
        }
        Self { machine, states, now: State::default() }
    }
}

impl<const STOP_BITS: u32> Player for ShortReelPlayer<STOP_BITS> {
    fn open(&mut self, luck: &mut Luck) {
        self.now = self.states[usize::from(Self::pack(self.machine.draw(luck)))];
    }

    #[inline(always)]
    fn step(&mut self, luck: &mut Luck, credit: u64) -> u64 {
        let drawn = Self::pack(self.machine.draw(luck)) & self.now.drawn;
        self.now = self.states[usize::from(self.now.kept | drawn)];
        fruit::Machine::settle(credit, self.now.change)
    }
}
