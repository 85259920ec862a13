use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::Refusal;

/// Settings that one game or several obey. The implementing type is the saved one.
pub(crate) trait SettingsGroup: Default {
    /// The same settings as the wire shows and takes them, not yet checked.
    type Form;

    fn form(&self) -> Self::Form;

    fn check(form: Self::Form) -> Result<Self, Refusal>;

    fn choices() -> Vec<Choice>;
}

/// One setting, as a lobby offers it. `configure` may take values in between.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "SettingChoice")]
pub struct Choice {
    pub name: &'static str,
    #[ts(type = "number | boolean")]
    pub default: Value,
    #[ts(type = "Array<number | boolean>")]
    pub values: Vec<Value>,
}

impl Choice {
    pub(crate) fn new<T: Into<Value>>(
        name: &'static str,
        default: T,
        values: impl IntoIterator<Item = T>,
    ) -> Self {
        Self { name, default: default.into(), values: values.into_iter().map(T::into).collect() }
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
