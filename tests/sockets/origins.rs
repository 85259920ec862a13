//! Which sites and proxies the server believes, and what it tells browsers.

use serde_json::json;

use crate::support::{Player, Server, turned_away};

const PACK: &[u8] = b"category,answer\nOurs,The blue caravan\n";

#[tokio::test]
async fn a_browser_must_come_from_the_servers_own_origin_or_the_public_url() {
    let server = Server::with(&["--public-url", "https://party.example/wheel/"]);
    let party = server.party("quaylight", &["Ann"]).await;
    let upload =
        |origin: &str| server.upload(&party.room, party[0].token(), &[("origin", origin)], PACK);
    let check = |origin: &str| server.request("POST", "/api/origin", &[("origin", origin)], b"");

    for origin in [
        "https://elsewhere.example",
        "https://party.example.elsewhere.example",
        "http://party.example",
        "https://party.example:8443",
        "http://127.0.0.1",
        "null",
    ] {
        let dial = party.room.dial().header("origin", origin);
        assert_eq!(turned_away(dial).await.0, "forbidden_origin", "{origin}");
        assert_eq!(upload(origin).error().0, "forbidden_origin", "{origin}");
        assert_eq!(check(origin).error().0, "forbidden_origin", "{origin}");
    }

    for origin in [&format!("http://{}", server.address()), "https://party.example"] {
        Player::connect(party.room.dial().header("origin", origin)).await;
        assert_eq!(check(origin).status, 200, "{origin}");
    }
    assert!(upload("https://party.example").status < 300);
}

/// The status of a request for a new room that says it was forwarded for `addresses`.
fn make_room_for(server: &Server, addresses: &str) -> u16 {
    let headers = [("content-type", "application/json"), ("x-forwarded-for", addresses)];
    let body = json!({"game": "haul"}).to_string();
    server.request("POST", "/api/rooms", &headers, body.as_bytes()).status
}

#[test]
fn a_forwarded_address_means_nothing_unless_its_proxy_was_named() {
    for trust in [&[][..], &["--trusted-proxies", "192.0.2.1"]] {
        let server = Server::with_rate_limits(&[trust, &["--rooms-an-hour", "1"]].concat());

        assert_eq!(make_room_for(&server, "198.51.100.1"), 201);
        assert_eq!(make_room_for(&server, "198.51.100.2"), 429);
    }
}

#[test]
fn behind_a_named_proxy_each_client_has_its_own_limit() {
    let server =
        Server::with_rate_limits(&["--trusted-proxies", "127.0.0.1", "--rooms-an-hour", "1"]);

    assert_eq!(make_room_for(&server, "198.51.100.1"), 201);
    assert_eq!(make_room_for(&server, "198.51.100.2"), 201);
    assert_eq!(make_room_for(&server, "198.51.100.1"), 429);
    // The client wrote the first of these, and the proxy the second.
    assert_eq!(make_room_for(&server, "198.51.100.3, 198.51.100.1"), 429);
}

#[tokio::test]
async fn one_guesser_behind_a_named_proxy_does_not_lock_out_the_rest() {
    let flags = ["--trusted-proxies", "127.0.0.0/8", "--wrong-passwords-a-minute", "1"];
    let server = Server::with_rate_limits(&flags);
    let mut party = server.party("haul", &["Ann"]).await;
    party[0].ok(json!({"kind": "lock", "password": "sea glass"})).await;
    let from = |address| party.room.dial().header("x-forwarded-for", address);

    assert_eq!(turned_away(from("198.51.100.1").password("sand")).await.0, "wrong_password");
    assert_eq!(turned_away(from("198.51.100.1").password("kelp")).await.0, "rate_limited");

    Player::connect(from("198.51.100.2").password("sea glass")).await;
}

#[test]
fn every_answer_carries_the_security_headers() {
    let server = Server::start();
    let code = server.new_room("haul").code;

    for path in ["/", &format!("/r/{code}"), &format!("/api/rooms/{code}"), "/nothing"] {
        let reply = server.get(path);
        let policy = reply.header("content-security-policy");
        for directive in ["default-src 'self'", "frame-ancestors 'none'", "base-uri 'none'"] {
            assert!(policy.contains(directive), "{path}: {policy}");
        }
        assert!(!policy.contains("unsafe") && !policy.contains('*'), "{path}: {policy}");
        assert_eq!(reply.header("x-content-type-options"), "nosniff", "{path}");
        assert_eq!(reply.header("referrer-policy"), "same-origin", "{path}");
        assert_eq!(reply.header("access-control-allow-origin"), "", "{path}");
    }
}

/// What the policy of a room's page lets it connect to, when it is asked for at `host`.
fn connections_allowed(server: &Server, host: &str) -> String {
    let reply = server.request("GET", "/r/BCDF", &[("host", host)], b"");
    let (_, sources) = reply.header("content-security-policy").split_once("connect-src ").unwrap();
    sources.to_owned()
}

#[test]
fn a_pages_policy_names_its_own_websocket_and_no_other() {
    let server = Server::start();
    assert_eq!(
        connections_allowed(&server, "192.168.1.20:8080"),
        "'self' ws://192.168.1.20:8080 wss://192.168.1.20:8080"
    );
    for host in ["*", "*.example", "a; script-src b", "a b", "a,b", "a@b", "a/b", "%2A", "[::1]"] {
        assert_eq!(connections_allowed(&server, host), "'self'", "{host}");
    }

    let proxied = Server::with(&["--public-url", "https://party.example/wheel/"]);
    assert_eq!(
        connections_allowed(&proxied, "inner:81"),
        "'self' ws://party.example wss://party.example ws://inner:81 wss://inner:81"
    );
}
