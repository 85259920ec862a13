use std::path::Path;

use clap::ValueEnum;
use tokio::process::Command;
use wheelhouse_bench::Server;

use crate::colyseus;
use crate::options::Options;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Contender {
    Wheelhouse,
    /// Wheelhouse, playing Quaylight Classic
    Classic,
    /// Patching after every action
    Colyseus,
    /// Patching every 50 ms
    ColyseusDefaults,
    Relay,
}

impl Contender {
    /// Pins it to the server's core.
    pub async fn start(self, folder: &Path, options: &Options) -> anyhow::Result<Server> {
        let mut command = Command::new("taskset");
        command.args(["--cpu-list", &options.server_core.to_string()]);
        match self {
            Self::Wheelhouse | Self::Classic => command
                .arg(options.built.join("wheelhouse"))
                .args(["serve", "--listen", "127.0.0.1:0", "--no-rate-limits", "--data"])
                .arg(folder)
                .args(&options.flags),
            Self::Colyseus => command.args(["node", colyseus::SERVER, "--at-once"]),
            Self::ColyseusDefaults => command.args(["node", colyseus::SERVER]),
            Self::Relay => command.arg(options.built.join("examples/relay")),
        };
        command.env("NODE_ENV", "production");
        Server::start(command, folder).await
    }
}

impl std::fmt::Display for Contender {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(match self {
            Self::Wheelhouse => "Wheelhouse",
            Self::Classic => "Wheelhouse, Classic",
            Self::Colyseus => "Colyseus, at once",
            Self::ColyseusDefaults => "Colyseus, defaults",
            Self::Relay => "Bare relay",
        })
    }
}
