//! Old rooms go when their time is up, and not before.

use crate::support::{Server, eventually};

#[tokio::test]
async fn a_room_is_kept_until_its_last_hour() {
    let mut server = Server::with(&["--retention-days", "7"]);
    let unused = || server.new_room("haul").code;
    let used = async || server.party("haul", &["Ann"]).await.room.code;
    let ages = [(unused(), 23), (used().await, 167), (unused(), 25), (used().await, 169)];
    server.terminate().await;
    let mut database = server.database().await;
    for (code, hours) in &ages {
        let age =
            sqlx::query("UPDATE rooms SET saved_at = saved_at - ? * 3600000000 WHERE code = ?");
        age.bind(hours).bind(code).execute(&mut database).await.unwrap();
    }

    server.launch();

    let deleted = || server.log().matches("deleted an abandoned room").count();
    eventually("two rooms go", async || deleted() >= 2).await;
    let statuses = ages.map(|(code, _)| server.get(&format!("/api/rooms/{code}")).status);
    assert_eq!(statuses, [200, 200, 404, 404]);
}
