use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wheelhouse_games::{GameEvent, GameKind, SeatId};

/// What just happened, for animation, sound and the log. The state alone is always enough to play.
#[derive(Debug, Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "AnyEvent")]
pub enum Event {
    Room(RoomEvent),
    Game(GameEvent),
}

/// No game may use one of these kinds.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RoomEvent {
    Joined {
        seat: SeatId,
    },
    /// It has the name because the seat is no longer in the state.
    Left {
        seat: SeatId,
        name: String,
    },
    Removed {
        seat: SeatId,
        name: String,
    },
    Renamed {
        seat: SeatId,
        from: String,
    },
    /// Another device plays this seat now.
    SeatMoved {
        seat: SeatId,
    },
    Crowned {
        seat: SeatId,
        lent: bool,
    },
    GameStarted {
        game: GameKind,
    },
    TurnSkipped {
        seat: Option<SeatId>,
    },
    Paused {
        by: SeatId,
    },
    Resumed {
        by: SeatId,
    },
    /// `seat` is null for a watcher.
    Reacted {
        seat: Option<SeatId>,
        reaction: Reaction,
    },
    PackAdded {
        name: String,
        puzzles: usize,
    },
    UsedWiped,
    /// From now on, the presenter sees the answers of their own packs.
    AnswersShown {
        seat: SeatId,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Cheer,
    Laugh,
    Gasp,
    Heart,
    Hurry,
}
