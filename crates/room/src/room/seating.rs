//! Sitting down and getting up.

use wheelhouse_games::{Level, Saving, SeatId};

use super::Room;
use crate::identity::name;
use crate::saved::{Holder, SavedSeat};
use crate::wire::RoomEvent;
use crate::{RoomError, TokenHash};

/// Everyone is sent the list, so it is kept short by forgetting the oldest seats.
const REMOVED_REMEMBERED: usize = 50;

impl Room {
    pub(super) fn join(&mut self, device: TokenHash, typed: &str) -> Result<(), RoomError> {
        self.ensure_not_barred(device)?;
        let name = name::clean(typed, self.policy.name)?;
        if let Some(namesake) = self.seats.named(&name) {
            return Err(RoomError::NameTaken { name: namesake.name.clone() });
        }
        self.seat_newcomer(name, Holder::Device(device))
    }

    pub(super) fn add_bot(&mut self, device: TokenHash, level: Level) -> Result<(), RoomError> {
        self.ensure_host(device)?;
        let name = self.seats.free_name_like(level.character());
        self.seat_newcomer(name, Holder::Bot(level))
    }

    pub(super) fn leave(
        &mut self,
        device: TokenHash,
        seat: Option<SeatId>,
    ) -> Result<(), RoomError> {
        let seat = self.acting_seat(device, seat)?;
        self.unseat(seat, |name| RoomEvent::Left { seat, name });
        Ok(())
    }

    pub(super) fn kick(&mut self, device: TokenHash, target: SeatId) -> Result<(), RoomError> {
        self.ensure_host(device)?;
        self.seats.get(target)?;
        if Some(target) == self.host {
            return Err(RoomError::CannotRemoveSelf);
        }
        if Some(target) == self.snapshot.crown.owner() {
            return Err(RoomError::CrownIsLent);
        }
        let gone = self.unseat(target, |name| RoomEvent::Removed { seat: target, name });
        if let Some(person) = gone.filter(|seat| matches!(seat.holder, Holder::Device(_))) {
            if let Some(oldest) = self.seats.removed().iter().nth_back(REMOVED_REMEMBERED - 1) {
                self.seats.take_removed(oldest.id, &mut self.journal);
            }
            self.seats.put(SavedSeat { removed: true, ..person }, &mut self.journal);
        }
        Ok(())
    }

    /// If someone has taken the name meanwhile, this only lets the player join afresh.
    pub(super) fn readmit(&mut self, device: TokenHash, target: SeatId) -> Result<(), RoomError> {
        self.ensure_host(device)?;
        self.ensure_free_seat()?;
        let seat = self.seats.take_removed(target, &mut self.journal);
        let seat = seat.ok_or(RoomError::NotRemoved)?;
        if self.seats.named(&seat.name).is_none() {
            self.seat(seat);
        }
        Ok(())
    }

    /// The seat that an action is for: the one named, or the device's only one.
    pub(super) fn acting_seat(
        &self,
        device: TokenHash,
        named: Option<SeatId>,
    ) -> Result<SeatId, RoomError> {
        match (self.seats.held_by(device), named) {
            (held, Some(seat)) if held.contains(&seat) => Ok(seat),
            (&[only], None) => Ok(only),
            ([_, _, ..], None) => Err(RoomError::SeatNotNamed),
            _ => Err(RoomError::NotSeated),
        }
    }

    pub(super) fn ensure_not_barred(&self, device: TokenHash) -> Result<(), RoomError> {
        if self.seats.is_barred(device) { Err(RoomError::Removed) } else { Ok(()) }
    }

    pub(super) fn evict_if_locked_out(&mut self, holder: Holder) {
        if let Holder::Device(device) = holder
            && self.lock_for(device).is_some()
        {
            self.journal.evict(device);
        }
    }

    fn ensure_free_seat(&self) -> Result<(), RoomError> {
        let limit = self.policy.seats;
        if self.seats.all().len() < limit { Ok(()) } else { Err(RoomError::TooManySeats { limit }) }
    }

    fn seat_newcomer(&mut self, name: String, holder: Holder) -> Result<(), RoomError> {
        self.ensure_free_seat()?;
        self.snapshot.last_ids.seat += 1;
        self.seat(SavedSeat {
            id: SeatId(self.snapshot.last_ids.seat),
            name,
            holder,
            removed: false,
        });
        Ok(())
    }

    fn seat(&mut self, seat: SavedSeat) {
        let id = seat.id;
        self.seats.put(seat, &mut self.journal);
        self.journal.announce(RoomEvent::Joined { seat: id });
        self.tell_game(|game, table| {
            game.join(id, table);
            Saving::Needed
        });
    }

    fn unseat(&mut self, id: SeatId, event: impl FnOnce(String) -> RoomEvent) -> Option<SavedSeat> {
        let seat = self.seats.take(id, &mut self.journal)?;
        self.journal.announce(event(seat.name.clone()));
        self.claims.deny(|claim| claim.seat == id, &mut self.journal);
        self.evict_if_locked_out(seat.holder);
        self.settle_crown();
        self.tell_game(|game, table| {
            game.leave(id, table);
            Saving::Needed
        });
        Some(seat)
    }
}
