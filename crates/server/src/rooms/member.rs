use tokio::sync::mpsc::{self, error::TrySendError};
use uuid::Uuid;
use wheelhouse_room::TokenHash;
use wheelhouse_room::wire::You;

use super::Outgoing;

/// They are posted together, and must leave room in the outbox for a batch's answers.
const MOST_HELD: usize = 32;

/// One of a room's connections. Each way to send returns false if it has gone or fallen behind.
pub(super) struct Member {
    pub(super) connection: Uuid,
    pub(super) device: TokenHash,
    /// As last sent.
    pub(super) you: You,
    outbox: mpsc::Sender<Outgoing>,
    held: Vec<Outgoing>,
}

impl Member {
    pub(super) fn new(
        connection: Uuid,
        device: TokenHash,
        outbox: mpsc::Sender<Outgoing>,
        you: You,
    ) -> Self {
        Self { connection, device, you, outbox, held: Vec::new() }
    }

    /// After all that is held.
    pub(super) fn post(&mut self, outgoing: Outgoing) -> bool {
        self.release() && self.send(outgoing)
    }

    pub(super) fn hold(&mut self, outgoing: Outgoing) -> bool {
        self.held.push(outgoing);
        self.held.len() < MOST_HELD || self.release()
    }

    pub(super) fn release(&mut self) -> bool {
        std::mem::take(&mut self.held).into_iter().all(|outgoing| self.send(outgoing))
    }

    fn send(&self, outgoing: Outgoing) -> bool {
        let sent = self.outbox.try_send(outgoing);
        if let Err(TrySendError::Full(_)) = sent {
            metrics::counter!("wheelhouse_slow_clients_total").increment(1);
        }
        sent.is_ok()
    }
}
