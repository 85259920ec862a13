//! A pack's file, from its first byte until it is saved. It is in memory only while it is read, and
//! otherwise waits on disk, so a slow sender or a busy room holds nothing that another room needs.

mod spool;

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use tokio::fs::File;
use tokio::io::AsyncWriteExt;
use tokio::sync::OwnedSemaphorePermit;
use tokio::task::spawn_blocking;
use tokio::time::sleep;
use tracing::error;
use wheelhouse_packs::{Limits, Options, Preview};
use wheelhouse_room::RoomCode;
use wheelhouse_room::packs::{Binder, Contents};

use self::spool::Spool;
use crate::failure::{Failure, OverLimit};
use crate::guard::Visitor;
use crate::turns::{Asker, Shares, Turns};

const UPLOADS_A_ROOM: usize = 32;
const UPLOADS_AN_ADDRESS: usize = 4 * UPLOADS_A_ROOM;
/// The allocator keeps freed memory for a second, and a reading that began sooner would take as
/// much again beside it. So a queue rests for as long as it worked, up to this.
const LONGEST_REST: Duration = Duration::from_millis(1500);

/// Bounds the disk, the memory and the threads that uploads take.
pub(crate) struct Uploads {
    folder: PathBuf,
    of_room: Shares<RoomCode>,
    of_address: Shares<Visitor>,
    /// One a room, so that packs do not pile up while their room is busy.
    in_hand: Shares<RoomCode>,
    /// One at a time, because a reading can take twice the limit on a file's unzipped size.
    large_readings: Turns,
    /// Apart, so that an everyday pack never waits for a large one.
    small_readings: Turns,
}

/// Its file has no name, so not even a crash leaves it behind.
pub(crate) struct Upload {
    file: File,
    size: usize,
    sender: Asker,
    places: [OwnedSemaphorePermit; 2],
}

/// The room's next upload is not read until this is dropped.
pub(crate) struct ReadPack {
    pub(crate) preview: Preview,
    pub(crate) contents: Contents,
    _places: [Option<OwnedSemaphorePermit>; 3],
}

impl Uploads {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            of_room: Shares::new(UPLOADS_A_ROOM),
            of_address: Shares::new(UPLOADS_AN_ADDRESS),
            in_hand: Shares::new(1),
            large_readings: Turns::new(1),
            small_readings: Turns::new(1),
        }
    }

    pub(crate) async fn begin(&self, sender @ (room, visitor): Asker) -> Result<Upload, Failure> {
        let over = |limit| move |_| OverLimit::Uploads { limit };
        let places = [
            self.of_room.of(room).try_acquire_owned().map_err(over(UPLOADS_A_ROOM))?,
            self.of_address.of(visitor).try_acquire_owned().map_err(over(UPLOADS_AN_ADDRESS))?,
        ];
        let folder = self.folder.clone();
        let made = spawn_blocking(|| tempfile::tempfile_in(folder)).await;
        let file = made.map_err(|_| Failure::Panicked)?.map_err(not_kept)?;
        Ok(Upload { file: file.into(), size: 0, sender, places })
    }

    pub(crate) async fn read(
        &self,
        upload: Upload,
        name: String,
        options: Options,
    ) -> Result<ReadPack, Failure> {
        let Upload { file, size, sender, places: [of_room, of_address] } = upload;
        let in_hand = self.in_hand.of(sender.0).acquire_owned().await.ok();
        let spool = Spool::new(file.into_std().await, size);
        let read_in = async |turns: &Turns, limits| {
            let turn = turns.wait(sender).await;
            let (spool, name) = (spool.clone(), name.clone());
            let read = spawn_blocking(move || {
                // The thread keeps the turn, because it runs on if the client hangs up.
                let began = Instant::now();
                let read = read_into_pages(&spool, &name, Options { limits, ..options });
                let rest = sleep(began.elapsed().min(LONGEST_REST));
                tokio::spawn(async move {
                    rest.await;
                    drop(turn);
                });
                read
            });
            read.await.map_err(|_| Failure::Panicked)?
        };
        // A file's size does not tell what it will cost, so each is first tried as a small one.
        let (preview, contents) = match read_in(&self.small_readings, small(options.limits)).await {
            Ok(read) => read,
            Err(_) => read_in(&self.large_readings, options.limits).await?,
        };
        Ok(ReadPack { preview, contents, _places: [Some(of_room), Some(of_address), in_hand] })
    }
}

impl Upload {
    pub(crate) async fn append(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.file.write_all(bytes).await.map_err(not_kept)?;
        self.size += bytes.len();
        // Only this reports a write that failed.
        self.file.flush().await.map_err(not_kept)
    }
}

/// A twentieth of the default limits, which takes a few megabytes and a moment to read.
fn small(limits: Limits) -> Limits {
    Limits {
        bytes: limits.bytes.min(256 * 1024),
        unzipped_bytes: limits.unzipped_bytes.min(2560 * 1024),
        rows: limits.rows.min(2500),
    }
}

fn read_into_pages(
    spool: &Spool,
    name: &str,
    options: Options,
) -> Result<(Preview, Contents), Failure> {
    let file = spool.sent(options.limits.bytes.saturating_add(1)).map_err(not_kept)?;
    let mut binder = Binder::new(|page: String| spool.keep(&page).map_err(not_kept));
    let preview = Preview::read(&file, name, options, |it| binder.add(it.supplied_by_host()))?;
    Ok((preview, binder.finish()?))
}

fn not_kept(error: io::Error) -> Failure {
    error!(%error, "an upload could not be kept in the data folder");
    Failure::NotSaved
}
