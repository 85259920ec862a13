//! A greeted connection: frames in to its room's mailbox, and frames out from its outbox.

use std::pin::pin;
use std::sync::Arc;

use tokio::sync::mpsc;
use uuid::Uuid;
use wheelhouse_room::wire::ClientFrame;
use wheelhouse_room::{PasswordHash, RealTime, Request, TokenHash};

use super::Hangup;
use super::heartbeat::Heartbeat;
use super::hello::Guest;
use super::link::{Incoming, Link};
use crate::app::App;
use crate::clock;
use crate::failure::{BadRequest, Failure};
use crate::guard::Visitor;
use crate::rooms::{Input, Message, Outgoing, RoomHandle, outbox};

/// A write is a copy of frames that all connections share, and a slow reader keeps it for long.
const FULL_WRITE: usize = 64 * 1024;

struct Session<'a> {
    app: &'a App,
    link: &'a mut Link,
    room: RoomHandle,
    connection: Uuid,
    device: TokenHash,
    visitor: Visitor,
    heartbeat: Heartbeat,
    from_room: mpsc::Receiver<Outgoing>,
}

pub(super) async fn run(
    app: &App,
    link: &mut Link,
    Guest { room, device, matched }: Guest,
    visitor: Visitor,
) -> Result<(), Hangup> {
    let (outbox, from_room) = outbox();
    let connection = Uuid::new_v4();
    room.send(Message::Input(connection, Input::Connect { device, matched, outbox })).await?;
    let heartbeat = Heartbeat::new(app.settings.waits.ping, clock::now());
    let mut session =
        Session { app, link, room, connection, device, visitor, heartbeat, from_room };
    let outcome = session.converse().await;
    let _room_has_stopped = session.room.send(Message::Input(connection, Input::Disconnect)).await;
    outcome
}

impl Session<'_> {
    /// Returns `Ok` when the room lets go of the connection.
    async fn converse(&mut self) -> Result<(), Hangup> {
        self.ping().await?;
        let mut alarm =
            pin!(tokio::time::sleep_until(clock::instant_at(self.heartbeat.next_ping())));
        loop {
            tokio::select! {
                biased;
                outgoing = self.from_room.recv() => match outgoing {
                    Some(first) => self.pass_on(first).await?,
                    None => return Ok(()),
                },
                () = &mut alarm => self.beat().await?,
                received = self.link.receive() => {
                    let (incoming, read_at) = received?;
                    self.hear(incoming, read_at).await?;
                }
            }
            let next_ping = clock::instant_at(self.heartbeat.next_ping());
            if next_ping != alarm.deadline() {
                alarm.as_mut().reset(next_ping);
            }
        }
    }

    /// Sends what is waiting together, so a patch and its `ok` share a packet.
    async fn pass_on(&mut self, first: Outgoing) -> Result<(), Hangup> {
        let frames = gather(first, &mut self.from_room, &mut self.heartbeat);
        self.link.pass_on(&frames).await
    }

    async fn beat(&mut self) -> Result<(), Hangup> {
        if self.heartbeat.is_gone(clock::now()) { Err(Hangup::Gone) } else { self.ping().await }
    }

    async fn ping(&mut self) -> Result<(), Hangup> {
        let payload = self.heartbeat.ping(clock::now());
        self.link.ping(&payload).await
    }

    async fn hear(&mut self, incoming: Incoming, read_at: RealTime) -> Result<(), Hangup> {
        self.heartbeat.heard(read_at);
        match incoming {
            Incoming::Frame(frame) => {
                let id = frame.id;
                if let Err(failure) = self.forward(frame, read_at).await {
                    self.link.refuse(&failure, id).await?;
                }
            }
            Incoming::Refused(failure, id) => self.link.refuse(&failure, id).await?,
            Incoming::Pong(payload) => self.heartbeat.pong(&payload, read_at),
            Incoming::Ping => {}
        }
        Ok(())
    }

    async fn forward(&mut self, frame: ClientFrame, read_at: RealTime) -> Result<(), Failure> {
        let input = match (frame.kind.as_str(), frame.action) {
            ("ping", _) => Input::Ping,
            ("act", Some(action)) => {
                let mut request = Request::parse(action, frame.seat)?;
                request.round_trip = self.heartbeat.round_trip();
                if let Some(password) = request.new_password() {
                    request.password_hash = Some(Box::pin(self.hash(password)).await?);
                }
                Input::Act { id: frame.id, request }
            }
            _ => return Err(BadRequest::UnknownFrame.into()),
        };
        self.room.send_as_of(read_at, Message::Input(self.connection, input)).await
    }

    /// Asks the room first, so that only its host can make the server do the work.
    async fn hash(&mut self, password: &str) -> Result<PasswordHash, Failure> {
        let device = self.device;
        self.room.call(move |room| Ok(room.ensure_owner(device)?)).await?;
        self.app.passwords.hash(password, (self.room.code, self.visitor)).await
    }
}

/// The frames for one write. Any beyond a full one stay in the outbox.
fn gather(
    first: Outgoing,
    outbox: &mut mpsc::Receiver<Outgoing>,
    heartbeat: &mut Heartbeat,
) -> Vec<Arc<String>> {
    let (mut frames, mut bytes) = (Vec::new(), 0);
    for outgoing in std::iter::once(first).chain(std::iter::from_fn(|| outbox.try_recv().ok())) {
        match outgoing {
            Outgoing::Frame(frame) => {
                bytes += frame.len();
                frames.push(frame);
            }
            Outgoing::MeasureRoundTrips(wanted) => heartbeat.set_measuring(wanted),
        }
        if bytes >= FULL_WRITE {
            break;
        }
    }
    frames
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_backlog_is_written_in_order_and_a_part_at_a_time() {
        let (to_socket, mut from_room) = outbox();
        let (half, double) = (FULL_WRITE / 2, FULL_WRITE * 2);
        for size in [half, 1, half, double, 2, 3] {
            assert!(to_socket.try_send(" ".repeat(size).into()).is_ok());
        }

        let mut heartbeat = Heartbeat::new(Duration::ZERO, RealTime(0));
        let mut writes = Vec::new();
        while let Ok(first) = from_room.try_recv() {
            let frames = gather(first, &mut from_room, &mut heartbeat);
            writes.push(Vec::from_iter(frames.iter().map(|frame| frame.len())));
        }

        assert_eq!(writes, [vec![half, 1, half], vec![double], vec![2, 3]]);
    }
}
