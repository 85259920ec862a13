use std::collections::BTreeSet;

use super::*;
use crate::engine::SettingsGroup;

#[test]
fn a_boat_starts_at_home_quay_with_three_stamps_three_parcels_and_no_gear() {
    let mut scene = Match::drawn(2, 1);
    assert_eq!((scene.stamps(BEN), scene.parcels(BEN)), (3, 3));
    assert_eq!((scene.position(BEN), scene.boat(BEN).gear.len()), (Position::HOME_QUAY, 0));
    assert_eq!((scene.view().wake, scene.view().spun), (5, None));
}

#[test]
fn a_chart_has_six_reaches_or_four() {
    assert_eq!(Match::drawn(2, 1).view().chart.reaches.len(), 6);
    let allowed =
        |&reaches: &usize| Settings::check(Settings { reaches, tasks: true }.form()).is_ok();
    assert_eq!((0..10).filter(allowed).collect::<Vec<_>>(), [4, 6]);
}

#[test]
fn the_chart_comes_from_the_luck_of_the_match() {
    let chart = |seed| Match::drawn(2, seed).game.course.waters.chart;
    assert_eq!(chart(1), chart(1));
    assert_ne!(chart(1), chart(2));
}

#[test]
fn a_lot_picks_the_first_player() {
    let firsts: BTreeSet<_> =
        (0..30).filter_map(|seed| Match::drawn(3, seed).game.turn()).collect();
    assert_eq!(firsts, [ANN, BEN, CAT].into());
}

#[test]
fn turns_go_in_seat_order() {
    let mut scene = Match::of(3);
    for next in [BEN, CAT, ANN] {
        scene.skip().unwrap();
        assert_eq!(scene.prompt(), (Some(next), Prompt::Spin));
    }
}

#[test]
fn only_the_player_on_turn_may_play_and_only_what_is_asked() {
    let mut scene = Match::of(2);
    scene.join(CAT);
    assert_eq!(scene.refusal(BEN, Action::Spin), "not_your_turn");
    assert_eq!(scene.refusal(CAT, Action::Spin), "not_playing");
    assert_eq!(scene.refusal(ANN, Action::Sail { take: Take::Wake }), "not_now");
    scene.play(ANN, Action::Spin);
    assert_eq!(scene.refusal(ANN, Action::Spin), "not_now");
}

#[test]
fn the_wheel_stops_on_each_of_its_eight_spokes() {
    let mut scene = Match::of(2);
    let mut seen = BTreeSet::new();
    for _ in 0..100 {
        scene.set_turn(Turn::new(ANN));
        let [Event::Spun { spoke, number, .. }] = scene.play(ANN, Action::Spin)[..] else {
            panic!()
        };
        assert_eq!(scene.view().spun, Some(number));
        seen.insert((spoke, number));
    }
    assert_eq!(seen.iter().map(|spun| spun.1).collect::<Vec<_>>(), [2, 3, 3, 4, 4, 5, 6, 7]);
}

#[test]
fn sailing_the_spin_leaves_the_wake_as_it_was() {
    let mut scene = Match::of(2).at(ANN, coast(0, 0));
    scene.sails(ANN, 2);
    assert_eq!((scene.position(ANN), scene.view().wake), (coast(0, 2), 4));
}

#[test]
fn sailing_the_wake_leaves_the_spin_for_the_next_player() {
    let mut scene = Match::of(2).at(ANN, ISLAND);
    scene.spins(ANN, 7);
    scene.play(ANN, Action::Sail { take: Take::Wake });
    assert_eq!((scene.position(ANN), scene.view().wake, scene.view().spun), (coast(0, 5), 7, None));
}

#[test]
fn a_lane_is_picked_at_every_buoy_that_a_boat_leaves() {
    let mut scene = Match::of(2);
    scene.sails(ANN, 5);
    assert_eq!((scene.position(ANN), scene.prompt().1), (Position::HOME_QUAY, Prompt::Lane));
    scene.play(ANN, BY_CHANNEL);
    assert_eq!(
        (scene.position(ANN), scene.prompt().1),
        (Position::Buoy { reach: 1 }, Prompt::Lane)
    );
    scene.play(ANN, BY_COAST);
    assert_eq!((scene.position(ANN), scene.prompt().0), (coast(1, 0), Some(BEN)));
}

#[test]
fn a_move_that_ends_on_a_buoy_picks_no_lane_yet() {
    let mut scene = Match::of(2).at(ANN, KELP);
    scene.sails(ANN, 3);
    assert_eq!((scene.position(ANN), scene.prompt().0), (Position::Buoy { reach: 1 }, Some(BEN)));
}

#[test]
fn boats_share_spaces() {
    let mut scene = Match::of(2).at(BEN, coast(0, 2));
    scene.lands(ANN, coast(0, 2));
    assert_eq!([scene.position(ANN), scene.position(BEN)], [coast(0, 2); 2]);
}

#[test]
fn last_light_needs_no_exact_count() {
    let mut scene = Match::of(2).at(ANN, OFFING);
    scene.sails(ANN, 7);
    assert!(scene.view().players[&ANN].arrived);
}

#[test]
fn a_skipped_boat_sails_the_wake_by_the_channel() {
    let mut scene = Match::of(2).at(ANN, GULLS);
    scene.skip().unwrap();
    assert_eq!((scene.position(ANN), scene.view().wake), (channel(1, 2), 4));
}

#[test]
fn a_boat_skipped_after_its_spin_leaves_that_in_the_wake() {
    let mut scene = Match::of(2);
    scene.spins(ANN, 7);
    scene.skip().unwrap();
    assert_eq!((scene.position(ANN), scene.view().wake), (Position::Buoy { reach: 1 }, 7));
}

#[test]
fn a_skipped_boat_buys_nothing_and_does_no_task() {
    let mut scene = Match::of(2).at(ANN, coast(0, 5));
    scene.skip().unwrap();
    assert_eq!((scene.position(ANN), scene.stamps(ANN)), (channel(1, 0), 3));
    scene.lands(BEN, GATHERING);
    scene.skip().unwrap();
    assert_eq!((scene.stamps(BEN), scene.prompt()), (3, (Some(ANN), Prompt::Spin)));
}
