use std::collections::BTreeMap;

use super::scene::*;
use crate::Luck;

#[test]
fn the_wheel_has_these_twenty_spokes() {
    let wheel = Scene::in_round(2).json()["wheel"].take();
    let label = |spoke: &serde_json::Value| spoke.get("value").unwrap_or(&spoke["kind"]).clone();
    assert_eq!(
        json!(wheel.as_array().unwrap().iter().map(label).collect::<Vec<_>>()),
        json!([
            400,
            750,
            "bankrupt",
            300,
            550,
            900,
            "free_play",
            350,
            650,
            1200,
            "lose_turn",
            450,
            800,
            500,
            2000,
            "bankrupt",
            600,
            300,
            700,
            1000
        ])
    );
}

#[test]
fn every_spoke_is_as_likely_as_the_next() {
    let (scene, mut landings) = (Scene::in_round(2), BTreeMap::<usize, u32>::new());
    for seed in 0..2_000 {
        let mut scene = scene.clone();
        scene.game.contest.luck = Luck::from_number(seed);
        if let Event::Spun { landed, .. } = scene.play(ANN, Action::Spin)[0] {
            *landings.entry(landed).or_default() += 1;
        }
    }
    // Four standard deviations either side of 100.
    assert!(landings.keys().copied().eq(0..20) && landings.values().all(|n| (60..140).contains(n)));
}

#[test]
fn bankrupt_takes_all_round_money_leaves_the_bank_and_ends_the_turn() {
    let mut scene = Scene::voting_with(&[3_000, 0]).into_round(ICE);
    scene.earn(2_000, 'B');
    scene.play(ANN, Pass);
    scene.earn(400, 'K');
    scene.play(BEN, Pass);
    assert_eq!(scene.spin(Spoke::Bankrupt)[1], Event::Bankrupted { seat: ANN, dollars: 2_000 });
    assert_eq!(
        (scene.round_money(), scene.banks(), scene.turn()),
        (vec![0, 400], vec![3_000, 0], BEN)
    );
    assert_eq!(scene.json()["spoke"], json!({"kind": "bankrupt"}));
}

#[test]
fn lose_a_turn_ends_the_turn_and_costs_nothing() {
    let mut scene = Scene::in_round(2);
    scene.earn(2_000, 'B');
    scene.spin(Spoke::LoseTurn);
    assert_eq!((scene.round_money(), scene.turn()), (vec![2_000, 0], BEN));
}

fn with_a_free_play(answer: &str) -> Scene {
    let mut scene = Scene::voting(2).into_round(answer);
    scene.spin(Spoke::FreePlay);
    scene
}

#[test]
fn in_a_free_play_a_consonant_pays_500_each_time_it_appears() {
    let mut scene = with_a_free_play("Little kettle");
    scene.play(ANN, call('L'));
    assert_eq!((scene.round_money()[0], scene.stage().as_str()), (1_500, "round choose"));
}

#[test]
fn in_a_free_play_a_vowel_is_free_and_pays_nothing() {
    let mut scene = with_a_free_play(ICE);
    scene.play(ANN, call('E'));
    assert_eq!((scene.round_money()[0], scene.ropes().as_str()), (0, "__E__ __E __E"));
}

#[test]
fn a_free_play_protects_one_miss_of_any_kind_and_no_more() {
    for miss in [call('Z'), call('O'), solve(IRE)] {
        let mut scene = with_a_free_play(ICE);
        scene.play(ANN, miss);
        assert_eq!((scene.turn(), scene.offers(ANN)), (ANN, vec!["spin", "solve", "pass"]));
        scene.play(ANN, solve(IRE));
        assert_eq!(scene.turn(), BEN);
    }
}

#[test]
fn a_free_play_is_taken_before_anything_else_and_survives_what_is_handed_back() {
    let mut scene = Scene::in_round(2);
    scene.earn(900, 'B');
    scene.spin(Spoke::FreePlay);
    for (action, code) in [
        (Action::Spin, "not_now"),
        (buy('E'), "not_now"),
        (call('B'), "already_called"),
        (solve("Break"), "does_not_fit"),
    ] {
        assert_eq!(scene.refusal(ANN, action), code);
    }
    assert_eq!(scene.stage(), "round free_play");
}

#[test]
fn a_free_play_is_not_handed_on_when_its_time_runs_out() {
    let mut scene = with_a_free_play(ICE);
    scene.meet_deadline();
    assert_eq!((scene.turn(), scene.stage().as_str()), (BEN, "round choose"));
}
