//! The screens, and the panels that each has.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Lobby,
    Slots,
    Fruit,
    Poker,
    Quiz,
    Saves,
    /// The address names no screen.
    Missing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Play,
    Odds,
    Machine,
    Transcript,
    Coach,
    Analyse,
}

impl Route {
    pub fn fragment(self) -> &'static str {
        match self {
            Self::Lobby | Self::Missing => "#/",
            Self::Slots => "#/slots",
            Self::Fruit => "#/fruit",
            Self::Poker => "#/poker",
            Self::Quiz => "#/quiz",
            Self::Saves => "#/saves",
        }
    }

    /// The panels that go with the play area.
    pub fn panels(self) -> &'static [Panel] {
        match self {
            Self::Slots => &[Panel::Odds, Panel::Machine],
            Self::Fruit => &[Panel::Odds, Panel::Machine, Panel::Transcript],
            Self::Poker => &[Panel::Coach, Panel::Analyse],
            _ => &[],
        }
    }
}
