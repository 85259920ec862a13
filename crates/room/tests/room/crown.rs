use serde_json::json;
use wheelhouse_games::GameKind;

use crate::rig::{ANN, BEN, CAT, Rig};

#[test]
fn the_crown_is_lent_after_a_minute_and_returns_with_the_host() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN, CAT]);
    rig.disconnect(ANN);
    rig.wait(59);
    assert_eq!(rig.state["room"]["host"], ANN);
    rig.wait(1);
    assert_eq!(rig.state["room"]["host"], BEN);
    rig.connect(ANN, false);
    assert_eq!(rig.state["room"]["host"], ANN);
}

#[test]
fn a_stranger_in_an_empty_room_is_still_one_after_a_crash() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN]);
    rig.disconnect(ANN);
    rig.join(BEN);
    rig.crash();
    rig.connect(BEN, false);
    rig.wait(5000);
    assert_eq!(rig.state["room"]["host"], ANN);
}

#[test]
fn an_absence_that_ended_does_not_count_after_a_crash() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    rig.disconnect(ANN);
    rig.join(CAT);
    rig.wait(100);
    rig.connect(ANN, false);
    rig.crash();
    rig.connect(BEN, false);
    rig.wait(30);
    assert_eq!(rig.state["room"]["host"], ANN);
}

#[test]
fn a_lent_crown_gives_away_the_hosts_seat_only_after_ten_minutes() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    rig.disconnect(ANN);
    rig.wait(300);
    rig.connect(CAT, false);
    rig.act(CAT, json!({"kind": "claim", "seat": ANN}));
    let approve = json!({"kind": "approve_claim", "claim": 1});
    rig.wait(299);
    assert_eq!(rig.attempt(BEN, &approve), Err("crown_is_lent".into()));
    rig.wait(1);
    rig.act(BEN, approve);
    assert!(rig.you(CAT).powers.contains(&"lock") && rig.you(ANN).seats.is_empty());
}

#[test]
fn a_host_who_leaves_is_followed_by_someone_present_and_never_a_bot() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    rig.act(ANN, json!({"kind": "add_bot", "level": "hard"}));
    rig.join(4);
    rig.disconnect(BEN);
    rig.act(ANN, json!({"kind": "leave"}));
    assert_eq!(rig.state["room"]["host"], 4);
}
