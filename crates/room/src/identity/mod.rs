//! How a room, and the people and things in it, are known.

pub(crate) mod code;
pub(crate) mod ids;
pub(crate) mod name;
pub(crate) mod rudeness;
pub(crate) mod secrets;
