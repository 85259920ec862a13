use std::fmt;

use rand::{Rng, RngExt};

/// With no vowels the letters spell nothing, and none looks like a digit or like another.
const ALPHABET: &[u8] = b"BDFHJLMNPQRTVWXZ";

/// The six letters that name a room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct RoomCode([u8; 6]);

impl RoomCode {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| ALPHABET[rng.random_range(0..ALPHABET.len())]))
    }

    /// Accepts either case.
    pub fn parse(text: &str) -> Option<Self> {
        let letters: [u8; 6] = text.as_bytes().try_into().ok()?;
        let are_letters = letters.iter().all(u8::is_ascii_alphabetic);
        are_letters.then(|| Self(letters.map(|letter| letter.to_ascii_uppercase())))
    }

    /// Whether [`Self::random`] could draw it, which tells a code from a word of six letters.
    pub fn is_drawable(self) -> bool {
        self.0.iter().all(|letter| ALPHABET.contains(letter))
    }

    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}
