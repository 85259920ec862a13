use tokio::sync::mpsc;

use crate::rooms::handle::{Envelope, Mailbox};

/// More than a full room can send at one moment.
const MAILBOX: usize = 2048;

/// The actor's end of its mailbox, where it can look at a message before it takes it.
pub(super) struct Inbox {
    messages: mpsc::Receiver<Box<Envelope>>,
    looked_at: Option<Box<Envelope>>,
}

impl Inbox {
    pub(super) fn new() -> (Mailbox, Self) {
        let (mailbox, messages) = mpsc::channel(MAILBOX);
        (mailbox, Self { messages, looked_at: None })
    }

    /// Cancelling it loses nothing.
    pub(super) async fn next(&mut self) -> Option<Box<Envelope>> {
        match self.looked_at.take() {
            None => self.messages.recv().await,
            envelope => envelope,
        }
    }

    /// The next message, if it is already here and is `wanted`.
    pub(super) fn next_if(&mut self, wanted: impl FnOnce(&Envelope) -> bool) -> Option<Envelope> {
        self.looked_at = self.looked_at.take().or_else(|| self.messages.try_recv().ok());
        self.looked_at.take_if(|envelope| wanted(envelope)).map(|envelope| *envelope)
    }
}
