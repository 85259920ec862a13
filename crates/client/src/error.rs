use tokio_tungstenite::tungstenite;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The server sent an `error` frame.
    #[error("refused with {code}: {message}")]
    Refused { code: String, message: String },
    /// The server answered the upgrade with an HTTP error.
    #[error("turned away with status {status}: {body}")]
    TurnedAway { status: u16, body: String },
    #[error("the connection closed")]
    Closed,
    #[error("gave up waiting")]
    TimedOut,
    #[error("a patch with rev {received} followed rev {held}")]
    Gap { held: u64, received: u64 },
    #[error("a frame is not what the protocol describes: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("a patch does not fit the state: {0}")]
    Patch(#[from] json_patch::PatchError),
    #[error(transparent)]
    Socket(Box<tungstenite::Error>),
}

impl Error {
    /// The stable code of a refusal.
    pub fn code(&self) -> Option<&str> {
        match self {
            Self::Refused { code, .. } => Some(code),
            _ => None,
        }
    }
}

impl From<tungstenite::Error> for Error {
    fn from(error: tungstenite::Error) -> Self {
        match error {
            tungstenite::Error::Http(response) => Self::TurnedAway {
                status: response.status().as_u16(),
                body: String::from_utf8_lossy(response.body().as_deref().unwrap_or_default())
                    .into_owned(),
            },
            error => Self::Socket(Box::new(error)),
        }
    }
}
