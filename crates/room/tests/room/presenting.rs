//! A host who sits out, directs, plays a list in its order and sees its answers.

use serde_json::json;
use wheelhouse_games::GameKind;

use crate::rig::{ANN, BEN, CAT, DAN, Device, Rig, kind, token};

const LIST: [&str; 3] = ["Feed the ducks", "A cup of tea", "Happy birthday"];

fn presented() -> Rig {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN, CAT]);
    rig.start_list(&LIST, json!({"presenting": true, "show_answers": true, "pace": "host"}), None);
    rig
}

fn who_sees_the_answer(rig: &Rig) -> Vec<Device> {
    (ANN..=DAN).filter(|&device| rig.you(device).answer.is_some()).collect()
}

#[test]
fn the_presenter_is_the_owner_who_does_not_play() {
    let mut rig = Rig::with_players(GameKind::Classic, &[ANN, BEN, CAT]);
    let starts = [
        (true, None, json!([2, 3]), Some(ANN)),
        (true, Some([1, 2]), json!([1, 2]), None),
        (false, Some([2, 3]), json!([2, 3]), Some(ANN)),
        (false, None, json!([1, 2, 3]), None),
    ];
    for (presenting, players, playing, presenter) in starts {
        rig.configure(json!({"presenting": presenting}));
        assert_eq!(rig.state["room"]["presenter"] == ANN, presenting);
        rig.act(ANN, json!({"kind": "start", "players": players}));
        assert_eq!(rig.state["game"]["playing"], playing);
        assert_eq!(rig.state["room"]["presenter"], json!(presenter));
        rig.act(ANN, kind("to_lobby"));
    }
}

#[test]
fn a_list_hangs_in_its_order_through_a_crash_and_its_tiebreak_takes_none_of_it() {
    let mut rig = presented();
    assert_eq!(rig.state["room"]["puzzles_needed"], 1);
    let mut hung = Vec::new();
    while rig.state["game"]["phase"] != "over" {
        hung.push((rig.state["game"]["phase"] == "tiebreak", rig.you(ANN).answer));
        rig.act(ANN, kind("skip_puzzle"));
        rig.crash();
        rig.act(ANN, kind("next"));
    }

    let (tiebreaks, list): (Vec<_>, Vec<_>) = hung.into_iter().partition(|(is_tie, _)| *is_tie);
    assert!(!tiebreaks.is_empty() && tiebreaks.iter().all(|(_, answer)| answer.is_none()));
    let list = list.into_iter().map(|(_, answer)| answer.unwrap().to_uppercase());
    assert_eq!(Vec::from_iter(list), LIST.map(str::to_uppercase));
    assert_eq!(rig.state["room"]["puzzles"]["left"], 0);
}

#[test]
fn an_order_needs_packs_that_are_played_alone() {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN]);
    for only_packs in [true, false] {
        rig.configure(json!({"in_order": true, "only_packs": only_packs}));
        rig.act(ANN, kind("start"));
        assert_eq!(rig.state["game"]["phase"], "voting");
        rig.act(ANN, kind("to_lobby"));
        rig.add_pack(ANN, "Ours");
    }
}

#[test]
fn the_room_is_told_each_time_that_the_presenter_begins_to_see_answers() {
    let mut rig = presented();
    assert_eq!(who_sees_the_answer(&rig), [ANN]);
    assert_eq!(rig.state["room"]["sees_answers"], ANN);

    rig.configure(json!({"show_answers": false}));
    assert!(who_sees_the_answer(&rig).is_empty() && rig.state["room"]["sees_answers"].is_null());
    rig.configure(json!({"show_answers": true}));
    assert_eq!(rig.told("answers_shown"), vec![json!({"kind": "answers_shown", "seat": ANN}); 2]);
}

#[test]
fn a_host_who_plays_sees_no_answer() {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN]);
    rig.start_list(&LIST, json!({"show_answers": true}), None);
    assert!(who_sees_the_answer(&rig).is_empty() && rig.state["room"]["sees_answers"].is_null());
}

#[test]
fn the_answer_comes_neither_with_a_lent_crown_nor_with_the_presenters_seat() {
    let mut rig = presented();
    rig.disconnect(ANN);
    rig.wait(700);
    assert_eq!(rig.state["room"]["host"], BEN);
    assert!(who_sees_the_answer(&rig).is_empty());

    rig.hand_over(ANN, DAN, BEN);
    rig.add_list(DAN, &LIST);
    assert_eq!(rig.state["room"]["sees_answers"], ANN);
    assert!(rig.owns_room(DAN) && who_sees_the_answer(&rig).is_empty());
}

#[test]
fn a_lent_crown_moves_the_show_on_but_neither_judges_it_nor_names_anyone_rudely() {
    let mut rig = presented();
    rig.configure(json!({"filter_names": true}));
    assert_eq!(rig.refusal(ANN, json!({"kind": "pick_finalist", "target": ANN})), "bad_request");
    rig.disconnect(ANN);
    rig.wait(200);
    assert!(rig.you(BEN).directions.is_empty());
    for action in [
        kind("skip_puzzle"),
        json!({"kind": "adjust_score", "target": BEN, "by": 99}),
        json!({"kind": "said_aloud", "target": BEN, "right": true}),
    ] {
        assert_eq!(rig.refusal(BEN, action), "crown_is_lent");
    }
    assert_eq!(
        rig.refusal(BEN, json!({"kind": "rename", "target": CAT, "name": "Poop"})),
        "rude_name"
    );
    assert!(rig.room.pattern(token(ANN)).is_ok());
    rig.act(BEN, kind("skip"));
    rig.act(BEN, kind("next"));
}

#[test]
fn a_pack_of_guesses_does_not_open_an_earlier_hosts_pack() {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[BEN, ANN, CAT]);
    rig.add_list(BEN, &LIST);
    rig.act(BEN, json!({"kind": "make_host", "target": 2}));
    rig.start_list(&LIST, json!({"presenting": true, "show_answers": true}), None);
    assert_eq!(rig.state["room"]["sees_answers"], 2);
    assert!(who_sees_the_answer(&rig).is_empty());
}

#[test]
fn a_pause_leaves_only_the_directions_that_move_no_play_on() {
    let mut rig = presented();
    assert!(rig.you(ANN).directions.contains(&"skip_puzzle") && rig.you(BEN).directions.is_empty());
    rig.act(ANN, kind("pause"));

    assert_eq!(rig.you(ANN).directions, ["adjust_score"]);
    assert_eq!(rig.refusal(ANN, kind("skip_puzzle")), "paused");
    let adjust = |target| json!({"kind": "adjust_score", "target": target, "by": 5});
    assert_eq!(rig.refusal(ANN, adjust(9)), "bad_request");
    rig.act(ANN, adjust(BEN));
    rig.crash();
    assert_eq!(rig.state["game"]["scores"]["2"]["chest"], 5);
}

#[test]
fn at_the_hosts_pace_an_absent_player_keeps_their_turn() {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN]);
    rig.start_list(&LIST[..1], json!({"pace": "host"}), Some(BEN));
    rig.disconnect(BEN);
    let before = rig.state["game"].clone();
    rig.wait(3600);
    assert_eq!((&rig.state["game"], &before["turn"]), (&before, &json!(BEN)));
    assert!(rig.state["room"]["absence"].is_null());
}

#[test]
fn in_a_game_only_the_settings_that_keep_order_change() {
    let mut rig = Rig::with_players(GameKind::Quaylight, &[ANN, BEN]);
    rig.act(ANN, kind("start"));
    let fixed = [json!({"in_order": true}), json!({"presenting": true}), json!({"pace": "host"})];
    for settings in fixed {
        assert_eq!(rig.refusal(ANN, json!({"kind": "configure", "settings": settings})), "not_now");
    }

    let may_suggest =
        |rig: &Rig| rig.you(BEN).actions.values().flatten().any(|&it| it == "suggest");
    assert!(may_suggest(&rig));
    rig.configure(json!({
        "suggestions": false, "hide_wrong_answers": true, "closed": true, "hide_code": true,
        "filter_names": true, "show_answers": true, "choose_teams": true,
    }));
    rig.crash();
    assert!(!may_suggest(&rig));
}
