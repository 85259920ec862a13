//! `wheelhouse backup`: the file appears whole or not at all, and never replaces another.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::Args;

use crate::settings::Place;
use crate::store::{copy_database, find_database};

#[derive(Args)]
pub(crate) struct Options {
    /// The file to write, which must not exist yet
    file: PathBuf,
    #[command(flatten)]
    place: Place,
}

pub(crate) fn run(Options { file, place }: &Options) -> anyhow::Result<ExitCode> {
    let database = find_database(&place.data)?;
    let (from, to) = (database.display(), file.display());
    ensure!(!file.exists(), "{to} exists already, and was left as it is. Choose a new name");
    write(&database, &std::path::absolute(file)?)
        .with_context(|| format!("{from} was not backed up to {to}"))?;
    let _closed = writeln!(std::io::stdout(), "Backed up {from} to {to}");
    Ok(ExitCode::SUCCESS)
}

fn write(database: &Path, file: &Path) -> anyhow::Result<()> {
    let folder = file.parent().context("that is not a file's name")?;
    // Deleted on any failure. Only its owner can read it, which suits the hashes inside.
    let partial =
        tempfile::Builder::new().prefix("backup-").suffix(".partial").tempfile_in(folder)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(copy_database(database, partial.path()))?;
    partial.as_file().sync_all()?;
    partial.persist_noclobber(file).map_err(|failed| failed.error)?;
    Ok(())
}
