//! The four PRINT outputs, as lines of plain text.

use super::{Game, LINE_NAMES, Move, Output, Pictures, Step, Stops};
use crate::games::figures::{counted, grouped};

type Text = Box<dyn Iterator<Item = String>>;

impl Game {
    /// Lines are made as they are asked for, so a million moves need no memory.
    pub fn printout(&self, output: Output) -> Text {
        match output {
            Output::Display => self.display(),
            Output::Reels => Box::new(self.strip_table().into_iter()),
            Output::Summary => Box::new(self.summary_lines().into_iter()),
            Output::Transcript => self.transcript(),
        }
    }

    /// What a move came to, such as `lemon on the top line wins 5`, or `no line, which costs 1`.
    pub fn result_in_words(&self, stops: Stops) -> String {
        let mut words = String::new();
        for win in self.machine().lines_won(stops) {
            let joint = if words.is_empty() { "" } else { ", and " };
            let picture = self.options().pictures().name(win.picture);
            let (line, amount) = (LINE_NAMES[win.line], grouped(win.amount.into()));
            words += &format!("{joint}{picture} on the {line} line wins {amount}");
        }
        if words.is_empty() { "no line, which costs 1".into() } else { words }
    }

    fn display(&self) -> Text {
        let heading = format!("Opening position. Credit {}.", grouped(self.opening_credit()));
        let game = self.restarted();
        let opening = self.screen(heading, self.opening_stops());
        let screens = self.steps().flat_map(move |step| {
            let number = grouped(step.number().into());
            game.screen(format!("Move {number}. {}", game.step_in_words(step)), step.stops())
        });
        Box::new(opening.into_iter().chain(screens))
    }

    fn screen(&self, heading: String, stops: Stops) -> Vec<String> {
        let windows = [0, 1, 2].map(|reel| self.machine().window(reel, stops[reel]));
        let line = |line: usize| self.row("", windows.map(|window| window[line]));
        vec![heading, line(0), line(1), line(2)]
    }

    fn strip_table(&self) -> Vec<String> {
        let strips = self.machine().strips();
        let mut lines = vec![
            format!("The reels, from seed {}:", self.seed()),
            self.columns("Place", ["Reel 1", "Reel 2", "Reel 3"]),
        ];
        let row = |place: usize| {
            self.row(&format!("{place}"), strips.each_ref().map(|strip| strip[place]))
        };
        lines.extend((0..strips[0].len()).map(row));
        lines
    }

    fn summary_lines(&self) -> Vec<String> {
        let summary = self.summary();
        vec![
            self.ending().map_or("The game is still going.", |ending| ending.sentence()).into(),
            format!("Pulls: {}", grouped(summary.pulls.into())),
            format!("Wins: {}", grouped(summary.wins.into())),
            format!("Losses: {}", grouped(summary.losses.into())),
            format!("Credit left: {}", grouped(summary.credit)),
        ]
    }

    fn transcript(&self) -> Text {
        let game = self.restarted();
        let mut must_pull_all = game.must_pull_all();
        let exchanges = self.steps().map(move |step| {
            let prompt = prompt(step.number(), must_pull_all);
            must_pull_all = step.made() != Move::PullAll;
            format!("{prompt} {}", game.step_in_words(step))
        });
        let has_quit = self.ending() == Some(super::Ending::Quit);
        let last_prompt = prompt(self.summary().pulls + 1, self.must_pull_all());
        let quit = has_quit.then(|| last_prompt + " Quit.");
        Box::new(self.greeting().into_iter().chain(exchanges).chain(quit))
    }

    fn greeting(&self) -> Vec<String> {
        let options = self.options();
        let mut lines = vec!["Three alike on a line win:".to_owned()];
        for (picture, (&copies, &win)) in
            (0..).zip(options.replication().iter().zip(options.wins()))
        {
            if copies > 0 {
                let name = options.pictures().name(picture);
                lines.push(format!("  {name}: {}", grouped(win.into())));
            }
        }
        let added = grouped(self.opening_credit() - self.credit_carried().unwrap_or(0));
        lines.push(match self.credit_carried() {
            None => format!("How much credit? {added}."),
            Some(left) => {
                format!("Continuing with {}. How much more? {added}.", counted(left, "credit"))
            }
        });
        lines
    }

    fn step_in_words(&self, step: Step) -> String {
        let (result, credit) = (self.result_in_words(step.stops()), grouped(step.credit()));
        format!("{}: {result}. Credit {credit}.", step.made().name())
    }

    fn row(&self, label: &str, pictures: [u8; 3]) -> String {
        self.columns(label, pictures.map(|picture| self.options().pictures().name(picture)))
    }

    fn columns(&self, label: &str, [left, middle, right]: [&str; 3]) -> String {
        let width = if self.options().pictures() == Pictures::Fruit { 13 } else { 8 };
        format!("{label:>5}  {left:width$}{middle:width$}{right}")
    }
}

fn prompt(number: u32, must_pull_all: bool) -> String {
    let extras = if must_pull_all { "" } else { "Nudge, Pull some, " };
    format!("Move {}. {extras}Pull all or Quit?", grouped(number.into()))
}
