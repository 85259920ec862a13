//! Recovery links: the host's own, and those that the operator prints.

use wheelhouse_games::SeatId;

use super::Room;
use crate::parts::deeds::{Deed, RecoveryLink};
use crate::saved::{Change, Mark};
use crate::{RoomError, TokenHash};

impl Room {
    pub(super) fn set_recovery_link(
        &mut self,
        device: TokenHash,
        secret: &str,
    ) -> Result<(), RoomError> {
        self.ensure_owner(device)?;
        let (seat, secret) = (self.ensure_host(device)?, TokenHash::of(secret)?);
        let link = &mut self.snapshot.deeds.link;
        if link.as_ref().is_some_and(|link| link.deed.is_sealed()) {
            return Err(RoomError::RecoveryLinkSealed);
        }
        *link = Some(RecoveryLink { secret, seat, deed: Deed::new(device) });
        Ok(())
    }

    /// Gives the device the crown, with the seat and the packs of whoever made the link.
    pub fn recover(&mut self, device: TokenHash, secret: TokenHash) -> Result<(), RoomError> {
        let link = self.snapshot.deeds.link.clone().filter(|link| link.secret == secret);
        let RecoveryLink { seat, deed, .. } = link.ok_or(RoomError::BadRecoveryLink)?;
        self.snapshot.deeds.transfer(deed.maker, device);
        self.reseat(seat);
        self.enthrone(device, Some(seat).filter(|&seat| self.seats.get(seat).is_ok()), secret);
        Ok(())
    }

    /// The caller has found `secret` to be the operator's, whose word covers every pack.
    pub fn recover_for_operator(&mut self, device: TokenHash, secret: TokenHash) {
        self.snapshot.deeds.packs.values_mut().for_each(|deed| *deed = Deed::new(device));
        if self.enthrone(device, None, secret) {
            self.journal.record(Change::DeleteOperatorLink(secret));
        }
    }

    /// Crowns `seat`, or else the device's own, or else the owner's, and makes `secret` its link.
    /// In a room with no people it only opens the lock, since the first to sit is the host.
    fn enthrone(&mut self, device: TokenHash, seat: Option<SeatId>, secret: TokenHash) -> bool {
        let own = self.seats.held_by(device).first().copied();
        let Some(seat) = seat.or(own).or(self.snapshot.crown.owner()) else {
            self.mark(device, Mark::Admitted);
            return false;
        };
        self.move_seat(seat, device);
        self.snapshot.crown.give_to(seat);
        self.snapshot.deeds.link = Some(RecoveryLink { secret, seat, deed: Deed::new(device) });
        self.journal.save_snapshot();
        self.settle();
        true
    }
}
