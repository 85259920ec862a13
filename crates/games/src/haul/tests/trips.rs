use super::*;

#[test]
fn a_trip_starts_with_an_empty_net_and_a_fresh_wheel() {
    let mut scene = Scene::of(2);
    assert_eq!(scene.wire()["landed"], Value::Null);
    scene.haul(&[NINE, SHOAL]);
    let view = scene.wire();
    assert_eq!(view["wheel"], json!([1, 4, 2, "snag", 3, 6, 1, "shoal", 2, 9, 3, "wreck"]));
    assert_eq!((&view["net"], &view["turn"]), (&json!(0), &json!(2)));
}

#[test]
fn every_spoke_is_equally_likely() {
    let mut scene = Scene::of(1);
    let fresh = scene.game.clone();
    let mut landings = [0; SPOKES];
    for _ in 0..6_000 {
        scene.play(ANN, Action::Cast);
        landings[scene.game.landed.unwrap()] += 1;
        scene.game = Haul { luck: scene.game.luck, ..fresh.clone() };
    }
    assert!(landings.iter().all(|count| (420..580).contains(count)), "{landings:?}");
}

#[test]
fn heading_home_adds_the_net_to_the_score() {
    let mut scene = Scene::of(2);
    scene.land(&[FOUR, NINE]);
    assert_eq!((scene.view().net, scene.score(ANN)), (13, 0));
    let events = scene.play(ANN, Action::HeadHome);
    assert_eq!(events, [Event::TripEnded { seat: ANN, ending: Ending::Home, net: 13, sunk: 0 }]);
    assert_eq!(scene.score(ANN), 13);
}

#[test]
fn nobody_heads_home_before_casting() {
    let mut scene = Scene::of(1);
    assert_eq!(scene.offers(ANN), ["cast"]);
    assert_eq!(scene.refusal(ANN, Action::HeadHome), "not_now");
}

#[test]
fn a_shoal_doubles_the_net() {
    let mut scene = Scene::of(1);
    scene.land(&[SIX, ONE, SHOAL]);
    assert_eq!(scene.view().net, 14);
}

#[test]
fn a_shoal_on_an_empty_net_still_counts_as_a_cast() {
    let mut scene = Scene::of(1);
    scene.land(&[SHOAL]);
    assert_eq!((scene.view().net, scene.offers(ANN)), (0, vec!["cast", "head_home", "mend"]));
}

#[test]
fn a_snag_loses_the_net_and_sinks_half_rounded_down() {
    let mut scene = Scene::of(2);
    scene.land(&[NINE]);
    assert_eq!(
        json!(scene.land(&[SNAG])),
        json!([
            {"kind": "cast", "seat": 1, "spoke": 3, "found": "snag", "gained": 0},
            {"kind": "trip_ended", "seat": 1, "ending": "snagged", "net": 9, "sunk": 4},
        ])
    );
    let view = scene.view();
    assert_eq!((scene.score(ANN), view.wreck, view.net), (0, 9, 0));
    assert_eq!((view.common.turn, view.landed, view.last_out), (Some(BEN), Some(SNAG), Some(ANN)));
}

#[test]
fn the_wreck_goes_in_the_net_and_back_to_five() {
    let mut scene = Scene::of(2);
    scene.land(&[NINE, SHOAL, SNAG, ONE, WRECK]);
    assert_eq!((scene.view().net, scene.view().wreck), (1 + 5 + 9, 5));
}

#[test]
fn a_spoke_that_was_landed_on_is_a_snag_for_the_rest_of_the_trip() {
    let mut scene = Scene::of(2);
    scene.land(&[FOUR, ONE]);
    assert_eq!(scene.view().wheel[FOUR], Spoke::Snag);
    scene.land(&[FOUR]);
    assert_eq!((scene.score(ANN), scene.game.turn()), (0, Some(BEN)));
}

#[test]
fn with_only_snags_left_the_boat_heads_home_by_itself() {
    let mut scene = Scene::of(2);
    let events = scene.land(&[0, 1, 2, 4, 5, 6, 8, 9, 10, WRECK, SHOAL]);
    let home = Event::TripEnded { seat: ANN, ending: Ending::WoreOut, net: 72, sunk: 0 };
    assert_eq!(events.last(), Some(&home));
    assert_eq!((scene.score(ANN), scene.game.turn()), (72, Some(BEN)));
}

#[test]
fn a_mend_turns_a_worn_spoke_back_into_what_it_was() {
    let mut scene = Scene::of(1);
    scene.land(&[NINE]);
    let events = scene.play(ANN, mend(NINE));
    assert_eq!(events, [Event::Mended { seat: ANN, spoke: NINE, restored: Spoke::Number(9) }]);
    scene.land(&[NINE]);
    assert_eq!((scene.view().net, scene.view().players[&ANN].mends), (18, 1));
}

#[test]
fn only_a_spoke_worn_on_this_trip_can_be_mended() {
    let mut scene = Scene::of(1);
    scene.haul(&[NINE]);
    scene.land(&[ONE]);
    for spoke in [NINE, SNAG, SPOKES, usize::MAX] {
        assert_eq!(scene.refusal(ANN, mend(spoke)), "not_worn");
    }
}

#[test]
fn two_mends_last_the_whole_game() {
    let mut scene = Scene::of(1);
    scene.land(&[NINE, SIX]);
    scene.play(ANN, mend(NINE));
    scene.play(ANN, mend(SIX));
    scene.play(ANN, Action::HeadHome);
    scene.land(&[FOUR]);
    assert_eq!(scene.refusal(ANN, mend(FOUR)), "no_mends");
    assert!(scene.view().mendable.is_empty());
}

#[test]
fn the_odds_of_the_next_cast_are_in_plain_sight() {
    let mut scene = Scene::of(1);
    assert_eq!(scene.wire()["odds"], json!({"snags": 1, "worth": 3.0, "best": 9}));
    scene.land(&[NINE, SIX]);
    // 16 in numbers, 15 from the Shoal and 5 from the wreck, against three Snags of 15.
    assert_eq!(scene.wire()["odds"], json!({"snags": 3, "worth": -0.8, "best": 15}));
    assert_eq!(scene.wire()["mendable"]["9"], json!({"snags": 2, "worth": 1.3, "best": 15}));
}
