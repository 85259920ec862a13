//! Timers and skipping, in every phase.

use super::scene::*;
use crate::words::READING_TIME;

/// A game of three at each kind of wait that has a deadline.
pub(super) fn every_timed_wait() -> Vec<Scene> {
    let then = |mut scene: Scene, step: fn(&mut Scene) -> Vec<Event>| {
        step(&mut scene);
        scene
    };
    let reveal = |scene| then(scene, |it| it.skip_until(Scene::is_revealed));
    let lookout = || Scene::in_lookout(3, ICE);
    let ringing = || then(lookout(), |it| it.play(BEN, Ring));
    let round = || Scene::in_round(3, ICE);
    let regatta = || Scene::in_regatta(3, ICE);
    let tiebreak = || Scene::in_finale(&[9, 9, 0]);
    let lighthouse = || Scene::in_finale(&[9, 0, 0]);
    vec![
        lookout(),
        ringing(),
        then(ringing(), Scene::meet_deadline),
        reveal(lookout()),
        round(),
        then(round(), |it| it.spin(pearls(3))),
        then(round(), |it| it.spin(Spoke::Spyglass)),
        reveal(round()),
        then(regatta(), |it| it.play(BEN, call('B'))),
        reveal(regatta()),
        tiebreak(),
        reveal(tiebreak()),
        then(lighthouse(), |it| it.wait(seconds(20))),
        then(lighthouse(), |it| it.play(ANN, solve(ICE))),
        reveal(lighthouse()),
    ]
}

#[test]
fn skipping_is_like_reaching_the_deadline() {
    for scene in every_timed_wait() {
        let (mut skipped, mut waited) = (scene.clone(), scene.clone());
        skipped.skip().unwrap();
        waited.wait(scene.time_left());
        let outcome = |scene: &Scene| (scene.stage(), scene.game.turn(), scene.chests());
        assert_eq!(outcome(&skipped), outcome(&waited), "from {:?}", scene.stage());
        assert_ne!(skipped.game, scene.game);
    }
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
    for mut scene in every_timed_wait() {
        let before = scene.time_left();
        scene.game.extend_deadline(seconds(10));
        assert_eq!(scene.time_left(), before + seconds(10), "in {:?}", scene.stage());
    }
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
