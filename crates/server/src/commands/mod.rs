//! One module for each subcommand.

pub(crate) mod packs;
pub(crate) mod serve;
