//! Timers and skipping, in every phase.

use super::scene::*;
use crate::words::READING_TIME;

/// A game of three at each kind of wait that has a deadline.
pub(super) fn every_timed_wait() -> Vec<Scene> {
    let lookout = || Scene::in_lookout(3, ICE);
    let ringing = || lookout().then(|it| it.play(BEN, Ring));
    let round = || Scene::in_round(3, ICE);
    let regatta = || Scene::in_regatta(3, ICE);
    let tiebreak = || Scene::in_finale(&[9, 9, 0]);
    let lighthouse = || Scene::in_finale(&[9, 0, 0]);
    vec![
        lookout(),
        ringing(),
        ringing().then(Scene::meet_deadline),
        lookout().until_revealed(),
        round(),
        round().then(|it| it.spin(pearls(3))),
        round().then(|it| it.spin(Spoke::Spyglass)),
        round().until_revealed(),
        regatta().then(|it| it.play(BEN, call('B'))),
        regatta().until_revealed(),
        tiebreak(),
        tiebreak().until_revealed(),
        lighthouse().then(|it| it.wait(seconds(20))),
        lighthouse().then(|it| it.play(ANN, solve(ICE))),
        lighthouse().until_revealed(),
    ]
}

#[test]
fn skipping_is_like_reaching_the_deadline() {
    every_timed_wait().into_iter().for_each(Scene::assert_skipping_is_like_reaching_the_deadline);
}

#[test]
fn skipping_closes_the_vote_and_is_refused_once_the_game_is_over() {
    let mut scene = Scene::voting(2);
    scene.skip().unwrap();
    assert_eq!(scene.view().phase, PhaseName::Lookout);
    scene.skip_to_the_end();
    assert_eq!(scene.skip().unwrap_err().code(), "not_now");
}

#[test]
fn skipping_the_keeper_leaves_the_others_time_to_seal() {
    let mut scene = Scene::in_finale(&[30, 10]);
    scene.skip().unwrap();
    assert_eq!((scene.offers(BEN), scene.time_left()), (vec!["seal"], seconds(20)));
    assert_eq!(scene.dark(), 11);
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
fn the_old_timer_does_nothing_to_the_next_phase() {
    let mut lookout = Scene::in_lookout(2, ICE);
    lookout.win_the_bell(ANN);
    let mut regatta = Scene::in_regatta(2, ICE);
    regatta.play(BEN, call('Z'));

    for mut scene in [lookout, Scene::in_round(2, ICE), regatta, Scene::in_finale(&[9, 0])] {
        scene.wait(scene.time_left() - millis(1));
        scene.play(ANN, solve(ICE));
        let revealed = scene.game.clone();
        assert_eq!(scene.wait(READING_TIME - millis(1)), []);
        assert_eq!(scene.game, revealed);
    }
}

#[test]
fn the_old_timer_does_nothing_to_the_next_turn() {
    let mut scene = Scene::in_round(2, ICE);
    scene.wait(millis(44_999));
    scene.play(ANN, Pass);
    assert_eq!((scene.wait(millis(44_999)), scene.turn()), (vec![], BEN));
}
