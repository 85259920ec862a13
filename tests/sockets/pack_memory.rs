//! What packs cost the server in memory. `FULL_SIZE=1` fills every pack to the default limits.

use serde_json::json;

use crate::support::*;

const TOPICS: usize = 12;

struct Size {
    rows: usize,
    letters_a_topic: usize,
}

impl Size {
    const FULL: Self = Self { rows: 50_000, letters_a_topic: 5 };

    fn topics(&self) -> Vec<String> {
        ('a'..).take(TOPICS).map(|letter| letter.to_string().repeat(self.letters_a_topic)).collect()
    }
}

#[tokio::test]
async fn a_room_of_twenty_packs_is_looked_at_rolled_back_and_searched_in_little_memory() {
    let (size, most_mib) = match is_full_size() {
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
