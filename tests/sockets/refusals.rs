//! A refusal is data: a code that causes may share, a reason of its own, and params.

use serde_json::{Value, json};

use crate::support::{Player, Server};

/// Without the message, which is free to be reworded.
fn data(error: &Value) -> Value {
    json!([error["code"], error["reason"], error["params"]])
}

async fn refusal(player: &mut Player, action: Value) -> Value {
    player.send_action(None, action).await.unwrap();
    data(&player.error().await)
}

#[tokio::test]
async fn causes_that_share_a_code_have_a_reason_each() {
    let server = Server::with(&["--max-seats", "1"]);
    let mut ann = server.new_room("haul").join("Ann").await;
    let configure = |settings| json!({"kind": "configure", "settings": settings});
    let in_the_lobby = [
        (json!({"kind": "cast"}), json!(["not_now", "no_game", {}])),
        (json!({"kind": "resume"}), json!(["not_now", "not_paused", {}])),
        (json!({"kind": "withdraw_claim"}), json!(["not_now", "no_own_claim", {}])),
        (json!({"kind": "kick", "target": 9}), json!(["bad_request", "no_such_seat", {}])),
        (json!({"kind": "kick", "target": 1}), json!(["bad_request", "cannot_remove_self", {}])),
        (configure(json!({"hue": 1})), json!(["bad_request", "unknown_setting", {"name": "hue"}])),
        (
            configure(json!({"rounds": 9})),
            json!(["bad_request", "rounds_out_of_range", {"least": 1, "most": 4}]),
        ),
        (
            json!({"kind": "lock", "password": ""}),
            json!(["bad_request", "bad_password_length", {"longest": 128}]),
        ),
        (
            json!({"kind": "join", "name": "Ben"}),
            json!(["room_full", "too_many_seats", {"limit": 1}]),
        ),
        (
            json!({"kind": "join", "name": "ANN"}),
            json!(["name_taken", "name_taken", {"name": "Ann"}]),
        ),
    ];
    for (action, expected) in in_the_lobby {
        assert_eq!(refusal(&mut ann, action).await, expected);
    }

    ann.ok(json!({"kind": "start"})).await;
    for (action, reason) in [
        (json!({"kind": "start"}), "already_started"),
        (configure(json!({"rounds": 2})), "game_running"),
        (json!({"kind": "head_home"}), "not_cast_yet"),
    ] {
        assert_eq!(refusal(&mut ann, action).await, json!(["not_now", reason, {}]));
    }
}

#[tokio::test]
async fn skerry_post_says_what_it_is_waiting_for() {
    let server = Server::start();
    let mut party = server.party("post", &["Ann", "Ben"]).await;
    party.start().await;
    let on_turn = party.on_turn();
    let player = &mut party[on_turn];
    let not_now = |reason: &str| json!(["not_now", reason, {}]);

    assert_eq!(refusal(player, json!({"kind": "decline"})).await, not_now("spin_awaited"));
    player.ok(json!({"kind": "spin"})).await;
    assert_eq!(refusal(player, json!({"kind": "spin"})).await, not_now("number_awaited"));
    player.ok(json!({"kind": "sail", "take": "wake"})).await;
    assert_eq!(refusal(player, json!({"kind": "spin"})).await, not_now("lane_awaited"));
    assert_eq!(refusal(player, json!({"kind": "play_on"})).await, not_now("not_asked_to_end"));
    player.ok(json!({"kind": "end"})).await;
    assert_eq!(refusal(player, json!({"kind": "end"})).await, not_now("already_asked_to_end"));
}

#[tokio::test]
async fn an_http_error_has_a_reason_and_params_too() {
    let server = Server::with_rate_limits(&["--rooms-an-hour", "1", "--max-pack-bytes", "1000"]);
    let room = server.new_room("quaylight");
    let ann = room.join("Ann").await;
    let upload = |pack: &[u8]| server.upload(&room, ann.token(), &[], pack);
    let replies = [
        (server.get("/api/nothing"), 404, json!(["not_found", "not_found", {}])),
        (
            server.post("/api/rooms", &json!({"game": "haul"})),
            429,
            json!(["rate_limited", "too_many_new_rooms", {"limit": 1}]),
        ),
        (upload(&[b'a'; 1001]), 413, json!(["pack_too_large", "pack_too_large", {"limit": 1000}])),
        (upload(b"%PDF"), 422, json!(["unknown_format", "not_text", {}])),
        (
            upload(b"category,answer\nOurs,\"Oops\n"),
            422,
            json!(["open_quote", "open_quote", {"row": 2}]),
        ),
    ];
    for (reply, status, expected) in replies {
        assert_eq!((reply.status, data(&reply.json())), (status, expected));
    }
}
