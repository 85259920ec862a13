//! A room never plays a puzzle twice, until its host says so.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::packs::upload;
use crate::support::*;

/// What a game of one round uses: a lookout, the round, the regatta and the lighthouse.
const A_GAME: usize = 4;

/// A room that plays one-round games on twelve puzzles of its own, and on no others.
async fn small_room(server: &Server) -> Party {
    let mut party = server.party("quaylight", &["Ann", "Ben"]).await;
    let file: Vec<_> = known_answers().take(3 * A_GAME).collect();
    assert_eq!(upload(server, &party[0], "name=Known", &file.join("\n")).status, 201);
    party[0].ok(json!({"kind": "configure", "settings": {"rounds": 1, "only_packs": true}})).await;
    party
}

/// Plays a game, and returns its answers in the order that they hung.
async fn play(party: &mut Party) -> Vec<&'static str> {
    party.start().await;
    let mut hung = Vec::new();
    while party.game()["phase"] != "over" {
        match party.next_move() {
            Some(_) => party.step().await,
            None => party[0].ok(json!({"kind": "skip"})).await,
        }
        party.settle().await;
        let answer = known_answer(party.game());
        hung.extend(answer.map(|answer| (party.game()["phase"].clone(), answer)));
    }
    hung.dedup();
    hung.into_iter().map(|(_, answer)| answer).collect()
}

fn pool(party: &Party) -> &Value {
    &party[0].room()["puzzles"]
}

#[tokio::test]
async fn a_pool_drains_with_no_repeat_across_a_restart_and_is_full_again_after_the_wipe() {
    let mut server = Server::start();
    let mut ours = small_room(&server).await;
    let mut theirs = small_room(&server).await;
    let full = json!({"used": 0, "left": 3 * A_GAME});

    let mut played = play(&mut ours).await;
    server.crash_and_restart();
    ours.reconnect().await;
    // A tiebreak takes one puzzle more, which can leave too few for a third game.
    while pool(&ours)["left"].as_u64().unwrap() >= A_GAME as u64 {
        played.extend(play(&mut ours).await);
    }
    assert!(played.len() >= 2 * A_GAME, "{played:?}");
    assert_eq!(played.iter().collect::<BTreeSet<_>>().len(), played.len(), "{played:?}");
    assert_eq!(pool(&ours)["used"], played.len());

    let (_, message) = ours[0].refusal(json!({"kind": "start"})).await;
    assert!(message.to_lowercase().contains("wipe"), "{message}");
    theirs.reconnect().await;
    assert_eq!(pool(&theirs), &full);

    assert_eq!(ours[1].refused(json!({"kind": "wipe_used"})).await, "not_host");
    ours[0].ok(json!({"kind": "wipe_used"})).await;
    server.crash_and_restart();
    ours.reconnect().await;
    assert_eq!(pool(&ours), &full);
    ours.start().await;
}

#[tokio::test]
async fn uploading_a_pack_again_in_another_order_and_case_brings_no_puzzle_back() {
    let server = Server::start();
    let mut party = small_room(&server).await;
    let mut played = play(&mut party).await;
    party[0].ok(json!({"kind": "remove_pack", "pack": 1})).await;

    played.reverse();
    upload(&server, &party[0], "name=Again", &played.join("!\n").to_uppercase());
    party[0].until(|ann| ann.room()["packs"][0]["name"] == "Again").await;
    assert_eq!(pool(&party), &json!({"used": played.len(), "left": 0}));
}
