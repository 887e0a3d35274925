//! The combinations that a pay table can list.

use super::Symbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PayLine {
    Three(Symbol),
    ThreeAlike,
    TwoAlike,
    /// The first symbol on reels 1 and 2, then the second, or anything if there is none.
    PairThen(Symbol, Option<Symbol>),
    MixedBars,
    TwoCherries,
    OneCherry,
}

impl PayLine {
    /// As the pay table lists it, such as `Three bells`.
    pub fn name(self) -> String {
        match self {
            Self::Three(symbol) => format!("Three {}", symbol.plural()),
            Self::ThreeAlike => "Three alike".into(),
            Self::TwoAlike => "Two alike".into(),
            Self::PairThen(pair, None) => format!("Two {} first", pair.plural()),
            Self::PairThen(pair, Some(last)) => {
                format!("Two {}, then a {}", pair.plural(), last.name())
            }
            Self::MixedBars => "Three mixed bars".into(),
            Self::TwoCherries => "Two cherries".into(),
            Self::OneCherry => "One cherry".into(),
        }
    }

    /// A pay table takes the first line that fits, so a line need not rule out those above it.
    pub(super) fn fits(self, shown: [Symbol; 3], wild: Option<Symbol>) -> bool {
        let [left, middle, right] = shown;
        let is_wild = |symbol| Some(symbol) == wild;
        let count_or_wild =
            |wanted| shown.iter().filter(|&&symbol| symbol == wanted || is_wild(symbol)).count();
        // A wild only stands in beside a real one.
        let has = |count, wanted| shown.contains(&wanted) && count_or_wild(wanted) == count;
        match self {
            Self::Three(symbol) => has(3, symbol),
            Self::ThreeAlike => left == middle && middle == right,
            Self::TwoAlike => left == middle || middle == right || left == right,
            Self::PairThen(pair, last) => {
                left == pair && middle == pair && last.is_none_or(|last| last == right)
            }
            Self::MixedBars => shown.iter().all(|&symbol| symbol.is_bar() || is_wild(symbol)),
            Self::TwoCherries => has(2, Symbol::Cherries),
            Self::OneCherry => has(1, Symbol::Cherries),
        }
    }
}
