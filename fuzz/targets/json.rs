//! JSON of any shape.
#![no_main]

use glasshouse_fuzz::read_soundly;

libfuzzer_sys::fuzz_target!(|data: &[u8]| read_soundly(&[b"{\"\":", data, b"}"].concat()));
