use serde::Serialize;

use super::gear::Gear;
use super::ledger::Stamps;
use crate::Cause;

/// A move that Skerry Post's own rules forbid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(super) enum Foul {
    #[error("There's no {gear} in your locker.")]
    NotInLocker { gear: Gear },
    #[error("One piece of gear a turn. The other will keep.")]
    GearAlreadyUsed,
    #[error("A tarpaulin needs no help: it stops the next hazard by itself.")]
    WorksByItself,
    #[error("Your locker is full.")]
    LockerFull,
    #[error("That costs {price} in stamps, and you have {stamps}.")]
    TooFewStamps { price: Stamps, stamps: Stamps },
    #[error("Spin the wheel first.")]
    SpinAwaited,
    #[error("Take a number first: your spin, or the wake.")]
    NumberAwaited,
    #[error("Pick a lane first.")]
    LaneAwaited,
    #[error("Buy something first, or leave the chandlery.")]
    PurchaseAwaited,
    #[error("Say first whether you did the task.")]
    TaskAwaited,
}

impl Cause for Foul {
    fn coarse_code(&self) -> Option<&'static str> {
        match self {
            Self::SpinAwaited
            | Self::NumberAwaited
            | Self::LaneAwaited
            | Self::PurchaseAwaited
            | Self::TaskAwaited => Some("not_now"),
            _ => None,
        }
    }
}
