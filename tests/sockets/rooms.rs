//! A room's life: changing games, leaving memory, and being deleted.

use serde_json::{Value, json};

use crate::support::{Player, Server, eventually, games};

#[tokio::test]
async fn switching_games_mid_play_keeps_the_seats() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    let seats = party[0].room()["seats"].clone();

    for game in games() {
        party.start().await;
        party.step().await;
        party[0].ok(json!({"kind": "switch_game", "game": game})).await;
        assert_eq!((party.game(), &party[0].room()["game"]), (&Value::Null, &json!(game)));
        assert_eq!(server.get(&format!("/api/rooms/{}", party.room.code)).json()["game"], game);
    }

    assert_eq!(party[0].room()["seats"], seats);
    assert_eq!(party[0].room()["results"], json!([]));
}

#[tokio::test]
async fn going_back_to_the_lobby_ends_a_pause() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann"]).await;
    party.start().await;
    party[0].ok(json!({"kind": "pause"})).await;

    party[0].ok(json!({"kind": "to_lobby"})).await;

    assert_eq!((party.game(), &party[0].room()["paused"]), (&Value::Null, &json!(false)));
    party.start().await;
    party[0].ok(json!({"kind": "cast"})).await;
}

#[tokio::test]
async fn an_idle_room_leaves_memory_and_comes_back_as_it_was() {
    let server = Server::with(&["--idle-seconds", "0.05"]);
    let mut party = server.party("post", &["Ann", "Ben"]).await;
    party.start().await;
    party.play_to_phase("lane").await;
    let state = party[0].state.clone();
    assert_eq!(server.metric("wheelhouse_rooms"), 1);

    let tokens: Vec<_> = party.players.drain(..).map(Player::close).collect();
    eventually("the room leaves memory", async || server.metric("wheelhouse_rooms") == 0).await;

    let (ann, ben) = tokio::join!(party.room.open_as(&tokens[0]), party.room.open_as(&tokens[1]));
    party.players = vec![ann, ben];
    party.settle().await;
    assert_eq!(party[0].state, state);
    assert_eq!(server.metric("wheelhouse_rooms"), 1);
    party.step().await;
}

#[tokio::test]
async fn a_room_that_keeps_leaving_memory_loses_no_visit() {
    let server = Server::with(&["--idle-seconds", "0.01"]);
    let room = server.new_room("quaylight");

    for seat in 1..=30 {
        assert_eq!(room.join(&format!("Guest {seat}")).await.seat(), seat);
        // The next visit lands before, during or after the room's going.
        tokio::time::sleep(std::time::Duration::from_millis(seat / 2)).await;
    }
}

#[tokio::test]
async fn the_same_seed_gives_each_room_its_own_repeatable_luck() {
    let charts = async || {
        let (server, mut charts) = (Server::start(), Vec::new());
        for _ in 0..2 {
            let mut party = server.party("post", &["Ann", "Ben"]).await;
            party.start().await;
            charts.push(party.game()["chart"].clone());
        }
        charts
    };

    let first_run = charts().await;

    assert_ne!(first_run[0], first_run[1]);
    assert_eq!(charts().await, first_run);
}

/// Stops the server, and starts it again as if `hours` had passed.
async fn restart_after(server: &mut Server, hours: i64) {
    server.terminate().await;
    let age = sqlx::query("UPDATE rooms SET saved_at = saved_at - ?").bind(hours * 3_600_000_000);
    age.execute(&mut server.database().await).await.unwrap();
    server.launch();
}

#[tokio::test]
async fn a_room_where_nobody_sat_goes_after_a_day_and_the_others_only_by_retention() {
    let mut server = Server::start();
    let unused = server.new_room("haul");
    unused.watch().await;
    let used = server.party("haul", &["Ann"]).await.room;
    // Asking the server would load a room, and a room in memory is not deleted.
    let stored = async |server: &Server| -> Vec<String> {
        let codes = sqlx::query_scalar("SELECT code FROM rooms");
        codes.fetch_all(&mut server.database().await).await.unwrap()
    };

    restart_after(&mut server, 24 * 400).await;
    eventually("the unused room goes", async || stored(&server).await == [used.code.as_str()])
        .await;

    server.flags.extend(["--retention-days".to_owned(), "365".to_owned()]);
    restart_after(&mut server, 0).await;
    eventually("the old room goes", async || stored(&server).await.is_empty()).await;
    assert_eq!(server.get(&format!("/api/rooms/{}", used.code)).status, 404);
}
