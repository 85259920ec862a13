//! What one person takes, of the server or of a screen, leaves enough for the others.

use futures_util::future::join_all;
use serde_json::json;

use crate::support::words::wrong_answer;
use crate::support::{Party, Player, RawRequest, Server, turned_away};

fn stall_uploads(server: &Server, party: &Party) -> Vec<RawRequest> {
    (0..32).map(|_| RawRequest::upload(server, &party.room, party[0].token(), 8).unwrap()).collect()
}

#[tokio::test]
async fn stalled_uploads_shut_out_only_their_own_room() {
    let server = Server::with_rate_limits(&[]);
    let greedy = server.party("classic", &["Ann"]).await;
    let other = server.party("classic", &["Ben"]).await;
    let upload = |party: &Party| server.upload(&party.room, party[0].token(), &[], b"Oak\nAsh\n");

    let mut stalled = stall_uploads(&server, &greedy);

    assert_eq!(upload(&other).status, 201);
    assert_eq!(upload(&greedy).json()["reason"], "too_many_uploads");
    let mut finished = stalled.remove(0);
    finished.send("Elm\nYew\n");
    assert!(finished.answer().starts_with("HTTP/1.1 201"));
    assert_eq!(upload(&greedy).status, 201);
}

#[tokio::test]
async fn stalled_uploads_in_many_rooms_shut_out_only_their_own_address() {
    let server = Server::with_rate_limits(&["--trusted-proxies", "127.0.0.1"]);
    let mut stalled = Vec::new();
    for _ in 0..4 {
        stalled.push(stall_uploads(&server, &server.party("classic", &["Ann"]).await));
    }
    let other = server.party("classic", &["Ben"]).await;
    let upload = |headers| server.upload(&other.room, other[0].token(), headers, b"Oak\nAsh\n");

    assert_eq!(upload(&[]).json()["params"], json!({"limit": 128}));
    assert_eq!(upload(&[("x-forwarded-for", "127.0.0.2")]).status, 201);
}

#[tokio::test]
async fn a_password_check_does_not_queue_behind_another_rooms_locks() {
    const LOCKS: u64 = 300;
    let server = Server::with_rate_limits(&[]);
    let lock = json!({"kind": "lock", "password": "sea glass"});
    let (greedy, mut other) =
        (server.party("haul", &["Ann"]).await, server.party("haul", &["Ben"]).await);
    other[0].ok(lock.clone()).await;
    let mut tabs = join_all((0..LOCKS).map(|_| greedy.room.open_as(greedy[0].token()))).await;
    let before = server.metric("wheelhouse_actions_total");

    for tab in &mut tabs {
        tab.send_action(None, lock.clone()).await.unwrap();
    }
    Player::connect(other.room.dial().password("sea glass")).await;

    let went_first = server.metric("wheelhouse_actions_total") - before;
    assert!(went_first < LOCKS / 2, "{went_first} locks went first");
}

#[tokio::test]
async fn no_number_of_watchers_keeps_a_player_from_a_free_seat() {
    let server = Server::with(&["--max-seats", "3", "--max-watchers", "1"]);
    let party = server.party("haul", &["Ann"]).await;
    let mut tv = party.room.watch().await;
    let mut crowd = Vec::new();
    for _ in 0..4 {
        crowd.push(party.room.watch().await);
    }

    let _players = [party.room.join("Ben").await, party.room.join("Cat").await];

    for displaced in &mut crowd {
        assert_eq!(displaced.error().await["reason"], "too_many_watchers");
        displaced.closed().await;
    }
    tv.until(|tv| tv.seat_view(3)["name"] == "Cat").await;
    assert_eq!(turned_away(party.room.dial()).await.0, "room_full");
}

#[tokio::test]
async fn nobody_is_sent_a_tower_of_accents() {
    let server = Server::with(&["--time-scale", "5"]);
    let mut party = server.party("quaylight", &["Ann", "Ben"]).await;
    let accents = "\u{316}".repeat(30);
    let path = format!("/api/rooms/{}/packs?name=x{}", party.room.code, "%CC%96".repeat(30));
    let bearer = format!("Bearer {}", party[0].token());
    let pack = format!("category,answer\nx{accents},Oak\n");
    let added = server.request("POST", &path, &[("authorization", &bearer)], pack.as_bytes());
    assert_eq!(added.status, 201);

    party.start().await;
    party[1].ok(json!({"kind": "suggest", "name": format!("y{accents}")})).await;
    party.play_to_phase("round").await;
    let (on_turn, wrong) = (party.on_turn(), wrong_answer(party.game()));
    party[on_turn].ok(json!({"kind": "solve", "text": format!("{wrong}{accents}")})).await;

    let heard = party[on_turn].record().concat();
    assert!(party[on_turn].events("wrong_answer")[0]["text"].as_str().unwrap().contains('\u{316}'));
    assert!(!heard.contains(&"\u{316}".repeat(9)));
}
