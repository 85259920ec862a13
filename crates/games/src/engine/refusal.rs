use std::fmt::Display;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::SeatId;

/// Why a request was turned down, as data that a page can word for itself. It changed nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    coarse_code: Option<&'static str>,
    reason: String,
    params: Map<String, Value>,
    message: String,
}

/// An enum of causes, serialised with `tag = "reason"` and named fields. A variant's name is the
/// reason, its fields are the params, and its `Display` is the English message.
pub trait Cause: Serialize + Display {
    /// The `code` on the wire, for a cause that shares one with others. Otherwise it is the reason.
    fn coarse_code(&self) -> Option<&'static str> {
        None
    }
}

impl<C: Cause> From<C> for Refusal {
    fn from(cause: C) -> Self {
        let mut params = match serde_json::to_value(&cause) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        };
        let reason = match params.remove("reason") {
            Some(Value::String(reason)) => reason,
            _ => String::new(),
        };
        debug_assert!(!reason.is_empty(), "not tagged by `reason`: {cause}");
        Self { coarse_code: cause.coarse_code(), reason, params, message: cause.to_string() }
    }
}

impl Refusal {
    pub fn code(&self) -> &str {
        self.coarse_code.unwrap_or(&self.reason)
    }

    /// One for each cause.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The values that the message is made from.
    pub fn params(&self) -> &Map<String, Value> {
        &self.params
    }
}

/// The causes that every game has.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Untimely {
    #[error("It's {name}'s turn.")]
    NotYourTurn { seat: SeatId, name: String },
    /// This part of the game has no such action.
    #[error("That can't be done just now.")]
    WrongPhase,
    #[error("This game is over.")]
    GameOver,
    #[error("You're watching this one. You'll be dealt in as soon as the game allows.")]
    NotPlaying,
}

impl Cause for Untimely {
    fn coarse_code(&self) -> Option<&'static str> {
        matches!(self, Self::WrongPhase | Self::GameOver).then_some("not_now")
    }
}

pub(crate) fn ensure<C>(allowed: bool, cause: C) -> Result<(), C> {
    if allowed { Ok(()) } else { Err(cause) }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_cause_becomes_a_reason_with_its_params_and_a_message() {
        let refusal = Refusal::from(Untimely::NotYourTurn { seat: SeatId(2), name: "Ben".into() });
        assert_eq!((refusal.code(), refusal.reason()), ("not_your_turn", "not_your_turn"));
        assert_eq!(json!(refusal.params()), json!({"seat": 2, "name": "Ben"}));
        assert_eq!(refusal.to_string(), "It's Ben's turn.");
    }

    #[test]
    fn a_coarse_code_leaves_the_reason_fine() {
        let refusal = Refusal::from(Untimely::WrongPhase);
        assert_eq!((refusal.code(), refusal.reason()), ("not_now", "wrong_phase"));
    }
}
