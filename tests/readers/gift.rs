use crate::support::{assert_says, check, feedback, refusal, sample};

#[test]
fn plays_choices_and_lists_the_other_kinds() {
    let played = [
        "Which part takes up water? [*The root | The leaf]",
        "Ferns spread by _____ in the wind. [seeds | *spores]",
        "Moss has flowers. [True | *False]",
        "What is 10² = ? [ten | *<100>]",
        "Pick the herbs. {*Basil | Oak | *Mint}",
    ];
    let skipped = [
        ("line 18", "essay"),
        ("line 20", "numerical"),
        ("line 22", "short answer"),
        ("line 24", "matching"),
    ];
    let test = check(sample("gift.txt"), &played, &skipped).test;
    assert_eq!(test.title, "Garden");
    assert_eq!(feedback(&test.questions[0]), ["Yes, 1 + 1 = 2.", "No."]);
    assert_eq!(test.questions[0].explanation, "Root hairs draw it in.");
    assert_eq!(feedback(&test.questions[2]), ["It has none.", "Quite so."]);
    assert_eq!((test.questions[0].shuffle, test.questions[2].shuffle), (true, false));
}

#[test]
fn undeclared_tags_are_text() {
    check(
        "What does <br> do? {=<b>x</b> ~<script>}",
        &["What does <br> do? [*<b>x</b> | <script>]"],
        &[],
    );
}

#[test]
fn either_of_two_right_answers_will_do() {
    check("Herb? {=Mint ~=Dill ~Oak}", &["Herb? [*Mint | *Dill | Oak]"], &[]);
}

#[test]
fn stray_braces_are_named() {
    assert_says(&refusal("Is \\frac{1}{2} a half? {T}"), "one pair of braces");
    assert_says(&refusal("Tree? {=Oak ~Mint"), "one pair of braces");
    assert_says(&refusal("Tree?\n{=Oak ~Mint}\nHerb?\n{=Mint ~Oak}"), "blank line");
}
