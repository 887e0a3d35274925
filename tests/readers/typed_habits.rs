//! Ways of marking, keying and explaining that only a whole file shows.

use crate::bank::{clean, in_doubt, numbered};
use crate::support::{assert_says, check_clean, check_doubted, feedback, refusal};

#[test]
fn a_sign_on_one_answer_of_most_questions_is_taken_for_a_mark() {
    for right in ["%l) %t (Checked)\n", "%l) %t 👍\n", "%l) %t // correct\n", "%l) Answer: %t\n"]
    {
        in_doubt(&numbered("%l) %t\n", right, "\n"), "was taken to mark the right answer");
    }
}

#[test]
fn an_answer_keeps_its_own_signs_beside_such_a_mark() {
    let file = "1. Rarest?\na) O- 👍\nb) AB\n\n2. Newest?\na) C\nb) C# 👍\n\n\
        3. Less?\na) i-- 👍\nb) j";
    let played = ["Rarest? [*O- | AB]", "Newest? [C | *C#]", "Less? [*i-- | j]"];
    check_doubted(file, &played, "was taken to mark the right answer");
}

#[test]
fn such_a_sign_does_not_stay_beside_a_key() {
    clean(&numbered("%l) %t\n", "%l) %t ⭐\n", "Answer: %l\n\n"));
}

#[test]
fn an_answer_that_closes_most_lists_is_no_mark() {
    let question = "1. Tree?\na) Oak\nb) Ash\nc) Both (a) and (b)\n\n";
    assert_says(&refusal(question.repeat(4)), "No answer is marked");
}

#[test]
fn a_letter_under_most_lists_is_taken_for_the_key() {
    for ending in ["\n%l\n\n", "\n(%l) - As we saw.\n", "A%n: %l\n\n", "Svar. %l\n\n"] {
        in_doubt(&numbered("%l.%t\n", "%l.%t\n", ending), "later questions");
    }
}

#[test]
fn a_key_may_be_numbered_bracketed_or_among_other_fields() {
    for ending in
        ["Ans %n. %l\n\n", "Difficulty: easy | Answer: %l\n\n", "Suggested answer: %l\n\n"]
    {
        clean(&numbered("%l) %t\n", "%l) %t\n", ending));
    }
    check_clean(&[
        ("1. Tree? (Answer: B)\nA) Mint\nB) Oak", &["Tree? (  ) [Mint | *Oak]"]),
        ("1、哪个是树？\nA、薄荷\tB、橡树答案：B", &["哪个是树？ [薄荷 | *橡树]"]),
        ("1. Tree: A. Mint B. Oak Answer: B", &["Tree: [Mint | *Oak]"]),
    ]);
}

#[test]
fn a_key_that_only_the_explanation_gives_plays_in_doubt() {
    for ending in ["\nSo the answer is %l.\n\n", "Explanation: Hence option %l is correct.\n\n"] {
        in_doubt(&numbered("%l) %t\n", "%l) %t\n", ending), "words under its answers");
    }
    let keyed = numbered("%l) %t\n", "%l) %t\n", "Answer: %l\n\n");
    in_doubt(&keyed.replacen("Answer", "Anwser", 1), "words under its answers");
}

#[test]
fn a_remark_under_the_answers_is_no_part_of_the_last() {
    let found = clean(&numbered("%l) %t\n", "%l) %t ✅\n", "Look it up.\n\n"));
    assert_eq!(found.test.questions[0].explanation.plain(), "Look it up.");
}

#[test]
fn a_remark_that_is_set_apart_under_an_answer_is_its_feedback() {
    for remark in ["  > Yes.\n", "\n> Yes.\n\n", "  - Yes.\n", "  *Yes.*\n", "  Correct\n  Yes.\n"]
    {
        let found = clean(&numbered("- [ ] %t\n", &format!("- [x] %t\n{remark}"), "\n"));
        assert_says(&feedback(&found.test.questions[0])[1], "Yes.");
    }
}

#[test]
fn ticks_and_crosses_under_a_key_are_no_new_question() {
    clean(&numbered(
        "%l) %t\n",
        "%l) %t\n",
        "Answer: %l\n\nWhy?\n- ✅ It fits.\n- ❌ No other does.\n\n",
    ));
}

#[test]
fn boxes_and_marks_come_in_many_forms() {
    let forms = [
        ("-[ ]%t\n", "-[x]%t\n"),
        ("- [ ] %t\n", "- [✅] %t\n"),
        ("- %t\n", "- [x] %t\n"),
        ("⬜ %t\n", "✅ %t\n"),
        ("%l) %t\n", "[x] %l) %t\n"),
        ("%l) ( ) %t\n", "%l) (X) %t\n"),
        ("%i) %t\n", "+%i) %t\n"),
        ("%l) %t\n", "%l) ==%t==\n"),
        ("%l) %t\n", "%l) %t ***\n"),
    ];
    for (wrong, right) in forms {
        clean(&numbered(wrong, right, "\n"));
    }
}

#[test]
fn what_stands_round_every_answer_is_dropped() {
    let forms = [
        "%l-%t\n",
        "🔘 %l. %t\n",
        "o\t%l) %t\n",
        "%l. %t\\\n",
        "%l) %t | ",
        "%l) %t, ",
        "%l\n%t\n",
        "Answer %l: %t\n",
    ];
    for form in forms {
        clean(&numbered(form, form, "\nCorrect answer: %l\n\n"));
    }
    check_clean(&[
        (
            "Q1. Tree?\n(1) Mint (2) Oak\n(3) Dill (4) Rue\nAns: (2)",
            &["Tree? [Mint | *Oak | Dill | Rue]"],
        ),
        ("1. Tree?\nA. Mint\tB. Oak\tC.\nAnswer: B", &["Tree? [Mint | *Oak]"]),
        ("1. Disk?\nA. C:\\\nB. D:\\\nAnswer: A", &["Disk? [*C:\\ | D:\\]"]),
    ]);
}

#[test]
fn a_list_of_keys_comes_in_many_forms() {
    let questions = numbered("%l) %t\n", "%l) %t\n", "\n");
    let lists = [
        "A1. b\nA2. a\nA3. b\nA4. c",
        "```\n1. b\n2. a\n3. b\n4. c\n```",
        "1. b · 2. a · 3. b · 4. c",
        "| Q | Part | Answer |\n|-|-|-|\n| 1 | a | b |\n| 2 | b | a |\n| 3 | a | b |\n| 4 | b | c |",
    ];
    for list in lists {
        clean(&format!("## Questions\n\n{questions}## Answers\n\n{list}"));
    }
}

#[test]
fn a_questions_own_key_outweighs_a_list_that_is_no_guide() {
    let question = "1. Tree?\na) Mint\nb) Oak\nAnswer: b\n\n";
    let file = format!("{question}{question}## Answer key\n\n1. b");
    check_clean(&[(&file, &["Tree? [Mint | *Oak]"; 2])]);
}

#[test]
fn a_statement_may_have_its_key_after_a_dash_or_on_the_next_line() {
    let played = ["Oaks are trees. [*True | False]"; 3];
    for key in [" - True", "\n(True)", " [True]"] {
        let file: String = (1..=3).map(|it| format!("{it}. Oaks are trees.{key}\n")).collect();
        check_clean(&[(&file, &played)]);
    }
}

#[test]
fn a_question_may_be_numbered_with_keycaps_or_stand_in_front_matter() {
    let played = ["Tree? [Mint | *Oak]"];
    check_clean(&[
        ("### 1\u{fe0f}\u{20e3} Tree?\n\nA. Mint\nB. Oak\n\nAnswer: B", &played),
        ("---\nquestion: \"Tree?\"\n---\n\n- [ ] Mint\n- [x] Oak", &played),
    ]);
}

#[test]
fn other_sources_have_their_own_ways() {
    let played = ["Tree? [Mint | *Oak]"];
    let latex =
        |body| format!("\\documentclass{{exam}}\n\\begin{{document}}\n{body}\n\\end{{document}}");
    let list = |items| format!("\\begin{{enumerate}}\n{items}\n\\end{{enumerate}}\n");
    let answers = list("\\item Mint\n\\item Oak".to_owned());
    check_clean(&[
        (&latex(list(format!("\\item Tree?\n{answers}Answer: b"))), &played),
        (&latex("\\question Tree?\n\\choice Mint\n\\choice Oak\n\\answerline[B]".into()), &played),
        ("| Question | A | B | Answer |\n|---|:-:|---|---|\n| Tree? | Mint | Oak | B |", &played),
        ("<html><p>1. Tree?</p><ul><li>Mint<li class=\"correct\">Oak</ul></html>", &played),
        (
            "<html><p>1. Tree?</p><label><input type=radio> Mint</label><label><input type=radio> \
             Oak</label><button>Show answer</button><p>Answer: Oak</p></html>",
            &played,
        ),
    ]);
}
