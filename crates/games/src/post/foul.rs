use super::gear::Gear;
use super::ledger::Stamps;
use crate::Refusal;

/// A move that Skerry Post's own rules forbid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(super) enum Foul {
    #[error("There's no {0} in your locker.")]
    NotInLocker(Gear),
    #[error("One piece of gear a turn. The other will keep.")]
    GearAlreadyUsed,
    #[error("A tarpaulin needs no help: it stops the next hazard by itself.")]
    WorksByItself,
    #[error("Your locker is full.")]
    LockerFull,
    #[error("That costs {price} in stamps, and you have {stamps}.")]
    TooFewStamps { price: Stamps, stamps: Stamps },
}

impl From<Foul> for Refusal {
    fn from(foul: Foul) -> Self {
        let code = match foul {
            Foul::NotInLocker(_) => "not_in_locker",
            Foul::GearAlreadyUsed => "gear_already_used",
            Foul::WorksByItself => "works_by_itself",
            Foul::LockerFull => "locker_full",
            Foul::TooFewStamps { .. } => "too_few_stamps",
        };
        Self::foul(code, foul)
    }
}
