//! The puzzles of the `Known` category, each of which can be told by its dark shape.

use serde_json::Value;

const KNOWN_PACK: &str = include_str!("../../fixtures/packs/known.csv");

pub(crate) fn known_answers() -> impl Iterator<Item = &'static str> {
    KNOWN_PACK.lines().filter_map(|row| row.strip_prefix("Known,"))
}

/// A pack of the first few, for a host to upload.
pub(crate) fn known_list(puzzles: usize) -> Vec<u8> {
    Vec::from_iter(KNOWN_PACK.lines().take(1 + puzzles)).join("\n").into_bytes()
}

/// The answer to the puzzle in a word game's view.
pub(crate) fn known_answer(view: &Value) -> Option<&'static str> {
    let ropes: Vec<_> = view["ropes"].as_array()?.iter().filter_map(Value::as_str).collect();
    let showing = shape(&ropes.join(" "));
    known_answers().find(|answer| view["category"] == "Known" && shape(answer) == showing)
}

fn shape(phrase: &str) -> String {
    phrase.replace(char::is_alphabetic, "_")
}
