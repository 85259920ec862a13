use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use crate::engine::{SettingsGroup, ensure};
use crate::{Cause, Choice, Refusal};

const ROUNDS: RangeInclusive<u32> = 1..=4;
const TIMER_SECONDS: RangeInclusive<u32> = 30..=120;
const TIMERS_OFFERED: [u32; 5] = [30, 45, 60, 90, 120];
const GENTLE_STRETCH: u32 = 3;

/// What every word game obeys.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) rounds: u32,
    pub(crate) timer_seconds: u32,
    pub(crate) pace: Pace,
    pub(crate) forgive_slips: bool,
    pub(crate) suggestions: bool,
    pub(crate) hide_wrong_answers: bool,
}

/// How long players are given.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pace {
    #[default]
    Normal,
    /// Every wait for a player is three times as long.
    Gentle,
    /// Nobody is timed, and the host moves the game on. Lanterns light at the gentle rate.
    Host,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct WordSettingsForm {
    rounds: u32,
    /// The time for each decision in a round.
    timer_seconds: u32,
    pace: Pace,
    /// An answer with one slip of spelling is right.
    forgive_slips: bool,
    /// The ballot takes suggestions. This and the next may change during a game.
    suggestions: bool,
    hide_wrong_answers: bool,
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
        self.allow(Duration::from_secs(self.timer_seconds.into()))
    }

    /// How long a wait for a player lasts, which is `usual` at the normal pace.
    pub(crate) fn allow(self, usual: Duration) -> Duration {
        if self.pace == Pace::Normal { usual } else { usual * GENTLE_STRETCH }
    }

    /// If not, phases still work their deadlines out, but none is shown or met.
    pub(crate) fn is_timed(self) -> bool {
        self.pace != Pace::Host
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rounds: 3,
            timer_seconds: 45,
            pace: Pace::Normal,
            forgive_slips: false,
            suggestions: true,
            hide_wrong_answers: false,
        }
    }
}

impl SettingsGroup for Settings {
    type Form = WordSettingsForm;

    fn form(&self) -> WordSettingsForm {
        let Self { rounds, timer_seconds, pace, forgive_slips, suggestions, hide_wrong_answers } =
            *self;
        WordSettingsForm {
            rounds,
            timer_seconds,
            pace,
            forgive_slips,
            suggestions,
            hide_wrong_answers,
        }
    }

    fn check(form: WordSettingsForm) -> Result<Self, Refusal> {
        let WordSettingsForm {
            rounds,
            timer_seconds,
            pace,
            forgive_slips,
            suggestions,
            hide_wrong_answers,
        } = form;
        let (least, most) = ROUNDS.into_inner();
        ensure(ROUNDS.contains(&rounds), BadSetting::RoundsOutOfRange { least, most })?;
        let (least, most) = TIMER_SECONDS.into_inner();
        ensure(
            TIMER_SECONDS.contains(&timer_seconds),
            BadSetting::TimerOutOfRange { least, most },
        )?;
        Ok(Self { rounds, timer_seconds, pace, forgive_slips, suggestions, hide_wrong_answers })
    }

    fn choices() -> Vec<Choice> {
        let Self { rounds, timer_seconds, pace, forgive_slips, suggestions, hide_wrong_answers } =
            Self::default();
        vec![
            Choice::new("rounds", rounds, ROUNDS),
            Choice::new("timer_seconds", timer_seconds, TIMERS_OFFERED),
            Choice::new(
                "pace",
                json!(pace),
                [Pace::Normal, Pace::Gentle, Pace::Host].map(|it| json!(it)),
            ),
            Choice::switch("forgive_slips", forgive_slips),
            Choice::switch("suggestions", suggestions),
            Choice::switch("hide_wrong_answers", hide_wrong_answers),
        ]
    }

    /// The host keeps order at any time.
    fn may_follow_in_play(&self, before: &Self) -> bool {
        let Self { suggestions, hide_wrong_answers, .. } = *self;
        *self == Self { suggestions, hide_wrong_answers, ..*before }
    }
}
