use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::engine::{SettingsGroup, ensure};
use crate::{Cause, Choice, Refusal};

const ROUNDS: RangeInclusive<u32> = 1..=4;
const TIMER_SECONDS: RangeInclusive<u32> = 30..=120;
const TIMERS_OFFERED: [u32; 5] = [30, 45, 60, 90, 120];

/// What every word game obeys.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) rounds: u32,
    pub(crate) timer_seconds: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct WordSettingsForm {
    rounds: u32,
    /// The time for each decision in a round.
    timer_seconds: u32,
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
enum BadSetting {
    #[error("A game has {least} to {most} rounds.")]
    RoundsOutOfRange { least: u32, most: u32 },
    #[error("The timer runs for {least} to {most} seconds.")]
    TimerOutOfRange { least: u32, most: u32 },
}

impl Cause for BadSetting {
    fn coarse_code(&self) -> Option<&'static str> {
        Some("bad_request")
    }
}

impl Settings {
    pub(crate) fn timer(self) -> Duration {
        Duration::from_secs(self.timer_seconds.into())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { rounds: 3, timer_seconds: 45 }
    }
}

impl SettingsGroup for Settings {
    type Form = WordSettingsForm;

    fn form(&self) -> WordSettingsForm {
        WordSettingsForm { rounds: self.rounds, timer_seconds: self.timer_seconds }
    }

    fn check(
        WordSettingsForm { rounds, timer_seconds }: WordSettingsForm,
    ) -> Result<Self, Refusal> {
        let (least, most) = ROUNDS.into_inner();
        ensure(ROUNDS.contains(&rounds), BadSetting::RoundsOutOfRange { least, most })?;
        let (least, most) = TIMER_SECONDS.into_inner();
        ensure(
            TIMER_SECONDS.contains(&timer_seconds),
            BadSetting::TimerOutOfRange { least, most },
        )?;
        Ok(Self { rounds, timer_seconds })
    }

    fn choices() -> Vec<Choice> {
        let Self { rounds, timer_seconds } = Self::default();
        vec![
            Choice::new("rounds", rounds, ROUNDS),
            Choice::new("timer_seconds", timer_seconds, TIMERS_OFFERED),
        ]
    }
}
