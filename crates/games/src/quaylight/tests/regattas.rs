use std::collections::BTreeSet;

use super::scene::*;
use crate::Luck;

/// Four of P, two of E, and one each of R, O and T.
const POT: &str = "Pepper pot";

/// The players pick these letters, in seat order.
fn pick(scene: &mut Scene, letters: &str) {
    for (seat, letter) in (1..).map(SeatId).zip(letters.chars()) {
        scene.play(seat, call(letter));
    }
}

fn beat(scene: &Scene) -> u32 {
    scene.view().regatta.unwrap().beat
}

#[test]
fn a_beat_lasts_twenty_seconds_and_takes_one_pick_or_answer_from_each() {
    let mut scene = Scene::in_regatta(2, POT);
    scene.play(ANN, call('P'));
    assert_eq!(scene.refusal(ANN, call('T')), "already_acted");
    assert_eq!(scene.refusal(ANN, solve(POT)), "already_acted");
    scene.wait(millis(19_999));
    assert_eq!((beat(&scene), scene.dark()), (1, 9));
    scene.wait(millis(1));
    assert_eq!((beat(&scene), scene.dark(), scene.time_left()), (2, 5, seconds(20)));
    assert_eq!(scene.refusal(BEN, call('P')), "already_called");
}

#[test]
fn every_pick_and_answer_looks_the_same_until_the_beat_ends() {
    let after = |action| {
        let mut scene = Scene::in_regatta(2, POT);
        (scene.play(ANN, action), scene.json())
    };
    for action in [call('Z'), solve(POT), solve("Copper cup")] {
        assert_eq!(after(action), after(call('P')));
    }
}

#[test]
fn a_beat_ends_early_once_all_who_are_online_have_acted() {
    let mut scene = Scene::in_regatta(3, POT);
    scene.set_online(CAT, false);
    pick(&mut scene, "PT");
    assert_eq!(beat(&scene), 2);
    pick(&mut scene, "R");
    scene.set_online(BEN, false);
    assert_eq!(beat(&scene), 3);
}

#[test]
fn beats_do_not_rush_by_when_everyone_drops_out() {
    let mut scene = Scene::in_regatta(2, POT);
    scene.set_online(ANN, false);
    scene.set_online(BEN, false);
    assert_eq!(beat(&scene), 1);
}

#[test]
fn only_the_four_most_picked_letters_light_pay_and_are_shown() {
    let mut scene = Scene::in_regatta(9, POT);
    pick(&mut scene, "TTRRZZEEP");
    let lit = scene.view().regatta.unwrap().last_beat.unwrap().letters;
    assert_eq!(BTreeSet::from_iter(lit.iter().map(|it| it.letter)), "ERTZ".chars().collect());
    assert_eq!(scene.ropes(), "_E__ER __T");
    assert_eq!(scene.chests(), [1, 1, 1, 1, 0, 0, 0, 0, 0]);
}

#[test]
fn tied_letters_light_by_lot() {
    let left_out = |seed| {
        let mut scene = Scene::in_regatta(5, POT);
        scene.game.contest.luck = Luck::from_number(seed);
        pick(&mut scene, "BCDFG");
        "BCDFG".chars().find(|&letter| !scene.view().phrase.called.contains(letter))
    };
    assert_eq!((0..30).map(left_out).collect::<BTreeSet<_>>().len(), 5);
}

#[test]
fn a_consonant_pays_two_a_lantern_alone_and_one_shared_and_a_vowel_nothing() {
    let mut scene = Scene::in_regatta(7, POT);
    pick(&mut scene, "PTTEZZZ");
    assert_eq!(scene.chests(), [8, 1, 1, 0, 0, 0, 0]);
}

#[test]
fn right_answers_end_it_after_the_letters_are_paid_and_count_the_earlier_dark() {
    let mut scene = Scene::in_regatta(7, POT);
    scene.play(ANN, call('P'));
    scene.play(BEN, solve(POT));
    scene.play(CAT, solve(POT));
    assert!(!scene.is_revealed());
    scene.meet_deadline();
    assert_eq!(scene.chests()[..4], [8, 10 + 9, 10 + 9, 0]);
    assert_eq!(scene.view().reveal.unwrap().solvers, [BEN, CAT]);
}

#[test]
fn a_wrong_answer_only_wastes_the_beat_and_is_shown_to_nobody() {
    let mut scene = Scene::in_regatta(2, POT);
    scene.play(ANN, solve("Copper cup"));
    let events = scene.play(BEN, call('Z'));
    assert!(!format!("{events:?} {}", scene.json()).to_lowercase().contains("copper"));
    assert_eq!((scene.chests(), scene.offers(ANN)), (vec![0, 0], vec!["call", "solve"]));
}

#[test]
fn after_ten_beats_the_phrase_shows() {
    let mut scene = Scene::in_regatta(2, POT);
    scene.wait(seconds(199));
    assert_eq!((beat(&scene), scene.is_revealed()), (10, false));
    scene.wait(seconds(1));
    assert_eq!(scene.ropes(), "PEPPER POT");
}

#[test]
fn with_every_letter_called_only_answers_are_left() {
    let mut scene = Scene::in_regatta(4, POT);
    for letters in ["ABCD", "EFGH", "IJKL", "MNOP", "QRST", "UVWX", "YYZZ"] {
        pick(&mut scene, letters);
    }
    assert_eq!(scene.offers(ANN), ["solve"]);
}

#[test]
fn with_six_players_or_fewer_all_pearls_are_tripled() {
    let mut scene = Scene::in_regatta(6, POT);
    pick(&mut scene, "PTTEZ");
    scene.play(SeatId(6), solve(POT));
    assert_eq!(scene.chests(), [24, 3, 3, 0, 0, 57]);
}
