use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Fish;
use super::player::Ending;
use super::wheel::Spoke;
use crate::SeatId;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "HaulAction")]
pub enum Action {
    Cast,
    HeadHome,
    Mend { spoke: usize },
}

#[derive(Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "HaulEvent")]
pub(crate) enum Event {
    /// `found` is what the spoke showed before this cast wore it.
    Cast {
        seat: SeatId,
        spoke: usize,
        found: Spoke,
        gained: Fish,
    },
    Mended {
        seat: SeatId,
        spoke: usize,
        restored: Spoke,
    },
    /// `net` was landed or lost, as `ending` says, and `sunk` is the part that went to the wreck.
    TripEnded {
        seat: SeatId,
        ending: Ending,
        net: Fish,
        sunk: Fish,
    },
}
