//! `wheelhouse serve`: start, tidy up as it runs, and stop cleanly.

mod banner;
mod data_folder;
mod library;
mod listener;

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tracing::{info, warn};

use crate::app::{App, DOWNLOADS_AN_ADDRESS};
use crate::guard::Guard;
use crate::passwords::Passwords;
use crate::rooms::Rooms;
use crate::settings::{Settings, Testing};
use crate::store::Store;
use crate::turns::Shares;
use crate::uploads::Uploads;
use crate::{http, telemetry};

/// Under the ten seconds that Docker gives between SIGTERM and SIGKILL.
const LONGEST_DRAIN: Duration = Duration::from_secs(8);
/// How soon the players of a room that the operator closes are told.
const DELETIONS_EVERY: Duration = Duration::from_secs(1);
const TIDY_EVERY: Duration = Duration::from_secs(10);
const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);

pub(crate) fn run(settings: Settings) -> anyhow::Result<ExitCode> {
    telemetry::start_logging(settings.log_level, settings.log_format);
    let runtime =
        tokio::runtime::Builder::new_multi_thread().max_blocking_threads(8).enable_all().build()?;
    let outcome = runtime.block_on(serve(settings));
    // The store is closed. Dropping the runtime would wait for a pack that is still being read.
    runtime.shutdown_background();
    outcome.map(|()| ExitCode::SUCCESS)
}

async fn serve(settings: Settings) -> anyhow::Result<()> {
    warn_of_test_flags(&settings.testing);
    let metrics = telemetry::start_metrics()?;
    let library = library::load(&settings)?;
    let _claim = data_folder::claim(&settings.place.data)?;
    // The port comes first, so that a start that is bound to fail migrates nothing.
    let listener = listener::bind(settings.place.listen)?;
    let blame = |error| data_folder::blame_if_full(&settings.place.data, error);
    let store = Store::open(&settings.place.data).await.map_err(blame)?;
    let paged = store.page_whole_packs().await;
    paged.context("the packs of an earlier release cannot be rewritten").map_err(blame)?;
    let stop = stop_signal()?;
    let app = Arc::new(App {
        address: listener.local_addr()?,
        rooms: Rooms::new(store.clone(), library, &settings, http::build()),
        guard: Guard::new(&settings),
        passwords: Passwords::new(settings.limits.max_password_length),
        uploads: Uploads::new(settings.place.data.clone()),
        downloads: Shares::new(DOWNLOADS_AN_ADDRESS),
        store: store.clone(),
        metrics,
        settings,
    });
    let data = data_folder::in_full(&app.settings.place.data);
    info!(version = env!("CARGO_PKG_VERSION"), build = http::build(), data = %data.display(), "started");
    banner::print(app.address, app.settings.public_url.as_ref());

    let routes = http::routes(Arc::clone(&app));
    tokio::select! {
        () = listener::serve(listener, routes, app.settings.waits.header) => {}
        () = tidy_periodically(&app) => {}
        () = stop => info!("stopping"),
    }
    if tokio::time::timeout(LONGEST_DRAIN, app.rooms.drain()).await.is_err() {
        warn!("stopped before every socket had closed");
    }
    store.close().await;
    Ok(())
}

fn warn_of_test_flags(testing: &Testing) {
    if testing.seed.is_some() {
        warn!("--seed is for tests: whoever knows it can foretell every spin");
    }
    if testing.time_scale.is_some() {
        warn!("--time-scale is for tests: timers do not keep real time");
    }
    if testing.no_rate_limits {
        warn!("--no-rate-limits is for tests: nothing slows a flood or a password guesser");
    }
}

async fn tidy_periodically(app: &App) {
    let tidy = async {
        loop {
            tokio::time::sleep(TIDY_EVERY).await;
            app.guard.forget_idle_visitors();
            app.rooms.forget_stopped_rooms();
            app.metrics.run_upkeep();
        }
    };
    let sweep = async {
        loop {
            app.rooms.delete_abandoned(app.settings.retention_days).await;
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    };
    let deletions = async {
        loop {
            tokio::time::sleep(DELETIONS_EVERY).await;
            app.rooms.close_deleted().await;
        }
    };
    tokio::join!(tidy, sweep, deletions);
}

/// Listens from now on, so that a signal just after start-up is not missed.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
