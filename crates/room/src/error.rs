use wheelhouse_games::Refusal;

/// Why a room said no. A refusal changes nothing, and its message is fit to show a player.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RoomError {
    #[error(transparent)]
    Game(#[from] Refusal),
    #[error("{0}")]
    BadRequest(String),
    #[error("{0}")]
    NotNow(&'static str),
    #[error("The game is paused.")]
    Paused,
    #[error("Only the host can do that.")]
    NotHost,
    #[error("The crown is only lent to you, so that has to wait for the host.")]
    CrownIsLent,
    #[error("This device doesn't hold that seat.")]
    NotSeated,
    #[error("The host removed you from this room, and can let you back in.")]
    Removed,
    #[error("This room is locked. Ask the host for the password.")]
    PasswordRequired,
    #[error("A name needs 1 to {0} visible characters.")]
    BadName(usize),
    #[error("Someone here is already called {0}.")]
    NameTaken(String),
    #[error("This room is at its limit of {limit} {what}.")]
    RoomFull { what: &'static str, limit: usize },
    #[error("This room is at its limit of {0} packs. Remove one first.")]
    TooManyPacks(usize),
    #[error("This game needs {0} or more to play. Invite someone, or add a bot.")]
    TooFewPlayers(usize),
    #[error("This game has places for {0}. Pick who plays.")]
    TooManyPlayers(usize),
    #[error("This room is at its limit of {0} reactions a second.")]
    TooManyReactions(u32),
}

impl RoomError {
    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::BadRequest(message.into())
    }

    /// The stable name that goes on the wire.
    pub fn code(&self) -> &str {
        match self {
            Self::Game(refusal) => refusal.code(),
            Self::BadRequest(_) => "bad_request",
            Self::NotNow(_) => "not_now",
            Self::Paused => "paused",
            Self::NotHost => "not_host",
            Self::CrownIsLent => "crown_is_lent",
            Self::NotSeated => "not_seated",
            Self::Removed => "removed",
            Self::PasswordRequired => "password_required",
            Self::BadName(_) => "bad_name",
            Self::NameTaken(_) => "name_taken",
            Self::RoomFull { .. } => "room_full",
            Self::TooManyPacks(_) => "too_many_packs",
            Self::TooFewPlayers(_) => "too_few_players",
            Self::TooManyPlayers(_) => "too_many_players",
            Self::TooManyReactions(_) => "rate_limited",
        }
    }
}

impl From<serde_json::Error> for RoomError {
    fn from(cause: serde_json::Error) -> Self {
        Self::BadRequest(format!("That could not be understood: {cause}."))
    }
}
