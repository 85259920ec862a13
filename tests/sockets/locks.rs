//! A password guards everything but the seats that are already taken.

use argon2::Argon2;
use argon2::password_hash::PasswordHasher;
use serde_json::json;

use crate::support::{Party, Player, Server, turned_away};

const PASSWORD: &str = "sea glass";

async fn locked_party(server: &Server) -> Party {
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    party[0].ok(json!({"kind": "lock", "password": PASSWORD})).await;
    party
}

async fn assert_sent_to_the_prompt(device: &mut Player) {
    let error = device.error().await;
    assert_eq!((&error["code"], error.get("id")), (&json!("password_required"), None));
    device.closed().await;
}

#[tokio::test]
async fn a_stranger_learns_nothing_without_the_password() {
    let server = Server::start();
    let room = locked_party(&server).await.room;

    let mut stranger = Player::open(room.dial()).await;
    stranger.send(&room.dial().hello()).await.unwrap();
    assert_sent_to_the_prompt(&mut stranger).await;
    assert_eq!(stranger.record().len(), 1);
    assert_eq!(turned_away(room.dial().password("Sea glass")).await.0, "wrong_password");
    let summary = server.get(&format!("/api/rooms/{}", room.code)).json();
    assert_eq!(summary, json!({"code": room.code, "game": "haul", "locked": true}));

    let mut cat = Player::connect(room.dial().password(PASSWORD)).await;
    cat.ok(json!({"kind": "join", "name": "Cat"})).await;
}

#[tokio::test]
async fn the_seated_need_no_password_even_after_a_crash() {
    let mut server = Server::start();
    let mut party = locked_party(&server).await;

    server.crash_and_restart();

    party.reconnect().await;
    assert_eq!(party[1].you["seats"], json!([2]));
    assert_eq!(turned_away(party.room.dial()).await.0, "password_required");
    Player::connect(party.room.dial().token(party[1].token()).password("a stale one")).await;
}

#[tokio::test]
async fn locking_or_changing_the_password_sends_watchers_to_the_prompt() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    let mut tv = party.room.watch().await;

    party[0].ok(json!({"kind": "lock", "password": PASSWORD})).await;
    assert_sent_to_the_prompt(&mut tv).await;

    let mut tv = Player::connect(party.room.dial().password(PASSWORD)).await;
    party[0].ok(json!({"kind": "lock", "password": "driftwood"})).await;
    assert_sent_to_the_prompt(&mut tv).await;
    assert_eq!(turned_away(party.room.dial().password(PASSWORD)).await.0, "wrong_password");

    party.start().await;
    assert_eq!(party[1].game()["turn"], 1);
}

#[tokio::test]
async fn a_device_that_loses_its_last_seat_is_sent_to_the_prompt() {
    let server = Server::start();
    let mut party = locked_party(&server).await;
    party[1].ok(json!({"kind": "join", "name": "Cat"})).await;

    party[0].ok(json!({"kind": "kick", "target": 3})).await;
    party[1].ok(json!({"kind": "leave"})).await;

    assert_sent_to_the_prompt(&mut party[1]).await;
    assert_eq!(turned_away(party.room.dial().token(party[1].token())).await.0, "password_required");
}

#[tokio::test]
async fn an_approved_claim_locks_the_old_device_out() {
    let server = Server::start();
    let mut party = locked_party(&server).await;
    let mut asker = Player::connect(party.room.dial().password(PASSWORD)).await;
    asker.ok(json!({"kind": "claim", "seat": 2})).await;
    party[0].catch_up_with(&asker).await;

    let claim = party[0].you["claims"][0]["id"].clone();
    party[0].ok(json!({"kind": "approve_claim", "claim": claim})).await;

    assert_sent_to_the_prompt(&mut party[1]).await;
    assert_eq!(party.room.open_as(asker.token()).await.you["seats"], json!([2]));
}

#[tokio::test]
async fn unlocking_lets_anyone_in() {
    let server = Server::start();
    let mut party = locked_party(&server).await;

    party[0].ok(json!({"kind": "unlock"})).await;

    assert_eq!(party.room.watch().await.room()["locked"], false);
}

#[tokio::test]
async fn whoever_gave_the_password_stays_in_through_a_crash_until_it_changes() {
    let mut server = Server::start();
    let mut party = locked_party(&server).await;
    let tv = Player::connect(party.room.dial().password(PASSWORD)).await.close();

    server.crash_and_restart();

    party.room.open_as(&tv).await.close();
    party.reconnect().await;
    party[0].ok(json!({"kind": "lock", "password": "driftwood"})).await;
    server.crash_and_restart();
    assert_eq!(turned_away(party.room.dial().token(&tv)).await.0, "password_required");
}

#[tokio::test]
async fn spaces_around_a_password_shut_nobody_out() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann"]).await;

    party[0].refused(json!({"kind": "lock", "password": "  "})).await;
    party[0].ok(json!({"kind": "lock", "password": " sea glass "})).await;

    for guess in ["sea glass", "sea glass ", "\tsea glass"] {
        Player::connect(party.room.dial().password(guess)).await;
    }
    assert_eq!(turned_away(party.room.dial().password("seaglass")).await.0, "wrong_password");
}

#[tokio::test]
async fn a_password_that_the_first_release_hashed_with_its_spaces_still_opens() {
    let mut server = Server::start();
    let room = locked_party(&server).await.room;

    for (set, guess) in [("tide ", "tide "), ("tide ", "tide"), (" tide", " tide"), (" ", " ")] {
        server.kill();
        let hash = Argon2::default().hash_password(set.as_bytes()).unwrap().to_string();
        let update = sqlx::query("UPDATE rooms SET snapshot = json_set(snapshot, '$.lock', ?)");
        update.bind(hash).execute(&mut server.database().await).await.unwrap();
        server.launch();
        Player::connect(room.dial().password(guess)).await;
    }
}
