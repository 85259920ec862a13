//! The lookout's bell.
//!
//! Two of these scenes need things to happen at the right moment. A loaded machine may miss it, so
//! each first checks that the scene was staged as written, and stages it again if not.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};
use wheelhouse_client::Dial;

use crate::quaylight::in_lookout;
use crate::support::words::*;
use crate::support::{Party, Player, Server};

const MOST_STAGINGS: usize = 10;
/// The race runs this many times slower than life, which makes its margins that much wider.
const SLOW_MOTION: u32 = 10;
const WINDOW_MS: u64 = 250;
/// A pong that takes longer is overtaken by the next ping, and measures nothing.
const PING_INTERVAL: Duration = Duration::from_secs(5);

#[tokio::test]
async fn a_quicker_thumb_on_a_slower_link_gets_the_bell() {
    let server = Server::with(&["--time-scale", &(1.0 / f64::from(SLOW_MOTION)).to_string()]);
    let winner = staged(async || race_for_the_bell(&server).await).await;
    assert_eq!(winner, 1);
}

/// Ann has a round trip of 200 ms and Ben one of 10 ms, and Ann reacts 80 ms sooner.
async fn race_for_the_bell(server: &Server) -> Option<Value> {
    let mut party = in_voting(server, "quaylight").await;
    let ((mut ann, anns_ping), (mut ben, bens_ping)) = tokio::join!(
        behind_a_relay(server, &party, 0, slowed(200)),
        behind_a_relay(server, &party, 1, slowed(10)),
    );
    let (_, ann_rang, ben_rang) = tokio::join!(
        party[0].ok(json!({"kind": "close_voting"})),
        ring_on_sight(&mut ann, Duration::ZERO),
        ring_on_sight(&mut ben, slowed(80)),
    );
    if !(ann_rang && ben_rang) {
        return None;
    }

    let cat = &mut party[2];
    cat.until(|cat| !cat.events("rang").is_empty()).await;
    let first_ring = cat.game()["deadline"].as_u64()? - WINDOW_MS;
    let ben_was_first = cat.events("rang") == [json!({"kind": "rang", "seat": 2})];
    cat.until(|cat| cat.events("rang").len() == 2).await;
    let bens_lead = slowed(cat.now.checked_sub(first_ring)?);
    cat.until(|cat| !cat.events("bell_won").is_empty()).await;

    let anns_thumb_was_quicker = bens_lead + bens_ping < slowed(200);
    let as_written = ben_was_first && anns_thumb_was_quicker && anns_ping < PING_INTERVAL;
    as_written.then(|| cat.events("bell_won")[0]["seat"].clone())
}

async fn ring_on_sight(player: &mut Player, reaction: Duration) -> bool {
    player.until(|player| player.may("ring")).await;
    sleep(reaction).await;
    player.act(json!({"kind": "ring"})).await.is_ok()
}

#[tokio::test]
async fn a_player_who_misses_is_still_out_after_a_reload_and_the_others_can_ring() {
    let server = Server::with(&UNHURRIED);
    let mut party = in_lookout(&server).await;
    win_the_bell(&mut party, 1).await;
    let text = wrong_answer(party.game());
    play(&mut party, 1, json!({"kind": "solve", "text": text})).await;

    party.reconnect().await;
    assert!(!party[1].may("ring"));
    assert_eq!(party[1].refused(json!({"kind": "ring"})).await, "out");
    win_the_bell(&mut party, 2).await;
    assert_eq!(party.on_turn(), 2);
}

#[tokio::test]
async fn a_ring_just_before_the_last_letter_has_the_full_time_to_answer() {
    let server = Server::with(&["--time-scale", "5"]);
    let dark = |player: &Player| showing(player.game()).matches('_').count();
    let (mut party, last_lantern_but_one) = staged(async || {
        let mut party = in_lookout(&server).await;
        let ben = &mut party[1];
        ben.until(|ben| dark(ben) <= 1).await;
        let seen_at = ben.now;
        ben.act(json!({"kind": "ring"})).await.ok()?;
        (ben.game()["round"] == 1 && dark(ben) == 1).then_some((party, seen_at))
    })
    .await;

    let ben = &mut party[1];
    ben.until(|ben| ben.game()["scores"]["2"]["out"] == true).await;
    assert!(ben.now >= last_lantern_but_one + 15_000);
    assert_eq!((&ben.game()["step"], dark(ben)), (&json!("lighting"), 1));
}

async fn staged<T>(mut scene: impl AsyncFnMut() -> Option<T>) -> T {
    for _ in 0..MOST_STAGINGS {
        if let Some(outcome) = scene().await {
            return outcome;
        }
    }
    panic!("the scene never came about in {MOST_STAGINGS} tries");
}

fn slowed(millis: u64) -> Duration {
    Duration::from_millis(millis) * SLOW_MOTION
}

/// Opens a player's link through a relay. Also returns the most that the server can have measured.
async fn behind_a_relay(
    server: &Server,
    party: &Party,
    player: usize,
    round_trip: Duration,
) -> (Player, Duration) {
    let relay = start_relay(server.address(), round_trip / 2).await;
    let dialled = Instant::now();
    let dial = Dial::new(relay, &party.room.code).token(party[player].token());
    let mut player = Player::connect(dial).await;
    // The server pings at the hello, and this follows the pong. That makes two round trips.
    player.ping().await.unwrap();
    (player, dialled.elapsed() - round_trip)
}

/// Carries one connection.
async fn start_relay(server: SocketAddr, delay: Duration) -> SocketAddr {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(async move {
        let near = listener.accept().await.unwrap().0;
        let far = TcpStream::connect(server).await.unwrap();
        let [(from_near, to_near), (from_far, to_far)] = [near, far].map(|stream| {
            stream.set_nodelay(true).unwrap();
            stream.into_split()
        });
        tokio::join!(carry(from_near, to_far, delay), carry(from_far, to_near, delay));
    });
    address
}

/// Delays all but the first read, which is the HTTP upgrade and would only slow the test.
async fn carry(mut from: OwnedReadHalf, mut to: OwnedWriteHalf, delay: Duration) {
    let (post, mut in_flight) = mpsc::unbounded_channel();
    let reading = async move {
        let mut buffer = [0; 4096];
        let mut held_for = Duration::ZERO;
        while let Ok(length @ 1..) = from.read(&mut buffer).await
            && post.send((Instant::now() + held_for, buffer[..length].to_vec())).is_ok()
        {
            held_for = delay;
        }
    };
    let writing = async move {
        while let Some((due, bytes)) = in_flight.recv().await {
            sleep_until(due).await;
            if to.write_all(&bytes).await.is_err() {
                break;
            }
        }
    };
    tokio::join!(reading, writing);
}
