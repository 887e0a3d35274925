//! What the reducer asks the browser to do, once the new state is saved.

use std::rc::Rc;

use super::work::JobId;
use super::{Action, Backup, Bytes};
use crate::games::quiz::Paper;
use crate::jobs::Request;

pub enum Effect {
    Sound(Cue),
    /// Tells a screen reader, once.
    Announce(String),
    After {
        milliseconds: u32,
        action: Action,
    },
    /// Replaces the address's fragment, adding no step to Back.
    SetFragment(&'static str),
    /// With a `file_name`, the job's output is downloaded instead of passing through the store.
    StartJob {
        id: JobId,
        request: Box<Request>,
        payload: Bytes,
        file_name: Option<&'static str>,
    },
    StopJob(JobId),
    Copy(String),
    Download {
        file_name: &'static str,
        text: String,
    },
    Print,
    ListHostedTests,
    FetchHostedTest(String),
    FetchKeptTest(String),
    KeepTest(Rc<Paper>),
    RemoveTests(Vec<String>),
    Export,
    Import(Rc<Backup>),
    DownloadSetAside(String),
    DeleteSetAside(String),
    TakeNewRelease,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Tap,
    Spin,
    Clunk,
    Deal,
    Win,
    Loss,
}
