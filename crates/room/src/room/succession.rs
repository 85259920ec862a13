//! Who wears the crown, and what is kept from a stranger who does.

use wheelhouse_games::SeatId;

use super::Room;
use crate::TokenHash;
use crate::parts::deeds::Deed;
use crate::wire::RoomEvent;

impl Room {
    pub(super) fn settle_crown(&mut self) {
        let before = (self.snapshot.crown.clone(), self.snapshot.deeds.clone());
        let wearer = self.pass_crown();
        self.settle_packs();
        let crown = &self.snapshot.crown;
        if (crown, &self.snapshot.deeds) != (&before.0, &before.1) {
            self.journal.save_snapshot();
        }
        let is_owner = wearer == crown.owner();
        let is_news = wearer != self.host || is_owner && wearer != before.0.owner();
        if let Some(seat) = wearer.filter(|_| is_news) {
            self.journal.announce(RoomEvent::Crowned { seat, lent: !is_owner });
        }
        self.host = wearer;
    }

    /// Returns who wears it.
    fn pass_crown(&mut self) -> Option<SeatId> {
        let (crown, deeds) = (&mut self.snapshot.crown, &mut self.snapshot.deeds);
        let was_deserted = crown.owner().is_none();
        crown.follow(&self.seats, SeatId(self.snapshot.last_ids.seat), self.real_time);
        let owner = crown.owner()?;
        let (wearer, may_keep) =
            crown.lend(&self.seats, &self.policy, self.real_time).unwrap_or((owner, false));
        // The first to sit in a copied room was sent there by its maker, and may play its packs.
        let is_new = self.snapshot.last_ids.seat == 1;
        if was_deserted && !is_new || crown.is_stranger(wearer) {
            deeds.seal(self.seats.device_of(owner).filter(|_| !was_deserted));
        }
        if may_keep {
            crown.give_to(wearer);
            deeds.link.iter_mut().for_each(|link| link.deed.unseal());
        }
        if self.seats.roster(None).is_online(wearer) {
            deeds.unseal_for(self.seats.device_of(wearer)?);
        }
        Some(wearer)
    }

    /// A running game keeps the puzzles that it began with.
    pub(super) fn settle_packs(&mut self) {
        if !self.is_playing() {
            let deeds = &mut self.snapshot.deeds;
            deeds.sealed_packs = deeds.packs_where(Deed::is_sealed).collect();
            deeds.waiting_packs.clear();
            self.pool.withhold(deeds.withheld_packs());
        }
    }

    /// The first release did not record who added a pack, so such a pack is the owner's.
    pub(super) fn credit_unrecorded_packs(&mut self) {
        let owner = self.snapshot.crown.owner().and_then(|owner| self.seats.device_of(owner));
        let deed = Deed::new(owner.unwrap_or(TokenHash::NOBODY));
        for pack in self.pool.packs() {
            self.snapshot.deeds.packs.entry(pack.id).or_insert_with(|| deed.clone());
        }
    }
}
