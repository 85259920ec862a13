//! Logs and metrics. No metric is labelled with a room or a name.

use std::io::IsTerminal;

use metrics::{describe_counter, describe_gauge, describe_histogram};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use tracing_subscriber::EnvFilter;

use crate::settings::{LogFormat, LogLevel};

const COMMIT_SECONDS: &[f64] = &[0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5];
/// The codes that tell of trouble on the server, and not of a player's mistake.
const ALARMING_CODES: [&str; 9] = [
    "not_saved",
    "server_error",
    "room_unreadable",
    "pack_unreadable",
    "database_unreachable",
    "shutting_down",
    "rate_limited",
    "room_full",
    "server_full",
];

pub(crate) fn start_logging(level: LogLevel, format: LogFormat) {
    // Libraries never log below a warning: their traces hold whole frames, tokens and all.
    let filter = match level {
        LogLevel::Error => "error",
        LogLevel::Warn => "warn",
        LogLevel::Info => "warn,wheelhouse=info",
        LogLevel::Debug => "warn,wheelhouse=debug",
    };
    let logger = tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::new(filter))
        .with_writer(std::io::stderr)
        // It would report a closed standard error to standard error, and panic.
        .log_internal_errors(false);
    match format {
        LogFormat::Text => logger.with_ansi(std::io::stderr().is_terminal()).init(),
        LogFormat::Json => logger.json().flatten_event(true).init(),
    }
}

pub(crate) fn start_metrics() -> anyhow::Result<PrometheusHandle> {
    let handle = PrometheusBuilder::new().set_buckets(COMMIT_SECONDS)?.install_recorder()?;
    describe_gauge!("wheelhouse_rooms", "Rooms in memory");
    describe_gauge!("wheelhouse_connections", "Open websockets");
    describe_counter!("wheelhouse_actions_total", "Accepted actions");
    describe_counter!("wheelhouse_errors_total", "Errors sent to clients, by code");
    describe_counter!("wheelhouse_slow_clients_total", "Clients dropped for falling behind");
    describe_counter!("wheelhouse_rollbacks_total", "Times that a room went back to its last save");
    describe_histogram!("wheelhouse_commit_seconds", "How long each database commit took");
    // A series that appears only with its first event cannot be alerted on.
    for gauge in ["wheelhouse_rooms", "wheelhouse_connections"] {
        metrics::gauge!(gauge).set(0);
    }
    for counter in
        ["wheelhouse_actions_total", "wheelhouse_slow_clients_total", "wheelhouse_rollbacks_total"]
    {
        metrics::counter!(counter).absolute(0);
    }
    for code in ALARMING_CODES {
        metrics::counter!("wheelhouse_errors_total", "code" => code).absolute(0);
    }
    Ok(handle)
}
