use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use ts_rs::TS;
use wheelhouse_games::{Refusal, SeatId, Time};

use super::{Event, Facts, State, You};

/// A frame from a client. It is flat, not a tagged enum, so that `action` can stay unparsed until
/// the room knows which game it is for.
#[derive(Deserialize)]
pub struct ClientFrame {
    #[serde(rename = "type")]
    pub kind: String,
    pub token: Option<String>,
    pub password: Option<String>,
    pub recovery: Option<String>,
    pub id: Option<u64>,
    pub seat: Option<SeatId>,
    pub action: Option<Box<RawValue>>,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerFrame<'a> {
    Welcome {
        rev: u64,
        now: Time,
        /// Milliseconds since 1970, by which a page corrects for its own clock.
        real_now: u64,
        #[ts(as = "State")]
        state: &'a RawValue,
        you: &'a You,
        build: &'a str,
        #[ts(as = "Facts")]
        facts: &'a RawValue,
    },
    Patch {
        rev: u64,
        now: Time,
        #[ts(
            type = r#"Array<{ op: "add" | "replace" | "remove", path: string, value?: unknown }>"#
        )]
        ops: &'a RawValue,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(as = "Option<Vec<Event>>", optional)]
        events: Option<&'a RawValue>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        you: Option<&'a You>,
    },
    Ok {
        id: Option<u64>,
    },
    Error {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        id: Option<u64>,
        #[serde(flatten)]
        body: ErrorBody<'a>,
    },
    Pong {
        now: Time,
    },
}

/// A refusal, in an `error` frame or as the body of an HTTP error.
#[derive(Serialize, TS)]
pub struct ErrorBody<'a> {
    /// Several causes may share one.
    pub code: &'a str,
    /// One for each cause.
    pub reason: &'a str,
    /// The values that the message is made from.
    #[ts(type = "Record<string, unknown>")]
    pub params: &'a Map<String, Value>,
    /// In English, and fit to show a player.
    pub message: String,
}

impl<'a> From<&'a Refusal> for ErrorBody<'a> {
    fn from(refusal: &'a Refusal) -> Self {
        let (code, reason, params) = (refusal.code(), refusal.reason(), refusal.params());
        Self { code, reason, params, message: refusal.to_string() }
    }
}

impl ServerFrame<'_> {
    pub fn to_json(&self) -> String {
        crate::to_json(self)
    }
}
