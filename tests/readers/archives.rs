use crate::packing::{entry, zip};
use crate::support::{assert_says, reading, refusal, sample};

/// Places of fields in an entry's record in the zip's directory.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const CHECKSUM: usize = 16;
const UNPACKED_SIZE: usize = 24;

fn zipped_with(field: usize, change: fn(u8) -> u8) -> Vec<u8> {
    let mut file = zip(&[entry("quiz.xml", sample("qti1.xml"))]);
    let record = file.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    file[record + field] = change(file[record + field]);
    file
}

#[test]
fn a_sound_entry_reads_as_the_file_itself() {
    assert_eq!(reading(zipped_with(FLAGS, |same| same)).test, reading(sample("qti1.xml")).test);
}

#[test]
fn an_entry_that_is_locked_altered_or_strangely_packed_is_refused() {
    assert_says(&refusal(zipped_with(FLAGS, |flags| flags | 1)), "locked with a password");
    assert_says(&refusal(zipped_with(CHECKSUM, |byte| !byte)), "damaged");
    assert_says(&refusal(zipped_with(METHOD, |_| 12)), "damaged");
}

#[test]
fn unpacking_stops_at_the_size_that_an_entry_declares() {
    assert_says(&refusal(zipped_with(UNPACKED_SIZE + 1, |_| 0)), "more than it says");
}
