//! Whole games of Quaylight Classic.

use serde_json::json;

use crate::support::words::*;
use crate::support::{Party, Server};

fn banks(party: &Party) -> [u64; 3] {
    ["1", "2", "3"].map(|seat| party.game()["scores"][seat]["bank"].as_u64().unwrap())
}

/// Returns the consonant, and how often it hangs.
fn a_dark_consonant(party: &Party) -> (char, u64) {
    let (answer, callable) = (right_answer(party).to_uppercase(), &party.game()["callable"]);
    let is_wanted = |&it: &char| !"AEIOU".contains(it) && callable.as_str().unwrap().contains(it);
    let consonant = answer.chars().find(is_wanted).unwrap();
    (consonant, answer.matches(consonant).count() as u64)
}

/// Ben has won the toss-up.
async fn in_the_round(server: &Server) -> Party {
    let mut party = in_voting(server, "classic").await;
    play(&mut party, 0, json!({"kind": "close_voting"})).await;
    win_the_bell(&mut party, 1).await;
    answer(&mut party, 1, "solve").await;
    skip_the_reveal(&mut party, "round").await;
    party
}

#[tokio::test]
async fn three_friends_play_from_the_vote_to_a_rematch() {
    let server = Server::with(&UNHURRIED);
    let mut party = in_the_round(&server).await;
    assert_eq!(party[0].refused(json!({"kind": "spin"})).await, "not_your_turn");
    answer(&mut party, 1, "solve").await;
    assert_eq!(banks(&party), [0, 2_000, 0]);

    skip_the_reveal(&mut party, "speed").await;
    let (letter, lanterns) = a_dark_consonant(&party);
    let earned = lanterns * party.game()["spoke"]["value"].as_u64().unwrap();
    play(&mut party, 0, json!({"kind": "call", "letter": letter})).await;
    assert_eq!(party.game()["scores"]["1"], json!({"round": earned, "bank": 0}));
    play(&mut party, 0, json!({"kind": "pass"})).await;
    play(&mut party, 1, json!({"kind": "declare"})).await;
    answer(&mut party, 1, "solve").await;
    assert_eq!(banks(&party), [0, 2_000, 0]);

    skip_the_reveal(&mut party, "bonus").await;
    for letter in ['C', 'a', 'M', 'D'] {
        assert_eq!(party.game()["called"], "RSTLNE");
        play(&mut party, 1, json!({"kind": "call", "letter": letter})).await;
    }
    answer(&mut party, 1, "solve").await;
    let ben = 2_000 + party.game()["envelope"].as_u64().unwrap().max(1_000);
    assert_eq!(banks(&party), [0, ben, 0]);

    skip_the_reveal(&mut party, "over").await;
    assert_eq!(banks(&party), [1_000, ben, 1_000]);
    let winner = &party[0].room()["results"][0]["standings"][0];
    assert_eq!(
        *winner,
        json!({"name": "Ben", "seat": 2, "place": 1, "score": ben, "gift": false, "team": null})
    );

    party.start().await;
    assert_eq!((&party.game()["phase"], banks(&party)), (&json!("voting"), [0; 3]));
}

#[tokio::test]
async fn a_spins_effects_are_all_in_its_own_patch() {
    let server = Server::with(&UNHURRIED);
    let mut party = in_the_round(&server).await;
    play(&mut party, 1, json!({"kind": "spin"})).await;

    let view = party.game();
    assert_eq!(party[0].events("spun")[0]["spoke"], view["spoke"]);
    assert_eq!(view["wheel"][view["spin"]["landed"].as_u64().unwrap() as usize], view["spoke"]);
    let keeps_the_turn = view["spoke"]["kind"] == "money" || view["spoke"]["kind"] == "free_play";
    assert_eq!((party[1].may("call"), party[2].may("spin")), (keeps_the_turn, !keeps_the_turn));
}
