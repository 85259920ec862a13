//! `wheelhouse backup`, and restoring as the manual says.

use std::fs;
use std::process::Command;

use serde_json::json;

use super::operator::{Operator, assert_names, fails, succeeds};
use crate::support::{Party, Server};

fn backup(operator: &Operator, server: &Server, file: &str) -> Command {
    operator.wheelhouse(&["backup", file, "--data", server.data_folder().to_str().unwrap()])
}

fn restored(operator: &Operator, file: &str) -> Server {
    let mut server = Server::unstarted(&["--time-scale", "10"]);
    fs::copy(operator.path(file), server.database_file()).unwrap();
    server.launch();
    server
}

#[tokio::test]
async fn a_game_backed_up_while_it_is_played_goes_on_from_there_when_restored() {
    let (operator, server) = (Operator::new(), Server::start());
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    party.start().await;
    party.step().await;
    party[0].ok(json!({"kind": "pause"})).await;
    let game = party.game().clone();

    succeeds(&mut backup(&operator, &server, "copy.db"));
    party[0].ok(json!({"kind": "to_lobby"})).await;

    let elsewhere = restored(&operator, "copy.db");
    let mut party = Party { room: elsewhere.room(&party.room.code), players: party.players };
    party.reconnect().await;
    assert_eq!(party.game(), &game);
    party[0].ok(json!({"kind": "resume"})).await;
    party.play_to_the_end().await;
}

#[tokio::test]
async fn a_backup_holds_no_write_that_is_half_done_and_does_not_wait_for_it() {
    let (operator, server) = (Operator::new(), Server::start());
    let party = server.party("haul", &["Ann", "Ben"]).await;
    let mut writer = server.database().await;
    let half = "BEGIN IMMEDIATE; DELETE FROM seats WHERE name = 'Ben'";
    sqlx::raw_sql(half).execute(&mut writer).await.unwrap();

    succeeds(&mut backup(&operator, &server, "copy.db"));

    let elsewhere = restored(&operator, "copy.db");
    let watcher = elsewhere.room(&party.room.code).watch().await;
    assert_eq!(watcher.room()["seats"][1]["name"], "Ben");
}

#[test]
fn a_backup_after_a_crash_holds_what_was_only_in_the_log() {
    let (operator, mut server) = (Operator::new(), Server::start());
    let code = server.new_room("haul").code;
    server.kill();

    succeeds(&mut backup(&operator, &server, "copy.db"));

    assert_eq!(restored(&operator, "copy.db").get(&format!("/api/rooms/{code}")).status, 200);
}

#[test]
fn a_backup_never_replaces_a_file() {
    let (operator, server) = (Operator::new(), Server::start());
    operator.write("copy.db", "last week's");

    let refusal = fails(&mut backup(&operator, &server, "copy.db"));

    assert_names(&refusal, &["copy.db exists already"]);
    assert_eq!(fs::read_to_string(operator.path("copy.db")).unwrap(), "last week's");
}

#[test]
fn a_backup_that_fails_says_why_and_leaves_nothing() {
    let (operator, server) = (Operator::new(), Server::unstarted(&[]));
    let refusal = |file| fails(&mut backup(&operator, &server, file));

    assert_names(&refusal("copy.db"), &["there is no database at", "--data"]);
    fs::write(server.database_file(), "not a database ".repeat(100)).unwrap();
    assert_names(&refusal("copy.db"), &["was not backed up to copy.db", "not a database"]);
    assert_names(&refusal("nowhere/copy.db"), &["nowhere/copy.db", "No such file"]);

    assert_eq!(fs::read_dir(operator.path("")).unwrap().count(), 0);
}
