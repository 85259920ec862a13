//! A seat belongs to a device's token, whatever happens to its sockets.

use serde_json::json;
use wheelhouse_client::Error;

use crate::support::{Server, eventually, games};

#[tokio::test]
async fn the_same_token_is_the_same_seat_in_every_tab() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    party.start().await;

    let mut tab = party.room.open_as(party[0].token()).await;
    assert_eq!(tab.you, party[0].you);
    tab.ok(json!({"kind": "cast"})).await;

    party[0].catch_up_with(&tab).await;
    assert_eq!((&party[0].state, &party[0].you), (&tab.state, &tab.you));
}

#[tokio::test]
async fn a_seat_is_online_while_any_of_its_sockets_is() {
    let server = Server::start();
    let room = server.new_room("haul");
    let mut ann = room.join("Ann").await;
    let old_tab = room.join("Ben").await;
    let mut new_tab = room.open_as(old_tab.token()).await;

    old_tab.close();
    eventually("it has closed", async || server.metric("wheelhouse_connections") == 2).await;
    new_tab.ok(json!({"kind": "react", "reaction": "cheer"})).await;
    ann.catch_up_with(&new_tab).await;
    assert_eq!(ann.seat_view(2)["online"], true);

    let token = new_tab.close();
    ann.until(|ann| ann.seat_view(2)["online"] == false).await;
    let ben = room.open_as(&token).await;
    ann.until(|ann| ann.seat_view(2)["online"] == true).await;
    assert_eq!(ben.you["seats"], json!([2]));
}

#[tokio::test]
async fn one_device_can_play_several_seats() {
    let server = Server::start();
    let mut phone = server.new_room("haul").join("Ann").await;
    phone.ok(json!({"kind": "join", "name": "Ben"})).await;
    phone.ok(json!({"kind": "start"})).await;
    assert_eq!(phone.you["seats"], json!([1, 2]));

    assert_eq!(phone.refused(json!({"kind": "cast", "seat": 2})).await, "not_your_turn");
    let beside_the_id = phone.act_as(2, json!({"kind": "cast"})).await;
    assert_eq!(beside_the_id.unwrap_err().code(), Some("not_your_turn"));
    assert_eq!(phone.refused(json!({"kind": "leave"})).await, "bad_request");

    phone.ok(json!({"kind": "leave", "seat": 1})).await;
    assert_eq!((&phone.you["seats"], &phone.game()["turn"]), (&json!([2]), &json!(2)));
    phone.ok(json!({"kind": "cast"})).await;
}

#[tokio::test]
async fn nobody_acts_for_a_seat_that_they_do_not_hold() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    party.start().await;

    for kind in ["cast", "leave"] {
        assert_eq!(party[1].refused(json!({"kind": kind, "seat": 1})).await, "not_seated");
        let beside_the_id = party[1].act_as(1, json!({"kind": kind})).await;
        assert!(matches!(beside_the_id, Err(Error::Refused { code, .. }) if code == "not_seated"));
    }

    let elsewhere = server.party("haul", &["Cat"]).await;
    assert_eq!(elsewhere.room.open_as(party[0].token()).await.you["seats"], json!([]));
}

#[tokio::test]
async fn names_are_unique_whatever_their_case_form_or_invisible_characters() {
    let server = Server::start();
    let room = server.new_room("quaylight");
    let zoe = room.join("  Zoë ").await;
    assert_eq!(zoe.seat_view(1)["name"], "Zoë");

    let mut other = room.watch().await;
    for name in ["Zoë", "ZOË", "Zoe\u{308}", "Z\u{200B}oë", "\u{2060}Zoë\u{A0}", "Ｚｏë"] {
        let code = other.refused(json!({"kind": "join", "name": name})).await;
        assert_eq!(code, "name_taken", "{name:?}");
    }
    for name in ["", "   ", "\u{200B}\u{2060}", "\u{3164}"] {
        let code = other.refused(json!({"kind": "join", "name": name})).await;
        assert_eq!(code, "bad_name", "{name:?}");
    }
}

#[tokio::test]
async fn any_script_emoji_or_markup_is_a_name() {
    let server = Server::start();
    let room = server.new_room("quaylight");
    for name in ["小林", "ليلى", "Ἑλένη", "👩‍👩‍👧", "❤️", "<b>\"Ann\"</b>", "a/b~c\\"]
    {
        let player = room.join(name).await;
        assert_eq!(player.seat_view(player.seat())["name"], name);
    }
}

#[tokio::test]
async fn the_host_frees_a_dead_seat_and_starts() {
    let server = Server::start();
    let mut party = server.party("post", &["Ann", "Ben", "Cat"]).await;
    party.players.pop();
    party[0].until(|ann| ann.seat_view(3)["online"] == false).await;

    party[0].ok(json!({"kind": "kick", "target": 3})).await;
    party.start().await;

    assert_eq!(party.game()["players"].as_object().unwrap().len(), 2);
}

#[tokio::test]
async fn a_player_removed_by_mistake_is_readmitted_and_renamed_with_their_score() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    party.start().await;
    party.play_until(|party| party.game()["players"]["2"]["score"] != 0).await;
    let score = party.game()["players"]["2"]["score"].clone();

    party[0].ok(json!({"kind": "kick", "target": 2})).await;
    party.settle().await;
    assert_eq!((&party[1].you["seats"], &party[1].you["removed"]), (&json!([]), &json!(true)));
    assert_eq!(party[1].refused(json!({"kind": "join", "name": "Benny"})).await, "removed");

    party[0].ok(json!({"kind": "rename", "name": "Ben"})).await;
    party[0].ok(json!({"kind": "readmit", "target": 2})).await;
    assert_eq!(party[0].seat_view(2)["name"], "Ben 2");
    party[1].ok(json!({"kind": "rename", "name": "Benny"})).await;
    party.settle().await;
    assert_eq!(party[0].seat_view(2)["name"], "Benny");
    assert_eq!(party[1].you["seats"], json!([2]));
    assert_eq!(party.game()["players"]["2"]["score"], score);
}

#[tokio::test]
async fn play_goes_on_when_the_player_on_turn_leaves() {
    let server = Server::with(&["--time-scale", "5"]);
    for game in games() {
        let mut party = server.party(game, &["Ann", "Ben", "Cat"]).await;
        party.start().await;
        party
            .play_until(|party| party.game()["turn"].is_u64() && party.next_move().is_some())
            .await;
        let leaver = party.on_turn();
        let seat = party[leaver].seat();

        party[leaver].ok(json!({"kind": "leave"})).await;

        party.play_until(|party| party.next_move().is_some()).await;
        assert_ne!(party.game()["turn"], seat, "{game}");
        assert!(party[0].seat_view(seat).is_null());
        party.step().await;
    }
}

#[tokio::test]
async fn with_too_few_players_left_the_game_ends_as_it_stands() {
    let server = Server::start();
    let mut party = server.party("post", &["Ann", "Ben"]).await;
    party.start().await;

    party[0].ok(json!({"kind": "kick", "target": 2})).await;

    assert_eq!(party.game()["phase"], "over");
    assert_eq!(party[0].refused(json!({"kind": "start"})).await, "too_few_players");
}

#[tokio::test]
async fn a_latecomer_watches_until_the_next_game() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann"]).await;
    party.start().await;

    let mut ben = party.room.join("Ben").await;
    assert_eq!(ben.refused(json!({"kind": "cast"})).await, "not_playing");
    party.play_to_the_end().await;
    assert!(party.game()["players"]["2"].is_null());

    party.start().await;
    assert_eq!(party.game()["players"]["2"]["score"], 0);
}

#[tokio::test]
async fn quaylight_deals_a_latecomer_in_at_the_next_lookout() {
    let server = Server::with(&["--time-scale", "10"]);
    let mut party = server.party("quaylight", &["Ann", "Ben"]).await;
    party.start().await;
    party.play_to_phase("round").await;

    party.players.push(party.room.join("Cat").await);
    assert!(party[2].game()["scores"]["3"].is_null());

    party.play_to_phase("lookout").await;
    assert_eq!(party.game()["scores"]["3"]["chest"], 0);
    assert!(party[2].may("ring"));
}

#[tokio::test]
async fn with_more_seats_than_places_the_host_picks_who_plays() {
    let server = Server::start();
    let mut party = server.party("post", &["A", "B", "C", "D", "E", "F", "G"]).await;
    assert_eq!(party[0].refused(json!({"kind": "start"})).await, "too_many_players");
    for players in [json!([2, 2]), json!([2, 99]), json!([2])] {
        party[0].refused(json!({"kind": "start", "players": players})).await;
    }

    party[0].ok(json!({"kind": "start", "players": [7, 2]})).await;

    let players: Vec<_> = party.game()["players"].as_object().unwrap().keys().collect();
    assert_eq!(players, ["2", "7"]);
}
