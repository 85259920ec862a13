//! The games of Wheelhouse and their bots.
//!
//! Nothing here does I/O, reads a clock or asks the OS for randomness. Time and people arrive in a
//! [`Context`], and chance in a [`Luck`], so the same inputs always play the same game.

#[macro_use]
mod catalogue;
mod engine;
mod sea;
mod simulation;
#[cfg(test)]
mod testing;
mod words;

// `cargo fmt` does not follow a macro into these folders, so `scripts/format` names them.
catalogue! {
    settings: words, quaylight, post, voyage;
    games:
        Classic in classic,
        Quaylight in quaylight,
        Voyage in voyage,
        Post in post,
        Starboard in starboard,
        Haul in haul,
}

pub use any_game::{
    Carryovers, CarryoversView, Game, GameAction, GameEvent, GameKind, GameView, Settings,
    SettingsForm,
};
pub use engine::{
    BotSchedule, Cause, Choice, CommonView, Context, Direction, Level, Luck, Offers, Played,
    Prepared, Refusal, Roster, Saving, Score, Seat, SeatId, Standing, SuggestedLetter, Time,
};
pub use simulation::{Playthrough, Record, Report, Simulation};
pub use words::{
    ContestView, Difficulty, Language, PhraseView, Puzzle, PuzzleKey, PuzzleSource, TextLimits,
    Unfit, UnknownLanguage, guard_cell, is_invisible, looks_like_a_value, tidy, unguard_cell,
};
