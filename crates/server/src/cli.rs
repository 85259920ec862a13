use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::commands;
use crate::settings::Settings;

/// A self-hosted party-game server. Without a command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the games
    Serve(Box<Settings>),
    /// Work with puzzle packs
    #[command(subcommand)]
    Packs(commands::packs::Command),
}

pub(crate) fn run() -> anyhow::Result<ExitCode> {
    let Cli { command, settings } = Cli::parse();
    match command.unwrap_or(Command::Serve(Box::new(settings))) {
        Command::Serve(settings) => commands::serve::run(*settings),
        Command::Packs(command) => commands::packs::run(command, Default::default()),
    }
}
