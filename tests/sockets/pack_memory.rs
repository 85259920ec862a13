//! What packs cost the server in memory. `FULL_SIZE=1` fills every pack to the default limits.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::ops::Range;
use std::thread;

use serde_json::json;

use crate::support::*;

const TOPICS: usize = 12;

struct Size {
    rows: usize,
    letters_a_topic: usize,
}

impl Size {
    const FULL: Self = Self { rows: 50_000, letters_a_topic: 5 };

    fn is_full() -> bool {
        std::env::var_os("FULL_SIZE").is_some()
    }

    fn topics(&self) -> Vec<String> {
        ('a'..).take(TOPICS).map(|letter| letter.to_string().repeat(self.letters_a_topic)).collect()
    }
}

#[tokio::test]
async fn a_room_of_twenty_packs_is_looked_at_rolled_back_and_searched_in_little_memory() {
    let (size, most_mib) = match Size::is_full() {
        true => (Size::FULL, 64),
        false => (Size { rows: 1_000, letters_a_topic: 40 }, 16),
    };
    let mut server = Server::start();
    let mut party = server.party("quaylight", &["Ann", "Ben"]).await;
    let at_rest = server.peak_mib();
    server.terminate().await;
    store_whole_packs(&server, &party.room, &size).await;
    // The first start rewrites them, and is not what is measured.
    server.launch();
    server.restart().await;
    let check = |step: &str| {
        let peak = server.peak_mib();
        println!("{step}: {peak} MiB at the peak, against {at_rest} MiB with no packs");
        assert!(peak < at_rest + most_mib, "{step}: {peak} MiB, from {at_rest} MiB");
    };

    assert_eq!(server.get(&format!("/api/rooms/{}", party.room.code)).status, 200);
    check("a look");

    party.reconnect().await;
    assert_eq!(party[0].room()["supplied_puzzles"], 20 * size.rows);
    let refuse =
        "CREATE TRIGGER no_bots BEFORE INSERT ON seats BEGIN SELECT raise(FAIL, 'no'); END";
    sqlx::query(refuse).execute(&mut server.database().await).await.unwrap();
    for _ in 0..3 {
        assert_eq!(
            party[0].refused(json!({"kind": "add_bot", "level": "easy"})).await,
            "not_saved"
        );
    }
    check("three failed saves");

    let dial = party.room.dial().token(party[0].token()).patience(10 * PATIENCE);
    let mut host = Player::connect(dial).await;
    host.ok(json!({"kind": "start"})).await;
    let categories = host.game()["ballot"]["categories"].as_array().unwrap();
    assert_eq!(categories.iter().filter(|it| it["supplied"] == true).count(), 20);
    check("a vote");
}

/// As the first release stored them.
async fn store_whole_packs(server: &Server, room: &Room, size: &Size) {
    let sql = "WITH RECURSIVE rows(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM rows WHERE n < ?3) \
        INSERT INTO packs SELECT ?1, ?2, 'Ours', json_group_array(json_object( \
            'category', format('Pack %d', ?2), 'answer', format('Pack %d row %d', ?2, n), \
            'key', format('PACK%dROW%d', ?2, n), 'topics', json(?4), 'supplied', json('true') \
        )) FROM rows";
    let mut database = server.database().await;
    for id in 1..=20 {
        let insert = sqlx::query(sql).bind(&room.code).bind(id).bind(size.rows as i64);
        insert.bind(json!(size.topics()).to_string()).execute(&mut database).await.unwrap();
    }
}

#[tokio::test]
async fn thirty_uploads_over_three_rooms_take_no_more_memory_than_the_few_in_flight() {
    let server = Server::start();
    let mut hosts = Vec::new();
    for _ in 0..3 {
        hosts.push(server.new_room("quaylight").join("Ann").await);
    }
    let size = match Size::is_full() {
        true => Size::FULL,
        false => Size { rows: 2_000, letters_a_topic: 1 },
    };

    // The first dozen also pay for threads, caches and code, which later uploads use again.
    upload_six_at_a_time(&server, &hosts, 0..4, &size);
    let most_mib = if Size::is_full() { 256 } else { server.peak_mib() + 24 };
    upload_six_at_a_time(&server, &hosts, 4..10, &size);

    for host in &hosts {
        let room = server.room(host.room()["code"].as_str().unwrap());
        assert_eq!(room.watch().await.room()["supplied_puzzles"], 10 * size.rows);
    }
    let peak = server.peak_mib();
    println!("Files of {} bytes: {peak} MiB at the peak", csv(0, &size).len());
    assert!(peak < most_mib, "{peak} MiB, against {most_mib} MiB");
}

fn upload_six_at_a_time(server: &Server, hosts: &[Player], packs: Range<usize>, size: &Size) {
    thread::scope(|scope| {
        for host in hosts {
            let (code, token) = (host.room()["code"].as_str().unwrap(), host.token());
            for first in 0..2 {
                let packs = packs.clone().skip(first).step_by(2);
                scope.spawn(move || {
                    packs.for_each(|it| upload(server, code, token, &csv(it, size)))
                });
            }
        }
    });
}

fn csv(pack: usize, size: &Size) -> String {
    let topics = size.topics().join(";");
    let row = |row| format!("Sort {:02},Pack {pack} and riddle {row:05},{topics}\n", row % 40);
    ["category,answer,topics\n".to_owned()].into_iter().chain((0..size.rows).map(row)).collect()
}

/// A debug build may take longer over a queue of full files than [`Server::upload`] waits.
fn upload(server: &Server, code: &str, token: &str, file: &str) {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    stream.set_read_timeout(Some(10 * PATIENCE)).unwrap();
    let head = format!("Host: localhost\r\nAuthorization: Bearer {token}\r\nConnection: close");
    let head = format!("{head}\r\nContent-Length: {}", file.len());
    write!(stream, "POST /api/rooms/{code}/packs HTTP/1.1\r\n{head}\r\n\r\n{file}").unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    assert!(reply.starts_with("HTTP/1.1 201"), "{reply}");
}
