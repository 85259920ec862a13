//! How the rest of the server speaks to a room's actor.

use std::sync::Arc;

use tokio::sync::{OnceCell, mpsc, oneshot};
use uuid::Uuid;
use wheelhouse_games::Refusal;
use wheelhouse_room::{PasswordHash, RealTime, Request, Room, RoomCode, TokenHash};

use super::Outgoing;
use crate::clock;
use crate::failure::Failure;

pub(crate) enum Message {
    /// From one connection.
    Input(Uuid, Input),
    Call {
        call: Call,
        done: oneshot::Sender<Result<(), Failure>>,
    },
    Stop,
    /// The room is gone from the database.
    Deleted,
}

/// Each is answered in the connection's outbox.
pub(crate) enum Input {
    /// With a welcome or a refusal.
    Connect { device: TokenHash, matched: Option<PasswordHash>, outbox: mpsc::Sender<Outgoing> },
    /// With an `ok` or an `error`.
    Act { id: Option<u64>, request: Request },
    /// With a `pong`.
    Ping,
    /// By its closing.
    Disconnect,
}

type Call = Box<dyn FnOnce(&mut Room) -> Result<(), Refusal> + Send>;

/// A room takes each message as of when it came, however long it has waited. So nothing ahead of
/// an action in the mailbox can move the room past a deadline that the action has beaten.
pub(super) struct Envelope {
    pub(super) came_at: RealTime,
    pub(super) message: Message,
}

/// A channel sets aside room for 32 messages at a time, so they are boxed to keep it small.
pub(super) type Mailbox = mpsc::Sender<Box<Envelope>>;

/// One room's place in memory, empty until its actor starts. The actor may stop only while it holds
/// the last reference to this.
#[derive(Default)]
pub(super) struct Slot(OnceCell<Mailbox>);

impl Slot {
    /// Runs `start` if the room has no actor yet.
    pub(super) async fn get_or_start(
        self: &Arc<Self>,
        code: RoomCode,
        start: impl Future<Output = Result<Mailbox, Failure>>,
    ) -> Result<RoomHandle, Failure> {
        let mailbox = self.0.get_or_try_init(|| start).await?.clone();
        Ok(RoomHandle { code, mailbox, _slot: Arc::clone(self) })
    }

    /// Does `work` unless the room has an actor, and keeps one from starting meanwhile.
    pub(super) async fn while_empty<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        self.0.get_or_try_init(async || Err(work.await)).await.err()
    }

    pub(super) fn has_started(&self) -> bool {
        self.0.initialized()
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.0.get().is_some_and(Mailbox::is_closed)
    }

    /// Does nothing unless the room has an actor.
    pub(super) async fn tell(&self, message: Message) {
        if let Some(mailbox) = self.0.get() {
            let envelope = Envelope { came_at: clock::now(), message };
            let _stopped_already = mailbox.send(Box::new(envelope)).await;
        }
    }
}

/// Keeps its room in memory.
pub(crate) struct RoomHandle {
    pub(crate) code: RoomCode,
    mailbox: Mailbox,
    _slot: Arc<Slot>,
}

impl RoomHandle {
    pub(crate) async fn send(&self, message: Message) -> Result<(), Failure> {
        self.send_as_of(clock::now(), message).await
    }

    pub(crate) async fn send_as_of(
        &self,
        came_at: RealTime,
        message: Message,
    ) -> Result<(), Failure> {
        let envelope = Box::new(Envelope { came_at, message });
        self.mailbox.send(envelope).await.map_err(|_| Failure::ShuttingDown)
    }

    /// Runs `call` on the room, and returns once any change is saved and published.
    pub(crate) async fn call<Answer: Send + 'static>(
        &self,
        call: impl FnOnce(&mut Room) -> Result<Answer, Refusal> + Send + 'static,
    ) -> Result<Answer, Failure> {
        let (tell, answer) = oneshot::channel();
        let (done, outcome) = oneshot::channel();
        let call =
            Box::new(move |room: &mut Room| call(room).map(|answer| drop(tell.send(answer))));
        self.send(Message::Call { call, done }).await?;
        outcome.await.map_err(|_| Failure::ShuttingDown)??;
        answer.await.map_err(|_| Failure::Panicked)
    }
}
