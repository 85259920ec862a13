//! Games that earlier releases saved.

use serde_json::{Value, json};

pub(super) fn from_format_1(game: &mut Value) {
    rename(game, "", "harbour", "contest");
    rename(game, "/contest", "crew", "sides");
    rename(game, "/contest/sides", "players", "scores");
    rename(game, "/contest/deck", "tiebreaks", "spares");
    if let Some(ending) = game.pointer_mut("/phase/over/ending").filter(|it| *it == "keeper_left") {
        *ending = json!("finalist_left");
    }
    if let Some(round) = game.pointer_mut("/phase/round").and_then(Value::as_object_mut) {
        let [turn, idle, last_spin, deadline] = ["turn", "idle_turns", "last_spin", "deadline"]
            .map(|field| round.remove(field).unwrap_or_default());
        // Every seat was a side of one, and a side has the number of its first seat.
        let turns = json!({
            "side": turn["seat"],
            "letters": turn["letters"],
            "idle": idle,
            "last_spin": last_spin,
            "deadline": deadline,
        });
        round.extend([("turns".to_owned(), turns), ("step".to_owned(), turn["step"].clone())]);
    }
}

/// A damaged save is left for the reader to refuse.
fn rename(game: &mut Value, within: &str, old: &str, new: &str) {
    if let Some(object) = game.pointer_mut(within).and_then(Value::as_object_mut)
        && let Some(value) = object.remove(old)
    {
        object.insert(new.to_owned(), value);
    }
}
