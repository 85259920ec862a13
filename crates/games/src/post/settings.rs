use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::engine::{SettingsGroup, ensure};
use crate::{Cause, Choice, Refusal};

const FULL_MATCH: usize = 6;
const SHORT_MATCH: usize = 4;
const REACHES: [usize; 2] = [FULL_MATCH, SHORT_MATCH];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(super) reaches: usize,
    pub(super) tasks: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct PostSettingsForm {
    pub(super) reaches: usize,
    /// Whether a gathering sets a party task.
    pub(super) tasks: bool,
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
enum BadSetting {
    #[error("A chart has {short} or {full} reaches.")]
    NoSuchChart { short: usize, full: usize },
}

impl Cause for BadSetting {
    fn coarse_code(&self) -> Option<&'static str> {
        Some("bad_request")
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { reaches: FULL_MATCH, tasks: true }
    }
}

impl SettingsGroup for Settings {
    type Form = PostSettingsForm;

    fn form(&self) -> PostSettingsForm {
        PostSettingsForm { reaches: self.reaches, tasks: self.tasks }
    }

    fn check(PostSettingsForm { reaches, tasks }: PostSettingsForm) -> Result<Self, Refusal> {
        let no_such_chart = BadSetting::NoSuchChart { short: SHORT_MATCH, full: FULL_MATCH };
        ensure(REACHES.contains(&reaches), no_such_chart)?;
        Ok(Self { reaches, tasks })
    }

    fn choices() -> Vec<Choice> {
        let Self { reaches, tasks } = Self::default();
        vec![Choice::new("reaches", reaches, REACHES), Choice::new("tasks", tasks, [true, false])]
    }
}
