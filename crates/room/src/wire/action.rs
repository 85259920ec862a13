use serde::Deserialize;
use serde_json::{Map, Value};
use ts_rs::TS;
use wheelhouse_games::{GameKind, Level, SeatId};

use super::Reaction;
use crate::{ClaimId, PackId};

/// An action on the room itself. Any other `kind` belongs to the game.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RoomAction {
    Join {
        name: String,
    },
    /// With no `target`, this device's own seat.
    Rename {
        #[ts(optional)]
        target: Option<SeatId>,
        name: String,
    },
    Claim {
        seat: SeatId,
    },
    /// Takes back this device's waiting claim, or clears its denied one.
    WithdrawClaim,
    Leave,
    React {
        reaction: Reaction,
    },
    /// Changes the settings that are named, and keeps the rest.
    Configure {
        #[ts(type = "Partial<Settings>")]
        settings: Map<String, Value>,
    },
    Start {
        #[ts(optional)]
        players: Option<Vec<SeatId>>,
    },
    Skip,
    ApproveClaim {
        claim: ClaimId,
    },
    DenyClaim {
        claim: ClaimId,
    },
    Lock {
        password: String,
    },
    Unlock,
    /// Removes a player or a bot.
    Kick {
        target: SeatId,
    },
    /// Gives a removed player their seat back.
    Readmit {
        target: SeatId,
    },
    MakeHost {
        target: SeatId,
    },
    /// `secret` is made up like a token, and replaces the one before.
    SetRecoveryLink {
        secret: String,
    },
    Pause,
    Resume,
    AddBot {
        level: Level,
    },
    WipeUsed,
    RemovePack {
        pack: PackId,
    },
    ToLobby,
    SwitchGame {
        game: GameKind,
    },
    #[serde(other)]
    #[ts(skip)]
    OfTheGame,
}
