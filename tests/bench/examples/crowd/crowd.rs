//! A room of Quaylight with a socket for each player and watcher.

use std::net::SocketAddr;

use anyhow::Context;
use clap::ValueEnum;
use futures_util::future::try_join_all;
use serde_json::{Value, json};
use wheelhouse_bench::make_room;
use wheelhouse_client::{Client, Dial};

#[derive(Clone, Copy, ValueEnum)]
pub enum Pace {
    AtOnce,
    /// Each waits until the one before has been answered, so no two can share a commit
    OneByOne,
}

/// Frames are read as they come, and parsed only by a client that waits, which spares the CPU.
pub struct Crowd {
    server: SocketAddr,
    code: String,
    pub host: Client,
    guests: Vec<Client>,
    watchers: Vec<Client>,
}

impl Crowd {
    pub async fn gather(server: SocketAddr, seats: u32, pace: Pace) -> anyhow::Result<Self> {
        let code = make_room(server, "quaylight").await?;
        let join = async |number: u32| {
            let mut player = Dial::new(server, &code).connect().await?;
            player.act(json!({"kind": "join", "name": format!("Player {number}")})).await?;
            anyhow::Ok(player)
        };
        let (host, mut guests) = (join(1).await?, Vec::new());
        match pace {
            Pace::AtOnce => guests = try_join_all((2..=seats).map(join)).await?,
            Pace::OneByOne => {
                for number in 2..=seats {
                    guests.push(join(number).await?);
                }
            }
        }
        Ok(Self { server, code, host, guests, watchers: Vec::new() })
    }

    pub async fn in_a_regatta(server: SocketAddr, seats: u32) -> anyhow::Result<Self> {
        let mut crowd = Self::gather(server, seats, Pace::AtOnce).await?;
        crowd.host.act(json!({"kind": "start"})).await?;
        while crowd.host.state["game"]["phase"] != "regatta" {
            let is_hanging = crowd.host.you["directions"].to_string().contains("skip_puzzle");
            crowd.host.act(json!({"kind": if is_hanging { "skip_puzzle" } else { "skip" }})).await?;
        }
        Ok(crowd)
    }

    pub async fn add_watchers(&mut self, count: u32) -> anyhow::Result<()> {
        let watch = async |_| Dial::new(self.server, &self.code).connect().await;
        self.watchers = try_join_all((0..count).map(watch)).await?;
        Ok(())
    }

    /// Everyone picks the same letter. Returns once the host has been told of the next beat.
    pub async fn play_a_beat(&mut self, pace: Pace) -> anyhow::Result<()> {
        let Self { host, guests, .. } = self;
        let (this_beat, letters) = (beat(host), &host.state["game"]["callable"]);
        let letter = letters.as_str().and_then(|it| it.chars().next()).context("no letter is left")?;
        let pick = json!({"kind": "call", "letter": letter});
        for guest in guests {
            let id = guest.send_action(None, pick.clone()).await?;
            if let Pace::OneByOne = pace {
                guest.reply_to(id).await?;
            }
        }
        host.act(pick).await?;
        Ok(host.wait_until(|host| beat(host) != this_beat).await?)
    }

    pub fn everyone(&mut self) -> impl Iterator<Item = &mut Client> {
        std::iter::once(&mut self.host).chain(&mut self.guests).chain(&mut self.watchers)
    }
}

fn beat(client: &Client) -> Value {
    client.state["game"]["regatta"]["beat"].clone()
}

impl std::fmt::Display for Pace {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(match self {
            Self::AtOnce => "at once",
            Self::OneByOne => "one by one",
        })
    }
}
