use derive_more::From;
use serde::Serialize;
use ts_rs::TS;

use super::{CustomsChoice, TaskChoice};
use crate::SeatId;
use crate::sea::EndingEvent;
use crate::voyage::amounts::Coins;
use crate::voyage::boat::Reason;
use crate::voyage::chart::{Card, Lane, Position, Space};
use crate::voyage::item::Item;
use crate::voyage::turn::Drive;

#[derive(Debug, PartialEq, From, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "VoyageEvent")]
pub(crate) enum Event {
    Rolled {
        seat: SeatId,
        number: u8,
    },
    /// They share the highest roll, and roll again.
    Tied {
        seats: Vec<SeatId>,
    },
    GoesFirst {
        seat: SeatId,
    },
    TurnBegan {
        seat: SeatId,
    },
    TurnMissed {
        seat: SeatId,
        why: Miss,
    },
    ItemUsed {
        seat: SeatId,
        item: Item,
    },
    /// A boathook took `space` away.
    Cleared {
        seat: SeatId,
        at: Position,
        space: Space,
    },
    /// `steps` is `number` with a topsail or oysters counted.
    Spun {
        seat: SeatId,
        number: u8,
        steps: u8,
    },
    /// One for each space sailed.
    Moved {
        seat: SeatId,
        to: Position,
        by: Drive,
    },
    LanePicked {
        seat: SeatId,
        lane: Lane,
    },
    /// The space acts, and the events that follow are its effects.
    Landed {
        seat: SeatId,
        space: Space,
    },
    Drew {
        seat: SeatId,
        card: Card,
    },
    /// The boat has no room or no coins for anything at a chandlery.
    SailedBy {
        seat: SeatId,
    },
    /// `coins` is what the boat has afterwards.
    Coins {
        seat: SeatId,
        by: i64,
        cause: Reason,
        coins: Coins,
    },
    /// It came out of a sea chest.
    Stowed {
        seat: SeatId,
        item: Item,
    },
    Bought {
        seat: SeatId,
        item: Item,
    },
    HandedOver {
        seat: SeatId,
        item: Item,
    },
    FendedOff {
        seat: SeatId,
        cause: Reason,
    },
    FloatLeft {
        seat: SeatId,
        at: Position,
    },
    TaskAnswered {
        seat: SeatId,
        choice: TaskChoice,
    },
    CustomsAnswered {
        seat: SeatId,
        choice: CustomsChoice,
    },
    /// The boat has no coins, and will spend its next turn on relief.
    RanOut {
        seat: SeatId,
    },
    SpinsAgain {
        seat: SeatId,
    },
    /// `place` counts the boats in, from 1.
    Arrived {
        seat: SeatId,
        place: usize,
    },
    #[from]
    #[serde(untagged)]
    Ending(EndingEvent),
}

/// Why a turn is missed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "VoyageMiss")]
pub(crate) enum Miss {
    Relief,
    /// By a drift net or a sandbank.
    Held,
}
