//! Moodle XML and QTI outside a zip.
#![no_main]

use glasshouse_fuzz::read_soundly;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if data.starts_with(b"<") {
        read_soundly(data);
    }
});
