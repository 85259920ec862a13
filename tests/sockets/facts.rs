//! What the server tells a page about itself is what it goes by.

use serde_json::{Value, json};

use crate::support::{Player, Server, games};

fn facts(player: &Player) -> Value {
    player.frames()[0]["facts"].clone()
}

#[tokio::test]
async fn the_welcome_has_the_operators_limits_and_waits() {
    let flags = "--max-name-length 7 --max-answer-length 90 --max-password-length 11 \
                 --max-pack-bytes 1000 --max-packs 2 --max-seats 30 --crown-wait-seconds 1.5 \
                 --host-claim-wait-seconds 70 --claim-seconds 80 --host-gone-seconds 9 \
                 --crown-keep-seconds 900";
    let server = Server::with(&Vec::from_iter(flags.split(' ')));

    let mut facts = facts(&server.new_room("haul").watch().await);
    facts.as_object_mut().unwrap().remove("presets");

    let expected = json!({
        "longest_name": 7, "longest_answer": 90, "longest_password": 11, "longest_pack_name": 40,
        "largest_pack_bytes": 1000, "most_packs": 2, "most_seats": 30, "crown_wait_seconds": 1.5,
        "host_claim_wait_seconds": 70.0, "claim_seconds": 80.0, "evening_points": [3, 2, 1],
        "host_gone_seconds": 9.0, "crown_keep_seconds": 900.0, "boats": 180,
        "bot_names": {"easy": "Dab", "medium": "Tern", "hard": "Old Conger"},
    });
    assert_eq!(facts, expected);
}

#[tokio::test]
async fn a_room_starts_as_the_first_preset_and_each_preset_undoes_the_one_before() {
    let server = Server::start();
    let mut host = server.new_room("classic").join("Ann").await;
    let (presets, at_first) = (facts(&host)["presets"].take(), host.room()["settings"].clone());
    let presets = presets.as_array().unwrap();
    let names = Vec::from_iter(presets.iter().map(|preset| &preset["name"]));
    assert_eq!(names, ["friends", "family", "class", "crowd"]);

    for preset in presets.iter().rev() {
        host.ok(json!({"kind": "configure", "settings": preset["settings"]})).await;
        let is_in_force = |it: &&Value| {
            let mut settings = it["settings"].as_object().unwrap().iter();
            settings.all(|(name, value)| host.room()["settings"][name] == *value)
        };
        assert_eq!(Vec::from_iter(presets.iter().filter(is_in_force)), [preset]);
    }
    assert_eq!(host.room()["settings"], at_first);
}

#[tokio::test]
async fn a_pack_and_a_bot_are_named_as_the_facts_say() {
    let server = Server::start();
    let room = server.new_room("quaylight");
    let mut ann = room.join("Ann").await;
    let facts = facts(&ann);

    let path = format!("/api/rooms/{}/packs?name={}", room.code, "n".repeat(100));
    let bearer = format!("Bearer {}", ann.token());
    server.request("POST", &path, &[("authorization", &bearer)], b"The blue caravan");
    ann.ok(json!({"kind": "add_bot", "level": "hard"})).await;

    assert_eq!(ann.room()["packs"][0]["name"].as_str().unwrap().len(), facts["longest_pack_name"]);
    assert_eq!(ann.seat_view(2)["name"], facts["bot_names"]["hard"]);
}

#[tokio::test]
async fn each_game_lists_its_length_and_settings_that_a_room_starts_with_and_takes() {
    let server = Server::start();
    let listed = server.get("/api/games").json();
    let listed = listed.as_array().unwrap();
    assert_eq!(Vec::from_iter(listed.iter().map(|game| &game["id"])), Vec::from_iter(games()));
    let mut values_tried = 0;

    for game in listed {
        let [least, most] = ["least", "most"].map(|end| game["minutes"][end].as_u64().unwrap());
        assert!(0 < least && least < most, "{game}");
        let mut host = server.new_room(game["id"].as_str().unwrap()).join("Ann").await;
        assert_eq!(host.room()["places"], game["places"]);
        for setting in game["settings"].as_array().unwrap() {
            let name = setting["name"].as_str().unwrap();
            let values = setting["values"].as_array().unwrap();
            assert_eq!(host.room()["settings"][name], setting["default"]);
            assert!(values.contains(&setting["default"]), "{setting}");
            for value in values {
                host.ok(json!({"kind": "configure", "settings": {name: value}})).await;
                assert_eq!(&host.room()["settings"][name], value);
                values_tried += 1;
            }
        }
    }
    assert!(values_tried > 0);
}
