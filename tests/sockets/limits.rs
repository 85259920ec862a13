//! Past a limit the answer names it, and nothing is lost.

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Player, Server, eventually, turned_away};

#[track_caller]
fn assert_names((code, message): (String, String), wanted_code: &str, limit: &str) {
    assert_eq!(code, wanted_code, "{message}");
    assert!(message.contains(limit), "{message:?} does not name {limit:?}");
}

#[tokio::test]
async fn thirty_guests_from_one_address_all_get_into_a_locked_room() {
    let server = Server::with_rate_limits(&[]);
    let room = server.new_room("quaylight");
    let mut host = room.join("Host").await;
    host.ok(json!({"kind": "lock", "password": "sea glass"})).await;

    let arrive = async |number| {
        assert_eq!(turned_away(room.dial()).await.0, "password_required");
        let mut guest = Player::connect(room.dial().password("sea glass")).await;
        guest.ok(json!({"kind": "join", "name": format!("Guest {number}")})).await;
        guest
    };
    let _guests = join_all((1..=30).map(arrive)).await;

    host.ok(json!({"kind": "start"})).await;
    assert_eq!(host.game()["scores"].as_object().unwrap().len(), 31);
}

#[tokio::test]
async fn a_name_has_24_visible_characters_and_a_password_128() {
    let server = Server::start();
    let mut ann = server.new_room("haul").watch().await;

    let too_long = json!({"kind": "join", "name": "a".repeat(25)});
    assert_names(ann.refusal(too_long).await, "bad_name", "24");
    ann.ok(json!({"kind": "join", "name": "👩‍👩‍👧".repeat(24)})).await;

    let too_long = json!({"kind": "lock", "password": "é".repeat(129)});
    assert_names(ann.refusal(too_long).await, "bad_request", "128");
    assert_eq!(ann.refused(json!({"kind": "lock", "password": ""})).await, "bad_request");
    ann.ok(json!({"kind": "lock", "password": "é".repeat(128)})).await;
}

#[tokio::test]
async fn a_seat_has_three_suggestions_of_40_characters_and_an_answer_has_200() {
    let server = Server::with(&["--time-scale", "5"]);
    let mut party = server.party("quaylight", &["Ann", "Ben"]).await;
    party.start().await;
    let suggest = |letter: &str, length| json!({"kind": "suggest", "name": letter.repeat(length)});

    assert!(party[1].refusal(suggest("a", 41)).await.1.contains("40"));
    for letter in ["a", "b", "c"] {
        party[1].ok(suggest(letter, 40)).await;
    }
    assert!(party[1].refusal(suggest("d", 40)).await.1.contains('3'));

    party.play_to_phase("round").await;
    let on_turn = party.on_turn();
    let refusal = party[on_turn].refusal(json!({"kind": "solve", "text": "a".repeat(201)})).await;
    assert!(refusal.1.contains("200"), "{refusal:?}");
    assert!(party[on_turn].may("spin"));
}

#[tokio::test]
async fn a_flood_of_frames_is_refused_after_its_burst_and_the_socket_recovers() {
    let server = Server::with_rate_limits(&[]);
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    let mut flood = party.room.open_as(party[0].token()).await;

    let mut ids = Vec::new();
    for _ in 0..400 {
        ids.push(flood.send_action(None, json!({"kind": "cast"})).await.unwrap());
    }

    let mut replies = Vec::new();
    for _ in &ids {
        replies.push(flood.error().await);
    }
    replies.sort_by_key(|reply| reply["id"].as_u64());
    let let_through = replies.iter().position(|reply| reply["code"] == "rate_limited").unwrap();
    assert!(let_through >= 35, "the burst ended after {let_through} frames");
    assert!(replies[let_through]["message"].as_str().unwrap().contains("20 frames a second"));
    party[1].ok(json!({"kind": "join", "name": "Cat"})).await;
    eventually("it may act again", async || flood.act(json!({"kind": "start"})).await.is_ok())
        .await;
}

#[tokio::test]
async fn a_full_room_still_lets_its_own_players_in() {
    let server = Server::with(&["--max-seats", "2", "--max-watchers", "1"]);
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    let mut watcher = party.room.watch().await;

    let join = json!({"kind": "join", "name": "Cat"});
    assert_names(watcher.refusal(join.clone()).await, "room_full", "2 seats");
    let add_bot = json!({"kind": "add_bot", "level": "easy"});
    assert_names(party[0].refusal(add_bot).await, "room_full", "2 seats");
    assert_names(turned_away(party.room.dial()).await, "room_full", "1 watcher");
    party.room.open_as(party[1].token()).await;

    party[1].ok(json!({"kind": "leave"})).await;
    watcher.ok(join).await;
}

#[test]
fn an_address_makes_sixty_rooms_an_hour() {
    let server = Server::with_rate_limits(&[]);
    let rooms: Vec<_> = (0..60).map(|_| server.new_room("haul")).collect();

    let refused = server.post("/api/rooms", &json!({"game": "haul"}));

    assert_eq!(refused.status, 429);
    assert_names(refused.error(), "rate_limited", "60 new rooms an hour");
    assert_eq!(server.get(&format!("/api/rooms/{}", rooms[0].code)).status, 200);
}

#[tokio::test]
async fn guessing_codes_is_slowed_without_keeping_a_player_from_their_seat() {
    let server = Server::with_rate_limits(&["--unknown-codes-a-minute", "2"]);
    let party = server.party("haul", &["Ann"]).await;
    assert_eq!(server.get("/api/rooms/BCDFGH").status, 404);
    assert_eq!(turned_away(server.room("BCDFGJ").dial()).await.0, "room_not_found");

    let limit = "2 unknown room codes a minute";
    assert_names(server.get("/api/rooms/BCDFGK").error(), "rate_limited", limit);
    assert_names(turned_away(server.room("BCDFGK").dial()).await, "rate_limited", limit);
    // If a right guess were answered, the limit would slow nothing.
    assert_names(turned_away(party.room.dial()).await, "rate_limited", limit);
    let (mut guesser, made_up) = (Player::open(party.room.dial()).await, "a".repeat(32));
    guesser.send(&json!({"type": "hello", "token": made_up, "recovery": made_up})).await.unwrap();
    assert_eq!(guesser.error().await["reason"], "too_many_unknown_codes");
    assert_eq!(party.room.open_as(party[0].token()).await.you["seats"], json!([1]));
}

#[tokio::test]
async fn wrong_passwords_are_limited_by_room_even_when_sent_at_once() {
    let server = Server::with_rate_limits(&["--wrong-passwords-a-minute", "2"]);
    let (mut first, mut second) =
        (server.party("haul", &["Ann"]).await, server.party("haul", &["Ben"]).await);
    for party in [&mut first, &mut second] {
        party[0].ok(json!({"kind": "lock", "password": "sea glass"})).await;
    }

    let guesses = (0..6).map(|_| turned_away(first.room.dial().password("sand")));
    let refusals = join_all(guesses).await;

    assert_eq!(refusals.iter().filter(|(code, _)| code == "wrong_password").count(), 2);
    let right_guess = turned_away(first.room.dial().password("sea glass")).await;
    assert_names(right_guess, "rate_limited", "2 wrong passwords a minute");
    first.room.open_as(first[0].token()).await;
    Player::connect(second.room.dial().password("sea glass")).await;
}

#[tokio::test]
async fn an_address_has_only_so_many_sockets_open() {
    let server = Server::with_rate_limits(&["--sockets-an-address", "2"]);
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    let elsewhere = server.new_room("post");

    assert_names(turned_away(elsewhere.dial()).await, "rate_limited", "2 open sockets");

    party.players.pop();
    eventually("there is room for one", async || elsewhere.dial().connect().await.is_ok()).await;
}

#[tokio::test]
async fn no_rate_limits_lifts_them_all_and_each_test_flag_is_warned_of() {
    let limits = ["--rooms-an-hour", "--sockets-an-address", "--frames-a-second", "--frame-burst"];
    let flags: Vec<_> =
        limits.iter().chain(&["--time-scale"]).flat_map(|&flag| [flag, "1"]).collect();
    let server = Server::with(&flags);

    for _ in 0..2 {
        server.party("haul", &["Ann", "Ben"]).await.start().await;
    }

    let log = server.log();
    for flag in ["--seed", "--time-scale", "--no-rate-limits"] {
        assert!(log.lines().any(|line| line.contains("WARN") && line.contains(flag)), "{flag}");
    }
}

#[tokio::test]
async fn a_pack_is_limited_in_bytes_and_rows_and_a_room_in_packs() {
    let packs = tempfile::tempdir().unwrap();
    let limits = ["--max-pack-bytes", "100", "--max-pack-rows", "3", "--max-packs", "1"];
    let server =
        Server::with(&[&limits[..], &["--packs", packs.path().to_str().unwrap()]].concat());
    let mut party = server.party("quaylight", &["Ann"]).await;
    let upload = |pack: &str| server.upload(&party.room, party[0].token(), &[], pack.as_bytes());

    assert!(upload(&"a".repeat(101)).error().1.contains("100"));
    assert!(upload("Oak\nAsh\nElm\nYew\nFir\n").error().1.contains('3'));
    assert!(upload("Oak\nAsh\n").status < 300);
    assert_names(upload("Elm\nYew\n").error(), "too_many_packs", "1 pack");

    party[0].until(|ann| ann.room()["packs"][0]["puzzles"] == 2).await;
}
