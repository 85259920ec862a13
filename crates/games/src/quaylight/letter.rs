use serde::{Deserialize, Serialize};

use super::foul::Foul;
use crate::words::spelling::base_letter;

/// A capital from A to Z.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Letter(char);

impl Letter {
    /// The letter that lights this character, if one does.
    pub(super) fn of(character: char) -> Option<Self> {
        if character.is_ascii() {
            character.is_ascii_alphabetic().then(|| Self(character.to_ascii_uppercase()))
        } else {
            base_letter(character).map(Self)
        }
    }

    pub(super) fn parse(character: char) -> Result<Self, Foul> {
        Self::of(character).ok_or(Foul::NotALetter)
    }

    pub(super) fn alphabet() -> impl Iterator<Item = Self> {
        ('A'..='Z').map(Self)
    }

    pub(super) fn is_vowel(self) -> bool {
        matches!(self.0, 'A' | 'E' | 'I' | 'O' | 'U')
    }

    pub(super) fn is_consonant(self) -> bool {
        !self.is_vowel()
    }

    pub(super) fn as_char(self) -> char {
        self.0
    }
}
