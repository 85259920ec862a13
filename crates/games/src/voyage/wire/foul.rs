use serde::Serialize;

use crate::Cause;
use crate::voyage::amounts::Coins;
use crate::voyage::item::Item;

/// A move that The Long Voyage's own rules forbid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Foul {
    #[error("There's no {item} in your locker.")]
    NotInLocker { item: Item },
    #[error("Your locker is empty. Pay, or go back.")]
    LockerEmpty,
    #[error("One item a turn. The other will keep.")]
    ItemAlreadyUsed,
    #[error("There's no stray float or drift net within the boathook's reach.")]
    NothingToClear,
    #[error("You have a fender hung already.")]
    FenderAlreadyHung,
    #[error("Keep the knife. You'll be offered it when you would miss a turn.")]
    NothingToCut,
    #[error("Keep the shore pass. You'll be offered it at a task.")]
    NoTaskToSkip,
    #[error("That costs {price} in coins, and you have {coins}.")]
    TooFewCoins { price: Coins, coins: Coins },
    #[error("You've rolled already.")]
    AlreadyRolled,
    #[error("The dice have yet to say who goes first.")]
    RollAwaited,
    #[error("Use your knife first, or miss the turn.")]
    KnifeAwaited,
    #[error("Spin the wheel first.")]
    SpinAwaited,
    #[error("Pick a lane first.")]
    LaneAwaited,
    #[error("Buy something first, or leave the chandlery.")]
    PurchaseAwaited,
    #[error("Do the task first, or skip it.")]
    TaskAwaited,
    #[error("Settle with the customs first.")]
    CustomsAwaited,
}

impl Cause for Foul {
    fn coarse_code(&self) -> Option<&'static str> {
        match self {
            Self::AlreadyRolled
            | Self::RollAwaited
            | Self::KnifeAwaited
            | Self::SpinAwaited
            | Self::LaneAwaited
            | Self::PurchaseAwaited
            | Self::TaskAwaited
            | Self::CustomsAwaited => Some("not_now"),
            _ => None,
        }
    }
}
