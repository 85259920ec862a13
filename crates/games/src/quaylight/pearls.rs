use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::SeatId;

pub(super) type Pearls = u32;

/// Pearls that went into a chest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "QuaylightPayment")]
pub(super) struct Payment {
    pub(super) seat: SeatId,
    pub(super) pearls: Pearls,
    pub(super) deed: Deed,
}

/// The most that a player won at one stroke.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "QuaylightMoment")]
pub(super) struct Moment {
    pub(super) deed: Deed,
    pub(super) pearls: Pearls,
}

/// What pearls were won for. `letter`, `high_tide` and `spyglass` fill a catch, so they are only
/// ever moments. `half_catch` is only ever a payment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "QuaylightDeed")]
pub(super) enum Deed {
    Lookout,
    Letter,
    HighTide,
    Spyglass,
    Solve,
    HalfCatch,
    Bottle,
    RegattaLetter,
    RegattaAnswer,
    Lighthouse,
}
