//! A room's connections. Nothing here waits: one that falls behind is dropped.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc::{self, error::TrySendError};
use uuid::Uuid;
use wheelhouse_room::wire::You;
use wheelhouse_room::{Effects, Feed, Greeting, Room, RoomError, TokenHash};

use crate::clock;
use crate::failure::Failure;

/// How many frames a connection may fall behind.
const OUTBOX: usize = 256;

/// From a room to one connection, which closes when the room lets go of its outbox.
#[derive(Clone)]
pub(crate) enum Outgoing {
    /// Behind a pointer, since every outbox sets aside room for 64 of these.
    Frame(Arc<Utf8Bytes>),
    /// Whether a race is near in which the round trip counts.
    MeasureRoundTrips(bool),
}

impl From<String> for Outgoing {
    fn from(frame: String) -> Self {
        Self::Frame(Arc::new(frame.into()))
    }
}

pub(crate) fn outbox() -> (mpsc::Sender<Outgoing>, mpsc::Receiver<Outgoing>) {
    mpsc::channel(OUTBOX)
}

#[derive(Default)]
pub(super) struct Connections {
    members: Vec<Member>,
    /// One for each connection that has gone, which the room has yet to hear of.
    departed: Vec<TokenHash>,
    is_measuring: bool,
}

struct Member {
    connection: Uuid,
    device: TokenHash,
    outbox: mpsc::Sender<Outgoing>,
    /// As last sent.
    you: You,
}

impl Connections {
    pub(super) fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub(super) fn device_of(&self, connection: Uuid) -> Option<TokenHash> {
        self.members
            .iter()
            .find(|member| member.connection == connection)
            .map(|member| member.device)
    }

    pub(super) fn admit(
        &mut self,
        connection: Uuid,
        device: TokenHash,
        outbox: mpsc::Sender<Outgoing>,
        room: &Room,
        feed: &Feed,
        greeting: &Greeting,
    ) {
        let you = room.you(device);
        let now = clock::now();
        let welcome = feed.welcome(&you, room.time_at(now), now, greeting);
        self.members.push(Member { connection, device, outbox, you });
        self.tell(connection, welcome);
        if self.is_measuring {
            self.keep(|member| {
                member.connection != connection || member.post(Outgoing::MeasureRoundTrips(true))
            });
        }
    }

    /// Those within the limit on watchers keep their places, so a crowd never displaces the TV.
    pub(super) fn make_way(&mut self, room: &Room) {
        let Some(limit) = room.overrun_watcher_limit() else { return };
        let mut seatless = self.members.iter().filter(|member| member.you.seats.is_empty());
        if let Some(&Member { connection, .. }) = seatless.nth(limit) {
            let cause = RoomError::TooManyWatchers { limit }.into();
            self.send_away(&cause, |member| member.connection == connection);
        }
    }

    pub(super) fn tell(&mut self, connection: Uuid, frame: String) {
        let frame = Outgoing::from(frame);
        self.keep(|member| member.connection != connection || member.post(frame.clone()));
    }

    /// Sends one patch to everyone, unless it would tell nobody anything.
    pub(super) fn publish(&mut self, effects: &Effects, room: &Room, feed: &mut Feed) {
        let news = feed.update(room, effects);
        let refresh =
            |member: &mut Member| room.refresh_you(member.device, &mut member.you, effects);
        let changed: Vec<bool> = self.members.iter_mut().map(refresh).collect();
        if !news.is_empty() || changed.contains(&true) {
            let patch = feed.next_patch(&news, room.time_at(clock::now()));
            let (mut changed, mut common) = (changed.into_iter(), None);
            self.keep(|member| {
                let frame = match changed.next() {
                    Some(true) => patch(Some(&member.you)).into(),
                    _ => common.get_or_insert_with(|| Outgoing::from(patch(None))).clone(),
                };
                member.post(frame)
            });
        }
        let wanted = room.wants_round_trips();
        if std::mem::replace(&mut self.is_measuring, wanted) != wanted {
            self.keep(|member| member.post(Outgoing::MeasureRoundTrips(wanted)));
        }
    }

    pub(super) fn dismiss(&mut self, connection: Uuid) {
        self.keep(|member| member.connection != connection);
    }

    /// Sends the device's connections back to the password prompt.
    pub(super) fn evict(&mut self, device: TokenHash, room: &Room) {
        self.send_away(&room.lockout(device).into(), |member| member.device == device);
    }

    pub(super) fn send_everyone_away(&mut self, cause: &Failure) {
        self.send_away(cause, |_| true);
    }

    pub(super) fn take_departed(&mut self) -> Option<Vec<TokenHash>> {
        Some(std::mem::take(&mut self.departed)).filter(|departed| !departed.is_empty())
    }

    fn send_away(&mut self, cause: &Failure, whom: impl Fn(&Member) -> bool) {
        self.keep(|member| {
            let goes = whom(member);
            if goes {
                member.post(cause.to_frame(None).into());
            }
            !goes
        });
    }

    fn keep(&mut self, mut stays: impl FnMut(&Member) -> bool) {
        let gone = self.members.extract_if(.., |member| !stays(member));
        self.departed.extend(gone.map(|member| member.device));
    }
}

impl Member {
    /// False if the connection has gone or fallen behind.
    fn post(&self, outgoing: Outgoing) -> bool {
        let posted = self.outbox.try_send(outgoing);
        if let Err(TrySendError::Full(_)) = posted {
            metrics::counter!("wheelhouse_slow_clients_total").increment(1);
        }
        posted.is_ok()
    }
}
