use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hdrhistogram::Histogram;

/// What the playing rooms report, whichever driver plays them.
#[derive(Clone)]
pub struct Tally(Arc<Mutex<Counts>>);

pub struct Counts {
    pub seated_rooms: usize,
    pub errors: Vec<anyhow::Error>,
    /// Microseconds from each action to the last player's patch.
    pub latencies: Histogram<u64>,
}

impl Tally {
    pub fn new() -> anyhow::Result<Self> {
        let latencies = Histogram::new_with_max(Duration::from_secs(60).as_micros() as u64, 3)?;
        Ok(Self(Arc::new(Mutex::new(Counts { seated_rooms: 0, errors: Vec::new(), latencies }))))
    }

    pub fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn record(&self, latency: Duration) {
        self.counts().latencies.saturating_record(latency.as_micros() as u64);
    }
}
