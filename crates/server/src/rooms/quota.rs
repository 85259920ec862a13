use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tracing::{error, warn};

use crate::failure::{Failure, ServerFull};
use crate::store::StoreError;

/// A total for the whole server, which writes that are made at once cannot overrun together.
pub(super) struct Quota {
    limit: u64,
    refusal: ServerFull,
    on_its_way: Arc<AtomicU64>,
}

/// To be held until the write has been committed.
pub(crate) struct Reservation {
    amount: u64,
    on_its_way: Arc<AtomicU64>,
}

impl Quota {
    pub(super) fn new(limit: u64, refusal: impl FnOnce(u64) -> ServerFull) -> Self {
        Self { limit, refusal: refusal(limit), on_its_way: Arc::default() }
    }

    /// `stored` is read after the reservation is made, so that no other write is missed by both.
    pub(super) async fn reserve(
        &self,
        amount: u64,
        stored: impl Future<Output = Result<u64, StoreError>>,
    ) -> Result<Reservation, Failure> {
        let ahead = self.on_its_way.fetch_add(amount, Ordering::SeqCst);
        let reservation = Reservation { amount, on_its_way: Arc::clone(&self.on_its_way) };
        let stored = stored.await.map_err(|error| {
            error!(%error, "the server's totals cannot be read");
            Failure::DatabaseUnreachable
        })?;
        if amount > 0 && stored + ahead + amount > self.limit {
            warn!(stored, refusal = ?self.refusal, "the server is full");
            return Err(self.refusal.into());
        }
        Ok(reservation)
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.on_its_way.fetch_sub(self.amount, Ordering::SeqCst);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn what_is_on_its_way_counts_until_it_is_dropped() {
        let quota = Quota::new(10, |limit| ServerFull::Rooms { limit });
        let reserve = |amount| quota.reserve(amount, async { Ok(4) });
        let first = reserve(4).await.unwrap();
        assert!(reserve(3).await.is_err());
        assert!(reserve(2).await.is_ok());
        drop(first);
        assert!(reserve(6).await.is_ok());
    }
}
