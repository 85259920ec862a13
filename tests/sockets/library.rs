//! Choosing among the built-in puzzles, and playing a pack in its own alphabet.

use serde_json::{Value, json};

use crate::packs::upload;
use crate::support::*;

/// Written by a model that had not seen the puzzles or their topics.
const SUGGESTIONS: &str = include_str!("../fixtures/suggestions.txt");

fn configure(settings: Value) -> Value {
    json!({"kind": "configure", "settings": settings})
}

fn categories(party: &Party) -> &[Value] {
    party.game()["ballot"]["categories"].as_array().unwrap()
}

fn left(party: &Party) -> u64 {
    party[0].room()["puzzles"]["left"].as_u64().unwrap()
}

#[tokio::test]
async fn a_room_plays_the_built_in_puzzles_of_its_language_and_difficulty() {
    let server = Server::start();
    let made = server.post("/api/rooms", &json!({"game": "classic", "language": "es"})).json();
    let room = server.room(made["code"].as_str().unwrap());
    let mut party = Party::gather(room, &["Ana", "Ben"]).await;
    let all = left(&party);
    assert_eq!(party[0].room()["built_in_puzzles"], all);

    let mut graded = 0;
    for difficulty in ["easy", "medium", "hard"] {
        party[0].ok(configure(json!({"difficulty": difficulty}))).await;
        graded += left(&party);
    }
    assert_eq!(graded, all);

    party[0].ok(json!({"kind": "start"})).await;
    assert!(categories(&party).iter().any(|it| it["name"] == "Refranes"));
    assert!(categories(&party).iter().all(|it| it["name"] != "Phrase"));
    assert_eq!(party.game()["alphabet"]["letters"], "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ");
    assert_eq!(party[0].refused(configure(json!({"language": "de"}))).await, "not_now");
}

#[tokio::test]
async fn a_language_with_no_puzzles_cannot_start_and_an_unknown_one_is_refused() {
    let server = Server::start();
    let mut party = server.party("classic", &["Ann", "Ben"]).await;
    let (code, message) = party[0].refusal(configure(json!({"language": "xx"}))).await;
    assert!(code == "bad_request" && message.contains("`ru`"), "{message}");

    party[0].ok(configure(json!({"language": "el"}))).await;
    assert_eq!(party[0].refused(json!({"kind": "start"})).await, "too_few_puzzles");
}

#[tokio::test]
async fn a_pack_keeps_its_alphabet_in_an_english_room_and_through_a_crash() {
    let mut server = Server::start();
    let mut party = server.party("classic", &["Ann", "Ben"]).await;
    assert_eq!(upload(&server, &party[0], "language=ru", "Зелёный чайник").status, 201);
    party[0].ok(configure(json!({"only_packs": true, "in_order": true, "pace": "host"}))).await;
    party[0].ok(json!({"kind": "pick_finalist", "target": 1})).await;
    party[0].ok(json!({"kind": "start"})).await;
    party[0].ok(json!({"kind": "call", "letter": "й"})).await;

    server.crash_and_restart();
    party.reconnect().await;
    assert_eq!(party.game()["alphabet"]["language"], "ru");
    assert_eq!(party[0].refused(json!({"kind": "call", "letter": "K"})).await, "not_a_letter");
    for letter in ["ч", "з", "а"] {
        party[0].ok(json!({"kind": "call", "letter": letter})).await;
    }
    assert_eq!(party.game()["ropes"], json!(["ЗЕЛЁН_Й", "ЧАЙН__"]));
    party[0].ok(json!({"kind": "solve", "text": "зеленый чайник"})).await;
    assert_eq!(party.game()["step"], "reveal");
}

#[tokio::test]
async fn five_suggestions_in_six_find_puzzles() {
    let server = Server::with(&["--max-suggestions", "30"]);
    let mut party = server.party("classic", &["Ann", "Ben"]).await;
    party[0].ok(json!({"kind": "start"})).await;
    for name in SUGGESTIONS.lines() {
        party[0].ok(json!({"kind": "suggest", "name": name})).await;
    }
    let answers = party[0].events("suggested");
    let bare: Vec<_> = answers.iter().filter(|it| it["has_puzzles"] == false).collect();
    println!("These found nothing: {bare:?}");
    assert!(answers.len() == 30 && bare.len() <= 5);
}
