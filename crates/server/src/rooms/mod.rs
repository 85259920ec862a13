//! The rooms in memory: one actor task for each, started when its link is opened.

mod actor;
mod connections;
mod copying;
mod handle;
mod member;
mod quota;
mod shelf;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{error, info};
use wheelhouse_games::{GameKind, Language, Luck};
use wheelhouse_room::saved::Snapshot;
use wheelhouse_room::{Greeting, Library, PackId, Policy, RealTime, RoomCode};

use self::actor::Actor;
pub(crate) use self::connections::{Outgoing, outbox};
use self::handle::Slot;
pub(crate) use self::handle::{Input, Message, RoomHandle};
use self::quota::{Quota, Reservation};
use crate::clock;
use crate::failure::{Failure, ServerFull};
use crate::settings::Settings;
use crate::store::{Store, StoreError, StoredRoom};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// Even with half of all codes taken, this many tries fail once in four billion rooms.
const CODE_TRIES: usize = 32;
/// Each takes a thread, of which the server has few, for as long as it reads a room's packs.
const LONG_SEARCHES_AT_ONCE: usize = 2;

pub(crate) struct Rooms {
    store: Store,
    library: Arc<Library>,
    policy: Policy,
    greeting: Greeting,
    idle_time: Duration,
    room_quota: Quota,
    pack_quota: Quota,
    long_searches: Arc<Semaphore>,
    /// Set by `--seed`. Otherwise each room's luck comes from the OS.
    seeded_luck: Option<Mutex<Luck>>,
    slots: Mutex<HashMap<RoomCode, Weak<Slot>>>,
    /// The actors and the sockets, which a clean stop waits for.
    pub(crate) tasks: TaskTracker,
    pub(crate) stopping: CancellationToken,
}

impl Rooms {
    /// `build` names the pages that this server hands out.
    pub(crate) fn new(
        store: Store,
        library: Library,
        settings: &Settings,
        build: &str,
    ) -> Arc<Self> {
        Arc::new(Self {
            store,
            library: Arc::new(library),
            policy: settings.room_policy(),
            greeting: Greeting::new(build, &settings.facts()),
            idle_time: settings.waits.idle,
            room_quota: Quota::new(settings.limits.max_rooms, |limit| ServerFull::Rooms { limit }),
            pack_quota: Quota::new(settings.limits.max_stored_pack_bytes, |limit| {
                ServerFull::Packs { limit }
            }),
            long_searches: Arc::new(Semaphore::new(LONG_SEARCHES_AT_ONCE)),
            seeded_luck: settings.testing.seed.map(Luck::from_number).map(Mutex::new),
            slots: Mutex::default(),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        })
    }

    pub(crate) async fn create(
        &self,
        game: GameKind,
        language: Language,
    ) -> Result<RoomCode, Failure> {
        self.create_with(game, |snapshot| snapshot.set_language(language)).await
    }

    async fn create_with(
        &self,
        game: GameKind,
        furnish: impl FnOnce(&mut Snapshot),
    ) -> Result<RoomCode, Failure> {
        let _place = self.room_quota.reserve(1, self.store.room_count()).await?;
        let mut snapshot = Snapshot::new(game, self.fresh_luck()?);
        furnish(&mut snapshot);
        for _ in 0..CODE_TRIES {
            let code = RoomCode::random(&mut rand::rng());
            match self.store.create(code, &snapshot).await {
                Ok(()) => {
                    info!(room = %code, game = game.id(), "made a room");
                    return Ok(code);
                }
                Err(StoreError::Conflict) => {}
                Err(error) => {
                    error!(%error, "a new room could not be saved");
                    break;
                }
            }
        }
        Err(Failure::NotSaved)
    }

    pub(crate) async fn reserve_for_pack(&self, bytes: u64) -> Result<Reservation, Failure> {
        self.pack_quota.reserve(bytes, self.store.pack_bytes()).await
    }

    /// What it takes of the server's total.
    pub(crate) async fn size_of_pack(&self, code: RoomCode, id: PackId) -> Result<u64, Failure> {
        self.store.bytes_of_pack(code, id).await.map_err(|error| unreadable(code, &error))
    }

    fn fresh_luck(&self) -> Result<Luck, Failure> {
        match &self.seeded_luck {
            Some(luck) => Ok(luck.lock().map_err(|_| Failure::Panicked)?.split()),
            None => Ok(Luck::new(rand::random())),
        }
    }

    /// However many ask at once, the room is loaded once.
    pub(crate) async fn open(self: &Arc<Self>, code: RoomCode) -> Result<RoomHandle, Failure> {
        let slot = self.slot(code);
        // `close_deleted` comes up to a second later, and nobody may get in meanwhile.
        if slot.has_started() && self.close_if_deleted(&[code]).await {
            return Err(Failure::RoomNotFound);
        }
        let handle = slot.get_or_start(code, Actor::spawn(self, code, &slot)).await?;
        if self.stopping.is_cancelled() {
            // The room may have opened too late to hear it from `drain`.
            handle.send(Message::Stop).await?;
            return Err(Failure::ShuttingDown);
        }
        Ok(handle)
    }

    async fn load(&self, code: RoomCode) -> Result<StoredRoom, Failure> {
        let stored = self.store.load(code).await.map_err(|error| unreadable(code, &error));
        stored?.ok_or(Failure::RoomNotFound)
    }

    /// Stops the rooms in memory that another program has deleted, as `rooms close` does.
    pub(crate) async fn close_deleted(&self) {
        let is_running = |slot: &Weak<Slot>| slot.upgrade().is_some_and(|slot| slot.has_started());
        let running: Vec<_> = self
            .slots()
            .iter()
            .filter(|(_, slot)| is_running(slot))
            .map(|(&code, _)| code)
            .collect();
        if !running.is_empty() {
            self.close_if_deleted(&running).await;
        }
    }

    /// Returns whether any was. While the database cannot say, the rooms stay open.
    async fn close_if_deleted(&self, codes: &[RoomCode]) -> bool {
        let deleted = self.store.missing(codes).await.unwrap_or_default();
        for &code in &deleted {
            self.slot(code).tell(Message::Deleted).await;
        }
        !deleted.is_empty()
    }

    /// Has every room finish what is in its mailbox, save its clock and close its sockets.
    pub(crate) async fn drain(&self) {
        self.stopping.cancel();
        self.tasks.close();
        let slots: Vec<_> = self.slots().values().filter_map(Weak::upgrade).collect();
        for slot in slots {
            slot.tell(Message::Stop).await;
        }
        self.tasks.wait().await;
    }

    pub(crate) fn forget_stopped_rooms(&self) {
        self.slots().retain(|_, slot| slot.strong_count() > 0);
    }

    /// Deletes rooms where nobody sat within a day, and those past the operator's retention.
    pub(crate) async fn delete_abandoned(&self, retention_days: Option<u32>) {
        let days_ago =
            |days| RealTime::default() + clock::date().since(RealTime::default() + DAY * days);
        let sweep = async {
            let mut abandoned = self.store.never_seated(days_ago(1)).await?;
            if let Some(days) = retention_days {
                abandoned.extend(self.store.unchanged_since(days_ago(days)).await?);
            }
            for (code, revision) in abandoned {
                let deletion = self.store.delete(code, revision);
                if self.slot(code).while_empty(deletion).await.transpose()?.is_some() {
                    info!(room = %code, "deleted an abandoned room");
                }
            }
            Ok::<_, StoreError>(())
        };
        if let Err(error) = sweep.await {
            error!(%error, "abandoned rooms could not be deleted");
        }
    }

    fn slot(&self, code: RoomCode) -> Arc<Slot> {
        let mut slots = self.slots();
        let known = slots.entry(code).or_default();
        let slot = known.upgrade().filter(|slot| !slot.has_stopped()).unwrap_or_default();
        *known = Arc::downgrade(&slot);
        slot
    }

    fn slots(&self) -> MutexGuard<'_, HashMap<RoomCode, Weak<Slot>>> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Only damage is `room_unreadable`, since a page that hears that stops trying.
fn unreadable(code: RoomCode, error: &StoreError) -> Failure {
    error!(room = %code, %error, "a room cannot be read, and is left as it is");
    match error {
        StoreError::Unreadable(_) => Failure::RoomUnreadable,
        _ => Failure::DatabaseUnreachable,
    }
}
