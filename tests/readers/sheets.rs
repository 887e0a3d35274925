//! CSV and its kin, and how a key column is understood.

use glasshouse::readers::{Ambiguity, Format, KeyStyle, ReadError, read};

use crate::packing::{rows, workbook, zip};
use crate::support::{
    PNG_BASE64, assert_says, check, check_clean, check_doubted, outline, reading, refusal, sample,
};

const PLAYED: [&str; 2] = ["Tree? [*Oak | Mint | Moss]", "Herb? [Ash | Elm | *Dill]"];

fn with_keys(first: &str, second: &str) -> String {
    format!("Question,A,B,C,Correct\nTree?,Oak,Mint,Moss,{first}\nHerb?,Ash,Elm,Dill,{second}\n")
}

#[test]
fn blackboard_rows_saved_from_a_spreadsheet() {
    let tabs = "Trees\nMC\tTree?\tOak\tCorrect\tMint\tincorrect\n\nTF\tMoss flowers.\tfalse\t\t\t\nESS\tWhy?";
    let played = ["Tree? [*Oak | Mint]", "Moss flowers. [True | *False]"];
    let saved = [
        tabs.replace('\t', ",").into(),
        tabs.replace('\t', ";").into(),
        zip(&workbook(&[&rows(tabs)])),
    ];
    for file in saved {
        assert_eq!(check(file, &played, &[("row 5", "“ESS”")]).test.title, "Trees");
    }
    // A column of types does not make a sheet Blackboard's.
    check(
        "MC,Tree?,Oak,Mint,Fern,A\nMC,Herb?,Oak,Mint,Fern,B",
        &["Tree? [*Oak | Mint | Fern]", "Herb? [Oak | *Mint | Fern]"],
        &[],
    );
    check(
        "Type,Question,Answer\nTF,Moss flowers.,false\nTF,Oaks are trees.,true",
        &["Moss flowers. [True | *False]", "Oaks are trees. [*True | False]"],
        &[],
    );
}

#[test]
fn the_template_plays_whole() {
    let played = [
        "Which planet is red? [Venus | *Mars | Jupiter | Saturn]",
        "The Sun is a star. [*True | False]",
        "Which of these are mammals? {*Whale | Shark | *Bat | Penguin}",
    ];
    let template = include_str!("../../static/template.csv");
    assert!(template.starts_with('\u{feff}'), "Excel saves it as UTF-8 only if it opened it so");
    assert_says(&check(template, &played, &[]).test.questions[0].explanation.plain(), "Rust");
}

#[test]
fn every_style_of_key() {
    let keys = [
        ("A", "c"),
        ("1", "3"),
        ("0", "2"),
        ("1.0", "３"),
        ("oak", "Dill"),
        ("Option 1", "option_c"),
        ("A) Oak", "C. Dill"),
        ("A", "Dill"),
    ];
    for (first, second) in keys {
        check(with_keys(first, second), &PLAYED, &[]);
    }
    for both in ["\"A, C\"", "AC", "1;3", "1.3", "Oak|Moss"] {
        let file = format!("Question,A,B,C,Correct\nTree?,Oak,Mint,Moss,{both}");
        check(file, &["Tree? {*Oak | Mint | *Moss}"], &[]);
    }
}

#[test]
fn a_sheet_as_people_save_it() {
    let clean = with_keys("A", "C");
    let saved = [
        clean.replace(',', ";"),
        clean.replace(',', "\t"),
        clean.replace(',', ", ").replace("Oak", "\"Oak\""),
        format!("sep=,\nWeek 3,,\n\n{}\n,,,,\nTotal,,,,2\n", clean.replace("Question", "QUESTION ")),
        clean.replace("Question,A,B,C,Correct", "Câu hỏi,1,2,3,Đáp án đúng"),
        clean.replace("Question,A,B,C,Correct\n", ""),
        clean.replace("Question,", "Our own word,"),
        "Plants,Tree?,Oak,Mint,Moss,A\nPlants,Herb?,Ash,Elm,Dill,C".into(),
        "1,Tree?,Oak,Mint,Moss,20,1\n2,Herb?,Ash,Elm,Dill,20,3".into(),
        "Correct,C,B,A,Question\nA,Moss,Mint,Oak,Tree?\nC,Dill,Elm,Ash,Herb?".into(),
        "prompt,options,answer\nTree?,Oak|Mint|Moss,Oak\nHerb?,\"['Ash', 'Elm', 'Dill']\",Dill".into(),
        "| Question | A | B | C | Key |\n|---|---|---|---|---|\n| Tree? | Oak | Mint | Moss | A |\n| Herb? | Ash | Elm | Dill | C |".into(),
    ];
    for file in saved {
        check(&file, &PLAYED, &[]);
    }
    assert_eq!(reading(format!("Week 3\n{clean}")).test.title, "Week 3");
}

#[test]
fn a_key_counts_places_before_blank_answers_go() {
    check("Question,A,B,C,Correct\nTree?,Mint,,Oak,3", &["Tree? [Mint | *Oak]"], &[]);
}

#[test]
fn an_ambiguous_key_is_asked_about() {
    let file = b"Question,A,B,C,Answer\n1 + 1?,2,3,1,2\n";
    let [place, prompt, key, by_position, by_text] =
        ["row 2", "1 + 1?", "2", "3", "2"].map(String::from);
    let example = Ambiguity { place, prompt, key, by_position, by_text };
    assert_eq!(read(file, None), Err(ReadError::AmbiguousKey(Box::new(example))));
    let answered = |style| outline(&read(file, Some(style)).unwrap().test.questions[0]);
    assert_eq!(answered(KeyStyle::Position), "1 + 1? [2 | *3 | 1]");
    assert_eq!(answered(KeyStyle::Text), "1 + 1? [*2 | 3 | 1]");
}

#[test]
fn one_row_can_settle_the_style_of_all() {
    check(
        "Question,A,B,Answer\n1 + 1?,2,3,2\n6 x 7?,41,42,42",
        &["1 + 1? [*2 | 3]", "6 x 7? [41 | *42]"],
        &[],
    );
}

#[test]
fn keys_that_contradict_each_other_are_not_guessed() {
    assert_says(&refusal(with_keys("0", "3")), "count from 0 and others from 1");
    let apart =
        "Question,Answer,Option 1,Option 2\nTree?,Oak,Mint,Moss\nHerb?,Dill,Ash,Elm\n1 + 1?,2,3,4";
    assert_says(&refusal(apart), "“2”, matches none");
}

#[test]
fn a_broken_row_is_listed_by_the_number_that_a_spreadsheet_shows() {
    let file = |row: &str| with_keys("A", "C") + "\n" + row;
    check(file("Big, or small?,1,2,3,A"), &PLAYED, &[("row 5", "more fields")]);
    check(file("\"Big?,1,2,3,A\nSmall?,1,2,3,B\n"), &PLAYED, &[("row 5", "never closed")]);
    check(file("Big?,1,2,3,E"), &PLAYED, &[("row 5", "“E”")]);
}

#[test]
fn a_sheet_without_a_key_says_so() {
    assert_says(&refusal("Question,A,B\nTree?,Oak,Mint"), "Add a column headed Correct");
    assert_says(
        &refusal("1,Tree?,Oak,incorrect,Ash,correct,Elm,incorrect"),
        "No questions were found",
    );
}

#[test]
fn quizizz_keys_are_places_whatever_the_answers_read() {
    let skipped = [("row 5", "“Poll”"), ("row 6", "“leaf.png”")];
    let found = check(
        sample("quizizz.csv"),
        &["1 + 1? [*2 | 1 | 3]", "Pick the herb. {*Basil | Oak}"],
        &skipped,
    );
    assert_eq!(found.format, Format::Quizizz);
}

#[test]
fn a_banner_stands_in_for_deleted_headings() {
    let blooket =
        check("\"Blooket\nImport Template\"\n1,Tree?,Oak,Mint,Moss,,20,1", &PLAYED[..1], &[]);
    let gimkit =
        check("Gimkit Spreadsheet Import Template\nTree?,Oak,Mint,Moss", &PLAYED[..1], &[]);
    assert_eq!((blooket.format, blooket.test.questions[0].shuffle), (Format::Blooket, false));
    assert_eq!((gimkit.format, gimkit.test.questions[0].shuffle), (Format::Gimkit, true));
}

#[test]
fn a_cell_can_hold_a_picture() {
    let file = format!(
        "Question,A,B,Correct,Image\nWhose?,Oak,Ash,A,\"data:image/png;base64,{PNG_BASE64}\""
    );
    assert_eq!(reading(file).test.questions[0].pictures[0].base64, PNG_BASE64);
}

#[test]
fn a_key_can_be_a_flag_for_each_answer() {
    for (first, second) in [("1 0 0", "0 0 1"), ("100", "001"), ("1;0;0", "false|false|true")] {
        check(with_keys(first, second), &PLAYED, &[]);
    }
}

#[test]
fn headings_and_keys_in_other_languages() {
    let sheets = [
        ("題目內容,選項A,選項B,選項C,正確答案", "Ａ", "C"),
        ("Вопрос,А,Б,В,Правильный ответ", "а", "в"),
        ("Questão,Alternativa A,Alternativa B,Alternativa C,Gabarito", "a", "c"),
        ("السؤال,الخيار أ,الخيار ب,الخيار ج,الإجابة الصحيحة", "أ", "ج"),
        ("प्रश्न,विकल्प 1,विकल्प 2,विकल्प 3,सही उत्तर", "१", "३"),
    ];
    for (headings, first, second) in sheets {
        check(with_keys(first, second).replace("Question,A,B,C,Correct", headings), &PLAYED, &[]);
    }
    check("Pregunta,Respuesta\nEs un árbol.,Falso", &["Es un árbol. [Verdadero | *Falso]"], &[]);
}

#[test]
fn lettered_answers_in_one_cell() {
    let cells = ["a. Oak, tall\nb. Mint\nc. Moss", "A) Oak, tall B) Mint C) Moss"];
    for cell in cells {
        let file = format!("Our word,Choices,Correct\nTree?,\"{cell}\",b");
        check(file, &["Tree? [Oak, tall | *Mint | Moss]"], &[]);
    }
}

#[test]
fn options_and_answers_are_the_choices_and_the_key() {
    check("Question,Options,Answers\nTree?,Oak|Mint|Moss,Oak", &PLAYED[..1], &[]);
}

#[test]
fn headings_with_nothing_under_them_say_so() {
    assert_says(&refusal("Question,A,B,Correct\n"), "no questions under these headings");
}

#[test]
fn each_guess_is_a_doubt() {
    let doubts =
        |file: String| reading(file).doubts.into_iter().map(|it| it.why).collect::<String>();
    let sums =
        "Question,A,B,C,Answer\n".to_owned() + &"1 + 1?,2,3,1,2\n".repeat(4) + "6 x 7?,4,42,5,42";
    assert_says(&doubts(sums), "“2” means “3” as a place, but “2” as a text");
    assert_says(&doubts(with_keys("1", "2")), "from 0 or from 1");
    assert_says(&doubts(with_keys("1.3", "3")), "two answers");
    assert_says(&doubts(with_keys("A", "В")), "Cyrillic");
    assert_says(&doubts("Tree?,Oak,Mint,Moss,A".into()), "column 5 for the keys");
    assert_eq!(doubts(with_keys("1", "2").replace("A,B,C", "1,2,3")), "");
    assert_eq!(doubts(with_keys("A", "C")), "");
}

#[test]
fn prose_with_commas_is_no_sheet() {
    let notes = "What comes after 1, 2, 3, 5, 1\nFind the mode of 4, 7, 9, 7\nAdd 6, 2, 5, 3, 2";
    for file in [notes.to_owned(), notes.replace(", ", ",")] {
        assert!(read(file.as_bytes(), None).is_err(), "{file}");
    }
    check("Tree?, Oak, Mint, Moss, A\nHerb?, Ash, Elm, Dill, C", &PLAYED, &[]);
}

#[test]
fn a_key_filled_down_past_the_questions_is_nothing() {
    check(with_keys("A", "C") + &",,,,A\n".repeat(110_000), &PLAYED, &[]);
}

#[test]
fn a_skipped_row_quotes_its_question() {
    assert_eq!(reading(with_keys("A", "E")).skipped[0].start, "Herb?");
}

#[test]
fn any_sheet_gives_its_numbered_rows() {
    let tabs = "Coins, week 3\n\nSide\t\tChance\nHeads\t\t0,5";
    let files = [tabs.into(), tabs.replace('\t', ";").into(), zip(&workbook(&[&rows(tabs)]))];
    let expected = [
        (1, vec!["Coins, week 3"]),
        (3, vec!["Side", "", "Chance"]),
        (4, vec!["Heads", "", "0,5"]),
    ];
    for file in files {
        let found = glasshouse::readers::rows(&file).unwrap();
        let found = found
            .iter()
            .map(|(number, cells)| (*number, cells.iter().map(String::as_str).collect()));
        assert_eq!(found.collect::<Vec<(usize, Vec<&str>)>>(), expected);
    }
    assert_says(&glasshouse::readers::rows(b"a,b\n\xe9,c").unwrap_err().to_string(), "row 2");
}

#[test]
fn answers_may_be_headed_op_and_a_missing_question_column_is_named() {
    check("question,op1,op2,ans\nHerb?,Oak,Mint,Mint", &["Herb? [Oak | *Mint]"], &[]);
    assert_says(&refusal("answer1,answer2,correct\nOak,Mint,2"), "none for the questions");
}

#[test]
fn the_column_before_a_right_answer_and_its_wrong_ones_holds_the_prompts() {
    let sheet = "Year,What to ask,Right answer,Wrong 1,Wrong 2,Level\n7,Tree?,Oak,Mint,Dill,3\n";
    let found = check(sheet, &["Tree? [*Oak | Mint | Dill]"], &[]);
    assert_eq!(found.doubts, []);
}

#[test]
fn the_answers_may_share_the_prompts_cell() {
    let sheet = "Topic,Question,Answer\nPlants,\"Tree?\na) Mint\nb) Oak, or ash\",B\n";
    let lone = "Plants,\"Herb?\na) Mint, or dill\",A\n";
    check(sheet.to_owned() + lone, &["Tree? [Mint | *Oak, or ash]"], &[("row 3", "no answers")]);
}

#[test]
fn headings_are_known_by_their_main_words() {
    let headings = [
        "questionContent,optionAContent,optionBContent,optionCContent,questionAnswer",
        "Text of the question,First option,Second option,Third option,The correct answer",
        "QUIZ_QUESTION,A option,B option,C option,CORRECT_OPTION_LETTER",
        "question,options[0],options[1],options[2],Correct option #",
        "题目,A选项,B选项,C选项,答案",
    ];
    for row in headings {
        check_clean(&[(&with_keys("A", "C").replace("Question,A,B,C,Correct", row), &PLAYED)]);
    }
}

#[test]
fn a_key_may_have_a_word_before_its_letter() {
    check_clean(&[(&with_keys("Option A: Oak", "Letra C"), &PLAYED)]);
    check_clean(&[(&with_keys("1. Oak", "3) Dill"), &PLAYED)]);
}

#[test]
fn wrong_answers_may_share_a_heading() {
    check_doubted(
        "Question,Correct,Wrong answers,\nTree?,Oak,Mint,Moss",
        &PLAYED[..1],
        "no heading",
    );
    check_clean(&[("Frage,Richtig,Falsch 1,Falsch 2\nTree?,Oak,Mint,Moss", &PLAYED[..1])]);
}

#[test]
fn a_key_shows_an_answer_whose_heading_is_misspelt() {
    check_doubted(&with_keys("A", "C").replace("B,C,", "B,Opton C,"), &PLAYED, "for answer C");
}

#[test]
fn answers_that_read_like_headings_are_none() {
    check("Which tag?;<h1>;<head>;<title>;1", &["Which tag? [*<h1> | <head> | <title>]"], &[]);
}

#[test]
fn a_cell_may_list_its_answers_in_many_ways() {
    let cells = [
        r#"[{""optionContent"": ""Oak""}, {""optionContent"": ""Mint""}, {""optionContent"": ""Moss""}]"#,
        "{'A': 'Oak', 'B': 'Mint', 'C': 'Moss'}",
        r#"['Oak' ""Mint"" 'Moss']"#,
        "Oak||Mint||Moss",
        "A、Oak B、Mint C、Moss",
        "(a) Oak (b) Mint (c) Moss",
        "Oak\n\nMint\n\nMoss",
        "a) Oak\nc) Moss\nb) Mint",
    ];
    for cell in cells {
        let file = format!("Question,optionContent,Answer\nHerb?,\"{cell}\",B");
        check_clean(&[(&file, &["Herb? [Oak | *Mint | Moss]"])]);
    }
}
