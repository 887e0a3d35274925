//! The 7,462 strengths as patterns of ranks, weakest first, pooled in groups of neighbours.

use std::ops::Range;
use std::sync::LazyLock;

use crate::games::poker::HandType;
use crate::games::poker::strength::{LOWEST_STRAIGHT, straight_top};

/// How many groups the classes fall into, and so how many numbers make a model.
pub const GROUPS: usize = 126;

pub(super) static LADDER: LazyLock<Ladder> = LazyLock::new(Ladder::new);

/// All the hands of one strength. Both fields are sets of ranks, a bit each.
#[derive(Clone, Copy)]
pub(super) struct Class {
    pub leading: u16,
    pub remaining: u16,
}

/// What the classes of one type have in common.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// How many cards there are of each leading rank, and of each remaining rank.
    pub copies: [usize; 2],
    /// The ways to give such a pattern suits, flushes included.
    pub suitings: u32,
    /// The hands in one class.
    pub hands: u32,
}

impl Shape {
    pub fn of(hand_type: HandType) -> Self {
        let (copies, suitings, hands) = match hand_type {
            HandType::HighCard | HandType::Straight => ([1, 0], 1024, 1020),
            HandType::Flush | HandType::StraightFlush => ([1, 0], 1024, 4),
            HandType::Pair => ([2, 1], 384, 384),
            HandType::TwoPairs => ([2, 1], 144, 144),
            HandType::ThreeOfAKind => ([3, 1], 64, 64),
            HandType::FullHouse => ([3, 2], 24, 24),
            HandType::FourOfAKind => ([4, 1], 4, 4),
        };
        Self { copies, suitings, hands }
    }
}

/// A run of classes whose hands a model treats as equally likely.
pub(super) struct Group {
    pub hand_type: HandType,
    pub classes: Range<usize>,
}

impl Group {
    pub fn hands(&self) -> u64 {
        self.classes.len() as u64 * u64::from(Shape::of(self.hand_type).hands)
    }
}

pub(super) struct Ladder {
    pub classes: Vec<Class>,
    pub groups: Vec<Group>,
    last_group_key: u32,
}

impl Ladder {
    fn new() -> Self {
        let mut ladder =
            Self { classes: Vec::with_capacity(7462), groups: Vec::new(), last_group_key: 0 };
        let [none, one, two, three, five] = [0, 1, 2, 3, 5].map(rank_sets);
        let mut straights = vec![LOWEST_STRAIGHT];
        let mut scattered = Vec::new();
        for ranks in five {
            match straight_top(ranks) {
                None => scattered.push(ranks),
                Some(_) if ranks == LOWEST_STRAIGHT => {}
                Some(_) => straights.push(ranks),
            }
        }
        for hand_type in HandType::ALL {
            let (leading, remaining) = match hand_type {
                HandType::HighCard | HandType::Flush => (&scattered, &none),
                HandType::Straight | HandType::StraightFlush => (&straights, &none),
                HandType::Pair => (&one, &three),
                HandType::TwoPairs => (&two, &one),
                HandType::ThreeOfAKind => (&one, &two),
                HandType::FullHouse | HandType::FourOfAKind => (&one, &one),
            };
            ladder.add_type(hand_type, leading, remaining);
        }
        ladder
    }

    fn add_type(&mut self, hand_type: HandType, leading: &[u16], remaining: &[u16]) {
        for &leading in leading {
            for &remaining in remaining {
                if leading & remaining == 0 {
                    self.add_class(hand_type, Class { leading, remaining });
                }
            }
        }
    }

    fn add_class(&mut self, hand_type: HandType, class: Class) {
        let key = (hand_type as u32) << 16 | u32::from(group_within_type(hand_type, class));
        let end = self.classes.len() + 1;
        self.classes.push(class);
        match self.groups.last_mut() {
            Some(group) if key == self.last_group_key => group.classes.end = end,
            _ => self.groups.push(Group { hand_type, classes: end - 1..end }),
        }
        self.last_group_key = key;
    }
}

/// Groups are finest where most showdowns are decided, and where the cards that players choose
/// to keep make some hands far likelier than their neighbours.
fn group_within_type(hand_type: HandType, Class { leading, remaining }: Class) -> u16 {
    let top = |ranks: u16| 0x8000 >> ranks.leading_zeros();
    match hand_type {
        HandType::HighCard => top(leading) | top(leading ^ top(leading)),
        // By the pair, and by whether the best kicker is an ace, a king or neither.
        HandType::Pair => leading << 2 | (remaining >> 11).min(2),
        HandType::TwoPairs | HandType::Flush => top(leading),
        HandType::ThreeOfAKind | HandType::Straight => leading,
        HandType::FullHouse | HandType::FourOfAKind | HandType::StraightFlush => 0,
    }
}

/// Every set of so many ranks, in rising order.
fn rank_sets(size: u32) -> Vec<u16> {
    if size == 0 {
        return vec![0];
    }
    let mut sets = Vec::new();
    let mut set: u16 = (1 << size) - 1;
    while set < 1 << 13 {
        sets.push(set);
        // Gosper's step to the next number with as many bits set.
        let carried = set + (set & set.wrapping_neg());
        set = carried | (set ^ carried) >> (2 + set.trailing_zeros());
    }
    sets
}
