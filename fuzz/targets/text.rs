//! Any file at all. Its seeds lead to Aiken, GIFT, Blackboard, OpenTriviaQA and numbered text.
#![no_main]

use glasshouse_fuzz::read_soundly;

libfuzzer_sys::fuzz_target!(|data: &[u8]| read_soundly(data));
