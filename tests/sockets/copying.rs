//! A new room with the packs and settings of another.

use serde_json::{Value, json};

use crate::editing::{PETS, SHORT_WAITS, ask, entries, numbered, reason};
use crate::packs::upload;
use crate::support::*;

/// Asks for a copy of the player's room, with whatever else `body` says.
pub(crate) fn copy(server: &Server, who: &Player, mut body: Value) -> Reply {
    body["copy"] = who.room()["code"].clone();
    let bearer = format!("Bearer {}", who.token());
    server.request("POST", "/api/rooms", &[("authorization", &bearer)], body.to_string().as_bytes())
}

pub(crate) fn made(server: &Server, reply: &Reply) -> Room {
    assert_eq!(reply.status, 201, "{reply:?}");
    server.room(reply.json()["code"].as_str().unwrap())
}

#[tokio::test]
async fn a_copy_has_the_packs_and_settings_a_fresh_pool_and_a_life_of_its_own() {
    let mut server = Server::start();
    let original = server.new_room("quaylight");
    let (mut ann, _ben) = (original.join("Ann").await, original.join("Ben").await);
    upload(&server, &ann, "name=Pets", PETS);
    upload(&server, &ann, "name=Elms", &numbered("Elm", 501));
    ann.ok(json!({"kind": "configure", "settings": {"only_packs": true, "rounds": 1}})).await;
    for kind in ["start", "close_voting", "to_lobby"] {
        ann.ok(json!({"kind": kind})).await;
    }
    let before = ann.room().clone();
    ann.ok(json!({"kind": "configure", "settings": {"closed": true}})).await;
    let room = made(&server, &copy(&server, &ann, json!({})));
    ann.ok(json!({"kind": "remove_pack", "pack": 2})).await;
    server.crash_and_restart();

    let mut ann = room.open_as(ann.token()).await;
    ann.ok(json!({"kind": "join", "name": "Ann"})).await;
    for part in ["game", "settings", "packs"] {
        assert_eq!(ann.room()[part], before[part]);
    }
    assert_eq!(ann.room()["puzzles"], json!({"used": 0, "left": 503}));
    assert_eq!(entries(&server, &ann, 1)[0]["clue"], "He barks");
    assert_eq!(entries(&server, &ann, 2).len(), 501);
    assert_eq!(upload(&server, &ann, "", "Oak").status, 201);
    ann.until(|ann| ann.you["own_packs"] == json!([1, 2, 3])).await;
}

#[tokio::test]
async fn whoever_first_sits_in_a_copy_can_play_its_packs_but_not_read_them() {
    let server = Server::start();
    let ann = server.new_room("quaylight").join("Ann").await;
    upload(&server, &ann, "", PETS);
    let room = made(&server, &copy(&server, &ann, json!({"game": "classic"})));

    let ben = room.join("Ben").await;
    assert_eq!(
        (&ben.room()["game"], &ben.room()["supplied_puzzles"]),
        (&json!("classic"), &json!(2))
    );
    assert_eq!(reason(&ask(&server, &ben, "GET", "packs/1", "")), json!([403, "not_your_pack"]));
}

#[tokio::test]
async fn nobody_carries_off_a_pack_that_another_added() {
    let server = Server::with(&SHORT_WAITS);
    let room = server.new_room("quaylight");
    let ann = room.join("Ann").await;
    upload(&server, &ann, "", PETS);
    assert_eq!(reason(&copy(&server, &room.watch().await, json!({}))), json!([403, "not_host"]));
    assert_eq!(server.post("/api/rooms", &json!({"copy": room.code})).error().0, "not_host");
    assert_eq!(server.post("/api/rooms", &json!({"copy": "nowhere"})).error().0, "room_not_found");

    let token = ann.close();
    let mut stranger = room.join("Sly").await;
    stranger.until(|sly| sly.room()["host"] == 2).await;
    assert_eq!(reason(&copy(&server, &stranger, json!({}))), json!([403, "crown_is_lent"]));

    upload(&server, &stranger, "name=Trees", "Elm");
    room.open_as(&token).await.ok(json!({"kind": "make_host", "target": 2})).await;
    let theirs = made(&server, &copy(&server, &stranger, json!({}))).watch().await;
    assert_eq!(theirs.room()["packs"], json!([{"id": 2, "name": "Trees", "puzzles": 1}]));
}

#[tokio::test]
async fn a_copy_needs_the_create_key_and_space_within_both_totals() {
    let mut server = Server::start();
    let room = server.new_room("quaylight");
    let mut ann = room.join("Ann").await;
    upload(&server, &ann, "", &numbered("Elm", 50));
    let flags =
        ["--create-key=open-sesame-please", "--max-stored-pack-bytes=6000", "--max-rooms=2"];
    server.flags.extend(flags.map(String::from));
    server.crash_and_restart();
    ann = room.open_as(ann.token()).await;
    let with_key = |ann: &Player| copy(&server, ann, json!({"key": "open-sesame-please"}));

    assert_eq!(reason(&copy(&server, &ann, json!({}))), json!([403, "create_key_required"]));
    assert_eq!(reason(&with_key(&ann)), json!([409, "no_space_for_pack"]));
    assert_eq!(ask(&server, &ann, "PUT", "packs/1?version=0", "Elm").status, 201);
    assert_eq!(with_key(&ann).status, 201);
    assert_eq!(reason(&with_key(&ann)), json!([409, "too_many_rooms"]));
}

#[tokio::test]
async fn a_copy_counts_as_a_new_room_against_its_address() {
    let server = Server::with_rate_limits(&[]);
    let ann = server.new_room("haul").join("Ann").await;
    let refusal = (0..200).map(|_| copy(&server, &ann, json!({}))).find(|it| it.status != 201);
    assert_eq!(refusal.unwrap().error().0, "rate_limited");
}
