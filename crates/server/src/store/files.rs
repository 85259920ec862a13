//! Whether the database that is open is still the one in the data folder.
//!
//! SQLite goes on writing to files that were deleted, moved or overwritten under it, and reports
//! success for what the next start will not find.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tracing::warn;

use super::StoreError;

/// SQLite's write-ahead log and its index lie beside the database, under these endings.
const LOG_ENDINGS: [&str; 2] = ["-wal", "-shm"];

/// Drop this only after the connections: closing any handle on a file gives up all of the
/// process's POSIX locks on it.
pub(super) struct Files {
    database: Known,
    log: Vec<Known>,
    handle: File,
    /// As last read, or `None` once another database has been written over this one.
    header: Mutex<Option<Header>>,
}

/// A path, and the file that was there at the start.
struct Known {
    path: PathBuf,
    identity: Identity,
}

/// What tells a copy from the file that it was copied over. See sqlite.org/fileformat.html.
#[derive(Clone, Copy)]
struct Header {
    uses_log: bool,
    schema_version: i32,
    /// SQLite's `user_version`. The log holds the next one, so each checkpoint raises it here.
    generation: i32,
}

impl Files {
    /// The database must be open, so that its log exists.
    pub(super) fn watch(database: &Path) -> io::Result<Self> {
        let handle = File::open(database)?;
        // If the database is a link, SQLite keeps its log beside the target.
        let target = fs::canonicalize(database)?;
        let log = LOG_ENDINGS.iter().map(|ending| Known::at(with_ending(&target, ending)));
        Ok(Self {
            database: Known::at(database.to_owned())?,
            log: log.collect::<io::Result<_>>()?,
            header: Mutex::new(Header::read(&handle)?),
            handle,
        })
    }

    pub(super) fn check(&self) -> Result<(), StoreError> {
        let gone = |file: &Known| StoreError::Displaced(file.path.clone());
        let is_same = self.database.is_in_place().map_err(|_| gone(&self.database))?;
        if !is_same || !self.follow_header().map_err(sqlx::Error::Io)? {
            self.set_log_aside();
            return Err(gone(&self.database));
        }
        self.log
            .iter()
            .find(|file| !file.is_in_place().unwrap_or(false))
            .map(gone)
            .map_or(Ok(()), Err)
    }

    pub(super) fn is_overwritten(&self) -> bool {
        self.header().is_none()
    }

    /// What the log should hold as SQLite's `user_version`.
    pub(super) fn next_generation(&self) -> Option<i32> {
        self.header().map(Header::next_generation)
    }

    pub(super) fn log_bytes(&self) -> u64 {
        self.log.iter().filter_map(|file| fs::metadata(&file.path).ok()).map(|it| it.len()).sum()
    }

    /// False if the file has changed in a way that no checkpoint could have changed it.
    fn follow_header(&self) -> io::Result<bool> {
        let mut last = self.header();
        let now = Header::read(&self.handle)?;
        *last = now.filter(|now| last.is_some_and(|last| now.follows(last)));
        Ok(last.is_some())
    }

    /// The next start would replay our log onto the database that took our place, and corrupt it.
    fn set_log_aside(&self) {
        for file in self.log.iter().filter(|file| file.is_in_place().unwrap_or(false)) {
            let (path, aside) = (file.path.display(), with_ending(&file.path, ".old"));
            match fs::rename(&file.path, &aside) {
                Ok(()) => warn!("{path} is the old database's, so it is now {}", aside.display()),
                Err(error) => warn!(%error, "{path} is the old database's: delete it"),
            }
        }
    }

    fn header(&self) -> MutexGuard<'_, Option<Header>> {
        self.header.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Known {
    fn at(path: PathBuf) -> io::Result<Self> {
        Ok(Self { identity: Identity::of(&path)?, path })
    }

    /// Fails if no file is there.
    fn is_in_place(&self) -> io::Result<bool> {
        Ok(Identity::of(&self.path)? == self.identity)
    }
}

impl Header {
    /// `None` if the file is too short to have one.
    fn read(mut file: &File) -> io::Result<Option<Self>> {
        let mut bytes = [0; 64];
        file.rewind()?;
        let is_whole = file.read(&mut bytes)? == bytes.len();
        let number = |at: usize| i32::from_be_bytes(std::array::from_fn(|byte| bytes[at + byte]));
        let uses_log = bytes[18] == 2;
        Ok(is_whole.then(|| Self { uses_log, schema_version: number(40), generation: number(60) }))
    }

    fn next_generation(self) -> i32 {
        self.generation.wrapping_add(1)
    }

    fn follows(self, earlier: Self) -> bool {
        self.uses_log
            && self.schema_version >= earlier.schema_version
            && [earlier.generation, earlier.next_generation()].contains(&self.generation)
    }
}

/// Empty on Windows, which lets nobody delete or move a file that SQLite has open.
#[derive(PartialEq, Eq)]
struct Identity {
    #[cfg(unix)]
    device_and_inode: (u64, u64),
}

impl Identity {
    #[cfg(unix)]
    fn of(path: &Path) -> io::Result<Self> {
        use std::os::unix::fs::MetadataExt;
        fs::metadata(path).map(|file| Self { device_and_inode: (file.dev(), file.ino()) })
    }

    #[cfg(not(unix))]
    fn of(path: &Path) -> io::Result<Self> {
        fs::metadata(path).map(|_| Self {})
    }
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
