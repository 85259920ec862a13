use serde::Serialize;
use wheelhouse_games::Cause;

use crate::PackVersion;

/// Why a room said no, where its game had no part in it. A refusal changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum RoomError {
    #[error("A token has {least} to {most} characters.")]
    BadToken { least: usize, most: usize },
    #[error("That could not be understood: {detail}.")]
    BadAction { detail: String },
    #[error("This device holds several seats, so name one as \"seat\".")]
    SeatNotNamed,

    #[error("Only the host can do that.")]
    NotHost,
    #[error("The crown is only lent to you, so that has to wait for the host.")]
    CrownIsLent,
    #[error("The host may yet come back. Their seat can be given away in {minutes} min.")]
    HostMayReturn { minutes: u64 },
    #[error("A bot can't wear the crown.")]
    BotCannotHost,
    #[error("This room is locked. Ask the host for the password.")]
    PasswordRequired,
    #[error("The host removed you from this room, and can let you back in.")]
    RemovedAndLocked,
    #[error("Your seat has moved to another device. To ask for it back, give the password.")]
    ReplacedAndLocked,
    #[error("This recovery link has been replaced, or the crown was handed on.")]
    BadRecoveryLink,
    #[error("An earlier host's recovery link still stands, and only they can replace it.")]
    RecoveryLinkSealed,
    #[error("A lock needs a password.")]
    LockWithoutPassword,

    #[error("This device doesn't hold that seat.")]
    NotSeated,
    #[error("Nobody is in that seat.")]
    NoSuchSeat,
    #[error("A name needs 1 to {longest} visible characters.")]
    BadName { longest: usize },
    #[error("Someone here is already called {name}.")]
    NameTaken { name: String },
    #[error("This room is at its limit of {limit} seats.")]
    TooManySeats { limit: usize },
    #[error("This room is at its limit of {limit} watchers.")]
    TooManyWatchers { limit: usize },
    #[error("The host removed you from this room, and can let you back in.")]
    Removed,
    #[error("That player has not been removed.")]
    NotRemoved,
    #[error("To give up your own seat, leave the room.")]
    CannotRemoveSelf,
    #[error("The host has closed the door. You can still watch.")]
    DoorClosed,
    #[error("That name won't do in this room. Pick another, or ask the host to set it for you.")]
    RudeName,
    #[error("Boats are numbered from 1 to {most}.")]
    NoSuchBoat { most: u32 },
    #[error("Someone else has that boat.")]
    BoatTaken,

    #[error("There can be 2 to {most} teams.")]
    BadTeamCount { most: usize },
    #[error("A player can be named only once among the teams.")]
    SeatNamedTwice,
    #[error("This room has no such team.")]
    NoSuchTeam,
    #[error("The presenter isn't playing, and so can't play the finale.")]
    PresenterPicked,
    #[error("The host picks the teams in this room.")]
    HostPicksTeams,
    #[error("A game in teams needs two that have a player. Move someone, or end the teams.")]
    TooFewTeams,

    #[error("A bot's seat can't be claimed.")]
    BotSeatClaimed,
    #[error("That seat is yours already.")]
    OwnSeatClaimed,
    #[error("This room is at its limit of {limit} requests for a seat.")]
    TooManyClaims { limit: usize },
    #[error("This device has not asked for a seat.")]
    NoOwnClaim,
    #[error("That request is no longer waiting.")]
    ClaimNotWaiting,

    #[error("There is no setting called \"{name}\".")]
    UnknownSetting { name: String },
    #[error("That could not be understood: {detail}.")]
    BadSettingType { detail: String },
    #[error("This room is at its limit of {limit} packs. Remove one first.")]
    TooManyPacks { limit: usize },
    #[error("This room has no such pack.")]
    NoSuchPack,
    #[error("Only the device that added a pack can read or change it.")]
    NotYourPack,
    #[error("This pack has been changed since you opened it.")]
    PackChanged { version: PackVersion },

    #[error("This game needs {least} or more to play. Invite someone, or add a bot.")]
    TooFewPlayers { least: usize },
    #[error("This game has places for {most}. Pick who plays.")]
    TooManyPlayers { most: usize },
    #[error("No game is being played just now.")]
    NoGame,
    #[error("A game is being played already.")]
    AlreadyStarted,
    #[error("That has to wait until this game is over.")]
    GameRunning,
    #[error("The game is paused.")]
    Paused,
    #[error("The game is not paused.")]
    NotPaused,

    #[error("The host has turned reactions off.")]
    ReactionsOff,
    #[error("This room is at its limit of {limit} reactions a second.")]
    TooManyReactions { limit: u32 },
}

impl RoomError {
    pub(crate) fn bad_action(cause: serde_json::Error) -> Self {
        Self::BadAction { detail: cause.to_string() }
    }
}

impl Cause for RoomError {
    fn coarse_code(&self) -> Option<&'static str> {
        match self {
            Self::BadToken { .. }
            | Self::BadAction { .. }
            | Self::SeatNotNamed
            | Self::BotCannotHost
            | Self::LockWithoutPassword
            | Self::NoSuchSeat
            | Self::NotRemoved
            | Self::CannotRemoveSelf
            | Self::NoSuchBoat { .. }
            | Self::BadTeamCount { .. }
            | Self::SeatNamedTwice
            | Self::NoSuchTeam
            | Self::PresenterPicked
            | Self::BotSeatClaimed
            | Self::OwnSeatClaimed
            | Self::UnknownSetting { .. }
            | Self::BadSettingType { .. }
            | Self::NoSuchPack => Some("bad_request"),
            Self::NoOwnClaim
            | Self::ClaimNotWaiting
            | Self::NoGame
            | Self::AlreadyStarted
            | Self::GameRunning
            | Self::NotPaused
            | Self::RecoveryLinkSealed
            | Self::ReactionsOff => Some("not_now"),
            Self::TooManySeats { .. }
            | Self::TooManyWatchers { .. }
            | Self::TooManyClaims { .. } => Some("room_full"),
            Self::HostPicksTeams => Some("not_host"),
            Self::TooFewTeams => Some("too_few_players"),
            Self::HostMayReturn { .. } => Some("crown_is_lent"),
            Self::RemovedAndLocked | Self::ReplacedAndLocked => Some("password_required"),
            Self::TooManyReactions { .. } => Some("rate_limited"),
            _ => None,
        }
    }
}
