use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::commands;
use crate::settings::{self, Place, Settings};

/// A self-hosted party-game server. Without a command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = settings::PRECEDENCE)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the games
    #[command(after_help = settings::PRECEDENCE)]
    Serve(Box<Settings>),
    /// Write a consistent copy of the database, also while the server runs
    Backup(commands::backup::Options),
    /// Exit with 0 if the local server answers and can reach its database
    Health(Place),
    /// Work with saved rooms, also while the server runs
    #[command(subcommand)]
    Rooms(commands::rooms::Command),
    /// Work with puzzle packs
    #[command(subcommand)]
    Packs(commands::packs::Command),
    /// Let bots play a game many times, with no server
    Simulate(commands::simulate::Options),
}

pub(crate) fn run() -> anyhow::Result<ExitCode> {
    let Cli { command, settings } = settings::parse()?;
    match command.unwrap_or(Command::Serve(Box::new(settings))) {
        Command::Serve(settings) => commands::serve::run(*settings),
        Command::Backup(options) => commands::backup::run(&options),
        Command::Health(place) => commands::health::run(&place),
        Command::Rooms(command) => commands::rooms::run(command),
        Command::Packs(command) => commands::packs::run(command),
        Command::Simulate(options) => commands::simulate::run(options),
    }
}
