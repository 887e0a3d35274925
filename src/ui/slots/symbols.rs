//! How symbols and pay lines are drawn.

use yew::prelude::*;

use crate::games::slots::{Machine, Model, PayLine, Symbol};
use crate::ui::widgets::{Picture, pictures};

pub fn picture_of(symbol: Symbol, model: Model) -> Picture {
    Picture::Drawn(match symbol {
        Symbol::DoubleBar => "bar2",
        Symbol::TripleBar => "bar3",
        // Liberty Bell's diamond is the suit.
        Symbol::Diamond if model == Model::Manitoba => "gem",
        _ => symbol.name(),
    })
}

pub fn pay_line(line: PayLine, model: Model) -> Html {
    let symbols = match line {
        PayLine::ThreeAlike | PayLine::TwoAlike => return line.name().into(),
        PayLine::Three(symbol) => vec![symbol; 3],
        PayLine::PairThen(pair, last) => [pair, pair].into_iter().chain(last).collect(),
        PayLine::MixedBars => vec![Symbol::Bar, Symbol::DoubleBar, Symbol::TripleBar],
        PayLine::TwoCherries => vec![Symbol::Cherries; 2],
        PayLine::OneCherry => vec![Symbol::Cherries],
    };
    pictures(
        &symbols.into_iter().map(|symbol| picture_of(symbol, model)).collect::<Vec<_>>(),
        &line.name(),
    )
}

pub fn name_of(machine: &Machine) -> String {
    [machine.model().name(), if machine.is_edited() { ", edited" } else { "" }].concat()
}
