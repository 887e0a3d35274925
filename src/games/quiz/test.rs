//! The one type that every file format is read into. All text is plain text, never markup.

use serde::{Deserialize, Serialize};

pub const MAX_QUESTIONS: usize = 20_000;
pub const MAX_CHOICES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Test {
    /// Empty when the file names none.
    pub title: String,
    pub questions: Vec<Question>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Question {
    pub prompt: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<Picture>,
    pub choices: Vec<Choice>,
    /// Every right choice must be ticked. Otherwise one press answers, and any right choice will do.
    #[serde(skip_serializing_if = "is_false")]
    pub tick_all: bool,
    /// The file asks for shuffled choices, or its format always puts the right one first.
    #[serde(skip_serializing_if = "is_false")]
    pub shuffle: bool,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub explanation: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    pub text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<Picture>,
    #[serde(skip_serializing_if = "is_false")]
    pub correct: bool,
    /// The file pins this choice to its place when the others are shuffled.
    #[serde(skip_serializing_if = "is_false")]
    pub pinned: bool,
    /// Shown to someone who picked this choice.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub feedback: String,
}

/// A picture or a sound that travels inside its test, so showing it fetches nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    /// What follows `image/` or `audio/` in the media type, such as `png`.
    pub kind: String,
    pub base64: String,
    pub description: String,
}

fn is_false(flag: &bool) -> bool {
    !flag
}

impl Picture {
    pub fn data_url(&self) -> String {
        let family = if self.is_sound() { "audio" } else { "image" };
        format!("data:{family}/{};base64,{}", self.kind, self.base64)
    }

    pub fn is_sound(&self) -> bool {
        ["mpeg", "ogg", "wav", "mp4"].contains(&self.kind.as_str())
    }
}

impl Question {
    /// The places of the right choices.
    pub fn key(&self) -> Vec<usize> {
        let places = 0..self.choices.len();
        places.filter(|&place| self.choices[place].correct).collect()
    }

    /// Why this question cannot be played, if it cannot.
    pub fn check(&self) -> Result<(), String> {
        let count = self.choices.len();
        let is_blank =
            |text: &str, pictures: &[Picture]| text.trim().is_empty() && pictures.is_empty();
        if is_blank(&self.prompt, &self.pictures) {
            Err("The question has no text.".into())
        } else if count < 2 {
            Err("It needs at least two answers to choose from.".into())
        } else if count > MAX_CHOICES {
            Err(format!("It has {count} answers, and the limit is {MAX_CHOICES}."))
        } else if self.choices.iter().any(|choice| is_blank(&choice.text, &choice.pictures)) {
            Err("One of its answers has no text.".into())
        } else if self.key().is_empty() {
            Err("No answer is marked as right.".into())
        } else {
            Ok(())
        }
    }
}

impl Test {
    /// Checks a test that comes from a link or a save rather than from a reader.
    pub fn check(&self) -> Result<(), String> {
        if !(1..=MAX_QUESTIONS).contains(&self.questions.len()) {
            return Err("A test holds 1 to 20,000 questions.".into());
        }
        (1..).zip(&self.questions).try_for_each(|(number, question)| {
            question.check().map_err(|why| format!("Question {number}: {why}"))
        })
    }
}
