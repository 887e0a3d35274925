//! A guess plays, and is listed. What is skipped is quoted and kept.

use glasshouse::readers::{KeyStyle, read};

use crate::support::{assert_says, outline, reading, refusal};

#[test]
fn each_guess_is_listed_with_its_place_and_question() {
    let guesses = [
        ("A. Oak\nB Mint\nC. Ash\nANSWER: B", "[Oak | *Mint | Ash]", "has no stop"),
        ("A. Oak\nB. Oak\nANSWER: B", "[Oak | *Oak]", "both read “Oak”"),
        ("A. Oak\nB. Mint C. Ash\nANSWER: B", "[Oak | *Mint C. Ash]", "seems to hold another"),
        ("A. Oak\nB. Mint\nAsh\nANSWER: B", "[Oak | *Mint]", "may be another answer"),
        ("A. Oak\nB. Mint\nD. Ash\nANSWER: B", "[Oak | *Mint | Ash]", "skip or repeat"),
        ("A. Oak\nB. Mint\nANSWER: 2", "[Oak | *Mint]", "read as a place"),
        ("A. **Oak**\nB. Mint\nANSWER: B", "[Oak | *Mint]", "bold in its answers disagrees"),
    ];
    for (answers, played, words) in guesses {
        let found = reading(format!("\nHerb?\n{answers}"));
        assert_eq!(outline(&found.test.questions[0]), format!("Herb? {played}"));
        let [doubt] = &found.doubts[..] else { panic!("{answers}: {:?}", found.doubts) };
        assert_eq!(
            (doubt.place.as_str(), doubt.start.as_str(), doubt.question),
            ("line 2", "Herb?", Some(0))
        );
        assert_says(&doubt.why, words);
    }
}

#[test]
fn a_paragraph_that_could_belong_to_either_question_is_doubted() {
    let found = reading(
        "Tree?\n*a) Oak\nb) Mint\n\nOaks are tall.\n\nHerb?\na) Oak\n*b) Mint\n\nMint is green.",
    );
    assert_says(&found.doubts[0].message(), "“Oaks are tall. Herb?”: Its first paragraph");
}

#[test]
fn numbers_that_could_count_from_0_or_1_can_be_read_either_way() {
    let file = "Herb?\n- Oak\n- Mint\n- Ash\nAnswer: 1";
    let found = reading(file);
    assert_eq!(
        (found.test.questions[0].key(), found.doubts[0].instead),
        (vec![0], Some(KeyStyle::FromZero))
    );
    let again = read(file.as_bytes(), found.doubts[0].instead).unwrap();
    assert_eq!((again.test.questions[0].key(), again.doubts), (vec![1], vec![]));
    assert_eq!(
        reading(format!("{file}\n\n{}", file.replace('1', "0"))).test.questions[0].key(),
        [1]
    );
}

#[test]
fn a_skipped_question_is_quoted_and_kept_for_mending() {
    let keyless = "2. **Which** of the plants in the third bed is a herb?\n\n- a) Oak\n- b) Mint";
    let found = reading(format!("1. Tree?\n*a) Oak\nb) Mint\n\n{keyless}\n"));
    let [skipped] = &found.skipped[..] else { panic!("{:?}", found.skipped) };
    assert_eq!(skipped.start, "Which of the plants in the third bed is …");
    assert_eq!((skipped.source.as_str(), skipped.before), (keyless, 1));
}

#[test]
fn a_refusal_says_what_was_seen_and_what_was_missing() {
    let message = refusal("Homework\n\n1. Why do leaves fall?\n2. Name a herb.");
    assert_says(&message, "2 lines that could ask one, from “Why do leaves fall?” at line 3");
    assert_says(&message, "no answers to choose from");
}

#[test]
fn a_long_test_whose_key_never_moves_is_shuffled() {
    let shuffled = |keys: &str| {
        let file: String =
            keys.chars().map(|key| format!("Up?\nA. x\nB. y\nANSWER: {key}\n")).collect();
        reading(file).test.questions.iter().filter(|question| question.shuffle).count()
    };
    assert_eq!(["BBBBBBBB", "BBBBBBB", "BBBBBBBA"].map(shuffled), [8, 0, 0]);
}
