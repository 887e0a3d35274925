//! Files that mix their ways, where one odd part must not change how the rest is read.

use crate::support::{assert_says, check, check_clean, check_doubted, refusal};

const PLANTS: [&str; 3] =
    ["Tree? [*Oak | Mint | Moss]", "Herb? [Oak | *Mint | Moss]", "Moss? [Oak | Mint | *Moss]"];

/// Three questions, with each answer's line from its letter, its text and whether it is right.
fn plants(answer: impl Fn(char, &str, bool) -> String, under: impl Fn(char) -> String) -> String {
    let question = |(nth, prompt): (usize, &str)| {
        let letters = ['a', 'b', 'c'];
        let lines = letters.iter().zip(["Oak", "Mint", "Moss"]);
        let answers: String =
            lines.map(|(&it, text)| answer(it, text, it == letters[nth]) + "\n").collect();
        format!("{}. {prompt}\n{answers}{}\n", nth + 1, under(letters[nth]))
    };
    ["Tree?", "Herb?", "Moss?"].into_iter().enumerate().map(question).collect()
}

fn lettered(under: impl Fn(char) -> String) -> String {
    plants(|letter, text, _| format!("{letter}) {text}"), under)
}

fn marked(line: &str, mark: &str) -> String {
    let answer = |letter: char, text: &str, is_right| {
        let line = line.replace('@', &letter.to_string()).replace("TEXT", text);
        line.replace("MARK", if is_right { mark } else { "" })
    };
    plants(answer, |_| String::new())
}

#[test]
fn a_list_of_keys_may_follow_an_essay_question_and_be_followed_by_bands_of_scores() {
    let test = lettered(|_| String::new()) + "4. Which do you like, and why?\n\n";
    for keys in ["1. a\n2. b\n3. c", "1-a; 2-b; 3-c"] {
        let file = format!("{test}## Answers\n\n{keys}\n\n## Scores\n\n- 2-3: Good\n- 1-1: Fair");
        check(file, &PLANTS, &[("line 16", "no answers to choose from")]);
    }
}

#[test]
fn letters_in_an_unknown_frame_work_with_any_key_or_mark() {
    for frame in ["@$ TEXT", "@|TEXT", "{@} TEXT", "@ => TEXT", "option_@=TEXT"] {
        let answer = |letter: char, text: &str, _| {
            frame.replace('@', &letter.to_string()).replace("TEXT", text)
        };
        for word in ["Answer: ", "w$ ", "#", "Level: easy\nVastaus: "] {
            check_doubted(&plants(answer, |key| format!("{word}{key}\n")), &PLANTS, "was left off");
        }
        check_doubted(&marked(&format!("{frame}MARK"), " ✓"), &PLANTS, "was left off");
    }
}

#[test]
fn a_key_needs_no_word_after_an_arrow_or_in_brackets_and_may_be_code() {
    for key in ["→ @", "(@)", "[@]", "**`Answer: @`**", "correct_answer: @", "Answer: @   Yours: a"]
    {
        let file = lettered(|letter| key.replace('@', &letter.to_string()) + "\n");
        check_clean(&[(&file, &PLANTS)]);
    }
}

#[test]
fn a_lone_letter_among_a_programs_other_fields_is_the_key() {
    let file = plants(|_, text, _| text.into(), |key| format!("{key}\n30\n1000"));
    check_doubted(&file, &PLANTS, "was taken for a key");
}

#[test]
fn an_unknown_mark_may_be_close_up_or_a_cross() {
    for (line, mark) in [("@) TEXTMARK", "$"), ("@) TEXTMARK", " (x)"), ("- MARKTEXT", "!")] {
        check_doubted(&marked(line, mark), &PLANTS, "was taken to mark");
    }
}

#[test]
fn a_star_among_bare_answers_may_have_a_space_after_it() {
    check_clean(&[
        (&marked("MARKTEXT", "* "), &PLANTS),
        (&marked("MARKTEXT", "*").replace("*Mint", "* Mint"), &PLANTS),
    ]);
}

#[test]
fn a_stray_lettered_line_does_not_hide_answers_that_have_bullets() {
    let bulleted = marked("• TEXTMARK", " ✓").repeat(3);
    let file = format!("{bulleted}Explanation: see\nx) the notes");
    check(file, &PLANTS.repeat(3), &[]);
}

#[test]
fn statements_may_follow_marked_questions_that_have_no_numbers() {
    let file = "Tree?\n*a) Oak\nb) Mint\n\nMoss is green.\nAnswer: True";
    check_clean(&[(file, &["Tree? [*Oak | Mint]", "Moss is green. [*True | False]"])]);
}

#[test]
fn a_word_alone_under_a_statement_is_its_key_and_its_opposite_is_the_files_own() {
    let file = "1. O musgo tem flor.\nFalso\n\n2. É verde.\nVerdadeiro\n\n3. É alto.\nFalso";
    let played = [
        "O musgo tem flor. [Verdadeiro | *Falso]",
        "É verde. [*Verdadeiro | Falso]",
        "É alto. [Verdadeiro | *Falso]",
    ];
    check_clean(&[(file, &played)]);
}

#[test]
fn code_that_fills_a_blank_is_no_verdict_on_a_statement() {
    let file = lettered(|key| format!("Answer: {key}\n")) + "4. Set it to ____.\nAnswer: `true`";
    check(file, &PLANTS, &[("line 19", "no answers to choose from")]);
}

#[test]
fn a_key_may_judge_each_answer_in_turn() {
    let file = "Herbs?\na) Mint\nb) Oak\nc) Dill\nAnswer: ";
    for key in ["T, F, T", "Y N Y", "V-F-V"] {
        check_clean(&[(&format!("{file}{key}"), &["Herbs? {*Mint | Oak | *Dill}"])]);
    }
}

#[test]
fn a_key_that_quotes_an_answer_made_of_letters_is_no_list_of_keys() {
    let file = "1. Order?\nA. A C B\nB. A B C\n\nAnswers: A. A C B";
    check_clean(&[(file, &["Order? [*A C B | A B C]"])]);
}

#[test]
fn the_wrong_answers_may_be_listed_again_with_their_reasons() {
    let reasons = "Why the others are wrong:\n- a) It is tall.\n- c) It is soft.";
    let file = format!("Herb?\na) Oak\nb) Mint ✓\nc) Moss\n\n{reasons}");
    let reading = check(file, &[PLANTS[1]], &[]);
    assert_says(&reading.test.questions[0].explanation.plain(), "It is soft.");
}

#[test]
fn an_answer_may_be_a_word_that_elsewhere_opens_a_key() {
    let file = "## 1. Parts?\n- **key** ✓\n- solution\n- note\n- lid";
    check_clean(&[(file, &["Parts? [*key | solution | note | lid]"])]);
}

#[test]
fn every_answer_may_be_ticked_where_ticks_are_the_files_mark() {
    let file = marked("@) TEXTMARK", " ✓") + "4. Plants?\na) Oak ✓\nb) Mint ✓";
    check_clean(&[(&file, &[&PLANTS[..], &["Plants? {*Oak | *Mint}"]].concat())]);
}

#[test]
fn a_heading_straight_under_a_short_last_answer_is_no_part_of_it() {
    let file = "1. Tree?\n+ Oak\n- Mint\nGarden herbs\n2. Herb?\n- Oak\n+ Mint";
    check_doubted(file, &["Tree? [*Oak | Mint]", "Herb? [Oak | *Mint]"], "may be another answer");
}

#[test]
fn a_number_with_a_dash_opens_its_question_whatever_follows() {
    let file = "1 - Tree?\n*a) Oak\nb) Mint\n\n2 - 3 and 4 make?\n*a) 7\nb) 8";
    check_clean(&[(file, &["Tree? [*Oak | Mint]", "3 and 4 make? [*7 | 8]"])]);
}

#[test]
fn markdown_has_ruled_titles_highlights_wrappers_and_tags_for_answers() {
    let quiz = "<quiz>\nTree?\n- [x] Oak\n- [ ] Mint\n</quiz>\n\n";
    check_clean(&[
        ("=== Question 1 ===\nTree?\n*a) Oak\nb) Mint", &["Tree? [*Oak | Mint]"]),
        ("# Quiz\n\n1. Tree?\n\\hl{a. Oak}\nb. Mint", &["Tree? [*Oak | Mint]"]),
        (&format!("# Trees\n\n{quiz}{quiz}"), &["Tree? [*Oak | Mint]"; 2]),
        ("# Quiz\n\n1. Tag?\nA. <b></b>\nB. <i></i>\nAnswer: A", &["Tag? [*<b></b> | <i></i>]"]),
    ]);
}

#[test]
fn the_headings_of_a_table_of_answers_are_no_part_of_the_question() {
    let file = "## 1. Tree?\n| No | Text |\n|---|---|\n| A. | Oak |\n| B. | Mint |\n\nAnswer: A";
    check_clean(&[(file, &["Tree? [*Oak | Mint]"])]);
}

#[test]
fn circled_numbers_that_point_at_statements_stay_in_their_answers() {
    let file = "1. ①Oak ②Mint. Tree?\nA. ①Oak\nB. ②Mint\nAnswer: A";
    let boxed = "1. ①Oak ②Mint. Tree?\n- [x] ①Oak\n- [ ] ②Mint";
    let played = ["①Oak ②Mint. Tree? [*①Oak | ②Mint]"];
    check_clean(&[(file, &played), (boxed, &played)]);
}

#[test]
fn a_lost_fence_does_not_turn_the_later_code_inside_out() {
    let question = "2. Prints?\n\na) 1\nb) 2\n\nAnswer: a\n\n```\nprint(1)\n```\n\n";
    let file =
        format!("# Quiz\n\n1. Tree?\n*a) Oak\nb) Mint\n\nSee it.\n```\n\n{}", question.repeat(3));
    let played =
        ["Tree? [*Oak | Mint]", "Prints? [*1 | 2]", "Prints? [*1 | 2]", "Prints? [*1 | 2]"];
    check(file, &played, &[]);
}

#[test]
fn fields_under_questions_that_stand_by_themselves_are_not_yaml() {
    let file =
        plants(|_, text, _| format!("  - {text}"), |key| format!("- answer: {key}\n- tag: x"));
    check(
        file.lines()
            .map(|it| if it.ends_with('?') { format!("### {it}\n") } else { format!("{it}\n") })
            .collect::<String>(),
        &PLANTS,
        &[],
    );
}

#[test]
fn a_programs_own_list_is_not_called_yaml() {
    let file =
        "  {\n    question: \"Tree?\",\n    options: [\"Oak\", \"Mint\"],\n    correct: 0,\n  },\n";
    assert_says(&refusal(file.repeat(3)), "a program's own list");
}

#[test]
fn bold_that_is_badly_closed_still_marks_its_answer() {
    for slip in ["b) **Mint", "**b) Mint", "**b) Mint **"] {
        let bold = plants(
            |letter, text, is_right| match is_right {
                true => format!("{letter}) **{text}**"),
                false => format!("{letter}) {text}"),
            },
            |_| String::new(),
        );
        check_clean(&[(&bold.replace("b) **Mint**", slip), &PLANTS)]);
    }
    let code = "# Quiz\n\n1. Which?\na) **kwargs\nb) *args\nAnswer: a";
    check_clean(&[(code, &["Which? [***kwargs | *args]"])]);
}

#[test]
fn a_key_may_be_a_comment_or_have_a_plural_in_brackets() {
    for key in ["<!-- Answer: @ -->", "Correct option(s): @"] {
        let file = lettered(|letter| key.replace('@', &letter.to_string()) + "\n");
        check_clean(&[(&format!("# Quiz\n\n{file}"), &PLANTS)]);
    }
}

#[test]
fn ticks_and_crosses_may_have_notes_between_them() {
    let file = "## Tree?\n- ✅ Oak\n  - It is tall.\n- ❌ Mint\n  - It is a herb.";
    check_clean(&[(file, &["Tree? [*Oak | Mint]"])]);
}

#[test]
fn a_cross_among_rings_marks_its_answer() {
    let file = plants(
        |_, text, is_right| format!("{}\t{text}", if is_right { 'X' } else { 'O' }),
        |_| String::new(),
    );
    check_doubted(&file, &PLANTS, "“X” was taken to mark");
}

#[test]
fn a_reason_after_an_arrow_on_some_answers_is_their_feedback() {
    let answer = |letter, text: &str, is_right| {
        format!("{letter}) {text}{}", if is_right { "" } else { " -> not this" })
    };
    let file = plants(answer, |key| format!("Answer: {key}\n"));
    check_doubted(&file, &PLANTS, "taken for its feedback");
}

#[test]
fn a_capital_after_one_answer_marks_it_but_a_greek_letter_is_no_label() {
    check_doubted(&marked("@) TEXTMARK", " R"), &PLANTS, "“R” was taken to mark");
    check_clean(&[("Which?\n*a) α-acid\nb) β-acid", &["Which? [*α-acid | β-acid]"])]);
}
