//! Turns at the wheel.

use std::collections::BTreeSet;

use serde_json::json;

use super::scene::*;
use crate::quaylight::wheel::WHEEL;
use crate::words::{SPIN_TIME, Spin};
use crate::{Luck, Time};

#[test]
fn the_view_has_the_shape_that_outside_programs_read() {
    let mut scene = Scene::in_round(2, ICE).with_chest(ANN, 17);
    scene.spin_and_call("RKTH");
    scene.spin(pearls(5));
    let expected = json!({
        "phase": "round", "round": 1, "turn": 1, "deadline": 49_000, "category": "Phrase",
        "ropes": ["_R__K TH_ ___"], "called": "RKTH", "pool": 5, "vowel_price": 2, "oil": 12,
        "spoke": {"kind": "pearls", "value": 5},
        "scores": {"1": {"catch": 12, "chest": 17}, "2": {"catch": 0, "chest": 0}},
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&scene.json()[field], value, "{field}");
    }
}

#[test]
fn a_player_goes_on_until_something_ends_the_turn() {
    let mut scene = Scene::in_round(3, ICE);
    scene.spin_and_call("BRK");
    assert_eq!(scene.offers(ANN), ["spin", "buy_vowel", "solve", "pass"]);
    assert_eq!(scene.refusal(BEN, Action::Spin), "not_your_turn");
    for next in [BEN, CAT, ANN] {
        scene.play(scene.turn(), Pass);
        assert_eq!(scene.turn(), next);
    }
}

#[test]
fn with_more_than_eight_players_a_turn_has_two_letters_and_then_an_answer() {
    let mut eight = Scene::in_round(8, ICE);
    eight.spin_and_call("BRK");
    assert_eq!(eight.view().letters_left, None);

    let mut nine = Scene::in_round(9, ICE);
    nine.spin_and_call("B");
    nine.play(ANN, buy('E'));
    assert_eq!((nine.offers(ANN), nine.view().letters_left), (vec!["solve", "pass"], Some(0)));
    nine.play(ANN, solve(ICE));
    assert!(nine.is_revealed());
}

#[test]
fn with_more_than_eight_players_the_turn_goes_to_whoever_has_had_the_fewest() {
    let mut scene = Scene::in_round(9, ICE);
    scene.play(ANN, Pass);
    scene.play(BEN, Pass);
    scene.play(CAT, solve(ICE));
    scene.skip_until(|scene| scene.stage() == (PhaseName::Round, Some(StepName::Choose)));
    assert_eq!(scene.turn(), ANN);
    scene.play(ANN, Pass);
    assert_eq!(scene.turn(), DAN);
}

#[test]
fn the_wheel_has_its_sixteen_spokes_in_order_and_lands_on_each() {
    let wheel = Scene::in_round(2, ICE).json()["wheel"].take();
    let label = |spoke: &serde_json::Value| spoke.get("value").unwrap_or(&spoke["kind"]).clone();
    assert_eq!(
        json!(wheel.as_array().unwrap().iter().map(label).collect::<Vec<_>>()),
        json!([
            3,
            5,
            2,
            "squall",
            4,
            6,
            3,
            "spyglass",
            2,
            8,
            4,
            "drift",
            3,
            5,
            "squall",
            "high_tide"
        ])
    );
    let luck = &mut Luck::from_number(1);
    let landings: BTreeSet<_> =
        (0..200).map(|_| Spin::new(&WHEEL, None, Time(0), luck).view().landed).collect();
    assert_eq!(landings, (0..16).collect());
}

#[test]
fn a_number_pays_for_each_lantern_and_allows_no_buying_or_second_spin() {
    let mut scene = Scene::in_round(2, "Pepper pot").with_catch(ANN, 2);
    assert_eq!(scene.refusal(ANN, call('P')), "not_now");
    scene.spin(pearls(8));
    assert_eq!(scene.offers(ANN), ["call", "solve", "pass"]);
    assert_eq!(scene.refusal(ANN, Action::Spin), "not_now");
    scene.play(ANN, call('P'));
    assert_eq!((scene.catch(ANN), scene.ropes().as_str()), (2 + 4 * 8, "P_PP__ P__"));
}

#[test]
fn high_tide_pays_as_a_four_and_takes_the_pool() {
    let mut scene = Scene::in_round(2, ICE);
    scene.spin(Spoke::HighTide);
    scene.play(ANN, call('B'));
    assert_eq!((scene.catch(ANN), scene.view().pool), (4 + 5, 0));
}

#[test]
fn high_tide_takes_nothing_on_a_miss() {
    let mut scene = Scene::in_round(2, ICE);
    scene.spin(Spoke::HighTide);
    scene.play(ANN, call('Z'));
    assert_eq!((scene.catch(ANN), scene.view().pool), (0, 7));
}

#[test]
fn the_spyglass_lights_a_letter_everywhere_for_a_pearl_a_lantern() {
    let mut scene = Scene::in_round(2, ICE);
    scene.spin(Spoke::Spyglass);
    assert_eq!(scene.offers(ANN), ["spy", "solve", "pass"]);
    scene.play(ANN, spy(0, 8));
    let view = scene.view();
    assert_eq!((scene.ropes().as_str(), view.phrase.called.as_str()), ("__E__ __E __E", "E"));
    assert_eq!((scene.catch(ANN), scene.turn(), view.vowel_price), (3, ANN, 2));
}

#[test]
fn the_spyglass_needs_a_dark_lantern() {
    let mut scene = Scene::in_round(2, ICE);
    scene.spin_and_call("B");
    scene.spin(Spoke::Spyglass);
    for (rope, place) in [(0, 0), (0, 5), (0, 13), (1, 0), (usize::MAX, usize::MAX)] {
        assert_eq!(scene.refusal(ANN, spy(rope, place)), "not_dark");
    }
}

#[test]
fn a_squall_washes_half_the_catch_rounded_up_into_the_pool() {
    let mut scene = Scene::in_round(2, ICE).with_catch(ANN, 7);
    scene.spin(Spoke::Squall);
    assert_eq!((scene.catch(ANN), scene.view().pool, scene.turn()), (3, 5 + 4, BEN));
}

#[test]
fn drift_ends_the_turn_and_frees_one_vowel_however_often_it_comes() {
    let mut scene = Scene::in_round(2, ICE);
    for _ in 0..2 {
        scene.spin(Spoke::Drift);
        scene.play(BEN, Pass);
    }
    assert!(scene.view().scores[&ANN].free_vowel);
    scene.play(ANN, buy('E'));
    assert_eq!((scene.view().pool, scene.view().vowel_price), (5, 3));
    assert_eq!(scene.refusal(ANN, buy('A')), "not_enough_pearls");
}

#[test]
fn a_consonant_that_lights_nothing_ends_the_turn_and_raises_the_pool() {
    let mut scene = Scene::in_round(2, ICE);
    scene.spin_and_call("Z");
    assert_eq!(
        (scene.view().pool, scene.turn(), scene.view().phrase.called),
        (7, BEN, "Z".to_owned())
    );
}

#[test]
fn an_absent_vowel_still_costs_and_ends_the_turn() {
    let mut scene = Scene::in_round(2, ICE).with_catch(ANN, 7);
    scene.play(ANN, buy('O'));
    assert_eq!((scene.catch(ANN), scene.view().pool, scene.turn()), (5, 5 + 2 + 2, BEN));
}

#[test]
fn each_vowel_costs_one_more_whoever_buys_it_and_is_paid_into_the_pool() {
    let mut scene = Scene::in_round(2, ICE).with_catch(ANN, 2).with_catch(BEN, 6);
    scene.play(ANN, buy('E'));
    scene.play(ANN, Pass);
    scene.play(BEN, buy('A'));
    assert_eq!((scene.catch(ANN), scene.catch(BEN), scene.view().pool), (0, 3, 5 + 2 + 3));
    assert_eq!(scene.refusal(BEN, buy('I')), "not_enough_pearls");
}

#[test]
fn the_timer_stands_still_while_the_wheel_turns() {
    for spoke in [pearls(3), Spoke::Squall] {
        let mut scene = Scene::in_round(2, ICE);
        scene.wait(seconds(10));
        scene.spin(spoke);
        assert_eq!(scene.time_left(), SPIN_TIME + seconds(45));
        assert_eq!(scene.view().spin.unwrap().stops_at, scene.now + SPIN_TIME);
    }
}

#[test]
fn a_completed_action_restarts_the_timer_and_another_players_bottle_does_not() {
    let mut scene = Scene::in_round(2, ICE).with_catch(ANN, 2);
    scene.wait(seconds(30));
    scene.play(BEN, seal(ICE));
    assert_eq!(scene.time_left(), seconds(15));
    scene.play(ANN, buy('E'));
    assert_eq!(scene.time_left(), seconds(45));
}

#[test]
fn at_zero_the_turn_passes() {
    let mut scene = Scene::in_round(2, ICE);
    scene.game.contest.settings.timer_seconds = 30;
    assert_eq!(
        scene.wait(seconds(45)),
        [
            Event::Turn(TurnEvent::TimedOut { seat: ANN }),
            Event::Turn(TurnEvent::TurnBegan { seat: BEN })
        ]
    );
    assert_eq!(scene.time_left(), seconds(30));
}

#[test]
fn spinning_and_buying_stop_and_a_fully_lit_phrase_still_needs_its_answer() {
    let mut scene = Scene::in_round(2, "Bee");
    assert!(scene.spin_and_call("B").contains(&Event::Turn(TurnEvent::NoConsonantsLeft)));
    assert_eq!(scene.refusal(ANN, Action::Spin), "no_consonants_left");

    assert!(scene.play(ANN, buy('E')).contains(&Event::Turn(TurnEvent::NoVowelsLeft)));
    assert_eq!(scene.refusal(ANN, buy('A')), "no_vowels_left");
    assert!(scene.view().no_consonants && scene.view().no_vowels);
    assert_eq!((scene.dark(), scene.offers(ANN)), (0, vec!["solve", "pass"]));
}
