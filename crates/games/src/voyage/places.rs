use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use super::Voyage;
use super::amounts::Coins;
use super::boat::Boat;
use super::chart::Chart;
use crate::Standing;
use crate::engine::rank;
use crate::sea::Reaches;

/// What a boat is placed by, in order of weight. More is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    progress: Reverse<usize>,
    coins: Coins,
    time: Reverse<u32>,
}

/// What put one boat above the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "VoyageDecider")]
pub(crate) enum Decider {
    Progress,
    Coins,
    Time,
    /// Neither has left Home Quay, so they share a place.
    Nothing,
}

pub(super) fn standings(voyage: &Voyage) -> Vec<Standing> {
    let chart = &voyage.course.chart;
    let boats = voyage.boats.iter();
    rank(boats.map(|(&seat, boat)| (seat, boat.coins(), Merit::of(boat, chart))))
}

/// One for each boat but the last, best first.
pub(super) fn deciders(voyage: &Voyage) -> Vec<Decider> {
    let chart = &voyage.course.chart;
    let mut merits: Vec<_> = voyage.boats.values().map(|boat| Merit::of(boat, chart)).collect();
    merits.sort_by_key(|&merit| Reverse(merit));
    merits.array_windows().map(|[above, below]| above.decider(below)).collect()
}

impl Merit {
    fn of(boat: &Boat, chart: &Chart) -> Self {
        let progress = Reverse(chart.spaces_left(boat.position));
        Self { progress, coins: boat.coins(), time: Reverse(boat.got_there) }
    }

    fn decider(&self, other: &Self) -> Decider {
        if self.progress != other.progress {
            Decider::Progress
        } else if self.coins != other.coins {
            Decider::Coins
        } else if self.time != other.time {
            Decider::Time
        } else {
            Decider::Nothing
        }
    }
}
