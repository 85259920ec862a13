//! Quaylight: light the lanterns, read the phrase, and go home with the most pearls.
//!
//! `order` has the order of play, and `phases` the rules of each part.

mod bot;
mod order;
mod pearls;
mod phases;
mod settings;
#[cfg(test)]
mod tests;
mod upgrade;
mod wheel;
mod wire;

use self::pearls::Player;
use self::phases::Phase;
pub(crate) use self::settings::Settings;
pub(crate) use self::wire::{Action, Event, View};
use crate::words;

pub(crate) type Quaylight = words::WordGame<Phase>;
pub(crate) type Carryover = ();

type Context<'a> = crate::Context<'a, Event>;
type Contest = words::Contest<Player>;
type Next = words::Next<Phase>;
type Sides = crate::engine::Sides<Player>;
