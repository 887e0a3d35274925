//! The three machines that come with the parlour, as data.

use super::PayLine::{self, *};
use super::Symbol::{self, *};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Model {
    #[default]
    Classic,
    LibertyBell,
    Manitoba,
}

pub(super) struct Design {
    name: &'static str,
    key: &'static str,
    pub symbols: &'static [Symbol],
    pub strips: Strips,
    /// Each line with what it returns for a unit staked. The first that fits is paid.
    pub pays: &'static [(PayLine, u32)],
    /// Stands in for other symbols, and doubles the prize each time it shows.
    wild: Option<Symbol>,
}

pub(super) enum Strips {
    /// How many of each symbol every reel holds.
    Counted(&'static [u32]),
    Listed([&'static [Symbol]; 3]),
}

const CLASSIC: Design = Design {
    name: "Classic",
    key: "classic",
    symbols: &[Cherries, Lemon, Tangerine, Bell, Bar, Seven],
    strips: Strips::Counted(&[10, 4, 2, 2, 1, 1]),
    pays: &[(ThreeAlike, 3), (TwoAlike, 1)],
    wild: None,
};

const LIBERTY_BELL_LEFT: &[Symbol] =
    &[Bell, Horseshoe, Spade, Horseshoe, Diamond, Horseshoe, Spade, Horseshoe, Heart, Horseshoe];

const LIBERTY_BELL: Design = Design {
    name: "Liberty Bell",
    key: "liberty-bell",
    symbols: &[Bell, Heart, Diamond, Spade, Horseshoe, Star],
    strips: Strips::Listed([
        LIBERTY_BELL_LEFT,
        LIBERTY_BELL_LEFT,
        &[Bell, Diamond, Star, Spade, Bell, Diamond, Heart, Star, Spade, Diamond],
    ]),
    pays: &[
        (Three(Bell), 20),
        (Three(Heart), 16),
        (Three(Diamond), 12),
        (Three(Spade), 8),
        (PairThen(Horseshoe, Some(Star)), 4),
        (PairThen(Horseshoe, None), 2),
    ],
    wild: None,
};

const MANITOBA: Design = Design {
    name: "Manitoba",
    key: "manitoba",
    symbols: &[Diamond, Seven, TripleBar, DoubleBar, Bar, Cherries, Blank],
    strips: Strips::Counted(&[3, 3, 6, 10, 25, 1, 52]),
    pays: &[
        (Three(Diamond), 100),
        (Three(Seven), 80),
        (Three(TripleBar), 40),
        (Three(DoubleBar), 25),
        (Three(Bar), 10),
        (Three(Cherries), 10),
        (MixedBars, 5),
        (TwoCherries, 5),
        (OneCherry, 2),
    ],
    wild: Some(Diamond),
};

impl Model {
    pub const ALL: [Self; 3] = [Self::Classic, Self::LibertyBell, Self::Manitoba];

    pub fn name(self) -> &'static str {
        self.design().name
    }

    /// Its name in links and saves.
    pub fn key(self) -> &'static str {
        self.design().key
    }

    pub fn symbols(self) -> &'static [Symbol] {
        self.design().symbols
    }

    /// Every three symbols that the windows could show, with the right-hand one changing fastest.
    pub fn combinations(self) -> impl Iterator<Item = [Symbol; 3]> {
        self.places().map(move |places| places.map(|place| self.symbols()[place]))
    }

    /// The [`combinations`](Self::combinations), as places in the list of symbols.
    pub(super) fn places(self) -> impl Iterator<Item = [usize; 3]> {
        let kinds = self.symbols().len();
        (0..kinds.pow(3))
            .map(move |case| [case / kinds / kinds, case / kinds % kinds, case % kinds])
    }

    /// The symbol that stands in for others and doubles the prize, if there is one.
    pub fn wild(self) -> Option<Symbol> {
        self.design().wild
    }

    pub(super) fn design(self) -> &'static Design {
        match self {
            Self::Classic => &CLASSIC,
            Self::LibertyBell => &LIBERTY_BELL,
            Self::Manitoba => &MANITOBA,
        }
    }
}
