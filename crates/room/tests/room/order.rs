//! Keeping order: who may do what, the door, names and boats.

use serde_json::{Value, json};
use wheelhouse_games::GameKind;

use crate::rig::{ANN, BEN, CAT, DAN, Rig, kind};

fn named(kind: &str, name: &str) -> Value {
    json!({"kind": kind, "name": name})
}

fn boats(rig: &Rig) -> Value {
    rig.state["room"]["seats"].as_array().unwrap().iter().map(|seat| seat["boat"].clone()).collect()
}

#[test]
fn running_a_show_is_refused_to_a_player_and_to_a_watcher() {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN, CAT]);
    rig.connect(DAN, false);
    let actions = [
        json!({"kind": "set_teams", "teams": [[1], [2]]}),
        json!({"kind": "deal_teams", "count": 2}),
        json!({"kind": "pick_finalist", "target": BEN}),
        kind("next"),
        kind("skip_puzzle"),
        json!({"kind": "adjust_score", "target": BEN, "by": 5}),
        json!({"kind": "said_aloud", "target": BEN, "right": true}),
        json!({"kind": "delete_suggestion", "category": "Boats"}),
        json!({"kind": "kick", "target": CAT, "quiet": true}),
        json!({"kind": "rename", "target": BEN, "name": "Bob", "quiet": true}),
    ];
    for next_scene in ["start", "skip", "to_lobby"] {
        for action in &actions {
            let has_power =
                |rig: &Rig, it| rig.you(it).powers.iter().any(|&it| action["kind"] == it);
            assert!(has_power(&rig, ANN));
            for device in [BEN, DAN] {
                assert_eq!(rig.refusal(device, action.clone()), "not_host", "{action}");
                assert!(!has_power(&rig, device));
            }
        }
        rig.act(ANN, kind(next_scene));
    }
}

#[test]
fn a_quiet_rename_or_removal_sends_no_event() {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN, CAT]);
    rig.events.clear();
    rig.act(ANN, json!({"kind": "rename", "target": BEN, "name": "Bob", "quiet": true}));
    rig.act(ANN, json!({"kind": "kick", "target": CAT, "quiet": true}));
    assert_eq!(rig.events, [] as [Value; 0]);
    assert!(rig.state["room"]["seats"][1]["name"] == "Bob" && rig.you(CAT).removed);
}

#[test]
fn a_closed_door_stops_newcomers_but_not_the_host_a_claim_or_a_watcher() {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN]);
    rig.configure(json!({"closed": true}));
    let cheer = json!({"kind": "react", "reaction": "cheer"});

    assert!(rig.connect(CAT, false));
    assert_eq!(rig.refusal(CAT, named("join", "Cat")), "door_closed");
    assert_eq!(rig.refusal(BEN, named("join", "Cat")), "door_closed");
    assert_eq!(rig.refusal(CAT, cheer.clone()), "door_closed");

    rig.act(ANN, named("join", "Cat"));
    rig.hand_over(3, CAT, ANN);
    rig.act(CAT, cheer);
}

#[test]
fn a_closed_room_that_everyone_has_left_takes_a_new_host() {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN]);
    rig.configure(json!({"closed": true}));
    rig.act(ANN, kind("leave"));
    rig.join(BEN);
    assert!(rig.owns_room(BEN));
}

#[test]
fn the_filter_refuses_a_rude_name_to_all_but_the_host() {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN]);
    rig.act(BEN, named("rename", "Poop"));
    rig.configure(json!({"filter_names": true}));

    rig.connect(CAT, false);
    assert_eq!(rig.refusal(CAT, named("join", "Sh\u{200B}1t")), "rude_name");
    assert_eq!(rig.refusal(BEN, named("rename", "Dick")), "rude_name");
    rig.act(CAT, named("join", "Cassandra"));
    rig.act(ANN, json!({"kind": "rename", "target": BEN, "name": "Dick"}));
}

#[test]
fn no_two_seats_have_one_boat() {
    let mut rig = Rig::with_players(GameKind::Haul, &[ANN, BEN]);
    let choose = |boat| json!({"kind": "choose_boat", "boat": boat});
    assert_eq!(boats(&rig), json!([1, 2]));
    for (boat, code) in [(1, "boat_taken"), (0, "bad_request"), (181, "bad_request")] {
        assert_eq!(rig.refusal(BEN, choose(boat)), code);
    }
    assert_eq!(
        rig.refusal(BEN, json!({"kind": "choose_boat", "boat": 9, "seat": 1})),
        "not_seated"
    );

    rig.act(BEN, choose(3));
    rig.join(CAT);
    assert_eq!(boats(&rig), json!([1, 3, 4]));

    rig.act(ANN, json!({"kind": "kick", "target": BEN}));
    rig.act(ANN, choose(3));
    rig.act(ANN, json!({"kind": "readmit", "target": BEN}));
    rig.crash();
    assert_eq!(boats(&rig), json!([3, 5, 4]));
}
