//! The real binary over real sockets. Each test starts a server of its own on loopback.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "all of this is a test")]

mod support;

mod bell;
mod games;
mod packs;
mod pool;
mod quaylight;
mod secrets;
