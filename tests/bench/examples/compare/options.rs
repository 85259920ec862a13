use std::path::PathBuf;

use clap::{Parser, value_parser};

use crate::scenario::Scenario;
use crate::server::Contender;

/// Measures Wheelhouse, Colyseus and a bare relay in turn, on loopback.
#[derive(Parser)]
#[command(bin_name = "tests/bench/run")]
pub struct Options {
    /// The scenarios to run
    #[arg(default_values = [
        "flat-out", "paced", "soak", "baseline", "more-rooms", "more-seats", "more-stored",
    ])]
    pub scenarios: Vec<Scenario>,

    /// The servers to measure, in place of each scenario's own choice
    #[arg(long, value_delimiter = ',')]
    pub servers: Option<Vec<Contender>>,

    /// How long each trial is measured for
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u64).range(1..=3600))]
    pub seconds: u64,

    /// The same, for the soak
    #[arg(long, default_value_t = 300, value_parser = value_parser!(u64).range(1..=86_400))]
    pub soak_seconds: u64,

    /// How long the rooms play before measuring starts
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u64).range(..=3600))]
    pub warm_up_seconds: u64,

    /// Runs everything this many times, and prints medians
    #[arg(long, default_value_t = 1)]
    pub repeats: usize,

    /// Divides every number of rooms by this, for a quick check
    #[arg(long, default_value = "1")]
    pub shrink: std::num::NonZeroUsize,

    /// What Wheelhouse plays. The Colyseus room always plays haul
    #[arg(long, default_value = "haul", value_parser = ["classic", "haul", "post", "quaylight"])]
    pub game: String,

    /// One more flag for `wheelhouse serve`, as in --flag=--time-scale=20
    #[arg(long = "flag", allow_hyphen_values = true)]
    pub flags: Vec<String>,

    /// The core that the server runs on
    #[arg(long, default_value_t = 0)]
    pub server_core: usize,

    /// The core that the load runs on
    #[arg(long, default_value_t = 1)]
    pub load_core: usize,

    /// Where to make the database [default: beside the binaries]. On a tmpfs, commits cost too little
    #[arg(long)]
    pub disk: Option<PathBuf>,

    /// The folder that holds `wheelhouse` and `examples/relay`
    #[arg(long, hide = true)]
    pub built: PathBuf,
}
