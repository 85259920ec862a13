//! How long a finished phrase stays up.

use std::time::Duration;

pub(crate) const READING_TIME: Duration = Duration::from_secs(6);
/// Added after a round, for a page to rank the players. It is part of the reveal and no step of
/// its own, so that a program has nothing more to answer.
pub(crate) const SCOREBOARD_TIME: Duration = Duration::from_secs(5);
