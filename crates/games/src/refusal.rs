use std::fmt::Display;

/// Why a game said no. A refusal changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("It's {0}'s turn.")]
    NotYourTurn(String),
    #[error("That can't be done just now.")]
    NotNow,
    #[error("You're watching this one. You'll be dealt in as soon as the game allows.")]
    NotPlaying,
    #[error("{0}")]
    BadRequest(String),
    /// A rule of one game. Each game turns its own typed fouls into this.
    #[error("{message}")]
    Foul { code: &'static str, message: String },
}

impl Refusal {
    pub(crate) fn foul(code: &'static str, message: impl Display) -> Self {
        Self::Foul { code, message: message.to_string() }
    }

    /// The stable name that goes on the wire.
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotYourTurn(_) => "not_your_turn",
            Self::NotNow => "not_now",
            Self::NotPlaying => "not_playing",
            Self::BadRequest(_) => "bad_request",
            Self::Foul { code, .. } => code,
        }
    }
}
