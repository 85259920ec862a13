//! A database that an earlier release wrote still opens, and each of its games plays on.
//!
//! A released fixture is never written again. When the format changes, give [`NEWEST`] a new name
//! and run `cargo test --test sockets write_the_fixture -- --ignored`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{FIXTURES, Party, Player, Room, Server, turned_away};

const NEWEST: &str = "format-1";

const FLAGS: [&str; 2] = ["--time-scale", "20"];
const PLAYERS_TOKEN: &str = "the-device-that-holds-every-seat";
const CLAIMANTS_TOKEN: &str = "the-device-that-asks-for-a-seat!";
const PASSWORD: &str = "sea glass";
const FURNISHED: &str = "furnished";

/// Each is a game, its phase and its step, as [`scene`] names them.
const SCENES: [&str; 25] = [
    "quaylight",
    "quaylight voting",
    "quaylight lookout lighting",
    "quaylight lookout ringing",
    "quaylight lookout answering",
    "quaylight lookout reveal",
    "quaylight round choose",
    "quaylight round call",
    "quaylight round spy",
    "quaylight round last_word",
    "quaylight round reveal",
    "quaylight regatta picking",
    "quaylight tiebreak lighting",
    "quaylight lighthouse keeping",
    "quaylight lighthouse last_bottles",
    "quaylight over",
    "post spin",
    "post sail",
    "post lane",
    "post chandlery",
    "post task",
    "post over",
    "haul fishing",
    "haul fishing mid-trip",
    "haul over",
];

#[tokio::test]
async fn every_saved_scene_opens_and_plays_to_its_end() {
    for name in fixtures() {
        let (server, mut codes) = open(&name);
        codes.remove(FURNISHED);
        assert!(codes.len() >= 20);
        join_all(codes.iter().map(|(scene, code)| play_on(server.room(code), scene))).await;
    }
}

#[tokio::test]
async fn a_saved_room_keeps_its_lock_claim_pack_bots_used_puzzles_and_results() {
    for name in fixtures() {
        let (server, codes) = open(&name);
        let room = server.room(&codes[FURNISHED]);
        assert_eq!(turned_away(room.dial()).await.0, "password_required");
        let mut claimant =
            Player::connect(room.dial().token(CLAIMANTS_TOKEN).password(PASSWORD)).await;
        let mut host = room.open_as(PLAYERS_TOKEN).await;

        let view = host.room();
        assert_eq!(
            (&view["packs"][0]["name"], &view["packs"][0]["puzzles"]),
            (&json!("Ours"), &json!(2))
        );
        assert_eq!((&view["removed"][0]["name"], &view["paused"]), (&json!("Cat"), &json!(true)));
        assert_eq!(
            (&view["results"][0]["game"], &view["settings"]["rounds"]),
            (&json!("haul"), &json!(1))
        );
        assert_eq!(
            (&view["puzzles"]["used"], &host.seat_view(4)["level"]),
            (&json!(2), &json!("hard"))
        );

        let claim = host.you["claims"][0]["id"].clone();
        host.ok(json!({"kind": "approve_claim", "claim": claim})).await;
        claimant.until(|claimant| claimant.you["seats"] == json!([2])).await;
        host.ok(json!({"kind": "resume"})).await;
        let mut party = Party { room, players: vec![host, claimant] };
        party.play_to_the_end().await;
        assert_eq!(party[0].room()["results"][1]["game"], "quaylight");
    }
}

#[tokio::test]
#[ignore = "it overwrites the newest fixture"]
async fn write_the_fixture() {
    let mut server = Server::with(&FLAGS);
    let staging = SCENES.into_iter().map(async |it| (it, stage(&server, it).await));
    let mut codes: BTreeMap<_, _> = join_all(staging).await.into_iter().collect();
    codes.insert(FURNISHED, furnish(&server).await);
    assert!(server.terminate().await.success());

    let (database, index) = files(NEWEST);
    fs::remove_file(&database).ok();
    let mut written = server.database().await;
    // Dated in the year 2200, so that it never lapses.
    let postdate = sqlx::query("UPDATE claims SET made_at = 7258118400000000");
    postdate.execute(&mut written).await.unwrap();
    let copy = sqlx::query("VACUUM INTO ?").bind(database.to_str());
    copy.execute(&mut written).await.unwrap();
    fs::write(index, format!("{:#}\n", json!(codes))).unwrap();
}

fn fixtures() -> Vec<String> {
    let files = fs::read_dir(FIXTURES).unwrap().map(|file| file.unwrap().file_name());
    let names: Vec<_> =
        files.filter_map(|file| Some(file.to_str()?.strip_suffix(".db")?.to_owned())).collect();
    assert!(names.iter().any(|name| name == NEWEST));
    names
}

/// The database, and the room code of each scene in it.
fn files(name: &str) -> (PathBuf, PathBuf) {
    let stem = Path::new(FIXTURES).join(name);
    (stem.with_extension("db"), stem.with_extension("json"))
}

fn open(name: &str) -> (Server, BTreeMap<String, String>) {
    let (database, index) = files(name);
    let mut server = Server::unstarted(&FLAGS);
    fs::write(server.database_file(), fs::read(database).unwrap()).unwrap();
    server.launch();
    (server, serde_json::from_slice(&fs::read(index).unwrap()).unwrap())
}

fn scene(player: &Player) -> String {
    let view = player.game();
    let mid_trip = if view["mendable"].as_object().is_some_and(|worn| !worn.is_empty()) {
        json!("mid-trip")
    } else {
        Value::Null
    };
    let parts = [&player.room()["game"], &view["phase"], &view["step"], &mid_trip];
    parts.into_iter().filter_map(Value::as_str).collect::<Vec<_>>().join(" ")
}

async fn play_on(room: Room, saved_scene: &str) {
    // A watcher does not start the clock, so it sees the scene as it was saved.
    assert_eq!(scene(&room.watch().await), saved_scene);
    let mut party = Party { players: vec![room.open_as(PLAYERS_TOKEN).await], room };
    if party.game().is_null() || party.game()["phase"] == "over" {
        party.start().await;
    }
    party.play_to_the_end().await;
}

async fn seat(room: Room, names: &[&str]) -> Party {
    let mut device = room.open_as(PLAYERS_TOKEN).await;
    for name in names {
        device.ok(json!({"kind": "join", "name": name})).await;
    }
    device.ok(json!({"kind": "configure", "settings": {"rounds": 1, "reaches": 4}})).await;
    Party { room, players: vec![device] }
}

/// Plays a new room until `wanted` comes up, and leaves it there. Returns its code.
async fn stage(server: &Server, wanted: &str) -> String {
    let room = server.new_room(wanted.split(' ').next().unwrap());
    let names = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy"];
    // Only a big game limits a turn's letters.
    let mut party =
        seat(room, if wanted.ends_with("last_word") { &names } else { &names[..2] }).await;
    for _ in 0..5000 {
        if scene(&party[0]) == wanted {
            party.players.clear();
            let mut watcher = party.room.watch().await;
            watcher.until(|watcher| watcher.seat_view(1)["online"] == false).await;
            if scene(&watcher) == wanted {
                return party.room.code;
            }
            party.players.push(party.room.open_as(PLAYERS_TOKEN).await);
        } else if party.game().is_null() || party.game()["phase"] == "over" {
            party[0].ok(json!({"kind": "wipe_used"})).await;
            party.start().await;
        } else if wanted.contains("tiebreak")
            && party.game()["step"] != "reveal"
            && party.game()["phase"] != "voting"
        {
            // With everything skipped, the chests stay level.
            party[0].act(json!({"kind": "skip"})).await.ok();
        } else {
            party.step().await;
        }
    }
    panic!("{wanted} never came up");
}

async fn furnish(server: &Server) -> String {
    let mut party = seat(server.new_room("haul"), &["Ann", "Ben"]).await;
    let cat = party.room.join("Cat").await;
    party[0].ok(json!({"kind": "kick", "target": cat.seat()})).await;
    party[0].ok(json!({"kind": "add_bot", "level": "hard"})).await;
    party.start().await;
    party.play_to_the_end().await;

    party[0].ok(json!({"kind": "switch_game", "game": "quaylight"})).await;
    let pack = b"category,answer\nOurs,Gran's apple crumble\nOurs,The blue caravan\n";
    assert!(server.upload(&party.room, PLAYERS_TOKEN, &[], pack).status < 300);
    party.start().await;
    party.play_to_phase("round").await;
    party[0].ok(json!({"kind": "pause"})).await;
    party.room.open_as(CLAIMANTS_TOKEN).await.ok(json!({"kind": "claim", "seat": 2})).await;
    party[0].ok(json!({"kind": "lock", "password": PASSWORD})).await;
    party.room.code
}
