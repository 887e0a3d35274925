//! Sheets that have no column with a heading such as “Correct”.

use glasshouse::readers::read;

use crate::bank::{PLAYED, clean, in_doubt, typed};
use crate::packing::{entry, rows, workbook, zip};
use crate::support::{assert_says, check, check_doubted, feedback, reading, refusal};

fn sheet(headings: &str, right: &str, ending: &str) -> String {
    format!("{headings}\n{}", typed("%q", ",%t", right, &format!("{ending}\n")))
}

#[test]
fn the_right_answer_may_be_marked_in_its_cell() {
    for right in [",*%t", ",%t (correct)", ",✅ %t"] {
        in_doubt(&sheet("Question,A,B,C", right, ""), "No column holds keys");
    }
}

#[test]
fn the_right_answer_may_be_bold_or_filled() {
    let styles = r#"<styleSheet><fonts><font/><font><b/></font></fonts>
        <fills><fill><patternFill patternType="none"/></fill>
        <fill><patternFill patternType="solid"><fgColor rgb="FF00FF00"/></patternFill></fill></fills>
        <cellXfs><xf fontId="0" fillId="0"/><xf fontId="1" fillId="0"/><xf fontId="0" fillId="1"/>
        </cellXfs></styleSheet>"#;
    let styled = |cells: String, text: &str, style: u8| {
        let cell = format!(r#" t="inlineStr"><is><t>{text}"#);
        cells.replace(&cell, &format!(r#" s="{style}"{cell}"#))
    };
    let cells = rows("Question\tA\tB\nTree?\tOak\tRue\nHerb?\tAsh\tDill");
    let mut parts = workbook(&[&styled(styled(cells, "Oak", 1), "Dill", 2)]);
    parts.retain(|(path, _)| path != "xl/styles.xml");
    parts.push(entry("xl/styles.xml", styles));
    let found = check(zip(&parts), &["Tree? [*Oak | Rue]", "Herb? [Ash | *Dill]"], &[]);
    assert_says(&found.doubts[0].why, "stand out");
}

#[test]
fn columns_under_unknown_headings_are_worked_out_from_the_rows() {
    for headings in ["Question,A,B,C,Oikea", "Question,First,Second,Third,Answer"] {
        in_doubt(&sheet(headings, ",%t", ",%L"), "column 5 for the keys");
    }
    assert_says(&refusal(sheet("Question,A,B,C,Level", ",%t", ",%i")), "Add a column");
}

#[test]
fn the_keys_may_be_on_the_next_sheet() {
    let questions = rows("Code\tQuestion\tA\tB\nt1\tTree?\tOak\tRue\nh1\tHerb?\tAsh\tDill");
    let with_keys = |keys| zip(&workbook(&[&questions, &rows(keys)]));
    let keys = "Code\tAnswer\tExplanation\nh1\tB\tIt is soft.\nt1\tA";
    let found = check(with_keys(keys), &["Tree? [*Oak | Rue]", "Herb? [Ash | *Dill]"], &[]);
    assert_eq!(found.test.questions[1].explanation.plain(), "It is soft.");
    assert_says(&refusal(with_keys("Code\tAnswer\nt1\tA\nt1\tB")), "Add a column");
}

#[test]
fn a_sheet_may_have_a_row_for_each_answer() {
    let repeated = |wrong: &str, right: &str| {
        typed("", &format!("%q,%t,{wrong}\n"), &format!("%q,%t,{right}\n"), "")
    };
    for (wrong, right) in [("FALSE", "TRUE"), ("0", "1"), ("", "x"), ("no", "yes"), ("x", "✓")] {
        clean(&format!("Question,Answer,is_correct\n{}", repeated(wrong, right)));
    }
    clean(&format!("Question,Options,Correct\n{}", typed("%q,,%L\n", ",%t,\n", ",%t,\n", "")));
    let twice = "Question,Option,Correct\nPick,Oak,1\nPick,Rue,0\nPick,Ash,1\nPick,Dill,0";
    check_doubted(twice, &["Pick {*Oak | Rue | *Ash | Dill}"], "several questions");
}

#[test]
fn each_answer_may_have_a_flag_beside_it() {
    for headings in ["1,Correct 1,2,Correct 2,3,Correct 3", "A,A correct,B,B correct,C,C correct"] {
        clean(&format!("Question,{headings}\n{}", typed("%q", ",%t,", ",%t,1", "\n")));
    }
}

#[test]
fn a_right_answer_that_is_never_among_the_options_is_one_more() {
    let file = "Question,Answer,Option 1,Option 2\n".to_owned() + &"Tree?,Oak,Rue,Dill\n".repeat(3);
    check_doubted(&file, &["Tree? [*Oak | Rue | Dill]"; 3], "Column 2 was taken");
}

#[test]
fn two_signs_under_statements_are_true_and_false() {
    let file = "Question,Answer\nOaks grow.,1\nRocks grow.,2\nMoss grows.,1";
    let played = [
        "Oaks grow. [*True | False]",
        "Rocks grow. [True | *False]",
        "Moss grows. [*True | False]",
    ];
    check_doubted(file, &played, "“2” for False");
    assert_says(&refusal(format!("{file}\n2 + 1?,3")), "no answers");
}

#[test]
fn each_answer_may_have_its_feedback_beside_it() {
    let rows = typed("%q", ",%t,It is not.", ",%t,So it is!", ",%i\n");
    in_doubt(&rows, "its feedback");
    let found = clean(&format!("Question,A,Feedback,B,Feedback,C,Feedback,Correct\n{rows}"));
    assert_eq!(feedback(&found.test.questions[0]), ["It is not.", "So it is!", "It is not."]);
    assert!(found.test.questions[0].explanation.is_empty());
}

#[test]
fn a_row_that_lacks_a_field_does_not_play_in_silence() {
    let lettered = sheet("Question,A,B,C,Correct,Level", ",%t", ",%L,2");
    check(lettered.clone() + "Herb?Rue,Oak,Ash,A,2", &PLAYED, &[("row 6", "fewer fields")]);
    assert_says(&reading(lettered + "Herb?,Rue,Oak,A,2,").doubts[0].why, "is a number");
    let numbered = sheet("Question,A,B,C,Correct,Level", ",%t", ",%i,2");
    assert_says(&reading(numbered + "Herb?,Rue,Oak,1,2").doubts[0].why, "may have moved");
}

#[test]
fn the_last_column_may_hold_bare_separators() {
    let file = sheet("Question,A,B,C,Correct,Explanation", ",%t", ",%L,Look, and see.");
    let found = check(file + "Red, or not?,A,B,C,A,Look.", &PLAYED, &[("row 6", "more fields")]);
    assert_eq!(found.test.questions[0].explanation.plain(), "Look, and see.");
    assert_says(&found.doubts[0].why, "extra fields");
}

#[test]
fn a_column_of_numbers_under_an_unknown_heading_is_not_the_prompts() {
    let rows = "1,Oaks grow.,They do.,1\n2,Rocks grow.,They do not.,1\n".repeat(3);
    assert!(read(format!("Nro,Väite,Miksi,Laji\n{rows}").as_bytes(), None).is_err());
}

#[test]
fn flags_that_are_all_zero_are_no_place() {
    let stacked = typed("", "%q,%t,0\n", "%q,%t,1\n", "") + "Herb?,Oak,0\nHerb?,Rue,0";
    check(format!("Question,Answer,Correct\n{stacked}"), &PLAYED, &[("row 14", "do not tell")]);
    let beside = typed("%q", ",%t,0", ",%t,1", "\n") + "Herb?,Oak,0,Rue,0,Ash,0";
    let file = format!("Question,A,Correct,B,Correct,C,Correct\n{beside}");
    check(file, &PLAYED, &[("row 6", "No answer")]);
}
