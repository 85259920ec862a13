//! Steps of a word game whose puzzles are known.

use serde_json::{Value, json};

use super::{Party, Player, Room, Server, known_answer, known_list};

/// No timer runs out on a loaded machine, and the host skips what would be slow to wait for.
pub(crate) const UNHURRIED: [&str; 2] = ["--time-scale", "0.2"];

/// Ann, Ben and Cat in a game of one round.
pub(crate) async fn in_voting(server: &Server, game: &str) -> Party {
    let mut party = server.party(game, &["Ann", "Ben", "Cat"]).await;
    party[0].ok(json!({"kind": "configure", "settings": {"rounds": 1}})).await;
    party.start().await;
    party
}

/// The host of a room with five seats will present a list to two teams, and see its answers.
pub(crate) async fn plan_a_show(server: &Server, room: &Room, host: &mut Player, puzzles: usize) {
    assert_eq!(server.upload(room, host.token(), &[], &known_list(puzzles)).status, 201);
    let settings =
        json!({"only_packs": true, "in_order": true, "presenting": true, "show_answers": true});
    host.ok(json!({"kind": "configure", "settings": settings})).await;
    host.ok(json!({"kind": "set_teams", "teams": [[2, 3], [4, 5]]})).await;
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

pub(crate) async fn answer(party: &mut Party, player: usize, kind: &str) {
    let text = right_answer(party);
    play(party, player, json!({"kind": kind, "text": text})).await;
}
