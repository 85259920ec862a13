use crate::TokenHash;
use crate::effects::Journal;
use crate::saved::{Change, Mark};

/// What the room remembers of devices that have no seat, oldest first.
#[derive(Default)]
pub(crate) struct Marks(pub(crate) Vec<(TokenHash, Mark)>);

impl Marks {
    pub(crate) fn has(&self, device: TokenHash, mark: Mark) -> bool {
        self.0.contains(&(device, mark))
    }

    /// Tokens cost nothing to make, so past `limit` the oldest is forgotten.
    pub(crate) fn put(
        &mut self,
        device: TokenHash,
        mark: Mark,
        limit: usize,
        journal: &mut Journal,
    ) {
        let oldest = self.0.first().filter(|_| self.0.len() >= limit).map(|&(oldest, _)| oldest);
        self.forget(|marked, _| marked == device || Some(marked) == oldest, journal);
        journal.record(Change::PutMark(device, mark));
        self.0.push((device, mark));
    }

    pub(crate) fn forget(
        &mut self,
        which: impl Fn(TokenHash, Mark) -> bool,
        journal: &mut Journal,
    ) {
        for (device, _) in self.0.extract_if(.., |&mut (device, mark)| which(device, mark)) {
            journal.record(Change::DeleteMark(device));
        }
    }
}
