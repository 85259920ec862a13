//! Sharing out what is scarce, so that one room or one address cannot take it all.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use wheelhouse_room::RoomCode;

use crate::guard::Visitor;

/// For whom a piece of work is done.
pub(crate) type Asker = (RoomCode, Visitor);

/// Turns at heavy work. However much an asker wants done, only one piece of it is in its address's
/// queue, and only a few of that address's are in the queue that everyone shares.
pub(crate) struct Turns {
    of_asker: Shares<Asker>,
    of_address: Shares<Visitor>,
    of_all: Arc<Semaphore>,
}

/// Lasts until it is dropped.
pub(crate) struct Turn {
    _permits: [Option<OwnedSemaphorePermit>; 3],
}

impl Turns {
    pub(crate) fn new(at_once: usize) -> Self {
        Self {
            of_asker: Shares::new(1),
            of_address: Shares::new(at_once),
            of_all: Arc::new(Semaphore::new(at_once)),
        }
    }

    pub(crate) async fn wait(&self, asker @ (_, visitor): Asker) -> Turn {
        Turn {
            _permits: [
                self.of_asker.of(asker).acquire_owned().await.ok(),
                self.of_address.of(visitor).acquire_owned().await.ok(),
                Arc::clone(&self.of_all).acquire_owned().await.ok(),
            ],
        }
    }
}

/// The same number of permits for each key. A key is remembered only while it is in use.
pub(crate) struct Shares<Key> {
    each: usize,
    in_use: Mutex<HashMap<Key, Weak<Semaphore>>>,
}

impl<Key: Eq + Hash> Shares<Key> {
    pub(crate) fn new(each: usize) -> Self {
        Self { each, in_use: Mutex::default() }
    }

    pub(crate) fn of(&self, key: Key) -> Arc<Semaphore> {
        let mut in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        in_use.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            in_use.retain(|_, share| share.strong_count() > 0);
            let share = Arc::new(Semaphore::new(self.each));
            in_use.insert(key, Arc::downgrade(&share));
            share
        })
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use futures_util::future::join_all;

    use super::*;

    fn asker(room: char, address: u8) -> Asker {
        let room = RoomCode::parse(&room.to_string().repeat(6)).unwrap();
        (room, IpAddr::from([127, 0, 0, address]).into())
    }

    /// How many turns begin before that of the last to ask.
    async fn turns_before_the_last(askers: &[Asker]) -> usize {
        let (turns, served) = (Turns::new(2), Mutex::new(Vec::new()));
        let work = async |asker| {
            let _turn = turns.wait(asker).await;
            served.lock().unwrap().push(asker);
            tokio::task::yield_now().await;
        };
        join_all(askers.iter().copied().map(work)).await;
        served.into_inner().unwrap().iter().position(|it| Some(it) == askers.last()).unwrap()
    }

    #[tokio::test]
    async fn a_busy_room_does_not_hold_up_another_at_the_same_address() {
        let mut askers = vec![asker('B', 1); 20];
        askers.push(asker('C', 1));
        assert_eq!(turns_before_the_last(&askers).await, 1);
    }

    #[tokio::test]
    async fn an_address_with_many_rooms_does_not_hold_up_another() {
        let mut askers: Vec<_> = "BCDFGHJKLMN".chars().map(|room| asker(room, 1)).collect();
        askers.push(asker('B', 2));
        assert!(turns_before_the_last(&askers).await <= 4);
    }
}
