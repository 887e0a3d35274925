//! Keys that stand in odd places, or are not quite what they name.

use crate::bank::{PLAYED, clean, in_doubt, keyed, numbered, typed};
use crate::support::{assert_says, check, check_clean, check_doubted, refusal};

const ANSWER: &str = "%L) %t\n";

#[test]
fn a_letter_beside_most_questions_is_their_key() {
    let openings =
        ["%n. %q %L\n", "%n. %q [%L]\n", "%n. %q Answer: %L\n", "(%L) %n. %q\n", "%n. (%L) %q\n"];
    for opening in openings {
        in_doubt(&typed(opening, ANSWER, ANSWER, "\n"), "letter beside the question");
    }
    let vitamins = "1. Name a food with vitamin B\nA) Egg\nB) Salt\n\n".repeat(3);
    assert_says(&refusal(vitamins), "No answer is marked");
}

#[test]
fn more_forms_of_a_key() {
    for ending in ["\nReport\nOption: %L\n\n", "R/ %l\n\n", "```\nAnswer: %L\n```\n\n"] {
        check(keyed(ANSWER, ending), &PLAYED, &[]);
    }
    in_doubt(&keyed(ANSWER, "**%t**\n\n"), "given again");
    in_doubt(&keyed(ANSWER, "Svar: %t\n\n"), "“Svar” was taken to mean");
}

#[test]
fn a_key_may_give_its_answer_with_a_slip() {
    let asked = "Tree?\nA) Wild mint\nB) Silver birch\nC) Elm number 1\nAnswer: ";
    let played = ["Tree? [Wild mint | *Silver birch | Elm number 1]"];
    check_doubted(&format!("{asked}Silver birc"), &played, "is read as answer 2");
    assert_says(&refusal(format!("{asked}Elm number 2")), "matches none");
}

#[test]
fn a_letter_that_chooses_among_statements_names_none_of_them() {
    assert_says(
        &refusal("Which hold?\ni) Oaks bark\nii) Wrens fly\nAnswer: B) only one"),
        "matches none",
    );
}

#[test]
fn a_list_of_keys_may_have_only_letters() {
    for list in
        ["Answer key:\nB\nA\nB\nC", "Answer key: B, A, B, C", "## Answers\n- B\n- A\n- B\n- C"]
    {
        clean(&(keyed(ANSWER, "\n") + list));
    }
}

#[test]
fn a_list_of_keys_may_count_on_from_the_last_question() {
    in_doubt(&(keyed(ANSWER, "\n") + "Answer key\n5. B\n6. A\n7. B\n8. C"), "goes on counting");
}

#[test]
fn a_mark_outweighs_a_list_that_is_no_guide() {
    let file = numbered(ANSWER, "%L) %t ✓\n", "\n").repeat(2) + "Answer key\n1. B\n2. A";
    check(file, &PLAYED.repeat(2), &[]);
}

#[test]
fn a_remark_may_follow_a_statements_key() {
    let file: String = (1..=3).map(|it| format!("{it}. Oaks are herbs. (F) page 7\n")).collect();
    check_clean(&[(&file, &["Oaks are herbs. [True | *False]"; 3])]);
}
