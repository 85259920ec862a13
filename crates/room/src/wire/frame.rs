use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use ts_rs::TS;
use wheelhouse_games::{SeatId, Time};

use super::{Event, State, You};

/// A frame from a client. It is flat, not a tagged enum, so that `action` can stay unparsed until
/// the room knows which game it is for.
#[derive(Deserialize)]
pub struct ClientFrame {
    #[serde(rename = "type")]
    pub kind: String,
    pub token: Option<String>,
    pub password: Option<String>,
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
        #[ts(as = "State")]
        state: &'a RawValue,
        you: &'a You,
        build: &'a str,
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
        code: &'a str,
        message: &'a str,
    },
    Pong {
        now: Time,
    },
}

impl ServerFrame<'_> {
    pub fn to_json(&self) -> String {
        crate::to_json(self)
    }
}
