//! HTML becomes plain text, and nothing that it points to is fetched.

use crate::support::{PNG_BASE64, assert_says, reading, refusal};

pub fn asking(html: &str) -> String {
    let answers =
        r#"<answer fraction="100"><text>true</text></answer><answer><text>false</text></answer>"#;
    format!(
        r#"<quiz><question type="truefalse"><questiontext><text><![CDATA[{html}]]></text></questiontext>{answers}</question></quiz>"#
    )
}

#[test]
fn layout_and_meaning_survive() {
    let cases = [
        ("<p>One\n  two</p><p>Three<br/>four</p>", "One two\nThree\nfour"),
        ("Code:<pre>if x:\n    y()</pre>", "Code:\nif x:\n    y()"),
        ("if x:<br>&nbsp; y()", "if x:\n  y()"),
        ("10<sup>-3</sup> CO<SUB>2</SUB> i<sup>A</sup> e<sup>2y</sup>", "10⁻³ CO₂ i^A e^(2y)"),
        ("&amp;lt; &lt;script&gt; 1 < 2 List<String>", "&lt; <script> 1 < 2 List<String>"),
        ("<ol type=a><li><p>Oak<li>Ash</ol><ul><li>Elm</ul>", "a. Oak\nb. Ash\n• Elm"),
        ("<table><tr><td><p>a</p><td><p>b</p><tr><td>1<td>2</table>", "a | b\n1 | 2"),
        (
            "<math><mfrac><msup><mi>x</mi><mn>2</mn></msup><msqrt><mn>3</mn></msqrt></mfrac></math>",
            "(x²)/(√3)",
        ),
        (
            r#"Is <img class="equation_image" alt="LaTeX: x^2" src="/e/x"> even?"#,
            r"Is \(x^2\) even?",
        ),
        (
            r#"<style>p{}</style><script>alert("</p>")</script><!-- c --><a title="a>b">Hi</a><o:p></o:p>"#,
            "Hi",
        ),
        ("What is <script> for?", "What is <script> for?"),
    ];
    for (html, text) in cases {
        assert_eq!(reading(asking(html)).test.questions[0].prompt, text);
    }
}

#[test]
fn a_picture_is_known_by_its_bytes_not_by_its_label() {
    let html = format!(r#"<img src='data:text/html;base64,{PNG_BASE64}'>"#);
    assert_eq!(reading(asking(&html)).test.questions[0].pictures[0].kind, "png");
    assert_says(&refusal(asking(r#"<img src="data:image/png;base64,AAAA">"#)), "damaged");
}

#[test]
fn a_sound_inside_the_file_is_kept_once() {
    let address = "data:audio/x;base64,SUQzAwAAAAAA";
    for html in [
        format!("Hear <audio src='{address}'></audio>"),
        format!("Hear <audio><source src='{address}'><source src='{address}'></audio>"),
    ] {
        let sounds = &reading(asking(&html)).test.questions[0].pictures;
        assert_eq!(
            sounds.iter().map(|sound| sound.data_url()).collect::<Vec<_>>(),
            ["data:audio/mpeg;base64,SUQzAwAAAAAA"]
        );
    }
    assert_says(
        &refusal(asking("Hear <audio src='data:;base64,AAAA'></audio>")),
        "cannot be played",
    );
}

#[test]
fn a_question_that_needs_what_is_not_there_is_skipped() {
    assert_says(
        &refusal(asking(r#"Whose? <img src="https://example.com/leaf.png">"#)),
        "“leaf.png”",
    );
    for sound in ["<audio src='a.ogg'></audio>", "<a href='a.MP3'>Listen</a>", "<iframe></iframe>"]
    {
        assert_says(&refusal(asking(sound)), "sound");
    }
}
