//! Who is connected, and what follows from it: the crown, and whether the clock runs.

use std::time::Duration;

use super::Room;
use crate::effects::Touched;
use crate::saved::Mark;
use crate::time::clock::RunningClock;
use crate::{PasswordHash, RoomError, TokenHash};

/// After an outage or an empty room, for everyone to come back and find their bearings.
const RETURN_GRACE: Duration = Duration::from_secs(10);
/// So that a page being reloaded does not end a wait for "all who are online".
const RELOAD_GRACE: Duration = Duration::from_secs(2);

impl Room {
    /// `matched` is the hash that the device's password was found to match.
    pub fn connect(
        &mut self,
        device: TokenHash,
        matched: Option<&PasswordHash>,
    ) -> Result<(), RoomError> {
        if self.lock_for(device).is_some_and(|lock| Some(lock) != matched) {
            return Err(self.lockout(device));
        }
        // Nobody can be told from a watcher until they sit, so a free seat lets anyone in.
        let can_only_watch = self.seats.held_by(device).is_empty() && self.free_seats() == 0;
        if can_only_watch && self.seats.watching() >= self.policy.watchers {
            return Err(RoomError::TooManyWatchers { limit: self.policy.watchers });
        }
        if self.lock_for(device).is_some() {
            self.mark(device, Mark::Admitted);
        }
        if self.seats.connect(device) {
            self.presence_changed();
        }
        Ok(())
    }

    /// Past the limit on watchers, each free seat has a place for someone who may take it. If those
    /// are overfull, this is the limit, and the first connection past it must make way.
    pub fn overrun_watcher_limit(&self) -> Option<usize> {
        let (limit, free) = (self.policy.watchers, self.free_seats());
        (free > 0 && self.seats.watching() > limit + free).then_some(limit)
    }

    pub fn disconnect(&mut self, device: TokenHash) {
        if self.seats.disconnect(device) {
            self.presence_changed();
        }
    }

    /// Saves the clock, so that a running game resumes with the time that it has left.
    pub fn suspend(&mut self) {
        if self.clock.is_some() && self.has_timer() {
            self.journal.save_snapshot();
        }
    }

    fn presence_changed(&mut self) {
        self.journal.touch(Touched::Everything);
        self.presence_settles_at.get_or_insert(self.snapshot.now + RELOAD_GRACE);
        self.settle();
    }

    /// A clock that starts for any reason but the end of a pause adds [`RETURN_GRACE`].
    pub(super) fn settle_clock(&mut self) {
        let should_run = !self.snapshot.paused && self.seats.people().any(|seat| seat.online);
        if should_run && self.clock.is_none() {
            self.start_clock();
            self.presence_settles_at = Some(self.snapshot.now + RETURN_GRACE);
            if let Some(game) = self.snapshot.game.as_mut().filter(|game| game.deadline().is_some())
            {
                game.extend_deadline(RETURN_GRACE);
                self.journal.save_snapshot();
            }
        } else if !should_run {
            self.suspend();
            self.clock = None;
        }
    }

    pub(super) fn start_clock(&mut self) {
        let (time, real_time, speed) = (self.snapshot.now, self.real_time, self.policy.time_scale);
        self.clock = Some(RunningClock { time, real_time, speed });
    }

    fn has_timer(&self) -> bool {
        self.snapshot.game.as_ref().is_some_and(|game| game.deadline().is_some())
    }
}
