//! The games of Wheelhouse and their bots.
//!
//! Nothing here does I/O, reads a clock or asks the OS for randomness. Time and people arrive in a
//! [`Context`], and chance in a [`Luck`], so the same inputs always play the same game.

mod catalogue;
mod classic;
mod engine;
mod haul;
mod post;
mod quaylight;
mod simulation;
#[cfg(test)]
mod testing;
mod words;

pub use catalogue::{
    Carryovers, CarryoversView, Game, GameAction, GameEvent, GameKind, GameView, Settings,
    SettingsForm,
};
pub use engine::{
    BotSchedule, Cause, Choice, CommonView, Context, Level, Luck, Offers, Refusal, Roster, Saving,
    Score, Seat, SeatId, Standing, Time,
};
pub use simulation::{Playthrough, Record, Report, Simulation};
pub use words::{
    ContestView, PhraseView, Puzzle, PuzzleKey, PuzzleSource, TextLimits, Unfit, is_invisible, tidy,
};
