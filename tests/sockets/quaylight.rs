//! Whole games of Quaylight.

use serde_json::{Value, json};

use crate::support::{Party, Server, known_answer};

/// No timer runs out on a loaded machine, and the host skips what would be slow to wait for.
pub(crate) const UNHURRIED: [&str; 2] = ["--time-scale", "0.2"];

/// Ann, Ben and Cat at the start of the only lookout of a game of one round.
pub(crate) async fn in_lookout(server: &Server) -> Party {
    let mut party = in_voting(server).await;
    play(&mut party, 0, json!({"kind": "close_voting"})).await;
    party
}

pub(crate) async fn in_voting(server: &Server) -> Party {
    let mut party = server.party("quaylight", &["Ann", "Ben", "Cat"]).await;
    party[0].ok(json!({"kind": "configure", "settings": {"rounds": 1}})).await;
    party.start().await;
    party
}

pub(crate) async fn play(party: &mut Party, player: usize, action: Value) {
    party[player].ok(action).await;
    party.settle().await;
}

pub(crate) async fn win_the_bell(party: &mut Party, player: usize) {
    party[player].ok(json!({"kind": "ring"})).await;
    party[player].until(|player| player.may("solve")).await;
    party.settle().await;
}

pub(crate) async fn skip_the_reveal(party: &mut Party, next_phase: &str) {
    assert_eq!(party.game()["step"], "reveal");
    play(party, 0, json!({"kind": "skip"})).await;
    assert_eq!(party.game()["phase"], next_phase);
}

pub(crate) fn right_answer(party: &Party) -> &'static str {
    known_answer(party.game()).expect("a known puzzle should be up")
}

/// It fits the lanterns, so it is taken.
pub(crate) fn wrong_answer(view: &Value) -> String {
    showing(view).replace('_', "Z")
}

pub(crate) fn showing(view: &Value) -> String {
    let ropes = view["ropes"].as_array().into_iter().flatten();
    ropes.filter_map(Value::as_str).collect::<Vec<_>>().join(" ")
}

fn dark(party: &Party) -> u64 {
    showing(party.game()).matches('_').count() as u64
}

fn chests(party: &Party) -> [u64; 3] {
    ["1", "2", "3"].map(|seat| party.game()["scores"][seat]["chest"].as_u64().unwrap())
}

async fn answer(party: &mut Party, player: usize, kind: &str) {
    let text = right_answer(party);
    play(party, player, json!({"kind": kind, "text": text})).await;
}

#[tokio::test]
async fn three_friends_play_from_the_vote_to_a_rematch() {
    let server = Server::with(&UNHURRIED);
    let mut party = in_lookout(&server).await;

    win_the_bell(&mut party, 1).await;
    let mut ben = dark(&party) + 5;
    answer(&mut party, 1, "solve").await;
    assert_eq!(chests(&party), [0, ben, 0]);

    skip_the_reveal(&mut party, "round").await;
    assert_eq!(party[0].refused(json!({"kind": "spin"})).await, "not_your_turn");
    let mut ann = dark(&party).min(15);
    answer(&mut party, 0, "seal").await;
    play(&mut party, 1, json!({"kind": "spin"})).await;
    if party.on_turn() == 1 {
        play(&mut party, 1, json!({"kind": "pass"})).await;
    }
    answer(&mut party, 2, "solve").await;
    let mut cat = 5 + 10;
    assert_eq!(chests(&party), [ann, ben, cat]);

    skip_the_reveal(&mut party, "regatta").await;
    cat += 3 * (10 + dark(&party));
    answer(&mut party, 2, "solve").await;
    play(&mut party, 0, json!({"kind": "call", "letter": "E"})).await;
    play(&mut party, 1, json!({"kind": "call", "letter": "a"})).await;
    assert_eq!(chests(&party), [ann, ben, cat]);

    skip_the_reveal(&mut party, "lighthouse").await;
    play(&mut party, 2, json!({"kind": "call", "letter": "T"})).await;
    answer(&mut party, 2, "solve").await;
    answer(&mut party, 0, "seal").await;
    assert_eq!(chests(&party), [ann, ben, cat]);
    answer(&mut party, 1, "seal").await;
    (ann, ben, cat) = (ann + 10, ben + 10, cat + 20 + 5 * 9);
    assert_eq!(chests(&party), [ann, ben, cat]);

    skip_the_reveal(&mut party, "over").await;
    let winner = &party.game()["results"]["standings"][0];
    assert_eq!(*winner, json!({"seat": 3, "place": 1, "score": cat}));

    party.start().await;
    assert_eq!((&party.game()["phase"], chests(&party)), (&json!("voting"), [0; 3]));
}

#[tokio::test]
async fn bots_play_a_whole_game_while_the_host_watches() {
    let server = Server::with(&["--time-scale", "60"]);
    let mut host = server.new_room("quaylight").join("Ann").await;
    for action in [
        json!({"kind": "add_bot", "level": "medium"}),
        json!({"kind": "add_bot", "level": "hard"}),
        json!({"kind": "configure", "settings": {"rounds": 1}}),
        json!({"kind": "start", "players": [2, 3]}),
    ] {
        host.ok(action).await;
    }
    host.until(|host| host.events("voted").len() == 4).await;
    host.ok(json!({"kind": "close_voting"})).await;
    host.until(|host| host.game()["phase"] == "over").await;
    assert!(host.game()["results"]["standings"][0]["score"].as_u64() > Some(0));
}
