use serde::{Deserialize, Serialize};

use super::boat::Boat;
use super::foul::Foul;
use super::gear::Gear;
use crate::{Offers, SeatId};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub(super) seat: SeatId,
    pub(super) step: Step,
}

/// The question that a turn is waiting on. `used` is the turn's one piece of gear, and `spaces` is
/// what is left of a move that has stopped to ask.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    Spin { used: Option<Gear> },
    Sail { spun: u8, used: Option<Gear> },
    Lane { spaces: u8 },
    Chandlery { spaces: u8 },
    Task { text: String },
}

impl Turn {
    pub(super) fn new(seat: SeatId) -> Self {
        Self { seat, step: Step::Spin { used: None } }
    }
}

impl Step {
    /// Why an action that belongs to another step is refused.
    pub(super) fn still_awaited(&self) -> Foul {
        match self {
            Self::Spin { .. } => Foul::SpinAwaited,
            Self::Sail { .. } => Foul::NumberAwaited,
            Self::Lane { .. } => Foul::LaneAwaited,
            Self::Chandlery { .. } => Foul::PurchaseAwaited,
            Self::Task { .. } => Foul::TaskAwaited,
        }
    }

    pub(super) fn offers(&self, boat: &Boat) -> Offers {
        let mut offers = match self {
            Self::Spin { .. } => vec!["spin"],
            Self::Sail { .. } => vec!["sail"],
            Self::Lane { .. } => vec!["lane"],
            Self::Chandlery { .. } => vec!["buy", "decline"],
            Self::Task { .. } => vec!["task"],
        };
        if matches!(self, Self::Spin { used: None } | Self::Sail { used: None, .. }) {
            offers.extend(boat.usable_gear().next().map(|_| "use_gear"));
        }
        offers
    }
}
