//! One server under one workload: start it, seat the rooms, warm up, measure.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use tempfile::TempDir;
use tokio::time::{sleep, timeout};
use wheelhouse_bench::Server;

use crate::options::Options;
use crate::scenario::Workload;
use crate::server::Contender;
use crate::tally::Tally;
use crate::{colyseus, load};

const LONGEST_SETTING_UP: Duration = Duration::from_secs(300);
const SECOND: Duration = Duration::from_secs(1);

pub struct Figures {
    pub start_up_ms: f64,
    pub actions_a_second: f64,
    pub cpu_micros_an_action: f64,
    /// The share of its core that the server used. Flat out, a low one means that the load or the
    /// disk set the pace.
    pub busy_percent: f64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub p999_ms: f64,
    pub mib_at_rest: f64,
    pub kib_a_connection: f64,
    /// From the middle of the measurement to its end.
    pub memory_growth_percent: f64,
    pub errors: usize,
}

pub async fn run(
    contender: Contender,
    workload: &Workload,
    options: &Options,
) -> anyhow::Result<Figures> {
    let style = ProgressStyle::with_template("{prefix:32} {bar:24} {pos}/{len} {msg}")?;
    let prefix = format!("{}: {contender}", workload.scenario);
    let bar = ProgressBar::new(0).with_style(style).with_prefix(prefix);
    let folder =
        TempDir::with_prefix_in("bench-", options.disk.as_ref().unwrap_or(&options.built))?;
    let trial = Trial { contender, workload, options, tally: Tally::new()?, bar };

    let playing = Duration::from_secs(options.warm_up_seconds + workload.seconds);
    let figures = timeout(LONGEST_SETTING_UP + playing, trial.run(folder.path())).await;
    trial.bar.finish();
    figures.context("the trial ran out of time")?
}

struct Trial<'a> {
    contender: Contender,
    workload: &'a Workload,
    options: &'a Options,
    tally: Tally,
    bar: ProgressBar,
}

impl Trial<'_> {
    async fn run(&self, folder: &Path) -> anyhow::Result<Figures> {
        let &Self { contender, workload, options, ref tally, .. } = self;
        if contender == Contender::Wheelhouse && workload.stored > 0 {
            self.begin("rooms stored", workload.stored as u64);
            let server = contender.start(folder, options).await?;
            load::store_rooms(server.address, workload.stored, || self.bar.inc(1)).await?;
            server.terminate().await?;
        }
        let server = contender.start(folder, options).await?;
        sleep(SECOND).await;
        let mib_at_rest = server.resident_mib()?;

        let load = async {
            match contender {
                Contender::Colyseus | Contender::ColyseusDefaults => {
                    colyseus::play(server.address, workload, tally).await
                }
                _ => load::play(contender, server.address, workload, tally).await,
            }
        };
        tokio::select! {
            figures = self.measure(&server, mib_at_rest) => figures,
            stopped = load => stopped.and_then(|()| bail!("the load stopped early")),
        }
    }

    async fn measure(&self, server: &Server, mib_at_rest: f64) -> anyhow::Result<Figures> {
        self.wait_for_seats().await;
        self.begin("s warming up", self.options.warm_up_seconds);
        self.count_seconds(self.options.warm_up_seconds).await;

        let seconds = self.workload.seconds;
        self.begin("s measured", seconds);
        self.tally.counts().latencies.reset();
        let (began, cpu_before) = (Instant::now(), server.cpu_time()?);
        self.count_seconds(seconds / 2).await;
        let mib_midway = server.resident_mib()?;
        self.count_seconds(seconds - seconds / 2).await;
        let cpu = (server.cpu_time()? - cpu_before).as_secs_f64();
        let (elapsed, mib) = (began.elapsed().as_secs_f64(), server.resident_mib()?);

        let counts = self.tally.counts();
        if let Some(error) = counts.errors.first() {
            self.bar.suspend(|| eprintln!("The first room to fail: {error:#}"));
        }
        ensure!(!counts.latencies.is_empty(), "no action was completed");
        let actions = counts.latencies.len() as f64;
        let percentile = |percent| counts.latencies.value_at_percentile(percent) as f64 / 1000.0;
        Ok(Figures {
            start_up_ms: server.start_up.as_secs_f64() * 1000.0,
            actions_a_second: actions / elapsed,
            cpu_micros_an_action: cpu * 1e6 / actions,
            busy_percent: cpu / elapsed * 100.0,
            p50_ms: percentile(50.0),
            p99_ms: percentile(99.0),
            p999_ms: percentile(99.9),
            mib_at_rest,
            kib_a_connection: (mib - mib_at_rest) * 1024.0 / self.workload.connections() as f64,
            memory_growth_percent: (mib / mib_midway - 1.0) * 100.0,
            errors: counts.errors.len(),
        })
    }

    async fn wait_for_seats(&self) {
        let rooms = self.workload.rooms as u64;
        self.begin("rooms seated", rooms);
        while self.bar.position() < rooms {
            sleep(SECOND / 10).await;
            self.bar.set_position(self.tally.counts().seated_rooms as u64);
        }
    }

    async fn count_seconds(&self, seconds: u64) {
        for _ in 0..seconds {
            sleep(SECOND).await;
            self.bar.inc(1);
        }
    }

    fn begin(&self, unit: &'static str, length: u64) {
        self.bar.set_position(0);
        self.bar.set_length(length);
        self.bar.set_message(unit);
    }
}
