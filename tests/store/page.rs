//! The page without a browser: drives the reducer and carries out its effects in memory.

use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::path::Path;

use glasshouse::games::luck::{Luck, Seed};
use glasshouse::store::quiz::OpenAction;
use glasshouse::store::save::{Saved, Slot};
use glasshouse::store::shell::{self, Dialog, Question};
use glasshouse::store::{Action, Bytes, Cue, Effect, Moment, Refusal, State, reduce, saves};

use super::worker::Job;

pub const ADDRESS: &str = "https://school.example/glasshouse/";

pub struct Page {
    pub state: State,
    pub now: u64,
    seeds: Luck,
    pub fragment: String,
    /// In the order of [`Slot::ALL`].
    pub storage: [String; 6],
    pub shelf: BTreeMap<String, String>,
    pub is_shelf_full: bool,
    /// Started, and not yet run or stopped.
    pub jobs: VecDeque<Job>,
    /// What the browser has yet to tell the store.
    news: VecDeque<Action>,
    timers: Vec<Action>,
    pub spoken: Vec<String>,
    pub sounds: Vec<Cue>,
    pub clipboard: String,
    pub downloads: BTreeMap<&'static str, String>,
}

impl Page {
    /// A newcomer's page, whose fresh seeds follow from `visitor`.
    pub fn of_visitor(visitor: u32) -> Self {
        let mut seeds = Luck::new(Seed::MAX, visitor);
        let now = 1_800_000_000_000;
        let state = State::new(ADDRESS.into(), Moment { now, fresh_seed: seeds.next_seed() });
        Self {
            storage: Slot::ALL.map(|slot| slot.write(&state)),
            state,
            now,
            seeds,
            fragment: String::new(),
            shelf: BTreeMap::new(),
            is_shelf_full: false,
            jobs: VecDeque::new(),
            news: VecDeque::new(),
            timers: Vec::new(),
            spoken: Vec::new(),
            sounds: Vec::new(),
            clipboard: String::new(),
            downloads: BTreeMap::new(),
        }
    }

    pub fn at(link: &str) -> Self {
        let mut page = Self::of_visitor(0);
        page.go(link);
        page
    }

    pub fn go(&mut self, link: &str) {
        self.fragment = link.trim_start_matches(ADDRESS).into();
        self.send(shell::Action::Navigated(self.fragment.clone()));
    }

    /// A new page, with only what outlives one: storage, the shelf and the address.
    pub fn reloaded(&self) -> Self {
        let (now, seeds, shelf) = (self.now, self.seeds.clone(), self.shelf.clone());
        let mut page = Self { now, seeds, shelf, ..Self::of_visitor(1) };
        for (slot, text) in Slot::ALL.into_iter().zip(&self.storage) {
            page.dispatch(saves::Action::Adopt(slot.read(text).unwrap()));
        }
        page.go(&self.fragment);
        page
    }

    /// An action and all that follows from it, timers aside.
    pub fn send(&mut self, action: impl Into<Action>) {
        self.dispatch(action);
        while self.advance() {}
    }

    /// One action alone. Whatever it starts is left waiting.
    pub fn dispatch(&mut self, action: impl Into<Action>) {
        let moment = Moment { now: self.now, fresh_seed: self.seeds.next_seed() };
        match reduce(&self.state, action.into(), moment) {
            Ok((state, effects)) => {
                self.save(&state);
                self.state = state;
                effects.into_iter().for_each(|effect| self.carry_out(effect));
            }
            Err(Refusal(why)) => self.dispatch(shell::Action::Refused(why)),
        }
    }

    /// Does the next thing that is waiting, if there is one.
    pub fn advance(&mut self) -> bool {
        if let Some(action) = self.news.pop_front() {
            self.dispatch(action);
        } else if let Some(job) = self.jobs.pop_front() {
            self.news.extend(job.run(&mut self.downloads));
        } else {
            return false;
        }
        true
    }

    /// Returns how many there were.
    pub fn fire_timers(&mut self) -> usize {
        std::mem::take(&mut self.timers).into_iter().map(|action| self.send(action)).count()
    }

    /// Empty if there is none.
    pub fn refusal(&self) -> &str {
        self.state.shell.refusal.as_deref().unwrap_or_default()
    }

    pub fn notices(&self) -> String {
        self.state.shell.notices.iter().map(|notice| notice.text.as_str()).collect()
    }

    pub fn question(&self) -> Option<&Question> {
        let Some(Dialog::Question(question)) = &self.state.shell.dialog else { return None };
        Some(question)
    }

    /// Writes only what the browser would, and holds every action of every test to the same rule:
    /// storage has what the page has, and gives it back.
    fn save(&mut self, next: &State) {
        for (slot, stored) in Slot::ALL.into_iter().zip(&mut self.storage) {
            let text = slot.write(next);
            if text != *stored {
                assert_ne!(slot.identity(&self.state), slot.identity(next), "{slot:?} is unsaved");
                assert_eq!(slot.read(&text), Ok(contents(slot, next)));
                *stored = text;
            }
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Sound(cue) => self.sounds.push(cue),
            Effect::Announce(sentence) => self.spoken.push(sentence),
            Effect::After { action, .. } => self.timers.push(action),
            Effect::SetFragment(fragment) => self.fragment = fragment.into(),
            Effect::StartJob { id, request, payload, file_name } => {
                self.jobs.push_back(Job { id, request: *request, payload, file_name });
            }
            Effect::StopJob(id) => self.jobs.retain(|job| job.id != id),
            Effect::Copy(text) => self.clipboard = text,
            Effect::Download { file_name, text } => _ = self.downloads.insert(file_name, text),
            Effect::FetchHostedTest(name) => {
                let bytes = hosted_test(&name).map(Bytes::new);
                self.news.push_back(OpenAction::Downloaded { name, bytes }.into());
            }
            Effect::FetchKeptTest(id) => {
                let text = self.shelf.get(&id).cloned();
                self.news.push_back(OpenAction::Fetched { id, text }.into());
            }
            Effect::KeepTest(paper) => {
                let (id, is_kept) = (paper.id().to_owned(), !self.is_shelf_full);
                self.shelf.extend(is_kept.then(|| (id.clone(), paper.text().into())));
                self.news.push_back(OpenAction::Kept { id, is_kept }.into());
            }
            Effect::RemoveTests(ids) => self.shelf.retain(|id, _| !ids.contains(id)),
            Effect::Import(backup) => {
                let papers = backup.papers.iter();
                self.shelf.extend(papers.map(|paper| (paper.id().into(), paper.text().into())));
                for (key, text) in &backup.saves {
                    let slot = Slot::ALL.into_iter().find(|slot| slot.key() == key);
                    let saved = slot.map(|slot| slot.read(text).unwrap());
                    self.news.extend(saved.map(|saved| saves::Action::Adopt(saved).into()));
                }
            }
            // The rest have no rules in them, and are left to the browser's tests.
            _ => {}
        }
    }
}

pub fn hosted_test(name: &str) -> Option<Vec<u8>> {
    fs::read(Path::new("static/tests").join(name)).ok()
}

fn contents(slot: Slot, state: &State) -> Saved {
    match slot {
        Slot::Slots => Saved::Slots(Box::new((*state.slots.save).clone())),
        Slot::Fruit => Saved::Fruit(Box::new((*state.fruit.save).clone())),
        Slot::Kept => Saved::Kept((*state.fruit.kept).clone()),
        Slot::Poker => Saved::Poker(Box::new((*state.poker.save).clone())),
        Slot::Quiz => Saved::Quiz(Box::new((*state.quiz.save).clone())),
        Slot::Settings => Saved::Settings((*state.settings).clone()),
    }
}
