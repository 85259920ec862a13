//! How a round ends, and who is paid.

use serde_json::json;

use super::scene::*;
use crate::words::{READING_TIME, SCOREBOARD_TIME, SPIN_TIME};

fn passes_until_the_reveal(scene: &mut Scene) -> usize {
    let mut passes = 0;
    while !scene.is_revealed() {
        scene.play(scene.turn(), Pass);
        passes += 1;
    }
    passes
}

#[test]
fn a_wrong_answer_ends_the_turn_and_costs_nothing() {
    let mut scene = Scene::in_round(2, ICE).with_catch(ANN, 7);
    scene.play(ANN, solve(IRE));
    assert_eq!((scene.catch(ANN), scene.view().pool, scene.turn()), (7, 5, BEN));
}

#[test]
fn the_solver_banks_the_catch_the_pool_and_ten_and_the_others_keep_half() {
    let mut scene = Scene::in_round(3, ICE).with_catch(ANN, 7).with_catch(BEN, 9);
    scene.play(ANN, solve(ICE));
    assert_eq!((scene.chests(), scene.catch(ANN), scene.view().pool), (vec![22, 4, 0], 0, 0));
}

#[test]
fn the_finished_phrase_stays_up_with_nothing_on_offer_and_says_who_was_paid_what() {
    let mut scene = Scene::in_round(3, ICE).with_catch(BEN, 2);
    scene.play(BEN, seal(ICE));
    scene.play(CAT, seal(IRE));
    scene.play(ANN, solve(ICE));
    assert_eq!((scene.ropes().as_str(), scene.time_left()), (ICE, READING_TIME + SCOREBOARD_TIME));
    assert!([ANN, BEN, CAT].iter().all(|&seat| scene.offers(seat).is_empty()));
    assert_eq!(
        scene.json()["reveal"],
        json!({
            "solvers": [1],
            "payments": [
                {"seat": 1, "pearls": 15, "deed": "solve"},
                {"seat": 2, "pearls": 1, "deed": "half_catch"},
                {"seat": 2, "pearls": 11, "deed": "bottle"},
            ],
            "bottles": [{"seat": 2, "right": true}, {"seat": 3, "right": false}],
        })
    );
}

#[test]
fn the_next_round_starts_afresh() {
    let mut scene = Scene::in_round(2, ICE).with_catch(BEN, 9);
    scene.play(BEN, seal(IRE));
    scene.spin(Spoke::Drift);
    scene.play(BEN, buy('E'));
    scene.play(BEN, solve(ICE));
    scene.skip_until(|scene| scene.view().step == Some(StepName::Choose));

    let view = scene.view();
    assert_eq!((view.contest.round, view.pool, view.vowel_price, view.spoke), (2, 5, 2, None));
    assert_eq!(scene.offers(ANN), ["spin", "solve", "pass"]);
    assert_eq!((scene.offers(BEN), scene.catch(BEN)), (vec!["seal"], 0));
}

#[test]
fn a_bottle_is_sealed_off_turn_and_once_a_round() {
    let mut scene = Scene::in_round(2, ICE);
    assert_eq!(scene.refusal(ANN, seal(ICE)), "not_now");
    assert_eq!(scene.play(BEN, seal(IRE)), [Event::Sealed { seat: BEN }]);
    assert!(scene.view().scores[&BEN].sealed);
    assert_eq!(scene.refusal(BEN, seal(ICE)), "already_sealed");
}

#[test]
fn a_right_bottle_looks_like_a_wrong_one_until_the_round_ends() {
    let after = |text| {
        let mut scene = Scene::in_round(2, ICE);
        (scene.play(BEN, seal(text)), scene.json(), scene.offers(BEN))
    };
    assert_eq!(after(ICE), after(IRE));
}

#[test]
fn a_bottle_pays_for_the_lanterns_dark_at_its_sealing_and_fifteen_at_most() {
    let answer = "Pepper pots and paper plates";
    let mut scene = Scene::in_round(3, answer);
    scene.play(BEN, seal(answer));
    scene.spin_and_call("PTS");
    scene.play(CAT, seal(answer));
    scene.spin_and_call("R");
    scene.play(ANN, solve(answer));
    assert_eq!(scene.chests()[1..], [15, 24 - 7 - 2 - 2]);
}

#[test]
fn the_solvers_own_bottle_pays_nothing() {
    let mut scene = Scene::in_round(2, ICE);
    scene.play(BEN, seal(ICE));
    scene.play(ANN, Pass);
    scene.play(BEN, solve(ICE));
    assert_eq!(scene.chests(), [0, 15]);
}

#[test]
fn three_rotations_or_nine_turns_with_no_letter_end_the_round() {
    for (players, turns) in [(2, 6), (3, 9), (4, 9), (12, 9)] {
        assert_eq!(passes_until_the_reveal(&mut Scene::in_round(players, ICE)), turns);
    }
}

#[test]
fn any_letter_starts_the_count_of_idle_turns_again() {
    let mut scene = Scene::in_round(2, ICE);
    for _ in 0..5 {
        scene.play(scene.turn(), Pass);
    }
    scene.spin_and_call("Z");
    assert_eq!(passes_until_the_reveal(&mut scene), 6);
}

#[test]
fn an_unsolved_round_shows_the_phrase_and_pays_half_catches_and_bottles() {
    let mut scene = Scene::in_round(2, ICE).with_catch(ANN, 7);
    scene.play(BEN, seal(ICE));
    passes_until_the_reveal(&mut scene);
    assert_eq!((scene.chests(), scene.ropes().as_str()), (vec![3, 11], ICE));
}

#[test]
fn a_spin_that_ends_the_round_is_seen_to_stop_before_the_phrase_is_read() {
    let mut scene = Scene::in_round(2, ICE);
    for _ in 0..6 {
        scene.spin(Spoke::Squall);
    }
    assert_eq!((scene.is_revealed(), scene.view().spoke), (true, Some(Spoke::Squall)));
    assert_eq!(scene.time_left(), SPIN_TIME + READING_TIME + SCOREBOARD_TIME);
}
