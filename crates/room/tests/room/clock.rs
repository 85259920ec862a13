use std::time::Duration;

use serde_json::json;
use wheelhouse_games::GameKind;

use crate::harbour::{ANN, BEN, Device, Harbour};

/// A Quaylight round in which the first turn has just begun.
fn in_a_round() -> (Harbour, Device) {
    let mut harbour = Harbour::with_players(GameKind::Quaylight, &[ANN, BEN]);
    harbour.act(ANN, json!({"kind": "start"}));
    harbour.act(ANN, json!({"kind": "close_voting"}));
    while harbour.state["game"]["phase"] != "round" {
        harbour.wait(1);
    }
    let turn = harbour.state["game"]["turn"].as_u64().unwrap() as Device;
    (harbour, turn)
}

#[test]
fn a_pause_keeps_the_time_left_exactly_even_across_a_crash() {
    let (mut harbour, _) = in_a_round();
    harbour.wait(7);
    let left = harbour.time_left();
    harbour.act(ANN, json!({"kind": "pause"}));
    harbour.wait(500);
    harbour.crash();
    harbour.connect(ANN, false);
    harbour.act(ANN, json!({"kind": "resume"}));
    assert_eq!(harbour.time_left(), left);
}

#[test]
fn an_empty_room_stands_still_and_gains_ten_seconds_once() {
    let (mut harbour, _) = in_a_round();
    harbour.wait(7);
    let left = harbour.time_left();
    harbour.disconnect(ANN);
    harbour.disconnect(BEN);
    harbour.wait(5000);
    harbour.crash();
    harbour.connect(BEN, false);
    harbour.connect(ANN, false);
    assert_eq!(harbour.time_left(), left + Duration::from_secs(10));
}

#[test]
fn a_move_that_cannot_be_saved_did_not_happen() {
    let (mut harbour, turn) = in_a_round();
    let before = harbour.state.clone();
    harbour.is_disk_full = true;
    assert_eq!(harbour.attempt(turn, &json!({"kind": "spin"})), Err("not_saved".into()));
    assert_eq!(harbour.state, before);
}

#[test]
fn an_offline_player_gets_the_timer_once_and_again_after_coming_back() {
    let (mut harbour, away) = in_a_round();
    let other = ANN + BEN - away;
    harbour.disconnect(away);
    harbour.wait(40);
    assert_eq!(harbour.state["game"]["turn"], away);
    harbour.wait(6);
    harbour.act(other, json!({"kind": "pass"}));
    harbour.wait(2);
    assert_eq!(harbour.state["game"]["turn"], other);

    harbour.connect(away, false);
    harbour.act(other, json!({"kind": "pass"}));
    harbour.disconnect(away);
    harbour.wait(40);
    assert_eq!(harbour.state["game"]["turn"], away);
}

#[test]
fn the_first_player_back_after_a_crash_is_not_yet_a_majority() {
    let mut harbour = Harbour::with_players(GameKind::Post, &[ANN, BEN]);
    harbour.act(ANN, json!({"kind": "start"}));
    harbour.act(ANN, json!({"kind": "end"}));
    harbour.crash();
    harbour.connect(ANN, false);
    harbour.wait(5);
    harbour.connect(BEN, false);
    harbour.wait(20);
    assert_ne!(harbour.state["game"]["phase"], "over");

    harbour.disconnect(BEN);
    harbour.wait(10);
    assert_eq!(harbour.state["game"]["phase"], "over");
}
