//! What other programs and a starved machine do to the database under a running server.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::json;
use sha2::{Digest, Sha384};
use sqlx::{Connection, Executor, query, query_scalar};

use crate::support::words::{in_voting, play};
use crate::support::{BINARY, Party, Player, Server, eventually, turned_away};

/// One wait for a lock takes 5 s. A wait for each of eight rooms would take 40.
const ONE_SHARED_WAIT: Duration = Duration::from_secs(25);
const NO_TIMER_FIRES: [&str; 2] = ["--time-scale", "0.001"];

async fn game_in_play(server: &Server) -> Party {
    let mut party = server.party("haul", &["Ann"]).await;
    party.start().await;
    party
}

fn back_up(server: &Server, copy: &Path) {
    let mut backup = Command::new(BINARY);
    backup.env_clear().arg("backup").arg(copy).arg("--data").arg(server.data_folder());
    assert!(backup.output().unwrap().status.success());
}

async fn assert_nothing_is_saved(server: &Server, party: &mut Party) {
    assert_eq!(party[0].refused(json!({"kind": "cast"})).await, "not_saved");
    assert_eq!(party[0].error().await["code"], "database_unreachable");
    assert_eq!(server.post("/api/rooms", &json!({"game": "haul"})).error().0, "not_saved");
    assert_eq!(server.get("/healthz").status, 503);
    assert!(server.log().contains("was deleted or replaced"));
}

async fn assert_restored(server: &mut Server, party: &mut Party) {
    server.launch();
    let check = query_scalar::<_, String>("PRAGMA integrity_check");
    assert_eq!(check.fetch_one(&mut server.database().await).await.unwrap(), "ok");
    party.reconnect().await;
    assert_eq!(party.game()["casts"], 0);
    party[0].ok(json!({"kind": "cast"})).await;
}

#[tokio::test]
async fn a_database_that_is_a_link_to_another_folder_plays_on() {
    let mut server = Server::start();
    let mut party = game_in_play(&server).await;
    server.terminate().await;
    let elsewhere = tempfile::tempdir().unwrap();
    let target = elsewhere.path().join("moved.db");
    fs::rename(server.database_file(), &target).unwrap();
    std::os::unix::fs::symlink(target, server.database_file()).unwrap();

    assert_restored(&mut server, &mut party).await;
    assert_eq!(server.get("/healthz").status, 200);
}

#[tokio::test]
async fn no_move_is_accepted_once_the_data_folder_is_deleted() {
    let server = Server::start();
    let mut party = game_in_play(&server).await;

    fs::remove_dir_all(server.data_folder()).unwrap();

    assert_nothing_is_saved(&server, &mut party).await;
}

#[tokio::test]
async fn no_move_is_accepted_once_the_log_is_deleted_and_a_clean_stop_keeps_the_earlier_ones() {
    let mut server = Server::start();
    let mut party = game_in_play(&server).await;

    fs::remove_file(server.data_folder().join("wheelhouse.db-wal")).unwrap();

    assert_nothing_is_saved(&server, &mut party).await;
    assert!(server.terminate().await.success());
    assert_restored(&mut server, &mut party).await;
}

/// Backs a game up, plays on, and lets `restore` put the backup in the database's place.
async fn restore_while_serving(restore: impl Fn(&Path, &Server)) {
    for is_stop_clean in [true, false] {
        let mut server = Server::start();
        let mut party = game_in_play(&server).await;
        let backup = server.data_folder().with_file_name("backup.db");
        back_up(&server, &backup);
        party[0].ok(json!({"kind": "cast"})).await;

        restore(&backup, &server);

        assert_nothing_is_saved(&server, &mut party).await;
        if is_stop_clean {
            assert!(server.terminate().await.success());
        }
        server.kill();
        assert_restored(&mut server, &mut party).await;
    }
}

#[tokio::test]
async fn a_restore_into_a_new_folder_stops_all_saves_until_a_restart_finds_it() {
    restore_while_serving(|backup, server| {
        fs::rename(server.data_folder(), server.data_folder().with_extension("old")).unwrap();
        fs::create_dir(server.data_folder()).unwrap();
        fs::copy(backup, server.database_file()).unwrap();
    })
    .await;
}

#[tokio::test]
async fn a_restore_by_renaming_the_file_stops_all_saves_until_a_restart_finds_it() {
    restore_while_serving(|backup, server| fs::rename(backup, server.database_file()).unwrap())
        .await;
}

#[tokio::test]
async fn a_restore_by_copying_over_the_file_stops_all_saves_until_a_restart_finds_it() {
    restore_while_serving(|backup, server| {
        fs::copy(backup, server.database_file()).unwrap();
    })
    .await;
}

#[tokio::test]
async fn a_plain_copy_from_before_the_last_start_is_noticed_though_nobody_moves() {
    let mut server = Server::start();
    let mut party = game_in_play(&server).await;
    server.terminate().await;
    let copy = fs::read(server.database_file()).unwrap();
    server.launch();
    party.reconnect().await;
    party[0].ok(json!({"kind": "cast"})).await;

    fs::write(server.database_file(), copy).unwrap();

    eventually("it is logged", async || server.log().contains("nothing can be saved")).await;
    assert!(server.terminate().await.success());
    assert_restored(&mut server, &mut party).await;
}

#[tokio::test]
async fn another_programs_upkeep_is_not_taken_for_a_restore() {
    let server = Server::start();
    let mut party = game_in_play(&server).await;
    let mut other_program = server.database().await;

    for upkeep in ["PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM", "PRAGMA wal_checkpoint(FULL)"] {
        other_program.execute(upkeep).await.unwrap();

        party[0].ok(json!({"kind": "cast"})).await;
        assert_eq!(server.get("/healthz").status, 200);
    }
}

async fn eight_races(server: &Server) -> Vec<Party> {
    let race = async |_| {
        let mut party = in_voting(server, "quaylight").await;
        play(&mut party, 0, json!({"kind": "close_voting"})).await;
        party
    };
    join_all((0..8).map(race)).await
}

#[tokio::test]
async fn all_rooms_share_one_wait_for_another_programs_lock_and_play_on_after_it() {
    let server = Server::with(&NO_TIMER_FIRES);
    let mut parties = eight_races(&server).await;
    let mut other_program = server.database().await;
    other_program.execute("BEGIN IMMEDIATE").await.unwrap();

    let everyone = parties.iter_mut().flat_map(|party| &mut party.players);
    let refusals = join_all(everyone.map(|player| player.refused(json!({"kind": "ring"}))));

    assert_eq!(tokio::time::timeout(ONE_SHARED_WAIT, refusals).await.unwrap(), ["not_saved"; 24]);
    assert_eq!(server.get("/healthz").status, 503);
    assert!(server.log().contains("another program has the database locked"));
    other_program.execute("ROLLBACK").await.unwrap();
    assert_eq!(server.get("/healthz").status, 200);
    parties[0][0].ok(json!({"kind": "ring"})).await;
}

#[tokio::test]
async fn another_programs_lock_does_not_hold_up_a_stop_for_each_room() {
    let mut server = Server::with(&NO_TIMER_FIRES);
    let _parties = eight_races(&server).await;
    let mut other_program = server.database().await;
    other_program.execute("BEGIN IMMEDIATE").await.unwrap();
    let began = Instant::now();

    assert!(server.terminate().await.success());

    assert!(began.elapsed() < ONE_SHARED_WAIT);
    assert_eq!(server.log().matches("a save failed").count(), 8, "each room had its turn");
}

#[tokio::test]
async fn rooms_open_while_a_crowd_holds_every_file_that_the_server_may_have() {
    let mut server = Server::with(&["--hello-seconds", "9999", "--header-seconds", "9999"]);
    let room = server.new_room("haul");
    server.most_open_files = Some(64);
    server.restart().await;
    let mut early = Player::open(room.dial()).await;
    let _crowd: Vec<_> =
        (0..80).map(|_| std::net::TcpStream::connect(server.address()).unwrap()).collect();
    eventually("the files run out", async || server.log().contains("Too many open files")).await;

    early.send(&json!({"type": "hello", "token": "t".repeat(32)})).await.unwrap();

    assert_eq!(early.frame().await["type"], "welcome");
    early.ok(json!({"kind": "join", "name": "Ann"})).await;
}

#[tokio::test]
async fn a_read_that_fails_through_no_fault_of_the_room_can_be_tried_again() {
    let server = Server::start();
    let room = server.new_room("haul");
    let mut other_program = server.database().await;
    other_program.execute("ALTER TABLE seats RENAME TO away").await.unwrap();

    assert_eq!(turned_away(room.dial()).await.0, "database_unreachable");

    other_program.execute("ALTER TABLE away RENAME TO seats").await.unwrap();
    room.join("Ann").await;
}

#[tokio::test]
async fn the_log_shrinks_once_an_outside_reader_leaves_though_nobody_moves() {
    let server = Server::start();
    let log = server.data_folder().join("wheelhouse.db-wal");
    let log_mib = || fs::metadata(&log).unwrap().len() >> 20;
    let mut reader = server.database().await;
    reader.execute("BEGIN; SELECT * FROM rooms").await.unwrap();
    let ballast = "CREATE TABLE ballast AS SELECT zeroblob(12 << 20)";
    server.database().await.execute(ballast).await.unwrap();
    let mut party = game_in_play(&server).await;
    assert!(log_mib() >= 12);

    reader.close().await.unwrap();

    eventually("the log shrinks", async || log_mib() == 0).await;
    party[0].ok(json!({"kind": "cast"})).await;
}

#[test]
fn a_start_on_a_full_disk_names_the_cause() {
    let mut server = Server::unstarted(&[]);
    server.largest_file_kib = Some(16);

    assert_eq!(server.try_launch().unwrap_err().code(), Some(1));

    assert!(server.log().contains("The disk is full"));
    server.largest_file_kib = None;
    server.launch();
}

#[tokio::test]
async fn a_database_from_a_windows_checkout_opens_and_one_from_another_migration_does_not() {
    let mut server = Server::start();
    let room = server.new_room("haul");
    let on_windows = include_str!("../../migrations/0001_rooms.sql").replace('\n', "\r\n");

    for (sql, opens) in [(on_windows.replace("STRICT", ""), false), (on_windows, true)] {
        server.kill();
        let update = query("UPDATE _sqlx_migrations SET checksum = ? WHERE version = 1");
        update
            .bind(Sha384::digest(sql).to_vec())
            .execute(&mut server.database().await)
            .await
            .unwrap();

        assert_eq!(server.try_launch().is_ok(), opens);
    }

    assert!(server.log().contains("migration 1 was previously applied but has been modified"));
    room.join("Ann").await;
}
