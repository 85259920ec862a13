//! Uploading a pack, and packs on the server's disk.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

pub(crate) const SAMPLES: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../packs/tests/reading/samples");
const PETS: &str = "category,answer\nOur pets,Old Rex\nOur pets,Tiddles the Third\nOur pets,42";

pub(crate) fn upload(server: &Server, from: &Player, query: &str, file: &str) -> Reply {
    let authorization = format!("Bearer {}", from.token());
    let headers = [("authorization", authorization.as_str())];
    server.request("POST", &path(from, query), &headers, file.as_bytes())
}

fn path(player: &Player, query: &str) -> String {
    format!("/api/rooms/{}/packs?{query}", player.room()["code"].as_str().unwrap())
}

fn refusal(reply: &Reply) -> (u16, Value) {
    (reply.status, reply.json()["code"].clone())
}

/// The room's packs, as a newcomer is told of them.
async fn packs(room: &Room) -> Value {
    room.watch().await.room()["packs"].clone()
}

/// Opens a vote, reads its categories and goes back to the lobby.
async fn ballot(party: &mut Party) -> Vec<String> {
    party[0].ok(json!({"kind": "start"})).await;
    let categories = party.game()["ballot"]["categories"].as_array().unwrap();
    let names = categories.iter().map(|it| it["name"].as_str().unwrap().to_owned()).collect();
    party[0].ok(json!({"kind": "to_lobby"})).await;
    names
}

fn numbered_lines(count: usize) -> String {
    (0..count).map(|number| format!("Puzzle {number}\n")).collect()
}

#[tokio::test]
async fn only_the_host_may_upload_and_only_from_the_servers_own_pages() {
    let server = Server::start();
    let party = server.party("quaylight", &["Ann", "Ben"]).await;
    let other_host = server.new_room("quaylight").join("Cat").await;
    let post = |headers: &[(&str, &str)]| {
        refusal(&server.request("POST", &path(&party[0], ""), headers, PETS.as_bytes()))
    };
    let [ann, ben, cat] =
        [&party[0], &party[1], &other_host].map(|it| format!("Bearer {}", it.token()));

    assert_eq!(post(&[]), (403, json!("not_host")));
    assert_eq!(post(&[("authorization", &ben)]), (403, json!("not_host")));
    assert_eq!(post(&[("authorization", &cat)]), (403, json!("not_host")));
    let elsewhere = [("authorization", ann.as_str()), ("origin", "http://elsewhere.example")];
    assert_eq!(post(&elsewhere), (403, json!("forbidden_origin")));
    assert_eq!(packs(&party.room).await, json!([]));
}

#[tokio::test]
async fn a_guest_or_an_oversized_file_is_refused_before_the_body_is_sent() {
    let server = Server::start();
    let party = server.party("quaylight", &["Ann", "Ben"]).await;
    for (player, length, status) in [(&party[1], 100, "403"), (&party[0], 900_000_000, "413")] {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let (path, token) = (path(player, ""), player.token());
        let head = format!("Host: localhost\r\nAuthorization: Bearer {token}");
        write!(stream, "POST {path} HTTP/1.1\r\n{head}\r\nContent-Length: {length}\r\n\r\n")
            .unwrap();
        let status_line = BufReader::new(stream).lines().next().unwrap().unwrap();
        assert!(status_line.contains(status), "{status_line}");
    }
}

#[tokio::test]
async fn a_preview_reports_each_problem_and_adds_nothing() {
    let server = Server::start();
    let party = server.party("quaylight", &["Ann"]).await;
    let reply = upload(&server, &party[0], "name=Pets&preview=true", PETS);
    let preview = reply.json();
    assert_eq!((reply.status, &preview["puzzle_count"]), (200, &json!(2)));
    assert_eq!(preview["puzzles"][0], json!({"category": "Our pets", "answer": "Old Rex"}));
    assert_eq!(preview["problems"][0]["row"], 4);
    assert_eq!(packs(&party.room).await, json!([]));
}

#[tokio::test]
async fn a_pack_joins_its_own_rooms_vote_until_it_is_removed_and_survives_a_crash() {
    let mut server = Server::start();
    let mut ours = server.party("quaylight", &["Ann", "Ben"]).await;
    let mut theirs = server.party("quaylight", &["Cat", "Dan"]).await;
    let left = ours[0].room()["puzzles"]["left"].as_u64().unwrap();
    let our_pets = "Our pets".to_owned();

    assert_eq!(upload(&server, &ours[0], "name=Pets", PETS).status, 201);
    ours[1].until(|ben| ben.room()["puzzles"]["left"] == left + 2).await;
    assert!(!ours[1].record().concat().contains("Tiddles"));
    server.crash_and_restart();
    ours.reconnect().await;
    theirs.reconnect().await;

    assert_eq!(ours[1].room()["packs"], json!([{"id": 1, "name": "Pets", "puzzles": 2}]));
    assert!(ballot(&mut ours).await.contains(&our_pets));
    assert_eq!(theirs[0].room()["puzzles"]["left"], left);
    assert!(!ballot(&mut theirs).await.contains(&our_pets));

    let remove = json!({"kind": "remove_pack", "pack": 1});
    assert_eq!(ours[1].refused(remove.clone()).await, "not_host");
    ours[0].ok(remove).await;
    server.crash_and_restart();
    ours.reconnect().await;
    assert_eq!(ours[0].room()["packs"], json!([]));
    assert!(!ballot(&mut ours).await.contains(&our_pets));
}

#[tokio::test]
async fn a_refusal_names_its_cause_and_leaves_the_packs_as_they_were() {
    let server = Server::start();
    let party = server.party("quaylight", &["Ann"]).await;
    upload(&server, &party[0], "name=Pets", PETS);
    let before = packs(&party.room).await;

    for (file, status, code, cause) in [
        ("a".repeat(6_000_000), 413, "pack_too_large", "5 MB"),
        (numbered_lines(50_001), 413, "too_many_rows", "50,000 rows"),
        ("PK\x03\x04 and no more".to_owned(), 422, "unknown_format", "damaged"),
        ("answer\n1969".to_owned(), 422, "no_puzzles", "no puzzles"),
    ] {
        let reply = upload(&server, &party[0], "name=More", &file);
        assert_eq!(refusal(&reply), (status, json!(code)));
        assert!(reply.body.contains(cause), "{}", reply.body);
    }
    assert_eq!(packs(&party.room).await, before);
}

#[tokio::test]
async fn a_pack_that_is_sent_again_is_added_once_and_an_answer_is_counted_once() {
    let server = Server::start();
    let party = server.party("quaylight", &["Ann"]).await;
    let send = |query, file| {
        let reply = upload(&server, &party[0], query, file);
        (reply.status, reply.json()["same_as"].clone())
    };
    assert_eq!(send("name=Trees", "Elm\nYew"), (201, Value::Null));
    assert_eq!(send("name=Again&preview=true", "YEW\nelm"), (200, json!("Trees")));
    assert_eq!(send("name=Again", "YEW\nelm"), (201, json!("Trees")));
    assert_eq!(send("name=More", "Elm\nOak"), (201, Value::Null));

    let newcomer = party.room.watch().await;
    assert_eq!(newcomer.room()["packs"].as_array().unwrap().len(), 2);
    assert_eq!(newcomer.room()["supplied_puzzles"], 3);
}

#[tokio::test]
async fn a_guess_that_is_uploaded_in_a_game_is_not_told_from_a_miss() {
    let server = Server::start();
    let mut party = server.party("quaylight", &["Ann", "Ben"]).await;
    upload(&server, &party[0], "name=Ours", &numbered_lines(10));
    party[0].ok(json!({"kind": "configure", "settings": {"only_packs": true}})).await;
    party[0].ok(json!({"kind": "start"})).await;
    party[0].ok(json!({"kind": "close_voting"})).await;
    party[0].ok(json!({"kind": "pause"})).await;
    party[0].ok(json!({"kind": "make_host", "target": 2})).await;

    let counts = async |room: &Room| {
        let room = room.watch().await.room().clone();
        json!([room["puzzles"]["left"], room["supplied_puzzles"]])
    };
    for guess in ["Wide of the mark".to_owned(), numbered_lines(10)] {
        assert_eq!(
            upload(&server, &party[1], "preview=true", &guess).json()["same_as"],
            Value::Null
        );
        assert_eq!(upload(&server, &party[1], "", &guess).json()["same_as"], Value::Null);
        assert_eq!(counts(&party.room).await, json!([9, 10]));
    }
    party[1].ok(json!({"kind": "to_lobby"})).await;
    assert_eq!(counts(&party.room).await, json!([10, 11]));
}

#[tokio::test]
async fn a_page_that_cannot_be_read_undoes_the_action_and_its_pack_can_be_removed() {
    let server = Server::start();
    let mut party = server.party("quaylight", &["Ann", "Ben"]).await;
    upload(&server, &party[0], "name=Ours", &numbered_lines(600));
    party[0].ok(json!({"kind": "start"})).await;
    let damage = "UPDATE pack_pages SET puzzles = '[' WHERE first > 0";
    sqlx::query(damage).execute(&mut server.database().await).await.unwrap();

    assert_eq!(party[0].refused(json!({"kind": "close_voting"})).await, "pack_unreadable");
    assert_eq!(party.room.watch().await.game()["phase"], "voting");
    assert!(server.log().contains("`pack_pages` is damaged"));
    party[0].ok(json!({"kind": "to_lobby"})).await;
    party[0].ok(json!({"kind": "remove_pack", "pack": 1})).await;
    party[0].ok(json!({"kind": "start"})).await;
}

#[tokio::test]
async fn a_damaged_pack_of_an_earlier_release_is_left_as_it_is_and_the_server_starts() {
    let mut server = Server::start();
    let room = server.new_room("quaylight");
    let insert = sqlx::query("INSERT INTO packs VALUES (?, 1, 'Ours', '[{')").bind(&room.code);
    insert.execute(&mut server.database().await).await.unwrap();
    server.crash_and_restart();

    assert_eq!(turned_away(room.dial()).await.0, "room_unreadable");
    let stored = sqlx::query_scalar::<_, String>("SELECT puzzles FROM packs");
    assert_eq!(stored.fetch_one(&mut server.database().await).await.unwrap(), "[{");
}

#[tokio::test]
async fn a_room_holds_twenty_packs() {
    let server = Server::start();
    let party = server.party("quaylight", &["Ann"]).await;
    for number in 0..20 {
        assert_eq!(upload(&server, &party[0], "", &format!("Puzzle {number}")).status, 201);
    }
    let reply = upload(&server, &party[0], "", PETS);
    assert!(reply.body.contains("limit of 20 packs"), "{}", reply.body);
}

#[tokio::test]
async fn rooms_play_on_during_an_upload_of_fifty_thousand_rows() {
    let server = Server::start();
    let mut uploading = server.party("quaylight", &["Ann", "Ben"]).await;
    let mut playing = server.party("haul", &["Cat", "Dan"]).await;
    playing.start().await;

    // With the last byte held back, the upload cannot finish before the first moves are made.
    let file = numbered_lines(50_000);
    let (path, token, length) = (path(&uploading[0], ""), uploading[0].token(), file.len() + 1);
    let mut stream = TcpStream::connect(server.address()).unwrap();
    let head =
        format!("Host: localhost\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}");
    stream.write_all(format!("POST {path} HTTP/1.1\r\n{head}\r\n\r\n{file}").as_bytes()).unwrap();
    playing.step().await;
    stream.write_all(b"\n").unwrap();

    // An `ok` from the uploading room that comes before its pack was not kept waiting by it.
    uploading[0].ok(json!({"kind": "configure", "settings": {"rounds": 2}})).await;
    assert_eq!(uploading[0].room()["packs"], json!([]));
    let mut rounds = [1, 2].into_iter().cycle();
    eventually("the pack is added", async || {
        playing[0].ok(json!({"kind": "pause"})).await;
        playing[0].ok(json!({"kind": "resume"})).await;
        uploading[0].ok(json!({"kind": "configure", "settings": {"rounds": rounds.next()}})).await;
        uploading[0].room()["packs"][0]["puzzles"] == 50_000
    })
    .await;
}

#[tokio::test]
async fn a_folder_of_packs_is_in_every_room_and_its_problems_are_logged() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("pets.csv"), PETS).unwrap();
    fs::write(folder.path().join("Our street.txt"), "The corner shop, again").unwrap();
    let server = Server::with(&["--packs", folder.path().to_str().unwrap()]);

    for _ in 0..2 {
        let ballot = ballot(&mut server.party("quaylight", &["Ann", "Ben"]).await).await;
        for category in ["Our pets", "Our street", "Animals"] {
            assert!(ballot.iter().any(|name| name == category), "{ballot:?}");
        }
    }
    let log = server.log();
    assert!(
        log.lines().any(|line| line.contains("pets.csv") && line.contains("no letter")),
        "{log}"
    );
}

pub(crate) fn run_check(file: &str, flags: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_wheelhouse"))
        .args(["packs", "check", &format!("{SAMPLES}/{file}")])
        .args(flags)
        .env_clear()
        .output()
        .unwrap()
}

fn check(file: &str, flags: &[&str]) -> (Option<i32>, String) {
    let output = run_check(file, flags);
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn packs_check_prints_the_puzzles_and_fails_on_any_problem() {
    let (status, clean) = check("clean.csv", &["--json"]);
    let report: Value = serde_json::from_str(&clean).unwrap();
    assert_eq!((status, &report["problems"]), (Some(0), &json!([])));
    assert_eq!(report["puzzles"][4], json!({"category": "On the Map", "answer": "São Paulo"}));
    assert_eq!(check("same-workbook.xlsx", &["--json"]), (Some(0), clean));

    let (status, report) = check("problems.csv", &[]);
    assert_eq!(status, Some(1));
    assert!(report.contains("Row 5: “BREAK THE ICE!”: the answer is a duplicate"), "{report}");

    let (status, report) = check("missing.csv", &["--json"]);
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!((status, &report["problems"][0]["row"]), (Some(1), &json!(0)));
}
