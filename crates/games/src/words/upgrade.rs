//! Saves from before format 4, when every game had the usual programme and so stored none.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Parts, Programme, Settings};

/// A damaged save is left for the reader to refuse.
pub(super) fn add_the_usual_programme(game: &mut Value) {
    let Ok(Settings { rounds, .. }) = Settings::deserialize(&game["contest"]["settings"]) else {
        return;
    };
    let Ok(round) = u32::deserialize(&game["contest"]["round"]) else { return };
    let later_rounds = rounds.saturating_sub(round) as usize;
    // The deck cannot say how far the game has got, since it may have been dealt short.
    let left = match part_in_play(&game["phase"]) {
        Some("voting" | "round") => 2 * later_rounds + 2,
        Some("lookout" | "toss_up") => 2 * later_rounds + 3,
        Some("regatta" | "speed" | "tiebreak") => 1,
        _ => 0,
    };
    game["contest"]["programme"] = json!(Programme::new(Parts::usual(rounds)).with_left(left));
}

/// By the name that it was saved under. A reveal counts as the part that it ends.
fn part_in_play(phase: &Value) -> Option<&str> {
    let part = phase.pointer("/reveal/of").unwrap_or(phase);
    let Some((name, state)) = part.as_object().and_then(|it| it.iter().next()) else {
        return part.as_str();
    };
    Some(if state["contenders"].is_array() { "tiebreak" } else { name })
}
