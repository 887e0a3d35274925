//! A job, run as a worker would run it.

use std::collections::BTreeMap;

use glasshouse::jobs::{Outbox, Reply, Request};
use glasshouse::store::work::{self, JobId};
use glasshouse::store::{Action, Bytes};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub struct Job {
    pub id: JobId,
    pub request: Request,
    pub payload: Bytes,
    pub file_name: Option<&'static str>,
}

#[derive(Default)]
struct Replies(Vec<(Reply, Vec<u8>)>);

impl Outbox for Replies {
    fn send(&mut self, reply: Reply, payload: &[u8]) {
        self.0.push((posted(&reply), payload.into()));
    }

    /// A clock that stands still, so a long job reports only at its start and its end.
    fn milliseconds(&self) -> f64 {
        0.0
    }
}

/// Messages cross as JSON, which not every value survives.
fn posted<T: Serialize + DeserializeOwned>(message: &T) -> T {
    serde_json::from_str(&serde_json::to_string(message).unwrap()).unwrap()
}

impl Job {
    /// Its replies, as actions.
    pub fn run(self, downloads: &mut BTreeMap<&'static str, String>) -> Vec<Action> {
        let mut replies = Replies::default();
        match &self.request {
            Request::Odds(request) => posted(request).run(&self.payload, &mut replies),
            Request::Reader(request) => posted(request).run(&self.payload, &mut replies),
        }
        if let Some(name) = self.file_name {
            let parts = replies.0.iter().map(|(_, part)| str::from_utf8(part).unwrap());
            downloads.insert(name, parts.collect());
        }
        let action = |(reply, payload)| {
            let (reply, payload) = (Box::new(reply), Bytes::new(payload));
            work::Action::Replied { id: self.id, reply, payload }.into()
        };
        replies.0.into_iter().map(action).collect()
    }
}
