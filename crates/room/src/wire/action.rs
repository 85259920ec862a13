use serde::Deserialize;
use serde_json::{Map, Value};
use ts_rs::TS;
use wheelhouse_games::{GameKind, Level, Score, SeatId};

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
        /// For the host: no event is sent.
        #[ts(optional)]
        quiet: Option<bool>,
    },
    ChooseBoat {
        boat: u32,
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
        /// No event is sent.
        #[ts(optional)]
        quiet: Option<bool>,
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
    /// An empty list ends teams.
    SetTeams {
        teams: Vec<Vec<SeatId>>,
    },
    /// Shuffles everyone but the presenter into this many teams.
    DealTeams {
        count: usize,
    },
    /// `team` is an index into the room's `teams`.
    JoinTeam {
        team: usize,
    },
    /// With no `target`, the finale goes to whoever earns it.
    PickFinalist {
        target: Option<SeatId>,
    },
    /// Takes a finished phrase down.
    Next,
    /// Ends the hanging puzzle unsolved.
    SkipPuzzle,
    AdjustScore {
        target: SeatId,
        by: Score,
    },
    /// `target` gave an answer by mouth, and the host has judged it.
    SaidAloud {
        target: SeatId,
        right: bool,
    },
    DeleteSuggestion {
        category: String,
    },
    #[serde(other)]
    #[ts(skip)]
    OfTheGame,
}
