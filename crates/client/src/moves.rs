//! Plays any of the games from the view and the offered actions alone: legally, but not well.

use serde_json::{Value, json};

/// Consonants, and then vowels.
const LETTERS_COMMONEST_FIRST: &str = "TNSRHLDCMPBGFKWYVXZJQEAOIU";
/// So that the keeper's oil lasts.
const LETTERS_CHEAPEST_FIRST: &str = "MPBGFKWYVXZJQSRHLDCUETAOIN";
/// A known phrase is held back until then, so that a round has some spins in it.
const LETTERS_BEFORE_ANSWERING: usize = 3;
const NET_WORTH_LANDING: u64 = 8;

#[derive(Debug, Clone, PartialEq)]
pub struct Move {
    pub seat: u64,
    pub action: Value,
}

/// A move that brings the game nearer its end, or none if `seat` should wait.
pub(crate) fn legal_move(
    state: &Value,
    you: &Value,
    seat: u64,
    answer: Option<&str>,
) -> Option<Move> {
    let offers = you["actions"][seat.to_string()].as_array().filter(|offers| !offers.is_empty())?;
    let view = &state["game"];
    let wishes = match state["room"]["game"].as_str()? {
        "classic" | "quaylight" => word_game(view, answer),
        "voyage" => voyage(),
        "post" => post(),
        "haul" => haul(view),
        // A view may list the actions that are open to the player on turn, arguments and all.
        _ => view["moves"].as_array()?.clone(),
    };
    let action = wishes.into_iter().find(|wish| offers.contains(&wish["kind"]))?;
    Some(Move { seat, action })
}

fn word_game(view: &Value, answer: Option<&str>) -> Vec<Value> {
    let ropes: Vec<_> =
        view["ropes"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    let showing = ropes.join(" ");
    let called = view["called"].as_str().unwrap_or_default();
    let has_turns = view["phase"] == "round" || view["phase"] == "speed";
    let too_soon = has_turns && called.len() < LETTERS_BEFORE_ANSWERING;
    let answer = if showing.contains('_') { answer.filter(|_| !too_soon) } else { Some(&*showing) };

    let first_of = |letters: &str, field: &str| {
        let offered = view[field].as_str().unwrap_or_default();
        letters.chars().find(|&letter| offered.contains(letter))
    };
    let letters = if has_turns { LETTERS_COMMONEST_FIRST } else { LETTERS_CHEAPEST_FIRST };
    let dark_lantern = ropes.iter().enumerate().find_map(|(rope, lanterns)| {
        Some((rope, lanterns.chars().position(|lantern| lantern == '_')?))
    });
    [
        Some(json!({"kind": "close_voting"})),
        answer.map(|text| json!({"kind": "solve", "text": text})),
        answer.map(|_| json!({"kind": "ring"})),
        answer
            .filter(|_| view["phase"] != "round")
            .map(|text| json!({"kind": "seal", "text": text})),
        first_of(letters, "callable").map(|letter| json!({"kind": "call", "letter": letter})),
        dark_lantern.map(|(rope, place)| json!({"kind": "spy", "rope": rope, "place": place})),
        Some(json!({"kind": "spin"})),
        first_of(letters, "buyable").map(|letter| json!({"kind": "buy_vowel", "letter": letter})),
        Some(json!({"kind": "pass"})),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The long lane has no toll.
fn voyage() -> Vec<Value> {
    vec![
        json!({"kind": "roll"}),
        json!({"kind": "spin"}),
        json!({"kind": "lane", "lane": "long"}),
        json!({"kind": "task", "choice": "done"}),
        json!({"kind": "customs", "choice": "pay"}),
        json!({"kind": "decline"}),
    ]
}

/// The coast is where the chandleries and the party tasks are.
fn post() -> Vec<Value> {
    vec![
        json!({"kind": "task", "done": true}),
        json!({"kind": "decline"}),
        json!({"kind": "lane", "lane": "coast"}),
        json!({"kind": "sail", "take": "spun"}),
        json!({"kind": "spin"}),
    ]
}

fn haul(view: &Value) -> Vec<Value> {
    let (cast, head_home) = (json!({"kind": "cast"}), json!({"kind": "head_home"}));
    if view["net"].as_u64() >= Some(NET_WORTH_LANDING) {
        vec![head_home, cast]
    } else {
        vec![cast, head_home]
    }
}
