use super::*;
use crate::voyage::item::Item::*;

fn ann_with(items: &[Item]) -> Match {
    Match::of(2).with_items(ANN, items)
}

fn ann_at_the_chandlery(scene: Match) -> Match {
    let mut scene = scene.with(HERE, Chandlery);
    scene.lands(ANN, HERE);
    scene
}

fn ann_with_a_fender_hung() -> Match {
    let mut scene = ann_with(&[Fender]);
    scene.play(ANN, use_item(Fender));
    scene
}

#[test]
fn a_chandlery_sells_one_item_at_its_price() {
    let prices =
        [(Boathook, 2), (Fender, 3), (Topsail, 2), (Knife, 3), (SecondWind, 4), (ShorePass, 1)];
    for (item, price) in prices {
        let mut scene = ann_at_the_chandlery(Match::of(2));
        scene.play(ANN, Action::Buy { item });
        assert_eq!((scene.coins(ANN), scene.items(ANN)), (20 - price, vec![item]));
        assert_eq!(scene.prompt(), (BEN, "spin"));
    }
}

#[test]
fn a_chandlery_asks_a_passing_boat_and_the_move_goes_on() {
    for (answer, coins) in [(Action::Buy { item: Topsail }, 21), (Action::Decline, 23)] {
        let mut scene = Match::of(2).with(HERE, Chandlery).with(long(0, 6), Purse);
        scene.spins(ANN, 6);
        assert_eq!(scene.position(ANN), HERE);
        scene.play(ANN, answer);
        assert_eq!((scene.position(ANN), scene.coins(ANN)), (long(0, 6), coins));
    }
}

#[test]
fn a_boat_that_leaves_a_chandlery_is_not_asked_again() {
    let mut scene = ann_at_the_chandlery(Match::of(2));
    scene.play(ANN, Action::Decline);
    scene.idles(BEN);
    scene.spins(ANN, 2);
    assert_eq!(scene.position(ANN), long(0, 6));
}

#[test]
fn an_item_that_costs_too_much_is_refused() {
    let mut scene = ann_at_the_chandlery(Match::of(2).with_coins(ANN, 3));
    assert_eq!(scene.refusal(ANN, Action::Buy { item: SecondWind }), "too_few_coins");
}

#[test]
fn a_locker_holds_three() {
    assert_eq!(ann_at_the_chandlery(ann_with(&[Knife; 2])).prompt(), (ANN, "buy"));
    assert_eq!(ann_at_the_chandlery(ann_with(&[Knife; 3])).prompt(), (BEN, "spin"));
}

#[test]
fn one_item_may_be_used_a_turn_and_only_before_a_spin() {
    let mut scene = ann_with(&[Topsail, Fender]).at(ANN, fork(1));
    assert_eq!(scene.refusal(ANN, use_item(SecondWind)), "not_in_locker");
    let mut under_way = scene.clone();
    under_way.spins(ANN, 2);
    assert_eq!(under_way.reason(ANN, use_item(Topsail)), "lane_awaited");

    scene.play(ANN, use_item(Topsail));
    assert_eq!(scene.refusal(ANN, use_item(Fender)), "item_already_used");
    scene.idles(ANN);
    scene.idles(BEN);
    scene.play(ANN, use_item(Fender));
}

#[test]
fn a_boathook_clears_the_nearest_float_or_net_ahead() {
    for (near, far) in [(StrayFloat, DriftNet), (DriftNet, StrayFloat)] {
        let scene = ann_with(&[Boathook]).at(ANN, long(0, 2)).with(long(0, 1), near);
        let mut scene = scene.with(long(0, 3), Sandbank).with(HERE, near).with(long(0, 5), far);
        scene.play(ANN, use_item(Boathook));
        let spaces = [1, 3, 4, 5].map(|index| scene.space(long(0, index)));
        assert_eq!(spaces, [near, Sandbank, OpenWater, far]);
    }
}

#[test]
fn a_boathook_reaches_ten_spaces_and_is_not_wasted_on_nothing() {
    let mut scene = ann_with(&[Boathook]).with(long(0, 11), DriftNet);
    assert_eq!(scene.refusal(ANN, use_item(Boathook)), "nothing_to_clear");
    let mut scene = scene.at(ANN, long(0, 1));
    scene.play(ANN, use_item(Boathook));
    assert_eq!(scene.space(long(0, 11)), OpenWater);
}

#[test]
fn a_boathook_looks_down_both_lanes_until_one_is_picked() {
    let scene = ann_with(&[Boathook]).with(short(1, 3), DriftNet).with(long(1, 1), StrayFloat);
    let mut open = scene.clone().at(ANN, long(0, 10));
    open.play(ANN, use_item(Boathook));
    assert_eq!([short(1, 3), long(1, 1)].map(|at| open.space(at)), [DriftNet, OpenWater]);

    let mut picked = scene.at(ANN, fork(1));
    picked.boat(ANN).lanes.push(Lane::Short);
    picked.play(ANN, use_item(Boathook));
    assert_eq!([short(1, 3), long(1, 1)].map(|at| picked.space(at)), [OpenWater, StrayFloat]);
}

#[test]
fn a_fender_does_nothing_until_it_is_hung() {
    let mut scene = ann_with(&[Fender]).with(HERE, Gulls);
    scene.lands(ANN, HERE);
    assert_eq!((scene.coins(ANN), scene.items(ANN)), (19, vec![Fender]));
}

#[test]
fn a_hung_fender_waits_for_the_next_setback_or_loss_and_stops_just_that() {
    for (space, afterwards) in [(Eddy, (long(0, 2), 20)), (Gulls, (HERE, 19))] {
        let mut scene = ann_with_a_fender_hung().with(HERE, space);
        scene.idles(ANN);
        for outcome in [(HERE, 20), afterwards] {
            scene.idles(BEN);
            scene.lands(ANN, HERE);
            assert_eq!((scene.position(ANN), scene.coins(ANN)), outcome);
        }
    }
}

#[test]
fn a_fender_stops_a_floats_setback_and_then_the_coin_is_lost() {
    let mut scene = ann_with_a_fender_hung().with(HERE, StrayFloat);
    scene.lands(ANN, HERE);
    assert_eq!((scene.position(ANN), scene.coins(ANN), scene.space(HERE)), (HERE, 19, OpenWater));
}

#[test]
fn a_fender_stops_the_customs_but_no_price() {
    for (space, answer, coins, still_hung) in [
        (CustomsLaunch, customs(CustomsChoice::Pay, None), 20, false),
        (CustomsLaunch, customs(CustomsChoice::Back, None), 20, false),
        (Chandlery, Action::Buy { item: Knife }, 17, true),
        (Gathering, task(TaskChoice::Skip), 19, true),
    ] {
        let mut scene = ann_with_a_fender_hung().with(HERE, space);
        scene.lands(ANN, HERE);
        scene.play(ANN, answer);
        let ann = &scene.view().players[&ANN];
        assert_eq!((ann.position, ann.coins, ann.fender), (HERE, coins, still_hung));
    }
}

#[test]
fn a_second_fender_is_kept_while_one_is_hung() {
    let mut scene = ann_with_a_fender_hung().with_items(ANN, &[Fender]);
    scene.give_the_turn_to(ANN);
    assert_eq!(scene.refusal(ANN, use_item(Fender)), "fender_already_hung");
}

#[test]
fn a_topsail_adds_two_to_the_next_spin_alone() {
    let mut scene = ann_with(&[Topsail]);
    scene.play(ANN, use_item(Topsail));
    assert!(scene.spins(ANN, 3).contains(&Event::Spun { seat: ANN, number: 3, steps: 5 }));
    scene.idles(BEN);
    scene.spins(ANN, 3);
    assert_eq!(scene.position(ANN), long(0, 8));
}

#[test]
fn a_knife_is_offered_when_a_turn_would_be_missed_and_is_that_turns_item() {
    for space in [DriftNet, Sandbank] {
        let mut scene = ann_with(&[Knife, Topsail]).with(HERE, space);
        assert_eq!(scene.refusal(ANN, use_item(Knife)), "nothing_to_cut");
        scene.lands(ANN, HERE);
        scene.idles(BEN);
        assert_eq!((scene.game.turn(), scene.view().question), (Some(ANN), Question::Knife));
        assert_eq!(scene.reason(ANN, Action::Spin), "knife_awaited");

        scene.play(ANN, use_item(Knife));
        assert_eq!(scene.refusal(ANN, use_item(Topsail)), "item_already_used");
        scene.idles(ANN);
        scene.idles(BEN);
        assert_eq!((scene.items(ANN), scene.prompt()), (vec![Topsail], (ANN, "spin")));
    }
}

#[test]
fn a_knife_may_be_kept_and_the_turn_missed() {
    let mut scene = ann_with(&[Knife]).with(HERE, DriftNet);
    scene.lands(ANN, HERE);
    scene.idles(BEN);
    assert_eq!(missed_turns(&scene.play(ANN, Action::Decline)), [(ANN, Miss::Held)]);
    scene.idles(BEN);
    assert_eq!((scene.items(ANN), scene.prompt()), (vec![Knife], (ANN, "spin")));
}

#[test]
fn a_second_wind_gives_another_spin_after_this_one_has_been_settled() {
    let mut scene = ann_with(&[SecondWind, Topsail]).with(HERE, Gathering);
    scene.play(ANN, use_item(SecondWind));
    scene.lands(ANN, HERE);
    scene.play(ANN, task(TaskChoice::Done));
    assert_eq!(scene.refusal(ANN, use_item(Topsail)), "item_already_used");
    scene.spins(ANN, 2);
    assert_eq!((scene.position(ANN), scene.prompt()), (long(0, 6), (BEN, "spin")));
}

#[test]
fn a_boat_that_is_held_twice_in_a_turn_misses_two() {
    let mut scene = ann_with(&[SecondWind]).with(HERE, DriftNet).with(long(0, 5), Sandbank);
    scene.play(ANN, use_item(SecondWind));
    scene.lands(ANN, HERE);
    scene.spins(ANN, 1);
    let missed = [0, 1, 2].map(|_| missed_turns(&scene.idles(BEN)).len());
    assert_eq!(missed, [1, 1, 0]);
}

#[test]
fn a_shore_pass_is_used_at_the_task_whatever_was_used_before_the_spin() {
    let mut scene = ann_with(&[ShorePass, Fender]).with(HERE, Gathering);
    assert_eq!(scene.refusal(ANN, use_item(ShorePass)), "no_task_to_skip");
    scene.play(ANN, use_item(Fender));
    scene.lands(ANN, HERE);
    scene.play(ANN, task(TaskChoice::Pass));
    assert_eq!((scene.coins(ANN), scene.items(ANN)), (20, vec![]));
}
