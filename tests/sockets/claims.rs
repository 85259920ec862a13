//! "That's me": a new device asks the host for a seat.

use serde_json::{Value, json};

use crate::support::{Party, Player, Server};

/// A new device asks for `seat`. Returns it with the claim as the host sees it.
async fn ask_for(party: &mut Party, seat: u64) -> (Player, Value) {
    let mut asker = party.room.watch().await;
    asker.ok(json!({"kind": "claim", "seat": seat})).await;
    party[0].catch_up_with(&asker).await;
    let claim = party[0].you["claims"].as_array().unwrap().last().unwrap().clone();
    (asker, claim)
}

#[tokio::test]
async fn the_host_and_the_asker_alone_see_the_same_four_digits() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben"]).await;

    let (asker, claim) = ask_for(&mut party, 2).await;

    let check = claim["check"].as_str().unwrap();
    assert!(check.len() == 4 && check.chars().all(|digit| digit.is_ascii_digit()));
    assert_eq!(claim, json!({"id": claim["id"], "seat": 2, "check": check}));
    assert_eq!(asker.you["claim"], json!({"seat": 2, "check": check, "denied": false}));
    assert_eq!(party.room.open_as(party[1].token()).await.you["claims"], json!([]));
}

#[tokio::test]
async fn approval_moves_the_seat_with_its_score_and_cuts_the_old_device_off() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    party.start().await;
    let scored = |party: &Party| party.game()["players"]["2"]["score"] != 0;
    party.play_until(|party| scored(party) && party.game()["turn"] == 2).await;
    let game = party.game().clone();
    let (mut asker, claim) = ask_for(&mut party, 2).await;

    party[0].ok(json!({"kind": "approve_claim", "claim": claim["id"]})).await;

    asker.until(|asker| asker.you["seats"] == json!([2])).await;
    assert_eq!(asker.game(), &game);
    assert_eq!(party[1].refused(json!({"kind": "cast"})).await, "not_seated");
    assert_eq!(party.room.open_as(party[1].token()).await.you["seats"], json!([]));
    asker.ok(json!({"kind": "cast"})).await;
}

#[tokio::test]
async fn the_asker_is_told_of_a_denial() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    let (mut asker, claim) = ask_for(&mut party, 2).await;

    party[0].ok(json!({"kind": "deny_claim", "claim": claim["id"]})).await;

    asker.until(|asker| asker.you["claim"]["denied"] == true).await;
    assert_eq!((&asker.you["seats"], &party[0].you["claims"]), (&json!([]), &json!([])));
    party[0].refused(json!({"kind": "approve_claim", "claim": claim["id"]})).await;
}

#[tokio::test]
async fn an_approval_denies_its_rivals() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    let (mut rival, _) = ask_for(&mut party, 2).await;
    let (_asker, claim) = ask_for(&mut party, 2).await;

    party[0].ok(json!({"kind": "approve_claim", "claim": claim["id"]})).await;

    rival.until(|rival| rival.you["claim"]["denied"] == true).await;
    assert_eq!(party[0].you["claims"], json!([]));
}

#[tokio::test]
async fn a_device_has_one_waiting_claim() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben", "Cat"]).await;
    let (mut asker, first) = ask_for(&mut party, 2).await;

    asker.ok(json!({"kind": "claim", "seat": 3})).await;

    party[0].refused(json!({"kind": "approve_claim", "claim": first["id"]})).await;
    let claims = party[0].you["claims"].as_array().unwrap();
    assert_eq!((claims.len(), &claims[0]["seat"]), (1, &json!(3)));
}

#[tokio::test]
async fn a_waiting_claim_survives_a_crash() {
    let mut server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    let (asker, claim) = ask_for(&mut party, 2).await;

    server.crash_and_restart();

    party.reconnect().await;
    assert_eq!(party[0].you["claims"], json!([claim]));
    party[0].ok(json!({"kind": "approve_claim", "claim": claim["id"]})).await;
    server.crash_and_restart();
    assert_eq!(party.room.open_as(asker.token()).await.you["seats"], json!([2]));
}

#[tokio::test]
async fn a_claim_that_nobody_answers_lapses() {
    let server = Server::with(&["--claim-seconds", "0.2"]);
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    let (mut asker, claim) = ask_for(&mut party, 2).await;

    party[0].until(|ann| ann.you["claims"] == json!([])).await;

    asker.until(|asker| asker.you["claim"].is_null()).await;
    party[0].refused(json!({"kind": "approve_claim", "claim": claim["id"]})).await;
}

#[tokio::test]
async fn a_claim_goes_with_its_seat_and_a_bot_cannot_be_claimed() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    party[0].ok(json!({"kind": "add_bot", "level": "easy"})).await;
    let (mut asker, _) = ask_for(&mut party, 2).await;

    party[1].ok(json!({"kind": "leave"})).await;

    party.settle().await;
    assert_eq!(party[0].you["claims"], json!([]));
    asker.refused(json!({"kind": "claim", "seat": 3})).await;
}
