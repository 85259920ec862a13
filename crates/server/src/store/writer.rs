//! The one task that writes. It commits everything that is waiting together, so that a busy
//! server pays for one disk flush rather than one for each move.

use std::time::Duration;

use sqlx::{Connection, SqliteConnection};
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;
use tracing::warn;

use super::StoreError;
use super::write::Write;

const LARGEST_BATCH: usize = 256;
/// A room has one write waiting at most, so this fills only when thousands move at once.
const QUEUE: usize = 4096;
/// While several rooms are busy, commits start no closer together than this.
const SPACING: Duration = Duration::from_millis(4);
/// This many writes are worth a flush without waiting for more.
const WORTHWHILE_BATCH: usize = 16;

#[derive(Clone)]
pub(super) struct Writer(mpsc::Sender<Order>);

enum Order {
    Commit(Job),
    Close,
}

struct Job {
    write: Write,
    done: oneshot::Sender<Result<(), StoreError>>,
}

impl Writer {
    pub(super) fn spawn(connection: SqliteConnection) -> Self {
        let (sender, orders) = mpsc::channel(QUEUE);
        tokio::spawn(serve(connection, orders));
        Self(sender)
    }

    pub(super) async fn commit(&self, write: Write) -> Result<(), StoreError> {
        let (done, outcome) = oneshot::channel();
        self.0.send(Order::Commit(Job { write, done })).await.map_err(|_| StoreError::Stopped)?;
        outcome.await.map_err(|_| StoreError::Stopped)?
    }

    pub(super) async fn close(&self) {
        if self.0.send(Order::Close).await.is_ok() {
            self.0.closed().await;
        }
    }
}

async fn serve(mut connection: SqliteConnection, mut orders: mpsc::Receiver<Order>) {
    let mut next_commit = Instant::now();
    let mut batch = Vec::new();
    while let Some(Order::Commit(first)) = orders.recv().await {
        if orders.len() < WORTHWHILE_BATCH && Instant::now() < next_commit {
            tokio::time::sleep_until(next_commit).await;
        }
        batch.push(first);
        let mut closing = false;
        while !closing
            && batch.len() < LARGEST_BATCH
            && let Ok(order) = orders.try_recv()
        {
            match order {
                Order::Commit(job) => batch.push(job),
                Order::Close => closing = true,
            }
        }
        // One room by itself has nobody to wait for.
        let is_busy = batch.len() > 1;
        let started = Instant::now();
        commit_batch(&mut connection, &mut batch).await;
        next_commit = if is_busy || !orders.is_empty() { started + SPACING } else { started };
        if closing {
            break;
        }
    }
    if let Err(error) = connection.close().await {
        warn!(%error, "the database did not close cleanly; its log will be read at the next start");
    }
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
    match jobs {
        [only] if only.write.is_one_statement() => only.write.run(connection).await?,
        _ => {
            if let Err(error) = transact(connection, jobs).await {
                // After a full disk SQLite has rolled back already, and this fails harmlessly.
                let _rolled_back = sqlx::query("ROLLBACK").execute(connection).await;
                return Err(error);
            }
        }
    }
    metrics::histogram!("wheelhouse_commit_seconds").record(started.elapsed());
    Ok(())
}

/// Plain statements, since sqlx's own transactions lose count when SQLite rolls one back itself.
async fn transact(connection: &mut SqliteConnection, jobs: &[Job]) -> Result<(), StoreError> {
    sqlx::query("BEGIN IMMEDIATE").execute(&mut *connection).await?;
    for job in jobs {
        job.write.run(connection).await?;
    }
    sqlx::query("COMMIT").execute(connection).await?;
    Ok(())
}
