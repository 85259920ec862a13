//! A room's connections. Nothing here waits: one that falls behind is dropped.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use uuid::Uuid;
use wheelhouse_room::{Effects, Feed, Greeting, RealTime, Room, RoomError, TokenHash};

use super::member::Member;
use crate::clock;
use crate::failure::Failure;

/// How many frames a connection may fall behind.
const OUTBOX: usize = 256;
/// With this many connections, writing a patch to each is most of what an action costs.
pub(super) const CROWD: usize = 100;
/// A crowd is written to no more often than this, so that patches in a burst share a packet.
const CROWD_SPACING: Duration = Duration::from_millis(25);

/// From a room to one connection, which closes when the room lets go of its outbox.
#[derive(Clone)]
pub(crate) enum Outgoing {
    /// Behind a pointer, since every outbox sets aside room for 64 of these.
    Frame(Arc<String>),
    /// Whether a race is near in which the round trip counts.
    MeasureRoundTrips(bool),
}

impl From<String> for Outgoing {
    fn from(frame: String) -> Self {
        Self::Frame(Arc::new(frame))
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
    /// When everyone was last sent all the patches so far.
    sent_at: RealTime,
    is_holding: bool,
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
        self.members.push(Member::new(connection, device, outbox, you));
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

    /// Sends one patch to everyone, unless it would tell nobody anything. In a crowd it may be
    /// held for those whom it does not concern, but never in a turn or near the bell.
    pub(super) fn publish(
        &mut self,
        effects: &Effects,
        room: &Room,
        feed: &mut Feed,
        now: RealTime,
    ) {
        let news = feed.update(room, effects);
        let refresh =
            |member: &mut Member| room.refresh_you(member.device, &mut member.you, effects);
        let changed: Vec<bool> = self.members.iter_mut().map(refresh).collect();
        if !news.is_empty() || changed.contains(&true) {
            let holds = self.members.len() >= CROWD
                && now < self.sent_at + CROWD_SPACING
                && !room.has_a_turn()
                && !self.is_measuring;
            let patch = feed.next_patch(&news, room.time_at(now));
            let (mut changed, mut common) = (changed.into_iter(), None);
            self.keep(|member| {
                if changed.next() == Some(true) {
                    return member.post(patch(Some(&member.you)).into());
                }
                let frame = common.get_or_insert_with(|| Outgoing::from(patch(None))).clone();
                if holds { member.hold(frame) } else { member.post(frame) }
            });
            self.is_holding = holds;
            if !holds {
                self.sent_at = now;
            }
        }
        let wanted = room.wants_round_trips();
        if std::mem::replace(&mut self.is_measuring, wanted) != wanted {
            self.keep(|member| member.post(Outgoing::MeasureRoundTrips(wanted)));
        }
    }

    /// When the patches that are being held are to be released, if any are.
    pub(super) fn release_at(&self) -> Option<RealTime> {
        self.is_holding.then(|| self.sent_at + CROWD_SPACING)
    }

    pub(super) fn release(&mut self) {
        (self.sent_at, self.is_holding) = (clock::now(), false);
        self.keep(Member::release);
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

    fn keep(&mut self, mut stays: impl FnMut(&mut Member) -> bool) {
        let gone = self.members.extract_if(.., |member| !stays(member));
        self.departed.extend(gone.map(|member| member.device));
    }
}
