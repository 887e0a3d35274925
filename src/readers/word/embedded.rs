//! What lies among a paragraph's words: pictures, text boxes, and signs from a font of symbols.

use roxmltree::Node;

use super::Reader;
use crate::readers::ReadError;
use crate::readers::findings::Fault;
use crate::readers::markup::{Styled, picture_from};
use crate::readers::xml::document::{attribute, below, is};

const OLD_EQUATION: &str = "It holds an equation from MathType or the old Equation Editor. In \
    Word, convert it to an Office equation.";
const DRAWN: &str = "It needs a picture that was drawn in Word, such as a chart. Paste it back \
    in as a picture.";
const LINKED: &str = "It needs a picture that is only linked to, and is not in the file.";

impl Reader<'_, '_> {
    pub(super) fn embedded<'d>(
        &self,
        node: Node<'d, 'd>,
        body: &mut Styled,
        boxes: &mut Vec<Node<'d, 'd>>,
    ) -> Result<(), ReadError> {
        let first = |names: &[&str]| {
            node.descendants().find(|&inner| names.iter().any(|name| is(inner, name)))
        };
        if below(node, "OLEObject").any(|it| attribute(it, "ProgID").starts_with("Equation")) {
            body.push_media(Err(OLD_EQUATION.into()));
        } else if first(&["chart", "relIds", "wgp", "wpc", "group"]).is_some() {
            body.push_media(Err(DRAWN.into()));
        } else if let Some(text_box) = first(&["txbxContent"]) {
            boxes.push(text_box);
        } else if let Some(picture) = first(&["blip", "imagedata"]) {
            let link = [attribute(picture, "embed"), attribute(picture, "id")].concat();
            // A horizontal line has an empty picture.
            if link.is_empty()
                && ["link", "href", "src"].iter().all(|it| attribute(picture, it).is_empty())
            {
                return Ok(());
            }
            let bytes = self.links.get(&link).map(|path| self.archive.read(path)).transpose()?;
            let description = first(&["docPr"]).map_or("", |it| attribute(it, "descr"));
            match bytes.flatten().map(|bytes| picture_from(&bytes, description)) {
                Some(Ok(picture)) => body.push_media(Ok(picture)),
                Some(Err(Fault::Skip(why))) => body.push_media(Err(why)),
                Some(Err(Fault::Refuse(limit))) => return Err(limit),
                None => body.push_media(Err(LINKED.into())),
            }
        }
        Ok(())
    }
}

/// The Symbol font, from `A` to `Z`, from `a` to `z`, and from 0xA2.
const CAPITALS: &str = "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ";
const SMALL_LETTERS: &str = "αβχδεφγηιϕκλμνοπθρστυϖωξψζ";
const SIGNS: &str = "′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓";

/// `code` is in hexadecimal, and means a different sign in each font.
pub fn symbol(font: &str, code: &str, body: &mut Styled) {
    let code = u32::from_str_radix(code, 16).unwrap_or(0) as u8;
    let nth = |signs: &str, first: u8| signs.chars().nth(usize::from(code - first));
    let sign = match (font, code) {
        ("Symbol", b'A'..=b'Z') => nth(CAPITALS, b'A'),
        ("Symbol", b'a'..=b'z') => nth(SMALL_LETTERS, b'a'),
        ("Symbol", 0xa2..) => nth(SIGNS, 0xa2),
        ("Symbol", b'^') => Some('⊥'),
        ("Symbol", b'"') => Some('∀'),
        ("Symbol", b'$') => Some('∃'),
        ("Symbol", b' '..=b'?' | b'[' | b']') => Some(code.into()),
        ("Wingdings", 0xfc) | ("Wingdings 2", 0x50) => Some('✓'),
        ("Wingdings", 0xfb) | ("Wingdings 2", 0x4f) => Some('✗'),
        ("Wingdings", 0xfe) | ("Wingdings 2", 0x52) => Some('☑'),
        ("Wingdings", 0xfd | 0x78) => Some('☒'),
        ("Wingdings", 0x6f..=0x72 | 0xa8) | ("Wingdings 2", 0xa3) => Some('☐'),
        ("Wingdings", 0xe0 | 0xe8) => Some('→'),
        _ => None,
    };
    match sign {
        Some(sign) => body.text.push(sign),
        None => body.push_media(Err(
            "It holds a sign from a font of symbols. Type it again in an ordinary font.".into(),
        )),
    }
}
