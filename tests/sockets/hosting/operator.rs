//! Someone at a terminal, in an empty folder and with an empty environment.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::TempDir;

use crate::support::BINARY;

pub(super) const ON_LOOPBACK: [&str; 2] = ["--listen", "127.0.0.1:0"];

pub(super) struct Operator(TempDir);

/// Dropping it kills the process.
pub(super) struct Running {
    pub(super) address: SocketAddr,
    output: BufReader<ChildStdout>,
    _process: Process,
}

pub(super) struct Process(pub(super) Child);

impl Operator {
    pub(super) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(name)
    }

    pub(super) fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub(super) fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env_clear();
        command
    }

    pub(super) fn wheelhouse(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(BINARY);
        command.args(arguments);
        command
    }

    /// `wheelhouse`, on a free loopback port.
    pub(super) fn server(&self, flags: &[&str]) -> Command {
        self.wheelhouse(&[&ON_LOOPBACK, flags].concat())
    }

    #[track_caller]
    pub(super) fn start(&self, server: &mut Command) -> Running {
        self.try_start(server).unwrap_or_else(|| panic!("it did not start: {}", self.log()))
    }

    /// What a server says as it declines to start.
    #[track_caller]
    pub(super) fn refusal(&self, server: &mut Command) -> String {
        assert!(self.try_start(server).is_none(), "it started");
        self.log()
    }

    /// What the latest server has written to stderr.
    pub(super) fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    fn try_start(&self, server: &mut Command) -> Option<Running> {
        server.stdout(Stdio::piped()).stderr(File::create(self.path("log")).unwrap());
        let mut process = Process(server.spawn().unwrap());
        let mut output = BufReader::new(process.0.stdout.take().unwrap());
        let Some(greeting) = output.by_ref().lines().next() else {
            assert_eq!(process.0.wait().unwrap().code(), Some(1), "{}", self.log());
            return None;
        };
        let address = greeting.unwrap().strip_prefix("Listening on ").unwrap().parse().unwrap();
        Some(Running { address, output, _process: process })
    }
}

impl Running {
    /// The next block of the start-up text.
    pub(super) fn paragraph(&mut self) -> String {
        let lines = self.output.by_ref().lines().map(Result::unwrap).skip_while(String::is_empty);
        lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ended = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Runs a command that should succeed, and returns its stdout.
#[track_caller]
pub(super) fn succeeds(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Runs a command that should fail, and returns its stderr.
#[track_caller]
pub(super) fn fails(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[track_caller]
pub(super) fn assert_names(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
