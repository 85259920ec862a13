//! Reading a pack back, replacing it and downloading it.

use std::thread;

use serde_json::{Value, json};

use crate::packs::upload;
use crate::support::*;

pub(crate) const PETS: &str = "category,answer,clue\nPets,Old Rex,He barks\nPets,Tiddles,";
pub(crate) const SHORT_WAITS: [&str; 2] = ["--host-gone-seconds", "0.05"];

/// Asks for `path` within the player's room, with their token.
pub(crate) fn ask(server: &Server, who: &Player, method: &str, path: &str, body: &str) -> Reply {
    let path = format!("/api/rooms/{}/{path}", who.room()["code"].as_str().unwrap());
    let bearer = format!("Bearer {}", who.token());
    server.request(method, &path, &[("authorization", &bearer)], body.as_bytes())
}

pub(crate) fn entries(server: &Server, who: &Player, pack: u32) -> Vec<Value> {
    let reply = ask(server, who, "GET", &format!("packs/{pack}"), "");
    assert_eq!(reply.status, 200, "{reply:?}");
    reply.body.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub(crate) fn reason(reply: &Reply) -> Value {
    json!([reply.status, reply.json()["reason"]])
}

pub(crate) fn numbered(name: &str, count: usize) -> String {
    (0..count).map(|number| format!("{name} {number}\n")).collect()
}

fn pets() -> [Value; 2] {
    [
        json!({"category": "Pets", "answer": "Old Rex", "clue": "He barks"}),
        json!({"category": "Pets", "answer": "Tiddles"}),
    ]
}

/// Ann's room, with `PETS` as its first pack.
async fn with_pets(server: &Server) -> Party {
    let party = server.party("quaylight", &["Ann", "Ben"]).await;
    assert_eq!(upload(server, &party[0], "name=Pets", PETS).status, 201);
    party
}

#[track_caller]
fn assert_pack_is_closed(server: &Server, who: &Player, expected: Value) {
    for (method, path, body) in [
        ("GET", "packs/1", ""),
        ("GET", "packs/1/puzzles.csv", ""),
        ("PUT", "packs/1?version=0", "Mine now"),
        ("PUT", "packs/1?preview=true", "Mine now"),
    ] {
        assert_eq!(reason(&ask(server, who, method, path, body)), expected, "{method} {path}");
    }
}

#[tokio::test]
async fn a_replaced_pack_keeps_its_place_and_outlives_a_crash() {
    let mut server = Server::start();
    let mut party = with_pets(&server).await;
    upload(&server, &party[0], "name=Trees", "Elm");
    assert_eq!(entries(&server, &party[0], 1), pets());

    let typed = [json!({"answer": "Goldie", "clue": "She swims"}), pets()[0].clone()];
    let file = typed.map(|entry| entry.to_string()).join("\n");
    let reply = ask(&server, &party[0], "PUT", "packs/1?version=0&name=Zoo", &file);
    assert_eq!((reply.status, &reply.json()["puzzles"][0]["clue"]), (201, &json!("She swims")));
    party[1].until(|ben| ben.room()["packs"][0]["name"] == "Zoo").await;

    server.crash_and_restart();
    party.reconnect().await;
    let packs =
        json!([{"id": 1, "name": "Zoo", "puzzles": 2}, {"id": 2, "name": "Trees", "puzzles": 1}]);
    assert_eq!(party[0].room()["packs"], packs);
    let goldie = json!({"category": "Zoo", "answer": "Goldie", "clue": "She swims"});
    assert_eq!(entries(&server, &party[0], 1), [goldie, pets()[0].clone()]);
    assert_eq!(ask(&server, &party[0], "GET", "packs/1", "").header("pack-version"), "1");
}

#[tokio::test]
async fn of_two_tabs_that_save_the_same_version_one_is_told() {
    let server = Server::start();
    let party = with_pets(&server).await;
    let save = |file| ask(&server, &party[0], "PUT", "packs/1?version=0", file);
    let files = ["Left", "Right"];
    let replies = thread::scope(|scope| {
        files.map(|file| scope.spawn(move || save(file))).map(|it| it.join().unwrap())
    });
    let winner = replies.iter().position(|reply| reply.status == 201).unwrap();
    assert_eq!(reason(&replies[1 - winner]), json!([409, "pack_changed"]));
    assert_eq!(replies[1 - winner].json()["params"], json!({"version": 1}));
    assert_eq!(entries(&server, &party[0], 1)[0]["answer"], files[winner]);

    let blind = ask(&server, &party[0], "PUT", "packs/1", "Blind");
    assert_eq!(reason(&blind), json!([400, "version_missing"]));
}

#[tokio::test]
async fn a_preview_a_flawed_strict_save_and_a_refusal_all_leave_the_pack_as_it_was() {
    let server = Server::with(&["--max-pack-rows", "30", "--max-pack-bytes", "900"]);
    let party = with_pets(&server).await;
    let put = |query, file: &str| ask(&server, &party[0], "PUT", &format!("packs/{query}"), file);
    let wordy = format!("answer,clue\nCake,{}", "so ".repeat(60));

    assert_eq!(put("1?preview=true", "Goldie").status, 200);
    assert_eq!(put("1?version=0&strict=true", "Goldie\n1969").json()["problems"][0]["row"], 2);
    assert_eq!(put("1?version=0&strict=true", &wordy).json()["clue_problems"][0]["row"], 2);
    assert_eq!(upload(&server, &party[0], "strict=true", "Goldie\n1969").status, 200);
    assert_eq!(reason(&put("1?version=0", "1969")), json!([422, "no_puzzles"]));
    assert_eq!(reason(&put("1?version=0", &numbered("Elm", 31))), json!([413, "too_many_rows"]));
    assert_eq!(reason(&put("1?version=0", &"x".repeat(901))), json!([413, "pack_too_large"]));
    for pack in ["2?version=0", "one?version=0"] {
        assert_eq!(reason(&put(pack, "Goldie")), json!([400, "no_such_pack"]));
    }
    assert_eq!(entries(&server, &party[0], 1), pets());
}

#[tokio::test]
async fn only_what_a_pack_grows_by_counts_against_the_total() {
    let server = Server::with(&["--max-stored-pack-bytes", "6000", "--max-packs", "1"]);
    let ann = server.new_room("quaylight").join("Ann").await;
    assert_eq!(upload(&server, &ann, "", &numbered("Elm", 50)).status, 201);
    assert_eq!(ask(&server, &ann, "PUT", "packs/1?version=0", &numbered("Oak", 55)).status, 201);
    let doubled = ask(&server, &ann, "PUT", "packs/1?version=1", &numbered("Oak", 110));
    assert_eq!(reason(&doubled), json!([409, "no_space_for_pack"]));
}

#[tokio::test]
async fn a_download_of_several_pages_uploads_as_the_same_puzzles() {
    let server = Server::start();
    let ann = server.new_room("quaylight").join("Ann").await;
    let ben = server.new_room("quaylight").join("Ben").await;
    upload(&server, &ann, "", &(numbered("Elm", 1000) + "=Crème, brûlée"));

    let download = ask(&server, &ann, "GET", "packs/1/puzzles.csv", "");
    assert_eq!(download.header("content-type"), "text/csv; charset=utf-8");
    assert!(download.body.ends_with("Our own,\"'=Crème, brûlée\",,\r\n"));
    assert_eq!(upload(&server, &ben, "name=Other", &download.body).json()["puzzle_count"], 1001);
    assert_eq!(entries(&server, &ben, 1), entries(&server, &ann, 1));
}

#[tokio::test]
async fn a_pack_is_closed_to_guests_to_other_sites_and_to_its_owner_during_a_game() {
    let server = Server::start();
    let mut party = with_pets(&server).await;
    let trial = |who: &Player| ask(&server, who, "POST", "trial", r#"{"answer":"Old Rex"}"#);
    assert_eq!(trial(&party[0]).json()["ropes"], json!(["OLD REX"]));
    for guest in [&party[1], &party.room.watch().await] {
        assert_pack_is_closed(&server, guest, json!([403, "not_host"]));
        assert_eq!(reason(&trial(guest)), json!([403, "not_host"]));
    }
    let path = format!("/api/rooms/{}/packs/1?version=0", party.room.code);
    assert_eq!(reason(&server.get(&path)), json!([403, "not_host"]));
    let bearer = format!("Bearer {}", party[0].token());
    let elsewhere = [("authorization", bearer.as_str()), ("origin", "http://elsewhere.example")];
    assert_eq!(server.request("PUT", &path, &elsewhere, b"Mine").error().0, "forbidden_origin");

    party[0].ok(json!({"kind": "start"})).await;
    assert_pack_is_closed(&server, &party[0], json!([409, "game_running"]));
    assert_eq!(reason(&trial(&party[0])), json!([409, "game_running"]));
    party[0].ok(json!({"kind": "to_lobby"})).await;
    assert_eq!(entries(&server, &party[0], 1), pets());
}

#[tokio::test]
async fn a_pack_does_not_come_with_the_crown_whether_lent_or_given() {
    let server = Server::with(&SHORT_WAITS);
    let mut party = with_pets(&server).await;
    let token = party.players.remove(0).close();
    party[0].until(|ben| ben.room()["host"] == 2).await;
    assert_pack_is_closed(&server, &party[0], json!([403, "crown_is_lent"]));

    let mut ann = party.room.open_as(&token).await;
    ann.ok(json!({"kind": "make_host", "target": 2})).await;
    assert_pack_is_closed(&server, &party[0], json!([403, "not_your_pack"]));
    assert_pack_is_closed(&server, &ann, json!([403, "not_host"]));
}

#[tokio::test]
async fn a_played_puzzle_is_marked_and_editing_does_not_bring_it_back() {
    let server = Server::start();
    let room = server.new_room("quaylight");
    let (mut ann, _ben) = (room.join("Ann").await, room.join("Ben").await);
    upload(&server, &ann, "", &numbered("Elm", 10));
    ann.ok(json!({"kind": "configure", "settings": {"only_packs": true}})).await;
    for kind in ["start", "close_voting", "to_lobby"] {
        ann.ok(json!({"kind": kind})).await;
    }
    let played: Vec<_> =
        entries(&server, &ann, 1).into_iter().filter(|it| it["used"] == true).collect();
    assert_eq!(played.len(), 1);
    assert_eq!(ask(&server, &ann, "POST", "trial", &played[0].to_string()).json()["used"], true);

    let file = format!("{}\n{}", played[0], json!({"answer": "Oak"}));
    assert_eq!(ask(&server, &ann, "PUT", "packs/1?version=0", &file).status, 201);
    ann.until(|ann| ann.room()["puzzles"] == json!({"used": 1, "left": 1})).await;
}
