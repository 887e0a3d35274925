//! The HTML and Markdown inside a question.
#![no_main]

use glasshouse_fuzz::read_soundly;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = html_escape::encode_text(&String::from_utf8_lossy(data)).into_owned();
    for format in ["html", "markdown", "moodle_auto_format"] {
        let wording =
            format!("<questiontext format=\"{format}\"><text>{text}</text></questiontext>");
        read_soundly(
            format!("<quiz><question type=\"truefalse\">{wording}</question></quiz>").as_bytes(),
        );
    }
});
