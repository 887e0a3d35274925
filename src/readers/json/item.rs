//! One question in JSON, in any of the shapes that quiz programs use.

use super::value::Json;
use crate::games::quiz::{Choice, MAX_CHOICES, Question, Span, Text};
use crate::readers::findings::{Fault, check_choice_count, choice};
use crate::readers::lines::is_yes;
use crate::readers::record::{
    Draft, Naming, Numbers, Role, in_places, linked_picture, plain, role, split_list, topic,
};

/// The fields that hold the words of an answer, the likeliest first.
const TEXT: [&str; 22] = [
    "text",
    "answer",
    "answerText",
    "answer_text",
    "option",
    "optionText",
    "option_text",
    "choice",
    "content",
    "code",
    "texto",
    "texte",
    "testo",
    "respuesta",
    "resposta",
    "reponse",
    "antwort",
    "текст",
    "内容",
    "label",
    "title",
    "value",
];
const KEY_ROLES: [Role; 3] = [Role::Key(Naming::Sure), Role::Index, Role::Key(Naming::Loose)];

/// Undoes the file's own encoding of its strings.
pub type Decode<'a> = &'a dyn Fn(&str) -> String;

/// An object's fields that have a role, with their names.
pub struct Item<'a>(Vec<(Role, &'a str, &'a Json)>);

impl<'a> Item<'a> {
    pub fn new(value: &'a Json) -> Self {
        let is_filled = |value: &Json| !value.text().is_empty() || value.inner().next().is_some();
        let filled = value.fields().iter().filter(|(_, value)| is_filled(value));
        Self(filled.filter_map(|(name, value)| Some((role(name)?, name.as_str(), value))).collect())
    }

    /// A quiz has a title and may have options too, but it holds a list of questions.
    pub fn is_question(&self) -> bool {
        let holds_list = |(role, _, value): &(Role, _, &Json)| {
            matches!(role, Role::Prompt(_)) && matches!(value, Json::List(_))
        };
        let has_answers =
            self.0.iter().any(|(role, ..)| matches!(role, Role::Choices | Role::Choice(_)));
        let is_named =
            self.first(Role::Prompt(Naming::Sure)).is_some_and(|it| !wording(it).is_empty());
        is_named || has_answers && !self.prompt().is_empty() && !self.0.iter().any(holds_list)
    }

    /// What the names of its fields say about a key that is a number, if anything.
    pub fn numbers(&self) -> Option<Numbers> {
        let lists = self.first(Role::Choices).map_or(&[][..], Json::fields);
        let mut names = self.0.iter().map(|it| it.1).chain(lists.iter().map(|it| it.0.as_str()));
        if self.key().is_some_and(|(role, ..)| role == Role::Index) {
            Some(Numbers::Indexes)
        } else {
            let is_first =
                |name: &str| name.ends_with('1') && role(name) == Some(Role::Choice(Some(1)));
            names.any(is_first).then_some(Numbers::Headings)
        }
    }

    fn first(&self, wanted: Role) -> Option<&'a Json> {
        self.0.iter().find(|(role, ..)| *role == wanted).map(|&(.., value)| value)
    }

    fn text(&self, wanted: Role) -> &'a str {
        self.first(wanted).map_or("", Json::text)
    }

    pub fn prompt(&self) -> &'a str {
        let sure = self.first(Role::Prompt(Naming::Sure));
        // Of `title` and `text`, the title is only a name.
        let loose = self.0.iter().filter(|(role, ..)| *role == Role::Prompt(Naming::Loose));
        let loose = loose
            .min_by_key(|(_, name, _)| plain(name).ends_with("title"))
            .map(|&(.., value)| value);
        sure.or(loose).map_or("", wording)
    }

    /// A `solution` in words, beside another key, explains it.
    fn key(&self) -> Option<(Role, &'a str, &'a Json)> {
        let mut keys = KEY_ROLES
            .iter()
            .flat_map(|wanted| self.0.iter().filter(move |(role, ..)| role == wanted));
        let is_worded =
            |(role, _, value): &(Role, _, &Json)| *role == Role::Index && value.text().len() > 2;
        keys.clone().find(|key| !is_worded(key)).or_else(|| keys.next()).copied()
    }

    pub fn draft(&self, decode: Decode) -> Result<Draft, Fault> {
        let mut prompt = Text::from(decode(self.prompt()));
        prompt.push(Span::CodeBlock(self.text(Role::Code).into()));
        if prompt.is_empty() {
            return Err("It has no “question” field with text in it.".into());
        }
        let pictures = linked_picture(self.text(Role::Picture))?.into_iter().collect();
        let question = Question {
            prompt,
            passage: decode(self.text(Role::Passage)).into(),
            topic: topic(&decode(self.text(Role::Topic))),
            pictures,
            explanation: decode(self.text(Role::Explanation)).into(),
            ..Question::default()
        };
        let mut draft = Draft { question, keys: self.keys(decode), doubt: None };
        let wrong = self.0.iter().filter(|(role, ..)| matches!(role, Role::Wrong | Role::Wrongs));
        let wrong = wrong.flat_map(|(.., value)| one_or_many(value)).map(|it| answer(it, decode));
        let wrong = wrong.collect::<Result<Vec<_>, _>>()?;
        if wrong.is_empty() {
            draft.question.choices = self.choices(decode)?;
            self.settle_marks(&mut draft);
        } else {
            draft.put_right_first(wrong);
        }
        // `questionType: "text"` may stand beside the field that matters.
        let kinds = self.0.iter().filter(|(role, ..)| *role == Role::Kind);
        let kind = kinds
            .max_by_key(|(_, name, _)| name.len())
            .map_or(String::new(), |(.., it)| decode(it.text()));
        draft.of_kind(&kind)
    }

    fn keys(&self, decode: Decode) -> Vec<String> {
        let Some((.., key)) = self.key() else { return Vec::new() };
        let flagged = key.fields().iter().filter(|(_, flag)| is_yes(flag.text()));
        let flagged = flagged.map(|(name, _)| name.trim_end_matches("_correct"));
        let texts = one_or_many(key).map(wording).chain(flagged);
        texts.filter(|text| !text.is_empty()).map(decode).collect()
    }

    fn choices(&self, decode: Decode) -> Result<Vec<Choice>, Fault> {
        if let Some(list) = self.first(Role::Choices) {
            return listed(list, decode);
        }
        let own = self.0.iter().filter_map(|&(role, _, value)| Some((number(role)?, value)));
        let numbered = own.map(|(number, value)| Ok((number, answer(value, decode)?)));
        numbered.collect::<Result<_, Fault>>().map(in_places)
    }

    /// Flags on the choices, or a key that names their identifiers, leave nothing to infer.
    fn settle_marks(&self, draft: &mut Draft) {
        let choices = &mut draft.question.choices;
        if let (Some((_, name, _)), Some(Json::List(items))) =
            (self.key(), self.first(Role::Choices))
            && draft.keys.len() <= MAX_CHOICES
        {
            let is_place =
                |key: &String| key.parse::<usize>().is_ok() && !plain(name).ends_with("id");
            let named = |key: &String| {
                items.iter().position(|item| item.text_of(&["id", "key", "value"]) == key)
            };
            let places: Option<Vec<_>> =
                draft.keys.iter().map(|key| named(key).filter(|_| !is_place(key))).collect();
            places.into_iter().flatten().for_each(|place| choices[place].correct = true);
        }
        let marked = choices.iter().filter(|choice| choice.correct).count();
        if marked > 0 {
            draft.keys.clear();
            draft.question.tick_all = marked > 1;
        }
    }
}

/// The answers that one field holds.
pub fn listed(list: &Json, decode: Decode) -> Result<Vec<Choice>, Fault> {
    match list {
        Json::Text(list) => Ok(split_list(list)),
        Json::List(items) => {
            check_choice_count(items.iter().filter(|item| !wording(item).is_empty()).count())?;
            items.iter().map(|item| answer(item, decode)).collect()
        }
        Json::Object(fields) => {
            let number = |name: &str| role(name).and_then(number);
            let is_text_to_flag = fields.iter().any(|(name, _)| number(name).is_none())
                && fields.iter().all(|(_, flag)| matches!(flag.text(), "True" | "False"));
            if is_text_to_flag {
                let flagged =
                    |(text, flag): &(String, Json)| choice(decode(text), is_yes(flag.text()));
                return Ok(fields.iter().map(flagged).collect());
            }
            let numbered = fields
                .iter()
                .map(|(name, value)| Ok((number(name).flatten(), answer(value, decode)?)));
            numbered.collect::<Result<_, Fault>>().map(in_places)
        }
    }
}

fn number(role: Role) -> Option<Option<usize>> {
    if let Role::Choice(number) = role { Some(number) } else { None }
}

fn one_or_many(value: &Json) -> impl Iterator<Item = &Json> {
    if let Json::List(items) = value { items.iter() } else { std::slice::from_ref(value).iter() }
}

/// A text, or the text inside an object.
fn wording(value: &Json) -> &str {
    let is_answer = |(name, _): &&(String, Json)| role(name) == Some(Role::Choice(None));
    let by_role = || value.fields().iter().find(is_answer).map(|(_, text)| text);
    value.field(&TEXT).or_else(by_role).unwrap_or(value).text()
}

fn answer(value: &Json, decode: Decode) -> Result<Choice, Fault> {
    Ok(Choice {
        feedback: decode(value.text_of(&["feedback", "explanation", "rationale"])).into(),
        pictures: linked_picture(value.text_of(&["image", "img"]))?.into_iter().collect(),
        ..choice(decode(wording(value)), is_flagged(value))
    })
}

/// Whether an answer has a field such as `correct`, `isRight` or `esCorrecta` that says yes.
fn is_flagged(answer: &Json) -> bool {
    let names_key = |name: &str| {
        let name = plain(name);
        let mut bare =
            ["", "is", "ist", "es", "est"].into_iter().filter_map(|it| name.strip_prefix(it));
        name == "isanswer" || bare.any(|it| role(it) == Some(Role::Key(Naming::Sure)))
    };
    answer.fields().iter().any(|(name, flag)| is_yes(flag.text()) && names_key(name))
}
