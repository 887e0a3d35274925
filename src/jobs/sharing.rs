//! Making links and their QR codes.

use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};

use super::Reply;
use crate::games::quiz::Paper;
use crate::games::quiz::packing::{MAX_LINK_LENGTH, pack};
use crate::games::quiz::read::MAX_FILE_BYTES;

/// What the largest code holds, at the lowest level of error correction.
const QR_BYTES: usize = 2_953;
/// The blank margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    /// Empty if it would be too long for a browser.
    pub link: String,
    pub qr: Option<Qr>,
    /// Without a code: how many of the first questions would fit in one.
    pub fitting: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Qr {
    pub side: u32,
    /// The dark modules, as an SVG path to stroke one unit wide.
    pub path: String,
}

fn draw(link: &str) -> Option<Qr> {
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        let row: Vec<bool> = (0..code.size()).map(|x| code.get_module(x, y)).collect();
        path += &format!("M{QUIET_ZONE} {}.5", y + QUIET_ZONE);
        for run in row.chunk_by(bool::eq) {
            path += &if run[0] { format!("h{}", run.len()) } else { format!("m{} 0", run.len()) };
        }
    }
    Some(Qr { side: (code.size() + 2 * QUIET_ZONE) as u32, path })
}

pub(super) fn share_link(link: String) -> Reply {
    Reply::Shared(Offer { qr: draw(&link), link, fitting: None })
}

pub(super) fn share_test(start: &str, paper_text: &str) -> Reply {
    let paper = match Paper::open(paper_text.into()) {
        Ok(paper) => paper,
        Err(why) => return Reply::Failed(why),
    };
    let link_to = |text: &str, longest: usize| {
        let can_be_unpacked = text.len() as u64 <= MAX_FILE_BYTES;
        can_be_unpacked.then(|| start.to_owned() + &pack(text)).filter(|link| link.len() <= longest)
    };
    let link = link_to(paper_text, MAX_LINK_LENGTH).unwrap_or_default();
    if (1..=QR_BYTES).contains(&link.len()) {
        return share_link(link);
    }
    // No question packs into less than a byte or two, and text seldom packs to a hundredth.
    let counts: Vec<usize> = (1..paper.count().min(QR_BYTES)).collect();
    let fitting = counts.partition_point(|&count| {
        let text = paper.text_of_first(count);
        text.len() <= 100 * QR_BYTES && link_to(text, QR_BYTES).is_some()
    });
    Reply::Shared(Offer { link, qr: None, fitting: Some(fitting) })
}
