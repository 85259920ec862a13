//! Health, metrics and logs.

use serde_json::{Value, json};

use super::operator::{Operator, assert_names, fails, succeeds};
use crate::support::Server;

fn health(server: &Server) -> [String; 3] {
    ["health", "--listen", &server.address().to_string()].map(str::to_owned)
}

#[test]
fn health_fails_where_nothing_listens() {
    let refusal = fails(&mut Operator::new().wheelhouse(&["health", "--listen", "127.0.0.1:0"]));

    assert_names(&refusal, &["no server answers at 127.0.0.1:0"]);
}

#[test]
fn health_fails_once_the_database_is_deleted() {
    let (operator, server) = (Operator::new(), Server::start());
    succeeds(operator.wheelhouse(&[]).args(health(&server)));

    std::fs::remove_file(server.database_file()).unwrap();

    assert_names(&fails(operator.wheelhouse(&[]).args(health(&server))), &["not healthy: 503"]);
    assert_eq!(server.get("/healthz").json()["code"], "database_unreachable");
    assert_names(&server.log(), &["cannot be reached", "wheelhouse.db"]);
}

#[tokio::test]
async fn health_fails_while_the_rooms_cannot_be_read() {
    let server = Server::start();
    let mut database = server.database().await;

    sqlx::query("ALTER TABLE rooms RENAME TO gone").execute(&mut database).await.unwrap();
    assert_eq!(server.get("/healthz").status, 503);

    sqlx::query("ALTER TABLE gone RENAME TO rooms").execute(&mut database).await.unwrap();
    assert_eq!(server.get("/healthz").status, 200);
}

#[tokio::test]
async fn metrics_count_rooms_and_players_without_naming_any() {
    let server = Server::start();
    let mut party = server.party("haul", &["Wilhelmina", "Bartholomew"]).await;
    party[1].refused(json!({"kind": "start"})).await;
    server.get("/api/rooms/BCDFGH");

    let metrics = server.get("/metrics").body;

    let refused = "wheelhouse_errors_total{code=\"not_host\"} 1\n";
    assert_names(&metrics, &["wheelhouse_rooms 1\n", "wheelhouse_connections 2\n", refused]);
    for private in [&party.room.code, "BCDFGH", "Wilhelmina", "Bartholomew", "127.0.0.1"] {
        assert!(!metrics.contains(private), "{private} is in:\n{metrics}");
    }
}

#[tokio::test]
async fn the_fullest_log_is_all_json_when_asked_and_holds_no_secret() {
    let mut server = Server::with(&["--log-format", "json", "--log-level", "debug"]);
    let room = server.new_room("haul");
    let mut ann = room.join("Ann").await;
    ann.ok(json!({"kind": "lock", "password": "barnacle-goose"})).await;
    let token = ann.close();
    server.terminate().await;

    let log = server.log();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["message"] == "made a room" && line["room"] == room.code));
    assert!(!log.contains(&token) && !log.contains("barnacle-goose"), "{log}");
}

#[test]
fn the_log_leaves_out_what_is_below_its_level() {
    let server = Server::with(&["--log-level", "warn"]);
    server.new_room("haul");

    assert!(server.log().contains("WARN") && !server.log().contains("INFO"), "{}", server.log());
}
