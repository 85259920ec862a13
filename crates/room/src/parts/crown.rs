use std::time::Duration;

use serde::{Deserialize, Serialize};
use wheelhouse_games::SeatId;

use crate::RealTime;
use crate::parts::seats::Seats;

/// Whose room it is, and since when they have been away.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Crown {
    /// A person's seat, and none only while no person is seated.
    owner: Option<SeatId>,
    absence: Option<Absence>,
}

/// Saved, so that a stranger who sat down in an empty room is still one after a restart.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Absence {
    since: RealTime,
    /// Later seats were taken after the host went away.
    last_known_seat: SeatId,
}

impl Crown {
    pub(crate) fn owner(&self) -> Option<SeatId> {
        self.owner
    }

    pub(crate) fn absent_since(&self) -> Option<RealTime> {
        self.absence.map(|absence| absence.since)
    }

    pub(crate) fn give_to(&mut self, seat: SeatId) {
        *self = Self { owner: Some(seat), absence: None };
    }

    /// Finds an heir if the owner has left for good, and notes when they go away and come back.
    pub(crate) fn follow(&mut self, seats: &Seats, last_known_seat: SeatId, now: RealTime) {
        let roster = seats.roster(None);
        if self.owner.is_none_or(|owner| roster.get(owner).is_none()) {
            let heir = seats.people().min_by_key(|seat| !seat.online);
            *self = Self { owner: heir.map(|seat| seat.id), absence: None };
        }
        let is_away = self.owner.is_some_and(|owner| !roster.is_online(owner));
        self.absence =
            is_away.then(|| self.absence.unwrap_or(Absence { since: now, last_known_seat }));
    }

    /// The owner, unless they have been away for `wait` and someone whom they knew is here.
    pub(crate) fn wearer(&self, seats: &Seats, wait: Duration, now: RealTime) -> Option<SeatId> {
        let long_absence = self.absence.filter(|absence| now.since(absence.since) >= wait);
        let borrower = long_absence.and_then(|absence| {
            seats.people().find(|seat| seat.online && seat.id <= absence.last_known_seat)
        });
        borrower.map(|seat| seat.id).or(self.owner)
    }
}
