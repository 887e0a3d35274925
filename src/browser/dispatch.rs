//! The one path by which the state changes: take up newer saves, reduce, save, publish, run effects.

use std::rc::Rc;

use yew::hook;
use yewdux::{Context, Dispatch, Store, use_selector};

use super::{effects, focus, page, storage};
use crate::games::luck::Seed;
use crate::store::{Action, Effect, Moment, Refusal, Shared, State, reduce, saves, shell};

struct Published(State);

impl Store for Published {
    fn new(_: &Context) -> Self {
        Self(State::new(page::address(), moment()))
    }

    fn should_notify(&self, _: &Self) -> bool {
        true
    }
}

fn moment() -> Moment {
    let random = getrandom::u32().ok().expect("every browser with wasm has random numbers");
    Moment { now: js_sys::Date::now() as u64, fresh_seed: Seed::new(random).unwrap_or(Seed::MIN) }
}

pub(super) fn current() -> State {
    Dispatch::<Published>::global().get().0.clone()
}

pub fn dispatch(action: impl Into<Action>) {
    run(action.into());
}

fn run(action: Action) {
    let mut effects = Vec::new();
    let mut state = current();
    for news in storage::take_up_news() {
        state = step(&state, news.into(), &mut effects);
    }
    let mut next = step(&state, action, &mut effects);
    if let Some(report) = storage::save_changes(&state, &next) {
        next = step(&next, saves::Action::Report(report).into(), &mut effects);
    }
    focus::keep_through_redraw();
    Dispatch::<Published>::global().set(Published(next));
    effects.into_iter().for_each(effects::run);
}

fn step(state: &State, action: Action, effects: &mut Vec<Effect>) -> State {
    match reduce(state, action, moment()) {
        Ok((next, asked)) => {
            effects.extend(asked);
            next
        }
        Err(Refusal(why)) => step(state, shell::Action::Refused(why).into(), effects),
    }
}

/// A part of the state. The component redraws when that part changes.
#[hook]
pub fn use_slice<T: 'static>(part: fn(&State) -> &Shared<T>) -> Shared<T> {
    use_redraw_on(Rc::new(move |state| part(state).identity()));
    part(&current()).clone()
}

/// Not generic, so that the page holds one copy of the subscription's code.
#[hook]
fn use_redraw_on(identity: Rc<dyn Fn(&State) -> usize>) {
    use_selector(move |published: &Published| identity(&published.0));
}
