//! SQLite. All of the server's SQL is in this module.

mod backup;
mod committer;
mod files;
mod health;
mod packs;
mod read;
mod records;
mod results;
mod schema;
mod statement;
mod totals;
mod write;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use libsqlite3_sys::{SQLITE_BUSY, SQLITE_CORRUPT};
use sqlx::error::ErrorKind;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqlitePool};
use wheelhouse_room::RoomCode;
use wheelhouse_room::saved::{Save, Snapshot};

pub(crate) use self::backup::copy_database;
use self::files::Files;
use self::packs::PageReader;
pub(crate) use self::read::StoredRoom;
pub(crate) use self::records::{Records, RoomSummary};
use self::write::Write;
use self::writer::Writer;

pub(crate) const DATABASE_FILE: &str = "wheelhouse.db";
const READERS: u32 = 2;
/// How long writes wait for another program to let go of the database.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(crate) struct Store {
    readers: SqlitePool,
    pages: PageReader,
    writer: Writer,
    files: Arc<Files>,
}

/// How many times a room has been saved. A save names the revision that it replaces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub(crate) struct Revision(i64);

impl Revision {
    pub(crate) const FIRST: Self = Self(0);

    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error(transparent)]
    Database(sqlx::Error),
    #[error("another program has the database locked")]
    Locked,
    #[error("{} was deleted or replaced while the server ran. Restart the server", .0.display())]
    Displaced(PathBuf),
    #[error("the stored room is not the one that this write expected")]
    Conflict,
    /// What is stored is at fault, so another try would fail too.
    #[error("{0}")]
    Unreadable(String),
    #[error("the database writer has stopped")]
    Stopped,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let sqlx::Error::Database(cause) = &error else {
            let is_damage = matches!(error, sqlx::Error::ColumnDecode { .. });
            return if is_damage {
                Self::Unreadable(error.to_string())
            } else {
                Self::Database(error)
            };
        };
        let primary_code = cause.code().and_then(|code| code.parse().ok()).map(|it: i32| it & 0xFF);
        match (cause.kind(), primary_code) {
            (ErrorKind::NotNullViolation | ErrorKind::UniqueViolation, _) => Self::Conflict,
            (_, Some(SQLITE_BUSY)) => Self::Locked,
            (_, Some(SQLITE_CORRUPT)) => Self::Unreadable(error.to_string()),
            _ => Self::Database(error),
        }
    }
}

/// For a command that must not make a database where the operator named the wrong folder.
pub(crate) fn find_database(folder: &Path) -> anyhow::Result<PathBuf> {
    let database = std::path::absolute(folder.join(DATABASE_FILE))?;
    let path = database.display();
    ensure!(
        database.try_exists().with_context(|| format!("the database {path} cannot be read"))?,
        "there is no database at {path}. Name the server's folder with --data, or its settings \
         file with --config"
    );
    Ok(database)
}

/// For a connection whose commits are on the disk when they return.
fn durable(database: &Path) -> SqliteConnectOptions {
    let options = SqliteConnectOptions::new().filename(database).disable_statement_logging();
    // On macOS a plain fsync leaves the data in the drive's cache.
    options
        .busy_timeout(LOCK_PATIENCE)
        .synchronous(SqliteSynchronous::Full)
        .pragma("fullfsync", "ON")
}

/// A room is read once and then lives in memory, so a reader needs next to no cache.
fn reading(database: &Path) -> SqliteConnectOptions {
    durable(database).read_only(true).pragma("cache_size", "32")
}

fn unusable(database: &Path) -> String {
    format!("the database {} cannot be opened", database.display())
}

/// They are opened at once and never closed, so that a crowd cannot take the files that they need.
async fn open_readers(database: &Path) -> sqlx::Result<SqlitePool> {
    let pool = SqlitePoolOptions::new().min_connections(READERS).max_connections(READERS);
    let pool = pool.idle_timeout(None).max_lifetime(None).test_before_acquire(false);
    pool.connect_with(reading(database)).await
}

impl Store {
    /// Makes or migrates the database in `folder`.
    pub(crate) async fn open(folder: &Path) -> anyhow::Result<Self> {
        let path = folder.join(DATABASE_FILE);
        let open = async {
            let options =
                durable(&path).create_if_missing(true).journal_mode(SqliteJournalMode::Wal);
            let mut connection = options.connect().await?;
            schema::migrate(&mut connection, schema::LATEST).await?;
            let files = Arc::new(Files::watch(&path)?);
            let writer = Writer::spawn(connection, Arc::clone(&files)).await?;
            let pages = PageReader::open(&reading(&path)).await?;
            anyhow::Ok(Self { readers: open_readers(&path).await?, pages, writer, files })
        };
        open.await.with_context(|| unusable(&path))
    }

    /// Fails with [`StoreError::Conflict`] if the code is taken.
    pub(crate) async fn create(
        &self,
        code: RoomCode,
        snapshot: &Snapshot,
    ) -> Result<(), StoreError> {
        self.writer.commit(Write::Create { code, snapshot: snapshot.to_json() }).await
    }

    /// Returns once the save is on disk. It fails with [`StoreError::Conflict`] if the room has
    /// another revision, or has been deleted.
    pub(crate) async fn save(
        &self,
        code: RoomCode,
        replaces: Revision,
        save: Save,
    ) -> Result<Revision, StoreError> {
        self.writer.commit(Write::Save { code, replaces, save }).await?;
        Ok(replaces.next())
    }

    pub(crate) async fn delete(
        &self,
        code: RoomCode,
        revision: Revision,
    ) -> Result<(), StoreError> {
        self.writer.commit(Write::Delete { code, revision }).await
    }

    /// The writer closes last, which folds the log into the database file.
    pub(crate) async fn close(self) {
        self.readers.close().await;
        self.pages.close().await;
        self.writer.close().await;
    }
}

#[cfg(test)]
mod tests {
    use wheelhouse_games::{GameKind, Luck};

    use super::*;

    async fn store_with_a_room() -> (tempfile::TempDir, Store, RoomCode, Snapshot) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).await.unwrap();
        let code = RoomCode::parse("BDFHJK").unwrap();
        let snapshot = Snapshot::new(GameKind::Haul, Luck::from_number(1));
        store.create(code, &snapshot).await.unwrap();
        (folder, store, code, snapshot)
    }

    #[tokio::test]
    async fn sqlite_is_recent_enough_not_to_corrupt_its_log() {
        let (_folder, store, ..) = store_with_a_room().await;
        let version: String =
            sqlx::query_scalar("SELECT sqlite_version()").fetch_one(&store.readers).await.unwrap();
        let parts: Vec<u32> = version.split('.').map(|part| part.parse().unwrap()).collect();
        assert!(parts >= vec![3, 51, 3], "{version}");
    }

    #[tokio::test]
    async fn a_commit_asks_the_drive_to_flush_its_own_cache() {
        let (folder, ..) = store_with_a_room().await;
        let mut connection = durable(&folder.path().join(DATABASE_FILE)).connect().await.unwrap();
        let flushes = sqlx::query_scalar::<_, bool>("PRAGMA fullfsync").fetch_one(&mut connection);
        assert!(flushes.await.unwrap());
    }

    #[tokio::test]
    async fn a_stale_save_fails_alone() {
        let (_folder, store, code, snapshot) = store_with_a_room().await;
        let save = |replaces| {
            store.save(
                code,
                Revision(replaces),
                Save { snapshot: snapshot.to_json(), changes: Vec::new() },
            )
        };
        let (first, stale, again) = tokio::join!(save(0), save(7), store.create(code, &snapshot));
        assert_eq!(first.unwrap(), Revision(1));
        assert!(matches!((stale, again), (Err(StoreError::Conflict), Err(StoreError::Conflict))));
        assert_eq!(store.load(code).await.unwrap().unwrap().revision, Revision(1));
    }
}
