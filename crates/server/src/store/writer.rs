//! The one task that writes. It commits everything that is waiting together, so that a busy
//! server pays for one disk flush rather than one for each move.

use std::sync::Arc;
use std::time::Duration;

use sqlx::SqliteConnection;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, MissedTickBehavior, interval, timeout_at};
use tokio_util::sync::CancellationToken;

use super::StoreError;
use super::committer::Committer;
use super::files::Files;
use super::write::Write;

const LARGEST_BATCH: usize = 256;
/// A room has one write waiting at most, so this fills only when thousands move at once.
const QUEUE: usize = 4096;
/// While several rooms are busy, commits start no closer together than this.
const SPACING: Duration = Duration::from_millis(16);
/// This many writes are worth a flush without waiting for more.
const WORTHWHILE_BATCH: usize = 32;
const UPKEEP_EVERY: Duration = Duration::from_secs(1);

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
    pub(super) async fn spawn(
        connection: SqliteConnection,
        files: Arc<Files>,
    ) -> Result<Self, StoreError> {
        let ((jobs, waiting), closing) = (mpsc::channel(QUEUE), CancellationToken::new());
        let committer = Committer::new(connection, files, closing.clone()).await?;
        tokio::spawn(serve(committer, waiting, closing.clone()));
        Ok(Self { jobs, closing })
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
    mut committer: Committer,
    mut jobs: mpsc::Receiver<Job>,
    closing: CancellationToken,
) {
    let mut batch = Vec::new();
    let mut gather_until = None;
    let mut upkeep = interval(UPKEEP_EVERY);
    upkeep.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            biased;
            () = closing.cancelled() => break,
            _ = upkeep.tick() => committer.keep_up().await,
            count = jobs.recv_many(&mut batch, LARGEST_BATCH) => {
                if count == 0 {
                    break;
                }
                if let Some(deadline) = gather_until {
                    gather(&mut jobs, &mut batch, deadline).await;
                }
                let (started, is_shared) = (Instant::now(), batch.len() > 1);
                commit_batch(&mut committer, &mut batch).await;
                // One room by itself has nobody to wait for.
                gather_until = (is_shared || !jobs.is_empty()).then_some(started + SPACING);
            }
        }
    }
    committer.close().await;
}

async fn gather(jobs: &mut mpsc::Receiver<Job>, batch: &mut Vec<Job>, deadline: Instant) {
    let fill = async {
        while batch.len() < WORTHWHILE_BATCH && jobs.recv_many(batch, LARGEST_BATCH).await > 0 {}
    };
    let _time_is_up = timeout_at(deadline, fill).await;
}

/// If the batch fails, each write is tried alone, so that one room's fault stays its own.
async fn commit_batch(committer: &mut Committer, batch: &mut Vec<Job>) {
    let writes: Vec<_> = batch.iter().map(|job| &job.write).collect();
    let committed = writes.len() > 1 && committer.commit(&writes).await.is_ok();
    for job in batch.drain(..) {
        let outcome = if committed { Ok(()) } else { committer.commit(&[&job.write]).await };
        // Whoever asked may have gone, and the write stands all the same.
        let _gone = job.done.send(outcome);
    }
}
