use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use wheelhouse_games::{Seat, SeatId};

use crate::RoomError;

/// How many different boats a page can draw. They are numbered from 1.
pub const BOATS: u32 = 180;

/// The seats whose boat is not the one that their id gives them.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Boats(BTreeMap<SeatId, u32>);

impl Boats {
    pub(crate) fn of(&self, seat: SeatId) -> u32 {
        self.0.get(&seat).copied().unwrap_or(seat.0.saturating_sub(1) % BOATS + 1)
    }

    pub(crate) fn choose(
        &mut self,
        seat: SeatId,
        boat: u32,
        seated: &[Seat],
    ) -> Result<(), RoomError> {
        if !(1..=BOATS).contains(&boat) {
            return Err(RoomError::NoSuchBoat { most: BOATS });
        }
        if self.taken(seat, seated).contains(&boat) {
            return Err(RoomError::BoatTaken);
        }
        self.0.insert(seat, boat);
        Ok(())
    }

    /// If another seat has this one's boat, it gets the next that is free, while any is.
    pub(crate) fn launch(&mut self, seat: SeatId, seated: &[Seat]) {
        let (own, taken) = (self.of(seat), self.taken(seat, seated));
        let free = (own..=BOATS).chain(1..own).find(|boat| !taken.contains(boat));
        self.0.extend(free.filter(|&free| free != own).map(|free| (seat, free)));
    }

    /// For a seat that will never be back.
    pub(crate) fn forget(&mut self, seat: SeatId) {
        self.0.remove(&seat);
    }

    fn taken(&self, except_by: SeatId, seated: &[Seat]) -> BTreeSet<u32> {
        seated.iter().filter(|seat| seat.id != except_by).map(|seat| self.of(seat.id)).collect()
    }
}
