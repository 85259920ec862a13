//! A failure stays small and loud: its room goes back to its last save, and the others play on.

use serde_json::json;
use sqlx::{AssertSqlSafe, Executor};

use crate::support::words::{in_voting, play, showing};
use crate::support::{Party, Player, Room, Server, eventually, turned_away};

async fn two_games(server: &Server) -> (Party, Party) {
    let mut unlucky = server.party("haul", &["Ann", "Ben"]).await;
    let mut other = server.party("haul", &["Cat"]).await;
    tokio::join!(unlucky.start(), other.start());
    (unlucky, other)
}

async fn run_sql(server: &Server, sql: &str) {
    server.database().await.execute(AssertSqlSafe(sql)).await.unwrap();
}

/// Makes the database refuse `statement` for the rows where `condition` holds.
async fn break_saves(server: &Server, statement: &str, condition: &str) {
    let fail = "SELECT RAISE(ABORT, 'the disk is full')";
    let trigger =
        format!("CREATE TRIGGER broken BEFORE {statement} WHEN {condition} BEGIN {fail}; END");
    run_sql(server, &trigger).await;
}

async fn stored_row(server: &Server, room: &Room) -> (i64, String) {
    let row =
        sqlx::query_as("SELECT revision, snapshot FROM rooms WHERE code = ?").bind(&room.code);
    row.fetch_one(&mut server.database().await).await.unwrap()
}

#[tokio::test]
async fn nothing_is_shown_while_its_commit_waits_and_other_rooms_still_answer() {
    let server = Server::start();
    let (mut waiting, mut other) = two_games(&server).await;
    let rev = waiting[0].rev;
    let mut rival_writer = server.database().await;
    rival_writer.execute("BEGIN IMMEDIATE").await.unwrap();

    let id = waiting[0].send_action(None, json!({"kind": "cast"})).await.unwrap();
    for _ in 0..20 {
        other[0].ping().await.unwrap();
    }

    for player in &mut waiting.players {
        player.take_arrived().unwrap();
        assert_eq!(player.rev, rev);
    }
    rival_writer.execute("ROLLBACK").await.unwrap();
    waiting[0].reply_to(id).await.unwrap();
}

#[tokio::test]
async fn a_full_disk_loses_nothing_that_was_acknowledged() {
    let mut server = Server::unstarted(&[]);
    server.largest_file_kib = Some(400);
    server.launch();
    let mut party = server.party("haul", &["Ann"]).await;
    party.start().await;

    let mut outcome = Ok(());
    for _ in 0..500 {
        let kind = if party.game()["phase"] == "over" { "start" } else { "cast" };
        outcome = party[0].act(json!({"kind": kind})).await;
        if outcome.is_err() {
            break;
        }
    }

    assert_eq!(outcome.unwrap_err().code(), Some("not_saved"));
    let last_seen = party.game().clone();
    assert_eq!(party.room.watch().await.game(), &last_seen);
    server.largest_file_kib = None;
    server.crash_and_restart();
    party.reconnect().await;
    assert_eq!(party.game(), &last_seen);
    party.play_to_the_end().await;
}

#[tokio::test]
async fn a_move_that_cannot_be_saved_is_never_seen() {
    let server = Server::start();
    let (mut unlucky, mut other) = two_games(&server).await;
    let (before, frames_before) = (unlucky[1].state.clone(), unlucky[1].record().len());
    break_saves(&server, "UPDATE ON rooms", &format!("old.code = '{}'", unlucky.room.code)).await;

    // Together, so that the two rooms' saves share commits.
    let failing = async {
        for _ in 0..10 {
            assert_eq!(unlucky[0].refused(json!({"kind": "cast"})).await, "not_saved");
        }
    };
    tokio::join!(failing, other.play_to_the_end());

    unlucky[1].ping().await.unwrap();
    for frame in &unlucky[1].frames()[frames_before..] {
        assert!(frame.get("events").is_none() && !frame.to_string().contains("/game"), "{frame}");
    }
    assert_eq!(unlucky.room.watch().await.state, before);
    assert!(server.log().contains("the disk is full"));

    run_sql(&server, "DROP TRIGGER broken").await;
    unlucky.play_to_the_end().await;
}

#[tokio::test]
async fn an_action_that_cannot_be_saved_takes_none_of_its_batch_with_it() {
    let server = Server::start();
    let mut party = server.party("haul", &["Ann"]).await;
    break_saves(&server, "INSERT ON seats", "new.name = 'Jonah'").await;

    // While the first is being committed, the rest gather in the mailbox.
    let mut ids = Vec::new();
    for name in ["Ben", "Cat", "Jonah", "JONAH", "Cat", "Dan"] {
        ids.push(party[0].send_action(None, json!({"kind": "join", "name": name})).await.unwrap());
    }

    let mut refusals = Vec::new();
    for id in ids {
        refusals.push(party[0].reply_to(id).await.err().map(|it| it.code().unwrap().to_owned()));
    }
    let refusals: Vec<_> = refusals.iter().map(Option::as_deref).collect();
    assert_eq!(refusals, [None, None, Some("not_saved"), None, Some("name_taken"), None]);
    assert!(!party[0].record().concat().contains("Jonah"));
    let saved = sqlx::query_scalar("SELECT name FROM seats ORDER BY id");
    let saved: Vec<String> = saved.fetch_all(&mut server.database().await).await.unwrap();
    assert_eq!(saved, ["Ann", "Ben", "Cat", "JONAH", "Dan"]);
}

#[tokio::test]
async fn a_snapshot_and_its_rows_are_saved_together_or_not_at_all() {
    let server = Server::start();
    let mut party = server.party("quaylight", &["Ann", "Ben"]).await;
    party.start().await;
    let before = stored_row(&server, &party.room).await;
    break_saves(&server, "INSERT ON used_puzzles", "true").await;

    assert_eq!(party[0].refused(json!({"kind": "close_voting"})).await, "not_saved");

    assert_eq!(stored_row(&server, &party.room).await, before);
    let watcher = party.room.watch().await;
    assert_eq!(watcher.game()["phase"], "voting");
    assert_eq!(watcher.room()["puzzles"]["used"], 0);
}

#[tokio::test]
async fn a_timer_that_cannot_be_saved_goes_off_once_it_can() {
    let server = Server::with(&["--time-scale", "10"]);
    let mut party = server.party("quaylight", &["Ann", "Ben"]).await;
    party.start().await;
    break_saves(&server, "INSERT ON used_puzzles", "EXISTS (SELECT * FROM used_puzzles)").await;
    party.play_until(|party| party.game()["step"] == "reveal").await;

    eventually("it fails", async || server.log().contains("the disk is full")).await;
    assert_eq!(party.room.watch().await.game()["phase"], "lookout");

    run_sql(&server, "DROP TRIGGER broken").await;
    party.play_to_phase("round").await;
}

#[tokio::test]
async fn a_lantern_that_was_seen_lit_stays_lit_through_a_failed_save_and_a_crash() {
    let dark = |player: &Player| showing(player.game()).matches('_').count();
    for game in ["quaylight", "classic"] {
        let mut server = Server::start();
        let mut party = in_voting(&server, game).await;
        play(&mut party, 0, json!({"kind": "close_voting"})).await;
        party[0].until(|ann| !ann.events("lantern_lit").is_empty()).await;
        let seen = dark(&party[0]);

        break_saves(&server, "UPDATE ON rooms", "true").await;
        assert_eq!(party[0].refused(json!({"kind": "pause"})).await, "not_saved");
        assert!(dark(&party[0]) <= seen, "in {game}, a failed save put a lantern out");

        server.crash_and_restart();
        assert!(dark(&party.room.watch().await) <= seen, "in {game}, a crash put a lantern out");
    }
}

#[tokio::test]
async fn a_room_that_cannot_be_saved_is_not_made_and_its_error_is_counted_from_0() {
    let server = Server::start();
    break_saves(&server, "INSERT ON rooms", "true").await;
    let errors = |code| server.metric(&format!("wheelhouse_errors_total{{code=\"{code}\"}}"));
    let faults = ["not_saved", "server_error", "room_unreadable", "database_unreachable"];
    assert_eq!(faults.map(errors), [0; 4], "a series must be there before it can rise");

    let reply = server.post("/api/rooms", &json!({"game": "haul"}));

    assert_eq!((reply.status, reply.error().0.as_str()), (503, "not_saved"));
    assert_eq!(faults.map(errors), [1, 0, 0, 0]);
}

#[tokio::test]
async fn a_save_never_overwrites_a_revision_that_it_has_not_seen() {
    let server = Server::start();
    let (mut unlucky, _) = two_games(&server).await;
    run_sql(&server, "UPDATE rooms SET revision = revision + 1").await;

    assert_eq!(unlucky[0].refused(json!({"kind": "cast"})).await, "not_saved");

    unlucky[0].ok(json!({"kind": "cast"})).await;
}

#[tokio::test]
async fn a_save_never_brings_back_a_deleted_room_and_its_players_are_told() {
    let server = Server::start();
    let (mut deleted, mut other) = two_games(&server).await;
    let code = deleted.room.code.clone();
    // The move is on its way before the server can notice the deletion by itself.
    let mut deleter = server.database().await;
    let deletion = format!("BEGIN IMMEDIATE; DELETE FROM rooms WHERE code = '{code}'");
    deleter.execute(AssertSqlSafe(deletion)).await.unwrap();
    let id = deleted[0].send_action(None, json!({"kind": "cast"})).await.unwrap();
    deleter.execute("COMMIT").await.unwrap();

    // Together, so that the two rooms' saves may share a commit.
    let (reply, ()) = tokio::join!(deleted[0].reply_to(id), other.play_to_the_end());

    assert_eq!(reply.unwrap_err().code(), Some("room_not_found"));
    assert_eq!(deleted[1].error().await["code"], "room_not_found");
    for player in &mut deleted.players {
        player.closed().await;
        assert_eq!(player.game()["casts"], 0);
    }
    assert_eq!(turned_away(deleted.room.dial()).await.0, "room_not_found");
    let codes = sqlx::query_scalar("SELECT code FROM rooms");
    let codes: Vec<String> = codes.fetch_all(&mut server.database().await).await.unwrap();
    assert_eq!(codes, [other.room.code]);
}

#[tokio::test]
async fn an_unreadable_room_is_reported_and_left_untouched() {
    for damage in ["substr(snapshot, 1, 40)", "json_set(snapshot, '$.format', 999)"] {
        let mut server = Server::start();
        let (unlucky, mut other) = two_games(&server).await;
        let code = &unlucky.room.code;
        server.terminate().await;
        run_sql(&server, &format!("UPDATE rooms SET snapshot = {damage} WHERE code = '{code}'"))
            .await;
        let damaged = stored_row(&server, &unlucky.room).await;
        server.launch();

        let dial = unlucky.room.dial().token(unlucky[0].token());
        assert_eq!(turned_away(dial).await.0, "room_unreadable");
        assert_eq!(server.get(&format!("/api/rooms/{code}")).error().0, "room_unreadable");
        other.reconnect().await;
        other.play_to_the_end().await;

        server.terminate().await;
        assert!(server.log().lines().any(|line| line.contains("ERROR") && line.contains(code)));
        assert_eq!(stored_row(&server, &unlucky.room).await, damaged);
    }
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_and_left_untouched() {
    let mut server = Server::start();
    server.party("haul", &["Ann"]).await;
    server.terminate().await;
    let newer =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                 VALUES (9999, 'from the future', true, x'00', 0);
                 PRAGMA wal_checkpoint(TRUNCATE)";
    run_sql(&server, newer).await;
    let before = std::fs::read(server.database_file()).unwrap();

    assert_eq!(server.try_launch().unwrap_err().code(), Some(1));

    assert!(server.log().contains("newer release"));
    assert!(std::fs::read(server.database_file()).unwrap() == before, "the file was changed");
}

#[test]
fn a_file_that_is_no_database_is_refused_and_left_untouched() {
    let mut server = Server::unstarted(&[]);
    let junk = "a shopping list ".repeat(100);
    std::fs::write(server.database_file(), &junk).unwrap();

    assert_eq!(server.try_launch().unwrap_err().code(), Some(1));

    assert!(server.log().contains("wheelhouse.db"));
    assert_eq!(std::fs::read_to_string(server.database_file()).unwrap(), junk);
}
