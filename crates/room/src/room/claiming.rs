//! "That's me": moving a seat to another device, on the host's word.

use rand::RngExt;
use wheelhouse_games::SeatId;

use super::Room;
use crate::saved::{Claim, Holder, SavedSeat};
use crate::wire::RoomEvent;
use crate::{ClaimId, RoomError, TokenHash};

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
        let crown = &self.snapshot.crown;
        let host_may_yet_return = crown
            .absent_since()
            .is_some_and(|since| self.real_time.since(since) < self.policy.host_claim_wait);
        if crown.owner() == Some(seat) && host_may_yet_return {
            return Err(RoomError::CrownIsLent);
        }
        self.claims.delete(|claim| claim.id == id, &mut self.journal);
        self.claims.deny(|rival| rival.seat == seat, &mut self.journal);
        if let Some(before) = self.seats.take(seat, &mut self.journal) {
            let loser = before.holder;
            self.seats
                .put(SavedSeat { holder: Holder::Device(asker), ..before }, &mut self.journal);
            self.evict_if_locked_out(loser);
            self.journal.announce(RoomEvent::SeatMoved { seat });
        }
        Ok(())
    }

    pub(super) fn deny_claim(&mut self, device: TokenHash, id: ClaimId) -> Result<(), RoomError> {
        self.ensure_host(device)?;
        self.claims.get_waiting(id)?;
        self.claims.deny(|claim| claim.id == id, &mut self.journal);
        Ok(())
    }
}
