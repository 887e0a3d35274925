//! A slot machine: three strips and a pay table, which the player may edit.

use serde::{Deserialize, Serialize};

use super::model::Strips;
use super::{Model, PayLine, Symbol};
use crate::games::MAX_CREDIT;
use crate::games::figures::{excerpt, grouped, whole_number};
use crate::games::luck::Luck;

const MAX_STOPS: u32 = 1_000;
const MAX_PAY: u32 = 100_000;

/// Where each reel stands: the place on its strip that shows in the window.
pub type Stops = [u32; 3];

/// Saved as its [`code`](Self::code), so that loading one checks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Machine {
    model: Model,
    strips: [Vec<Symbol>; 3],
    pays: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize {
    /// A place in the pay table.
    pub line: usize,
    /// Returned for each unit staked, after any doubling. Never 0.
    pub pay: u32,
}

impl Default for Machine {
    fn default() -> Self {
        Self::new(Model::default())
    }
}

impl Machine {
    pub fn new(model: Model) -> Self {
        let design = model.design();
        let strips = [0, 1, 2].map(|reel| match design.strips {
            Strips::Counted(counts) => interleave(design.symbols, counts),
            Strips::Listed(strips) => strips[reel].to_vec(),
        });
        Self { model, strips, pays: design.pays.iter().map(|&(_, pay)| pay).collect() }
    }

    pub fn model(&self) -> Model {
        self.model
    }

    pub fn is_edited(&self) -> bool {
        *self != Self::new(self.model)
    }

    pub fn strip(&self, reel: usize) -> &[Symbol] {
        &self.strips[reel]
    }

    /// How many of each of the model's [`symbols`](Model::symbols) a reel holds.
    pub fn counts(&self, reel: usize) -> Vec<u32> {
        let count = |wanted| self.strips[reel].iter().filter(|&symbol| symbol == wanted).count();
        self.model.symbols().iter().map(|symbol| count(symbol) as u32).collect()
    }

    /// Each line with what it returns for a unit staked, from the top.
    pub fn pay_table(&self) -> impl Iterator<Item = (PayLine, u32)> {
        self.model.design().pays.iter().zip(&self.pays).map(|(&(line, _), &pay)| (line, pay))
    }

    // A call here would keep the generator out of registers in a simulation.
    #[inline(always)]
    pub fn draw(&self, luck: &mut Luck) -> Stops {
        let [left, middle, right] = &self.strips;
        let mut stop = |strip: &[Symbol]| luck.below(strip.len() as u32);
        [stop(left), stop(middle), stop(right)]
    }

    pub fn shown(&self, stops: Stops) -> [Symbol; 3] {
        [0, 1, 2].map(|reel| self.strips[reel][stops[reel] as usize])
    }

    pub fn prize(&self, shown: [Symbol; 3]) -> Option<Prize> {
        let wild = self.model.wild();
        let line = self.pay_table().position(|(line, _)| line.fits(shown, wild))?;
        let doublings = shown.iter().filter(|&&symbol| Some(symbol) == wild).count();
        let pay = self.pays[line] << doublings;
        (pay > 0).then_some(Prize { line, pay })
    }

    /// The balance after a wager from it has returned `pay` for each unit.
    #[inline]
    pub fn settle(balance: u64, wager: u64, pay: u32) -> u64 {
        (balance - wager).saturating_add(wager.saturating_mul(pay.into())).min(MAX_CREDIT)
    }

    /// Changes how many of a symbol a reel holds. `symbol` is a place in the model's list.
    pub fn with_count(&self, reel: usize, symbol: usize, typed: &str) -> Result<Self, String> {
        if reel >= 3 || symbol >= self.model.symbols().len() {
            return Err("This machine has no such reel or symbol.".into());
        }
        let mut counts = self.counts(reel);
        counts[symbol] = self.read_count(reel, symbol, typed)?;
        self.clone().with_counts(reel, &counts)
    }

    /// Changes what a line returns. `line` is a place in the pay table.
    pub fn with_pay(&self, line: usize, typed: &str) -> Result<Self, String> {
        let (pay_line, _) = self.pay_table().nth(line).ok_or("This machine has no such line.")?;
        let name = format!("The pay for “{}”", pay_line.name());
        let mut machine = self.clone();
        machine.pays[line] = whole_number(&name, typed, 0, MAX_PAY.into())? as u32;
        Ok(machine)
    }

    /// The machine in characters that are safe in a link: `classic`, or once edited, the counts on
    /// each reel and the pays too, as in `classic_9.4.2.2.1.1_10.4.2.2.1.1_10.4.2.2.1.1_3.1`.
    pub fn code(&self) -> String {
        let mut code = self.model.key().to_owned();
        if self.is_edited() {
            for list in [&self.counts(0), &self.counts(1), &self.counts(2), &self.pays] {
                for (place, number) in list.iter().enumerate() {
                    code.push(if place == 0 { '_' } else { '.' });
                    code += &number.to_string();
                }
            }
        }
        code
    }

    pub fn from_code(code: &str) -> Result<Self, String> {
        let mut parts = code.split('_');
        let key = parts.next().unwrap_or_default();
        let model = Model::ALL.into_iter().find(|model| model.key().eq_ignore_ascii_case(key));
        let mut machine = Self::new(model.ok_or_else(|| {
            let key = excerpt(key);
            format!("There is no machine called “{key}”: use classic, liberty-bell or manitoba.")
        })?);
        if key == code {
            return Ok(machine);
        }
        let (name, symbols) = (machine.model.name(), machine.model.symbols().len());
        let lines = machine.pays.len();
        let misshapen =
            || format!("An edited {name} needs {symbols} counts for each reel, then {lines} pays.");
        let mut next_list = |length| {
            let list = parts.next().filter(|list| list.split('.').count() == length);
            list.map(|list| list.split('.').enumerate()).ok_or_else(misshapen)
        };
        for reel in 0..3 {
            let mut counts = Vec::new();
            for (symbol, typed) in next_list(symbols)? {
                counts.push(machine.read_count(reel, symbol, typed)?);
            }
            machine = machine.with_counts(reel, &counts)?;
        }
        for (line, typed) in next_list(lines)? {
            machine = machine.with_pay(line, typed)?;
        }
        if parts.next().is_some() { Err(misshapen()) } else { Ok(machine) }
    }

    fn read_count(&self, reel: usize, symbol: usize, typed: &str) -> Result<u32, String> {
        let symbols = self.model.symbols()[symbol].plural();
        let name = format!("The number of {symbols} on reel {}", reel + 1);
        Ok(whole_number(&name, typed, 0, MAX_STOPS.into())? as u32)
    }

    /// The strip depends on the counts alone, so a code always brings back the same machine.
    fn with_counts(mut self, reel: usize, counts: &[u32]) -> Result<Self, String> {
        let stops: u32 = counts.iter().sum();
        if !(1..=MAX_STOPS).contains(&stops) {
            let (most, stops) = (grouped(MAX_STOPS.into()), grouped(stops.into()));
            let reel = reel + 1;
            return Err(format!(
                "A reel holds 1 to {most} stops, but reel {reel} would have {stops}."
            ));
        }
        let original = Self::new(self.model);
        self.strips[reel] = if counts == original.counts(reel) {
            original.strips[reel].clone()
        } else {
            interleave(self.model.symbols(), counts)
        };
        Ok(self)
    }
}

/// Spreads the symbols round a reel: starting from the rarest, each is dealt at even gaps among
/// those already there, so that like symbols are neighbours only when they must be.
fn interleave(symbols: &[Symbol], counts: &[u32]) -> Vec<Symbol> {
    let mut waiting: Vec<usize> = (0..symbols.len()).collect();
    let mut strip = Vec::new();
    while let Some(rarest) = (0..waiting.len()).min_by_key(|&place| counts[waiting[place]]) {
        let symbol = waiting.remove(rarest);
        let count = counts[symbol] as usize;
        let length = strip.len() + count;
        for copy in 0..count {
            strip.insert(copy * length / count, symbols[symbol]);
        }
    }
    strip
}

impl TryFrom<String> for Machine {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        Self::from_code(&code)
    }
}

impl From<Machine> for String {
    fn from(machine: Machine) -> Self {
        machine.code()
    }
}
