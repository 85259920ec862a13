use derive_more::From;
use serde::Serialize;
use ts_rs::TS;

use super::encounter::Encounter;
use super::flotsam::Find;
use super::gear::Gear;
use super::ledger::Stamps;
use super::position::{Lane, Position};
use super::wheel::Take;
use crate::SeatId;
use crate::sea::EndingEvent;

#[derive(Debug, PartialEq, From, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "PostEvent")]
pub(crate) enum Event {
    TurnBegan {
        seat: SeatId,
    },
    /// `spoke` counts from 0 along the view's `wheel`.
    Spun {
        seat: SeatId,
        spoke: usize,
        number: u8,
    },
    GearUsed {
        seat: SeatId,
        gear: Gear,
    },
    /// `wake` is the number left for the next player.
    SetSail {
        seat: SeatId,
        take: Take,
        spaces: u8,
        wake: u8,
    },
    LanePicked {
        seat: SeatId,
        lane: Lane,
    },
    /// One for each space sailed.
    Moved {
        seat: SeatId,
        to: Position,
    },
    Met {
        seat: SeatId,
        encounter: Encounter,
    },
    Found {
        seat: SeatId,
        find: Find,
    },
    Bought {
        seat: SeatId,
        gear: Gear,
        price: Stamps,
    },
    TaskAnswered {
        seat: SeatId,
        done: bool,
        stamps: Stamps,
    },
    /// An arrived boat's turn came round.
    Waited {
        seat: SeatId,
        stamps: Stamps,
    },
    #[from]
    #[serde(untagged)]
    Ending(EndingEvent),
}
