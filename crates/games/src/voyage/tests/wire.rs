use serde_json::{from_value, json, to_value};

use super::*;

#[test]
fn actions_are_read_as_they_are_documented() {
    let mut documented = vec![
        json!({"kind": "roll"}),
        json!({"kind": "spin"}),
        json!({"kind": "buy", "item": "fender"}),
        json!({"kind": "decline"}),
        json!({"kind": "customs", "choice": "item", "item": "knife"}),
        json!({"kind": "end"}),
        json!({"kind": "play_on"}),
    ];
    let items = ["boathook", "fender", "topsail", "knife", "second_wind", "shore_pass"];
    documented.extend(items.map(|item| json!({"kind": "use_item", "item": item})));
    documented.extend(["short", "long"].map(|lane| json!({"kind": "lane", "lane": lane})));
    documented.extend(["done", "skip", "pass"].map(|it| json!({"kind": "task", "choice": it})));
    documented.extend(["pay", "item", "back"].map(|it| json!({"kind": "customs", "choice": it})));
    let actions: Vec<Action> = from_value(json!(documented)).unwrap();
    assert_eq!(to_value(actions).unwrap(), json!(documented));
}

#[test]
fn a_player_shows_their_boat_and_where_its_coins_came_from() {
    let mut scene = Match::of(2).with(long(0, 2), Chandlery).with(HERE, OysterBed);
    scene.spins(ANN, 4);
    scene.play(ANN, Action::Buy { item: Item::SecondWind });
    let expected = json!({
        "coins": 19, "items": ["second_wind"], "spaces_left": 64, "arrived": false, "arrival": null,
        "position": {"kind": "lane", "reach": 0, "lane": "long", "index": 4}, "heading": null,
        "place": 1, "fender": false, "topsail": false, "oysters": true, "pots": [],
        "missed_turns": 0, "relief": false,
        "ledger": {"earned": {"start": 20, "oyster_bed": 3}, "lost": {"chandlery": 4}},
    });
    let view = to_value(scene.view()).unwrap();
    assert_eq!(view["players"]["1"], expected);
    assert_eq!((&view["spun"], &view["ranking"]), (&json!(4), &json!([1, 2])));
}

#[test]
fn a_fork_says_where_each_lane_leads_and_what_it_costs() {
    let scene = Match::of(2).with(fork(1), Lock).with(long(1, 8), Gathering);
    let mut scene = scene.at(ANN, long(0, 11)).with_coins(ANN, 1);
    scene.spins(ANN, 10);
    let expected = json!({"phase": "lane", "steps": 9, "ways": [
        {"lane": "short", "toll": 2, "affordable": false, "to": fork(2), "space": "buoy", "acts": false},
        {"lane": "long", "toll": 0, "affordable": true, "to": long(1, 8), "space": "gathering", "acts": true},
    ]});
    assert_eq!(to_value(scene.view().question).unwrap(), expected);
}

#[test]
fn the_view_does_not_depend_on_the_luck_to_come() {
    let scene = Match::of(2);
    let mut other = scene.clone();
    other.game.luck = Luck::from_number(99);
    assert_eq!(to_value(scene.view()).unwrap(), to_value(other.view()).unwrap());
}
