//! The rows of a worksheet, zipped here so that checksums do not stop every change.
#![no_main]

use glasshouse_fuzz::packing::{workbook, zip};
use glasshouse_fuzz::read_soundly;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    read_soundly(&zip(&workbook(&[&String::from_utf8_lossy(data)])))
});
