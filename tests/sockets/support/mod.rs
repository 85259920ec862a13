//! A server, a room and its players, which panic when something unexpected happens.

mod http;
mod known;
mod party;
mod player;
mod raw;
mod room;
mod server;
pub(crate) mod words;

use std::time::{Duration, Instant};

pub(crate) use http::Reply;
pub(crate) use known::{known_answer, known_answers, known_list};
pub(crate) use party::Party;
pub(crate) use player::{Player, turned_away};
pub(crate) use raw::RawRequest;
pub(crate) use room::Room;
pub(crate) use server::{BINARY, FIXTURES, Server};

/// The id of every game in the catalogue.
pub(crate) fn games() -> impl Iterator<Item = &'static str> + Clone {
    wheelhouse_games::GameKind::ALL.iter().map(|game| game.id())
}

/// Whether the tests of memory are to fill their packs to the default limits, which takes minutes.
#[cfg(target_os = "linux")]
pub(crate) fn is_full_size() -> bool {
    std::env::var_os("FULL_SIZE").is_some()
}

/// Long enough for a heavily loaded machine. Only a failing test waits it out.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

/// Polls for something that no frame announces.
pub(crate) async fn eventually(what: &str, mut happened: impl AsyncFnMut() -> bool) {
    let give_up = Instant::now() + PATIENCE;
    while !happened().await {
        assert!(Instant::now() < give_up, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}
