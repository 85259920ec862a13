//! What connections send. All that waits in the mailbox and may share a patch is taken as one
//! batch, and each input is answered once that is saved and published.

use std::sync::Arc;

use tokio::sync::OwnedSemaphorePermit;
use tokio::task::yield_now;
use uuid::Uuid;
use wheelhouse_games::Refusal;
use wheelhouse_room::wire::ServerFrame;
use wheelhouse_room::{Request, Room, TokenHash};

use super::{Actor, MANY_PUZZLES, without_holding_others_up};
use crate::clock;
use crate::failure::Failure;
use crate::rooms::handle::{Envelope, Input, Message};

/// One connection may have sent them all, and its outbox must hold the answers with room to spare.
pub(in crate::rooms) const LARGEST_BATCH: usize = 100;

/// An input that has yet to be answered.
struct Taken {
    connection: Uuid,
    /// None for a connection that has been sent away, or is yet to be welcomed.
    device: Option<TokenHash>,
    input: Input,
    /// Even this waits for the commit, since its cause may be an earlier input of the batch.
    refusal: Option<Refusal>,
}

impl Actor {
    pub(super) async fn take_batch(&mut self, connection: Uuid, input: Input) {
        let turn = self.turn_to_search(&input).await;
        let (mut batch, revision) = (vec![self.take(connection, input)], self.revision);
        let fill = |actor: &mut Self| {
            let _turn = turn;
            actor.fill(&mut batch);
        };
        let saved = self.apply(fill).await;

        let is_shared = batch.len() > 1;
        // At any other revision the commit may have stood after all, and no action may count twice.
        let retries =
            saved.is_err() && is_shared && self.stopping.is_none() && self.revision == revision;
        let has_arrivals = batch.iter().any(Taken::is_arrival);
        for mut taken in batch {
            let saved = match taken.input {
                // Alone, so that one action's fault stays its own.
                Input::Act { .. } if retries => {
                    Box::pin(self.apply(|it| it.give(&mut taken))).await
                }
                _ => saved.clone(),
            };
            self.answer(taken, saved);
        }
        if has_arrivals {
            self.connections.make_way(&self.room);
        }
        if is_shared {
            // With nothing to commit, the next batch would follow before any outbox was emptied.
            yield_now().await;
        }
    }

    fn take(&self, connection: Uuid, input: Input) -> Taken {
        Taken { connection, device: self.connections.device_of(connection), input, refusal: None }
    }

    async fn turn_to_search(&mut self, input: &Input) -> Option<OwnedSemaphorePermit> {
        match input {
            Input::Act { request, .. } if is_long_search(&self.room, request) => {
                Arc::clone(&self.rooms.long_searches).acquire_owned().await.ok()
            }
            _ => None,
        }
    }

    /// Gives the room the batch's first input, and then each that may follow. They are in the batch
    /// before the room has them, so that a panic leaves none unanswered.
    fn fill(&mut self, batch: &mut Vec<Taken>) {
        let is_open = may_share(&self.room, &batch[0].input);
        self.give(&mut batch[0]);
        while is_open
            && let Some(Envelope { came_at, message: Message::Input(connection, input) }) =
                self.inbox.next_if(|next| may_follow(&self.room, batch, next))
        {
            let place = batch.len();
            batch.push(self.take(connection, input));
            self.last_message_at = came_at;
            self.room.advance(came_at);
            self.give(&mut batch[place]);
        }
    }

    fn give(&mut self, Taken { connection, device, input, refusal }: &mut Taken) {
        let Self { room, connections, .. } = self;
        match input {
            Input::Connect { device, matched, .. } => {
                *refusal = room.connect(*device, matched.as_ref()).err().map(Refusal::from);
            }
            Input::Act { request, .. } => {
                let Some(device) = *device else { return };
                let outcome = match room.may_go_through_puzzles(request) {
                    true => without_holding_others_up(room, |room| room.act(device, request)),
                    false => room.act(device, request),
                };
                *refusal = outcome.err();
            }
            Input::Ping => {}
            Input::Disconnect => {
                connections.dismiss(*connection);
                connections
                    .take_departed()
                    .into_iter()
                    .flatten()
                    .for_each(|it| room.disconnect(it));
            }
        }
    }

    fn answer(&mut self, taken: Taken, saved: Result<(), Failure>) {
        let Taken { connection, device, input, refusal } = taken;
        let Self { connections, room, feed, rooms, stopping, .. } = self;
        let refusal = refusal.map(Failure::from);
        match input {
            // One whom the lock has let by may look at the last save, if this one failed.
            Input::Connect { device, outbox, .. } => match stopping.clone().or(refusal) {
                None => connections.admit(connection, device, outbox, room, feed, &rooms.greeting),
                Some(failure) => drop(outbox.try_send(failure.to_frame(None).into())),
            },
            Input::Act { id, .. } if device.is_some() => {
                let frame = match saved.err().or(refusal) {
                    None => {
                        metrics::counter!("wheelhouse_actions_total").increment(1);
                        ServerFrame::Ok { id }.to_json()
                    }
                    Some(failure) => failure.to_frame(id),
                };
                connections.tell(connection, frame);
            }
            Input::Ping => {
                let now = room.time_at(clock::now());
                connections.tell(connection, ServerFrame::Pong { now }.to_json());
            }
            Input::Act { .. } | Input::Disconnect => {}
        }
    }
}

impl Taken {
    fn is_arrival(&self) -> bool {
        matches!(self.input, Input::Connect { .. }) && self.refusal.is_none()
    }
}

fn may_follow(room: &Room, batch: &[Taken], next: &Envelope) -> bool {
    let Message::Input(connection, input) = &next.message else { return false };
    let awaits_welcome = batch.iter().any(|it| it.connection == *connection && it.is_arrival());
    batch.len() < LARGEST_BATCH
        && may_share(room, input)
        && room.may_hold_effects_until(next.came_at)
        && !awaits_welcome
        // Watchers make way one at a time.
        && room.overrun_watcher_limit().is_none()
}

fn may_share(room: &Room, input: &Input) -> bool {
    match input {
        // It is never tried again, so another's fault would undo the record of its password.
        Input::Connect { device, .. } => room.lock_for(*device).is_none(),
        Input::Act { request, .. } => {
            room.may_share_a_patch(request) && !is_long_search(room, request)
        }
        Input::Ping | Input::Disconnect => true,
    }
}

fn is_long_search(room: &Room, request: &Request) -> bool {
    room.may_search_puzzles(request) && room.puzzle_count() > MANY_PUZZLES
}
