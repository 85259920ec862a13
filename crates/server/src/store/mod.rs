//! SQLite. All of the server's SQL is in this module.

mod backup;
mod health;
mod read;
mod write;
mod writer;

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, SqlitePool};
use wheelhouse_room::saved::{Save, Snapshot};
use wheelhouse_room::{RoomCode, TokenHash};

pub(crate) use self::backup::copy_database;
pub(crate) use self::read::StoredRoom;
use self::write::Write;
use self::writer::Writer;

pub(crate) const DATABASE_FILE: &str = "wheelhouse.db";
const READERS: u32 = 2;

#[derive(Clone)]
pub(crate) struct Store {
    readers: SqlitePool,
    writer: Writer,
}

/// How many times a room has been saved. A save names the revision that it replaces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub(crate) struct Revision(i64);

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("the stored room is not the one that this write expected")]
    Conflict,
    #[error("{0}")]
    Unreadable(String),
    #[error("the database writer has stopped")]
    Stopped,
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

impl Store {
    /// Makes or migrates the database in `folder`.
    pub(crate) async fn open(folder: &Path) -> anyhow::Result<Self> {
        let path = folder.join(DATABASE_FILE);
        let options = SqliteConnectOptions::new().filename(&path).disable_statement_logging();
        let durable = options
            .clone()
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        let unusable = || format!("the database {} cannot be opened", path.display());
        let mut connection = durable.connect().await.with_context(unusable)?;
        match sqlx::migrate!("../../migrations").run(&mut connection).await {
            Err(MigrateError::VersionMissing(version)) => bail!(
                "the database {} is from a newer release of Wheelhouse (migration {version}), and \
                 was left as it is. Run that release, or restore a backup made by this one",
                path.display()
            ),
            migrated => migrated.with_context(unusable)?,
        }
        let readers = SqlitePoolOptions::new().max_connections(READERS).test_before_acquire(false);
        // A room is read once and then lives in memory, so the readers need next to no cache.
        let readers = readers.connect_lazy_with(options.read_only(true).pragma("cache_size", "32"));
        Ok(Self { readers, writer: Writer::spawn(connection) })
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
        self.writer.commit(Write::save(code, replaces, save).await?).await?;
        Ok(Revision(replaces.0 + 1))
    }

    pub(crate) async fn delete(
        &self,
        code: RoomCode,
        revision: Revision,
    ) -> Result<(), StoreError> {
        self.writer.commit(Write::Delete { code, revision }).await
    }

    /// Returns whether there is such a room. Another process may be serving it.
    pub(crate) async fn put_operator_link(
        &self,
        code: RoomCode,
        secret: TokenHash,
    ) -> Result<bool, StoreError> {
        self.writer.commit(Write::OperatorLink { code, secret }).await?;
        Ok(self.operator_link(code).await?.is_some())
    }

    /// The writer closes last, which folds the log into the database file.
    pub(crate) async fn close(self) {
        self.readers.close().await;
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
