use serde::Serialize;

use crate::Cause;
use crate::classic::money::Dollars;

/// A move that Classic's own rules forbid. No message may depend on anything but what shows.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Foul {
    #[error("A vowel costs ${price} of round money, and you have ${held}.")]
    NotEnoughMoney { price: Dollars, held: Dollars },
    #[error("You have a Free Play. Call any letter at no cost, or solve.")]
    FreePlayFirst,
    #[error("You've said that you'll solve. Give your answer, or pass.")]
    AlreadyDeclared,
    #[error("Pick your letters first.")]
    PickFirst,
    #[error("You've picked your consonants. Now pick a vowel.")]
    ConsonantsPicked,
    #[error("You've picked your vowel. The rest are consonants.")]
    VowelPicked,
    #[error("Your letters are lit. Now solve.")]
    PickingIsOver,
}

impl Cause for Foul {
    fn coarse_code(&self) -> Option<&'static str> {
        match self {
            Self::NotEnoughMoney { .. } => None,
            Self::ConsonantsPicked => Some("not_a_vowel"),
            Self::VowelPicked => Some("not_a_consonant"),
            Self::FreePlayFirst | Self::AlreadyDeclared | Self::PickFirst | Self::PickingIsOver => {
                Some("not_now")
            }
        }
    }
}
