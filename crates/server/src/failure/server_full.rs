use serde::Serialize;
use wheelhouse_games::Cause;

/// A total of what the whole server stores. Unlike a rate, it does not pass with time.
#[derive(Debug, Clone, Copy, Serialize, thiserror::Error)]
#[serde(tag = "reason")]
pub(crate) enum ServerFull {
    #[error(
        "This server is at its limit of {limit} rooms. Use a room that you have, or ask whoever \
         runs the server to raise --max-rooms."
    )]
    #[serde(rename = "too_many_rooms")]
    Rooms { limit: u64 },
    #[error(
        "This server has no space left for a pack of that size. Remove a pack, or ask whoever runs \
         the server to raise --max-stored-pack-bytes."
    )]
    #[serde(rename = "no_space_for_pack")]
    Packs { limit: u64 },
}

impl Cause for ServerFull {
    fn coarse_code(&self) -> Option<&'static str> {
        Some("server_full")
    }
}
