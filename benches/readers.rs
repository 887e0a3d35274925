//! Ten times the questions should take at most twelve times the time and the memory.

mod measure;
#[path = "../tests/readers/packing.rs"]
mod packing;
#[path = "../tests/readers/writers.rs"]
mod writers;

use glasshouse::games::quiz::read::read;
use glasshouse::games::quiz::{Choice, Question};

const MOST_GROWTH: f64 = 12.0;

fn question(number: usize) -> Question {
    let choice = |place| Choice {
        text: format!("Bed {}", number + place),
        correct: place == number % 4,
        ..Choice::default()
    };
    let prompt = format!("In which bed of the glasshouse does plant {number} grow?");
    Question { prompt, choices: (0..4).map(choice).collect(), ..Question::default() }
}

fn main() {
    let questions: Vec<Question> = (0..20_000).map(question).collect();
    for (name, format, write) in writers::WRITERS {
        let [small, large] = [2_000, 20_000].map(|count| {
            let file = write(&questions[..count]);
            let reading = read(&file, None).expect("the file was written to be read");
            assert_eq!((reading.format, reading.test.questions.len()), (format, count));
            // Both sizes run for as long, so that a busy machine disturbs them alike.
            let repeats = questions.len() / count;
            let cost =
                measure::cost(7, || (0..repeats).filter(|_| read(&file, None).is_ok()).count());
            measure::Cost { seconds: cost.seconds / repeats as f64, ..cost }
        });
        measure::describe(&format!("{name}, 20,000 questions"), &large);
        let (time, memory) = (large.seconds / small.seconds, large.megabytes / small.megabytes);
        let figure = format!("{time:.1} times the time, {memory:.1} times the memory");
        measure::report(
            &format!("{name}, against 2,000"),
            &figure,
            "12 times",
            time.max(memory) <= MOST_GROWTH,
        );
    }
}
