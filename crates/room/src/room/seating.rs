//! Sitting down and getting up.

use wheelhouse_games::{Level, Saving, SeatId};

use super::Room;
use crate::identity::name;
use crate::identity::rudeness::is_rude;
use crate::saved::{Holder, SavedSeat};
use crate::wire::RoomEvent;
use crate::{RoomError, TokenHash};

/// Everyone is sent the list, so it is kept short by forgetting the oldest seats.
const REMOVED_REMEMBERED: usize = 50;

impl Room {
    pub(super) fn join(&mut self, device: TokenHash, typed: &str) -> Result<(), RoomError> {
        self.ensure_not_barred(device)?;
        self.ensure_door_is_open(device)?;
        let name = self.free_name(device, typed, None)?;
        self.seat_newcomer(name, Holder::Device(device))
    }

    pub(super) fn rename(
        &mut self,
        device: TokenHash,
        target: Option<SeatId>,
        acting: Option<SeatId>,
        typed: &str,
        quiet: bool,
    ) -> Result<(), RoomError> {
        let seat = target.map_or_else(|| self.acting_seat(device, acting), Ok)?;
        if !self.seats.held_by(device).contains(&seat) {
            self.ensure_host(device)?;
            if Some(seat) == self.snapshot.crown.owner() {
                return Err(RoomError::CrownIsLent);
            }
        }
        if quiet {
            self.ensure_host(device)?;
        }
        let from = self.seats.get(seat)?.name.clone();
        let name = self.free_name(device, typed, Some(seat))?;
        if name != from
            && let Some(before) = self.seats.take(seat, &mut self.journal)
        {
            self.seats.put(SavedSeat { name, ..before }, &mut self.journal);
            if !quiet {
                self.journal.announce(RoomEvent::Renamed { seat, from });
            }
        }
        Ok(())
    }

    pub(super) fn choose_boat(
        &mut self,
        device: TokenHash,
        acting: Option<SeatId>,
        boat: u32,
    ) -> Result<(), RoomError> {
        let seat = self.acting_seat(device, acting)?;
        self.snapshot.boats.choose(seat, boat, self.seats.all())
    }

    pub(super) fn add_bot(&mut self, device: TokenHash, level: Level) -> Result<(), RoomError> {
        self.ensure_host(device)?;
        let name = self.seats.free_name_like(level.character(), self.policy.name);
        self.seat_newcomer(name, Holder::Bot(level))
    }

    pub(super) fn leave(
        &mut self,
        device: TokenHash,
        seat: Option<SeatId>,
    ) -> Result<(), RoomError> {
        let seat = self.acting_seat(device, seat)?;
        if self.snapshot.deeds.link.as_ref().is_some_and(|link| link.seat == seat) {
            self.snapshot.deeds.void_link();
        }
        self.unseat(seat, |name| Some(RoomEvent::Left { seat, name }));
        self.forget(seat);
        Ok(())
    }

    pub(super) fn kick(
        &mut self,
        device: TokenHash,
        target: SeatId,
        quiet: bool,
    ) -> Result<(), RoomError> {
        self.ensure_host(device)?;
        self.seats.get(target)?;
        if Some(target) == self.host {
            return Err(RoomError::CannotRemoveSelf);
        }
        if Some(target) == self.snapshot.crown.owner() {
            return Err(RoomError::CrownIsLent);
        }
        let event = |name| (!quiet).then_some(RoomEvent::Removed { seat: target, name });
        match self.unseat(target, event).filter(|seat| matches!(seat.holder, Holder::Device(_))) {
            Some(person) => self.remember_removed(person),
            None => self.forget(target),
        }
        Ok(())
    }

    fn remember_removed(&mut self, person: SavedSeat) {
        let oldest = self.seats.removed().iter().nth_back(REMOVED_REMEMBERED - 1);
        if let Some(&SavedSeat { id, .. }) = oldest {
            self.seats.take_removed(id, &mut self.journal);
            self.forget(id);
        }
        self.seats.put(SavedSeat { removed: true, ..person }, &mut self.journal);
    }

    /// Drops what was kept for the return of a seat that can no longer be readmitted.
    fn forget(&mut self, seat: SeatId) {
        self.snapshot.lineup.teams.forget(seat);
        self.snapshot.boats.forget(seat);
    }

    pub(super) fn readmit(&mut self, device: TokenHash, target: SeatId) -> Result<(), RoomError> {
        self.ensure_host(device)?;
        self.ensure_free_seat()?;
        self.reseat(target).then_some(()).ok_or(RoomError::NotRemoved)
    }

    /// False unless the seat was removed. If its name has been taken meanwhile, it gains a number.
    pub(super) fn reseat(&mut self, id: SeatId) -> bool {
        let Some(before) = self.seats.take_removed(id, &mut self.journal) else { return false };
        let name = self.seats.free_name_like(&before.name, self.policy.name);
        let is_renamed = name != before.name;
        self.seat(SavedSeat { name, ..before });
        if is_renamed {
            self.journal.announce(RoomEvent::Renamed { seat: id, from: before.name });
        }
        true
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
        if self.is_barred(device) { Err(RoomError::Removed) } else { Ok(()) }
    }

    /// Nobody is while the room has no host to let them back in.
    pub(super) fn is_barred(&self, device: TokenHash) -> bool {
        self.snapshot.crown.owner().is_some() && self.seats.is_barred(device)
    }

    pub(super) fn ensure_door_is_open(&self, device: TokenHash) -> Result<(), RoomError> {
        // In a room that has no host, the first to sit becomes it.
        let is_shut = self.snapshot.settings.closed
            && self.host.is_some()
            && self.ensure_host(device).is_err();
        if is_shut { Err(RoomError::DoorClosed) } else { Ok(()) }
    }

    /// The name as it will be shown, unless it is filtered out or a seat other than `seat` has it.
    fn free_name(
        &self,
        device: TokenHash,
        typed: &str,
        seat: Option<SeatId>,
    ) -> Result<String, RoomError> {
        let name = name::clean(typed, self.policy.name)?;
        if self.snapshot.settings.filter_names
            && self.ensure_owner(device).is_err()
            && is_rude(&name)
        {
            return Err(RoomError::RudeName);
        }
        match self.seats.named(&name).filter(|namesake| Some(namesake.id) != seat) {
            Some(namesake) => Err(RoomError::NameTaken { name: namesake.name.clone() }),
            None => Ok(name),
        }
    }

    pub(super) fn free_seats(&self) -> usize {
        self.policy.seats.saturating_sub(self.seats.all().len())
    }

    fn ensure_free_seat(&self) -> Result<(), RoomError> {
        let limit = self.policy.seats;
        if self.free_seats() > 0 { Ok(()) } else { Err(RoomError::TooManySeats { limit }) }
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
        let (id, holder) = (seat.id, seat.holder);
        self.seats.put(seat, &mut self.journal);
        self.snapshot.boats.launch(id, self.seats.all());
        self.find_team_for(id, holder);
        self.journal.announce(RoomEvent::Joined { seat: id });
        self.tell_game(|game, context| {
            game.join(id, context);
            Saving::Needed
        });
    }

    fn unseat(
        &mut self,
        id: SeatId,
        event: impl FnOnce(String) -> Option<RoomEvent>,
    ) -> Option<SavedSeat> {
        let seat = self.seats.take(id, &mut self.journal)?;
        if let Some(event) = event(seat.name.clone()) {
            self.journal.announce(event);
        }
        self.snapshot.lineup.bench(id);
        self.claims.deny(|claim| claim.seat == id, &mut self.journal);
        self.see_out(seat.holder, None);
        self.settle_crown();
        self.tell_game(|game, context| {
            game.leave(id, context);
            Saving::Needed
        });
        Some(seat)
    }
}
