//! The task that owns one room. It takes an input or a batch of them, commits what changed, and
//! only then tells anyone.

mod batch;
mod inbox;
mod saving;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{block_in_place, spawn_blocking};
use tracing::{debug, error, info};
use wheelhouse_room::{Feed, RealTime, Room, RoomCode, Sources, TokenHash};

#[cfg(test)]
pub(super) use self::batch::LARGEST_BATCH;
use self::inbox::Inbox;
use super::connections::Connections;
use super::handle::{Envelope, Mailbox, Slot};
use super::shelf::StoredPacks;
use super::{Message, Rooms};
use crate::clock;
use crate::failure::Failure;
use crate::store::{Revision, StoredRoom};

/// A pass over this many takes a few milliseconds, and a room may hold a million.
pub(super) const MANY_PUZZLES: usize = 10_000;

pub(super) struct Actor {
    rooms: Arc<Rooms>,
    inbox: Inbox,
    room: Room,
    shelf: Arc<StoredPacks>,
    revision: Revision,
    feed: Feed,
    connections: Connections,
    /// Devices to send away once the inputs in hand have been answered.
    evicted: Vec<TokenHash>,
    last_message_at: RealTime,
    no_alarm_before: RealTime,
    /// Set once the room is to stop, to the reason.
    stopping: Option<Failure>,
}

impl Actor {
    pub(super) async fn spawn(
        rooms: &Arc<Rooms>,
        code: RoomCode,
        slot: &Arc<Slot>,
    ) -> Result<Mailbox, Failure> {
        let StoredRoom { revision, saved } = rooms.load(code).await?;
        let (shared, (mailbox, inbox)) = (Arc::clone(rooms), Inbox::new());
        // Counting large packs takes too long for an async thread.
        let opening = spawn_blocking(move || {
            let now = clock::now();
            let shelf = Arc::new(StoredPacks::new(shared.store.clone(), code));
            let sources = Sources { library: Arc::clone(&shared.library), shelf: shelf.clone() };
            let mut room = Room::open(code, saved, sources, shared.policy, now);
            room.set_date(clock::date());
            Box::new(Self {
                rooms: shared,
                inbox,
                feed: Feed::new(&room),
                room,
                shelf,
                revision,
                connections: Connections::default(),
                evicted: Vec::new(),
                last_message_at: now,
                no_alarm_before: now,
                stopping: None,
            })
        });
        let actor = opening.await.map_err(|_| {
            error!(room = %code, "a room panicked as it opened, and is left as it is");
            Failure::RoomUnreadable
        })?;
        rooms.tasks.spawn(actor.run(Arc::clone(slot)));
        Ok(mailbox)
    }

    async fn run(mut self: Box<Self>, mut slot: Arc<Slot>) {
        debug!(room = %self.room.code(), "a room came into memory");
        metrics::gauge!("wheelhouse_rooms").increment(1);
        let mut alarm = pin!(tokio::time::sleep(Duration::ZERO));
        while self.stopping.is_none() {
            let alarm_at = self.alarm().map(clock::instant_at);
            if let Some(instant) = alarm_at.filter(|&instant| instant != alarm.deadline()) {
                alarm.as_mut().reset(instant);
            }
            tokio::select! {
                biased;
                Some(()) = wake_at(self.connections.release_at()) => self.connections.release(),
                // An action that was read in time beats the deadline.
                Some(envelope) = self.inbox.next() => self.receive(*envelope).await,
                () = &mut alarm, if alarm_at.is_some() => {
                    self.advance(clock::now()).await;
                    if self.idle_at().is_some_and(|idle_at| idle_at <= clock::now()) {
                        // This fails if anyone else holds the slot, and after it nobody can.
                        let Err(held) = Arc::try_unwrap(slot) else { break };
                        (slot, self.last_message_at) = (held, clock::now());
                    }
                }
                else => break,
            }
            self.report_closed_connections().await;
        }
        self.connections.release();
        if let Some(cause) = self.stopping.take().filter(|cause| *cause != Failure::ShuttingDown) {
            self.connections.send_everyone_away(&cause);
        }
        metrics::gauge!("wheelhouse_rooms").decrement(1);
        debug!(room = %self.room.code(), "a room left memory");
    }

    fn alarm(&self) -> Option<RealTime> {
        let earliest = self.room.alarm().into_iter().chain(self.idle_at()).min();
        earliest.map(|alarm| alarm.max(self.no_alarm_before))
    }

    fn idle_at(&self) -> Option<RealTime> {
        self.connections.is_empty().then(|| self.last_message_at + self.rooms.idle_time)
    }

    async fn receive(&mut self, Envelope { came_at, message }: Envelope) {
        self.last_message_at = came_at;
        self.advance(came_at).await;
        match message {
            Message::Input(connection, input) => self.take_batch(connection, input).await,
            Message::Call { call, done } => {
                let outcome = self.apply(|actor| without_holding_others_up(&mut actor.room, call));
                let _gone = done.send(outcome.await.and_then(|outcome| Ok(outcome?)));
            }
            Message::Stop => {
                self.notify(Room::suspend).await;
                self.stopping.get_or_insert(Failure::ShuttingDown);
            }
            Message::Deleted => {
                info!(room = %self.room.code(), "a room was deleted while it was open");
                self.stopping = Some(Failure::RoomNotFound);
            }
        }
    }

    async fn advance(&mut self, to: RealTime) {
        self.room.set_date(clock::date());
        self.notify(|room| room.advance(to)).await;
    }

    /// All in one patch: one each, with no pause between, would overflow the others' outboxes.
    async fn report_closed_connections(&mut self) {
        self.evicted.drain(..).for_each(|device| self.connections.evict(device, &self.room));
        while self.stopping.is_none()
            && let Some(departed) = self.connections.take_departed()
        {
            self.notify(|room| departed.into_iter().for_each(|it| room.disconnect(it))).await;
        }
    }
}

/// Returns `None` at once if there is no such moment.
async fn wake_at(moment: Option<RealTime>) -> Option<()> {
    tokio::time::sleep_until(clock::instant_at(moment?)).await;
    Some(())
}

/// Runs work that may go through every puzzle. If there are many, other rooms get another thread.
fn without_holding_others_up<T>(room: &mut Room, work: impl FnOnce(&mut Room) -> T) -> T {
    if room.puzzle_count() > MANY_PUZZLES { block_in_place(|| work(room)) } else { work(room) }
}
