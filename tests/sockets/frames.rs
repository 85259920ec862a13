//! The websocket's frames, as they are on the wire.

use serde_json::{Value, json};

use crate::support::{Player, Server};

#[tokio::test]
async fn a_hello_is_answered_with_the_whole_state() {
    let server = Server::start();
    let party = server.party("quaylight", &["Ann"]).await;
    let mut tab = Player::open(party.room.dial()).await;

    tab.send(&json!({"type": "hello", "token": party[0].token()})).await.unwrap();

    let welcome = tab.frame().await;
    assert_eq!(
        fields(&welcome),
        ["build", "facts", "now", "real_now", "rev", "state", "type", "you"]
    );
    assert_has(&welcome, json!({"type": "welcome", "rev": party[0].rev}));
    assert_has(&welcome["state"], json!({"game": null}));
    let room = &welcome["state"]["room"];
    assert_has(room, json!({"code": party.room.code, "game": "quaylight", "host": 1}));
    assert_has(room, json!({"locked": false, "paused": false}));
    assert_has(&room["seats"][0], json!({"id": 1, "name": "Ann", "online": true, "bot": false}));
    assert_has(&room["settings"], json!({"rounds": 3, "timer_seconds": 45}));
    assert_has(&welcome["you"], json!({"seats": [1], "claims": []}));
}

#[tokio::test]
async fn an_action_is_answered_with_its_patch_and_then_ok() {
    let server = Server::start();
    let mut ann = server.new_room("quaylight").join("Ann").await;
    let rev = ann.rev;

    let action = json!({"kind": "configure", "settings": {"timer_seconds": 60}});
    ann.send(&json!({"type": "act", "id": 7, "action": action})).await.unwrap();

    let patch = ann.frame().await;
    let ops = json!([{"op": "replace", "path": "/room/settings/timer_seconds", "value": 60}]);
    assert_eq!(patch, json!({"type": "patch", "rev": rev + 1, "now": ann.now, "ops": ops}));
    assert_eq!(ann.frame().await, json!({"type": "ok", "id": 7}));
}

#[tokio::test]
async fn everyone_gets_the_same_ops_and_only_their_own_you() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    let mut tv = party.room.watch().await;

    party[0].send_action(None, json!({"kind": "start"})).await.unwrap();

    let (for_ann, for_tv) = (party[0].frame().await, tv.frame().await);
    assert_eq!(for_ann["you"]["actions"]["1"], json!(["cast"]));
    assert_has(&for_tv, json!({"rev": for_ann["rev"], "ops": for_ann["ops"]}));
    assert_eq!(for_tv["events"][0], json!({"kind": "game_started", "game": "haul"}));
    assert_eq!(for_tv.get("you"), None);
}

#[tokio::test]
async fn a_refusal_has_its_id_a_code_a_reason_with_params_and_a_message() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    party.start().await;

    party[1].send(&json!({"type": "act", "id": 7, "action": {"kind": "cast"}})).await.unwrap();

    assert_eq!(
        party[1].frame().await,
        json!({
            "type": "error", "id": 7, "code": "not_your_turn", "reason": "not_your_turn",
            "params": {"seat": 1, "name": "Ann"}, "message": "It's Ann's turn.",
        })
    );
}

#[tokio::test]
async fn a_ping_is_answered_with_the_room_clock() {
    let server = Server::start();
    let mut watcher = server.new_room("post").watch().await;
    let now = watcher.now;

    watcher.send(&json!({"type": "ping"})).await.unwrap();

    assert_eq!(watcher.frame().await, json!({"type": "pong", "now": now}));
}

#[tokio::test]
async fn actions_sent_together_are_answered_in_order() {
    let server = Server::start();
    let mut ann = server.new_room("quaylight").join("Ann").await;

    for rounds in [1, 9, 2] {
        let action = json!({"kind": "configure", "settings": {"rounds": rounds}});
        ann.send_action(None, action).await.unwrap();
    }

    for kind in ["patch", "ok", "error", "patch", "ok"] {
        assert_eq!(ann.frame().await["type"], kind);
    }
    assert_eq!(ann.room()["settings"]["rounds"], 2);
}

#[tokio::test]
async fn each_game_shows_its_fixed_fields() {
    let server = Server::with(&["--time-scale", "5"]);
    let mut haul = server.party("haul", &["Ann"]).await;
    haul.start().await;
    let wheel = json!([1, 4, 2, "snag", 3, 6, 1, "shoal", 2, 9, 3, "wreck"]);
    assert_has(haul.game(), json!({"turn": 1, "wheel": wheel, "landed": null, "net": 0}));
    assert_has(haul.game(), json!({"wreck": 5}));
    assert_has(&haul.game()["players"]["1"], json!({"score": 0, "mends": 2}));

    let mut post = server.party("post", &["Ann", "Ben"]).await;
    post.start().await;
    assert_has(post.game(), json!({"spun": null, "wake": 5}));
    let boat = json!({"stamps": 3, "parcels": 3, "gear": [], "arrived": false});
    assert_has(&post.game()["players"]["2"], boat);
    assert!(!post.game()["chart"].is_null() && post.game()["ranking"].is_array());

    let mut quaylight = server.party("quaylight", &["Ann", "Ben"]).await;
    quaylight.start().await;
    assert_has(quaylight.game(), json!({"phase": "voting", "turn": null}));
    quaylight.play_to_phase("round").await;
    let view = quaylight.game();
    assert_has(view, json!({"round": 1, "category": "Known", "called": "", "spoke": null}));
    assert_has(view, json!({"pool": 5, "vowel_price": 2}));
    assert!(view["deadline"].is_u64() && view["ropes"][0].as_str().unwrap().contains('_'));
    // Both rang, and either may have won the lookout and the first turn.
    let other = if view["turn"] == 1 { "2" } else { "1" };
    assert_has(&view["scores"][other], json!({"catch": 0, "chest": 0}));
}

fn fields(object: &Value) -> Vec<&str> {
    let mut fields: Vec<_> = object.as_object().unwrap().keys().map(String::as_str).collect();
    fields.sort_unstable();
    fields
}

/// Later releases may add fields, so the others are not compared.
#[track_caller]
fn assert_has(object: &Value, wanted: Value) {
    for (field, value) in wanted.as_object().unwrap() {
        assert_eq!(object.get(field), Some(value), "{field} of {object}");
    }
}
