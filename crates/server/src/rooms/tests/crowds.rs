//! Patches that are held, so that a crowd is written to less often.

use wheelhouse_room::Feed;
use wheelhouse_room::wire::Facts;

use super::*;
use crate::rooms::connections::{CROWD, Connections};

/// Ann's room with a crowd of watchers, all of whom have been welcomed.
async fn crowded() -> (TempDir, Arc<Rooms>, Player, Vec<Player>) {
    let (folder, rooms) = rooms_with(Library::default(), &[]).await;
    let mut ann = Player::in_a_new_room(&rooms).await;
    ann.join("Ann").await;
    let mut watchers = Vec::new();
    for _ in 0..CROWD {
        let mut watcher = Player::connect(rooms.open(ann.room.code).await.unwrap(), CAT).await;
        watcher.until("welcome").await;
        watchers.push(watcher);
    }
    (folder, rooms, ann, watchers)
}

fn cheer() -> Request {
    request(json!({"kind": "react", "reaction": "cheer"}))
}

async fn cheer_thrice(player: &mut Player) {
    for _ in 0..3 {
        player.send(cheer()).await;
        assert_eq!(player.until("ok").await.len(), 1, "one's own patch comes before the answer");
    }
}

/// How many patches one of `size` connections has after each of three at one moment, and then
/// after a release.
async fn patches_in_a_burst(player: &Player, size: usize) -> Vec<usize> {
    let burst = move |room: &mut Room| {
        let (mut connections, mut feed) = (Connections::default(), Feed::new(room));
        let (greeting, now) = (Greeting::new("", &Facts::default()), clock::now());
        let (outboxes, frames): (Vec<_>, Vec<_>) = (0..size).map(|_| outbox()).unzip();
        for outbox in outboxes {
            connections.admit(Uuid::new_v4(), CAT, outbox, room, &feed, &greeting);
        }
        let (mut counts, patches) = (Vec::new(), || frames[0].len() - 1);
        for _ in 0..3 {
            room.act(ANN, &cheer())?;
            connections.publish(&room.take_effects(), room, &mut feed, now);
            counts.push(patches());
        }
        connections.release();
        counts.push(patches());
        Ok(counts)
    };
    player.room.call(burst).await.unwrap()
}

#[tokio::test]
async fn only_a_crowd_that_awaits_no_turn_has_the_rest_of_a_burst_held() {
    let (_folder, rooms) = rooms_with(Library::default(), &[]).await;
    let mut ann = Player::in_a_new_room(&rooms).await;
    ann.join("Ann").await;
    assert_eq!(patches_in_a_burst(&ann, CROWD).await, [1, 1, 1, 3]);
    assert_eq!(patches_in_a_burst(&ann, CROWD - 1).await, [1, 2, 3, 3]);

    ann.send(request(json!({"kind": "switch_game", "game": "haul"}))).await;
    ann.send(request(json!({"kind": "start"}))).await;
    assert_eq!(patches_in_a_burst(&ann, CROWD).await, [1, 2, 3, 3]);
}

#[tokio::test]
async fn a_crowd_hears_a_whole_burst_in_order_though_nothing_follows_it() {
    let (_folder, _rooms, mut ann, mut watchers) = crowded().await;

    cheer_thrice(&mut ann).await;

    for watcher in &mut watchers {
        for rev in 2..=4 {
            assert_eq!(watcher.next_frame().await.unwrap()["rev"], rev);
        }
    }
}

#[tokio::test]
async fn a_room_that_stops_sends_what_it_held() {
    let (_folder, _rooms, mut ann, mut watchers) = crowded().await;
    cheer_thrice(&mut ann).await;

    ann.room.send(Message::Stop).await.unwrap();

    assert_eq!(watchers[0].until("error").await.len(), 3);
}
