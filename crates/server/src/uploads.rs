//! A pack's file, from its first byte until it has been read. It waits on disk, so an upload that
//! is slow or stalled holds nothing that another room needs.

use std::io::{self, Read, Seek};
use std::path::PathBuf;

use tokio::fs::File;
use tokio::io::AsyncWriteExt;
use tokio::sync::OwnedSemaphorePermit;
use tokio::task::spawn_blocking;
use tracing::error;
use wheelhouse_games::Puzzle;
use wheelhouse_packs::{Limits, Preview};
use wheelhouse_room::RoomCode;
use wheelhouse_room::packs::Contents;

use crate::failure::{Failure, OverLimit};
use crate::guard::Visitor;
use crate::turns::{Asker, Shares, Turns};

const UPLOADS_A_ROOM: usize = 32;
const UPLOADS_AN_ADDRESS: usize = 4 * UPLOADS_A_ROOM;
const READINGS_AT_ONCE: usize = 2;

/// Bounds the disk, the memory and the threads that uploads take.
pub(crate) struct Uploads {
    folder: PathBuf,
    of_room: Shares<RoomCode>,
    of_address: Shares<Visitor>,
    /// One a room, so that packs do not pile up while their room is busy.
    in_memory: Shares<RoomCode>,
    readers: Turns,
}

/// Its file has no name, so not even a crash leaves it behind.
pub(crate) struct Upload {
    file: File,
    sender: Asker,
    _places: [OwnedSemaphorePermit; 2],
}

/// The room's next upload is not read until this is dropped.
pub(crate) struct ReadPack {
    pub(crate) preview: Preview,
    pub(crate) contents: Contents,
    _place: Option<OwnedSemaphorePermit>,
}

impl Uploads {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            of_room: Shares::new(UPLOADS_A_ROOM),
            of_address: Shares::new(UPLOADS_AN_ADDRESS),
            in_memory: Shares::new(1),
            readers: Turns::new(READINGS_AT_ONCE),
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
        Ok(Upload { file: file.into(), sender, _places: places })
    }

    pub(crate) async fn read(
        &self,
        upload: Upload,
        name: String,
        limits: Limits,
    ) -> Result<ReadPack, Failure> {
        let place = self.in_memory.of(upload.sender.0).acquire_owned().await.ok();
        let turn = self.readers.wait(upload.sender).await;
        let file = upload.file.into_std().await;
        let read = spawn_blocking(move || {
            // The thread keeps the turn, because it runs on if the client hangs up.
            let _turn = turn;
            let pack = wheelhouse_packs::read(&contents(file).map_err(not_kept)?, &name, limits)?;
            let preview = Preview::new(&name, &pack);
            let puzzles: Vec<_> = pack.puzzles.into_iter().map(Puzzle::supplied_by_host).collect();
            Ok(ReadPack { preview, contents: Contents::new(&puzzles), _place: place })
        });
        read.await.map_err(|_| Failure::Panicked)?
    }
}

impl Upload {
    pub(crate) async fn append(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.file.write_all(bytes).await.map_err(not_kept)?;
        // Only this reports a write that failed.
        self.file.flush().await.map_err(not_kept)
    }
}

fn contents(mut file: std::fs::File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn not_kept(error: io::Error) -> Failure {
    error!(%error, "an upload could not be kept in the data folder");
    Failure::NotSaved
}
