use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Refusal;

const ROUNDS: RangeInclusive<u32> = 1..=4;
const TIMER_SECONDS: RangeInclusive<u32> = 30..=120;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "QuaylightSettings")]
pub(crate) struct Settings {
    /// From 1 to 4.
    pub(super) rounds: u32,
    /// The time for each decision in a round, from 30 to 120.
    pub(super) timer_seconds: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { rounds: 3, timer_seconds: 45 }
    }
}

impl Settings {
    pub(super) fn check(self) -> Result<(), Refusal> {
        ensure_within(self.rounds, ROUNDS, "A game has", "rounds")?;
        ensure_within(self.timer_seconds, TIMER_SECONDS, "The timer runs for", "seconds")
    }

    pub(super) fn timer(self) -> Duration {
        Duration::from_secs(self.timer_seconds.into())
    }

    /// A lookout and a puzzle for each round, the regatta and the lighthouse.
    pub(super) fn puzzles_needed(self) -> usize {
        2 * self.rounds as usize + 2
    }
}

fn ensure_within(
    value: u32,
    range: RangeInclusive<u32>,
    subject: &str,
    unit: &str,
) -> Result<(), Refusal> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Refusal::BadRequest(format!("{subject} {} to {} {unit}.", range.start(), range.end())))
}
