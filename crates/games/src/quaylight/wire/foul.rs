use serde::Serialize;

use crate::Cause;
use crate::quaylight::pearls::Pearls;

/// A move that Quaylight's own rules forbid. No message may depend on anything but what shows.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Foul {
    #[error("You have the spyglass. Choose a dark lantern, answer or pass.")]
    SpyFirst,
    #[error("In a game this big a turn has {most} letters at most. Answer or pass.")]
    NoLettersLeft { most: u32 },
    #[error("A vowel costs {price} pearls, and your catch is {catch}.")]
    NotEnoughPearls { price: Pearls, catch: Pearls },
    #[error("Point the spyglass at a dark lantern.")]
    NotDark,
    #[error("It's your turn, so you can answer out loud. Bottles are for the others.")]
    OwnTurn,
    #[error("You've sealed your bottle for this puzzle.")]
    AlreadySealed,
    #[error("You've played this beat. The next one is coming.")]
    AlreadyActed,
    #[error("You've given your answer. The others are still thinking.")]
    AlreadyAnswered,
    #[error("{letter} takes more oil than you have: it costs {price}, and you have {oil}.")]
    NotEnoughOil { letter: char, price: u32, oil: u32 },
    #[error("The keeper has finished. Only bottles can still be sealed.")]
    KeeperHasFinished,
}

impl Cause for Foul {
    fn coarse_code(&self) -> Option<&'static str> {
        let is_untimely = matches!(
            self,
            Self::SpyFirst | Self::NoLettersLeft { .. } | Self::OwnTurn | Self::KeeperHasFinished
        );
        is_untimely.then_some("not_now")
    }
}
