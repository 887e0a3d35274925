//! Imports point one way, no game knows another, and the rules know no browser.

use std::fs;
use std::path::{Path, PathBuf};

/// Each part of `src`, and the others that it may name.
const LAYERS: [(&str, &[&str]); 7] = [
    ("ui", &["browser", "store", "jobs", "games"]),
    ("browser", &["store", "jobs", "games"]),
    ("store", &["jobs", "games"]),
    ("cli", &["jobs", "games"]),
    ("worker", &["jobs", "games"]),
    ("jobs", &["games"]),
    ("games", &[]),
];
const GAMES: [&str; 4] = ["slots", "fruit", "poker", "quiz"];
const PURE_LAYERS: [&str; 3] = ["games", "jobs", "store"];
const BROWSER_CRATES: [&str; 6] = ["yew", "web_sys", "js_sys", "wasm_bindgen", "gloo", "getrandom"];

/// Every path with `::` in it, with the braces of a `use` multiplied out.
fn paths(source: &str) -> Vec<Vec<String>> {
    let code: Vec<&str> = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let code = code.join("\n").replace("::", "→");
    let (mut paths, mut stems, mut path) = (Vec::new(), Vec::<String>::new(), String::new());
    for letter in code.chars().chain([';']) {
        if letter.is_alphanumeric() || "_→*".contains(letter) {
            path.push(letter);
            continue;
        }
        let whole = stems.concat() + &std::mem::take(&mut path);
        match letter {
            '{' if whole.ends_with('→') => stems.push(whole[stems.concat().len()..].to_owned()),
            _ if whole.contains('→') => paths.push(whole.split('→').map(String::from).collect()),
            _ => {}
        }
        if letter == '}' {
            stems.pop();
        }
    }
    paths
}

/// The paths in `source` that the module, such as `games/slots/odds`, may not name.
fn faults(module: &str, source: &str) -> Vec<String> {
    let home: Vec<&str> = module.trim_end_matches("/mod").split('/').collect();
    let (layer, allowed) = LAYERS.into_iter().find(|(layer, _)| *layer == home[0]).expect(module);
    let is_forbidden = |path: &Vec<String>| {
        let path: Vec<&str> = path.iter().map(String::as_str).collect();
        let supers = path.iter().take_while(|&&name| name == "super").count();
        let target = match path[0] {
            "crate" => path[1..].to_vec(),
            "super" => [&home[..home.len().saturating_sub(supers)], &path[supers..]].concat(),
            name => {
                let is_browser = BROWSER_CRATES.iter().any(|prefix| name.starts_with(prefix));
                return is_browser && PURE_LAYERS.contains(&layer);
            }
        };
        match target[..] {
            ["games", game, ..] if layer == "games" && (GAMES.contains(&game) || game == "*") => {
                home.get(1) != Some(&game)
            }
            [part, ..] => !part.is_empty() && part != layer && !allowed.contains(&part),
            [] => false,
        }
    };
    paths(source).into_iter().filter(is_forbidden).map(|path| path.join("::")).collect()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

#[test]
fn the_source_keeps_to_its_layers() {
    let mut layers_seen = Vec::new();
    for file in files_in(Path::new("src")) {
        let name = file.strip_prefix("src").unwrap().to_string_lossy().replace('\\', "/");
        let Some(module) = name.strip_suffix(".rs") else { continue };
        if module != "lib" && !module.starts_with("bin/") {
            assert_eq!(faults(module, &fs::read_to_string(&file).unwrap()), [""; 0], "in {name}");
            layers_seen.extend(module.split('/').next().map(String::from));
        }
    }
    assert!(LAYERS.iter().all(|(layer, _)| layers_seen.contains(&layer.to_string())));
}

#[test]
fn the_check_finds_each_kind_of_fault() {
    let cases = [
        ("store/link", "use crate::browser::dispatch;", "crate::browser::dispatch"),
        ("cli/mod", "use crate::{\n    games::{luck, quiz},\n    store,\n};", "crate::store"),
        ("worker", "fn f() { crate::ui::start() }", "crate::ui::start"),
        ("jobs/mod", "use super::store::State;", "super::store::State"),
        ("games/slots/odds", "use crate::games::{luck::Seed, fruit};", "crate::games::fruit"),
        ("games/slots/odds", "use super::super::poker::Card;", "super::super::poker::Card"),
        ("games/quiz/mod", "use crate::games::*;", "crate::games::*"),
        ("games/luck", "use super::quiz::Test;", "super::quiz::Test"),
        ("store/mod", "let now = js_sys::Date::now();", "js_sys::Date::now"),
        ("jobs/fruit", "use gloo_timers::callback;", "gloo_timers::callback"),
    ];
    for (module, source, fault) in cases {
        assert_eq!(faults(module, source), [fault]);
    }
}
