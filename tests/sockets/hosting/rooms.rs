//! `wheelhouse rooms list` and `rooms close`.

use std::process::Command;
use std::time::UNIX_EPOCH;

use serde_json::{Value, json};
use sqlx::{Executor, query, query_scalar};

use super::operator::{Operator, assert_names, fails, succeeds};
use crate::support::{FIXTURES, Server, turned_away};

fn rooms(operator: &Operator, server: &Server, arguments: &[&str]) -> Command {
    let mut command = operator.wheelhouse(&["rooms"]);
    command.args(arguments).arg("--data").arg(server.data_folder());
    command
}

fn listed(server: &Server) -> Value {
    let output = succeeds(&mut rooms(&Operator::new(), server, &["list", "--json"]));
    serde_json::from_str(&output).unwrap()
}

#[tokio::test]
async fn the_list_has_every_room_with_the_latest_first_and_waits_for_no_writer() {
    let mut server = Server::start();
    let now = || UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    assert_eq!(listed(&server), json!([]));
    let (began, empty) = (now(), server.new_room("post"));
    let mut party = server.party("haul", &["Ann", "Ben", "Cat"]).await;
    party[0].ok(json!({"kind": "kick", "target": 3})).await;
    let mut writer = server.database().await;
    writer.execute("BEGIN IMMEDIATE").await.unwrap();

    let list = listed(&server);

    let saved_at = [0, 1].map(|room| list[room]["saved_at"].as_u64().unwrap());
    assert!(saved_at.iter().all(|time| (began..=now()).contains(time)), "{list}");
    let expected = json!([
        {"code": party.room.code, "game": "haul", "seats": 2, "saved_at": saved_at[0]},
        {"code": empty.code, "game": "post", "seats": 0, "saved_at": saved_at[1]},
    ]);
    assert_eq!(list, expected);
    server.kill();
    assert_eq!(listed(&server), expected);
}

#[tokio::test]
async fn the_table_shows_a_damaged_room_and_lets_no_name_steer_the_terminal() {
    let server = Server::start();
    let party = server.party("haul", &["Ann", "Ben", "Cat", "Dan", "Eve"]).await;
    let damage = "UPDATE rooms SET snapshot = '{', saved_at = 86460000000;
                  UPDATE seats SET name = ? WHERE id = 2";
    let damage = query(damage).bind("\u{1B}[2J\u{9B}B\r\ne\u{202E}n");
    damage.execute(&mut server.database().await).await.unwrap();

    let table = succeeds(&mut rooms(&Operator::new(), &server, &["list"]));

    let row = "(damaged)   1970-01-02 00:01      5  Ann, [2JB en, Cat, Dan, …";
    let heading = "CODE    GAME        SAVED (UTC)       SEATS  NAMES";
    assert_eq!(table, format!("{heading}\n{}  {row}\n", party.room.code));
}

#[tokio::test]
async fn a_closed_rooms_players_are_told_though_nobody_moves_and_nothing_of_it_is_left() {
    let (operator, mut server) = (Operator::new(), Server::start());
    let mut party = server.party("quaylight", &["Ann", "Ben"]).await;
    assert!(server.upload(&party.room, party[0].token(), &[], b"The blue caravan").status < 300);
    let mut other = server.party("haul", &["Cat"]).await;
    let code = party.room.code.clone();

    assert_names(&succeeds(&mut rooms(&operator, &server, &["close", &code])), &[&code]);

    for player in &mut party.players {
        assert_eq!(player.error().await["code"], "room_not_found");
        player.closed().await;
    }
    other.start().await;
    server.restart().await;
    assert_eq!(turned_away(party.room.dial()).await.0, "room_not_found");
    let mut database = server.database().await;
    assert!(database.fetch_all("PRAGMA foreign_key_check").await.unwrap().is_empty());
    assert_eq!(listed(&server).as_array().unwrap().len(), 1);
    assert_names(&fails(&mut rooms(&operator, &server, &["close", &code])), &["no room", &code]);
}

#[tokio::test]
async fn nobody_gets_into_a_room_once_it_is_closed() {
    let server = Server::start();
    let party = server.party("haul", &["Ann"]).await;

    succeeds(&mut rooms(&Operator::new(), &server, &["close", &party.room.code]));

    assert_eq!(server.get(&format!("/api/rooms/{}", party.room.code)).status, 404);
    assert_eq!(turned_away(party.room.dial()).await.0, "room_not_found");
}

#[tokio::test]
async fn an_older_releases_database_is_not_migrated_under_it() {
    let (operator, server) = (Operator::new(), Server::unstarted(&[]));
    std::fs::copy(format!("{FIXTURES}/format-1.db"), server.database_file()).unwrap();

    let code = listed(&server)[0]["code"].take();
    succeeds(&mut rooms(&operator, &server, &["close", code.as_str().unwrap()]));

    let version = query_scalar::<_, u32>("SELECT max(version) FROM _sqlx_migrations");
    assert_eq!(version.fetch_one(&mut server.database().await).await.unwrap(), 1);
}
