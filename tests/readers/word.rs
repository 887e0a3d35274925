//! What only Word has: automatic numbers, styles, equations, pictures and tables.

use glasshouse::readers::{Format, ReadError, read};

use crate::markup::spelled;
use crate::packing::{document, zip};
use crate::support::{assert_says, check, reading, refusal};

fn docx(paragraphs: &[String]) -> Vec<u8> {
    zip(&document(&paragraphs.concat()))
}

fn run(look: &str, text: &str) -> String {
    format!("<r><rPr>{look}</rPr><t>{text}</t></r>")
}

fn line(text: &str) -> String {
    format!("<p>{}</p>", run("", text))
}

fn listed(list: u8, level: u8, runs: &str) -> String {
    format!(r#"<p><pPr><numPr><ilvl val="{level}"/><numId val="{list}"/></numPr></pPr>{runs}</p>"#)
}

/// A question whose prompt is `runs`, and then one that is plain.
fn asking(runs: &str) -> Vec<u8> {
    let answers = ["A. Oak", "B. Mint", "Answer: A"].map(line).concat();
    let first = format!("<p>{}{runs}</p>", run("", "1. See "));
    docx(&[first, answers.clone(), line("2. Tree?"), answers])
}

fn table(rows: &[&[&str]]) -> String {
    let cell = |text: &&str| format!("<tc>{}</tc>", text.lines().map(line).collect::<String>());
    let row = |cells: &&[&str]| format!("<tr>{}</tr>", cells.iter().map(cell).collect::<String>());
    format!("<tbl>{}</tbl>", rows.iter().map(row).collect::<String>())
}

const PLAYED: [&str; 2] = ["Tree? [*Oak | Mint]", "Herb? [Ash | *Dill]"];

#[test]
fn automatic_numbers_are_counted_as_word_shows_them() {
    let ask = |text| format!(r#"<p><pPr><pStyle val="Ask"/></pPr>{}</p>"#, run("", text));
    for [first, second] in [[(1, 1), (1, 1)], [(2, 0), (3, 0)]] {
        let answer = |(list, level), text| listed(list, level, &run("", text));
        let file = docx(&[
            ask("Tree?"),
            answer(first, "Oak"),
            answer(first, "Mint"),
            ask("Herb?"),
            answer(second, "Ash"),
            answer(second, "Dill"),
            ["Answers", "1. A", "2. B"].map(line).concat(),
        ]);
        assert_eq!(check(file, &PLAYED, &[]).format, Format::Word);
    }
}

#[test]
fn the_right_answer_can_be_bold_highlighted_or_coloured() {
    let looks =
        ["<b/>", "<rStyle val='Key'/>", "<highlight val='yellow'/>", "<color val='FF0000'/>"];
    let unmarked = "<b val='0'/><color val='222222'/><shd fill='FFFFFF'/>";
    for look in looks {
        let lines = [
            (0, "", "Tree?"),
            (1, look, "Oak"),
            (1, unmarked, "Mint"),
            (0, "", "Herb?"),
            (1, unmarked, "Ash"),
            (1, look, "Dill"),
        ];
        let file = docx(&lines.map(|(level, look, text)| listed(1, level, &run(look, text))));
        let found = check(file, &PLAYED, &[]);
        assert_eq!(spelled(&found.test.questions[0].choices[0].text), "Oak");
    }
}

#[test]
fn a_colour_stands_out_where_everything_is_highlighted() {
    let red = "<color val='FF0000'/>";
    let lines = [
        (0, "", "Tree?"),
        (1, red, "Oak"),
        (1, "", "Mint"),
        (0, "", "Herb?"),
        (1, "", "Ash"),
        (1, red, "Dill"),
    ];
    let paragraph = |(level, look, text)| {
        listed(1, level, &run(&format!("<highlight val='yellow'/>{look}"), text))
    };
    check(docx(&lines.map(paragraph)), &PLAYED, &[]);
}

#[test]
fn hidden_and_deleted_words_are_left_out() {
    let runs = [
        run("<vanish/>", "secret "),
        format!("<del>{}</del><ins>{}</ins>", run("", "old "), run("<i/>", "H")),
        run("<vertAlign val='subscript'/>", "2"),
        "<r><sym font='Symbol' char='F0B3'/><sym font='Symbol' char='F070'/></r>".into(),
    ];
    let found = reading(asking(&runs.concat()));
    assert_eq!(spelled(&found.test.questions[0].prompt), "See i(H)_(2)≥π");
}

#[test]
fn equations_become_tex() {
    let cases = [
        ("<f><num>[1]</num><den>[2]</den></f>[+5%]", r"\frac{1}{2}+5\%"),
        ("<sSup><e><d><e>[x-1]</e></d></e><sup>[2]</sup></sSup>", r"{\left(x-1\right)}^{2}"),
        ("<rad><deg/><e>[2]</e></rad><rad><deg>[3]</deg><e>[8]</e></rad>", r"\sqrt{2}\sqrt[3]{8}"),
        ("<nary><sub>[0]</sub><sup>[1]</sup><e>[x]</e></nary>", r"\int_{0}^{1} x"),
        (
            "<func><fName><r><rPr><sty val='p'/></rPr><t>sin</t></r></fName><e>[x]</e></func>",
            r"\sin x",
        ),
        ("<acc><accPr><chr val='\u{20d7}'/></accPr><e>[AB]</e></acc>", r"\overrightarrow{AB}"),
        (
            "<d><dPr><begChr val='{'/><endChr val=''/></dPr><e><eqArr><e>[x=1]</e><e>[y=2]</e></eqArr></e></d>",
            r"\left\{\begin{matrix}x=1\\ y=2\end{matrix}\right.",
        ),
    ];
    for (equation, tex) in cases {
        let equation = equation.replace('[', "<r><t>").replace(']', "</t></r>");
        let found = reading(asking(&format!("<oMath>{equation}</oMath>")));
        assert_eq!(spelled(&found.test.questions[0].prompt), format!("See tex({tex})"));
    }
}

#[test]
fn a_picture_plays_or_its_question_is_listed() {
    let drawing = |inside: &str| asking(&format!("<r><drawing>{inside}</drawing></r>"));
    let found = reading(drawing("<docPr descr='A leaf'/><blip embed='p'/>"));
    let picture = found.test.questions[0].all_pictures().next().unwrap();
    assert_eq!((picture.kind.as_str(), picture.description.as_str()), ("gif", "A leaf"));
    let line = reading(drawing("<rect hr='t'><imagedata title=''/></rect>"));
    assert_eq!((line.test.questions.len(), line.skipped.len()), (2, 0));
    let unplayable = [
        ("<blip link='far'/>", "only linked to"),
        ("<chart/>", "drawn in Word"),
        ("<imagedata id='p'/><OLEObject ProgID='Equation.DSMT4'/>", "MathType"),
    ];
    for (inside, why) in unplayable {
        let found = reading(drawing(inside));
        assert_eq!(found.test.questions.len(), 1);
        assert_says(&found.skipped[0].why, why);
    }
}

#[test]
fn a_table_lays_out_answers_or_holds_the_whole_test() {
    let laid_out = [
        line("1. Tree?") + &table(&[&["A. Oak", "B. Mint"]]) + &line("Answer: A"),
        line("2. Herb?") + &table(&[&["A. Ash", "B. Dill"]]) + &line("Answer: B"),
    ];
    check(docx(&laid_out), &PLAYED, &[]);
    let whole = table(&[
        &["No", "Question", "Options", "Correct"],
        &["1", "Tree?", "a) Oak\nb) Mint", "a"],
        &["2", "Herb?", "a) Ash\nb) Dill", "b"],
        &["3", "Fern?", "a) Ash\nb) Dill", "e"],
    ]);
    check(docx(&[line("Week 3"), whole]), &PLAYED, &[("row 4 of table 1", "“e”")]);
}

#[test]
fn the_limits_hold() {
    assert_says(&refusal(docx(&["<p>".into()])), "Word document that is damaged");
    let deep = "<tbl><tr><tc>".repeat(40) + &"</tc></tr></tbl>".repeat(40);
    assert_eq!(read(&docx(&[deep]), None), Err(ReadError::TooDeep));
    let mut parts = document(&"<p><r><drawing><blip embed='p'/></drawing></r></p>".repeat(26));
    parts.last_mut().unwrap().1.resize(4 << 20, 0);
    assert_eq!(read(&zip(&parts), None), Err(ReadError::TooLargeUnpacked));
}

#[test]
fn highlighted_bare_answers_play_under_a_bold_prompt_and_among_lettered_ones() {
    let bold = |text| format!("<p>{}</p>", run("<b/>", text));
    let marked = |text| format!("<p>{}</p>", run(r#"<highlight val="yellow"/>"#, text));
    let bare = [bold("Name the tree"), marked("Oak"), line("Mint"), line("")].concat();
    let lettered = [bold("Herb?"), line("A. Ash"), marked("B. Dill"), line("")].concat();
    let played = ["Name the tree [*Oak | Mint]", PLAYED[1]];
    check(docx(&[bare.clone(), lettered]), &played, &[]);
    check(docx(&[bare.clone(), bare]), &[played[0]; 2], &[]);
}
