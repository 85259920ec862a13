use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::Refusal;

/// Settings that one game or several obey. The implementing type is the saved one.
pub(crate) trait SettingsGroup: Default + Clone + PartialEq {
    /// The same settings as the wire shows and takes them, not yet checked.
    type Form;

    fn form(&self) -> Self::Form;

    fn check(form: Self::Form) -> Result<Self, Refusal>;

    fn choices() -> Vec<Choice>;

    /// Whether these may take the place of `before` while a game is being played.
    fn may_follow_in_play(&self, before: &Self) -> bool {
        self == before
    }
}

/// One setting, as a lobby offers it. `configure` may take values in between.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "SettingChoice")]
pub struct Choice {
    pub name: &'static str,
    #[ts(type = "number | boolean | string | null")]
    pub default: Value,
    #[ts(type = "Array<number | boolean | string | null>")]
    pub values: Vec<Value>,
    /// For a setting that may also be an object: a choice for each of its fields.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<Choice>,
}

impl Choice {
    pub fn new<T: Into<Value>>(
        name: &'static str,
        default: T,
        values: impl IntoIterator<Item = T>,
    ) -> Self {
        let values = values.into_iter().map(T::into).collect();
        Self { name, default: default.into(), values, fields: Vec::new() }
    }

    pub(crate) fn switch(name: &'static str, default: bool) -> Self {
        Self::new(name, default, [false, true])
    }
}

/// For a game that has settings of its own, beside those of its kit.
impl<Kit: SettingsGroup, Own: SettingsGroup> SettingsGroup for (Kit, Own) {
    type Form = (Kit::Form, Own::Form);

    fn form(&self) -> Self::Form {
        (self.0.form(), self.1.form())
    }

    fn check((kit, own): Self::Form) -> Result<Self, Refusal> {
        Ok((Kit::check(kit)?, Own::check(own)?))
    }

    fn choices() -> Vec<Choice> {
        Kit::choices().into_iter().chain(Own::choices()).collect()
    }
}

/// For a game with nothing to set.
impl SettingsGroup for () {
    type Form = ();

    fn form(&self) {}

    fn check((): ()) -> Result<(), Refusal> {
        Ok(())
    }

    fn choices() -> Vec<Choice> {
        Vec::new()
    }
}
