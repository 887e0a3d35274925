//! The current state, and the components that redraw when their part of it changes.
//!
//! This is all that the page would use of yewdux, which adds 4 kB to it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use yew::functional::UseForceUpdateHandle;
use yew::{hook, use_force_update, use_memo};

use super::dispatch::moment;
use super::page;
use crate::store::{Shared, State};

struct Subscriber {
    identity: Box<dyn Fn(&State) -> usize>,
    redraw: UseForceUpdateHandle,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::new(State::new(page::address(), moment()));
    /// Each is owned by its component, and goes when that does.
    static SUBSCRIBERS: RefCell<Vec<Weak<Subscriber>>> = RefCell::default();
}

pub fn current() -> State {
    STATE.with_borrow(State::clone)
}

pub fn publish(next: State) {
    let before = STATE.replace(next.clone());
    SUBSCRIBERS.with_borrow_mut(|subscribers| {
        subscribers.retain(|subscriber| subscriber.strong_count() > 0)
    });
    // A copy, since a redraw may mount components that subscribe.
    for subscriber in SUBSCRIBERS.with_borrow(Vec::clone).iter().filter_map(Weak::upgrade) {
        if (subscriber.identity)(&before) != (subscriber.identity)(&next) {
            subscriber.redraw.force_update();
        }
    }
}

/// A part of the state. The component redraws when that part changes.
#[hook]
pub fn use_slice<T: 'static>(part: fn(&State) -> &Shared<T>) -> Shared<T> {
    use_subscription(Box::new(move |state| part(state).identity()));
    part(&current()).clone()
}

/// Not generic, so that the page holds one copy of it.
#[hook]
fn use_subscription(identity: Box<dyn Fn(&State) -> usize>) {
    let redraw = use_force_update();
    use_memo((), |()| {
        let subscriber = Rc::new(Subscriber { identity, redraw });
        SUBSCRIBERS.with_borrow_mut(|subscribers| subscribers.push(Rc::downgrade(&subscriber)));
        subscriber
    });
}
