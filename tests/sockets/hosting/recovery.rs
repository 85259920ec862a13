//! `wheelhouse rooms recover`, and what becomes of a recovery link's secret.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use super::operator::{Operator, assert_names, fails, succeeds};
use crate::support::{Player, Room, Server};

fn recover(operator: &Operator, server: &Server, code: &str) -> Command {
    let mut command = operator.wheelhouse(&["rooms", "recover", code]);
    command.env("WHEELHOUSE_DATA", server.data_folder());
    command.env("WHEELHOUSE_PUBLIC_URL", "https://party.example/wheel");
    command
}

fn print_secret(server: &Server, room: &Room) -> String {
    let link = succeeds(&mut recover(&Operator::new(), server, &room.code.to_lowercase()));
    let start = format!("https://party.example/wheel/r/{}#recover=", room.code);
    link.trim().strip_prefix(&start).expect(&link).to_owned()
}

/// The server's first frame to a device that opens the link.
async fn open_link(room: &Room, token: &str, secret: &str) -> Value {
    let mut device = Player::open(room.dial()).await;
    device.send(&json!({"type": "hello", "token": token, "recovery": secret})).await.unwrap();
    device.frame().await
}

#[tokio::test]
async fn the_operators_link_crowns_its_opener_in_a_locked_room_in_play_until_it_is_replaced() {
    let mut server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    party[0].ok(json!({"kind": "lock", "password": "forgotten"})).await;
    party.start().await;
    let (room, new_phone) = (party.room.clone(), "n".repeat(32));
    let [earlier, secret] = [(); 2].map(|()| print_secret(&server, &room));
    assert_eq!(open_link(&room, &new_phone, &earlier).await["code"], "bad_recovery_link");

    assert_eq!(open_link(&room, &new_phone, &secret).await["you"]["seats"], json!([1]));

    assert_eq!(party[0].error().await["reason"], "replaced_and_locked");
    server.crash_and_restart();
    assert_eq!(open_link(&room, &new_phone, &secret).await["type"], "welcome");
    let own = "the host's own secret, which is long enough";
    room.open_as(&new_phone).await.ok(json!({"kind": "set_recovery_link", "secret": own})).await;
    assert_eq!(open_link(&room, &new_phone, &secret).await["code"], "bad_recovery_link");
    assert_eq!(open_link(&room, &"t".repeat(32), own).await["you"]["seats"], json!([1]));

    assert!(server.terminate().await.success());
    let stored = fs::read(server.database_file()).unwrap();
    let kept = [String::from_utf8_lossy(&stored).into_owned(), server.log()].concat();
    assert!(!kept.contains(&secret) && !kept.contains(own));
}

#[tokio::test]
async fn a_seated_opener_is_crowned_in_their_own_seat_and_the_packs_are_theirs() {
    let server = Server::start();
    let mut party = server.party("quaylight", &["Ann", "Ben", "Cat"]).await;
    let (path, bearer) =
        (format!("/api/rooms/{}/packs", party.room.code), format!("Bearer {}", party[0].token()));
    server.request("POST", &path, &[("authorization", &bearer)], b"The blue caravan");
    let secret = print_secret(&server, &party.room);

    let you = open_link(&party.room, party[1].token(), &secret).await["you"].take();

    assert_eq!((&you["seats"], &you["own_packs"]), (&json!([2]), &json!([1])));
    party[2].until(|cat| cat.room()["host"] == 2).await;
    assert!(!json!(party[2].frames()).to_string().contains(&secret));
}

#[test]
fn a_wrong_code_or_folder_is_named() {
    let (operator, server) = (Operator::new(), Server::start());

    assert_names(&fails(&mut recover(&operator, &server, "BDFHJK")), &["no room BDFHJK"]);
    assert_names(&fails(&mut recover(&operator, &server, "B2")), &["six letters"]);
    let elsewhere = fails(&mut operator.wheelhouse(&["rooms", "recover", "BDFHJK"]));
    assert_names(&elsewhere, &["no database", "--data"]);
}
