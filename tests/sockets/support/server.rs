use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;

use super::{Party, Room, eventually};

/// A server runs this, unless `WHEELHOUSE_BIN` names another build.
pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_wheelhouse");
pub(crate) const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");

/// A test plays faster than any person, so limits are off unless it is about them.
const NO_RATE_LIMITS: &str = "--no-rate-limits";

/// The real binary, in a folder of its own. Dropping it kills the process.
pub(crate) struct Server {
    /// Used by the next [`Self::launch`].
    pub(crate) binary: PathBuf,
    /// Likewise.
    pub(crate) flags: Vec<String>,
    /// Likewise. A write past it fails, as on a full disk.
    pub(crate) largest_file_kib: Option<u32>,
    /// Likewise.
    pub(crate) most_open_files: Option<u32>,
    process: Option<Child>,
    /// Shared with each [`Room`], because a restart changes the port.
    address: Arc<Mutex<SocketAddr>>,
    folder: TempDir,
}

impl Server {
    /// Seeded, with the `Known` puzzles and no rate limits.
    pub(crate) fn start() -> Self {
        Self::with(&[])
    }

    /// As [`Self::start`], with more flags.
    pub(crate) fn with(flags: &[&str]) -> Self {
        let mut server = Self::unstarted(flags);
        server.launch();
        server
    }

    pub(crate) fn with_rate_limits(flags: &[&str]) -> Self {
        let mut server = Self::unstarted(flags);
        server.flags.retain(|flag| flag != NO_RATE_LIMITS);
        server.launch();
        server
    }

    /// For a test that fills the data folder first, or expects the start to fail.
    pub(crate) fn unstarted(flags: &[&str]) -> Self {
        let packs = format!("{FIXTURES}/packs");
        let defaults = [["--seed", "1"], ["--packs", &packs]];
        let defaults = defaults.iter().filter(|[name, _]| !flags.contains(name)).flatten();
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("data")).unwrap();
        Self {
            binary: std::env::var_os("WHEELHOUSE_BIN").unwrap_or(BINARY.into()).into(),
            flags: defaults
                .chain(flags)
                .chain(&[NO_RATE_LIMITS])
                .map(|&flag| flag.to_owned())
                .collect(),
            largest_file_kib: None,
            most_open_files: None,
            process: None,
            address: Arc::new(Mutex::new((Ipv4Addr::LOCALHOST, 0).into())),
            folder,
        }
    }

    #[track_caller]
    pub(crate) fn launch(&mut self) {
        self.try_launch().expect("the server should start");
    }

    pub(crate) fn try_launch(&mut self) -> Result<(), ExitStatus> {
        assert!(self.process.is_none(), "the server is running already");
        let log = File::options().create(true).append(true).open(self.log_file()).unwrap();
        let limits = [
            self.largest_file_kib.map(|kib| format!("trap '' XFSZ; ulimit -f {};", kib * 2)),
            self.most_open_files.map(|files| format!("ulimit -n {files};")),
        ];
        let limits: String = limits.into_iter().flatten().collect();
        let mut process = Command::new("/bin/sh")
            .args(["-c", &format!(r#"{limits} exec "$0" "$@""#)])
            .arg(&self.binary)
            .args(["serve", "--listen", "127.0.0.1:0", "--data", "data"])
            .args(&self.flags)
            .current_dir(&self.folder)
            .env_clear()
            .stdout(Stdio::piped())
            .stderr(log)
            .spawn()
            .unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        if greeting.is_empty() {
            return Err(process.wait().unwrap());
        }
        self.process = Some(process);
        let address = greeting.trim().strip_prefix("Listening on ").expect(&greeting);
        *self.address.lock().unwrap() = address.parse().unwrap();
        Ok(())
    }

    /// Sends SIGTERM and waits for the exit.
    pub(crate) async fn terminate(&mut self) -> ExitStatus {
        let process = self.process.as_mut().expect("the server should be running");
        kill_process(Pid::from_child(process), Signal::TERM).unwrap();
        eventually("the server exits", async || process.try_wait().unwrap().is_some()).await;
        self.process.take().unwrap().wait().unwrap()
    }

    /// Sends SIGKILL and waits for the exit.
    pub(crate) fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    pub(crate) async fn restart(&mut self) {
        assert!(self.terminate().await.success());
        self.launch();
    }

    pub(crate) fn crash_and_restart(&mut self) {
        self.kill();
        self.launch();
    }

    pub(crate) fn address(&self) -> SocketAddr {
        *self.address.lock().unwrap()
    }

    /// The most memory that the process has had resident.
    #[cfg(target_os = "linux")]
    pub(crate) fn peak_mib(&self) -> u64 {
        let id = self.process.as_ref().expect("the server should be running").id();
        let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap();
        let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        kib.expect(&status).trim().parse::<u64>().unwrap() / 1024
    }

    /// All that the server has written to stderr, over every restart.
    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.log_file()).unwrap_or_default()
    }

    fn log_file(&self) -> PathBuf {
        self.folder.path().join("log")
    }

    /// The processor time that the process has had, in hundredths of a second.
    #[cfg(target_os = "linux")]
    pub(crate) fn processor_ticks(&self) -> u64 {
        let id = self.process.as_ref().expect("the server should be running").id();
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).unwrap();
        let user_time = stat.rsplit(')').next().unwrap().split_whitespace().nth(11);
        user_time.expect(&stat).parse().unwrap()
    }

    pub(crate) fn data_folder(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    pub(crate) fn database_file(&self) -> PathBuf {
        self.data_folder().join("wheelhouse.db")
    }

    pub(crate) async fn database(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.database_file());
        SqliteConnection::connect_with(&options.busy_timeout(super::PATIENCE)).await.unwrap()
    }

    /// Makes an empty room.
    #[track_caller]
    pub(crate) fn new_room(&self, game: &str) -> Room {
        let reply = self.post("/api/rooms", &json!({"game": game}));
        assert_eq!(reply.status, 201, "{}", reply.body);
        self.room(reply.json()["code"].as_str().unwrap())
    }

    pub(crate) fn room(&self, code: &str) -> Room {
        Room::new(code, Arc::clone(&self.address))
    }

    /// A new room's lobby, with a device for each name. The first is the host.
    pub(crate) async fn party(&self, game: &str, names: &[&str]) -> Party {
        Party::gather(self.new_room(game), names).await
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("The server's log:\n{}", self.log());
        }
    }
}
