//! `--create-key`: who may make a room.

use serde_json::{Value, json};

use super::operator::{Operator, assert_names, succeeds};
use crate::support::{Reply, Server};

const KEY: &str = "brass bell";

fn create(server: &Server, key: impl Into<Value>) -> Reply {
    server.post("/api/rooms", &json!({"game": "haul", "key": key.into()}))
}

#[tokio::test]
async fn making_a_room_needs_the_key_and_joining_does_not() {
    let server = Server::with(&["--create-key", KEY, "--log-level", "debug"]);

    for (refused, code) in [
        (server.post("/api/rooms", &json!({"game": "haul"})), "create_key_required"),
        (create(&server, " "), "create_key_required"),
        (create(&server, true), "create_key_required"),
        (create(&server, "brass"), "wrong_create_key"),
        (create(&server, "brass bells"), "wrong_create_key"),
    ] {
        assert_eq!((refused.status, refused.error().0.as_str()), (403, code));
    }
    let made = create(&server, format!("{KEY} ")).json();
    let ann = server.room(made["code"].as_str().unwrap()).join("Ann").await;

    let pages = ["/", "/metrics"].map(|path| server.get(path).body).concat();
    assert!(![server.log(), pages, ann.record().concat()].concat().contains("brass"));
}

#[test]
fn a_server_with_no_key_ignores_one() {
    let server = Server::start();
    assert_eq!([create(&server, KEY).status, create(&server, 7).status], [201, 201]);
}

#[test]
fn only_wrong_keys_count_towards_the_limit_on_guesses() {
    let limits = ["--wrong-passwords-a-minute", "1", "--trusted-proxies", "127.0.0.1"];
    let server = Server::with_rate_limits(&[&limits[..], &["--create-key", KEY]].concat());

    let statuses = [KEY, "", KEY, "tin", "lead", KEY].map(|key| create(&server, key).status);

    assert_eq!(statuses, [201, 403, 201, 403, 429, 429]);
    let body = json!({"game": "haul", "key": KEY}).to_string();
    let elsewhere = [("x-forwarded-for", "127.0.0.2")];
    assert_eq!(server.request("POST", "/api/rooms", &elsewhere, body.as_bytes()).status, 201);
}

#[test]
fn the_key_may_come_from_the_environment_or_the_file_and_is_never_printed() {
    let operator = Operator::new();
    let with_variable = |flags| {
        let mut command = operator.server(flags);
        command.env("WHEELHOUSE_CREATE_KEY", KEY);
        command
    };
    let with_file = || operator.server(&["--config", "w.toml"]);
    operator.write("w.toml", &format!("create-key = {KEY:?}"));

    for mut command in [with_variable(&[]), with_file()] {
        let server = operator.start(&mut command);
        let agent = ureq::Agent::from(ureq::Agent::config_builder().proxy(None).build());
        let create = |key| {
            let request = agent.post(format!("http://{}/api/rooms", server.address));
            request.send_json(json!({"game": "haul", "key": key}))
        };
        assert!(matches!(create("tin"), Err(ureq::Error::StatusCode(403))));
        assert_eq!(create(KEY).unwrap().status(), 201);
    }

    assert!(!succeeds(&mut with_variable(&["--help"])).contains(KEY));
    operator.write("w.toml", &format!("\ncreate-key = {KEY}"));
    let complaint = operator.refusal(&mut with_file());
    assert_names(&complaint, &["w.toml", "line 2"]);
    assert!(!complaint.contains("brass"), "{complaint}");
}
