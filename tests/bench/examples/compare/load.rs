//! Plays real games over real sockets, one action at a time in each room.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use anyhow::bail;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval_at};
use wheelhouse_bench::make_room;
use wheelhouse_client::{Client, Dial, Error, Move};

use crate::scenario::Workload;
use crate::server::Contender;
use crate::tally::Tally;

const ROOMS_SEATED_AT_ONCE: usize = 16;
/// In a game with few places, any further seats watch.
const PLAYERS: usize = 4;

/// Seats every room, and then plays until it is dropped.
pub async fn play(
    contender: Contender,
    server: SocketAddr,
    workload: &Workload,
    tally: &Tally,
) -> anyhow::Result<()> {
    let seat_room = async |number: usize| {
        let room = match contender {
            Contender::Relay => Room::on_relay(server, number, workload.seats).await?,
            Contender::Classic => Room::in_game(server, "classic", workload.seats).await?,
            _ => Room::in_game(server, &workload.game, workload.seats).await?,
        };
        tally.counts().seated_rooms += 1;
        anyhow::Ok(room)
    };
    let seating = stream::iter(0..workload.rooms).map(seat_room);
    let rooms: Vec<Room> = seating.buffer_unordered(ROOMS_SEATED_AT_ONCE).try_collect().await?;

    let mut playing: JoinSet<_> =
        rooms.into_iter().map(|room| room.play(workload.pace, tally.clone())).collect();
    while let Some(ended) = playing.join_next().await {
        tally.counts().errors.extend(ended?.err());
    }
    bail!("every room failed, the last with: {:?}", tally.counts().errors.last())
}

/// Leaves `count` rooms in the database, each with a game under way.
pub async fn store_rooms(
    server: SocketAddr,
    count: usize,
    stored: impl Fn(),
) -> anyhow::Result<()> {
    let storing = stream::iter(0..count).map(|_| Room::in_game(server, "haul", 1));
    storing.buffer_unordered(ROOMS_SEATED_AT_ONCE).map_ok(|_| stored()).try_collect().await
}

struct Room {
    /// Never empty. The first is the host.
    players: Vec<Client>,
    /// The relay has no game, and takes any action from anyone.
    has_rules: bool,
}

impl Room {
    async fn in_game(server: SocketAddr, game: &str, seats: usize) -> anyhow::Result<Self> {
        let code = make_room(server, game).await?;
        let mut room = Self { players: Vec::new(), has_rules: true };
        for number in 1..=seats {
            let mut player = Dial::new(server, &code).connect().await?;
            player.act(json!({"kind": "join", "name": format!("Player {number}")})).await?;
            room.players.push(player);
        }
        let start = room.start();
        room.players[0].act(start).await?;
        room.catch_up_with(0).await?;
        Ok(room)
    }

    async fn on_relay(server: SocketAddr, number: usize, seats: usize) -> anyhow::Result<Self> {
        let mut players = Vec::new();
        for _ in 0..seats {
            players.push(Dial::new(server, &number.to_string()).connect().await?);
        }
        Ok(Self { players, has_rules: false })
    }

    /// Returns only with an error.
    async fn play(mut self, pace: Option<Duration>, tally: Tally) -> anyhow::Result<()> {
        let mut beats = pace.map(|pace| {
            let first = Instant::now() + pace.mul_f64(rand::random());
            let mut beats = interval_at(first.into(), pace);
            beats.set_missed_tick_behavior(MissedTickBehavior::Skip);
            beats
        });
        loop {
            if let Some(beats) = &mut beats {
                beats.tick().await;
            }
            if let Some(latency) = self.act_once().await? {
                tally.record(latency);
            }
        }
    }

    /// The time until the last player had the patch, or none if a timer overtook the action.
    async fn act_once(&mut self) -> anyhow::Result<Option<Duration>> {
        let (mover, action) = loop {
            self.players[0].take_arrived()?;
            self.catch_up_with(0).await?;
            match self.next_move() {
                Some(next) => break next,
                None => self.players[0].next_frame().await?,
            };
        };
        let player = &mut self.players[mover];
        let (chosen_at, sent) = (player.rev, Instant::now());
        match player.act(action).await {
            Err(Error::Refused { .. }) if player.rev > chosen_at => return Ok(None),
            outcome => outcome?,
        }
        self.catch_up_with(mover).await?;
        Ok(self.players.iter().map(|player| player.changed_at.duration_since(sent)).max())
    }

    fn next_move(&self) -> Option<(usize, Value)> {
        let host = &self.players[0];
        if !self.has_rules {
            return Some((host.rev as usize % self.players.len(), json!({"kind": "cast"})));
        }
        if host.state["game"]["phase"] == "over" {
            return Some((0, self.start()));
        }
        let offered = self.players.iter().enumerate().find_map(|(index, player)| {
            player.next_move(None).map(|Move { action, .. }| (index, action))
        });
        // A word game has waits in which nobody can move.
        let may_skip = host.you["powers"].as_array()?.contains(&json!("skip"));
        offered.or(may_skip.then(|| (0, json!({"kind": "skip"}))))
    }

    fn start(&self) -> Value {
        let has_places_for_all = self.players[0].state["room"]["places"]["most"].is_null();
        let count = if has_places_for_all { self.players.len() } else { PLAYERS };
        let seats: Vec<_> = self.players.iter().flat_map(Client::seats).take(count).collect();
        json!({"kind": "start", "players": seats})
    }

    async fn catch_up_with(&mut self, leader: usize) -> Result<(), Error> {
        let rev = self.players[leader].rev;
        for player in &mut self.players {
            player.wait_until(|player| player.rev >= rev).await?;
        }
        Ok(())
    }
}
