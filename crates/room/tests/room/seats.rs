use serde_json::json;
use wheelhouse_games::GameKind;

use crate::rig::{ANN, BEN, CAT, Rig, WATCHERS};

fn finish_a_solo_haul(rig: &mut Rig, seat: u8) {
    rig.act(ANN, json!({"kind": "start", "players": [seat]}));
    while rig.state["game"]["phase"] != "over" {
        rig.act(ANN, json!({"kind": "skip"}));
    }
}

#[test]
fn a_long_break_starts_a_new_evening_and_keeps_the_results() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    finish_a_solo_haul(&mut rig, ANN);
    finish_a_solo_haul(&mut rig, ANN);
    assert_eq!(
        rig.state["room"]["evening"],
        json!([{"seat": ANN, "points": 6, "wins": 2, "games": 2}])
    );

    rig.wait(24 * 60 * 60);
    finish_a_solo_haul(&mut rig, BEN);
    rig.crash();
    assert_eq!(
        rig.state["room"]["evening"],
        json!([{"seat": BEN, "points": 3, "wins": 1, "games": 1}])
    );
    assert_eq!(rig.state["room"]["results"].as_array().unwrap().len(), 3);
}

#[test]
fn a_removed_player_whose_name_was_taken_may_join_afresh_once_readmitted() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    rig.act(ANN, json!({"kind": "kick", "target": BEN}));
    let join = json!({"kind": "join", "name": "Benjamin"});
    assert_eq!(rig.attempt(BEN, &join), Err("removed".into()));
    rig.connect(CAT, false);
    rig.act(CAT, json!({"kind": "join", "name": "Player 2"}));
    rig.act(ANN, json!({"kind": "readmit", "target": BEN}));
    assert!(rig.you(BEN).seats.is_empty());
    rig.act(BEN, join);
}

#[test]
fn a_setting_that_is_unknown_or_out_of_range_changes_no_other() {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN]);
    for bad in [
        json!({"colour": 1}),
        json!({"rounds": 5}),
        json!({"rounds": "two"}),
        json!({"rounds": null}),
    ] {
        let mut settings = json!({"timer_seconds": 60});
        settings.as_object_mut().unwrap().extend(bad.as_object().unwrap().clone());
        let configure = json!({"kind": "configure", "settings": settings});
        assert_eq!(rig.attempt(ANN, &configure), Err("bad_request".into()));
    }
}

#[test]
fn a_bot_takes_the_lowest_number_that_nobody_has() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN]);
    rig.act(ANN, json!({"kind": "join", "name": "DAB 2"}));
    (0..2).for_each(|_| rig.act(ANN, json!({"kind": "add_bot", "level": "easy"})));
    let seats = &rig.state["room"]["seats"];
    assert_eq!([&seats[2]["name"], &seats[3]["name"]], ["Dab", "Dab 3"]);
}

#[test]
fn a_host_who_denies_a_flood_of_claims_makes_way_for_a_real_one() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    let claim = json!({"kind": "claim", "seat": BEN});
    (100..100 + WATCHERS).for_each(|stranger| rig.act(stranger, claim.clone()));
    assert_eq!(rig.attempt(CAT, &claim), Err("room_full".into()));
    rig.act(ANN, json!({"kind": "deny_claim", "claim": 7}));
    rig.act(CAT, claim);
    assert_eq!(rig.you(ANN).claims.len(), usize::from(WATCHERS));
}
