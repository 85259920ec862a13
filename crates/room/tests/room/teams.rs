//! Who plays together, and who plays the finale.

use serde_json::{Value, json};
use wheelhouse_games::GameKind;

use crate::rig::{ANN, BEN, CAT, DAN, EVE, Rig, kind};

fn set_teams(teams: Value) -> Value {
    json!({"kind": "set_teams", "teams": teams})
}

fn in_teams(teams: Value) -> Rig {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN, CAT, DAN]);
    rig.act(ANN, set_teams(teams));
    rig
}

fn teams(rig: &Rig) -> Value {
    rig.state["room"]["teams"].clone()
}

#[test]
fn teams_are_kept_as_given_until_they_are_ended() {
    let mut rig = in_teams(json!([[3, 1], [], [2]]));
    for bad in [json!([[1, 2]]), json!([[1], [9]]), json!([[1], [2, 1]]), json!(vec![[0; 0]; 501])]
    {
        assert_eq!(rig.refusal(ANN, set_teams(bad)), "bad_request");
    }
    rig.crash();
    assert_eq!(teams(&rig), json!([[3, 1], [], [2]]));

    rig.act(ANN, set_teams(json!([])));
    rig.join(EVE);
    assert_eq!(teams(&rig), json!([]));
}

#[test]
fn a_deal_spreads_people_and_bots_evenly_and_leaves_the_presenter_out() {
    let mut rig = Rig::with_players(GameKind::Classic, &[ANN, BEN, CAT, DAN, EVE]);
    (0..3).for_each(|_| rig.act(ANN, json!({"kind": "add_bot", "level": "easy"})));
    rig.configure(json!({"presenting": true}));
    for count in [0, 1, 501] {
        assert_eq!(rig.refusal(ANN, json!({"kind": "deal_teams", "count": count})), "bad_request");
    }

    let mut deals = Vec::new();
    for _ in 0..10 {
        rig.act(ANN, json!({"kind": "deal_teams", "count": 2}));
        let dealt: Vec<Vec<u8>> = serde_json::from_value(teams(&rig)).unwrap();
        let people = |team: &Vec<u8>| team.iter().filter(|&&seat| seat <= EVE).count();
        assert_eq!(Vec::from_iter(dealt.iter().map(|it| (it.len(), people(it)))), [(4, 2), (3, 2)]);
        assert!(!dealt.concat().contains(&ANN));
        deals.push(dealt);
    }
    assert!(deals.iter().any(|deal| *deal != deals[0]));
}

#[test]
fn a_player_changes_team_only_while_the_host_allows_it_and_between_games() {
    let mut rig = in_teams(json!([[1, 2], [3, 4]]));
    let join = |team| json!({"kind": "join_team", "team": team});
    assert_eq!(rig.refusal(BEN, join(1)), "not_host");

    rig.configure(json!({"choose_teams": true}));
    rig.act(BEN, join(1));
    rig.act(CAT, join(1));
    assert_eq!(teams(&rig), json!([[1], [3, 4, 2]]));
    assert_eq!(rig.refusal(BEN, join(2)), "bad_request");
    assert_eq!(rig.refusal(BEN, json!({"kind": "join_team", "team": 0, "seat": 3})), "not_seated");

    rig.act(ANN, kind("start"));
    assert_eq!(rig.refusal(BEN, join(0)), "not_now");
    assert_eq!(rig.refusal(ANN, set_teams(json!([]))), "not_now");
    assert_eq!(rig.refusal(ANN, json!({"kind": "deal_teams", "count": 2})), "not_now");
}

#[test]
fn a_newcomer_joins_the_smallest_team_and_in_a_show_the_smallest_that_plays() {
    let mut rig = in_teams(json!([[1, 2, 3], [], [4]]));
    rig.act(ANN, kind("start"));
    rig.join(EVE);
    assert_eq!(teams(&rig), json!([[1, 2, 3], [], [4, 5]]));
    assert_eq!(rig.state["game"]["teams"], teams(&rig));

    rig.act(ANN, kind("to_lobby"));
    rig.join(6);
    assert_eq!(teams(&rig), json!([[1, 2, 3], [6], [4, 5]]));
}

#[test]
fn a_second_seat_taken_in_a_show_is_in_its_devices_team() {
    let mut rig = in_teams(json!([[1], [2, 3, 4]]));
    rig.act(ANN, kind("start"));
    rig.act(BEN, json!({"kind": "join", "name": "Spy"}));
    assert_eq!(teams(&rig), json!([[1], [2, 3, 4, 5]]));
}

#[test]
fn a_show_finds_each_player_a_team_and_needs_two_that_have_one() {
    let mut rig = in_teams(json!([[1, 2], []]));
    assert_eq!(rig.refusal(ANN, json!({"kind": "start", "players": [1, 2]})), "too_few_players");
    rig.act(ANN, kind("start"));
    assert_eq!(teams(&rig), json!([[1, 2], [3, 4]]));
}

#[test]
fn a_removed_player_comes_back_to_their_team() {
    let mut rig = in_teams(json!([[1, 2, 3], [4]]));
    rig.act(ANN, json!({"kind": "kick", "target": BEN}));
    assert_eq!(teams(&rig), json!([[1, 3], [4]]));
    rig.crash();
    rig.act(ANN, json!({"kind": "readmit", "target": BEN}));
    assert_eq!(teams(&rig), json!([[1, 3, 2], [4]]));
}

#[test]
fn another_game_ignores_the_lineup_and_keeps_it_for_the_next_show() {
    let mut rig = in_teams(json!([[1, 2, 3, 4], []]));
    rig.configure(json!({"presenting": true}));
    rig.act(ANN, json!({"kind": "pick_finalist", "target": BEN}));
    rig.act(ANN, json!({"kind": "switch_game", "game": "haul"}));
    rig.act(ANN, kind("start"));
    assert_eq!(rig.state["game"]["playing"].as_array().unwrap().len(), 4);
    assert_eq!(rig.refusal(ANN, kind("next")), "not_now");
    assert!(rig.you(ANN).directions.is_empty());
    rig.skip_to_the_end();

    let room = &rig.state["room"];
    assert!(room["presenter"].is_null() && room["results"][0]["standings"][0]["team"].is_null());
    assert_eq!((&room["finalist"], teams(&rig)), (&json!(BEN), json!([[1, 2, 3, 4], []])));
}

#[test]
fn a_finalist_is_picked_for_one_show_or_until_they_leave() {
    let mut rig = in_teams(json!([]));
    let pick = |target| json!({"kind": "pick_finalist", "target": target});
    assert_eq!(rig.refusal(ANN, pick(9)), "bad_request");
    rig.act(ANN, pick(DAN));
    rig.act(DAN, kind("leave"));
    assert!(rig.state["room"]["finalist"].is_null());

    rig.start_list(&["A cup of tea"], json!({}), Some(CAT));
    assert_eq!(rig.state["game"]["phase"], "lighthouse");
    assert_eq!(rig.state["game"]["turn"], CAT);
    rig.skip_to_the_end();
    assert!(rig.state["room"]["finalist"].is_null());
}
