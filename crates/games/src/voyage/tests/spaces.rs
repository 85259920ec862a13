use std::collections::BTreeSet;

use super::*;
use crate::sea::Tasks;

fn ann_on(space: Space) -> Match {
    let mut scene = Match::of(2).with(HERE, space);
    scene.lands(ANN, HERE);
    scene
}

#[test]
fn open_water_does_nothing() {
    let scene = ann_on(OpenWater);
    assert_eq!((scene.position(ANN), scene.coins(ANN), scene.prompt()), (HERE, 20, (BEN, "spin")));
}

#[test]
fn a_purse_gives_three_and_says_so() {
    let events = Match::of(2).with(HERE, Purse).lands(ANN, HERE);
    assert!(events.contains(&Event::Coins { seat: ANN, by: 3, cause: Reason::Purse, coins: 23 }));
}

#[test]
fn a_sea_chest_gives_two_and_an_item_if_there_is_room() {
    let scene = ann_on(SeaChest);
    assert_eq!((scene.coins(ANN), scene.items(ANN).len()), (22, 1));

    let mut full = Match::of(2).with(HERE, SeaChest).with_items(ANN, &[Item::Knife; 3]);
    full.lands(ANN, HERE);
    assert_eq!((full.coins(ANN), full.items(ANN)), (22, vec![Item::Knife; 3]));
}

#[test]
fn any_item_may_be_in_a_sea_chest() {
    for item in Item::ALL {
        let mut scene = Match::of(2).with(HERE, SeaChest);
        scene.with_luck(ANN, Action::Spin, |event| *event == Event::Stowed { seat: ANN, item });
        assert_eq!(scene.items(ANN), [item]);
    }
}

#[test]
fn smooth_water_a_gust_a_swell_and_a_tide_race_push_one_two_three_and_six() {
    let ends = [SmoothWater, Gust, Swell, TideRace].map(|space| ann_on(space).position(ANN));
    assert_eq!(ends, [5, 6, 7, 10].map(|index| long(0, index)));
}

#[test]
fn an_oyster_bed_gives_three_and_takes_one_off_the_next_spin_alone() {
    let mut scene = ann_on(OysterBed);
    scene.idles(BEN);
    scene.spins(ANN, 3);
    assert_eq!((scene.coins(ANN), scene.position(ANN)), (23, long(0, 6)));
    assert_eq!(scene.view().spun, Some(3));
    scene.idles(BEN);
    scene.spins(ANN, 3);
    assert_eq!(scene.position(ANN), long(0, 9));
}

#[test]
fn a_boat_slowed_by_oysters_still_moves_one() {
    let mut scene = ann_on(OysterBed);
    scene.idles(BEN);
    scene.spins(ANN, 1);
    assert_eq!(scene.position(ANN), long(0, 5));
}

#[test]
fn a_fish_market_gives_three_and_leaves_one_float_on_the_space_behind() {
    let mut scene = ann_on(FishMarket);
    assert_eq!((scene.coins(ANN), scene.view().floats), (23, vec![long(0, 3)]));
    scene.spins(BEN, 4);
    assert_eq!((scene.coins(BEN), scene.view().floats), (23, vec![long(0, 3)]));
}

#[test]
fn a_stray_float_sets_back_two_takes_one_and_is_gone() {
    let mut scene = ann_on(StrayFloat);
    assert_eq!((scene.position(ANN), scene.coins(ANN)), (long(0, 2), 19));
    scene.lands(BEN, HERE);
    assert_eq!((scene.position(BEN), scene.coins(BEN)), (HERE, 20));
}

#[test]
fn a_float_covers_the_space_under_it_until_it_is_gone() {
    let mut scene = Match::of(2).with(HERE, Purse).with(HERE, StrayFloat);
    scene.lands(ANN, HERE);
    scene.lands(BEN, HERE);
    assert_eq!((scene.coins(ANN), scene.coins(BEN)), (19, 23));
}

#[test]
fn a_lobster_pot_pays_its_owner_five_after_three_of_their_turns() {
    let mut scene = ann_on(LobsterGround);
    let mut purses = vec![scene.coins(ANN)];
    for _ in 0..4 {
        scene.idles(BEN);
        scene.idles(ANN);
        purses.push(scene.coins(ANN));
    }
    assert_eq!((purses, scene.coins(BEN)), (vec![20, 20, 20, 25, 25], 20));
}

#[test]
fn each_pot_keeps_its_own_count_and_a_missed_turn_counts() {
    let mut scene = ann_on(LobsterGround).with(long(0, 8), Sandbank);
    scene.idles(BEN);
    scene.lands(ANN, HERE);
    scene.idles(BEN);
    scene.lands(ANN, long(0, 8));
    assert_eq!(scene.view().players[&ANN].pots, [1, 2]);
    scene.idles(BEN);
    assert_eq!((scene.coins(ANN), &scene.view().players[&ANN].pots), (25, &vec![1]));
}

#[test]
fn a_pot_that_is_still_out_when_its_boat_comes_in_pays_nothing() {
    let mut scene = ann_on(LobsterGround);
    scene.idles(BEN);
    scene.arrives(ANN);
    (0..4).for_each(|_| drop(scene.idles(BEN)));
    assert_eq!((scene.coins(ANN), scene.view().players[&ANN].pots.len()), (20, 0));
}

#[test]
fn an_eddy_sets_back_two() {
    let scene = ann_on(Eddy);
    assert_eq!((scene.position(ANN), scene.coins(ANN)), (long(0, 2), 20));
}

#[test]
fn gulls_take_one() {
    let events = Match::of(2).with(HERE, Gulls).lands(ANN, HERE);
    assert!(events.contains(&Event::Coins { seat: ANN, by: -1, cause: Reason::Gulls, coins: 19 }));
}

#[test]
fn a_drift_net_or_a_sandbank_costs_the_next_turn_and_stays() {
    for space in [DriftNet, Sandbank] {
        let mut scene = ann_on(space);
        assert_eq!(missed_turns(&scene.idles(BEN)), [(ANN, Miss::Held)]);
        scene.idles(BEN);
        assert_eq!((scene.prompt(), scene.space(HERE)), ((ANN, "spin"), space));
    }
}

#[test]
fn fair_weather_gives_everyone_one_once_in_a_match() {
    let mut scene = Match::of(3).with(HERE, FairWeather);
    scene.arrives(ANN);
    scene.lands(BEN, HERE);
    scene.lands(CAT, HERE);
    assert_eq!([ANN, BEN, CAT].map(|seat| scene.coins(seat)), [21; 3]);
}

#[test]
fn the_customs_take_two_coins_an_item_or_two_spaces() {
    use CustomsChoice::{Back, Pay};
    let (both, knife, fender) = (&[Item::Knife, Item::Fender][..], Item::Knife, Item::Fender);
    for (answer, coins, items, end) in [
        (customs(Pay, None), 18, both, HERE),
        (customs(CustomsChoice::Item, Some(fender)), 20, &[knife], HERE),
        (customs(CustomsChoice::Item, None), 20, &[fender], HERE),
        (customs(Back, None), 20, both, long(0, 2)),
    ] {
        let mut scene = ann_on(CustomsLaunch).with_items(ANN, both);
        scene.play(ANN, answer);
        assert_eq!((scene.coins(ANN), &scene.items(ANN)[..]), (coins, items));
        assert_eq!((scene.position(ANN), scene.prompt()), (end, (BEN, "spin")));
    }
}

#[test]
fn the_customs_take_no_item_that_is_not_there_and_no_more_coins_than_there_are() {
    let mut scene = ann_on(CustomsLaunch).with_coins(ANN, 1);
    assert_eq!(scene.refusal(ANN, customs(CustomsChoice::Item, None)), "locker_empty");
    assert_eq!(
        scene.refusal(ANN, customs(CustomsChoice::Item, Some(Item::Knife))),
        "not_in_locker"
    );
    scene.play(ANN, customs(CustomsChoice::Pay, None));
    assert_eq!(scene.coins(ANN), 0);
}

#[test]
fn a_task_pays_two_if_done_and_is_skipped_for_a_coin_or_a_shore_pass() {
    use TaskChoice::{Done, Pass, Skip};
    for (choice, coins, passes) in [(Done, 22, 1), (Skip, 19, 1), (Pass, 20, 0)] {
        let mut scene = ann_on(Gathering).with_items(ANN, &[Item::ShorePass]);
        scene.play(ANN, task(choice));
        assert_eq!((scene.coins(ANN), scene.items(ANN).len()), (coins, passes));
    }
    assert_eq!(ann_on(Gathering).refusal(ANN, task(Pass)), "not_in_locker");
}

#[test]
fn a_task_can_be_skipped_with_no_coin_to_pay() {
    let mut scene = ann_on(Gathering).with_coins(ANN, 0);
    scene.play(ANN, task(TaskChoice::Skip));
    assert_eq!((scene.coins(ANN), scene.prompt()), (0, (BEN, "spin")));
}

#[test]
fn no_task_comes_again_until_all_have_come() {
    let mut scene = Match::of(2).with(HERE, Gathering);
    let mut next_task = || {
        scene.give_the_turn_to(ANN);
        scene.lands(ANN, HERE);
        let Question::Task { text, task_id } = scene.view().question else { panic!("no task") };
        assert!(task_id.is_some() && task_id == Tasks::id_of(&text), "{text}");
        text
    };
    let dealt: BTreeSet<_> = Tasks::all().map(|_| next_task()).collect();
    assert_eq!(dealt, Tasks::all().map(str::to_owned).collect());
    assert!(dealt.contains(&next_task()));
}
