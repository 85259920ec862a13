use std::time::Duration;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::pearls::Pearls;
use crate::{SeatId, Time};

pub(super) const SPIN_TIME: Duration = Duration::from_secs(4);

/// Clockwise, and all equally likely.
pub(super) const WHEEL: [Spoke; 16] = [
    pearls(3),
    pearls(5),
    pearls(2),
    Spoke::Squall,
    pearls(4),
    pearls(6),
    pearls(3),
    Spoke::Spyglass,
    pearls(2),
    pearls(8),
    pearls(4),
    Spoke::Drift,
    pearls(3),
    pearls(5),
    Spoke::Squall,
    Spoke::HighTide,
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "QuaylightSpoke")]
pub enum Spoke {
    Pearls { value: Pearls },
    Squall,
    Drift,
    Spyglass,
    HighTide,
}

/// One turn of the wheel. Its effects are in the state at once, and a page holds them back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "QuaylightSpin")]
pub(super) struct Spin {
    pub(super) seat: SeatId,
    /// An index into the wheel.
    pub(super) landed: usize,
    pub(super) stops_at: Time,
}

impl Spin {
    pub(super) fn new(seat: SeatId, now: Time, rng: &mut impl Rng) -> Self {
        Self { seat, landed: rng.random_range(0..WHEEL.len()), stops_at: now + SPIN_TIME }
    }

    /// The first moment from `now` at which the wheel is not turning.
    pub(super) fn at_rest(last_spin: Option<Self>, now: Time) -> Time {
        last_spin.map_or(now, |spin| spin.stops_at.max(now))
    }

    pub(super) fn spoke(self) -> Spoke {
        WHEEL[self.landed % WHEEL.len()]
    }
}

const fn pearls(value: Pearls) -> Spoke {
    Spoke::Pearls { value }
}
