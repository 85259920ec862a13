//! How a room, a player and a device are known.

pub(crate) mod code;
pub(crate) mod name;
pub(crate) mod secrets;
