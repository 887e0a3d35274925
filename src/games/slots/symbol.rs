//! What a slot machine's window can show.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Cherries,
    Lemon,
    Tangerine,
    Bell,
    Bar,
    DoubleBar,
    TripleBar,
    Seven,
    Horseshoe,
    Spade,
    Diamond,
    Heart,
    Star,
    Blank,
}

impl Symbol {
    /// In lower case, such as `double bar`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cherries => "cherries",
            Self::Lemon => "lemon",
            Self::Tangerine => "tangerine",
            Self::Bell => "bell",
            Self::Bar => "bar",
            Self::DoubleBar => "double bar",
            Self::TripleBar => "triple bar",
            Self::Seven => "seven",
            Self::Horseshoe => "horseshoe",
            Self::Spade => "spade",
            Self::Diamond => "diamond",
            Self::Heart => "heart",
            Self::Star => "star",
            Self::Blank => "blank",
        }
    }

    pub fn plural(self) -> String {
        let ending = if self == Self::Cherries { "" } else { "s" };
        [self.name(), ending].concat()
    }

    pub(super) fn is_bar(self) -> bool {
        matches!(self, Self::Bar | Self::DoubleBar | Self::TripleBar)
    }
}
