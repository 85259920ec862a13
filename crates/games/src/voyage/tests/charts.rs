use std::collections::BTreeSet;

use proptest::prelude::*;
use ts_rs::{Config, TS};

use super::*;
use crate::sea::Reaches;
use crate::testing::seeded;
use crate::voyage::chart::Chart;

const HAZARDS: [Space; 6] = [StrayFloat, Eddy, Gulls, DriftNet, Sandbank, CustomsLaunch];

fn chart(seed: u64) -> Chart {
    Chart::clone(&Match::drawn(2, seed).game.course.chart)
}

/// Every position on the way, up to Last Light.
fn route(chart: &Chart, lane: Lane) -> Vec<Position> {
    let next = |&at: &Position| chart.next(at, Some(lane)).filter(|&to| to != Position::LastLight);
    std::iter::successors(Some(fork(0)), next).collect()
}

fn spaces(chart: &Chart, lane: Lane) -> impl Iterator<Item = Space> {
    route(chart, lane).into_iter().map(|at| chart.space(at))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_chart_has_nine_seas_routes_of_68_and_120_and_every_kind_of_space(seed: u64) {
        let chart = chart(seed);
        let seas: BTreeSet<_> = chart.reaches.iter().map(|reach| reach.sea).collect();
        prop_assert_eq!((chart.reaches.len(), seas.len()), (9, 9));
        prop_assert!(chart.reaches.iter().all(|reach| reach.short.len() < reach.long.len()));
        prop_assert_eq!(Lane::BOTH.map(|lane| route(&chart, lane).len()), [68, 120]);

        let kinds: BTreeSet<_> = Lane::BOTH.iter().flat_map(|&lane| spaces(&chart, lane)).collect();
        let declared = Space::inline(&Config::new()).split('|').count();
        prop_assert_eq!((kinds.len(), declared), (22, 22));
    }

    #[test]
    fn every_short_lane_is_risky_and_every_long_one_safe(seed: u64) {
        let chart = chart(seed);
        for (number, reach) in chart.reaches.iter().enumerate() {
            let mut spaces = (0..reach.short.len()).map(|index| chart.space(short(number, index)));
            prop_assert!(spaces.any(|space| HAZARDS.contains(&space)));
            prop_assert!(!reach.short.contains(&StrayFloat), "a float lies over a space");
        }
        prop_assert!(spaces(&chart, Lane::Long).all(|space| !HAZARDS.contains(&space)));
    }

    #[test]
    fn every_chart_starts_free_of_toll_and_has_fair_weather_once(seed: u64) {
        let chart = chart(seed);
        let all = Lane::BOTH.iter().flat_map(|&lane| spaces(&chart, lane));
        prop_assert_eq!(all.filter(|&space| space == FairWeather).count(), 1);
        prop_assert_eq!(chart.space(fork(0)), Buoy);
    }
}

#[test]
fn the_chart_is_drawn_afresh_for_each_match() {
    assert_eq!(chart(1), chart(1));
    assert_ne!(chart(1), chart(2));
}
