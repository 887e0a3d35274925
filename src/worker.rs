//! The worker's end of the bridge. static/js/worker.js calls it, through a binary's `work`.

use js_sys::{Date, Function, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

use crate::games::json::from_json;
use crate::jobs::{Outbox, Reply};

struct Page<'a>(&'a Function);

impl Outbox for Page<'_> {
    fn send(&mut self, reply: Reply, payload: &[u8]) {
        let reply = serde_json::to_string(&reply).expect("replies always serialise");
        let sent = self.0.call2(&JsValue::NULL, &reply.into(), &Uint8Array::from(payload));
        sent.expect("a worker can always post to its page");
    }

    fn milliseconds(&self) -> f64 {
        Date::now()
    }
}

pub fn serve<R: DeserializeOwned>(
    request: &str,
    payload: &[u8],
    reply: &Function,
    run: fn(R, &[u8], &mut dyn Outbox),
) {
    let request = from_json(request).expect("the page and its workers are one release");
    run(request, payload, &mut Page(reply));
}
