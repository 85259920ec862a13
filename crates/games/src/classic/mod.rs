//! Quaylight Classic: the word wheel for play dollars, where the solver takes all.
//!
//! `order` has the order of play, and `phases` the rules of each part.

mod bot;
mod money;
mod order;
mod phases;
#[cfg(test)]
mod tests;
mod wheel;
mod wire;

use self::money::Bank;
use self::phases::Phase;
pub(crate) use self::wire::{Action, Event, View};
use crate::words;

pub(crate) type Classic = words::WordGame<Phase>;
pub(crate) type Carryover = ();

type Context<'a> = crate::Context<'a, Event>;
type Contest = words::Contest<Bank>;
type Next = words::Next<Phase>;
type Sides = crate::engine::Sides<Bank>;
