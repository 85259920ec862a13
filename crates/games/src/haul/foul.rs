use serde::Serialize;

use crate::Cause;

/// A move that One More Haul's own rules forbid.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(super) enum Foul {
    #[error("Cast at least once before you head home.")]
    NotCastYet,
    #[error("You've used both your mends.")]
    NoMends,
    #[error("Only a spoke that wore out on this trip can be mended.")]
    NotWorn,
}

impl Cause for Foul {
    fn coarse_code(&self) -> Option<&'static str> {
        matches!(self, Self::NotCastYet).then_some("not_now")
    }
}
