//! What is saved about tests: the list with its scores, and the latest sitting.
//! The tests themselves are on the shelf, under their ids.

use serde::{Deserialize, Serialize};

use crate::games::quiz::{Attempt, Score};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Save {
    /// The latest first.
    pub listed: Vec<Listed>,
    pub sitting: Option<Sitting>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub id: String,
    pub title: String,
    pub questions: usize,
    /// Its file's name, if it comes with the page.
    pub hosted_as: Option<String>,
    pub best: Option<Score>,
    pub last: Option<Score>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub test: String,
    pub questions: usize,
    /// The only attempt that scores.
    pub first: Attempt,
    pub retry: Option<Attempt>,
}

impl Sitting {
    pub fn attempt(&self) -> &Attempt {
        self.retry.as_ref().unwrap_or(&self.first)
    }

    pub(super) fn attempt_mut(&mut self) -> &mut Attempt {
        self.retry.as_mut().unwrap_or(&mut self.first)
    }
}

impl Save {
    pub fn check(&self) -> Result<(), String> {
        let mut scores = self.listed.iter().flat_map(|listed| [listed.best, listed.last]).flatten();
        if scores.any(|score| score.asked == 0 || score.right > score.asked) {
            return Err("A score is higher than its test allows.".into());
        }
        let Some(sitting) = &self.sitting else { return Ok(()) };
        sitting.first.check(sitting.questions)?;
        sitting.attempt().check(sitting.questions)
    }

    pub fn tests_in_use(&self) -> Vec<String> {
        let listed = self.listed.iter().map(|listed| &listed.id);
        listed.chain(self.sitting.as_ref().map(|sitting| &sitting.test)).cloned().collect()
    }

    pub(super) fn find(&self, id: &str) -> Option<&Listed> {
        self.listed.iter().find(|listed| listed.id == id)
    }

    /// Moves a test to the top, with the scores that it had. It replaces an older version of its hosted file.
    pub(super) fn list(&mut self, mut entry: Listed) {
        if let Some(known) = self.find(&entry.id) {
            entry =
                Listed { hosted_as: entry.hosted_as.or(known.hosted_as.clone()), ..known.clone() };
        }
        self.listed.retain(|old| {
            old.id != entry.id && (old.hosted_as.is_none() || old.hosted_as != entry.hosted_as)
        });
        self.listed.insert(0, entry);
    }

    pub(super) fn record_first_score(&mut self) {
        let Some(sitting) = &self.sitting else { return };
        let score = sitting.first.score();
        if let Some(listed) = self.listed.iter_mut().find(|listed| listed.id == sitting.test) {
            listed.last = Some(score);
            listed.best = listed.best.filter(|best| best.beats(score)).or(Some(score));
        }
    }
}
