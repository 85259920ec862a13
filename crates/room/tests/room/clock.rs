use std::time::Duration;

use serde_json::json;
use wheelhouse_games::GameKind;

use crate::rig::{ANN, BEN, Device, Rig};

/// A Quaylight round in which the first turn has just begun.
fn in_a_round() -> (Rig, Device) {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN]);
    rig.act(ANN, json!({"kind": "start"}));
    rig.act(ANN, json!({"kind": "close_voting"}));
    while rig.state["game"]["phase"] != "round" {
        rig.wait(1);
    }
    let turn = rig.state["game"]["turn"].as_u64().unwrap() as Device;
    (rig, turn)
}

#[test]
fn a_room_that_has_fallen_behind_gives_a_new_wait_in_full_and_an_old_one_nothing() {
    let (mut rig, _) = in_a_round();
    rig.act(ANN, json!({"kind": "skip"}));
    let (whole, lag) = (rig.time_left(), Duration::from_secs(5));
    rig.wait(1);
    let left = rig.time_left();

    rig.real_time = rig.real_time + lag;
    rig.act(ANN, json!({"kind": "rename", "name": "Annie"}));
    assert_eq!(rig.time_left(), left - lag);

    rig.act(ANN, json!({"kind": "skip"}));
    assert_eq!(rig.time_left(), whole);
}

#[test]
fn a_game_that_was_slow_to_start_gives_its_first_wait_in_full() {
    let first_wait = |lag| {
        let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN]);
        rig.add_list(ANN, &["A cup of tea"]);
        rig.configure(json!({"only_packs": true, "in_order": true}));
        rig.act(ANN, json!({"kind": "pick_finalist", "target": BEN}));
        rig.real_time = rig.real_time + lag;
        rig.act(ANN, json!({"kind": "start"}));
        assert_eq!(rig.state["game"]["phase"], "lighthouse");
        rig.time_left()
    };
    assert_eq!(first_wait(Duration::from_secs(5)), first_wait(Duration::ZERO));
}

#[test]
fn the_bell_stays_open_no_longer_for_a_room_that_has_fallen_behind() {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN]);
    rig.act(ANN, json!({"kind": "start"}));
    rig.act(ANN, json!({"kind": "close_voting"}));

    rig.real_time = rig.real_time + Duration::from_millis(100);
    rig.act(BEN, json!({"kind": "ring"}));

    assert_eq!(rig.time_left(), Duration::from_millis(150));
}

#[test]
fn a_pause_keeps_the_time_left_exactly_even_across_a_crash() {
    let (mut rig, _) = in_a_round();
    rig.wait(7);
    let left = rig.time_left();
    rig.act(ANN, json!({"kind": "pause"}));
    rig.wait(500);
    rig.crash();
    rig.connect(ANN, false);
    rig.act(ANN, json!({"kind": "resume"}));
    assert_eq!(rig.time_left(), left);
}

#[test]
fn an_empty_room_stands_still_and_gains_ten_seconds_once() {
    let (mut rig, _) = in_a_round();
    rig.wait(7);
    let left = rig.time_left();
    rig.disconnect(ANN);
    rig.disconnect(BEN);
    rig.wait(5000);
    rig.crash();
    rig.connect(BEN, false);
    rig.connect(ANN, false);
    assert_eq!(rig.time_left(), left + Duration::from_secs(10));
}

#[test]
fn a_move_that_cannot_be_saved_did_not_happen() {
    let (mut rig, turn) = in_a_round();
    let before = rig.state.clone();
    rig.is_disk_full = true;
    assert_eq!(rig.attempt(turn, &json!({"kind": "spin"})), Err("not_saved".into()));
    assert_eq!(rig.state, before);
}

#[test]
fn an_offline_player_gets_the_timer_once_and_again_after_coming_back() {
    let (mut rig, away) = in_a_round();
    let other = ANN + BEN - away;
    rig.disconnect(away);
    rig.wait(40);
    assert_eq!(rig.state["game"]["turn"], away);
    rig.wait(6);
    rig.act(other, json!({"kind": "pass"}));
    rig.wait(2);
    assert_eq!(rig.state["game"]["turn"], other);

    rig.connect(away, false);
    rig.act(other, json!({"kind": "pass"}));
    rig.disconnect(away);
    rig.wait(40);
    assert_eq!(rig.state["game"]["turn"], away);
}

#[test]
fn the_first_player_back_after_a_crash_is_not_yet_a_majority() {
    let mut rig = Rig::with_players(GameKind::Post, &[ANN, BEN]);
    rig.act(ANN, json!({"kind": "start"}));
    rig.act(ANN, json!({"kind": "end"}));
    rig.crash();
    rig.connect(ANN, false);
    rig.wait(5);
    rig.connect(BEN, false);
    rig.wait(20);
    assert_ne!(rig.state["game"]["phase"], "over");

    rig.disconnect(BEN);
    rig.wait(40);
    assert_ne!(rig.state["game"]["phase"], "over");
    rig.wait(10);
    assert_eq!(rig.state["game"]["phase"], "over");
}

#[test]
fn everyone_is_shown_the_wait_for_an_absent_player_and_it_ends_when_it_says() {
    for &game in GameKind::ALL {
        let mut rig = Rig::with_players(game, &[ANN, BEN]);
        rig.act(ANN, json!({"kind": "start"}));
        while rig.state["game"]["turn"] != BEN {
            rig.act(ANN, json!({"kind": "skip"}));
        }
        assert!(rig.state["room"]["absence"].is_null());
        rig.disconnect(BEN);
        let absence = rig.state["room"]["absence"].clone();
        assert_eq!(absence["seat"], BEN, "{game:?}");

        let [since, until] = ["since", "until"].map(|end| absence[end].as_u64().unwrap());
        rig.wait((until - since) / 1000 - 1);
        assert_eq!(rig.state["room"]["absence"], absence, "{game:?}");
        rig.wait(2);
        assert_ne!(rig.state["game"]["turn"], BEN, "{game:?}");
        assert!(rig.state["room"]["absence"].is_null());
    }
}
