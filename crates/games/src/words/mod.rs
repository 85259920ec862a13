//! The parts that word games are made of. None of them knows any game.
//!
//! A game is a [`WordGame`] over an enum of its own [`Phases`]. The [`Ballot`] and the [`Race`] to
//! the bell are whole phases, and a game builds its others from a [`Phrase`] and [`Turns`].

mod action;
mod ballot;
mod contest;
mod deck;
mod directing;
mod game;
mod phase;
mod phrase;
mod programme;
mod puzzle;
mod race;
mod reader;
mod record;
mod reveal;
mod ropes;
mod settings;
mod teamwork;
#[cfg(test)]
pub(crate) mod testing;
mod text;
mod turns;
mod upgrade;
mod wheel;

pub(crate) use self::action::CommonAction;
pub(crate) use self::ballot::{Ballot, BallotEvent, BallotView};
pub use self::contest::ContestView;
pub(crate) use self::contest::{Contest, ContestEvent, Ending, Finale, Tally};
pub(crate) use self::game::WordGame;
pub(crate) use self::phase::{Next, Phases, Play, Revealed};
pub use self::phrase::PhraseView;
pub(crate) use self::phrase::{Answer, DARK, Phrase, Position, Verdict};
pub(crate) use self::programme::{Parts, Programme, Slot};
pub use self::puzzle::{Difficulty, Puzzle, PuzzleKey, PuzzleSource, Unfit};
pub(crate) use self::race::{Race, RaceEvent, RaceRules, RaceStep, RaceView};
pub(crate) use self::reader::{Reader, Thinking};
pub(crate) use self::reveal::{READING_TIME, SCOREBOARD_TIME};
pub(crate) use self::settings::{Pace, Settings};
pub(crate) use self::text::{Alphabet, Letter, LetterFoul, LetterKind};
pub use self::text::{
    Language, TextLimits, UnknownLanguage, guard_cell, is_invisible, looks_like_a_value, tidy,
    unguard_cell,
};
pub(crate) use self::turns::{TurnEvent, TurnFoul, Turns, announce_if_none_dark};
pub(crate) use self::wheel::{SPIN_TIME, Spin, SpinView};
