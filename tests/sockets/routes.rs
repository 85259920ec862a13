//! The HTTP routes that outside programs rely on.

use serde_json::json;
use wheelhouse_client::new_token;

use crate::support::{Server, games};

#[test]
fn a_new_room_has_a_code_of_six_letters_and_a_link() {
    let server = Server::with(&["--public-url", "https://party.example/wheel/"]);
    for game in games() {
        let made = server.post("/api/rooms", &json!({"game": game}));
        assert_eq!(made.status, 201);
        let code = made.json()["code"].as_str().unwrap().to_owned();
        assert!(code.len() == 6 && code.chars().all(|letter| letter.is_ascii_uppercase()));
        let url = format!("https://party.example/wheel/r/{code}");
        assert_eq!(made.json(), json!({"code": code, "url": url}));

        let found = server.get(&format!("/api/rooms/{code}"));
        assert_eq!(found.json(), json!({"code": code, "game": game, "locked": false}));
    }
}

#[tokio::test]
async fn a_code_works_in_either_case() {
    let server = Server::start();
    let code = server.new_room("haul").code;
    let typed = code.to_lowercase();

    assert_eq!(server.get(&format!("/api/rooms/{typed}")).json()["code"], code);
    assert_eq!(server.room(&typed).watch().await.room()["code"], code);
}

#[test]
fn the_home_page_the_room_and_the_tv_are_served() {
    let server = Server::start();
    let code = server.new_room("quaylight").code;
    for path in ["/", &format!("/r/{code}"), &format!("/r/{code}/tv")] {
        let page = server.get(path);
        assert_eq!(page.status, 200, "{path}");
        assert!(page.header("content-type").starts_with("text/html"), "{path}");
        assert!(!page.body.contains("{{"), "{path} has a blank that was not filled in");
    }
}

#[test]
fn a_mistyped_address_leads_a_person_to_a_page_and_gives_a_program_its_error() {
    let server = Server::start();
    let browse = |path| server.request("GET", path, &[("accept", "text/html,*/*")], b"");
    // Each is relative, so it holds behind a proxy's prefix.
    for (typed, meant) in [
        ("/r/BDFHJL/TV", "../../r/BDFHJL/tv"),
        ("/bdfhjl", "./r/BDFHJL"),
        ("/R/BDFHJL/", "../../r/BDFHJL"),
        ("/BDFHJL/tv", "../r/BDFHJL/tv"),
        ("/tv/BDFHJL.", "../r/BDFHJL/tv"),
        ("/TV/", "../tv"),
    ] {
        let reply = browse(typed);
        assert_eq!((reply.status, reply.header("location")), (307, meant), "{typed}");
    }
    for (typed, status) in [("/tv", 200), ("/r/", 404), ("/health", 404)] {
        let reply = browse(typed);
        assert_eq!(reply.status, status, "{typed}");
        assert!(reply.header("content-type").starts_with("text/html"), "{typed}");
    }
    for reply in [browse("/api/BDFHJL"), server.get("/health"), server.post("/BDFHJL", &json!({}))]
    {
        assert_eq!((reply.status, reply.error().0.as_str()), (404, "not_found"));
    }
}

#[tokio::test]
async fn health_and_metrics_answer() {
    let server = Server::start();
    let party = server.party("haul", &["Ann"]).await;

    assert_eq!(server.get("/healthz").status, 200);
    let metrics = server.get("/metrics");
    assert!(metrics.header("content-type").starts_with("text/plain"));
    assert!(metrics.body.contains("# TYPE wheelhouse_"), "{}", metrics.body);
    assert!(!metrics.body.contains(&party.room.code), "a room's code is its only key");
}

#[test]
fn an_http_error_is_a_code_and_a_message() {
    let server = Server::start();
    let json_type = [("content-type", "application/json")];
    let replies = [
        (server.get("/api/rooms/BCDFGH"), 404, "room_not_found"),
        (server.get("/api/rooms/no-such-code"), 404, "room_not_found"),
        (server.get("/api/nothing"), 404, "not_found"),
        (server.post("/api/rooms", &json!({"game": "chess"})), 400, "bad_request"),
        (server.post("/api/rooms", &json!({})), 400, "bad_request"),
        (server.request("POST", "/api/rooms", &json_type, b"{\"game\":"), 400, "bad_request"),
    ];
    for (reply, status, code) in replies {
        assert_eq!((reply.status, &reply.json()["code"]), (status, &json!(code)), "{reply:?}");
        assert!(reply.json()["message"].is_string(), "{reply:?}");
    }
}

#[tokio::test]
async fn no_token_or_password_reaches_the_log_the_database_or_a_socket() {
    let mut server = Server::with(&["--log-level", "debug"]);
    let mut party = server.party("haul", &["Ann", "Ben"]).await;
    party[0].ok(json!({"kind": "lock", "password": "marram-grass"})).await;
    let stranger = new_token();
    let dial = party.room.dial().token(&stranger);
    assert!(dial.clone().password("mistyped-grass").connect().await.is_err());
    let mut claimant = dial.password("marram-grass").connect().await.unwrap();
    claimant.act(json!({"kind": "claim", "seat": 2})).await.unwrap();
    party[1].refused(json!({"kind": "lock", "password": ["misplaced-grass"]})).await;
    party.start().await;
    party.step().await;
    server.kill();

    let mut written = server.log() + &claimant.record().concat() + &party[0].record().concat();
    for file in std::fs::read_dir(server.data_folder()).unwrap() {
        written += &String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap());
    }
    assert!(written.contains("$argon2id$"), "the lock should be stored as a hash");
    let passwords = ["marram-grass", "mistyped-grass", "misplaced-grass"];
    for secret in [party[0].token(), party[1].token(), &stranger].into_iter().chain(passwords) {
        assert!(!written.contains(secret), "{secret} was written");
    }
    assert!(!(server.log() + &party[0].record().concat()).contains("$argon2"));
}
