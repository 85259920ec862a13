//! What a start prints, and what it says when it cannot go on.

use std::fs::{self, Permissions};
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::Command;

use super::operator::{ON_LOOPBACK, Operator, Process, assert_names, succeeds};
use crate::support::{BINARY, PATIENCE, Server, eventually};

const NOBODY: u32 = 65534;

#[test]
fn the_addresses_to_open_come_with_a_qr_code_for_phones() {
    let operator = Operator::new();
    let public = "https://games.example.org/wheel/";

    let mut server = operator.start(&mut operator.server(&["--public-url", public]));

    assert_names(&server.paragraph(), &[&format!("http://{}/", server.address), public]);
    assert_names(&server.paragraph(), &["█ ▄▄▄▄▄ █", &format!("Scan to open {public}")]);
}

#[test]
fn a_server_that_no_phone_can_reach_says_so_in_place_of_a_qr_code() {
    let operator = Operator::new();
    let mut server = operator.start(&mut operator.server(&[]));

    let _addresses = server.paragraph();

    assert_names(&server.paragraph(), &["Only this machine can connect", "--public-url"]);
}

#[tokio::test]
async fn a_server_whose_output_nobody_reads_serves_all_the_same() {
    let operator = Operator::new();
    // It cannot say which port it got. No other test uses this address, so this one stays free.
    let address = TcpListener::bind("127.0.0.77:0").or_else(|_| TcpListener::bind("127.0.0.1:0"));
    let address = address.unwrap().local_addr().unwrap().to_string();
    let (_, closed) = std::io::pipe().unwrap();
    let mut server = operator.wheelhouse(&["--listen", &address]);

    let mut server =
        Process(server.stdout(closed.try_clone().unwrap()).stderr(closed).spawn().unwrap());

    eventually("the server is healthy", async || {
        assert_eq!(server.0.try_wait().unwrap(), None);
        operator.wheelhouse(&["health", "--listen", &address]).output().unwrap().status.success()
    })
    .await;
}

#[test]
fn a_port_in_use_is_named_with_the_fix() {
    let operator = Operator::new();
    let other_program = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = other_program.local_addr().unwrap().to_string();

    let refusal = operator.refusal(&mut operator.wheelhouse(&["--listen", &address]));

    assert_names(&refusal, &[&address, "Another program has port", "--listen"]);
}

#[test]
fn a_second_server_on_the_same_data_is_refused_until_the_first_is_gone() {
    let operator = Operator::new();
    let first = operator.start(&mut operator.server(&[]));

    let refusal = operator.refusal(&mut operator.server(&[]));

    let folder = operator.path("data").display().to_string();
    assert_names(&refusal, &["another Wheelhouse server", &folder, "--data"]);
    drop(first);
    operator.start(&mut operator.server(&[]));
}

/// An ordinary user's id, and a way to run the server as them, since root can write anywhere.
fn ordinary_user(operator: &Operator) -> (u32, impl Fn() -> Command) {
    let me = rustix::process::geteuid();
    let user = if me.is_root() { NOBODY } else { me.as_raw() };
    // The build may be in a folder that only its owner can enter.
    succeeds(Command::new("cp").arg(BINARY).arg(operator.path("wheelhouse")));
    chown(operator.path(""), Some(user), None).unwrap();
    (user, move || {
        let mut server = operator.program(operator.path("wheelhouse"));
        server.args(ON_LOOPBACK).uid(user);
        server
    })
}

#[test]
fn data_that_cannot_be_written_is_named_with_the_user_id_and_a_fix_that_works() {
    let operator = Operator::new();
    let (user, server) = ordinary_user(&operator);
    operator.start(&mut server());

    for name in ["data", "data/wheelhouse.db", "data/wheelhouse.db-wal", "data/wheelhouse.lock"] {
        let path = operator.path(name);
        fs::set_permissions(&path, Permissions::from_mode(0o555)).unwrap();

        let refusal = operator.refusal(&mut server());

        let fault = format!("{} cannot be written by user id {user}", path.display());
        assert_names(&refusal, &[&fault, "--data"]);
        succeeds(Command::new("sh").args(["-c", refusal.split('`').nth(1).unwrap()]));
        operator.start(&mut server());
    }
}

#[test]
fn a_data_folder_that_is_a_file_is_named() {
    let operator = Operator::new();
    operator.write("rooms.db", "");

    let refusal = operator.refusal(&mut operator.server(&["--data", "rooms.db"]));

    assert_names(&refusal, &["rooms.db cannot be written", "Choose another folder"]);
}

fn server_after(operator: &Operator, shell_command: &str) -> Command {
    let mut shell = operator.program("/bin/sh");
    shell.args(["-c", &format!("{shell_command} && exec \"$@\""), "sh", BINARY]).args(ON_LOOPBACK);
    shell
}

#[test]
fn a_low_limit_on_open_files_is_raised() {
    let operator = Operator::new();
    let mut server = server_after(&operator, "ulimit -Sn 48");
    let server = operator.start(server.args(["--header-seconds", "9999"]));

    let _crowd: Vec<_> = (0..64).map(|_| TcpStream::connect(server.address).unwrap()).collect();

    succeeds(&mut operator.wheelhouse(&["health", "--listen", &server.address.to_string()]));
}

#[test]
fn a_limit_on_open_files_that_cannot_be_raised_is_warned_of() {
    let operator = Operator::new();

    operator.start(&mut server_after(&operator, "ulimit -n 200"));

    assert_names(&operator.log(), &["open files", "limit=200", "LimitNOFILE"]);
}

#[tokio::test]
async fn a_connection_that_never_finishes_its_headers_is_dropped_but_a_quiet_player_is_not() {
    let server = Server::with(&["--header-seconds", "2"]);
    let mut ann = server.new_room("haul").join("Ann").await;

    let stalled = ["", "GET / HTTP/1.1\r\nHost: loc"].map(|sent| {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(sent.as_bytes()).unwrap();
        stream
    });

    for mut stream in stalled {
        stream.read_to_end(&mut Vec::new()).expect("the server should hang up");
    }
    ann.ok(serde_json::json!({"kind": "start"})).await;
}
