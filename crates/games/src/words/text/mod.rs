//! Letters, and what players type.

mod alphabet;
mod alphabets;
mod cell;
mod language;
mod limits;
mod spelling;

pub(super) use self::alphabet::is_a_letter;
pub(crate) use self::alphabet::{Alphabet, Letter, LetterFoul, LetterKind};
pub use self::cell::{guard_cell, looks_like_a_value, unguard_cell};
pub use self::language::{Language, UnknownLanguage};
pub use self::limits::TextLimits;
pub use self::spelling::{is_invisible, tidy};
