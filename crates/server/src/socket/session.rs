//! A greeted connection: frames in to its room's mailbox, and frames out from its outbox.

use std::pin::pin;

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

    /// Sends all that is waiting together, so a patch and its `ok` share a packet.
    async fn pass_on(&mut self, first: Outgoing) -> Result<(), Hangup> {
        let waiting =
            std::iter::once(first).chain(std::iter::from_fn(|| self.from_room.try_recv().ok()));
        let frames = waiting.filter_map(|outgoing| match outgoing {
            Outgoing::Frame(text) => Some(text),
            Outgoing::MeasureRoundTrips(wanted) => {
                self.heartbeat.set_measuring(wanted);
                None
            }
        });
        let frames: Vec<_> = frames.collect();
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
