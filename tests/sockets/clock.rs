//! The room clock stands still for a pause, an empty room and an outage.

use std::time::Instant;

use serde_json::json;

use crate::support::{Party, Player, Server, eventually};

const TIME_SCALE: u64 = 5;
const GRACE_MS: u64 = 10_000;

fn server() -> Server {
    Server::with(&["--time-scale", &TIME_SCALE.to_string()])
}

/// A game of Quaylight with the longest timer.
async fn voting_under_way(server: &Server) -> Party {
    let mut party = server.party("quaylight", &["Ann", "Ben"]).await;
    party[0].ok(json!({"kind": "configure", "settings": {"timer_seconds": 120}})).await;
    party.start().await;
    party
}

async fn round_under_way(server: &Server) -> Party {
    let mut party = voting_under_way(server).await;
    party.play_to_phase("round").await;
    party
}

fn deadline(player: &Player) -> u64 {
    player.game()["deadline"].as_u64().unwrap()
}

/// Waits for `span` to pass on the clock of a room that is playing.
async fn let_pass(player: &mut Player, span: u64) {
    let until = player.ping().await.unwrap() + span;
    eventually("the clock moves on", async || player.ping().await.unwrap() >= until).await;
}

/// Waits for `span` to pass in another room, which shows that it would have passed in this one.
async fn let_pass_elsewhere(server: &Server, span: u64) {
    let mut party = server.party("haul", &["Zed"]).await;
    party.start().await;
    let_pass(&mut party[0], span).await;
}

#[tokio::test]
async fn a_pause_covers_the_phrase_and_keeps_the_time_left_over_a_reload() {
    let server = server();
    let mut party = round_under_way(&server).await;
    let (round, on_turn) = (party.game().clone(), party.on_turn());

    party[0].ok(json!({"kind": "pause"})).await;
    let paused_at = party[0].now;
    assert_eq!((&party[0].room()["paused"], &party.game()["ropes"]), (&json!(true), &json!([])));
    assert_eq!(party[on_turn].refused(json!({"kind": "spin"})).await, "paused");
    assert!(!party[on_turn].may("spin"));
    let_pass_elsewhere(&server, 500).await;
    party.reconnect().await;
    assert_eq!(party[0].now, paused_at);

    party[0].ok(json!({"kind": "resume"})).await;
    assert_eq!(party.game(), &round);
}

#[tokio::test]
async fn a_pause_outlasts_a_crash() {
    let mut server = server();
    let mut party = server.party("haul", &["Ann"]).await;
    party.start().await;
    party[0].ok(json!({"kind": "pause"})).await;

    server.crash_and_restart();

    party.reconnect().await;
    assert_eq!(party[0].refused(json!({"kind": "cast"})).await, "paused");
}

#[tokio::test]
async fn in_skerry_post_any_player_may_pause() {
    let server = server();
    let mut party = server.party("post", &["Ann", "Ben", "Cat"]).await;
    party.start().await;

    party.room.watch().await.refused(json!({"kind": "pause"})).await;
    party[1].ok(json!({"kind": "pause"})).await;
    party[2].ok(json!({"kind": "resume"})).await;

    assert_eq!(party[2].events("paused"), [json!({"kind": "paused", "by": 2})]);
}

#[tokio::test]
async fn an_empty_room_waits_and_then_gives_ten_seconds_more() {
    let server = server();
    let mut party = round_under_way(&server).await;
    let mut tv = party.room.watch().await;
    let before = deadline(&tv);

    let tokens: Vec<_> = party.players.drain(..).map(Player::close).collect();
    tv.until(|tv| tv.room()["clock_speed"] == 0.0).await;
    let stopped_at = tv.now;
    let_pass_elsewhere(&server, 500).await;
    assert_eq!(tv.ping().await.unwrap(), stopped_at);

    assert_eq!(deadline(&party.room.open_as(&tokens[0]).await), before + GRACE_MS);
}

#[tokio::test]
async fn sigterm_closes_the_sockets_and_the_game_resumes_with_ten_seconds_more() {
    let mut server = server();
    let mut party = round_under_way(&server).await;
    let_pass(&mut party[0], 1000).await;
    let (mut round, began) = (party.game().clone(), Instant::now());
    let last_seen = party[0].ping().await.unwrap();

    assert!(server.terminate().await.success());
    let latest_stop = last_seen + (began.elapsed().as_millis() as u64 + 2) * TIME_SCALE;
    assert_eq!(party[1].error().await["code"], "shutting_down");
    party[1].closed().await;
    server.launch();

    let resumed_at = party.room.watch().await.now;
    assert!((last_seen..=latest_stop).contains(&resumed_at), "{last_seen} became {resumed_at}");
    round["deadline"] = json!(deadline(&party[0]) + GRACE_MS);
    party.reconnect().await;
    assert_eq!(party.game(), &round);
}

#[tokio::test]
async fn a_crash_costs_nobody_any_time() {
    let mut server = server();
    let mut party = round_under_way(&server).await;
    let before = deadline(&party[0]);

    server.crash_and_restart();

    party.reconnect().await;
    assert_eq!(deadline(&party[0]), before + GRACE_MS);
    assert!(party[party.on_turn()].may("spin"));
}

#[tokio::test]
async fn an_offline_player_gets_their_timer_once_and_is_then_skipped_until_back() {
    let server = Server::with(&["--time-scale", "30"]);
    let mut party = voting_under_way(&server).await;
    // An unsolved lookout lets Ann start, which leaves five turns before an idle round is ended.
    party[0].ok(json!({"kind": "close_voting"})).await;
    party[0].until(|ann| ann.game()["phase"] == "round").await;
    let ben = party.players.pop().unwrap().close();
    let ann = &mut party.players[0];
    ann.until(|ann| ann.seat_view(2)["online"] == false).await;

    ann.ok(json!({"kind": "pass"})).await;
    assert_eq!(ann.game()["turn"], 2);
    let first_deadline = deadline(ann);
    ann.until(|ann| ann.game()["turn"] == 1).await;
    assert!(ann.now >= first_deadline);

    let skipped = ann.events("turn_skipped").len();
    ann.ok(json!({"kind": "pass"})).await;
    ann.until(|ann| ann.events("turn_skipped").len() > skipped).await;

    let mut ben = party.room.open_as(&ben).await;
    ann.ok(json!({"kind": "pass"})).await;
    let_pass(&mut ben, 5000).await;
    ben.ok(json!({"kind": "spin"})).await;
}

#[tokio::test]
async fn a_game_with_no_timer_does_not_wait_for_ever_for_someone_offline() {
    let server = Server::with(&["--time-scale", "100"]);
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    party.start().await;

    party.players.pop();
    party.play_to_the_end().await;

    assert_eq!(
        party[0].events("turn_skipped"),
        vec![json!({"kind": "turn_skipped", "seat": 2}); 5]
    );
}

#[tokio::test]
async fn the_host_can_skip_any_turn() {
    let server = server();
    let mut party = server.party("haul", &["Ann", "Ben", "Cat"]).await;
    party.start().await;

    for next in [2, 3, 1] {
        party[0].ok(json!({"kind": "skip"})).await;
        assert_eq!(party.game()["turn"], next);
    }
}

#[tokio::test]
async fn bots_stand_still_in_an_empty_room_and_play_on_after_a_crash() {
    let mut server = Server::with(&["--time-scale", "50"]);
    let mut party = server.party("haul", &["Ann"]).await;
    for level in ["easy", "hard"] {
        party[0].ok(json!({"kind": "add_bot", "level": level})).await;
    }
    party[0].ok(json!({"kind": "start", "players": [2, 3]})).await;
    server.crash_and_restart();

    let mut tv = party.room.watch().await;
    let seen = tv.rev;
    let_pass_elsewhere(&server, 20_000).await;
    tv.ping().await.unwrap();
    assert_eq!((tv.rev, &tv.seat_view(3)["level"]), (seen, &json!("hard")));

    party.reconnect().await;
    party.play_to_the_end().await;
    assert_ne!(party.game()["players"]["3"]["score"], 0);
}
