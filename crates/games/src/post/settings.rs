use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Refusal;

const FULL_MATCH: usize = 6;
const SHORT_MATCH: usize = 4;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "PostSettings")]
pub(crate) struct Settings {
    pub(super) reaches: usize,
    /// Whether a gathering sets a party task.
    pub(super) tasks: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { reaches: FULL_MATCH, tasks: true }
    }
}

impl Settings {
    pub(super) fn check(&self) -> Result<(), Refusal> {
        match self.reaches {
            SHORT_MATCH | FULL_MATCH => Ok(()),
            _ => Err(Refusal::BadRequest(format!(
                "A chart has {SHORT_MATCH} or {FULL_MATCH} reaches."
            ))),
        }
    }
}
