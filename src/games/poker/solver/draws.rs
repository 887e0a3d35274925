//! Where the 32 discards from one hand can lead, counted by rank pattern.
//!
//! Each of the 2,598,960 hands is the result of exactly one discard: the one that keeps just the
//! cards the two hands share. How a class's hands split among the discards depends only on its
//! type and on how many cards it has of each rank that we hold. Classes alike in that form a
//! *cell*. There are a few hundred cells, so the counting is done once for each of them, and a
//! class costs only an addition or two.

use super::Model;
use super::classes::{Class, GROUPS, LADDER, Shape};
use crate::games::poker::{Discard, Hand, HandType};

/// The ways to choose some of up to four cards.
const CHOOSE: [[u32; 5]; 5] =
    [[1, 0, 0, 0, 0], [1, 1, 0, 0, 0], [1, 2, 1, 0, 0], [1, 3, 3, 1, 0], [1, 4, 6, 4, 1]];

/// How many different draws can follow a discard.
pub fn possible_draws(discard: Discard) -> u32 {
    [1, 47, 1081, 16_215, 178_365, 1_533_939][discard.count()]
}

/// The discard with the highest chance; among equals, the first in [`Discard::every`].
pub fn best_discard(chances: &[f64; 32]) -> Discard {
    let better = |best: Discard, next: Discard| {
        if chances[next.index()] > chances[best.index()] { next } else { best }
    };
    Discard::every().fold(Discard::NONE, better)
}

struct Cell {
    hand_type: HandType,
    /// The hands of one class that use none of our cards, and so could be the rival's.
    unseen: u32,
}

/// So many draws after this discard make any one class of this cell.
struct Route {
    cell: usize,
    discard: Discard,
    ways: u32,
}

pub struct Draws {
    cell_of_class: Vec<u16>,
    cells: Vec<Cell>,
    routes: Vec<Route>,
}

impl Draws {
    pub fn new(hand: Hand) -> Self {
        let held = Held::new(hand);
        let ladder = &*LADDER;
        let mut draws = Self {
            cell_of_class: vec![0; ladder.classes.len()],
            cells: Vec::with_capacity(512),
            routes: Vec::with_capacity(4096),
        };
        // The type is kept beside the cell, so the list need not be wiped between types.
        let mut cell_of_overlap = vec![(None, 0); 5_usize.pow(5)];
        for group in &ladder.groups {
            let copies = Shape::of(group.hand_type).copies;
            for place in group.classes.clone() {
                let overlap = held.overlap(ladder.classes[place], copies);
                let (hand_type, cell) = &mut cell_of_overlap[overlap];
                if *hand_type != Some(group.hand_type) {
                    (*hand_type, *cell) = (Some(group.hand_type), draws.cells.len() as u16);
                    draws.add_cell(&held, group.hand_type, overlap);
                }
                draws.cell_of_class[place] = *cell;
            }
        }
        draws
    }

    fn add_cell(&mut self, held: &Held, hand_type: HandType, mut overlap: usize) {
        let mut needed = [0; 5];
        let mut usable_places = 0;
        // Ends as the ways to choose suits for the ranks that we do not hold.
        let mut other_ways = Shape::of(hand_type).suitings;
        for (needed, places) in needed.iter_mut().zip(held.places_by_rank) {
            (*needed, overlap) = (overlap % 5, overlap / 5);
            other_ways /= CHOOSE[4][*needed];
            usable_places |= if *needed > 0 { places } else { 0 };
        }
        let mut kept = usable_places;
        loop {
            let any_suits = other_ways * held.ways_to_complete(kept, &needed);
            let ways = match hand_type {
                HandType::Flush | HandType::StraightFlush => held.flushes(kept, usable_places),
                HandType::HighCard | HandType::Straight => {
                    any_suits - held.flushes(kept, usable_places)
                }
                _ => any_suits,
            };
            if ways > 0 {
                self.routes.push(Route {
                    cell: self.cells.len(),
                    discard: Discard(kept ^ 31),
                    ways,
                });
            }
            if kept == 0 {
                return self.cells.push(Cell { hand_type, unseen: ways });
            }
            // The next smaller subset.
            kept = (kept - 1) & usable_places;
        }
    }

    /// Each discard's chance of beating a rival, a tie counting as half.
    ///
    /// The rival's hands that need one of our five cards are left out, and the rest scaled up.
    pub fn chances(&self, rival: &Model) -> [f64; 32] {
        // Twice the weight of the weaker hands, plus the weight of the equal ones.
        let mut cell_scores = vec![0; self.cells.len()];
        let mut weaker = 0;
        for (group, weight) in LADDER.groups.iter().zip(&rival.weights) {
            for &cell in &self.cell_of_class[group.classes.clone()] {
                let equal = weight * u64::from(self.cells[cell as usize].unseen);
                cell_scores[cell as usize] += 2 * weaker + equal;
                weaker += equal;
            }
        }
        let mut scores = [0_u64; 32];
        for route in &self.routes {
            scores[route.discard.index()] += cell_scores[route.cell] * u64::from(route.ways);
        }
        let mut chances = [0.0; 32];
        for discard in Discard::every() {
            let mean_score = scores[discard.index()] / u64::from(possible_draws(discard));
            chances[discard.index()] = mean_score as f64 / (2 * weaker) as f64;
        }
        chances
    }

    /// The same, against a rival who finishes differently for each number of cards we draw.
    pub fn chances_by_count(&self, rivals: &[Model; 6]) -> [f64; 32] {
        let mut chances = [0.0; 32];
        for (count, rival) in rivals.iter().enumerate() {
            let against_rival = self.chances(rival);
            for discard in Discard::every().filter(|discard| discard.count() == count) {
                chances[discard.index()] = against_rival[discard.index()];
            }
        }
        chances
    }

    /// For each discard, how many of its draws end in each type of hand.
    pub fn spreads(&self) -> [[u32; 9]; 32] {
        let mut classes_in_cell = vec![0; self.cells.len()];
        for &cell in &self.cell_of_class {
            classes_in_cell[cell as usize] += 1;
        }
        let mut spreads = [[0; 9]; 32];
        for route in &self.routes {
            let hand_type = self.cells[route.cell].hand_type;
            spreads[route.discard.index()][hand_type as usize] +=
                route.ways * classes_in_cell[route.cell];
        }
        spreads
    }

    /// The share of one discard's draws that end in each group: what models are made from.
    pub fn finishes(&self, discard: Discard) -> [f64; GROUPS] {
        let mut ways = vec![0; self.cells.len()];
        for route in self.routes.iter().filter(|route| route.discard == discard) {
            ways[route.cell] = route.ways;
        }
        std::array::from_fn(|group| {
            let cells = &self.cell_of_class[LADDER.groups[group].classes.clone()];
            let draws: u32 = cells.iter().map(|&cell| ways[cell as usize]).sum();
            f64::from(draws) / f64::from(possible_draws(discard))
        })
    }
}

/// Our hand, arranged for counting. Sets of its places are a bit each, like a [`Discard`].
struct Held {
    /// A rank is listed at the first place that holds it.
    places_by_rank: [u8; 5],
    places_by_suit: [u8; 4],
    /// For every set of ranks, a number in base five with a 1 for each of ours that is in it.
    overlaps: Vec<u16>,
}

impl Held {
    fn new(hand: Hand) -> Self {
        let (mut places_by_rank, mut places_by_suit) = ([0; 5], [0; 4]);
        let mut first_places = [None; 13];
        for (place, card) in hand.cards().iter().enumerate() {
            places_by_rank[*first_places[card.rank().index()].get_or_insert(place)] |= 1 << place;
            places_by_suit[card.suit() as usize] |= 1 << place;
        }
        let mut overlaps = vec![0; 1 << 13];
        for (rank, first_place) in first_places.iter().enumerate() {
            let digit = first_place.map_or(0, |place| 5_u16.pow(place as u32));
            let (without, with) = overlaps.split_at_mut(1 << rank);
            for set in 0..without.len() {
                with[set] = without[set] + digit;
            }
        }
        Self { places_by_rank, places_by_suit, overlaps }
    }

    /// How many cards of each of our ranks a class has, as digits in base five.
    fn overlap(&self, class: Class, copies: [usize; 2]) -> usize {
        copies[0] * self.overlaps[class.leading as usize] as usize
            + copies[1] * self.overlaps[class.remaining as usize] as usize
    }

    /// The ways to bring the kept cards up to the number needed of each of our ranks.
    fn ways_to_complete(&self, kept: u8, needed: &[usize; 5]) -> u32 {
        let mut ways = 1;
        for (places, needed) in self.places_by_rank.iter().zip(needed) {
            let in_deck = 4 - places.count_ones() as usize;
            match needed.checked_sub((kept & places).count_ones() as usize) {
                Some(missing) => ways *= CHOOSE[in_deck][missing],
                None => return 0,
            }
        }
        ways
    }

    /// The suits in which five ranks can be completed: those where the cards we hold of these
    /// ranks are just the ones we keep.
    fn flushes(&self, kept: u8, usable_places: u8) -> u32 {
        self.places_by_suit.iter().filter(|&places| places & usable_places == kept).count() as u32
    }
}
