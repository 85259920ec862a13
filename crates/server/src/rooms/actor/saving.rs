//! Committing what inputs did and then publishing it, or else going back to the last save.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use tracing::error;
use wheelhouse_room::Room;

use super::{Actor, without_holding_others_up};
use crate::clock;
use crate::failure::Failure;
use crate::rooms::unreadable;
use crate::store::StoredRoom;

/// After a rollback, so that a timer that cannot be saved is not retried in a tight loop.
const RETRY_AFTER: Duration = Duration::from_secs(1);

impl Actor {
    /// An input that nobody is waiting to hear the outcome of.
    pub(super) async fn notify(&mut self, input: impl FnOnce(&mut Room)) {
        let _logged = self.apply(|actor| input(&mut actor.room)).await;
    }

    /// Makes one commit and one patch of all that `inputs` does to the room. After a failed commit
    /// or a panic, the room is back at its last save. If that save is gone or cannot be read, the
    /// room stops and tells everyone why.
    pub(super) async fn apply<Outcome>(
        &mut self,
        inputs: impl FnOnce(&mut Self) -> Outcome,
    ) -> Result<Outcome, Failure> {
        if let Some(cause) = &self.stopping {
            return Err(cause.clone());
        }
        let attempt = async {
            let outcome = inputs(self);
            self.commit_and_publish().await.map(|()| outcome)
        };
        let failure = match AssertUnwindSafe(attempt).catch_unwind().await {
            Ok(Ok(outcome)) => return Ok(outcome),
            Ok(Err(failure)) => failure,
            Err(_panic) => {
                error!(room = %self.room.code(), "a room panicked, and goes back to its last save");
                Failure::Panicked
            }
        };
        // Boxed, so that every room's task does not carry the space for this rare path.
        let rolled_back = Box::pin(AssertUnwindSafe(self.roll_back()).catch_unwind()).await;
        self.stopping = rolled_back.unwrap_or(Err(Failure::RoomUnreadable)).err();
        match &self.stopping {
            None | Some(Failure::DatabaseUnreachable) => Err(failure),
            Some(cause) => Err(cause.clone()),
        }
    }

    async fn commit_and_publish(&mut self) -> Result<(), Failure> {
        if let Some(error) = self.shelf.take_fault() {
            return Err(match unreadable(self.room.code(), &error) {
                Failure::RoomUnreadable => Failure::PackUnreadable,
                passing => passing,
            });
        }
        self.room.start_new_wait_at(clock::now());
        let mut effects = self.room.take_effects();
        if effects.is_empty() {
            return Ok(());
        }
        if let Some(save) = effects.save.take() {
            let code = self.room.code();
            self.revision = self.rooms.store.save(code, self.revision, save).await.map_err(|error| {
                error!(room = %code, %error, "a save failed, and the room goes back to its last one");
                Failure::NotSaved
            })?;
        }
        self.connections.publish(&effects, &self.room, &mut self.feed, clock::now());
        self.evicted.append(&mut effects.evicted);
        Ok(())
    }

    async fn roll_back(&mut self) -> Result<(), Failure> {
        metrics::counter!("wheelhouse_rollbacks_total").increment(1);
        let StoredRoom { revision, saved } = self.rooms.load(self.room.code()).await?;
        self.revision = revision;
        without_holding_others_up(&mut self.room, |room| room.roll_back(saved, clock::now()));
        self.no_alarm_before = clock::now() + RETRY_AFTER;
        self.commit_and_publish().await
    }
}
