use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What puzzles are written in. Each has its alphabet.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "es")]
    Spanish,
    #[serde(rename = "de")]
    German,
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "pl")]
    Polish,
    #[serde(rename = "tr")]
    Turkish,
    #[serde(rename = "el")]
    Greek,
    #[serde(rename = "ru")]
    Russian,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the language must be one of {}", Language::ALL.map(Language::code).join(", "))]
pub struct UnknownLanguage;

impl Language {
    pub const ALL: [Self; 8] = [
        Self::English,
        Self::Spanish,
        Self::German,
        Self::French,
        Self::Polish,
        Self::Turkish,
        Self::Greek,
        Self::Russian,
    ];

    /// As in ISO 639-1, and on the wire.
    pub fn code(self) -> &'static str {
        self.alphabet().code
    }

    /// In English.
    pub fn name(self) -> &'static str {
        self.alphabet().name
    }

    /// A save leaves English unsaid, as it did when there was no other.
    pub(crate) fn is_english(&self) -> bool {
        *self == Self::English
    }
}

impl Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(code: &str) -> Result<Self, UnknownLanguage> {
        Self::ALL.into_iter().find(|language| language.code() == code).ok_or(UnknownLanguage)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_has_one_code_on_the_wire_and_the_command_line() {
        for language in Language::ALL {
            assert_eq!(serde_json::json!(language), language.code());
            assert_eq!(language.code().parse(), Ok(language));
        }
        assert_eq!("EN".parse::<Language>(), Err(UnknownLanguage));
    }
}
