//! SAVE on the command line: a game kept in a file, which is never overwritten.

use std::fs::File;
use std::io::{ErrorKind, Read, Write};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::games::fruit::Game;

const KIND: &str = "glasshouse fruit game";
const VERSION: u32 = 1;
/// Far above any game that a batch run keeps, so a large stranger is refused without being read.
const MOST_BYTES: u64 = 16 << 20;

#[derive(Serialize, Deserialize)]
struct Kept<G> {
    kind: String,
    version: u32,
    game: G,
}

/// None if there is no such file.
pub fn load(path: &str) -> Result<Option<Game>, String> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(format!("“{path}” could not be read: {error}.")),
        Ok(_) => {}
    }
    let refusal = |why: &str| format!("“{path}” {why} It is untouched: give SAVE another name.");
    let kept = serde_json::from_slice::<Kept<&RawValue>>(&bytes).ok();
    let kept = kept.filter(|kept| kept.kind == KIND);
    let kept = kept.ok_or_else(|| refusal("is not a kept fruit machine game."))?;
    if kept.version != VERSION {
        return Err(refusal("was kept by another release of Glasshouse."));
    }
    let game = serde_json::from_str::<Game>(kept.game.get()).map_err(|error| format!("{error}."));
    let checked = game.and_then(|game| game.check().map(|()| game));
    checked.map(Some).map_err(|why| refusal(&format!("is damaged: {why}")))
}

pub fn keep(path: &str, game: &Game) -> Result<(), String> {
    let write = || {
        let json = serde_json::to_string(&Kept { kind: KIND.into(), version: VERSION, game })?;
        let mut file = File::create_new(path)?;
        writeln!(file, "{json}").inspect_err(|_| {
            // Half a game would only be refused next time. The first error is the one to report.
            let _ = std::fs::remove_file(path);
        })
    };
    write().map_err(|error| format!("The game could not be kept in “{path}”: {error}."))
}
