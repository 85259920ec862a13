//! Whole games of Quaylight.

use serde_json::json;

use crate::support::words::*;
use crate::support::{Party, Server};

/// Ann, Ben and Cat at the start of the only lookout of a game of one round.
pub(crate) async fn in_lookout(server: &Server) -> Party {
    let mut party = in_voting(server, "quaylight").await;
    play(&mut party, 0, json!({"kind": "close_voting"})).await;
    party
}

fn dark(party: &Party) -> u64 {
    showing(party.game()).matches('_').count() as u64
}

fn chests(party: &Party) -> [u64; 3] {
    ["1", "2", "3"].map(|seat| party.game()["scores"][seat]["chest"].as_u64().unwrap())
}

#[tokio::test]
async fn three_friends_play_from_the_vote_to_a_rematch() {
    let server = Server::with(&UNHURRIED);
    let mut party = in_lookout(&server).await;

    win_the_bell(&mut party, 1).await;
    let mut ben = dark(&party) + 5;
    answer(&mut party, 1, "solve").await;
    assert_eq!(chests(&party), [0, ben, 0]);

    skip_the_reveal(&mut party, "round").await;
    assert_eq!(party[0].refused(json!({"kind": "spin"})).await, "not_your_turn");
    let mut ann = dark(&party).min(15);
    answer(&mut party, 0, "seal").await;
    play(&mut party, 1, json!({"kind": "spin"})).await;
    if party.on_turn() == 1 {
        play(&mut party, 1, json!({"kind": "pass"})).await;
    }
    answer(&mut party, 2, "solve").await;
    let mut cat = 5 + 10;
    assert_eq!(chests(&party), [ann, ben, cat]);

    skip_the_reveal(&mut party, "regatta").await;
    cat += 3 * (10 + dark(&party));
    answer(&mut party, 2, "solve").await;
    play(&mut party, 0, json!({"kind": "call", "letter": "E"})).await;
    play(&mut party, 1, json!({"kind": "call", "letter": "a"})).await;
    assert_eq!(chests(&party), [ann, ben, cat]);

    skip_the_reveal(&mut party, "lighthouse").await;
    play(&mut party, 2, json!({"kind": "call", "letter": "T"})).await;
    answer(&mut party, 2, "solve").await;
    answer(&mut party, 0, "seal").await;
    assert_eq!(chests(&party), [ann, ben, cat]);
    answer(&mut party, 1, "seal").await;
    (ann, ben, cat) = (ann + 10, ben + 10, cat + 20 + 5 * 9);
    assert_eq!(chests(&party), [ann, ben, cat]);

    skip_the_reveal(&mut party, "over").await;
    let winner = &party.game()["results"]["standings"][0];
    assert_eq!(*winner, json!({"seat": 3, "place": 1, "score": cat}));

    party.start().await;
    assert_eq!((&party.game()["phase"], chests(&party)), (&json!("voting"), [0; 3]));
}

#[tokio::test]
async fn bots_play_a_whole_game_while_the_host_watches() {
    let server = Server::with(&["--time-scale", "60"]);
    let mut host = server.new_room("quaylight").join("Ann").await;
    for action in [
        json!({"kind": "add_bot", "level": "medium"}),
        json!({"kind": "add_bot", "level": "hard"}),
        json!({"kind": "configure", "settings": {"rounds": 1}}),
        json!({"kind": "start", "players": [2, 3]}),
    ] {
        host.ok(action).await;
    }
    host.until(|host| host.events("voted").len() == 4).await;
    host.ok(json!({"kind": "close_voting"})).await;
    host.until(|host| host.game()["phase"] == "over").await;
    assert!(host.game()["results"]["standings"][0]["score"].as_u64() > Some(0));
}
