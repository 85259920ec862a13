//! What crosses a socket. The client's types are generated from these.

mod action;
mod event;
mod facts;
mod frame;
mod view;

pub use action::RoomAction;
pub use event::{Event, Reaction, RoomEvent};
pub use facts::{Facts, GameListing, Minutes, Places, Preset};
pub use frame::{ClientFrame, ErrorBody, ServerFrame};
pub use view::*;
