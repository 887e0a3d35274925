//! A QTI document in a zip, beside a picture that it can use.
#![no_main]

use glasshouse_fuzz::packing::{entry, zip};
use glasshouse_fuzz::read_soundly;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    read_soundly(&zip(&[
        entry("q/q.xml", data),
        entry("web_resources/My Media/leaf.png", *b"GIF89a"),
    ]))
});
