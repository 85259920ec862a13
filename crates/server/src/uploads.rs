use std::sync::Arc;

use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::task::spawn_blocking;
use wheelhouse_games::Puzzle;
use wheelhouse_packs::{Limits, Preview};

use crate::failure::{Failure, OverLimit};

/// Each holds its whole file in memory.
const UPLOADS_AT_ONCE: usize = 32;
const READINGS_AT_ONCE: usize = 2;

/// Bounds the memory and the threads that all rooms' uploads take together.
pub(crate) struct Uploads {
    places: Semaphore,
    readers: Arc<Semaphore>,
}

impl Uploads {
    pub(crate) fn new() -> Self {
        Self {
            places: Semaphore::new(UPLOADS_AT_ONCE),
            readers: Arc::new(Semaphore::new(READINGS_AT_ONCE)),
        }
    }

    /// To be held from before the file arrives until it has been read.
    pub(crate) fn take_place(&self) -> Result<SemaphorePermit<'_>, OverLimit> {
        self.places.try_acquire().map_err(|_| OverLimit::Uploads { limit: UPLOADS_AT_ONCE })
    }

    pub(crate) async fn read(
        &self,
        file: Vec<u8>,
        name: String,
        limits: Limits,
    ) -> Result<(Preview, Arc<[Puzzle]>), Failure> {
        let turn = Arc::clone(&self.readers).acquire_owned().await;
        let read = spawn_blocking(move || {
            // The thread keeps the turn, because it runs on if the client hangs up.
            let _turn = turn;
            let pack = wheelhouse_packs::read(&file, &name, limits)?;
            let preview = Preview::new(&name, &pack);
            Ok((preview, pack.puzzles.into_iter().map(Puzzle::supplied_by_host).collect()))
        });
        read.await.map_err(|_| Failure::Panicked)?
    }
}
