//! Colyseus speaks a protocol of its own, so its load comes from its own client library.

use std::net::SocketAddr;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, bail};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;

use crate::scenario::Workload;
use crate::tally::Tally;

pub const SERVER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/colyseus/server.js");
const LOAD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/colyseus/load.js");

/// Plays until it is dropped.
pub async fn play(server: SocketAddr, workload: &Workload, tally: &Tally) -> anyhow::Result<()> {
    let pace = workload.pace.unwrap_or_default().as_millis() as usize;
    let numbers = [server.port().into(), workload.rooms, workload.seats, pace];
    let mut driver = Command::new("node")
        .arg(LOAD)
        .args(numbers.map(|number| number.to_string()))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()?;
    let mut lines = BufReader::new(driver.stdout.take().context("it has no output")?).lines();
    while let Some(line) = lines.next_line().await? {
        match line.as_str() {
            "seated" => tally.counts().seated_rooms += 1,
            micros => tally.record(Duration::from_micros(micros.parse().context(line.clone())?)),
        }
    }
    bail!("the Colyseus driver stopped")
}
