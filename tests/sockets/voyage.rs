//! Whole matches of The Long Voyage.

use serde_json::{Value, json};

use crate::support::{Party, Server};

fn of_each_boat(party: &Party, field: &str) -> [Value; 2] {
    ["1", "2"].map(|seat| party.game()["players"][seat][field].clone())
}

#[tokio::test]
async fn two_friends_sail_from_the_dice_to_last_light() {
    let server = Server::start();
    let mut party = server.party("voyage", &["Ann", "Ben"]).await;
    party.start().await;
    assert_eq!(of_each_boat(&party, "spaces_left"), [68, 68]);
    assert_eq!(party[0].refused(json!({"kind": "spin"})).await, "not_now");

    party.play_to_phase("spin").await;
    let first = party.on_turn();
    assert_eq!(party[1 - first].refused(json!({"kind": "spin"})).await, "not_your_turn");
    party[first].ok(json!({"kind": "spin"})).await;
    assert_eq!(party[first].events("spun")[0]["number"], party[first].game()["spun"]);

    party.play_to_the_end().await;
    assert_eq!(of_each_boat(&party, "arrived"), [true, true]);
    let winner = &party[0].room()["results"][0]["standings"][0];
    let richest = of_each_boat(&party, "coins").iter().filter_map(Value::as_u64).max();
    assert_eq!((&winner["seat"], winner["score"].as_u64()), (&party.game()["ranking"][0], richest));
}

#[tokio::test]
async fn one_player_ends_the_match_unless_the_host_asked_for_a_majority() {
    let server = Server::start();
    let mut party = server.party("voyage", &["Ann", "Ben"]).await;
    party.start().await;
    party[1].ok(json!({"kind": "end"})).await;
    party.settle().await;
    assert_eq!(party.game()["phase"], "over");

    party[0].ok(json!({"kind": "configure", "settings": {"end_needs_majority": true}})).await;
    party.start().await;
    party[1].ok(json!({"kind": "end"})).await;
    party.settle().await;
    assert_eq!(
        (&party.game()["phase"], &party.game()["asked_to_end"]),
        (&json!("roll"), &json!([2]))
    );
    party[0].ok(json!({"kind": "end"})).await;
    assert_eq!(party.game()["ending"], "vote");
}
