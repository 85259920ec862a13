use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::engine::{SettingsGroup, ensure};
use crate::{Cause, Choice, Refusal, words};

const MOST_LOOKOUTS: usize = 12;
const MOST_ROUNDS: usize = 4;
const MOST_REGATTAS: usize = 6;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(super) parts: Option<Parts>,
    pub(super) open_lookouts: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Parts {
    pub(super) lookouts: usize,
    pub(super) rounds: usize,
    pub(super) regattas: usize,
    pub(super) lighthouse: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct QuaylightSettingsForm {
    /// Null for the usual game, whose length is set by `rounds`.
    parts: Option<PartsForm>,
    /// A lookout has no bell: everyone answers, and every right answer scores.
    open_lookouts: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "QuaylightParts")]
struct PartsForm {
    lookouts: usize,
    rounds: usize,
    regattas: usize,
    lighthouse: bool,
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
enum BadParts {
    #[error("A game has at most {lookouts} lookouts, {rounds} rounds and {regattas} regattas.")]
    TooManyParts { lookouts: usize, rounds: usize, regattas: usize },
    #[error("A game needs at least one part.")]
    NoParts,
}

impl Cause for BadParts {
    fn coarse_code(&self) -> Option<&'static str> {
        Some("bad_request")
    }
}

impl Settings {
    pub(super) fn parts(self, usual: words::Parts) -> words::Parts {
        let chosen = |Parts { lookouts, rounds, regattas, lighthouse }| words::Parts {
            races: lookouts,
            rounds,
            sprints: regattas,
            finale: lighthouse,
            ..usual
        };
        words::Parts { races_are_open: self.open_lookouts, ..self.parts.map_or(usual, chosen) }
    }
}

impl Parts {
    fn check(
        PartsForm { lookouts, rounds, regattas, lighthouse }: PartsForm,
    ) -> Result<Self, BadParts> {
        ensure(
            lookouts <= MOST_LOOKOUTS && rounds <= MOST_ROUNDS && regattas <= MOST_REGATTAS,
            BadParts::TooManyParts {
                lookouts: MOST_LOOKOUTS,
                rounds: MOST_ROUNDS,
                regattas: MOST_REGATTAS,
            },
        )?;
        ensure(lighthouse || lookouts + rounds + regattas > 0, BadParts::NoParts)?;
        Ok(Self { lookouts, rounds, regattas, lighthouse })
    }
}

impl SettingsGroup for Settings {
    type Form = QuaylightSettingsForm;

    fn form(&self) -> Self::Form {
        let show = |Parts { lookouts, rounds, regattas, lighthouse }| PartsForm {
            lookouts,
            rounds,
            regattas,
            lighthouse,
        };
        QuaylightSettingsForm { parts: self.parts.map(show), open_lookouts: self.open_lookouts }
    }

    fn check(QuaylightSettingsForm { parts, open_lookouts }: Self::Form) -> Result<Self, Refusal> {
        Ok(Self { parts: parts.map(Parts::check).transpose()?, open_lookouts })
    }

    fn choices() -> Vec<Choice> {
        let usual = words::Parts::usual(words::Settings::default().rounds);
        let fields = vec![
            Choice::new("lookouts", usual.races, 0..=MOST_LOOKOUTS),
            Choice::new("rounds", usual.rounds, 0..=MOST_ROUNDS),
            Choice::new("regattas", usual.sprints, 0..=MOST_REGATTAS),
            Choice::switch("lighthouse", usual.finale),
        ];
        vec![
            Choice { fields, ..Choice::new("parts", Value::Null, [Value::Null]) },
            Choice::switch("open_lookouts", Self::default().open_lookouts),
        ]
    }
}
