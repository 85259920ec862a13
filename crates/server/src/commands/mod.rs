//! One module for each subcommand.

pub(crate) mod backup;
pub(crate) mod health;
pub(crate) mod packs;
pub(crate) mod rooms;
pub(crate) mod serve;
pub(crate) mod simulate;
