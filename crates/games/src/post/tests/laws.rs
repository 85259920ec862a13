use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::post::chart::{Chart, Space};
use crate::testing::{hold, seeded};
use crate::{Level, Luck};

fn every_action(_: &Post) -> Vec<Action> {
    let mut actions = vec![Action::Spin, Action::Decline, Action::End, Action::PlayOn];
    actions.extend(Gear::ALL.map(|gear| Action::UseGear { gear }));
    actions.extend(Gear::ALL.map(|gear| Action::Buy { gear }));
    actions.extend([Take::Spun, Take::Wake].map(|take| Action::Sail { take }));
    actions.extend([BY_CHANNEL, BY_COAST]);
    actions.extend([true, false].map(|done| Action::Task { done }));
    actions
}

fn counts_are_in_bounds(scene: &Match) {
    let (view, waters) = (scene.view(), &scene.game.course.waters);
    let reaches = view.chart.reaches.len() as u32;
    assert!(view.wheel.contains(&view.wake));
    assert!(waters.deliveries.iter().all(|&parcels| parcels <= 6));
    for parcel in &view.floating {
        assert_eq!(waters.chart.space(*parcel), Gulls);
        assert_eq!(view.floating.iter().filter(|&other| other == parcel).count(), 1);
    }
    for (&seat, player) in &view.players {
        assert!(player.gear.len() <= 2);
        // A reach offers a sack and flotsam by its coast, or two floating parcels by its channel.
        assert!(player.parcels <= 3 + 2 * reaches);
        assert_eq!(player.arrived, player.arrival.is_some());
        assert_eq!(player.arrived, player.spaces_left == 0);
        assert!(!player.arrived || view.common.turn != Some(seat));
        let ledger = serde_json::to_value(&player.ledger).unwrap();
        let total = |side: &str| -> i64 {
            ledger[side].as_object().unwrap().values().map(|sum| sum.as_i64().unwrap()).sum()
        };
        assert_eq!(total("earned") - total("lost"), i64::from(player.stamps));
    }
}

/// Plays out every route of every preview, buying nothing.
fn previews_come_true(scene: &Match) {
    let view = scene.view();
    let Some(seat) = view.common.turn.filter(|_| view.phase != Prompt::Spin) else { return };
    for preview in &view.previews {
        for route in &preview.routes {
            let mut trial = scene.clone();
            let mut actions = Vec::from_iter(preview.gear.map(|gear| Action::UseGear { gear }));
            actions.extend(preview.take.map(|take| Action::Sail { take }));
            let mut events: Vec<_> = actions.iter().flat_map(|&it| trial.play(seat, it)).collect();
            let mut lanes = route.lanes.iter().map(|&lane| Action::Lane { lane });
            loop {
                events.extend(match trial.offers(seat).first() {
                    Some(&"lane") => trial.play(seat, lanes.next().unwrap()),
                    Some(&"buy") => trial.play(seat, Action::Decline),
                    _ => break,
                });
            }
            let met = events.iter().filter_map(|event| match event {
                Event::Met { encounter, .. } => Some(encounter),
                _ => None,
            });
            assert!(met.eq(&route.meets), "{route:?} became {events:?}");
            assert_eq!(
                (trial.position(seat), Some(trial.game.course.wake)),
                (route.to, preview.leaves)
            );
        }
    }
}

/// Bots cannot vote, so random play by them goes all the way to Last Light.
fn crewed_by_bots(players: u32, settings: &Settings, seed: u64) -> Match {
    let mut scene = Match::start(players, settings, Vec::new(), seed).unwrap();
    scene.seats.iter_mut().for_each(|seat| seat.bot = Some(Level::Easy));
    scene
}

fn any_settings() -> impl Strategy<Value = Settings> {
    (prop_oneof![Just(4), Just(6)], any::<bool>())
        .prop_map(|(reaches, tasks)| Settings { reaches, tasks })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_chart_is_well_formed(settings in any_settings(), seed: u64) {
        let chart = Chart::draw(settings.reaches, &mut Luck::from_number(seed).draw());
        let names: BTreeSet<_> = chart.reaches.iter().map(|reach| &reach.island).collect();
        prop_assert_eq!(names.len(), settings.reaches);
        let count = |lane: &[Space], kind| lane.iter().filter(|&&space| space == kind).count();
        for reach in &chart.reaches {
            let (channel, coast) = (&reach.channel, &reach.coast);
            prop_assert!((3..=4).contains(&channel.len()) && (8..=10).contains(&coast.len()));
            prop_assert_eq!(count(channel, Kelp) + count(channel, Gulls), 2);
            prop_assert_eq!(count(channel, Water), channel.len() - 2);
            let sights = [Island, Chandlery, Gathering, Flotsam].map(|kind| count(coast, kind));
            prop_assert_eq!((sights, count(coast, Water)), ([1; 4], coast.len() - 4));
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_match_ends_in_bounds_and_resumes_from_any_prompt(
        players in 2..=6u32, settings in any_settings(), seed: u64,
    ) {
        hold(crewed_by_bots(players, &settings, seed), seed, every_action, |scene| {
            counts_are_in_bounds(scene);
            previews_come_true(scene);
        });
    }

    #[test]
    fn the_same_holds_while_people_vote(players in 2..=6u32, seed: u64) {
        hold(Match::drawn(players, seed), seed, every_action, counts_are_in_bounds);
    }
}
