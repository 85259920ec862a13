//! Letters, and what players type.

mod alphabet;
mod cell;
mod limits;
mod spelling;

pub(super) use self::alphabet::{Alphabet, ENGLISH};
pub(crate) use self::alphabet::{Letter, LetterFoul, LetterKind};
pub use self::cell::{looks_like_a_formula, looks_like_a_value};
pub use self::limits::TextLimits;
pub(crate) use self::spelling::normalise;
pub use self::spelling::{is_invisible, tidy};
