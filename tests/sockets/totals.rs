//! The server's totals for rooms and for stored packs.

use std::thread;

use serde_json::{Value, json};

use crate::packs::upload;
use crate::support::*;

/// About 4,000 bytes as it is stored.
fn pack(name: &str) -> String {
    (0..50).map(|number| format!("{name} {number}\n")).collect()
}

fn refusal(reply: &Reply) -> Value {
    let body = reply.json();
    json!([reply.status, body["code"], body["reason"], body["params"]])
}

#[tokio::test]
async fn rooms_that_are_made_at_once_stop_at_the_total() {
    let server = Server::with(&["--max-rooms", "3"]);
    let create = || server.post("/api/rooms", &json!({"game": "haul"}));
    let at_once =
        thread::scope(|scope| [(); 8].map(|()| scope.spawn(create)).map(|it| it.join().unwrap()));
    let replies = at_once.into_iter().chain([(); 3].map(|()| create()));
    assert_eq!(replies.filter(|reply| reply.status == 201).count(), 3);

    let reply = create();
    assert_eq!(refusal(&reply), json!([409, "server_full", "too_many_rooms", {"limit": 3}]));
    assert!(reply.error().1.contains("limit of 3 rooms"), "{}", reply.body);

    let delete = "DELETE FROM rooms WHERE code = (SELECT min(code) FROM rooms)";
    sqlx::query(delete).execute(&mut server.database().await).await.unwrap();
    assert_eq!(create().status, 201);
}

#[tokio::test]
async fn every_rooms_packs_share_a_total_and_a_removed_pack_gives_its_space_back() {
    let server = Server::with(&["--max-stored-pack-bytes", "6000"]);
    let mut ann = server.new_room("quaylight").join("Ann").await;
    let ben = server.new_room("quaylight").join("Ben").await;
    assert_eq!(upload(&server, &ann, "name=Elms", &pack("Elm")).status, 201);

    let reply = upload(&server, &ben, "", &pack("Oak"));
    assert_eq!(refusal(&reply), json!([409, "server_full", "no_space_for_pack", {"limit": 6000}]));
    assert!(reply.error().1.contains("--max-stored-pack-bytes"), "{}", reply.body);
    assert_eq!(upload(&server, &ben, "preview=true", &pack("Oak")).status, 200);
    assert_eq!(upload(&server, &ann, "", &pack("Elm")).json()["same_as"], "Elms");

    ann.ok(json!({"kind": "remove_pack", "pack": 1})).await;
    assert_eq!(upload(&server, &ben, "", &pack("Oak")).status, 201);
}

#[tokio::test]
async fn a_database_that_is_over_both_totals_opens_and_plays() {
    let mut server = Server::start();
    let mut party = server.party("quaylight", &["Ann", "Ben"]).await;
    server.new_room("haul");
    assert_eq!(upload(&server, &party[0], "", &pack("Elm")).status, 201);
    party[0].ok(json!({"kind": "configure", "settings": {"only_packs": true}})).await;

    server.flags.extend(["--max-rooms=1", "--max-stored-pack-bytes=1"].map(String::from));
    server.crash_and_restart();
    party.reconnect().await;
    assert_eq!(upload(&server, &party[0], "", &pack("Oak")).error().0, "server_full");
    party[0].ok(json!({"kind": "start"})).await;
    party[0].ok(json!({"kind": "close_voting"})).await;
    assert_eq!(party[0].room()["puzzles"], json!({"used": 1, "left": 49}));
}
