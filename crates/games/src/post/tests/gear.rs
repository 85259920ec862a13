use super::*;
use crate::post::boat::Pull;

const fn using(gear: Gear) -> Action {
    Action::UseGear { gear }
}

#[test]
fn a_chandlery_sells_one_piece_in_passing_and_the_move_goes_on() {
    let mut scene = Match::of(2).at(ANN, coast(0, 5));
    scene.sails(ANN, 2);
    assert_eq!((scene.position(ANN), scene.prompt().1), (CHANDLERY, Prompt::Chandlery));
    scene.play(ANN, Action::Buy { gear: Gear::Jib });
    assert_eq!((scene.position(ANN), scene.prompt().0), (coast(0, 7), Some(BEN)));
}

#[test]
fn a_spare_sack_costs_three_and_other_gear_one() {
    for (gear, left) in Gear::ALL.into_iter().zip([2, 2, 2, 0]) {
        let mut scene = Match::of(2);
        scene.lands(ANN, CHANDLERY);
        scene.play(ANN, Action::Buy { gear });
        assert_eq!((scene.stamps(ANN), &scene.boat(ANN).gear), (left, &vec![gear]));
    }
}

#[test]
fn gear_that_costs_too_much_is_refused_and_the_chandlery_may_be_declined() {
    let mut scene = Match::of(2).with_stamps(ANN, 2);
    scene.lands(ANN, CHANDLERY);
    assert_eq!(scene.refusal(ANN, Action::Buy { gear: Gear::SpareSack }), "too_few_stamps");
    scene.play(ANN, Action::Decline);
    assert_eq!((scene.stamps(ANN), scene.prompt().0), (2, Some(BEN)));
}

#[test]
fn a_boat_with_a_full_locker_or_no_stamps_is_not_kept_at_the_chandlery() {
    let full = Match::of(2).with_gear(ANN, &[Gear::Jib, Gear::Anchor]);
    for mut scene in [full, Match::of(2).with_stamps(ANN, 0)] {
        scene.lands(ANN, CHANDLERY);
        assert_eq!(scene.prompt(), (Some(BEN), Prompt::Spin));
    }
}

#[test]
fn a_jib_used_before_the_spin_makes_the_move_three_longer() {
    let mut scene = Match::of(2).at(ANN, coast(0, 0)).with_gear(ANN, &[Gear::Jib]);
    scene.play(ANN, using(Gear::Jib));
    scene.sails(ANN, 2);
    assert_eq!((scene.position(ANN), scene.boat(ANN).gear.len()), (coast(0, 5), 0));
}

#[test]
fn an_anchor_makes_the_move_one_space_whatever_the_number_or_the_current() {
    let mut scene = Match::of(2).at(ANN, FLOTSAM).with_gear(ANN, &[Gear::Anchor]);
    scene.boat(ANN).pull = Some(Pull::Current);
    scene.spins(ANN, 7);
    scene.play(ANN, using(Gear::Anchor));
    scene.play(ANN, Action::Sail { take: Take::Wake });
    assert_eq!((scene.position(ANN), scene.view().wake), (coast(0, 5), 7));
    assert_eq!(scene.boat(ANN).pull, None);
}

#[test]
fn a_jib_and_kelp_add_up_before_the_shortest_move_applies() {
    let mut boat = Boat { pull: Some(Pull::Kelp), ..Boat::new() };
    assert_eq!(boat.cast_off(2, Some(Gear::Jib)), 3);
}

#[test]
fn a_spare_sack_is_one_more_parcel() {
    let mut scene = Match::of(2).with_gear(ANN, &[Gear::SpareSack]);
    scene.play(ANN, using(Gear::SpareSack));
    assert_eq!(scene.parcels(ANN), 4);
}

#[test]
fn one_piece_of_gear_may_be_used_a_turn() {
    let mut scene = Match::of(2).with_gear(ANN, &[Gear::Jib, Gear::Jib]);
    assert_eq!(scene.refusal(ANN, using(Gear::Anchor)), "not_in_locker");
    scene.play(ANN, using(Gear::Jib));
    scene.play(ANN, Action::Spin);
    assert_eq!(scene.refusal(ANN, using(Gear::Jib)), "gear_already_used");
}

#[test]
fn no_gear_may_be_used_once_under_way() {
    let mut scene = Match::of(2).with_gear(ANN, &[Gear::Jib]);
    scene.sails(ANN, 3);
    assert_eq!(scene.refusal(ANN, using(Gear::Jib)), "not_now");
}

#[test]
fn a_tarpaulin_stops_one_hazard_by_itself() {
    let mut scene = Match::of(2).with_gear(ANN, &[Gear::Tarpaulin, Gear::Tarpaulin]);
    assert_eq!(scene.refusal(ANN, using(Gear::Tarpaulin)), "works_by_itself");
    scene.lands(ANN, KELP);
    assert_eq!((scene.boat(ANN).pull, scene.boat(ANN).gear.len()), (None, 1));
    scene.lands(ANN, GULLS);
    assert_eq!((scene.parcels(ANN), scene.boat(ANN).gear.len()), (3, 0));
}

#[test]
fn a_tarpaulin_is_not_the_turns_one_use() {
    let mut scene =
        Match::of(2).at(ANN, channel(0, 1)).with_gear(ANN, &[Gear::Tarpaulin, Gear::Anchor]);
    scene.play(ANN, using(Gear::Anchor));
    scene.sails(ANN, 5);
    assert_eq!((scene.position(ANN), scene.parcels(ANN)), (GULLS, 3));
}

#[test]
fn a_ware_is_marked_when_it_is_too_late_for_it() {
    let useful = |reach, island, spaces| {
        let mut scene = Match::of(2).at(ANN, coast(reach, 0));
        let lane = &mut scene.game.course.waters.chart.reaches[reach].coast;
        *lane = vec![Water, Chandlery, Water, Water, Water];
        lane[island] = Island;
        scene.sails(ANN, spaces);
        let wares = scene.view().wares;
        assert_eq!(wares.len(), 4);
        wares.iter().filter(|ware| ware.useful).map(|ware| ware.gear).collect::<Vec<_>>()
    };
    assert_eq!(useful(2, 0, 5), Gear::ALL);
    assert_eq!(useful(3, 3, 2), [Gear::Jib, Gear::Anchor, Gear::SpareSack]);
    assert_eq!(useful(3, 3, 3), [Gear::Jib, Gear::Anchor], "this move passes the last island");
    assert_eq!(useful(3, 0, 1), [Gear::Jib, Gear::Anchor]);
    assert_eq!(useful(3, 3, 5), [], "this move ends at Last Light");
}
