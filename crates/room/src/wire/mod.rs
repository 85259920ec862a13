//! What crosses a socket. The client's types are generated from these.

mod action;
mod event;
mod frame;
mod view;

pub use action::RoomAction;
pub use event::{Event, Reaction, RoomEvent};
pub use frame::{ClientFrame, ServerFrame};
pub use view::*;
