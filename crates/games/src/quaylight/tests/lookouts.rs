use std::collections::BTreeSet;

use super::scene::*;
use crate::{Luck, Saving};

/// Each `(seat, milliseconds since the last ring, round trip)` rings, and the window closes.
fn bell_winner(rings: [(SeatId, u64, u64); 2]) -> SeatId {
    let mut scene = Scene::in_lookout(3, ICE);
    for (seat, after, round_trip) in rings {
        scene.wait(millis(after));
        scene.round_trip = millis(round_trip);
        scene.play(seat, Ring);
    }
    scene.meet_deadline();
    scene.turn()
}

fn miss(scene: &mut Scene, seat: SeatId) {
    scene.win_the_bell(seat);
    scene.play(seat, solve(IRE));
}

#[test]
fn one_lantern_lights_each_second_in_random_order() {
    let after_four_seconds = |seed| {
        let mut scene = Scene::in_lookout(2, ICE);
        scene.game.contest.luck = Luck::from_number(seed);
        scene.wait(millis(4_999));
        assert_eq!(scene.dark(), 7);
        scene.ropes()
    };
    assert!((0..5).map(after_four_seconds).collect::<BTreeSet<_>>().len() > 1);
}

#[test]
fn a_lantern_is_saved_as_it_lights_and_a_reloaded_game_lights_the_same_ones() {
    let mut scene = Scene::in_lookout(2, ICE);
    let mut reloaded = scene.clone();
    reloaded.game = serde_json::from_value(serde_json::json!(scene.game)).unwrap();
    assert_eq!(scene.wait(seconds(5)), reloaded.wait(seconds(5)));
    assert_eq!(scene.call(Quaylight::on_deadline).0, Saving::Needed);
}

#[test]
fn the_shown_deadline_holds_still_while_lanterns_light_a_little_late() {
    let mut scene = Scene::in_lookout(2, ICE);
    let shown = scene.view().contest.deadline;
    for _ in 0..11 {
        scene.now = scene.game.deadline().unwrap() + millis(7);
        scene.meet_deadline();
        assert_eq!(scene.view().contest.deadline, shown);
    }
}

#[test]
fn ringing_stops_the_lighting_and_gives_fifteen_seconds() {
    let mut scene = Scene::in_lookout(2, ICE);
    scene.wait(millis(900));
    scene.win_the_bell(BEN);
    assert_eq!((scene.turn(), scene.time_left()), (BEN, seconds(15)));
    scene.wait(seconds(14));
    assert_eq!(scene.dark(), 11);
    assert_eq!(scene.refusal(ANN, solve(ICE)), "not_your_turn");
    assert_eq!(scene.refusal(ANN, Ring), "not_now");
}

#[test]
fn a_ring_just_before_the_end_still_has_the_full_time() {
    for before_ringing in [10_999, 13_999] {
        let mut scene = Scene::in_lookout(2, ICE);
        scene.wait(millis(before_ringing));
        scene.win_the_bell(BEN);
        scene.wait(millis(14_999));
        assert_eq!(scene.offers(BEN), ["solve", "pass"]);
    }
}

#[test]
fn a_right_answer_pays_for_each_dark_lantern_and_five_more_and_takes_the_first_turn() {
    let mut scene = Scene::in_lookout(2, ICE);
    scene.wait(seconds(3));
    assert_eq!(scene.refusal(BEN, solve(ICE)), "not_now");
    scene.win_the_bell(BEN);
    scene.play(BEN, solve(ICE));
    assert_eq!((scene.chests(), scene.ropes()), (vec![0, 8 + 5], ICE.to_owned()));
    assert_eq!(scene.view().starter, Some(BEN));
    scene.meet_deadline();
    assert_eq!((scene.view().phase, scene.turn()), (PhaseName::Round, BEN));
}

#[test]
fn a_wrong_answer_is_shown_and_puts_the_player_out_while_the_lighting_goes_on() {
    let mut scene = Scene::in_lookout(2, ICE);
    miss(&mut scene, BEN);
    assert_eq!(scene.view().phrase.wrong_answers[0].text, IRE);
    assert_eq!(scene.refusal(BEN, Ring), "out");
    assert!(scene.view().scores[&BEN].out);
    scene.wait(seconds(1));
    assert_eq!((scene.dark(), scene.offers(ANN)), (10, vec!["ring"]));
}

#[test]
fn a_late_answer_or_giving_up_puts_the_player_out() {
    let mut scene = Scene::in_lookout(3, ICE);
    scene.win_the_bell(BEN);
    scene.wait(seconds(15));
    assert_eq!(scene.refusal(BEN, solve(ICE)), "out");
    scene.win_the_bell(CAT);
    scene.play(CAT, Pass);
    assert_eq!(scene.refusal(CAT, Ring), "out");
}

#[test]
fn when_all_are_out_nobody_is_paid_and_the_poorest_starts() {
    let mut scene = Scene::in_lookout(3, ICE).with_chest(ANN, 4);
    for seat in [CAT, BEN, ANN] {
        miss(&mut scene, seat);
    }
    assert!(scene.is_revealed());
    scene.meet_deadline();
    assert_eq!((scene.chests(), scene.turn()), (vec![4, 0, 0], BEN));
}

#[test]
fn five_misses_end_a_lookout() {
    let mut scene = Scene::in_lookout(7, ICE);
    for seat in (1..=5).map(SeatId) {
        assert!(!scene.is_revealed());
        miss(&mut scene, seat);
    }
    assert!(scene.is_revealed());
}

#[test]
fn a_lookout_ends_three_seconds_after_the_last_lantern() {
    let mut scene = Scene::in_lookout(2, ICE);
    assert_eq!(scene.time_left(), seconds(11 + 3));
    scene.wait(millis(13_999));
    assert_eq!((scene.dark(), scene.is_revealed()), (0, false));
    scene.wait(millis(1));
    assert_eq!((scene.chests(), scene.is_revealed()), (vec![0, 0], true));
}

#[test]
fn the_quickest_thumb_wins_and_not_the_quickest_link() {
    assert_eq!(bell_winner([(BEN, 0, 10), (ANN, 110, 200)]), ANN);
    assert_eq!(bell_winner([(BEN, 0, 10), (ANN, 191, 200)]), BEN);
}

#[test]
fn a_dead_heat_goes_to_the_ring_that_arrived_first() {
    assert_eq!(bell_winner([(BEN, 0, 10), (ANN, 190, 200)]), BEN);
}

#[test]
fn a_round_trip_earns_a_quarter_of_a_second_at_most() {
    assert_eq!(bell_winner([(BEN, 0, 100), (ANN, 149, 5_000)]), ANN);
    assert_eq!(bell_winner([(BEN, 0, 100), (ANN, 151, 5_000)]), BEN);
}

#[test]
fn the_window_lasts_a_quarter_of_a_second_and_takes_one_ring_from_each() {
    let mut scene = Scene::in_lookout(3, ICE);
    scene.play(BEN, Ring);
    scene.wait(millis(249));
    assert_eq!(scene.refusal(BEN, Ring), "not_now");
    scene.play(CAT, Ring);
    scene.wait(millis(1));
    assert_eq!((&*scene.refusal(ANN, Ring), scene.turn()), ("not_now", BEN));
}

#[test]
fn losing_the_bell_does_not_put_a_player_out() {
    let mut scene = Scene::in_lookout(2, ICE);
    scene.play(ANN, Ring);
    scene.win_the_bell(BEN);
    scene.play(ANN, Pass);
    assert_eq!(scene.offers(BEN), ["ring"]);
}

#[test]
fn round_trips_are_wanted_in_a_lookout_and_in_the_wait_before_one() {
    let mut scene = Scene::voting(2);
    while scene.game.standings().is_none() {
        let (wanted, (phase, step)) = (scene.game.wants_round_trips(), scene.stage());
        scene.skip().unwrap();
        let lighting = Some(StepName::Lighting);
        assert_eq!(wanted, step == lighting || scene.view().step == lighting, "{phase:?} {step:?}");
    }
}
