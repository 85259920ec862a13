use super::*;

#[test]
fn a_trip_starts_with_an_empty_net_and_a_fresh_wheel() {
    let mut harbour = Harbour::of(2);
    assert_eq!(harbour.wire()["landed"], Value::Null);
    harbour.haul(&[NINE, SHOAL]);
    let view = harbour.wire();
    assert_eq!(view["wheel"], json!([1, 4, 2, "snag", 3, 6, 1, "shoal", 2, 9, 3, "wreck"]));
    assert_eq!((&view["net"], &view["turn"]), (&json!(0), &json!(2)));
}

#[test]
fn every_spoke_is_equally_likely() {
    let mut harbour = Harbour::of(1);
    let fresh = harbour.game.clone();
    let mut landings = [0; SPOKES];
    for _ in 0..6_000 {
        harbour.play(ANN, Action::Cast);
        landings[harbour.game.landed.unwrap()] += 1;
        harbour.game = Haul { luck: harbour.game.luck, ..fresh.clone() };
    }
    assert!(landings.iter().all(|count| (420..580).contains(count)), "{landings:?}");
}

#[test]
fn heading_home_adds_the_net_to_the_score() {
    let mut harbour = Harbour::of(2);
    harbour.land(&[FOUR, NINE]);
    assert_eq!((harbour.view().net, harbour.score(ANN)), (13, 0));
    let events = harbour.play(ANN, Action::HeadHome);
    assert_eq!(events, [Event::TripEnded { seat: ANN, ending: Ending::Home, net: 13, sunk: 0 }]);
    assert_eq!(harbour.score(ANN), 13);
}

#[test]
fn nobody_heads_home_before_casting() {
    let mut harbour = Harbour::of(1);
    assert_eq!(harbour.offers(ANN), ["cast"]);
    assert_eq!(harbour.refusal(ANN, Action::HeadHome), "not_now");
}

#[test]
fn a_shoal_doubles_the_net() {
    let mut harbour = Harbour::of(1);
    harbour.land(&[SIX, ONE, SHOAL]);
    assert_eq!(harbour.view().net, 14);
}

#[test]
fn a_shoal_on_an_empty_net_still_counts_as_a_cast() {
    let mut harbour = Harbour::of(1);
    harbour.land(&[SHOAL]);
    assert_eq!((harbour.view().net, harbour.offers(ANN)), (0, vec!["cast", "head_home", "mend"]));
}

#[test]
fn a_snag_loses_the_net_and_sinks_half_rounded_down() {
    let mut harbour = Harbour::of(2);
    harbour.land(&[NINE]);
    assert_eq!(
        json!(harbour.land(&[SNAG])),
        json!([
            {"kind": "cast", "seat": 1, "spoke": 3, "found": "snag", "gained": 0},
            {"kind": "trip_ended", "seat": 1, "ending": "snagged", "net": 9, "sunk": 4},
        ])
    );
    let view = harbour.view();
    assert_eq!((harbour.score(ANN), view.wreck, view.net), (0, Wreck(9), 0));
    assert_eq!((view.turn, view.landed, view.last_out), (Some(BEN), Some(SNAG), Some(ANN)));
}

#[test]
fn the_wreck_goes_in_the_net_and_back_to_five() {
    let mut harbour = Harbour::of(2);
    harbour.land(&[NINE, SHOAL, SNAG, ONE, WRECK]);
    assert_eq!((harbour.view().net, harbour.view().wreck), (1 + 5 + 9, Wreck(5)));
}

#[test]
fn a_spoke_that_was_landed_on_is_a_snag_for_the_rest_of_the_trip() {
    let mut harbour = Harbour::of(2);
    harbour.land(&[FOUR, ONE]);
    assert_eq!(harbour.view().wheel[FOUR], Spoke::Snag);
    harbour.land(&[FOUR]);
    assert_eq!((harbour.score(ANN), harbour.game.turn()), (0, Some(BEN)));
}

#[test]
fn with_only_snags_left_the_boat_heads_home_by_itself() {
    let mut harbour = Harbour::of(2);
    let events = harbour.land(&[0, 1, 2, 4, 5, 6, 8, 9, 10, WRECK, SHOAL]);
    let home = Event::TripEnded { seat: ANN, ending: Ending::WoreOut, net: 72, sunk: 0 };
    assert_eq!(events.last(), Some(&home));
    assert_eq!((harbour.score(ANN), harbour.game.turn()), (72, Some(BEN)));
}

#[test]
fn a_mend_turns_a_worn_spoke_back_into_what_it_was() {
    let mut harbour = Harbour::of(1);
    harbour.land(&[NINE]);
    let events = harbour.play(ANN, mend(NINE));
    assert_eq!(events, [Event::Mended { seat: ANN, spoke: NINE, restored: Spoke::Number(9) }]);
    harbour.land(&[NINE]);
    assert_eq!((harbour.view().net, harbour.view().players[&ANN].mends), (18, 1));
}

#[test]
fn only_a_spoke_worn_on_this_trip_can_be_mended() {
    let mut harbour = Harbour::of(1);
    harbour.haul(&[NINE]);
    harbour.land(&[ONE]);
    for spoke in [NINE, SNAG, SPOKES, usize::MAX] {
        assert_eq!(harbour.refusal(ANN, mend(spoke)), "not_worn");
    }
}

#[test]
fn two_mends_last_the_whole_game() {
    let mut harbour = Harbour::of(1);
    harbour.land(&[NINE, SIX]);
    harbour.play(ANN, mend(NINE));
    harbour.play(ANN, mend(SIX));
    harbour.play(ANN, Action::HeadHome);
    harbour.land(&[FOUR]);
    assert_eq!(harbour.refusal(ANN, mend(FOUR)), "no_mends");
    assert!(harbour.view().mendable.is_empty());
}

#[test]
fn the_odds_of_the_next_cast_are_in_plain_sight() {
    let mut harbour = Harbour::of(1);
    assert_eq!(harbour.wire()["odds"], json!({"snags": 1, "worth": 3.0, "best": 9}));
    harbour.land(&[NINE, SIX]);
    // 16 in numbers, 15 from the Shoal and 5 from the wreck, against three Snags of 15.
    assert_eq!(harbour.wire()["odds"], json!({"snags": 3, "worth": -0.8, "best": 15}));
    assert_eq!(harbour.wire()["mendable"]["9"], json!({"snags": 2, "worth": 1.3, "best": 15}));
}
