//! The room through its public interface, with a pretend server around it and time that jumps.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test's helpers fail by panicking")]

mod claims;
mod clock;
mod crown;
mod deeds;
mod evening;
mod locks;
mod order;
mod packs;
mod presenting;
mod random_evenings;
mod record;
mod rig;
mod seats;
mod teams;
