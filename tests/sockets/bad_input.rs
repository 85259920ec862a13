//! Bad input gets a stable code and changes nothing.

use serde_json::json;
use wheelhouse_client::{Message, new_token};

use crate::support::{Party, Player, Server, turned_away};

async fn game_under_way(server: &Server) -> Party {
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    party.start().await;
    party
}

#[tokio::test]
async fn a_frame_that_makes_no_sense_is_refused_and_the_socket_plays_on() {
    let server = Server::start();
    let mut party = game_under_way(&server).await;
    let before = party[0].state.clone();

    let nested = format!(r#"{{"type":"act","id":1,"action":{}}}"#, "[".repeat(2000));
    let frames = [
        Message::text(r#"{"type":"act","id":1,"action":{"kind":"#),
        Message::text(""),
        Message::text("null"),
        Message::text("[]"),
        Message::text("{}"),
        Message::text(r#"{"type":"dance"}"#),
        Message::text(r#"{"type":"act","id":1}"#),
        Message::text(r#"{"type":"act","id":-1,"action":{"kind":"cast"}}"#),
        Message::text(nested),
        Message::text(party.room.dial().hello().to_string()),
        Message::binary(&br#"{"type":"act","id":1,"action":{"kind":"cast"}}"#[..]),
    ];
    for frame in frames {
        party[0].send_raw(frame.clone()).await.unwrap();
        assert_eq!(party[0].frame().await["code"], "bad_request", "{frame}");
    }

    assert_eq!(party.room.watch().await.state, before);
    party[0].ok(json!({"kind": "cast"})).await;
}

#[tokio::test]
async fn an_action_that_cannot_be_taken_says_why_and_changes_nothing() {
    let server = Server::start();
    let mut party = game_under_way(&server).await;
    party.players.push(party.room.watch().await);
    let (ann, ben, watcher) = (0, 1, 2);
    let before = (party[ann].rev, party[ann].state.clone());

    let attempts = [
        (ann, json!({"kind": "dance"}), "bad_request"),
        (ann, json!({"kind": "spin"}), "bad_request"),
        (ann, json!({"kind": 7}), "bad_request"),
        (ann, json!("cast"), "bad_request"),
        (ann, json!({"kind": "mend"}), "bad_request"),
        (ann, json!({"kind": "mend", "spoke": -1}), "bad_request"),
        (ann, json!({"kind": "add_bot", "level": "godlike"}), "bad_request"),
        (ann, json!({"kind": "switch_game", "game": "chess"}), "bad_request"),
        (ann, json!({"kind": "head_home"}), "not_now"),
        (ann, json!({"kind": "start"}), "not_now"),
        (ben, json!({"kind": "cast"}), "not_your_turn"),
        (watcher, json!({"kind": "cast"}), "not_seated"),
        (watcher, json!({"kind": "leave"}), "not_seated"),
    ];
    for (player, action, code) in attempts {
        assert_eq!(party[player].refused(action.clone()).await, code, "{action}");
    }
    for kind in ["kick", "make_host", "readmit"] {
        party[ann].refused(json!({"kind": kind, "target": 99})).await;
    }
    party[ann].refused(json!({"kind": "approve_claim", "claim": 99})).await;
    party[watcher].refused(json!({"kind": "claim", "seat": 99})).await;

    let newcomer = party.room.watch().await;
    assert_eq!((newcomer.rev, newcomer.state.clone()), before);
}

#[tokio::test]
async fn one_bad_setting_refuses_them_all() {
    let server = Server::start();
    let room = server.new_room("quaylight");
    let mut ann = room.join("Ann").await;

    for settings in [
        json!({"rounds": 2, "timer_seconds": 29}),
        json!({"rounds": 5}),
        json!({"rounds": "two"}),
        json!({"rounds": 2, "colour": "red"}),
    ] {
        let code = ann.refused(json!({"kind": "configure", "settings": settings})).await;
        assert_eq!(code, "bad_request", "{settings}");
    }

    assert_eq!(room.watch().await.state, ann.state);
}

#[tokio::test]
async fn a_frame_past_four_kib_is_refused_and_a_huge_one_ends_the_socket() {
    let server = Server::start();
    let party = game_under_way(&server).await;
    let mut tab = party.room.open_as(party[0].token()).await;
    let padded = |frame: &str, bytes: usize| Message::text(format!("{frame:bytes$}"));

    tab.send_raw(padded(r#"{"type":"ping"}"#, 4096)).await.unwrap();
    assert_eq!(tab.frame().await["type"], "pong");

    tab.send_raw(padded(r#"{"type":"act","id":1,"action":{"kind":"cast"}}"#, 4097)).await.unwrap();
    let error = tab.error().await;
    assert_eq!(error["code"], "frame_too_large");
    assert!(error["message"].as_str().unwrap().contains("4096"));

    // The server may hang up before all of it is sent.
    tab.send_raw(Message::text(" ".repeat(1_000_000))).await.ok();
    tab.closed().await;
    assert_eq!(party.room.watch().await.state, party[0].state);
}

#[tokio::test]
async fn a_bad_hello_gets_an_error_with_no_id_and_a_close() {
    let server = Server::start();
    let room = server.new_room("haul");

    for hello in [
        json!({"type": "hello"}),
        json!({"type": "hello", "token": "x".repeat(31)}),
        json!({"type": "hello", "token": "x".repeat(129)}),
        json!({"type": "hello", "token": 7}),
        json!({"type": "act", "token": new_token(), "action": {"kind": "join", "name": "Ann"}}),
    ] {
        let mut device = Player::open(room.dial()).await;
        device.send(&hello).await.unwrap();
        let error = device.frame().await;
        assert_eq!((&error["code"], error.get("id")), (&json!("bad_request"), None), "{hello}");
        device.closed().await;
    }

    for length in [32, 128] {
        assert_eq!(room.open_as(&"x".repeat(length)).await.room()["seats"], json!([]));
    }
}

#[tokio::test]
async fn a_socket_that_never_says_hello_is_told_and_closed() {
    let server = Server::with(&["--hello-seconds", "0.05"]);
    let mut silent = Player::open(server.new_room("haul").dial()).await;

    assert_eq!(silent.frame().await["code"], "bad_request");
    silent.closed().await;
}

#[tokio::test]
async fn an_unknown_room_is_not_made_by_asking_for_it() {
    let server = Server::start();

    assert_eq!(turned_away(server.room("BCDFGH").dial()).await.0, "room_not_found");

    assert_eq!(server.get("/api/rooms/BCDFGH").status, 404);
}
