//! How to play each game.

use crate::store::shell::Route;

pub fn paragraphs(route: Route) -> &'static [&'static str] {
    match route {
        Route::Slots => &[
            "Set a wager and press Play. Only the middle line counts, and the pays are under the reels. Tap to stop a spin early: the result is already decided.",
            "Every stop is drawn afresh, so no win is ever due. At 0 you can start again with 100.",
            "Odds shows what the machine really pays. Machine has two more, and lets you change them.",
        ],
        Route::Fruit => &[
            "Three alike on the top, middle or bottom line wins that picture’s prize. A move that completes no line costs 1.",
            "Pull all spins every reel. Then you may tap some reels and Nudge them down one line, or Pull some to spin just those. After either, you must Pull all.",
            "Nearly all wins come from nudging and pulling some, so follow the hint until you can spot them yourself.",
        ],
        Route::Poker => &[
            "You and the computer each get five cards and may swap any of them, once. The better hand wins. There is no betting.",
            "Tap the cards that you want to discard, then press Proceed to step through the game.",
            "From best to worst: straight flush, four of a kind, full house, flush, straight, three of a kind, two pairs, pair, high card. An ace is high, or low in A-2-3-4-5.",
        ],
        Route::Quiz => &[
            "Press Start a test, then choose one of ours or open your own file. It is read on this device and sent nowhere.",
            "Tap an answer to have it judged at once, then press Next. Where several are right, tick them all and press Check.",
            "You can quit and resume later. The result reviews every question.",
        ],
        _ => &[],
    }
}
