use std::time::Duration;

use rand::{Rng, RngExt};

use crate::Level;

/// How long a bot takes over a choice, once the pages have shown what led to it.
pub(crate) fn pondering(level: Level, rng: &mut impl Rng) -> Duration {
    Duration::from_millis(rng.random_range(match level {
        Level::Easy => 700..1_600,
        Level::Medium => 300..800,
        Level::Hard => 500..1_300,
    }))
}
