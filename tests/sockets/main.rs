//! The real binary over real sockets. Each test starts a server of its own on loopback.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "all of this is a test")]

mod support;

mod bad_input;
mod bell;
mod claims;
mod classic;
mod clock;
mod copying;
mod crowding;
mod crown;
mod database;
mod editing;
mod facts;
mod failures;
mod fixture;
mod frames;
mod games;
mod half_sent;
#[cfg(target_os = "linux")]
mod heavy_packs;
mod hosting;
mod kills;
mod library;
mod limits;
mod locks;
mod origins;
#[cfg(target_os = "linux")]
mod pack_layouts;
mod pack_memory;
mod packs;
mod pool;
mod quaylight;
mod refusals;
mod released;
mod results;
mod rooms;
mod routes;
mod seats;
mod secrets;
mod simulate;
mod stragglers;
#[cfg(target_os = "linux")]
mod thirty_uploads;
mod totals;
mod voyage;
