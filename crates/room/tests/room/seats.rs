use serde_json::json;
use wheelhouse_games::GameKind;

use crate::rig::{ANN, BEN, CAT, Rig, WATCHERS};

#[test]
fn a_removed_player_whose_name_was_taken_gets_their_seat_back_with_a_number() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    let rename = json!({"kind": "rename", "name": "Wilhelmina Marchmount Jr"});
    rig.act(BEN, rename.clone());
    rig.act(ANN, json!({"kind": "kick", "target": BEN}));
    let join = json!({"kind": "join", "name": "Benjamin"});
    assert_eq!(rig.attempt(BEN, &join), Err("removed".into()));
    rig.act(ANN, rename);
    rig.act(ANN, json!({"kind": "readmit", "target": BEN}));
    assert_eq!(rig.you(BEN).seats[0].0, 2);
    assert_eq!(rig.state["room"]["seats"][1]["name"], "Wilhelmina Marchmount 2");
}

#[test]
fn a_name_is_mended_by_its_player_or_the_host_and_by_nobody_else() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN, CAT]);
    let rename = |target: u8, name| json!({"kind": "rename", "target": target, "name": name});
    rig.act(BEN, json!({"kind": "rename", "name": " ben "}));
    rig.act(BEN, rename(BEN, "Ben"));
    rig.act(ANN, rename(CAT, "Cat"));
    rig.disconnect(ANN);
    rig.wait(60);
    let refusals = [
        (CAT, rename(CAT, "BEN"), "name_taken"),
        (CAT, rename(CAT, " "), "bad_name"),
        (CAT, rename(BEN, "Bob"), "not_host"),
        (BEN, rename(ANN, "Bob"), "crown_is_lent"),
        (BEN, rename(9, "Bob"), "bad_request"),
        (9, json!({"kind": "rename", "name": "Bob"}), "not_seated"),
    ];
    for (device, action, code) in refusals {
        assert_eq!(rig.attempt(device, &action), Err(code.into()), "{action}");
    }
    rig.crash();
    let seats = &rig.state["room"]["seats"];
    assert_eq!([&seats[1]["name"], &seats[2]["name"]], ["Ben", "Cat"]);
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

#[test]
fn a_removed_player_may_sit_down_once_no_host_is_left_to_let_them_in() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    rig.act(ANN, json!({"kind": "kick", "target": BEN}));
    rig.act(ANN, json!({"kind": "leave"}));
    assert!(!rig.you(BEN).removed);
    rig.act(BEN, json!({"kind": "join", "name": "Ben"}));
    assert!(rig.owns_room(BEN));
}
