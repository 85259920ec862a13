//! What the benchmarks share: a server's process, and making a room on it.

use std::fs::{self, File};
use std::net::SocketAddr;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::task::spawn_blocking;

/// The unit of CPU time in /proc, which Linux fixes whatever the kernel's own tick.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// A server under test. Dropping it kills the process.
pub struct Server {
    pub address: SocketAddr,
    pub start_up: Duration,
    pid: u32,
    process: Child,
}

impl Server {
    /// Runs `command`, with its log in `folder`, and waits until it listens.
    pub async fn start(mut command: Command, folder: &Path) -> anyhow::Result<Self> {
        let log = folder.join("log");
        command.stdout(Stdio::piped()).stderr(File::create(&log)?);

        let began = Instant::now();
        let mut process = command.kill_on_drop(true).spawn()?;
        let pid = process.id().context("the server has no process id")?;
        let stdout = process.stdout.as_mut().context("the server has no output")?;
        let mut lines = BufReader::new(stdout).lines();
        while let Some(line) = lines.next_line().await? {
            if let Some(address) = line.strip_prefix("Listening on ") {
                let address = address.parse()?;
                return Ok(Self { address, start_up: began.elapsed(), pid, process });
            }
        }
        bail!("the server did not start:\n{}", fs::read_to_string(log)?)
    }

    /// Stops it cleanly, so that the next start has no log to recover.
    pub async fn terminate(mut self) -> anyhow::Result<()> {
        let signal = format!("kill -TERM {}", self.pid);
        Command::new("sh").args(["-c", &signal]).status().await?;
        ensure!(self.process.wait().await?.success(), "the server did not stop cleanly");
        Ok(())
    }

    /// User and system time, over all its threads.
    pub fn cpu_time(&self) -> anyhow::Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.pid))?;
        let (_, after_name) = stat.rsplit_once(')').context("/proc gives no process name")?;
        let utime_and_stime = after_name.split_whitespace().skip(11).take(2);
        Ok(CLOCK_TICK * utime_and_stime.map(str::parse::<u32>).sum::<Result<u32, _>>()?)
    }

    pub fn resident_mib(&self) -> anyhow::Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        let kib = line.context("the server has died")?.trim_end_matches("kB").trim();
        Ok(kib.parse::<f64>()? / 1024.0)
    }
}

/// Returns its code.
pub async fn make_room(server: SocketAddr, game: &str) -> anyhow::Result<String> {
    let post = ureq::post(format!("http://{server}/api/rooms")).config().proxy(None);
    let post = post.timeout_global(Some(Duration::from_secs(60))).build();
    let request = json!({"game": game});
    let reply: Value = spawn_blocking(move || post.send_json(request)?.body_mut().read_json()).await??;
    Ok(reply["code"].as_str().context("the new room has no code")?.to_owned())
}
