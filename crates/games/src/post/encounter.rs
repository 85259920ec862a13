use serde::Serialize;
use ts_rs::TS;

use super::ledger::Stamps;

/// What a space does to one boat. A preview foretells it, and an event reports it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "PostEncounter")]
pub(crate) enum Encounter {
    Delivery {
        reach: usize,
        stamps: Stamps,
    },
    NothingToDeliver {
        reach: usize,
    },
    /// A floating parcel comes aboard.
    Salvage,
    Chandlery,
    /// The locker is full or the stamps are gone, so the boat does not stop at the chandlery.
    NothingToBuy,
    /// `stamps` is what the task pays if it is done.
    Task {
        stamps: Stamps,
    },
    /// A gathering while tasks are off.
    Gathering {
        stamps: Stamps,
    },
    Flotsam,
    Kelp,
    GullsTakeParcel,
    GullsTakeStamps {
        stamps: Stamps,
    },
    /// A tarpaulin stops a hazard.
    Sheltered,
    /// `place` counts from 1.
    Arrival {
        place: usize,
        stamps: Stamps,
        for_parcels: Stamps,
    },
}
