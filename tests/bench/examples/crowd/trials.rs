//! Each measure, taken in a room of its own.

use std::time::{Duration, Instant};

use anyhow::Context;
use serde_json::json;
use tokio::time::sleep;
use wheelhouse_bench::Server;

use crate::crowd::{Crowd, Pace};

/// A server that takes no CPU for this long has sent all that it had to.
const QUIET: Duration = Duration::from_millis(300);
const REACTIONS: u32 = 100;
/// A room takes 20 a second.
const BETWEEN_REACTIONS: Duration = Duration::from_millis(60);

/// The worst of the beats that were played.
pub struct TimeLeft {
    /// By the `now` of the patch that began the beat.
    pub announced: Duration,
    /// When that patch had come off every socket.
    pub heard: Duration,
    /// From the first pick being sent until then.
    pub delay: Duration,
}

pub async fn joins(server: &Server, seats: u32, pace: Pace) -> anyhow::Result<Duration> {
    let before = cpu_once_quiet(server).await?;
    let _crowd = Crowd::gather(server.address, seats, pace).await?;
    Ok(cpu_once_quiet(server).await? - before)
}

pub async fn pick(server: &Server, seats: u32, pace: Pace, beats: u32) -> anyhow::Result<Duration> {
    let mut crowd = Crowd::in_a_regatta(server.address, seats).await?;
    let before = cpu_once_quiet(server).await?;
    for _ in 0..beats {
        crowd.play_a_beat(pace).await?;
    }
    Ok((cpu_once_quiet(server).await? - before) / (seats * beats))
}

pub async fn time_left(server: &Server, seats: u32, beats: u32) -> anyhow::Result<TimeLeft> {
    let mut crowd = Crowd::in_a_regatta(server.address, seats).await?;
    crowd.add_watchers(seats).await?;
    cpu_once_quiet(server).await?;
    // Dated from before the ping, the room clock is never taken to be behind where it is.
    let (pinged_at, clock) = (Instant::now(), crowd.host.ping().await?);

    let mut worst =
        TimeLeft { announced: Duration::MAX, heard: Duration::MAX, delay: Duration::ZERO };
    for _ in 0..beats {
        let began = Instant::now();
        crowd.play_a_beat(Pace::AtOnce).await?;
        let (rev, now) = (crowd.host.rev, crowd.host.now);
        let deadline = crowd.host.state["game"]["deadline"].as_u64().context("no deadline")?;
        let left_at = |time| Duration::from_millis(deadline.saturating_sub(time));

        cpu_once_quiet(server).await?;
        let mut heard_at = began;
        for client in crowd.everyone() {
            client.wait_until(|client| client.rev >= rev).await?;
            heard_at = heard_at.max(client.changed_at);
        }
        worst.announced = worst.announced.min(left_at(now));
        worst.heard = worst.heard.min(left_at(clock).saturating_sub(heard_at - pinged_at));
        worst.delay = worst.delay.max(heard_at - began);
    }
    Ok(worst)
}

pub async fn reaction(server: &Server, seats: u32) -> anyhow::Result<Duration> {
    let mut crowd = Crowd::in_a_regatta(server.address, seats).await?;
    let before = cpu_once_quiet(server).await?;
    for _ in 0..REACTIONS {
        crowd.host.act(json!({"kind": "react", "reaction": "cheer"})).await?;
        sleep(BETWEEN_REACTIONS).await;
    }
    Ok((cpu_once_quiet(server).await? - before) / REACTIONS)
}

async fn cpu_once_quiet(server: &Server) -> anyhow::Result<Duration> {
    loop {
        let before = server.cpu_time()?;
        sleep(QUIET).await;
        if server.cpu_time()? == before {
            return Ok(before);
        }
    }
}
