//! Measures one crowded room of any `wheelhouse` binary, on loopback, and prints the figures.

mod crowd;
mod trials;

use std::path::PathBuf;

use clap::{Parser, ValueEnum, value_parser};
use tokio::process::Command;
use wheelhouse_bench::Server;

use crate::crowd::Pace;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Measures what a crowd in one room costs.
#[derive(Parser)]
struct Options {
    /// The `wheelhouse` to measure
    binary: PathBuf,

    /// What to measure
    #[arg(default_values = ["joins", "picks", "beat", "reactions"])]
    scenarios: Vec<Scenario>,

    /// The sizes of the crowd
    #[arg(long, value_delimiter = ',', default_values = ["100", "500"])]
    #[arg(value_parser = value_parser!(u16).range(2..=500))]
    seats: Vec<u16>,

    /// How the crowd joins and picks
    #[arg(long, value_delimiter = ',', default_values = ["at-once", "one-by-one"])]
    paces: Vec<Pace>,

    /// How many beats of a regatta are measured. The tenth would end it
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u32).range(1..=9))]
    beats: u32,

    /// Where to make the database [default: beside the binary]. On a tmpfs, commits cost too little
    #[arg(long)]
    disk: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Scenario {
    /// Everyone connects and takes a seat
    Joins,
    /// Everyone picks a letter in Quaylight's regatta
    Picks,
    /// The time left of the next beat, after all pick at once before as many watchers
    Beat,
    /// One player reacts during a regatta
    Reactions,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    // Dropping the server kills it, so an interrupted run leaves none behind.
    tokio::select! {
        outcome = run(&options) => outcome,
        _ = tokio::signal::ctrl_c() => Err(anyhow::anyhow!("interrupted")),
    }
}

async fn run(options: &Options) -> anyhow::Result<()> {
    let binary = options.binary.canonicalize()?;
    let folder = tempfile::tempdir_in(options.disk.clone().unwrap_or(binary.with_file_name("")))?;
    let mut command = Command::new(binary);
    command.args(["serve", "--listen", "127.0.0.1:0", "--no-rate-limits", "--data"]);
    command.arg(folder.path());
    let server = Server::start(command, folder.path()).await?;

    println!("| Seats | Measure | Figure |\n|---|---|---|");
    for &scenario in &options.scenarios {
        for &seats in &options.seats {
            measure(scenario, &server, seats.into(), options).await?;
        }
    }
    server.terminate().await
}

async fn measure(
    scenario: Scenario,
    server: &Server,
    seats: u32,
    options: &Options,
) -> anyhow::Result<()> {
    match scenario {
        Scenario::Joins => {
            for &pace in &options.paces {
                let cpu = trials::joins(server, seats, pace).await?;
                println!("| {seats} | CPU for all joins, {pace} | {cpu:.2?} |");
            }
        }
        Scenario::Picks => {
            for &pace in &options.paces {
                let cpu = trials::pick(server, seats, pace, options.beats).await?;
                println!("| {seats} | CPU a pick, {pace} | {cpu:.2?} |");
            }
        }
        Scenario::Beat => {
            let left = trials::time_left(server, seats, options.beats).await?;
            println!("| {seats} | Least left of a beat, as announced | {:.2?} |", left.announced);
            println!("| {seats} | Least left of a beat, on the last socket | {:.2?} |", left.heard);
            println!("| {seats} | Longest from the first pick to then | {:.2?} |", left.delay);
        }
        Scenario::Reactions => {
            let cpu = trials::reaction(server, seats).await?;
            println!("| {seats} | CPU a reaction | {cpu:.2?} |");
        }
    }
    Ok(())
}
