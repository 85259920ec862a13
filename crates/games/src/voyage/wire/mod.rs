//! What The Long Voyage takes from a page, and what it sends.

mod action;
mod event;
mod foul;
mod question;
mod view;

pub(crate) use self::action::Action;
pub(super) use self::action::{CustomsChoice, TaskChoice};
pub(crate) use self::event::Event;
pub(super) use self::event::Miss;
pub(super) use self::foul::Foul;
pub(super) use self::question::{Question, Way};
pub(crate) use self::view::View;
