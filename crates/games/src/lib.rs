//! The games of Wheelhouse and their bots.
//!
//! Nothing here does I/O, reads a clock or asks the OS for randomness. Time and people arrive in a
//! [`Table`], and chance in a [`Luck`], so the same inputs always play the same game.

mod bot;
mod catalogue;
mod haul;
#[cfg(test)]
mod laws;
mod luck;
mod post;
mod puzzle;
mod quaylight;
mod refusal;
mod rules;
mod seat;
mod simulation;
#[cfg(test)]
mod sitting;
mod spelling;
mod standing;
mod table;
mod time;

pub use bot::{BotSchedule, Level};
pub use catalogue::{Game, GameAction, GameEvent, GameKind, GameView, Keepsakes, Settings};
pub use luck::Luck;
pub use puzzle::{Puzzle, PuzzleKey, Shelf, Unfit};
pub use refusal::Refusal;
pub use rules::{Offers, Saving};
pub use seat::{Roster, Seat, SeatId};
pub use simulation::{Playthrough, Record, Report, Simulation};
pub use spelling::{is_invisible, tidy};
pub use standing::Standing;
pub use table::{Table, TextLimits};
pub use time::Time;
