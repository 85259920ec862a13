use serde::Serialize;
use wheelhouse_games::Cause;

/// A limit on one address, one socket or the whole server.
#[derive(Debug, Clone, Copy, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum OverLimit {
    #[error("{}", over(limit, "new rooms an hour from one address"))]
    #[serde(rename = "too_many_new_rooms")]
    NewRooms { limit: u32 },
    #[error("{}", over(limit, "unknown room codes a minute from one address"))]
    #[serde(rename = "too_many_unknown_codes")]
    UnknownCodes { limit: u32 },
    #[error("{}", over(limit, "wrong passwords a minute"))]
    #[serde(rename = "too_many_wrong_passwords")]
    WrongPasswords { limit: u32 },
    #[error("{}", over(limit, "wrong keys a minute"))]
    #[serde(rename = "too_many_wrong_keys")]
    WrongKeys { limit: u32 },
    #[error("{}", over(limit, "open sockets from one address"))]
    #[serde(rename = "too_many_sockets")]
    Sockets { limit: usize },
    #[error("{}", over(limit, "frames a second"))]
    #[serde(rename = "too_many_frames")]
    Frames { limit: u32 },
    #[error("{}", over(limit, "uploads at once"))]
    #[serde(rename = "too_many_uploads")]
    Uploads { limit: usize },
}

fn over(limit: impl std::fmt::Display, what: &str) -> String {
    format!("That is over the limit of {limit} {what}. Try again shortly.")
}

impl Cause for OverLimit {
    fn coarse_code(&self) -> Option<&'static str> {
        Some("rate_limited")
    }
}
