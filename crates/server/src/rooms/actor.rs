//! The task that owns one room. It takes one input at a time, commits what changed, and only then
//! tells anyone.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::mpsc;
use tokio::task::{block_in_place, spawn_blocking};
use tracing::{debug, error, info};
use uuid::Uuid;
use wheelhouse_games::Refusal;
use wheelhouse_room::wire::ServerFrame;
use wheelhouse_room::{Feed, RealTime, Request, Room, RoomCode, Sources, TokenHash};

use super::connections::Connections;
use super::handle::{Envelope, Mailbox, Slot};
use super::shelf::StoredPacks;
use super::{Message, Rooms, unreadable};
use crate::clock;
use crate::failure::Failure;
use crate::store::{Revision, StoredRoom};

/// More than a full room can send at one moment.
const MAILBOX: usize = 2048;
/// After a rollback, so that a timer that cannot be saved is not retried in a tight loop.
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// A pass over this many takes a few milliseconds, and a room may hold a million.
pub(super) const MANY_PUZZLES: usize = 10_000;

pub(super) struct Actor {
    rooms: Arc<Rooms>,
    room: Room,
    shelf: Arc<StoredPacks>,
    revision: Revision,
    feed: Feed,
    connections: Connections,
    /// Devices to send away once the action in hand has been answered.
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
        let shared = Arc::clone(rooms);
        // Counting large packs takes too long for an async thread.
        let opening = spawn_blocking(move || {
            let now = clock::now();
            let shelf = Arc::new(StoredPacks::new(shared.store.clone(), code));
            let sources = Sources { library: Arc::clone(&shared.library), shelf: shelf.clone() };
            let mut room = Room::open(code, saved, sources, shared.policy, now);
            room.set_date(clock::date());
            Box::new(Self {
                rooms: shared,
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
        let (mailbox, messages) = mpsc::channel(MAILBOX);
        rooms.tasks.spawn(actor.run(messages, Arc::clone(slot)));
        Ok(mailbox)
    }

    async fn run(
        mut self: Box<Self>,
        mut messages: mpsc::Receiver<Box<Envelope>>,
        mut slot: Arc<Slot>,
    ) {
        debug!(room = %self.room.code(), "a room came into memory");
        metrics::gauge!("wheelhouse_rooms").increment(1);
        let mut alarm = pin!(tokio::time::sleep(Duration::ZERO));
        while self.stopping.is_none() {
            let alarm_at = self.alarm().map(clock::instant_at);
            if let Some(instant) = alarm_at.filter(|&instant| instant != alarm.deadline()) {
                alarm.as_mut().reset(instant);
            }
            tokio::select! {
                // An action that was read in time beats the deadline.
                biased;
                Some(envelope) = messages.recv() => self.receive(*envelope).await,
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
            Message::Act { connection, id, request } => self.act(connection, id, request).await,
            Message::Connect { connection, device, matched, outbox } => {
                let outcome = self.apply(|room| Ok(room.connect(device, matched.as_ref())?)).await;
                match self.stopping.clone().map_or(outcome, Err) {
                    // The lock has let them by, so they may look at the last save.
                    Ok(()) | Err(Failure::NotSaved | Failure::Panicked) => {
                        let Self { connections, room, feed, rooms, .. } = self;
                        connections.admit(connection, device, outbox, room, feed, &rooms.greeting);
                    }
                    Err(refusal) => {
                        let _gone = outbox.try_send(refusal.to_frame(None).into());
                    }
                }
            }
            Message::Ping { connection } => {
                let now = self.room.time_at(clock::now());
                self.connections.tell(connection, ServerFrame::Pong { now }.to_json());
            }
            Message::Disconnect { connection } => self.connections.dismiss(connection),
            Message::Call { call, done } => {
                let _gone =
                    done.send(self.apply(|room| without_holding_others_up(room, call)).await);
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

    async fn act(&mut self, connection: Uuid, id: Option<u64>, request: Request) {
        let Some(device) = self.connections.device_of(connection) else { return };
        let is_long =
            self.room.puzzle_count() > MANY_PUZZLES && self.room.may_search_puzzles(&request);
        let turn = match is_long {
            true => Arc::clone(&self.rooms.long_searches).acquire_owned().await.ok(),
            false => None,
        };
        let act = |room: &mut Room| {
            let _turn = turn;
            room.act(device, request)
        };
        let answer = match self.apply(|room| without_holding_others_up(room, act)).await {
            Ok(()) => {
                metrics::counter!("wheelhouse_actions_total").increment(1);
                ServerFrame::Ok { id }.to_json()
            }
            Err(failure) => failure.to_frame(id),
        };
        self.connections.tell(connection, answer);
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

    /// An input that nobody is waiting to hear the outcome of.
    async fn notify(&mut self, input: impl FnOnce(&mut Room)) {
        let input = |room: &mut Room| {
            input(room);
            Ok(())
        };
        let _logged = self.apply(input).await;
    }

    /// Gives the room one input. After a failed commit or a panic, it is back at its last save.
    /// If that save is gone or cannot be read, the room stops and tells everyone why.
    async fn apply(
        &mut self,
        input: impl FnOnce(&mut Room) -> Result<(), Refusal>,
    ) -> Result<(), Failure> {
        if let Some(cause) = &self.stopping {
            return Err(cause.clone());
        }
        let attempt = async {
            let outcome = input(&mut self.room);
            self.commit_and_publish().await.map(|()| outcome)
        };
        let failure = match AssertUnwindSafe(attempt).catch_unwind().await {
            Ok(Ok(outcome)) => return Ok(outcome?),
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
        let news = self.feed.update(&self.room, &effects);
        self.connections.publish(&news, &self.room, &mut self.feed);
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

/// Runs work that may go through every puzzle. If there are many, other rooms get another thread.
fn without_holding_others_up<T>(room: &mut Room, work: impl FnOnce(&mut Room) -> T) -> T {
    if room.puzzle_count() > MANY_PUZZLES { block_in_place(|| work(room)) } else { work(room) }
}
