use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::post::chart::ISLAND_NAMES;
use crate::post::flotsam::Find;
use crate::sea::Tasks;

#[test]
fn an_island_pays_five_then_four_then_three() {
    let mut scene = Match::of(4);
    for (seat, pay) in (1..).map(SeatId).zip([5, 4, 3, 3]) {
        assert_eq!(scene.view().island_pay, [pay, 5, 5, 5]);
        scene.lands(seat, ISLAND);
        assert_eq!((scene.stamps(seat), scene.parcels(seat)), (3 + pay, 2));
    }
}

#[test]
fn sailing_past_an_island_delivers_and_sailing_off_it_does_not() {
    let mut scene = Match::of(2).at(ANN, coast(0, 0)).at(BEN, ISLAND);
    scene.sails(ANN, 2);
    scene.sails(BEN, 1);
    assert_eq!((scene.stamps(ANN), scene.stamps(BEN)), (8, 3));
}

#[test]
fn a_boat_with_no_parcel_delivers_nothing() {
    let mut scene = Match::of(2).with_parcels(ANN, 0);
    scene.lands(ANN, ISLAND);
    assert_eq!((scene.stamps(ANN), scene.view().island_pay[0]), (3, 5));
}

#[test]
fn passing_over_hazards_gatherings_and_flotsam_does_nothing() {
    let mut scene = Match::of(2).at(BEN, coast(0, 2));
    scene.sails(ANN, 4);
    let mut events = scene.play(ANN, BY_CHANNEL);
    events.extend(scene.sails(BEN, 3));
    assert!(!events.iter().any(|event| matches!(event, Event::Met { .. })), "{events:?}");
}

#[test]
fn kelp_shortens_the_next_move_alone_by_two() {
    let mut scene = Match::of(2);
    scene.lands(ANN, KELP);
    scene.sails(ANN, 5);
    assert_eq!((scene.position(ANN), scene.boat(ANN).pull), (Position::Buoy { reach: 1 }, None));
}

#[test]
fn a_boat_in_kelp_still_moves_one_space() {
    let mut scene = Match::of(2);
    scene.lands(ANN, KELP);
    scene.sails(ANN, 2);
    assert_eq!(scene.position(ANN), channel(0, 1));
}

#[test]
fn gulls_set_a_parcel_adrift_for_the_next_boat_that_passes() {
    let mut scene = Match::of(3).at(BEN, KELP).at(CAT, KELP);
    scene.lands(ANN, GULLS);
    assert_eq!((scene.stamps(ANN), scene.view().floating), (3, vec![GULLS]));
    for (seat, spun) in [(ANN, 1), (BEN, 3), (CAT, 3)] {
        scene.sails(seat, spun);
    }
    assert_eq!([ANN, BEN, CAT].map(|seat| scene.parcels(seat)), [2, 4, 3]);
    assert!(scene.view().floating.is_empty());
}

#[test]
fn a_boat_that_stops_among_gulls_takes_the_floating_parcel_and_then_loses_one() {
    let mut scene = Match::of(2).with_parcels(BEN, 0);
    scene.lands(ANN, GULLS);
    scene.lands(BEN, GULLS);
    assert_eq!((scene.stamps(BEN), scene.parcels(BEN), scene.view().floating), (3, 0, vec![GULLS]));
}

#[test]
fn gulls_take_two_stamps_from_an_empty_boat_but_never_leave_it_in_debt() {
    let mut scene = Match::of(2).with_parcels(ANN, 0);
    for (reach, left) in [(0, 1), (1, 0), (2, 0)] {
        scene.lands(ANN, channel(reach, 2));
        assert_eq!(scene.stamps(ANN), left);
    }
    scene.arrives(ANN);
    assert_eq!((scene.stamps(ANN), scene.view().floating), (8, vec![]));
}

/// How often each outcome, as `(stamps, parcels, gear, next move of a 4)`, follows 400 searches.
fn flotsam_outcomes(gear: &[Gear]) -> BTreeMap<(Stamps, u32, usize, u8), u32> {
    let mut outcomes = BTreeMap::new();
    let fresh = Match::of(2).with_gear(ANN, gear);
    for seed in 0..400 {
        let mut scene = fresh.clone();
        scene.game.luck = crate::Luck::from_number(seed);
        scene.lands(ANN, FLOTSAM);
        let boat = scene.boat(ANN);
        let outcome =
            (boat.ledger.balance(), boat.parcels, boat.gear.len(), boat.cast_off(4, None));
        *outcomes.entry(outcome).or_default() += 1;
    }
    outcomes
}

#[test]
fn flotsam_is_stamps_a_parcel_gear_or_a_current_with_equal_chances() {
    let outcomes = flotsam_outcomes(&[]);
    let expected = [(3, 3, 0, 6), (3, 3, 1, 4), (3, 4, 0, 4), (5, 3, 0, 4)];
    assert!(outcomes.keys().eq(&expected), "{outcomes:?}");
    assert!(outcomes.values().all(|times| (75..125).contains(times)), "{outcomes:?}");
}

#[test]
fn flotsam_gives_a_full_locker_stamps_in_place_of_gear() {
    let outcomes = flotsam_outcomes(&[Gear::Jib, Gear::Jib]);
    assert!(outcomes.keys().eq(&[(3, 3, 2, 6), (3, 4, 2, 4), (5, 3, 2, 4)]), "{outcomes:?}");
    assert!((170..230).contains(&outcomes[&(5, 3, 2, 4)]), "{outcomes:?}");
}

#[test]
fn any_gear_may_turn_up_in_flotsam() {
    let rng = &mut crate::Luck::from_number(0).draw();
    let finds: Vec<_> = (0..200).map(|_| Find::draw(&Boat::new(), rng)).collect();
    assert!(Gear::ALL.iter().all(|&gear| finds.contains(&Find::Gear { gear })));
}

#[test]
fn a_task_pays_two_if_done_and_costs_nothing_to_decline() {
    let mut scene = Match::of(2);
    for (seat, done, stamps) in [(ANN, true, 5), (BEN, false, 3)] {
        scene.lands(seat, GATHERING);
        assert_eq!(scene.prompt(), (Some(seat), Prompt::Task));
        scene.play(seat, Action::Task { done });
        assert_eq!((scene.stamps(seat), scene.prompt().1), (stamps, Prompt::Spin));
    }
}

#[test]
fn with_tasks_off_a_gathering_pays_one() {
    let settings = Settings { reaches: 4, tasks: false };
    let mut scene = Match::start(2, &settings, Vec::new(), 0).unwrap();
    scene.game.course.waters.chart = Match::of(2).game.course.waters.chart;
    scene.boat(ANN).head_start = 0;
    scene.lands(ANN, GATHERING);
    assert_eq!((scene.stamps(ANN), scene.prompt()), (4, (Some(BEN), Prompt::Spin)));
}

#[test]
fn a_match_repeats_none_of_its_sixty_or_more_tasks() {
    let mut scene = Match::of(2);
    let mut seen = BTreeSet::new();
    for _ in Tasks::all() {
        scene.lands(ANN, GATHERING);
        assert!(seen.insert(scene.view().task.unwrap().text));
    }
    assert!(seen.len() >= 60);
}

#[test]
fn a_saved_task_outlives_its_line_in_the_list() {
    let mut scene = Match::of(2);
    scene.lands(ANN, GATHERING);
    assert!(scene.view().task.unwrap().id.is_some());
    let text = serde_json::to_string(&scene.view().task.unwrap().text).unwrap();
    let saved = serde_json::to_string(&scene.game).unwrap().replace(&text, r#""A retired task.""#);
    scene.game = serde_json::from_str(&saved).unwrap();
    assert_eq!(scene.view().task.unwrap().text, "A retired task.");
    assert_eq!(scene.view().task.unwrap().id, None);
}

#[test]
fn every_task_and_island_name_fits_a_phone() {
    let tasks = Tasks::all().collect::<Vec<_>>().join("\n");
    for (list, lengths) in [(tasks.as_str(), 10..=90), (ISLAND_NAMES, 3..=16)] {
        for line in list.lines() {
            assert!(lengths.contains(&line.chars().count()) && line == line.trim(), "{line:?}");
        }
    }
}
