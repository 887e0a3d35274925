//! What a column's heading, or a field's name, says that it holds.

use super::MOST_PLACES;
use crate::readers::lines::is_among;
use crate::readers::words::{Letter, Word};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Prompt(Naming),
    /// With its number, where A is 1.
    Choice(Option<usize>),
    /// All the answers in one field.
    Choices,
    Key(Naming),
    /// A key whose name says that it is a place, counted from 0.
    Index,
    Wrong,
    /// All the wrong answers in one field.
    Wrongs,
    Explanation,
    Kind,
    Picture,
    Code,
    Topic,
    Passage,
}

/// `Question` is surely the prompt. `Title` is only if nothing else is.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Sure,
    Loose,
}

/// The words are model-written, and spelled as [`plain`] leaves them.
const ROLES: [(Role, &str); 14] = [
    (
        Role::Prompt(Naming::Sure),
        "question questiontext questionstem prompt stem cauhoi noidungcauhoi pregunta frage \
         pergunta domanda vraag pytanie soal pertanyaan soru enonce enunciado вопрос 问题 题目 問題 \
         問題文 문제 السؤال mcq questao 题干 題幹 題目 题目内容 題目內容 текствопроса питання",
    ),
    (
        Role::Prompt(Naming::Loose),
        "questions content text title questiontitle questiondescription qtext q statement item noidung",
    ),
    (
        Role::Choices,
        "answers options choices alternatives answeroptions answerchoices possibleanswers \
         propositions reponses opciones respuestas antworten alternativas phuongantraloi cacluachon opcoes respostas optionen choix opzioni risposte \
         варианты вариантыответа вариантыответов ответы 选项 選項 الخيارات विकलप",
    ),
    (
        Role::Key(Naming::Sure),
        "correct correctanswer correctanswers correctans correctoption correctoptions \
         correctchoice correctchoices correctletter correctresponse correctanswertext \
         correctanswerletter correctanswernumber correctoptionnumber correctoptionid \
         correctanswerid correctid answerletter answernumber answerno right rightanswer rightoption answerkey dapandung \
         bonnereponse reponsecorrecte respuestacorrecta correcta richtigeantwort richtig \
         respostacorreta rispostacorretta jawabanbenar kuncijawaban dogrucevap \
         правильныйответ верныйответ верно correta correcto correto correcte korrekt opcioncorrecta \
         alternativacorreta poprawna poprawnaodpowiedz juisteantwoord 正確答案 标准答案 參考答案 参考答案 सहीउततर 正确答案 正解 正解番号 정답 الاجابةالصحيحة",
    ),
    (
        Role::Key(Naming::Loose),
        "answer ans key reponse dapan respuesta antwort losung resposta gabarito risposta \
         antwoord odpowiedz jawaban cevap ответ 答案",
    ),
    (
        Role::Index,
        "correctindex correctindexes correctindices correctidx answerindex correctanswerindex \
         correctoptionindex correctchoiceindex solution solutions",
    ),
    (Role::Wrongs, "incorrectanswers wronganswers distractors incorrectoptions wrongoptions"),
    (
        Role::Explanation,
        "explanation explanations answerexplanation feedback generalfeedback rationale reason \
         why explain explication explicacion erklarung giaithich explicacao 解析 詳解",
    ),
    (Role::Kind, "type questiontype kind answerselectiontype tipo typ тип 题型 題型"),
    (
        Role::Picture,
        "image imagelink imageurl img picture questionimage questionpic imagen imagem bild 图片 圖片 audio video",
    ),
    (Role::Code, "code codesnippet"),
    (
        Role::Topic,
        "topic category chapter subject tema categoria theme categorie thema kategorie chude тема \
         раздел 章节 章節 主题 主題 分类 الموضوع विषय",
    ),
    (Role::Passage, "passage readingpassage"),
    (Role::Choice(None), "option choice alternative"),
];
/// What may come before the letter or number of an answer.
const CHOICE_WORDS: &str = " option opt op choice answer ans alternative answeroption answerchoice \
    response reponse choix proposition opcion respuesta antwort opcao alternativa resposta \
    risposta opzione optie antwoord odpowiedz secenek sıkkı şıkkı cevap варіант 보기 dapan luachon phuongan pilihan opsi jawaban вариант ответ 选项 選項 答案 選択肢 الخيار خيار विकलप";
/// Words that add nothing to a heading.
const FILLERS: &str =
    "the of is de del da do la text texto texte content contents body list json quiz mcq";
/// Words that add nothing to the heading of a key.
const KEY_FILLERS: &str = "letter letters label number num no nr option choice letra numero";
const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
const WRONG_WORDS: [&str; 8] = [
    "неправильн",
    "incorrect",
    "wrong",
    "distractor",
    "falseanswer",
    "mauvaisereponse",
    "respuestaincorrecta",
    "falscheantwort",
];

pub fn role(heading: &str) -> Option<Role> {
    // Templates add advice after the name: `Answer 1 - max 75 characters`, `Answer 3 (Optional)`.
    let heading = heading.trim().trim_start_matches('(');
    // A program that flattens a list heads its columns `options[0]` or `options/0`.
    if let Some((list, place)) = heading.trim_end_matches(']').split_once(['[', '/', '.'])
        && let Ok(place @ ..=MOST_PLACES) = place.parse()
        && role(list) == Some(Role::Choices)
    {
        return Some(Role::Choice(Some(place)));
    }
    let named = heading.split(['(', '[', '\n', '–', '—']).next()?.split(" - ").next()?;
    if named.len() > 80 {
        return None;
    }
    // `Question #` holds numbers, and only a key is any use as one.
    let is_number = named.contains('#') && !named.ends_with(|c: char| c.is_ascii_digit());
    let role = by_name(named).or_else(|| by_main_words(named));
    role.filter(|&it| !is_number || it == Role::Key(Naming::Sure))
}

/// `questionContent`, `Text of the question` or `correct_answer_letter`.
fn by_main_words(heading: &str) -> Option<Role> {
    let mut words = words(heading);
    // A short last word may name a language, as in `option_a_de`.
    let last = words.pop_if(|word| word.len() < 3);
    words.retain(|word| !is_among(FILLERS, word));
    words.extend(last);
    let ordinal = ORDINALS.iter().position(|it| words.first().is_some_and(|word| word == it));
    match (&words[..], ordinal) {
        ([label], _) if label.len() < 3 => return None,
        ([_, word], Some(place)) => return choice(&format!("{word}{}", place + 1)),
        // A question's `key` or `code` is only its reference.
        ([first, next, ..], _) if first == "question" && next.len() > 4 => {
            words.remove(0);
        }
        _ => {}
    }
    let whole = by_name(&words.join(" "));
    words.retain(|word| word.len() > 1 && !is_among(KEY_FILLERS, word));
    whole.or_else(|| by_name(&words.join(" ")).filter(|it| *it == Role::Key(Naming::Sure)))
}

/// Cut at spaces, punctuation and the humps of `camelCase`.
fn words(heading: &str) -> Vec<String> {
    let has_humps = heading.contains(char::is_lowercase);
    let letters: Vec<char> = heading.chars().collect();
    let goes_on =
        |_: &char, next: &char| next.is_alphanumeric() && !(has_humps && next.is_uppercase());
    let words = letters.chunk_by(goes_on).map(|word| plain(&String::from_iter(word)));
    words.filter(|word| !word.is_empty()).collect()
}

fn by_name(named: &str) -> Option<Role> {
    let name = plain(named);
    let known = |name: &str| ROLES.iter().find(|(_, names)| is_among(names, name));
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    if let Some(&(role, _)) = known(&name) {
        Some(role)
    } else if WRONG_WORDS.iter().any(|word| name.starts_with(word)) || is_wrong_answer(named) {
        (!["feedback", "message", "count", "explanation"].iter().any(|word| name.contains(word)))
            .then_some(Role::Wrong)
    } else if let Some(&(role @ Role::Key(Naming::Sure), _)) = known(stem) {
        Some(role)
    } else {
        choice(name.strip_suffix("text").unwrap_or(&name)).or_else(|| by_word(named.trim()))
    }
}

/// “Resposta errada 2”, where the word for wrong comes second.
fn is_wrong_answer(heading: &str) -> bool {
    let rest = Word::Key.strip(heading).or_else(|| Word::Choice.strip(heading));
    Word::Wrong.is(rest.unwrap_or(heading).trim_matches(|c: char| !c.is_alphabetic()))
        && (rest.is_some() || heading.ends_with(|c: char| c.is_ascii_digit()))
}

/// The words of typed tests serve as headings too.
fn by_word(heading: &str) -> Option<Role> {
    let roles = [
        (Word::Question, Role::Prompt(Naming::Loose)),
        (Word::Key, Role::Key(Naming::Loose)),
        (Word::Explanation, Role::Explanation),
    ];
    let is_number = heading.contains(' ') && Word::Question.is(heading);
    roles.into_iter().find(|(word, _)| word.is(heading) && !is_number).map(|(_, role)| role)
}

/// Other alphabets have letters that look like ours, so theirs go by the order of the columns.
fn choice(name: &str) -> Option<Role> {
    let number = CHOICE_WORDS.split(' ').find_map(|word| {
        let label = name.strip_prefix(word).or_else(|| name.strip_suffix(word))?;
        match label.as_bytes() {
            &[letter @ b'a'..=b'l'] => Some(Some(usize::from(letter - b'a') + 1)),
            _ if label.is_ascii() => label.parse().ok().filter(|&it| it <= MOST_PLACES).map(Some),
            _ => Letter::of(label).map(|_| None),
        }
    });
    number.map(Role::Choice)
}

/// Without capitals, accents, spaces or punctuation.
pub fn plain(text: &str) -> String {
    const ACCENTED: [&str; 9] = [
        "aàáâãäăạảấầẩẫậắằẳẵặ",
        "eèéêëẹẻẽếềểễệ",
        "iìíîïĩỉị",
        "oòóôõöơọỏốồổỗộớờởỡợ",
        "uùúûüũưụủứừửữự",
        "cç",
        "dđ",
        "gğ",
        "اإأ",
    ];
    let base = |letter: char| {
        let family = ACCENTED.iter().find(|family| !letter.is_ascii() && family.contains(letter));
        family.and_then(|family| family.chars().next()).unwrap_or(letter)
    };
    text.chars().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric()).map(base).collect()
}
