//! Every game can be played to its end from what the wire offers.

use serde_json::json;

use crate::support::{Server, games};

#[tokio::test]
async fn patches_rebuild_the_state_of_a_fresh_welcome() {
    let server = Server::with(&["--time-scale", "10"]);
    for game in games() {
        let mut party = server.party(game, &["Ann", "Ben", "Cat"]).await;
        party.start().await;
        while party.game()["phase"] != "over" {
            let rev = party[0].rev;
            party
                .play_until(|party| party[0].rev > rev + 10 || party.game()["phase"] == "over")
                .await;

            let newcomer = party.room.watch().await;
            party[0].catch_up_with(&newcomer).await;
            assert_eq!(party[0].state, newcomer.state);
        }
        assert_eq!(party[0].room()["results"][0]["game"], json!(game));
    }
}
