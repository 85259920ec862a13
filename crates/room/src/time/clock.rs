use std::ops::Add;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wheelhouse_games::Time;

/// Real time, in microseconds since 1970.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RealTime(pub u64);

impl RealTime {
    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: RealTime) -> Duration {
        Duration::from_micros(self.0.saturating_sub(earlier.0))
    }

    pub fn as_millis(self) -> u64 {
        self.0 / 1000
    }
}

impl Add<Duration> for RealTime {
    type Output = RealTime;

    fn add(self, span: Duration) -> RealTime {
        RealTime(self.0.saturating_add(u64::try_from(span.as_micros()).unwrap_or(u64::MAX)))
    }
}

/// A room clock while it runs: it showed `time` at `real_time`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct RunningClock {
    pub(crate) time: Time,
    pub(crate) real_time: RealTime,
    pub(crate) speed: f64,
}

impl RunningClock {
    pub(crate) fn time_at(self, real_time: RealTime) -> Time {
        self.time + real_time.since(self.real_time).mul_f64(self.speed)
    }

    /// Rounded up, so that the clock has reached `time` by then.
    pub(crate) fn real_time_at(self, time: Time) -> RealTime {
        self.real_time + time.since(self.time).div_f64(self.speed) + Duration::from_micros(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_has_reached_a_deadline_when_its_alarm_rings() {
        for speed in [0.3, 1.0, 7.0, 333.3] {
            let clock = RunningClock { time: Time(17), real_time: RealTime(1_000_003), speed };
            for deadline in (17..50_000).step_by(997).map(Time) {
                assert_eq!(clock.time_at(clock.real_time_at(deadline)), deadline);
            }
        }
    }
}
