//! `wheelhouse backup`, and restoring as the manual says.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown, symlink};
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

/// `DynamicUser` makes the data folder a link to one that belongs to an id of systemd's choosing.
#[test]
fn the_manuals_restore_fits_a_linked_folder_of_another_user_with_a_log_left_in_it() {
    let (operator, mut server) = (Operator::new(), Server::unstarted(&[]));
    let (link, private) = (server.data_folder(), server.data_folder().with_file_name("private"));
    fs::rename(&link, &private).and_then(|()| symlink("private", &link)).unwrap();
    server.launch();
    let kept = server.new_room("haul");
    succeeds(&mut backup(&operator, &server, "friday.db"));
    let later = server.new_room("haul");
    server.kill();
    let _only_root_can = chown(&private, Some(61234), None);
    let blocks = include_str!("../../../docs/hosting.md").split("```");
    let recipe =
        blocks.filter_map(|it| it.strip_prefix("sh\n")).find(|it| it.contains("systemctl stop"));
    let recipe = recipe.unwrap().replace("/var/lib/wheelhouse", link.to_str().unwrap());

    succeeds(operator.program("/bin/sh").args(["-ec", &recipe.replace("systemctl", "true")]));

    let owner = |path| fs::metadata(path).unwrap().uid();
    assert!(link.is_symlink() && owner(server.database_file()) == owner(private));
    server.launch();
    let status = |code: &str| server.get(&format!("/api/rooms/{code}")).status;
    assert_eq!((status(&kept.code), status(&later.code)), (200, 404));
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
