use crate::effects::Journal;
use crate::saved::{Change, Claim};
use crate::{ClaimId, RoomError, TokenHash};

/// The "That's me" requests, oldest first, and at most one for a device.
#[derive(Default)]
pub(crate) struct Claims(pub(crate) Vec<Claim>);

impl Claims {
    pub(crate) fn waiting(&self) -> impl Iterator<Item = &Claim> {
        self.0.iter().filter(|claim| !claim.denied)
    }

    pub(crate) fn get_waiting(&self, id: ClaimId) -> Result<&Claim, RoomError> {
        let claim = self.waiting().find(|claim| claim.id == id);
        claim.ok_or(RoomError::ClaimNotWaiting)
    }

    pub(crate) fn of(&self, device: TokenHash) -> Option<&Claim> {
        self.0.iter().find(|claim| claim.device == device)
    }

    pub(crate) fn add(&mut self, claim: Claim, journal: &mut Journal) {
        self.delete(|earlier| earlier.device == claim.device, journal);
        journal.record(Change::PutClaim(claim.clone()));
        self.0.push(claim);
    }

    pub(crate) fn deny(&mut self, which: impl Fn(&Claim) -> bool, journal: &mut Journal) {
        for claim in self.0.iter_mut().filter(|claim| !claim.denied && which(claim)) {
            claim.denied = true;
            journal.record(Change::PutClaim(claim.clone()));
        }
    }

    pub(crate) fn delete(&mut self, which: impl Fn(&Claim) -> bool, journal: &mut Journal) {
        for claim in self.0.extract_if(.., |claim| which(claim)) {
            journal.record(Change::DeleteClaim(claim.id));
        }
    }
}
