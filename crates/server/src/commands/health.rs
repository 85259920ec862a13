//! `wheelhouse health`: asks `/healthz`, so that a container needs no `curl`.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};

use crate::lan;
use crate::settings::Place;

const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_ANSWER: u64 = 4096;

pub(crate) fn run(place: &Place) -> anyhow::Result<ExitCode> {
    let address = lan::from_this_machine(place.listen);
    let answer = ask(address).with_context(|| format!("no server answers at {address}"))?;
    let status = answer.lines().next().and_then(|line| line.split_once(' '));
    let status = status.map_or("no status", |(_version, status)| status);
    ensure!(status.starts_with("200"), "the server at {address} is not healthy: {status}");
    let _closed = writeln!(io::stdout(), "The server at {address} is healthy");
    Ok(ExitCode::SUCCESS)
}

fn ask(address: SocketAddr) -> io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(format!("GET /healthz HTTP/1.0\r\nHost: {address}\r\n\r\n").as_bytes())?;
    io::read_to_string(stream.take(LONGEST_ANSWER))
}
