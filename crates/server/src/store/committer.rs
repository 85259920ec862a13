//! The server's one connection that writes: its commits, and the upkeep of its files.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{AssertSqlSafe, Connection, SqliteConnection, query, query_scalar};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tracing::{debug, error, warn};

use super::files::Files;
use super::write::{self, Write};
use super::{LOCK_PATIENCE, StoreError};

const LOCK_RETRY: Duration = Duration::from_millis(20);
/// Twice what the log reaches between checkpoints, unless a reader holds them up.
const LARGEST_LOG: u64 = 8 << 20;

pub(super) struct Committer {
    connection: SqliteConnection,
    files: Arc<Files>,
    closing: CancellationToken,
    /// Since when another program has had the write lock. All writes share the one wait for it.
    locked_out_since: Option<Instant>,
    has_reported_files: bool,
}

impl Committer {
    pub(super) async fn new(
        connection: SqliteConnection,
        files: Arc<Files>,
        closing: CancellationToken,
    ) -> Result<Self, StoreError> {
        let mut committer =
            Self { connection, files, closing, locked_out_since: None, has_reported_files: false };
        // SQLite's own wait for a lock starts afresh for each write, and cannot be cut short.
        committer.execute("PRAGMA busy_timeout = 0").await?;
        // So that a copy made before this start is a generation behind.
        if committer.stamp_log().await.is_ok() {
            let _can_wait = committer.execute("PRAGMA wal_checkpoint(PASSIVE)").await;
        }
        Ok(committer)
    }

    /// Succeeds only if the next start would find these writes.
    pub(super) async fn commit(&mut self, writes: &[&Write]) -> Result<(), StoreError> {
        loop {
            let outcome = self.try_commit(writes).await;
            let is_patient = self.locked_out_since.is_some_and(|at| at.elapsed() < LOCK_PATIENCE);
            if !is_patient || self.closing.is_cancelled() {
                return outcome;
            }
            sleep(LOCK_RETRY).await;
        }
    }

    async fn try_commit(&mut self, writes: &[&Write]) -> Result<(), StoreError> {
        let locked_out_since = self.locked_out_since.take();
        self.files.check()?;
        let outcome = self.transact(writes).await;
        if let Err(StoreError::Locked) = outcome {
            self.locked_out_since = locked_out_since.or_else(|| Some(Instant::now()));
        }
        outcome.and_then(|()| self.files.check())
    }

    async fn transact(&mut self, writes: &[&Write]) -> Result<(), StoreError> {
        let started = Instant::now();
        let mut statements = write::statements(writes.iter().copied());
        let count = statements.len();
        // One statement is atomic by itself. Otherwise these are plain SQL, because sqlx's own
        // transactions lose count when SQLite rolls one back, as it does on a full disk.
        if count != 1 {
            statements.insert(0, query("BEGIN IMMEDIATE").into());
            statements.push(query("COMMIT").into());
        }
        for statement in statements {
            if let Err(error) = statement.execute(&mut self.connection).await {
                let _none_was_open = self.execute("ROLLBACK").await;
                return Err(error.into());
            }
        }
        if count > 0 {
            metrics::histogram!("wheelhouse_commit_seconds").record(started.elapsed());
        }
        Ok(())
    }

    /// What must happen even while no room writes. None of it waits for another program.
    pub(super) async fn keep_up(&mut self) {
        let checked = self.files.check();
        let was_reported = std::mem::replace(&mut self.has_reported_files, checked.is_err());
        match checked {
            Err(_) if was_reported => {}
            Err(error) => error!(%error, "nothing can be saved"),
            Ok(()) => {
                if let Err(error) = self.tend_log().await {
                    debug!(%error, "the database's upkeep has to wait");
                }
            }
        }
    }

    async fn tend_log(&mut self) -> Result<(), StoreError> {
        // Once this lock is gone, the next gets a whole wait of its own.
        if self.locked_out_since.is_some() {
            self.try_commit(&[]).await?;
        }
        if self.files.log_bytes() > LARGEST_LOG {
            self.execute("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        }
        self.stamp_log().await
    }

    async fn stamp_log(&mut self) -> Result<(), StoreError> {
        let stamp: i32 =
            query_scalar("PRAGMA user_version").fetch_one(&mut self.connection).await?;
        if let Some(next) = self.files.next_generation().filter(|&next| next != stamp) {
            let sql = AssertSqlSafe(format!("PRAGMA user_version = {next}"));
            query(sql).persistent(false).execute(&mut self.connection).await?;
        }
        Ok(())
    }

    async fn execute(&mut self, sql: &'static str) -> Result<(), StoreError> {
        query(sql).execute(&mut self.connection).await?;
        Ok(())
    }

    /// Closing folds the log into the database file.
    pub(super) async fn close(self) {
        if self.files.check().is_err() && self.files.is_overwritten() {
            // That would corrupt the database that is in the file instead of ours.
            std::mem::forget(self.connection);
        } else if let Err(error) = self.connection.close().await {
            warn!(%error, "the database did not close cleanly; its log will be read at the next start");
        }
    }
}
