use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use serde::Serialize;
use ts_rs::TS;

use super::boat::Boat;
use super::gear::Gear;
use super::ledger::Stamps;

const FOUND_STAMPS: Stamps = 2;

/// What turns up in the flotsam.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "PostFind")]
pub(crate) enum Find {
    Stamps { stamps: Stamps },
    Parcel,
    Gear { gear: Gear },
    Current,
}

impl Find {
    /// Each kind is as likely as the next, but gear that `boat` has no room for becomes stamps.
    pub(super) fn draw(boat: &Boat, rng: &mut impl Rng) -> Self {
        let stamps = Self::Stamps { stamps: FOUND_STAMPS };
        let gear = Gear::ALL.choose(rng).filter(|_| boat.has_room());
        let finds =
            [stamps, Self::Parcel, gear.map_or(stamps, |&gear| Self::Gear { gear }), Self::Current];
        finds[rng.random_range(0..finds.len())]
    }
}
