use crate::packing::{entry, links, rows, workbook, zip};
use crate::support::{PNG_BASE64, assert_says, check, png, reading, refusal, sample};

const TREES: &str = "Question\tA\tB\tCorrect\nTree?\tOak\tMint\tA";

#[test]
fn cells_read_as_excel_shows_them() {
    let played = ["Half of 10⁰? [*50% | 0.3 | 0]", "Which is a date? [True | *2024-01-01 | 4]"];
    check(zip(&workbook(&[&sample("worksheet.xml")])), &played, &[]);
}

#[test]
fn every_sheet_is_read_and_a_table_without_headings_is_listed() {
    let sheets = [
        "Notes for the class",
        TREES,
        "x\ty\tz\n1\t2\t3",
        "Question\t1\t2\tAnswer\nHerb?\tOak\tMint\t2\nFern?\tOak\tMint",
    ]
    .map(rows);
    let file = zip(&workbook(&sheets.each_ref().map(String::as_str)));
    let skipped = [("sheet “Week 3”", "headings"), ("row 3 of sheet “Week 4”", "No answer")];
    check(file, &["Tree? [*Oak | Mint]", "Herb? [Oak | *Mint]"], &skipped);
}

#[test]
fn a_far_cell_costs_nothing() {
    let far = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    check(zip(&workbook(&[&(rows(TREES) + far)])), &["Tree? [*Oak | Mint]"], &[]);
}

#[test]
fn a_picture_belongs_to_the_cell_under_its_corner() {
    let anchor = |column| {
        format!(
            r#"<oneCellAnchor><from><col>{column}</col><row>1</row></from><pic><blipFill><blip embed="p"/></blipFill></pic></oneCellAnchor>"#
        )
    };
    let mut parts = workbook(&[&rows(TREES)]);
    parts.extend([
        entry(
            "xl/worksheets/_rels/sheet1.xml.rels",
            links([("d".into(), "drawing", "../drawings/1.xml".into())]),
        ),
        entry("xl/drawings/1.xml", format!("<wsDr>{}{}</wsDr>", anchor(2), anchor(7))),
        entry(
            "xl/drawings/_rels/1.xml.rels",
            links([("p".into(), "image", "../media/1.png".into())]),
        ),
        entry("xl/media/1.png", png()),
    ]);
    let question = &reading(zip(&parts)).test.questions[0];
    assert_eq!(question.pictures[0].base64, PNG_BASE64);
    assert_eq!((question.choices[0].pictures.len(), question.choices[1].pictures.len()), (0, 1));
}

#[test]
fn a_workbook_cut_short_is_named_as_damaged() {
    let file = zip(&workbook(&[&rows(TREES)]));
    assert_says(&refusal(&file[..file.len() / 2]), "damaged");
}
