//! The one task that writes. It commits everything that is waiting together, so that a busy
//! server pays for one disk flush rather than one for each move.

use std::time::Duration;

use sqlx::error::{DatabaseError, ErrorKind};
use sqlx::{Connection, SqliteConnection, query};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::StoreError;
use super::write::{self, Write};

const LARGEST_BATCH: usize = 256;
/// A room has one write waiting at most, so this fills only when thousands move at once.
const QUEUE: usize = 4096;
/// While several rooms are busy, commits start no closer together than this.
const SPACING: Duration = Duration::from_millis(8);
/// This many writes are worth a flush without waiting for more.
const WORTHWHILE_BATCH: usize = 32;

#[derive(Clone)]
pub(super) struct Writer {
    jobs: mpsc::Sender<Job>,
    closing: CancellationToken,
}

struct Job {
    write: Write,
    done: oneshot::Sender<Result<(), StoreError>>,
}

impl Writer {
    pub(super) fn spawn(connection: SqliteConnection) -> Self {
        let ((jobs, waiting), closing) = (mpsc::channel(QUEUE), CancellationToken::new());
        tokio::spawn(serve(connection, waiting, closing.clone()));
        Self { jobs, closing }
    }

    pub(super) async fn commit(&self, write: Write) -> Result<(), StoreError> {
        let (done, outcome) = oneshot::channel();
        self.jobs.send(Job { write, done }).await.map_err(|_| StoreError::Stopped)?;
        outcome.await.map_err(|_| StoreError::Stopped)?
    }

    /// Finishes the commit in hand. Writes that are still waiting fail.
    pub(super) async fn close(&self) {
        self.closing.cancel();
        self.jobs.closed().await;
    }
}

async fn serve(
    mut connection: SqliteConnection,
    mut jobs: mpsc::Receiver<Job>,
    closing: CancellationToken,
) {
    let mut batch = Vec::new();
    let mut gather_until = None;
    while let Some(1..) =
        closing.run_until_cancelled(jobs.recv_many(&mut batch, LARGEST_BATCH)).await
    {
        if let Some(deadline) = gather_until {
            gather(&mut jobs, &mut batch, deadline).await;
        }
        let (started, is_shared) = (Instant::now(), batch.len() > 1);
        commit_batch(&mut connection, &mut batch).await;
        // One room by itself has nobody to wait for.
        gather_until = (is_shared || !jobs.is_empty()).then_some(started + SPACING);
    }
    if let Err(error) = connection.close().await {
        warn!(%error, "the database did not close cleanly; its log will be read at the next start");
    }
}

async fn gather(jobs: &mut mpsc::Receiver<Job>, batch: &mut Vec<Job>, deadline: Instant) {
    let fill = async {
        while batch.len() < WORTHWHILE_BATCH && jobs.recv_many(batch, LARGEST_BATCH).await > 0 {}
    };
    let _time_is_up = timeout_at(deadline, fill).await;
}

/// If the batch fails, each write is tried alone, so that one room's fault stays its own.
async fn commit_batch(connection: &mut SqliteConnection, batch: &mut Vec<Job>) {
    let committed = batch.len() > 1 && commit(connection, batch).await.is_ok();
    for job in batch.drain(..) {
        let outcome =
            if committed { Ok(()) } else { commit(connection, std::slice::from_ref(&job)).await };
        // Whoever asked may have gone, and the write stands all the same.
        let _gone = job.done.send(outcome);
    }
}

async fn commit(connection: &mut SqliteConnection, jobs: &[Job]) -> Result<(), StoreError> {
    let started = Instant::now();
    let mut statements = write::statements(jobs.iter().map(|job| &job.write));
    // One statement is atomic by itself. For more, these are plain SQL because sqlx's own
    // transactions lose count when SQLite rolls one back, as it does on a full disk.
    if statements.len() > 1 {
        statements.insert(0, query("BEGIN IMMEDIATE"));
        statements.push(query("COMMIT"));
    }
    for statement in statements {
        if let Err(error) = statement.execute(&mut *connection).await {
            let _none_was_open = query("ROLLBACK").execute(connection).await;
            return Err(match error.as_database_error().map(DatabaseError::kind) {
                Some(ErrorKind::NotNullViolation | ErrorKind::UniqueViolation) => {
                    StoreError::Conflict
                }
                _ => error.into(),
            });
        }
    }
    metrics::histogram!("wheelhouse_commit_seconds").record(started.elapsed());
    Ok(())
}
