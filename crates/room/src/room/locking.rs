//! The password, and who is spared it.

use super::Room;
use crate::saved::{Holder, Mark};
use crate::{PasswordHash, RoomError, TokenHash};

impl Room {
    /// The hash that this device's password must match, if it needs one.
    pub fn lock_for(&self, device: TokenHash) -> Option<&PasswordHash> {
        let is_known =
            || !self.seats.held_by(device).is_empty() || self.marks.has(device, Mark::Admitted);
        self.snapshot.lock.as_ref().filter(|_| !is_known())
    }

    /// What a device that needs the password is told.
    pub fn lockout(&self, device: TokenHash) -> RoomError {
        if self.is_barred(device) {
            RoomError::RemovedAndLocked
        } else if self.marks.has(device, Mark::Replaced) {
            RoomError::ReplacedAndLocked
        } else {
            RoomError::PasswordRequired
        }
    }

    pub(super) fn lock(
        &mut self,
        device: TokenHash,
        hash: Option<PasswordHash>,
    ) -> Result<(), RoomError> {
        self.ensure_owner(device)?;
        self.snapshot.lock = Some(hash.ok_or(RoomError::LockWithoutPassword)?);
        self.marks.forget(|_, mark| mark == Mark::Admitted, &mut self.journal);
        self.seats.watchers().for_each(|watcher| self.journal.evict(watcher));
        Ok(())
    }

    pub(super) fn unlock(&mut self, device: TokenHash) -> Result<(), RoomError> {
        self.ensure_owner(device)?;
        self.snapshot.lock = None;
        Ok(())
    }

    pub(super) fn mark(&mut self, device: TokenHash, mark: Mark) {
        self.marks.put(device, mark, self.policy.watchers + self.policy.seats, &mut self.journal);
    }

    /// A device that has lost its last seat needs the password again.
    pub(super) fn see_out(&mut self, holder: Holder, mark: Option<Mark>) {
        let Holder::Device(device) = holder else { return };
        if !self.seats.held_by(device).is_empty() {
            return;
        }
        match mark {
            Some(mark) => self.mark(device, mark),
            None => self.marks.forget(|marked, _| marked == device, &mut self.journal),
        }
        if self.is_locked() {
            self.journal.evict(device);
        }
    }
}
