use serde_json::{from_value, json, to_value};

use super::*;

#[test]
fn actions_are_read_as_they_are_documented() {
    let documented = json!([
        {"kind": "spin"},
        {"kind": "use_gear", "gear": "spare_sack"},
        {"kind": "sail", "take": "wake"},
        {"kind": "lane", "lane": "coast"},
        {"kind": "buy", "gear": "tarpaulin"},
        {"kind": "decline"},
        {"kind": "task", "done": true},
        {"kind": "end"},
        {"kind": "play_on"},
    ]);
    let actions: Vec<Action> = from_value(documented.clone()).unwrap();
    assert_eq!(to_value(actions).unwrap(), documented);
}

#[test]
fn a_player_shows_their_boat_and_where_its_stamps_came_from() {
    let mut scene = Match::of(2);
    scene.lands(ANN, ISLAND);
    scene.lands(ANN, CHANDLERY);
    scene.play(ANN, Action::Buy { gear: Gear::Jib });
    let expected = json!({
        "stamps": 7, "parcels": 2, "gear": ["jib"], "pull": null, "place": 1,
        "head_start": 0,
        "arrived": false, "arrival": null, "spaces_left": 14,
        "position": {"kind": "lane", "reach": 0, "lane": "coast", "index": 6},
        "ledger": {"earned": {"start": 3, "deliveries": 5}, "lost": {"gear": 1}},
    });
    assert_eq!(to_value(scene.view()).unwrap()["players"]["1"], expected);
}

#[test]
fn a_preview_says_where_a_number_leads_and_what_it_leaves() {
    let mut scene = Match::of(2);
    scene.spins(ANN, 3);
    let expected = json!({
        "gear": null, "take": "spun", "spaces": 3, "leaves": 4,
        "routes": [
            {"lanes": ["channel"], "to": GULLS, "spaces_left": 13, "parcels": 2,
             "meets": [{"kind": "gulls_take_parcel"}]},
            {"lanes": ["coast"], "to": coast(0, 2), "spaces_left": 18, "parcels": 2,
             "meets": [{"kind": "delivery", "reach": 0, "stamps": 5}]},
        ],
    });
    assert_eq!(to_value(scene.view()).unwrap()["previews"][0], expected);
}

#[test]
fn the_view_does_not_depend_on_the_luck_to_come() {
    let scene = Match::of(2);
    let mut other = scene.clone();
    other.game.luck = crate::Luck::from_number(99);
    assert_eq!(to_value(scene.view()).unwrap(), to_value(other.view()).unwrap());
}
