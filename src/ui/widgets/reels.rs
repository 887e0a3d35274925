//! Three reels, for both machines. They only draw a result that is already settled and saved.

use gloo_timers::callback::Interval;
use yew::prelude::*;

use super::{Picture, all, block, picture, send, span};
use crate::browser::{dispatch, prefers_reduced_motion};
use crate::store::Action;

const TICK_MS: u32 = 100;
/// When the first, second and third spinning reel come to rest.
const STOP_TICKS: [usize; 3] = [9, 13, 17];
/// A reel's last step is slower than the rest, and overshoots.
const LANDING_TICKS: usize = 2;
const NUDGE_TICKS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Still,
    Nudge,
    /// From the place that was on top.
    Spin(usize),
}

#[derive(Clone, PartialEq)]
pub struct Reel {
    pub strip: Vec<Picture>,
    /// The place that ends on top.
    pub top: usize,
    pub motion: Motion,
}

#[derive(Properties, PartialEq)]
pub struct ReelsProps {
    pub reels: [Reel; 3],
    /// Changes with each move.
    pub serial: u32,
    /// Which of the three lines pay, and which have just won.
    pub lines: [Option<bool>; 3],
    /// Laid over the reels: their names, or the buttons that choose them.
    pub overlay: Html,
}

#[component]
pub fn Reels(props: &ReelsProps) -> Html {
    let spinning = props.reels.iter().filter(|reel| matches!(reel.motion, Motion::Spin(_))).count();
    let is_moving = props.reels.iter().any(|reel| reel.motion != Motion::Still);
    let progress = use_state(|| (0, 0));
    let (serial, set_progress) = (props.serial, progress.setter());
    use_effect_with((serial, is_moving), move |_| {
        let interval = is_moving
            .then(|| start_ticks(spinning, move |tick| set_progress.set((serial, tick))))
            .flatten();
        || drop(interval)
    });
    let tick = if progress.0 == serial { progress.1 } else { 0 };

    let mut stop_ticks = STOP_TICKS.into_iter();
    let draw = |reel: &Reel| {
        let stop_tick = matches!(reel.motion, Motion::Spin(_)).then(|| stop_ticks.next()).flatten();
        block("reel", vec![tape(reel, serial, tick, stop_tick.unwrap_or(0))])
    };
    let line = |(row, is_lit): (usize, Option<bool>)| {
        let class = is_lit.map(|is_lit| if is_lit { "line lit" } else { "line" })?;
        Some(html! { <i {class} style={format!("--row:{row}")} /> })
    };
    html! {
        <div class={if props.lines[0].is_some() { "window" } else { "window one-line" }} onclick={is_moving.then(|| send(Action::Revealed))}>
            { all(props.reels.iter().map(draw).collect()) }
            { all(props.lines.into_iter().enumerate().filter_map(line).collect()) }
            { props.overlay.clone() }
        </div>
    }
}

fn start_ticks(spinning: usize, on_tick: impl Fn(usize) + 'static) -> Option<Interval> {
    if prefers_reduced_motion() {
        dispatch(Action::Revealed);
        return None;
    }
    let stops = &STOP_TICKS[..spinning];
    let mut tick = 0;
    Some(Interval::new(TICK_MS, move || {
        tick += 1;
        on_tick(tick);
        if stops.contains(&tick) {
            dispatch(Action::ReelStopped);
        }
        if tick >= stops.last().copied().unwrap_or(NUDGE_TICKS) {
            dispatch(Action::Revealed);
        }
    }))
}

/// The cells that pass the window, the final ones first, and the offset that shows this tick's.
/// It starts one cell above the window, for the overshoot, and all neighbours there are true ones.
fn tape(reel: &Reel, serial: u32, tick: usize, stop_tick: usize) -> Html {
    let offset_after = |steps: usize| 1 + (stop_tick + 1).saturating_sub(LANDING_TICKS + steps);
    let (class, from, offset) = match reel.motion {
        Motion::Still => ("tape", 1, 1),
        Motion::Nudge => ("tape nudged", 2, 1),
        Motion::Spin(_) if offset_after(tick + 1) == 1 => ("tape landing", offset_after(0), 1),
        Motion::Spin(_) => ("tape spinning", offset_after(0), offset_after(tick + 1)),
    };
    let length = reel.strip.len();
    let cell = |cell: usize| {
        let place = match reel.motion {
            Motion::Spin(old_top) if cell >= from => old_top + cell - from,
            _ => reel.top + length - 1 + cell,
        };
        match reel.strip[place % length] {
            drawn @ Picture::Drawn(_) => picture(drawn),
            card => span("", picture(card)),
        }
    };
    let style = format!("--from:-{from}00%;transform:translateY(-{offset}00%)");
    html! { <div key={serial} {class} {style}>{ all((0..from + 3).map(cell).collect()) }</div> }
}
