//! Sessions in the rooms of `format-1.db`. A watcher starts no clock, so it sees them as saved.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::shapes::{Sample, Tape};
use super::unstarted;
use crate::support::{FIXTURES, Server, known_answer};

const PLAYERS_TOKEN: &str = "the-device-that-holds-every-seat";
/// Where these are on One More Haul's wheel.
const SHOAL: usize = 7;
const WRECK: usize = 11;

pub(super) async fn welcomes(binary: &Path) -> Vec<Sample> {
    let (mut server, mut codes) = restore(binary);
    codes.remove("furnished");
    let age = date_results_to_now(&server).await;
    server.launch();
    let mut welcomes = Vec::new();
    for (scene, code) in codes {
        let mut welcome = server.room(&code).watch().await.frames().remove(0);
        // These two follow the pages and the built-in puzzles, which any release may change.
        welcome.as_object_mut().unwrap().remove("build").unwrap();
        welcome["state"]["room"]["puzzles"].as_object_mut().unwrap().remove("left").unwrap();
        for result in welcome["state"]["room"]["results"].as_array_mut().unwrap() {
            result["finished_at"] = json!(result["finished_at"].as_i64().unwrap() - age);
        }
        welcomes.push(Sample { from: scene, json: welcome });
    }
    welcomes
}

/// An evening ends some hours after its last game. Returns how many milliseconds were added.
async fn date_results_to_now(server: &Server) -> i64 {
    let database = &mut server.database().await;
    let age = "SELECT unixepoch() * 1000 - max(result ->> 'finished_at') FROM results";
    let age = sqlx::query_scalar(age).fetch_one(&mut *database).await.unwrap();
    let shift = "UPDATE results \
        SET result = json_set(result, '$.finished_at', (result ->> 'finished_at') + ?)";
    sqlx::query(shift).bind(age).execute(database).await.unwrap();
    age
}

/// What play brings too seldom to wait for is written into the saves, or played from them.
pub(super) async fn rarities(binary: &Path, tape: &mut Tape) {
    let (mut server, codes) = restore(binary);
    let moments = json!({
        "1": {"deed": "high_tide", "pearls": 30},
        "2": {"deed": "spyglass", "pearls": 4},
        "3": {"deed": "letter", "pearls": 9},
    });
    let edits = [
        ("haul over", "$.game.haul.players", one_player_for_each_best_moment()),
        ("haul fishing", "$.game.haul.trip.wheel", json!([SHOAL, WRECK])),
        ("quaylight over", "$.game.quaylight.phase.over.moments", moments),
        ("quaylight round reveal", "$.game.quaylight.harbour.deck.puzzles", json!([])),
    ];
    for (scene, path, value) in edits {
        let sql = "UPDATE rooms SET snapshot = json_set(snapshot, ?, json(?)) WHERE code = ?";
        let update = sqlx::query(sql).bind(path).bind(value.to_string()).bind(&codes[scene]);
        update.execute(&mut server.database().await).await.unwrap();
    }
    server.launch();

    for game in ["haul", "quaylight"] {
        tape.add_game(game, &server.room(&codes[&format!("{game} over")]).watch().await);
    }
    let mut device = server.room(&codes["haul fishing"]).open_as(PLAYERS_TOKEN).await;
    for spoke in [SHOAL, WRECK] {
        device.ok(json!({"kind": "mend", "spoke": spoke, "seat": 1})).await;
    }
    let code = device.refused(json!({"kind": "mend", "spoke": 0, "seat": 1})).await;
    tape.add("haul refusal", &json!({"code": code}));
    tape.add_events("haul", &device);

    let room = server.room(&codes["quaylight round reveal"]);
    let mut device = room.open_as(PLAYERS_TOKEN).await;
    server.upload(&room, PLAYERS_TOKEN, &[], b"Blue caravan");
    device.ok(json!({"kind": "skip"})).await;
    tape.add_game("quaylight", &device);
    tape.add_events("quaylight", &device);

    for (scene, kind) in
        [("quaylight round choose", "seal"), ("quaylight regatta picking", "solve")]
    {
        let mut device = server.room(&codes[scene]).open_as(PLAYERS_TOKEN).await;
        let seat = device.seats().find(|&seat| device.game()["turn"] != seat);
        let action = json!({"kind": kind, "text": known_answer(device.game()), "seat": seat});
        device.ok(action.clone()).await;
        tape.add("quaylight refusal", &json!({"code": device.refused(action).await}));
    }
    let mut latecomer = server.room(&codes["quaylight round choose"]).join("Latecomer").await;
    let code = latecomer.refused(json!({"kind": "spin"})).await;
    tape.add("quaylight refusal", &json!({"code": code}));
}

fn one_player_for_each_best_moment() -> Value {
    let player = |first: &str, net: u32, salvage: u32, others: &str| {
        let mut logbook = vec![json!({"ending": others, "net": 0, "casts": 1, "salvage": 0}); 5];
        logbook[0] = json!({"ending": first, "net": net, "casts": 4, "salvage": salvage});
        json!({"logbook": logbook, "mends": 2})
    };
    json!({
        "1": player("wore_out", 60, 0, "home"),
        "2": player("home", 30, 20, "home"),
        "3": player("snagged", 30, 0, "home"),
        "4": player("home", 9, 0, "home"),
        "5": player("home", 9, 0, "snagged"),
        "6": player("skipped", 0, 0, "skipped"),
    })
}

/// A server that has yet to start, and the code of each scene.
fn restore(binary: &Path) -> (Server, BTreeMap<String, String>) {
    let server = unstarted(binary, &[]);
    let fixture = |extension| fs::read(format!("{FIXTURES}/format-1.{extension}")).unwrap();
    fs::write(server.database_file(), fixture("db")).unwrap();
    (server, serde_json::from_slice(&fixture("json")).unwrap())
}
