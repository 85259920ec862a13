//! A room's results as a file.

use serde_json::json;
use wheelhouse_room::saved::RESULTS_KEPT;

use crate::support::{Party, Server};

async fn after_a_game(server: &Server, names: &[&str]) -> Party {
    let mut party = server.party("haul", names).await;
    party.start().await;
    party.play_to_the_end().await;
    party
}

#[tokio::test]
async fn only_the_hosts_token_downloads_the_results() {
    let server = Server::start();
    let party = server.party("haul", &["Ann", "Ben"]).await;
    let refusals = [
        server.get(&format!("/api/rooms/{}/results.csv", party.room.code)),
        server.results(&party.room, party[1].token()),
        server.results(&party.room, "short"),
    ];
    for reply in refusals {
        assert_eq!((reply.status, &*reply.error().0), (403, "not_host"));
    }

    let reply = server.results(&party.room, party[0].token());
    assert_eq!((reply.status, reply.header("content-type")), (200, "text/csv; charset=utf-8"));
    assert!(reply.header("content-disposition").starts_with("attachment; filename="));
    assert_eq!(
        reply.body,
        "\u{FEFF}Number,Game,Finished (UTC),Row,Player,Team,Place,Score,Puzzle,Part,Category,\
         Answer,Solved,Paid\r\n"
    );
}

#[tokio::test]
async fn names_stay_text() {
    let server = Server::start();
    let party = after_a_game(&server, &["=1+1", "007", "Zoë, \"Z\"", "@Ann"]).await;

    let mut names = server.results(&party.room, party[0].token()).column("Player");

    names.sort();
    assert_eq!(names, ["'007", "'=1+1", "'@Ann", "Zoë, \"Z\""]);
}

#[tokio::test]
async fn the_file_has_more_games_than_a_room_keeps_in_memory_and_gets_past_a_damaged_one() {
    let mut server = Server::start();
    let party = after_a_game(&server, &["Ann"]).await;
    server.kill();
    let (mut database, games) = (server.database().await, RESULTS_KEPT as u32 + 5);
    for number in 2..=games {
        let standings =
            json!([{"name": "Ann", "seat": 1, "place": 1, "score": -number.cast_signed()}]);
        let result = json!({
            "number": number, "game": "starboard", "finished_at": 1_772_356_020_000_u64,
            "standings": standings,
        });
        let stored = if number == 2 { "{".to_owned() } else { result.to_string() };
        let insert = sqlx::query("INSERT INTO results VALUES (?, ?, ?)").bind(&party.room.code);
        insert.bind(number).bind(stored).execute(&mut database).await.unwrap();
    }
    server.launch();

    let reply = server.results(&party.room, party[0].token());

    assert_eq!(reply.column("Number"), Vec::from_iter((1..=games).map(|it| it.to_string())));
    assert_eq!(
        reply.body.lines().skip(2).take(2).collect::<Vec<_>>(),
        ["2,,,unreadable,,,,,,,,,,", "3,starboard,2026-03-01 09:07,standing,Ann,,1,-3,,,,,,"]
    );
}
