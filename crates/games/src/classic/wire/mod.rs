//! All that crosses a socket. None of it is saved.

mod action;
mod event;
mod foul;
mod outcome;
mod view;

pub(crate) use self::action::Action;
pub(crate) use self::event::Event;
pub(super) use self::foul::Foul;
pub(super) use self::outcome::*;
pub(crate) use self::view::*;
