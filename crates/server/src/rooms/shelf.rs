use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::runtime::Handle;
use tokio::task::block_in_place;
use wheelhouse_games::Puzzle;
use wheelhouse_room::packs::Shelf;
use wheelhouse_room::{PackId, RoomCode};

use crate::store::{Store, StoreError};

/// One room's packs, as they lie in the store.
pub(super) struct StoredPacks {
    store: Store,
    code: RoomCode,
    fault: Mutex<Option<StoreError>>,
}

impl StoredPacks {
    pub(super) fn new(store: Store, code: RoomCode) -> Self {
        Self { store, code, fault: Mutex::default() }
    }

    /// Why a page has gone missing since the last call, if one has.
    pub(super) fn take_fault(&self) -> Option<StoreError> {
        self.fault().take()
    }

    fn fault(&self) -> MutexGuard<'_, Option<StoreError>> {
        self.fault.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shelf for StoredPacks {
    fn page(&self, pack: PackId, first: usize) -> Vec<Puzzle> {
        if self.fault().is_some() {
            return Vec::new();
        }
        let page = self.store.page(self.code, pack, first);
        block_in_place(|| Handle::current().block_on(page)).unwrap_or_else(|fault| {
            *self.fault() = Some(fault);
            Vec::new()
        })
    }
}
