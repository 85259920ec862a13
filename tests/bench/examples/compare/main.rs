//! Runs each scenario against each server in turn, on loopback, and prints the figures.

mod colyseus;
mod load;
mod options;
mod report;
mod scenario;
mod server;
mod tally;
mod trial;

use anyhow::{Context, ensure};
use clap::Parser;
use tokio::process::Command;

use crate::options::Options;
use crate::report::Report;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    pin_to_core(options.load_core).await?;

    let mut report = Report::default();
    // Dropping a trial kills its processes, so an interrupted run leaves none behind.
    let outcome = tokio::select! {
        outcome = run_trials(&options, &mut report) => outcome,
        _ = tokio::signal::ctrl_c() => Err(anyhow::anyhow!("interrupted")),
    };
    println!("{report}");
    outcome?;
    ensure!(report.errors() == 0, "some rooms failed");
    Ok(())
}

/// The repeats are the outer loop, so that a noisy minute does not fall on one server alone.
async fn run_trials(options: &Options, report: &mut Report) -> anyhow::Result<()> {
    for _ in 0..options.repeats {
        for &scenario in &options.scenarios {
            let contenders = options.servers.as_deref().unwrap_or(scenario.contenders());
            for &contender in contenders {
                let workload = scenario.workload(options);
                let figures = trial::run(contender, &workload, options)
                    .await
                    .with_context(|| format!("{contender} failed in {scenario}"))?;
                report.add(scenario, contender, workload, figures);
            }
        }
    }
    Ok(())
}

/// The Colyseus driver inherits the core.
async fn pin_to_core(core: usize) -> anyhow::Result<()> {
    let mut taskset = Command::new("taskset");
    taskset.args(["--all-tasks", "--cpu-list", "--pid"]);
    taskset.args([core.to_string(), std::process::id().to_string()]);
    let output = taskset.output().await.context("taskset, from util-linux, is needed")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
