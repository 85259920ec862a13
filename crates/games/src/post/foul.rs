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
}

impl Cause for Foul {}
