//! Jobs running in workers. Each lane runs one at a time, and any other's replies are stale.

use super::{Bytes, Effect, Turn, fruit, quiz, sharing, simulation};
use crate::jobs::{Reply, Request};

pub type JobId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    SolveGame,
    SolveDraft,
    Batch,
    Rival,
    Printout,
    Download,
    Simulation,
    Read,
    Share,
}

#[derive(Clone, Default)]
pub struct Slice {
    running: Vec<(Lane, JobId)>,
    jobs_started: JobId,
}

impl Slice {
    pub fn is_busy(&self, lane: Lane) -> bool {
        self.running.iter().any(|&(busy, _)| busy == lane)
    }
}

#[derive(Clone)]
pub enum Action {
    Replied { id: JobId, reply: Box<Reply>, payload: Bytes },
    Died(JobId),
}

const DIED: &str = "That work stopped before it was done. Your games are safe. \
    Try again, or reload the page if it keeps happening.";

impl Turn {
    pub fn start_job(&mut self, lane: Lane, request: Request, payload: Bytes) {
        self.launch(lane, request, payload, None);
    }

    pub fn start_download(&mut self, file_name: &'static str, request: Request) {
        self.launch(Lane::Download, request, Bytes::default(), Some(file_name));
    }

    fn launch(
        &mut self,
        lane: Lane,
        request: Request,
        payload: Bytes,
        file_name: Option<&'static str>,
    ) {
        self.stop_job(lane);
        let work = self.state.work.edit();
        work.jobs_started += 1;
        let id = work.jobs_started;
        work.running.push((lane, id));
        self.effect(Effect::StartJob { id, request: Box::new(request), payload, file_name });
    }

    pub fn stop_job(&mut self, lane: Lane) {
        if let Some(place) = self.state.work.running.iter().position(|&(busy, _)| busy == lane) {
            let (_, id) = self.state.work.edit().running.remove(place);
            self.effect(Effect::StopJob(id));
        }
    }
}

pub(super) fn reduce(turn: &mut Turn, action: Action) {
    let (id, reply, payload) = match action {
        Action::Replied { id, reply, payload } => (id, *reply, payload),
        Action::Died(id) => (id, Reply::Failed(DIED.into()), Bytes::default()),
    };
    let Some(&(lane, _)) = turn.state.work.running.iter().find(|&&(_, running)| running == id)
    else {
        return;
    };
    if reply.is_last() {
        turn.stop_job(lane);
    }
    match (lane, reply) {
        (Lane::Read, reply) => quiz::receive(turn, reply, payload),
        (Lane::Share, reply) => sharing::receive(turn, reply),
        (Lane::Simulation | Lane::Download, Reply::Failed(why)) => turn.complain(why),
        (Lane::Simulation, reply) => simulation::receive(turn, reply),
        (lane, reply) => fruit::receive(turn, lane, reply),
    }
}
