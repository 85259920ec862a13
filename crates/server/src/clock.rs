//! Real time for the rooms. It is read from the monotonic clock, so setting the system's clock
//! while the server runs moves no deadline.

use std::sync::LazyLock;
use std::time::{SystemTime, UNIX_EPOCH};

use tokio::time::Instant;
use wheelhouse_room::RealTime;

static START: LazyLock<(Instant, RealTime)> = LazyLock::new(|| (Instant::now(), date()));

pub(crate) fn now() -> RealTime {
    let (instant, real_time) = *START;
    real_time + instant.elapsed()
}

pub(crate) fn instant_at(moment: RealTime) -> Instant {
    let (instant, real_time) = *START;
    instant + moment.since(real_time)
}

/// What the system's clock says. Unlike [`now`], it runs on while the machine sleeps.
pub(crate) fn date() -> RealTime {
    RealTime::default() + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
