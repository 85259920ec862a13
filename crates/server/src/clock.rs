//! Real time for the rooms. It is read from the monotonic clock, so setting the system's clock
//! while the server runs moves no deadline.

use std::sync::LazyLock;
use std::time::{SystemTime, UNIX_EPOCH};

use tokio::time::Instant;
use wheelhouse_room::Wall;

static START: LazyLock<(Instant, Wall)> = LazyLock::new(|| {
    let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    (Instant::now(), Wall::default() + since_1970)
});

pub(crate) fn now() -> Wall {
    let (instant, wall) = *START;
    wall + instant.elapsed()
}

pub(crate) fn instant_at(moment: Wall) -> Instant {
    let (instant, wall) = *START;
    instant + moment.since(wall)
}
