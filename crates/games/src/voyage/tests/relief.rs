use super::*;

fn ann_with_one_coin() -> Match {
    Match::of(2).with_coins(ANN, 1).with(HERE, Gulls)
}

fn is_owed_relief(scene: &Match) -> bool {
    scene.view().players[&ANN].relief
}

#[test]
fn a_player_left_with_no_coins_misses_a_turn_and_then_gets_five_every_time() {
    let mut scene = ann_with_one_coin();
    for _ in 0..2 {
        assert!(scene.lands(ANN, HERE).contains(&Event::RanOut { seat: ANN }));
        assert_eq!(scene.coins(ANN), 0);
        assert_eq!(missed_turns(&scene.idles(BEN)), [(ANN, Miss::Relief)]);
        assert_eq!((scene.coins(ANN), scene.prompt()), (5, (BEN, "spin")));
        scene.idles(BEN);
        scene = scene.with_coins(ANN, 1);
    }
}

#[test]
fn a_task_a_purchase_or_the_customs_can_empty_a_purse() {
    for (space, answer) in [
        (Gathering, task(TaskChoice::Skip)),
        (Chandlery, Action::Buy { item: Item::ShorePass }),
        (CustomsLaunch, customs(CustomsChoice::Pay, None)),
    ] {
        let mut scene = ann_with_one_coin().with(HERE, space);
        scene.lands(ANN, HERE);
        scene.play(ANN, answer);
        assert!(is_owed_relief(&scene), "{space:?}");
    }
}

#[test]
fn touching_nothing_on_the_way_does_not_count() {
    for (end, owed) in [(Purse, false), (OpenWater, true)] {
        let scene = Match::of(2).with_coins(ANN, 2).with(fork(1), Lock).with(short(1, 1), end);
        let mut scene = scene.at(ANN, long(0, 11));
        scene.spins(ANN, 3);
        scene.play(ANN, BY_SHORT);
        assert_eq!(is_owed_relief(&scene), owed);
    }
}

#[test]
fn an_empty_purse_waits_for_the_task_that_may_fill_it() {
    let mut scene = ann_with_one_coin().with(long(0, 2), Chandlery).with(HERE, Gathering);
    scene.spins(ANN, 4);
    scene.play(ANN, Action::Buy { item: Item::ShorePass });
    scene.play(ANN, task(TaskChoice::Done));
    assert_eq!((scene.coins(ANN), is_owed_relief(&scene)), (2, false));
}

#[test]
fn a_loss_that_a_fender_stopped_does_not_count() {
    let mut scene = ann_with_one_coin().with_items(ANN, &[Item::Fender]);
    scene.play(ANN, use_item(Item::Fender));
    scene.lands(ANN, HERE);
    assert_eq!((scene.coins(ANN), is_owed_relief(&scene)), (1, false));
}

#[test]
fn coins_that_come_afterwards_do_not_call_the_relief_off() {
    let mut scene = ann_with_one_coin().with(long(0, 8), FairWeather);
    scene.lands(ANN, HERE);
    assert_eq!(missed_turns(&scene.lands(BEN, long(0, 8))), [(ANN, Miss::Relief)]);
    assert_eq!(scene.coins(ANN), 6);
}

#[test]
fn a_boat_that_comes_in_with_nothing_is_exempt() {
    let mut scene = ann_with_one_coin().with(OFFING, Chandlery).at(ANN, long(8, 10));
    scene.spins(ANN, 2);
    scene.play(ANN, Action::Buy { item: Item::ShorePass });
    scene.idles(BEN);
    assert_eq!((scene.coins(ANN), is_owed_relief(&scene)), (0, false));
}

#[test]
fn the_turn_for_relief_comes_before_a_missed_turn_and_no_knife_cuts_it() {
    let scene = ann_with_one_coin().with(long(0, 2), Chandlery).with(HERE, Sandbank);
    let mut scene = scene.with_items(ANN, &[Item::Knife]);
    scene.spins(ANN, 4);
    scene.play(ANN, Action::Buy { item: Item::ShorePass });
    assert_eq!(missed_turns(&scene.idles(BEN)), [(ANN, Miss::Relief)]);
    scene.idles(BEN);
    assert_eq!((scene.coins(ANN), scene.view().question), (5, Question::Knife));
}

#[test]
fn the_last_boat_at_sea_takes_its_relief_misses_its_turn_and_plays_on() {
    let mut scene = ann_with_one_coin().with(long(0, 2), Chandlery).with(HERE, DriftNet);
    scene.give_the_turn_to(BEN);
    scene.arrives(BEN);
    scene.spins(ANN, 4);
    let events = scene.play(ANN, Action::Buy { item: Item::ShorePass });
    assert_eq!(missed_turns(&events), [(ANN, Miss::Relief), (ANN, Miss::Held)]);
    assert_eq!((scene.coins(ANN), scene.prompt()), (5, (ANN, "spin")));
}
