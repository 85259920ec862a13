//! "That's me": moving a seat to another device, on the host's word.

use rand::RngExt;
use wheelhouse_games::SeatId;

use super::Room;
use crate::saved::{Claim, Holder, Mark, SavedSeat};
use crate::wire::RoomEvent;
use crate::{ClaimId, RealTime, RoomError, TokenHash};

impl Room {
    pub(super) fn claim(&mut self, device: TokenHash, seat: SeatId) -> Result<(), RoomError> {
        self.ensure_not_barred(device)?;
        if self.seats.get(seat)?.bot.is_some() {
            return Err(RoomError::BotSeatClaimed);
        }
        if self.seats.held_by(device).contains(&seat) {
            return Err(RoomError::OwnSeatClaimed);
        }
        // Tokens cost nothing to make, so claims are bounded like the watchers who make them.
        let limit = self.policy.watchers;
        if self.claims.of(device).is_none() && self.claims.0.len() >= limit {
            // The oldest denial makes way, so that the host can clear a flood.
            let denied = self.claims.0.iter().find(|claim| claim.denied).map(|claim| claim.id);
            let id = denied.ok_or(RoomError::TooManyClaims { limit })?;
            self.claims.delete(|claim| claim.id == id, &mut self.journal);
        }
        self.snapshot.last_ids.claim += 1;
        let id = ClaimId(self.snapshot.last_ids.claim);
        let check = format!("{:04}", self.snapshot.luck.draw().random_range(0..10_000));
        let claim = Claim { id, seat, device, check, made_at: self.real_time, denied: false };
        self.claims.add(claim, &mut self.journal);
        Ok(())
    }

    pub(super) fn withdraw_claim(&mut self, device: TokenHash) -> Result<(), RoomError> {
        self.claims.of(device).ok_or(RoomError::NoOwnClaim)?;
        self.claims.delete(|claim| claim.device == device, &mut self.journal);
        Ok(())
    }

    pub(super) fn approve_claim(
        &mut self,
        device: TokenHash,
        id: ClaimId,
    ) -> Result<(), RoomError> {
        self.ensure_host(device)?;
        let &Claim { seat, device: asker, .. } = self.claims.get_waiting(id)?;
        if self.snapshot.crown.owner() == Some(seat)
            && let Some(free_at) = self.host_seat_free_at().filter(|&at| self.real_time < at)
        {
            let minutes = free_at.since(self.real_time).as_secs() / 60 + 1;
            return Err(RoomError::HostMayReturn { minutes });
        }
        if self.host == Some(seat) {
            // The host gives their own seat away, and so vouches for the new device.
            self.snapshot.deeds.transfer(device, asker);
        } else if asker == device && self.snapshot.crown.owner() == Some(seat) {
            // Nobody vouches for a borrower who helps themselves to the host's seat.
            self.snapshot.deeds.seal_link();
        }
        self.move_seat(seat, asker);
        Ok(())
    }

    /// It settles every claim on the seat.
    pub(super) fn move_seat(&mut self, seat: SeatId, to: TokenHash) {
        self.claims.delete(|claim| (claim.seat, claim.device) == (seat, to), &mut self.journal);
        if self.seats.held_by(to).contains(&seat) {
            return;
        }
        self.claims.deny(|rival| rival.seat == seat, &mut self.journal);
        if let Some(before) = self.seats.take(seat, &mut self.journal) {
            let loser = before.holder;
            self.seats.put(SavedSeat { holder: Holder::Device(to), ..before }, &mut self.journal);
            self.see_out(loser, Some(Mark::Replaced));
            self.journal.announce(RoomEvent::SeatMoved { seat });
        }
    }

    /// While the host is away: when a lent crown may first give their seat to a claimant.
    pub(super) fn host_seat_free_at(&self) -> Option<RealTime> {
        Some(self.snapshot.crown.absent_since()? + self.policy.host_claim_wait)
    }

    /// A claim's time starts only once it could be approved.
    pub(super) fn lapses_at(&self, claim: &Claim) -> RealTime {
        let is_for_host = self.snapshot.crown.owner() == Some(claim.seat);
        let free_at = self.host_seat_free_at().filter(|_| is_for_host);
        claim.made_at.max(free_at.unwrap_or_default()) + self.policy.claim_lifetime
    }

    pub(super) fn drop_lapsed_claims(&mut self) {
        let lapsed = self.claims.0.iter().filter(|claim| self.lapses_at(claim) <= self.real_time);
        let lapsed: Vec<_> = lapsed.map(|claim| claim.id).collect();
        self.claims.delete(|claim| lapsed.contains(&claim.id), &mut self.journal);
    }

    pub(super) fn deny_claim(&mut self, device: TokenHash, id: ClaimId) -> Result<(), RoomError> {
        self.ensure_host(device)?;
        self.claims.get_waiting(id)?;
        self.claims.deny(|claim| claim.id == id, &mut self.journal);
        Ok(())
    }
}
