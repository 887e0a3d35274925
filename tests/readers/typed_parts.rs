//! Tests in several parts, and what a school or a program sets round its questions.

use glasshouse::games::quiz::Question;

use crate::support::{assert_says, check, check_clean, check_doubted, reading, refusal};

const PART: &str =
    "1. Tree?\na) Oak\nb) Mint\n\n2. Herb?\na) Oak\nb) Mint\n\n3. Moss?\na) Oak\nb) Moss\n\n";
const PLAYED: [&str; 3] = ["Tree? [*Oak | Mint]", "Herb? [Oak | *Mint]", "Moss? [Oak | *Moss]"];
const NO_ANSWERS: &str = "no answers to choose from";

#[test]
fn each_part_takes_its_own_run_of_keys() {
    let file = format!(
        "I. MULTIPLE CHOICE\n{PART}PART II. TRUE OR FALSE\n\n1. Moss is green.\n2. Oak is a herb.\n\n\
         PART III. ESSAY\n\n1. Say why.\n\nANSWER KEY\nPart I\n1. a\n2. b\n3. b\n\
         Part II\n1. True — it is.\n2. False"
    );
    let statements = ["Moss is green. [*True | False]", "Oak is a herb. [True | *False]"];
    check(file, &[&PLAYED[..], &statements].concat(), &[("line 21", NO_ANSWERS)]);
}

#[test]
fn a_row_of_keys_may_name_its_part() {
    for name in ["Part", "Option"] {
        let file = format!("{PART}{PART}Answers\n{name} 1: 1-a; 2-b; 3-b\n{name} 2: 1-a; 2-b; 3-b");
        check_clean(&[(&file, &PLAYED.repeat(2))]);
    }
}

#[test]
fn one_run_of_keys_is_no_guide_to_two_like_parts() {
    let file = format!("{PART}{PART}Answers\n1. a\n2. b\n3. b");
    assert_says(&refusal(file), "Several questions are numbered 1");
}

#[test]
fn a_listed_key_may_have_points_before_it_or_lines_of_explanation_after() {
    let keys = ["a", "b", "b"].into_iter().zip(1..);
    let list = |entry: &str| -> String {
        keys.clone().map(|(key, n)| format!("{n}{}\n", entry.replace('@', key))).collect()
    };
    check_clean(&[
        (&format!("{PART}Answers\n{}", list(") (1 b.) Correct answers: @;")), &PLAYED),
        (&format!("{PART}Appendix\n\n{}", list(". @. As we saw, the\nrest are wrong.")), &PLAYED),
    ]);
}

#[test]
fn a_table_of_keys_is_no_spreadsheet_and_its_grades_are_no_keys() {
    let test = PART.replace("a)", "- [ ] A.").replace("b)", "- [ ] B.").repeat(2);
    let keys = "| 1 | A |\n| 2 | B |\n| 3 | B |\n".repeat(2);
    let grades = "## Grades\n\n| Score | Grade |\n|---|---|\n| 3+ | A |";
    let file = format!("{test}## Answers\n\n| Question | Answer |\n|---|---|\n{keys}\n{grades}");
    check_clean(&[(&file, &PLAYED.repeat(2))]);
}

#[test]
fn a_lettered_heading_is_no_answer() {
    let file = "## A. Choice\n\n1. Tree?\n*a) Oak\nb) Mint\n\n## B. Essay\n\n1. Say why.";
    check(file, &PLAYED[..1], &[("line 9", NO_ANSWERS)]);
}

#[test]
fn the_status_lines_of_a_marked_attempt_are_dropped() {
    let question = |(n, prompt, status): (u8, &str, &str)| {
        format!(
            "Question {n}\n{status}\nMark {n}.00 out of 3.00\nFlag question\n{prompt}\nTrue\nFalse\n\
             The correct answer is 'True'.\n"
        )
    };
    let asked = [(1, "Oak?", "Correct"), (2, "Ash?", "Incorrect"), (3, "Elm?", "Correct")];
    let played = ["Oak? [*True | False]", "Ash? [*True | False]", "Elm? [*True | False]"];
    check_clean(&[(&asked.map(question).concat(), &played)]);
}

#[test]
fn a_programs_records_may_have_a_count_above_and_ids_between() {
    let records = ["Which is a tree?\nOak\nMint\nA", "Which is a herb?\nOak\nMint\nB"];
    let file = format!("Plants\n4\n101\n{}", records.repeat(2).join("\n102\n"));
    let played = ["Which is a tree? [*Oak | Mint]", "Which is a herb? [Oak | *Mint]"];
    check_doubted(&file, &played.repeat(2), "taken for a key");
}

#[test]
fn a_programs_fields_may_be_set_with_equals_signs() {
    let file = "Question=Tree?\nAnswer1=Oak\nAnswer2=Mint\nCorrect=1\n\n".repeat(3);
    check_doubted(&file, &[PLAYED[0]; 3], "“Answer1=” was left off");
}

#[test]
fn a_key_may_stand_beside_a_questions_reference() {
    let question = |(key, prompt)| format!("T1A01 ({key})\n{prompt}\nA. Oak\nB. Mint\n~~\n\n");
    let file = [('A', "Tree?"), ('B', "Herb?"), ('A', "Tree?")].map(question).concat();
    check_doubted(&file, &[PLAYED[0], PLAYED[1], PLAYED[0]], "letter beside the question");
}

#[test]
fn initials_are_no_letters() {
    let played = ["Who? [H. G. Wells | *C. S. Lewis]"];
    check_clean(&[
        ("Who?\nH. G. Wells\nC. S. Lewis\nAnswer: C. S. Lewis", &played),
        ("Who?\na) H. G. Wells\nb) C. S. Lewis\nAnswer: b) C. S. Lewis - he did.", &played),
        ("Who?\na.\nH. G. Wells\nb.\nC. S. Lewis\nAnswer: b", &played),
    ]);
}

#[test]
fn more_keys_and_numbers() {
    check_clean(&[
        ("Tree?\n• Oak\n• Mint\n=> Oak", &PLAYED[..1]),
        ("## 1. Tree?\na) Oak\nb) Mint\n\n:::tip Answer\n**a**\n:::", &PLAYED[..1]),
        ("1  Tree, or not?\nA. Oak\nB. Mint\nAnswer: A", &["Tree, or not? [*Oak | Mint]"]),
        ("문제 1. 나무?\n1) 참나무\n2) 박하\n정답: 1번", &["나무? [*참나무 | 박하]"]),
        ("Primes?\na) 2\nb) 4\nc) 11\nThe answers are: 11, 2", &["Primes? {*2 | 4 | *11}"]),
    ]);
}

#[test]
fn dates_among_bare_answers_lose_only_their_own_question() {
    let dated = "When?\n*9. May 1989\n17. June 1953\n13. July 1961\n\n";
    let found = reading(format!("{dated}{}", "Tree?\n*Oak\nMint\n\n".repeat(8)));
    assert_eq!(found.test.questions.iter().filter(|it| it.prompt == "Tree?").count(), 8);
}

#[test]
fn a_checklist_and_verdicts_left_in_the_answers_are_doubted() {
    let keyed = "Tree?\n1. Oak\n2. Mint\nAnswer: 1\n\n".repeat(4);
    let found = reading(format!("{keyed}Ready?\n- [x] Read it\n- [ ] Do it"));
    assert_says(&found.doubts[0].why, "only a checklist");
    let judged = "Tree?\n(x) Oak {{Correct.}}\n( ) Rue {{Incorrect.}}\n( ) Moss {{Incorrect.}}";
    assert_says(&reading(judged).doubts[0].why, "mark left in it");
}

#[test]
fn statements_under_a_parts_heading_are_never_lost() {
    let file = "1. Tree?\n*a) Oak\nb) Mint\n二、判断题\n1. Moss is green.\n2. Oak is a herb.";
    check(file, &PLAYED[..1], &[("line 5", NO_ANSWERS), ("line 6", NO_ANSWERS)]);
}

#[test]
fn answers_may_share_a_line_with_their_prompt_or_each_other() {
    let played = ["A tree is [*oak | mint | rue | dill]"];
    check_clean(&[
        ("1. A tree is (a) oak (b) mint (c) rue (d) dill\n\nAnswers\n1. a", &played),
        ("Q1. A tree is\n1) oak\t2) mint\n3) rue\t4) dill\nAnswer: 1", &played),
        ("1. A tree is\nأ- oak\tب- mint\tج- rue\tد- dill\nAnswer: أ", &played),
        ("Question: A tree is\n1 - oak\n2 - mint\n3 - rue\n4 - dill\nAnswer: 1", &played),
        ("Q: A tree is\nCORRECT: oak\nWRONG: mint\nWRONG: rue\nWRONG: dill", &played),
    ]);
}

#[test]
fn a_key_may_end_the_prompt_in_a_box_or_after_a_full_stop() {
    for ending in ["\t[ @ ]", "。@"] {
        let question = |key| format!("1. Tree?{}\nA) Oak\nB) Mint\n", ending.replace('@', key));
        let played = [PLAYED[0], "Tree? [Oak | *Mint]", PLAYED[0]];
        check_doubted(&["A", "B", "A"].map(question).concat(), &played, "letter beside");
    }
}

#[test]
fn a_list_of_keys_may_have_the_tests_name_in_its_heading() {
    check_clean(&[(
        &format!("{PART}Answer Key – C Programming\nBasics\n1. a\n2. b\n3. b"),
        &PLAYED,
    )]);
}

#[test]
fn a_marked_paper_may_give_each_key_above_its_answers() {
    let question = "* Herb?\n  Correct answer: B   Yours: A\n  Oak\n  Mint\n\n";
    let found = reading(question.repeat(3));
    assert_eq!(found.test.questions.iter().map(Question::key).collect::<Vec<_>>(), [[1]; 3]);
}

#[test]
fn a_programs_answers_may_be_numbered_and_one_given_again() {
    let record = |key| format!("Which plant\n1. Oak\n2. Mint\n{key}\n");
    let file = ["1. Oak", "2. Mint", "1. Oak"].map(record).concat();
    let played = ["Which plant [*Oak | Mint]", "Which plant [Oak | *Mint]"];
    check_doubted(&file, &[played[0], played[1], played[0]], "taken for a key");
}

#[test]
fn a_programs_rows_may_have_a_separator_of_its_own_or_spaced_commas() {
    for row in ["A tree is#Oak#Mint#Rue#A\n", "A tree is, Oak, Mint, Rue, Oak\n"] {
        check_doubted(&row.repeat(4), &["A tree is [*Oak | Mint | Rue]"; 4], "no row of headings");
    }
}

#[test]
fn a_question_that_points_at_a_picture_it_lacks_is_doubted() {
    let file = "Refer to the exhibit. Tree?\n*a) Oak\nb) Mint";
    check_doubted(file, &["Refer to the exhibit. Tree? [*Oak | Mint]"], "has no picture");
    assert_eq!(reading(file.replace("?\n", "?\n```\n/\\\n```\n")).doubts, []);
}
