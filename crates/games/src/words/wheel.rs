use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Luck, SeatId, Time};

pub(crate) const SPIN_TIME: Duration = Duration::from_secs(4);

/// One turn of a wheel whose spokes are all as likely.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Spin {
    /// `None` when the wheel turned by itself.
    seat: Option<SeatId>,
    landed: usize,
    stops_at: Time,
}

/// A spin's effects are in the state at once, and a page holds them back until it stops.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub(crate) struct SpinView {
    /// Null when the wheel turned by itself.
    pub(crate) seat: Option<SeatId>,
    /// An index into the wheel.
    pub(crate) landed: usize,
    pub(crate) stops_at: Time,
}

impl Spin {
    pub(crate) fn new<Spoke>(
        wheel: &[Spoke],
        seat: Option<SeatId>,
        starts_at: Time,
        luck: &mut Luck,
    ) -> Self {
        let landed = luck.draw().random_range(0..wheel.len());
        Self { seat, landed, stops_at: starts_at + SPIN_TIME }
    }

    /// The first moment from `now` at which the wheel is not turning.
    pub(crate) fn at_rest(last_spin: Option<Self>, now: Time) -> Time {
        last_spin.map_or(now, |spin| spin.stops_at.max(now))
    }

    pub(crate) fn spoke<Spoke: Copy>(self, wheel: &[Spoke]) -> Spoke {
        wheel[self.landed % wheel.len()]
    }

    pub(crate) fn view(self) -> SpinView {
        SpinView { seat: self.seat, landed: self.landed, stops_at: self.stops_at }
    }
}
