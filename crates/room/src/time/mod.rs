//! Real time, the room clock that runs against it, and rates.

pub(crate) mod allowance;
pub(crate) mod clock;
