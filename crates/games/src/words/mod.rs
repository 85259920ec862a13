mod limits;
mod puzzle;
mod settings;
pub(crate) mod spelling;

pub use self::limits::TextLimits;
pub use self::puzzle::{Puzzle, PuzzleKey, PuzzleSource, Unfit};
pub(crate) use self::settings::Settings;
