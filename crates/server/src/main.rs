//! The `wheelhouse` binary. `docs/architecture.md` is the map of it.

mod app;
mod cli;
mod clock;
mod commands;
mod failure;
mod guard;
mod http;
mod lan;
mod passwords;
mod rooms;
mod settings;
mod socket;
mod store;
mod telemetry;
mod turns;
mod uploads;

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    cli::run().unwrap_or_else(|error| {
        eprintln!("wheelhouse: {error:#}");
        ExitCode::FAILURE
    })
}
