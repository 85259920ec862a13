//! What a room is made of. Each part keeps its own invariants, and none knows the room.

pub(crate) mod absentees;
pub(crate) mod boats;
pub(crate) mod claims;
pub(crate) mod crown;
pub(crate) mod deeds;
pub(crate) mod history;
pub(crate) mod library;
pub(crate) mod lineup;
pub(crate) mod marks;
pub(crate) mod pool;
pub(crate) mod seats;
pub(crate) mod teams;
