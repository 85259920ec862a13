use serde::Serialize;
use wheelhouse_games::Cause;

/// What is wrong with a request before any room has looked at it.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum BadRequest {
    #[error("That could not be understood: {detail}.")]
    BadJson { detail: String },
    #[error("{detail}")]
    BadQuery { detail: String },
    #[error("The body is over the limit of {limit} bytes.")]
    BodyTooLarge { limit: usize },
    #[error("The body took more than {seconds} s to arrive.")]
    BodyTooSlow { seconds: f64 },
    #[error("A bad base: {detail}.")]
    BadBase { detail: &'static str },
    #[error("That address is too long for a QR code.")]
    BaseTooLong,
    #[error("The file took more than {seconds} seconds to arrive.")]
    UploadTooSlow { seconds: u64 },
    #[error("The file did not all arrive.")]
    UploadCutShort,
    #[error("To replace a pack, give the `version` that you read, from its Pack-Version header.")]
    VersionMissing,
    #[error("A password has 1 to {longest} characters.")]
    BadPasswordLength { longest: usize },
    #[error("This is a websocket. A proxy must pass on the Upgrade and Connection headers.")]
    NotUpgraded,
    #[error("A socket must say hello within {seconds} s.")]
    HelloTooLate { seconds: f64 },
    #[error("The first frame must be a hello, with a token.")]
    HelloExpected,
    #[error("After its hello, a socket sends a ping, or an act with an action.")]
    UnknownFrame,
    #[error("Frames are JSON text.")]
    BinaryFrame,
    #[error("Frames are UTF-8.")]
    NotUtf8,
}

impl Cause for BadRequest {
    fn coarse_code(&self) -> Option<&'static str> {
        Some("bad_request")
    }
}
