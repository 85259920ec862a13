use serde_json::json;
use wheelhouse_games::GameKind;

use crate::harbour::{ANN, BEN, CAT, Harbour};

#[test]
fn the_crown_is_lent_after_a_minute_and_returns_with_the_host() {
    let mut harbour = Harbour::with_players(GameKind::Haul, &[ANN, BEN, CAT]);
    harbour.disconnect(ANN);
    harbour.wait(59);
    assert_eq!(harbour.state["room"]["host"], ANN);
    harbour.wait(1);
    assert_eq!(harbour.state["room"]["host"], BEN);
    harbour.connect(ANN, false);
    assert_eq!(harbour.state["room"]["host"], ANN);
}

#[test]
fn a_stranger_in_an_empty_room_is_still_one_after_a_crash() {
    let mut harbour = Harbour::with_players(GameKind::Haul, &[ANN]);
    harbour.disconnect(ANN);
    harbour.join(BEN);
    harbour.crash();
    harbour.connect(BEN, false);
    harbour.wait(5000);
    assert_eq!(harbour.state["room"]["host"], ANN);
}

#[test]
fn an_absence_that_ended_does_not_count_after_a_crash() {
    let mut harbour = Harbour::with_players(GameKind::Haul, &[ANN, BEN]);
    harbour.disconnect(ANN);
    harbour.join(CAT);
    harbour.wait(100);
    harbour.connect(ANN, false);
    harbour.crash();
    harbour.connect(BEN, false);
    harbour.wait(30);
    assert_eq!(harbour.state["room"]["host"], ANN);
}

#[test]
fn a_lent_crown_gives_away_the_hosts_seat_only_after_ten_minutes() {
    let mut harbour = Harbour::with_players(GameKind::Haul, &[ANN, BEN]);
    harbour.disconnect(ANN);
    harbour.wait(300);
    harbour.connect(CAT, false);
    harbour.act(CAT, json!({"kind": "claim", "seat": ANN}));
    let approve = json!({"kind": "approve_claim", "claim": 1});
    harbour.wait(299);
    assert_eq!(harbour.attempt(BEN, &approve), Err("crown_is_lent".into()));
    harbour.wait(1);
    harbour.act(BEN, approve);
    assert!(harbour.you(CAT).powers.contains(&"lock") && harbour.you(ANN).seats.is_empty());
}

#[test]
fn a_host_who_leaves_is_followed_by_someone_present_and_never_a_bot() {
    let mut harbour = Harbour::with_players(GameKind::Haul, &[ANN, BEN]);
    harbour.act(ANN, json!({"kind": "add_bot", "level": "hard"}));
    harbour.join(4);
    harbour.disconnect(BEN);
    harbour.act(ANN, json!({"kind": "leave"}));
    assert_eq!(harbour.state["room"]["host"], 4);
}
