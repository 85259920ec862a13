use serde_json::json;
use wheelhouse_games::GameKind;

use crate::rig::{ANN, BEN, CAT, DAN, DAY, Rig};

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
    rig.wait(119);
    assert_eq!(rig.state["room"]["host"], ANN);
    rig.wait(1);
    assert_eq!([&rig.state["room"]["host"], &rig.state["room"]["crown_lent_by"]], [BEN, ANN]);
    assert_eq!(rig.attempt(BEN, &json!({"kind": "unlock"})), Err("crown_is_lent".into()));
    rig.act(BEN, json!({"kind": "start"}));
}

#[test]
fn a_group_that_returns_with_new_storage_starts_at_once_and_takes_its_seats_back() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    [BEN, ANN].into_iter().for_each(|device| rig.disconnect(device));
    rig.shut_for(8 * DAY);
    rig.join(CAT);
    assert!(rig.you(CAT).powers.contains(&"start") && !rig.owns_room(CAT));
    rig.hand_over(BEN, CAT, CAT);
    rig.hand_over(ANN, DAN, CAT);
    assert!(rig.owns_room(DAN));
}

#[test]
fn a_newcomer_can_go_on_when_the_host_leaves_a_paused_game_to_an_absent_heir() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    rig.disconnect(BEN);
    for kind in ["start", "pause", "leave"] {
        rig.act(ANN, json!({"kind": kind}));
    }
    rig.join(CAT);
    rig.wait(120);
    rig.act(CAT, json!({"kind": "to_lobby"}));
    rig.act(CAT, json!({"kind": "start"}));
}

#[test]
fn the_first_person_to_sit_among_bots_is_the_host() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN]);
    rig.act(ANN, json!({"kind": "add_bot", "level": "easy"}));
    rig.act(ANN, json!({"kind": "start"}));
    rig.act(ANN, json!({"kind": "leave"}));
    rig.join(CAT);
    assert!(rig.owns_room(CAT));
}

#[test]
fn a_crown_is_its_borrowers_own_three_days_after_their_first_loan() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    rig.disconnect(ANN);
    rig.wait(60);
    rig.shut_for(3 * DAY - 1);
    rig.join(CAT);
    rig.wait(10);
    assert!(rig.state["room"]["host"] == CAT && !rig.owns_room(CAT));
    rig.connect(BEN, false);
    assert!(rig.owns_room(BEN));
    rig.crash();
    rig.connect(ANN, false);
    assert_eq!(rig.state["room"]["host"], BEN);
}

#[test]
fn whoever_comes_first_after_a_week_only_borrows_the_crown() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    [BEN, ANN].into_iter().for_each(|device| rig.disconnect(device));
    rig.shut_for(7 * DAY);
    rig.connect(BEN, false);
    rig.wait(3 * DAY - 1);
    assert!(rig.state["room"]["host"] == BEN && !rig.owns_room(BEN));
    rig.wait(1);
    assert!(rig.owns_room(BEN));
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
