//! Stopping at a random moment loses nothing that a player has seen. `KILLS=200` kills more often.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use wheelhouse_client::{Client, Error, Move};

use crate::support::words::plan_a_show;
use crate::support::{Player, Room, Server, games, known_answer, known_answers};

const ROOMS: usize = 12;
/// Of those rooms, the ones in which a host presents a list to teams.
const SHOWS: [&str; 4] = ["classic", "quaylight", "classic", "quaylight"];
const LONGEST_LIFE: Duration = Duration::from_millis(400);

#[tokio::test]
async fn every_acknowledged_move_survives_sigkill() {
    let kills = std::env::var("KILLS").map_or(5, |kills| kills.parse().unwrap());
    stop_at_random_moments(kills, async |server| server.kill()).await;
}

#[tokio::test]
async fn sigterm_in_the_thick_of_play_exits_cleanly_with_every_move_saved() {
    stop_at_random_moments(2, async |server| assert!(server.terminate().await.success())).await;
}

async fn stop_at_random_moments(stops: usize, stop: impl AsyncFn(&mut Server)) {
    let mut server = Server::with(&["--time-scale", "20"]);
    let mut witnesses = Vec::new();
    for game in games().cycle().take(ROOMS - SHOWS.len()) {
        witnesses.push(Witness::seat(server.new_room(game)).await);
    }
    for game in SHOWS {
        witnesses.push(Witness::present(&server, server.new_room(game)).await);
    }

    for _ in 0..stops {
        let devices = join_all(witnesses.iter_mut().map(Witness::come_back)).await;
        let playing = witnesses.iter_mut().zip(devices).map(|(it, device)| it.play(device));
        let stopping = async {
            tokio::time::sleep(LONGEST_LIFE.mul_f64(rand::random())).await;
            stop(&mut server).await;
        };
        tokio::join!(join_all(playing), stopping);

        // The server opens the database first, so that it is the one to recover it.
        server.launch();
        let mut database = server.database().await;
        let check = sqlx::query_scalar::<_, String>("PRAGMA integrity_check");
        assert_eq!(check.fetch_all(&mut database).await.unwrap(), ["ok"]);
    }

    join_all(witnesses.iter_mut().map(Witness::come_back)).await;
    let moves: usize = witnesses.iter().map(|witness| witness.acknowledged).sum();
    println!("{stops} stops, {ROOMS} rooms, {moves} acknowledged moves, none lost");
}

/// One device that plays all of a room's seats, and remembers all that it was shown.
struct Witness {
    room: Room,
    token: String,
    /// What no move changes.
    lineup: Value,
    /// No position comes twice, so a lost move shows as a return to an earlier one.
    positions: Vec<Value>,
    acknowledged: usize,
    awaiting_reply: bool,
}

impl Witness {
    async fn seat(room: Room) -> Self {
        let mut device = room.join("Ann").await;
        device.ok(json!({"kind": "join", "name": "Ben"})).await;
        Self::start(room, device).await
    }

    async fn present(server: &Server, room: Room) -> Self {
        let mut device = room.join("Ann").await;
        for name in ["Ben", "Cat", "Dan", "Eve"] {
            device.ok(json!({"kind": "join", "name": name})).await;
        }
        plan_a_show(server, &room, &mut device, 5).await;
        Self::start(room, device).await
    }

    async fn start(room: Room, mut device: Player) -> Self {
        let lobby = position(&device.state);
        device.ok(json!({"kind": "start"})).await;
        let (positions, lineup) = (vec![lobby, position(&device.state)], lineup(&device));
        let token = device.close();
        Self { room, token, lineup, positions, acknowledged: 0, awaiting_reply: false }
    }

    async fn come_back(&mut self) -> Client {
        let device = self.room.dial().token(&self.token).connect().await.unwrap();
        assert_eq!(lineup(&device), self.lineup);
        assert_the_list_is_in_order(&device);
        let (found, last) = (position(&device.state), self.positions.last().unwrap());
        if found != *last {
            let has_timers = is_word_game(&device.state);
            assert!(self.awaiting_reply || has_timers, "{last} became {found} by itself");
            assert!(!self.positions.contains(&found), "{last} went back to {found}");
            self.positions.push(found);
        }
        self.awaiting_reply = false;
        device
    }

    /// Plays until the server dies.
    async fn play(&mut self, mut device: Client) {
        loop {
            if !self.awaiting_reply
                && let Some((seat, action)) = next_action(&device)
            {
                self.awaiting_reply = true;
                // If this fails the server is dead, but frames may still be waiting to be read.
                device.send_action(seat, action).await.ok();
            }
            let frame = match device.next_frame().await {
                Err(Error::Closed) => return,
                frame => frame.unwrap(),
            };
            self.awaiting_reply &= frame.get("id").is_none();
            self.acknowledged += usize::from(frame["type"] == "ok");
            let position = position(&device.state);
            if self.positions.last() != Some(&position) {
                self.positions.push(position);
            }
        }
    }
}

fn next_action(device: &Client) -> Option<(Option<u64>, Value)> {
    let view = &device.state["game"];
    if view["phase"] == "over" {
        let is_list_spent = device.state["room"]["puzzles"]["left"] == 0;
        return Some((None, json!({"kind": if is_list_spent { "wipe_used" } else { "start" }})));
    }
    if view["in_order"] == true && view["step"] == "reveal" {
        return Some((None, json!({"kind": "next"})));
    }
    device.next_move(known_answer(view)).map(|Move { seat, action }| (Some(seat), action))
}

fn lineup(device: &Client) -> Value {
    let room = &device.state["room"];
    json!([device.you["seats"], room["teams"], room["sees_answers"], device.state["game"]["teams"]])
}

/// The puzzle that hangs is the one that is due, and the presenter is shown it.
fn assert_the_list_is_in_order(presenter: &Client) {
    let view = &presenter.state["game"];
    let is_listed = view["in_order"] == true && view["phase"] != "tiebreak";
    if is_listed && view["phase"] != "over" && view["step"] != "reveal" {
        let due = known_answers().nth(view["puzzle"].as_u64().unwrap() as usize - 1);
        assert_eq!(known_answer(view), due);
        assert_eq!(
            presenter.you["answer"].as_str().map(str::to_uppercase),
            due.map(str::to_uppercase)
        );
    }
}

fn is_word_game(state: &Value) -> bool {
    !state["game"]["alphabet"].is_null()
}

/// How far a room has got, without what a restart may change: timers, and a race's lanterns.
fn position(state: &Value) -> Value {
    let (room, mut view) = (&state["room"], state["game"].clone());
    if is_word_game(state) {
        let saved = ["phase", "called", "scores", "spin", "picks", "reveal", "puzzle"];
        view = saved.iter().map(|&field| view[field].take()).collect();
    }
    let games_finished = room["results"].as_array().unwrap().last().map(|last| &last["number"]);
    json!([games_finished, room["puzzles"]["used"], view])
}
