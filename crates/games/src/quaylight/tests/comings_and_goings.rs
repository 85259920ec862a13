use super::scene::*;
use super::waits::every_timed_wait;
use crate::engine::SideId;
use crate::quaylight::wire::EndingName as Ending;

fn every_phase() -> impl Iterator<Item = Scene> {
    every_timed_wait().into_iter().chain([Scene::voting(3)])
}

fn ending(scene: &Scene) -> Option<Ending> {
    scene.view().results.map(|results| results.ending)
}

#[test]
fn anyone_may_leave_in_any_phase_and_play_goes_on_to_the_end() {
    for scene in every_phase() {
        for leaver in [ANN, BEN, CAT] {
            let mut scene = scene.clone();
            let was_keeping =
                scene.game.phase.keeper() == Some(SideId::begun_by(leaver)) && !scene.is_revealed();
            scene.leave(leaver);
            assert_eq!(ending(&scene), was_keeping.then_some(Ending::KeeperLeft));
            assert_ne!(scene.game.turn(), Some(leaver));
            scene.skip_to_the_end();
            let places = scene.places();
            assert!(places.len() == 2 && places.iter().all(|&(seat, _)| seat != leaver));
        }
    }
}

#[test]
fn with_one_player_left_the_game_ends_as_it_stands() {
    for mut scene in every_phase() {
        scene.leave(CAT);
        let chest = scene.chests()[0];
        scene.leave(BEN);
        assert_eq!(ending(&scene), Some(Ending::TooFewPlayers));
        assert_eq!((scene.places(), scene.chests()), (vec![(ANN, 1)], vec![chest]));
    }
}

#[test]
fn a_watcher_coming_and_going_changes_nothing_once_the_vote_is_over() {
    for mut scene in every_timed_wait() {
        let before = scene.game.clone();
        scene.join(DAN);
        assert_eq!(scene.refusal(DAN, Ring), "not_playing");
        scene.leave(DAN);
        assert_eq!(scene.game, before);
    }
}

#[test]
fn a_leavers_votes_lapse() {
    let mut scene = Scene::voting(3);
    scene.play(BEN, vote("Animals"));
    scene.leave(BEN);
    assert_eq!(scene.view().ballot.unwrap().categories[0].votes, []);
}

#[test]
fn a_leavers_ring_lapses_and_is_no_miss() {
    let mut scene = Scene::in_lookout(4, ICE);
    scene.play(BEN, Ring);
    scene.play(CAT, Ring);
    scene.leave(BEN);
    scene.meet_deadline();
    assert_eq!(scene.turn(), CAT);
    scene.leave(CAT);
    assert_eq!((scene.offers(ANN), scene.view().lookout.unwrap().misses_left), (vec!["ring"], 5));
}

#[test]
fn if_the_lookouts_solver_leaves_the_poorest_starts() {
    let mut scene = Scene::in_lookout(3, ICE).with_chest(ANN, 1);
    scene.win_the_bell(BEN);
    scene.play(BEN, solve(ICE));
    scene.leave(BEN);
    scene.meet_deadline();
    assert_eq!(scene.turn(), CAT);
}

#[test]
fn a_leavers_turn_passes_and_their_bottle_lapses() {
    let mut scene = Scene::in_round(4, ICE);
    scene.play(DAN, seal(ICE));
    scene.spin(pearls(3));
    scene.leave(DAN);
    assert_eq!(scene.turn(), ANN);
    scene.leave(ANN);
    assert_eq!(scene.offers(BEN), ["spin", "solve", "pass"]);
    scene.play(BEN, solve(ICE));
    assert_eq!(scene.view().reveal.unwrap().bottles, []);
}

#[test]
fn a_leavers_pick_lapses_and_the_beat_stops_waiting_for_them() {
    let mut scene = Scene::in_regatta(4, ICE);
    scene.play(ANN, call('B'));
    scene.play(BEN, call('R'));
    scene.play(CAT, call('K'));
    scene.leave(CAT);
    scene.leave(DAN);
    assert_eq!(scene.ropes(), "BR___ ___ ___");
}

#[test]
fn when_a_rival_leaves_a_tiebreak_the_other_keeps_the_lighthouse() {
    let mut scene = Scene::in_finale(&[9, 9, 0]);
    scene.leave(ANN);
    scene.meet_deadline();
    assert_eq!((scene.view().phase, scene.turn()), (PhaseName::Lighthouse, BEN));
}

#[test]
fn the_lighthouse_does_not_wait_for_a_leavers_bottle() {
    let mut scene = Scene::in_finale(&[9, 0, 0]);
    scene.play(ANN, solve(ICE));
    scene.play(BEN, seal(ICE));
    scene.leave(CAT);
    assert!(scene.is_revealed());
}

#[test]
fn the_results_stand_whoever_leaves() {
    let mut scene = Scene::in_finale(&[9, 0]);
    scene.skip_to_the_end();
    assert_eq!(scene.leave(ANN), []);
    assert_eq!(scene.places(), [(ANN, 1), (BEN, 2)]);
}

#[test]
fn a_latecomer_is_dealt_in_at_the_next_lookout() {
    let mut scene = Scene::in_round(2, ICE);
    scene.join(CAT);
    assert_eq!((scene.offers(CAT), scene.view().contest.waiting), (vec![], vec![CAT]));
    let events = scene.skip_until(|scene| scene.view().phase == PhaseName::Lookout);
    assert!(events.contains(&Event::Contest(ContestEvent::DealtIn { seat: CAT })));
    assert_eq!((scene.offers(CAT), scene.view().contest.waiting), (vec!["ring"], vec![]));
}

#[test]
fn a_tiebreak_deals_nobody_in() {
    let mut scene = Scene::in_finale(&[0, 0]);
    scene.join(CAT);
    scene.skip_to_the_end();
    assert_eq!(scene.places().len(), 2);
}

#[test]
fn a_readmitted_player_is_back_at_once_with_their_chest() {
    let mut scene = Scene::in_round(3, ICE).with_chest(BEN, 17).with_catch(BEN, 4);
    scene.leave(BEN);
    scene.join(BEN);
    assert_eq!((scene.chests(), scene.catch(BEN)), (vec![0, 17, 0], 0));
    assert_eq!(scene.offers(BEN), ["seal"]);
}

#[test]
fn five_hundred_players_finish_a_beat() {
    let mut scene = Scene::in_regatta(500, ICE);
    for seat in (1..=500).map(SeatId) {
        scene.call(|game, context| game.act(seat, call('B'), context)).0.unwrap();
    }
    assert_eq!(scene.chests(), [1; 500]);
}
