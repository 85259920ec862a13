//! Who the host is, and what happens while they are away.

use serde_json::{Value, json};

use crate::support::{Party, Room, Server};

const SHORT_WAIT: [&str; 2] = ["--crown-wait-seconds", "0.05"];
/// A stranger's own wait is never reached.
const LONGER_CLAIM: [&str; 6] =
    ["--claim-seconds", "0.3", "--host-claim-wait-seconds", "0.05", "--host-gone-seconds", "9999"];

/// Closes the host's page, and waits for the crown to reach Ben. Returns the host's token.
async fn lend_the_crown(party: &mut Party) -> String {
    let token = party.players.remove(0).close();
    party[0].until(|ben| ben.room()["host"] == 2).await;
    token
}

/// Waits for a claim to lapse, by which time the crown would have been lent.
async fn outwait_the_crown(room: &Room) {
    let mut asker = room.watch().await;
    asker.ok(json!({"kind": "claim", "seat": 1})).await;
    asker.until(|asker| asker.you["claim"].is_null()).await;
}

fn powers_of_the_true_host() -> [Value; 7] {
    [
        json!({"kind": "make_host", "target": 3}),
        json!({"kind": "lock", "password": "mine now"}),
        json!({"kind": "unlock"}),
        json!({"kind": "wipe_used"}),
        json!({"kind": "set_recovery_link", "secret": "s".repeat(32)}),
        json!({"kind": "rename", "target": 1, "name": "Nan"}),
        json!({"kind": "kick", "target": 1}),
    ]
}

#[tokio::test]
async fn only_the_host_runs_the_room() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben", "Cat"]).await;
    party.start().await;
    let mut watcher = party.room.watch().await;

    let others = [
        json!({"kind": "configure", "settings": {"rounds": 1}}),
        json!({"kind": "start"}),
        json!({"kind": "skip"}),
        json!({"kind": "approve_claim", "claim": 1}),
        json!({"kind": "deny_claim", "claim": 1}),
        json!({"kind": "readmit", "target": 3}),
        json!({"kind": "pause"}),
        json!({"kind": "resume"}),
        json!({"kind": "add_bot", "level": "easy"}),
        json!({"kind": "remove_pack", "pack": 1}),
        json!({"kind": "to_lobby"}),
        json!({"kind": "switch_game", "game": "post"}),
    ];
    for action in powers_of_the_true_host().into_iter().chain(others) {
        assert_eq!(party[1].refused(action.clone()).await, "not_host", "{action}");
        assert_eq!(watcher.refused(action.clone()).await, "not_host", "{action}");
    }
    assert_eq!(party.room.watch().await.state, party[0].state);
}

#[tokio::test]
async fn the_crown_is_lent_to_the_longest_seated_and_returns_with_the_host() {
    let server = Server::with(&SHORT_WAIT);
    let mut party = server.party("haul", &["Ann", "Ben", "Cat"]).await;

    let ann = lend_the_crown(&mut party).await;
    assert_eq!(party[0].room()["crown_lent_by"], 1);
    party[0].ok(json!({"kind": "start"})).await;

    let ann = party.room.open_as(&ann).await;
    assert_eq!((&ann.room()["host"], &ann.room()["crown_lent_by"]), (&json!(1), &Value::Null));
    assert_eq!(party[0].refused(json!({"kind": "skip"})).await, "not_host");
}

#[tokio::test]
async fn a_lent_crown_cannot_take_the_room() {
    let server = Server::with(&SHORT_WAIT);
    let mut party = server.party("quaylight", &["Ann", "Ben", "Cat"]).await;
    party[0].ok(json!({"kind": "lock", "password": "sea glass"})).await;
    lend_the_crown(&mut party).await;

    for action in powers_of_the_true_host() {
        assert_eq!(party[0].refused(action.clone()).await, "crown_is_lent", "{action}");
    }
    party[1].ok(json!({"kind": "claim", "seat": 1})).await;
    party.settle().await;
    let approval = json!({"kind": "approve_claim", "claim": party[0].you["claims"][0]["id"]});
    assert_eq!(party[0].refused(approval).await, "crown_is_lent");

    party[0].ok(json!({"kind": "kick", "target": 3})).await;
}

#[tokio::test]
async fn after_a_long_absence_a_lent_crown_can_give_the_host_their_seat_back() {
    let server = Server::with(&[SHORT_WAIT, ["--host-claim-wait-seconds", "0.05"]].concat());
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    lend_the_crown(&mut party).await;
    let mut new_phone = party.room.watch().await;
    new_phone.ok(json!({"kind": "claim", "seat": 1})).await;
    party[0].catch_up_with(&new_phone).await;

    let claim = party[0].you["claims"][0]["id"].clone();
    party[0].ok(json!({"kind": "approve_claim", "claim": claim})).await;

    new_phone.until(|ann| ann.you["seats"] == json!([1]) && ann.room()["host"] == 1).await;
    new_phone.ok(json!({"kind": "make_host", "target": 2})).await;
}

#[tokio::test]
async fn neither_a_bot_nor_a_later_arrival_is_lent_the_crown_after_the_short_wait() {
    let server = Server::with(&[&SHORT_WAIT[..], &LONGER_CLAIM].concat());
    let room = server.new_room("haul");
    let mut ann = room.join("Ann").await;
    ann.ok(json!({"kind": "add_bot", "level": "hard"})).await;
    let ben = room.join("Ben").await.close();
    let mut stranger = room.watch().await;
    stranger.until(|it| it.seat_view(3)["online"] == false).await;
    ann.close();
    stranger.until(|it| it.seat_view(1)["online"] == false).await;

    stranger.ok(json!({"kind": "join", "name": "Stranger"})).await;
    outwait_the_crown(&room).await;

    assert_eq!(stranger.refused(json!({"kind": "start"})).await, "not_host");
    assert_eq!(stranger.room()["host"], 1);
    room.open_as(&ben).await.until(|ben| ben.room()["host"] == 3).await;
}

#[tokio::test]
async fn a_restart_does_not_let_a_stranger_take_an_empty_room() {
    let mut server = Server::with(&[&SHORT_WAIT[..], &LONGER_CLAIM].concat());
    let party = server.party("haul", &["Ann"]).await;
    server.restart().await;
    let stranger = party.room.join("Stranger").await;

    server.crash_and_restart();

    let mut stranger = party.room.open_as(stranger.token()).await;
    outwait_the_crown(&party.room).await;
    assert_eq!(stranger.refused(json!({"kind": "start"})).await, "not_host");
}

#[tokio::test]
async fn the_crown_passes_for_good_by_gift_or_by_leaving() {
    let mut server = Server::start();
    let mut party = server.party("haul", &["Ann"]).await;
    party[0].ok(json!({"kind": "add_bot", "level": "easy"})).await;
    party.players.extend([party.room.join("Ben").await, party.room.join("Cat").await]);
    party[0].refused(json!({"kind": "make_host", "target": 2})).await;

    party[0].ok(json!({"kind": "leave"})).await;
    assert_eq!(party[0].room()["host"], 3);
    party[1].ok(json!({"kind": "make_host", "target": 4})).await;

    server.crash_and_restart();
    party.reconnect().await;
    assert_eq!(party[1].refused(json!({"kind": "start"})).await, "not_host");
    party[2].ok(json!({"kind": "lock", "password": "mine now"})).await;
}

#[tokio::test]
async fn friends_who_come_after_the_host_has_gone_can_start_and_in_time_keep_the_crown() {
    let mut server = Server::with(&["--host-gone-seconds", "0.05"]);
    let room = server.new_room("haul");
    let mut ben = room.watch().await;
    room.join("Ann").await.close();
    ben.until(|ben| ben.seat_view(1)["online"] == false).await;

    ben.ok(json!({"kind": "join", "name": "Ben"})).await;
    ben.until(|ben| ben.room()["host"] == 2).await;
    ben.ok(json!({"kind": "start"})).await;
    assert_eq!(ben.refused(json!({"kind": "unlock"})).await, "crown_is_lent");

    server.flags.extend(["--crown-keep-seconds", "0.05"].map(String::from));
    server.crash_and_restart();
    let mut ben = room.open_as(ben.token()).await;
    ben.until(|ben| ben.room()["crown_lent_by"].is_null()).await;
    ben.ok(json!({"kind": "unlock"})).await;
}
