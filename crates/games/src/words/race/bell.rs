use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::{Actor, SideId};
use crate::{SeatId, Time};

/// How long after the first ring another still counts.
pub(super) const WINDOW: Duration = Duration::from_millis(250);
/// A slow link earns no more than this, so faking one gains little.
const MOST_CREDIT: Duration = Duration::from_millis(250);

/// The rings of one window, which goes to the quickest thumb and not the quickest link.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Bell {
    rings: BTreeMap<SideId, Ring>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Ring {
    /// Early saves lack it.
    #[serde(default)]
    seat: Option<SeatId>,
    arrived: Time,
    credit_ms: u64,
}

impl Bell {
    pub(super) fn ring(&mut self, Actor { seat, side }: Actor, now: Time, round_trip: Duration) {
        let credit_ms = round_trip.min(MOST_CREDIT).as_millis() as u64;
        self.rings.insert(side, Ring { seat: Some(seat), arrived: now, credit_ms });
    }

    pub(super) fn was_rung_by(&self, side: SideId) -> bool {
        self.rings.contains_key(&side)
    }

    pub(super) fn ringers(&self) -> impl Iterator<Item = SideId> {
        self.rings.keys().copied()
    }

    pub(super) fn forget(&mut self, side: SideId) {
        self.rings.remove(&side);
    }

    /// A dead heat goes to the ring that arrived first.
    pub(super) fn quickest(&self) -> Option<(SideId, Option<SeatId>)> {
        let made_at = |ring: &Ring| i128::from(ring.arrived.0) - i128::from(ring.credit_ms);
        let quickest = self.rings.iter().min_by_key(|(_, ring)| (made_at(ring), ring.arrived));
        quickest.map(|(&side, ring)| (side, ring.seat))
    }
}
