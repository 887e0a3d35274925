//! The page's end of the bridge. Each job has a worker of its own, so that Stop is immediate,
//! memory is given back, and a worker that dies fails only its job.

use std::cell::RefCell;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker};

use super::dispatch::dispatch;
use super::{effects, files, host};
use crate::games::json::from_json;
use crate::jobs::{Reply, Request};
use crate::store::Bytes;
use crate::store::work::{Action, JobId};

struct Job {
    id: JobId,
    worker: Worker,
    _listeners: [EventListener; 2],
}

thread_local! {
    static JOBS: RefCell<Vec<Job>> = RefCell::default();
}

pub fn start(id: JobId, request: &Request, payload: &[u8], file_name: Option<&'static str>) {
    let (name, request) = match request {
        Request::Odds(request) => ("odds", serde_json::to_string(request)),
        Request::Reader(request) => ("reader", serde_json::to_string(request)),
    };
    let (Ok(worker), Ok(request)) = (host::start_worker(name), request) else {
        return dispatch(Action::Died(id));
    };
    let file_parts = Array::new();
    let on_message = move |event: &Event| {
        let action = hear(id, event, file_name, &file_parts).unwrap_or(Action::Died(id));
        // Reading a reply and drawing it are two tasks, so that a tap can come between.
        effects::after(0, Box::new(|| dispatch(action)));
    };
    let _listeners = [
        EventListener::new(&worker, "message", on_message),
        EventListener::new(&worker, "error", move |_| dispatch(Action::Died(id))),
    ];
    let payload = Uint8Array::from(payload);
    _ = worker.post_message_with_transfer(
        &Array::of2(&request.into(), &payload),
        &Array::of1(&payload.buffer()),
    );
    JOBS.with_borrow_mut(|jobs| jobs.push(Job { id, worker, _listeners }));
}

fn hear(id: JobId, event: &Event, file_name: Option<&str>, file_parts: &Array) -> Option<Action> {
    let message: Array = event.unchecked_ref::<MessageEvent>().data().dyn_into().ok()?;
    let reply: Reply = from_json(&message.get(0).as_string()?)?;
    let mut payload = Bytes::default();
    match (&reply, file_name) {
        (Reply::FilePart { is_last }, Some(file_name)) => {
            file_parts.push(&host::to_blob(&message.get(1)));
            if *is_last {
                host::download(file_name, file_parts);
            }
        }
        _ => payload = files::bytes_of(&message.get(1)),
    }
    Some(Action::Replied { id, reply: Box::new(reply), payload })
}

pub fn stop(id: JobId) {
    let job = JOBS
        .with_borrow_mut(|jobs| Some(jobs.swap_remove(jobs.iter().position(|job| job.id == id)?)));
    if let Some(job) = job {
        job.worker.terminate();
        // One of its listeners may be what is running now.
        effects::after(0, Box::new(|| drop(job)));
    }
}
