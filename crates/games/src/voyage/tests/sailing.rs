use std::collections::BTreeSet;

use super::*;
use crate::voyage::turn::Drive;

fn hops(events: &[Event]) -> Vec<Position> {
    let moves = events.iter().filter_map(|event| match *event {
        Event::Moved { to, .. } => Some(to),
        _ => None,
    });
    moves.collect()
}

#[test]
fn the_wheel_carries_one_to_ten() {
    let spin = |seed| {
        let mut scene = Match::of(2);
        scene.game.luck = Luck::from_number(seed);
        scene.play(ANN, Action::Spin);
        scene.view().spun.unwrap()
    };
    assert!((0..150).map(spin).collect::<BTreeSet<_>>().into_iter().eq(1..=10));
}

#[test]
fn a_boat_hops_a_space_at_a_time_and_then_the_turn_passes() {
    let mut scene = Match::of(2);
    assert_eq!(hops(&scene.spins(ANN, 3)), [long(0, 1), long(0, 2), long(0, 3)]);
    assert_eq!((scene.prompt(), scene.view().spun), ((BEN, "spin"), Some(3)));
}

#[test]
fn only_the_player_on_turn_may_play_and_only_what_is_asked() {
    let mut scene = Match::of(2);
    assert_eq!(scene.refusal(BEN, Action::Spin), "not_your_turn");
    assert_eq!(scene.refusal(CAT, Action::Spin), "not_playing");
    assert_eq!(scene.refusal(ANN, BY_SHORT), "not_now");
    assert_eq!(scene.reason(ANN, Action::Roll), "spin_awaited");
}

#[test]
fn a_buoy_asks_a_passing_boat_and_the_rest_of_the_move_follows_its_lane() {
    for (pick, end) in [(BY_SHORT, short(1, 2)), (BY_LONG, long(1, 2))] {
        let mut scene = Match::of(2).at(ANN, long(0, 10));
        scene.spins(ANN, 5);
        assert_eq!((scene.position(ANN), scene.prompt()), (fork(1), (ANN, "lane")));
        scene.play(ANN, pick);
        assert_eq!((scene.position(ANN), scene.coins(ANN)), (end, 20));
    }
}

#[test]
fn a_long_move_asks_at_each_buoy() {
    let mut scene = Match::of(2).at(ANN, fork(0));
    scene.spins(ANN, 9);
    scene.play(ANN, BY_SHORT);
    assert_eq!(scene.position(ANN), fork(1));
    scene.play(ANN, BY_LONG);
    assert_eq!(scene.position(ANN), long(1, 1));
}

#[test]
fn a_move_that_ends_on_a_buoy_is_asked_there_and_not_again() {
    let mut scene = Match::of(2).at(ANN, long(0, 11));
    scene.spins(ANN, 1);
    scene.play(ANN, BY_SHORT);
    assert_eq!((scene.position(ANN), scene.prompt()), (fork(1), (BEN, "spin")));
    assert_eq!(scene.view().players[&ANN].heading, Some(Lane::Short));
    scene.idles(BEN);
    scene.spins(ANN, 2);
    assert_eq!(scene.position(ANN), short(1, 1));
}

#[test]
fn a_lock_takes_a_toll_for_its_short_lane_alone() {
    for (pick, coins) in [(BY_SHORT, 18), (BY_LONG, 20)] {
        let mut scene = Match::of(2).with(fork(1), Lock).at(ANN, long(0, 11));
        scene.spins(ANN, 3);
        scene.play(ANN, pick);
        assert_eq!(scene.coins(ANN), coins);
    }
}

#[test]
fn a_boat_that_cannot_pay_the_toll_goes_the_long_way() {
    let mut scene = Match::of(2).with(fork(1), Lock).at(ANN, long(0, 11)).with_coins(ANN, 1);
    scene.spins(ANN, 3);
    assert_eq!(scene.refusal(ANN, BY_SHORT), "too_few_coins");
    scene.play(ANN, BY_LONG);
    assert_eq!((scene.position(ANN), scene.coins(ANN)), (long(1, 1), 1));
}

#[test]
fn no_other_space_acts_on_a_boat_that_is_passing() {
    let quiet = [Purse, SeaChest, Swell, Gust, SmoothWater, TideRace, OysterBed, FishMarket]
        .into_iter()
        .chain([StrayFloat, LobsterGround, Eddy, Gulls, DriftNet, Sandbank, FairWeather])
        .chain([CustomsLaunch, Gathering, Flotsam]);
    let in_open_water = Match::of(2).spins(ANN, 6);
    for space in quiet {
        assert_eq!(Match::of(2).with(HERE, space).spins(ANN, 6), in_open_water, "{space:?}");
    }
}

#[test]
fn a_question_is_asked_while_the_boat_is_still_there() {
    for (space, offer) in [(Chandlery, "buy"), (Gathering, "task"), (CustomsLaunch, "customs")] {
        let mut scene = Match::of(2).with(HERE, space);
        scene.lands(ANN, HERE);
        assert_eq!((scene.position(ANN), scene.prompt()), (HERE, (ANN, offer)));
    }
}

#[test]
fn neither_a_push_nor_a_setback_sets_off_the_space_where_it_ends() {
    for (space, end) in [(Gust, long(0, 6)), (Eddy, long(0, 2))] {
        for there in [Purse, Chandlery, StrayFloat, Gathering, Swell] {
            let mut scene = Match::of(2).with(HERE, space).with(end, there);
            scene.lands(ANN, HERE);
            assert_eq!((scene.position(ANN), scene.coins(ANN)), (end, 20));
            assert_eq!(scene.prompt(), (BEN, "spin"));
        }
    }
}

#[test]
fn a_push_is_asked_at_a_buoy_that_it_passes_and_is_still_a_push() {
    let mut scene = Match::of(2).with(long(0, 11), Swell).with(short(1, 1), Purse);
    scene.lands(ANN, long(0, 11));
    let events = scene.play(ANN, BY_SHORT);
    assert!(events.contains(&Event::Moved { seat: ANN, to: short(1, 1), by: Drive::Push }));
    assert_eq!((scene.position(ANN), scene.coins(ANN)), (short(1, 1), 20));
}

#[test]
fn a_boat_pushed_onto_a_buoy_picks_its_lane_as_it_leaves() {
    let mut scene = Match::of(2).with(long(0, 11), SmoothWater);
    scene.lands(ANN, long(0, 11));
    scene.idles(BEN);
    scene.spins(ANN, 2);
    assert_eq!((scene.position(ANN), scene.prompt()), (fork(1), (ANN, "lane")));
}

#[test]
fn a_setback_retraces_the_boats_own_way_past_a_buoy_and_asks_nothing() {
    for (came_by, end) in [(short(0, 5), short(0, 5)), (long(0, 11), long(0, 11))] {
        let mut scene = Match::of(2).with(short(1, 0), Eddy).at(ANN, came_by);
        scene.spins(ANN, 2);
        assert_eq!(hops(&scene.play(ANN, BY_SHORT)), [short(1, 0), fork(1), end]);

        scene.idles(BEN);
        scene.spins(ANN, 2);
        scene.play(ANN, BY_LONG);
        assert_eq!(scene.position(ANN), long(1, 0));
    }
}

#[test]
fn a_setback_stops_at_home_quay() {
    let mut scene = Match::of(2).with(short(0, 0), Eddy).at(ANN, fork(0));
    scene.spins(ANN, 1);
    scene.play(ANN, BY_SHORT);
    assert_eq!((scene.position(ANN), scene.view().players[&ANN].heading), (fork(0), None));
}

#[test]
fn a_skipped_boat_spins_goes_the_long_way_and_buys_nothing() {
    let scene = Match::of(2).with(long(0, 0), Chandlery).at(ANN, fork(0));
    let mut scene = scene.with_items(ANN, &[Item::Topsail]);
    scene.skip().unwrap();
    let spun = usize::from(scene.view().spun.unwrap());
    assert_eq!((scene.position(ANN), scene.coins(ANN)), (long(0, spun - 1), 20));
    assert_eq!((scene.items(ANN), scene.prompt()), (vec![Item::Topsail], (BEN, "spin")));
}

#[test]
fn a_skipped_boat_pays_to_skip_its_task_and_goes_back_for_the_customs() {
    for (space, outcome) in [(Gathering, (HERE, 19)), (CustomsLaunch, (long(0, 2), 20))] {
        let mut scene = Match::of(2).with(HERE, space);
        scene.lands(ANN, HERE);
        scene.skip().unwrap();
        assert_eq!((scene.position(ANN), scene.coins(ANN)), outcome);
    }
}
