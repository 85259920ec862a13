use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::engine::SettingsGroup;
use crate::{Choice, Refusal};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(super) end_needs_majority: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct VoyageSettingsForm {
    /// Otherwise any one player can end a Voyage.
    end_needs_majority: bool,
}

impl SettingsGroup for Settings {
    type Form = VoyageSettingsForm;

    fn form(&self) -> VoyageSettingsForm {
        VoyageSettingsForm { end_needs_majority: self.end_needs_majority }
    }

    fn check(form: VoyageSettingsForm) -> Result<Self, Refusal> {
        Ok(Self { end_needs_majority: form.end_needs_majority })
    }

    fn choices() -> Vec<Choice> {
        vec![Choice::new("end_needs_majority", Self::default().end_needs_majority, [false, true])]
    }
}
