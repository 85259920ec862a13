//! Timers, skipping and pausing, in every phase.

use super::scene::*;
use crate::classic::wheel::WHEEL;
use crate::words::{READING_TIME, SCOREBOARD_TIME};

/// A game of three at each kind of wait that has a deadline. Ann is the finalist.
pub(super) fn every_timed_wait() -> Vec<Scene> {
    let toss_up = || Scene::in_toss_up(&[0; 3], 1);
    let ringing = || toss_up().then(|it| it.play(BEN, Ring));
    let round = || Scene::in_round(3);
    let speed = || Scene::in_speed_round(&[0; 3]);
    let tiebreak = || Scene::in_finale(&[9, 9, 0]);
    let bonus = || Scene::in_finale(&[9, 0, 0]);
    vec![
        toss_up(),
        ringing(),
        ringing().then(Scene::meet_deadline),
        toss_up().until_revealed(),
        round(),
        round().then(|it| it.spin(money(300))),
        round().then(|it| it.spin(Spoke::FreePlay)),
        round().until_revealed(),
        speed(),
        speed().then(|it| it.play(ANN, Declare)),
        speed().until_revealed(),
        tiebreak(),
        tiebreak().until_revealed(),
        bonus(),
        bonus().then(Scene::meet_deadline),
        bonus().until_revealed(),
    ]
}

#[test]
fn the_timer_covers_every_decision_and_at_zero_the_turn_passes() {
    let settings = with(Settings { timer_seconds: 30, ..Settings::default() });
    for spoke in [None, Some(money(500)), Some(Spoke::FreePlay)] {
        let puzzles = numbered_puzzles(&[("Sport", 20)]);
        let mut scene = Scene::start(2, &settings, puzzles, 1).unwrap().into_round(ICE);
        scene.earn(900, 'B');
        spoke.map(|spoke| scene.spin(spoke));
        assert_eq!(scene.wait(millis(29_999)), []);
        assert_eq!(scene.wait(millis(1))[0], TurnEvent::TimedOut { seat: ANN }.into());
        assert_eq!(
            (scene.turn(), scene.round_money()[0], scene.time_left()),
            (BEN, 900, seconds(30))
        );
    }
}

#[test]
fn a_finished_action_starts_the_timer_afresh_and_a_refused_one_does_not() {
    let mut scene = Scene::in_round(2);
    scene.spin(money(900));
    for action in [call('B'), buy('E')] {
        scene.wait(seconds(40));
        scene.refusal(ANN, solve("Break"));
        assert_eq!(scene.time_left(), seconds(5));
        scene.play(ANN, action);
        assert_eq!(scene.time_left(), seconds(45));
    }
}

#[test]
fn the_wheels_turning_is_counted_against_nobody() {
    for spoke in [money(500), Spoke::FreePlay, Spoke::Bankrupt, Spoke::LoseTurn] {
        let mut scene = Scene::in_round(2);
        scene.wait(seconds(44));
        scene.game.contest.load_the_wheel(&WHEEL, &[spoke]);
        scene.play(ANN, Action::Spin);
        assert_eq!(scene.time_left(), SPIN_TIME + seconds(45));
    }
}

#[test]
fn a_scoreboard_follows_each_round_and_the_speed_round_within_the_reveal() {
    for scene in every_timed_wait().into_iter().filter(Scene::is_revealed) {
        let ranks = ["round reveal", "speed reveal"].contains(&scene.stage().as_str());
        assert_eq!(scene.json()["scoreboard_at"], json!(ranks.then_some(scene.now + READING_TIME)));
        assert!(!ranks || scene.time_left() == READING_TIME + SCOREBOARD_TIME);
    }
}

#[test]
fn skipping_is_like_reaching_the_deadline() {
    every_timed_wait().into_iter().for_each(Scene::assert_skipping_is_like_reaching_the_deadline);
}

#[test]
fn every_wait_can_be_extended_after_an_outage() {
    every_timed_wait().into_iter().for_each(Scene::assert_the_wait_can_be_extended);
}

#[test]
fn the_record_names_each_phase_as_the_view_does() {
    every_timed_wait()
        .into_iter()
        .for_each(Scene::assert_the_record_names_the_phase_as_the_view_does);
}

#[test]
fn a_pause_covers_the_lanterns_in_every_phase_until_the_phrase_is_finished() {
    for scene in every_timed_wait() {
        assert_ne!(scene.json()["ropes"], json!([]));
        let left_up = if scene.is_revealed() { scene.json()["ropes"].clone() } else { json!([]) };
        assert_eq!(json!(scene.game.view(true))["ropes"], left_up, "in {}", scene.stage());
    }
}

#[test]
fn round_trips_are_wanted_in_a_toss_up_and_in_the_wait_before_one() {
    let mut scene = Scene::voting(2);
    while scene.game.standings().is_none() {
        let (wanted, before) = (scene.game.wants_round_trips(), scene.stage());
        scene.skip().unwrap();
        assert_eq!(
            wanted,
            [&before, &scene.stage()].iter().any(|it| it.ends_with("lighting")),
            "{before}"
        );
    }
}
