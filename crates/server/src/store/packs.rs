//! The puzzles of rooms' packs, which are written and read in pages.

use std::sync::Arc;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection, query, query_as, query_scalar};
use tokio::sync::Mutex;
use tracing::{info, warn};
use wheelhouse_games::Puzzle;
use wheelhouse_room::packs::{Contents, Page};
use wheelhouse_room::{PackId, RoomCode};

use super::read::{damaged, json};
use super::statement::Statement;
use super::write::Write;
use super::{Store, StoreError};

/// A connection of its own. A room blocks its thread to read a page, so it must not wait for a pool,
/// whose connections are handed back by tasks that may need that thread.
#[derive(Clone)]
pub(super) struct PageReader(Arc<Mutex<Option<SqliteConnection>>>);

impl PageReader {
    pub(super) async fn open(options: &SqliteConnectOptions) -> sqlx::Result<Self> {
        Ok(Self(Arc::new(Mutex::new(Some(options.connect().await?)))))
    }

    pub(super) async fn close(&self) {
        if let Some(connection) = self.0.lock().await.take() {
            let _nothing_was_written = connection.close().await;
        }
    }

    async fn read(&self, code: RoomCode, pack: PackId, first: usize) -> Result<String, StoreError> {
        let sql = "SELECT puzzles FROM pack_pages WHERE room = ? AND pack = ? AND first = ?";
        let page = query_scalar(sql).bind(code.as_str()).bind(pack.0).bind(first as i64);
        let mut connection = self.0.lock().await;
        let page = page.fetch_optional(connection.as_mut().ok_or(StoreError::Stopped)?).await?;
        page.ok_or_else(|| damaged("pack_pages"))
    }
}

impl Store {
    pub(crate) async fn page(
        &self,
        code: RoomCode,
        pack: PackId,
        first: usize,
    ) -> Result<Vec<Puzzle>, StoreError> {
        let page = self.pages.read(code, pack, first).await;
        self.files.check()?;
        json(&page?, "pack_pages")
    }

    /// Fails with [`StoreError::Conflict`] unless the pack is still there, and still takes `bytes`.
    pub(crate) async fn copy_pack(
        &self,
        from: RoomCode,
        to: RoomCode,
        id: PackId,
        bytes: u64,
    ) -> Result<(), StoreError> {
        self.writer.commit(Write::CopyPack { from, to, id, bytes }).await
    }

    /// Pages each pack that an earlier release stored whole, in a commit of its own.
    pub(crate) async fn page_whole_packs(&self) -> Result<(), StoreError> {
        let whole = "SELECT room, id FROM packs EXCEPT SELECT room, pack FROM pack_summaries";
        let whole: Vec<(String, u32)> = query_as(whole).fetch_all(&self.readers).await?;
        for (room, id) in whole {
            match self.page_whole_pack(&room, PackId(id)).await {
                Ok(()) => info!(room, pack = id, "stored a pack in pages"),
                Err(StoreError::Unreadable(error)) => {
                    warn!(room, pack = id, error, "a pack cannot be read, and is left as it is");
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    async fn page_whole_pack(&self, room: &str, id: PackId) -> Result<(), StoreError> {
        let code = RoomCode::parse(room).ok_or_else(|| damaged("packs"))?;
        let text = query_scalar("SELECT puzzles FROM packs WHERE room = ? AND id = ?");
        let text: String = text.bind(room).bind(id.0).fetch_one(&self.readers).await?;
        let contents = Contents::new(&json::<Vec<Puzzle>>(&text, "packs")?);
        drop(text);
        self.writer.commit(Write::PagePack { code, id, contents }).await
    }
}

/// A pack that has gone, or changed its size, leaves its name null, which the table refuses.
pub(super) fn copy_contents(
    from: RoomCode,
    to: RoomCode,
    id: PackId,
    bytes: u64,
) -> Vec<Statement> {
    let copy = |sql: &'static str| query(sql).bind(from.as_str()).bind(to.as_str()).bind(id.0);
    let pack = "INSERT INTO packs VALUES (?2, ?3, (SELECT name FROM packs JOIN pack_summaries \
                USING (room) WHERE room = ?1 AND id = ?3 AND pack = ?3 AND bytes = ?4), '')";
    let pages = "INSERT INTO pack_pages SELECT ?2, pack, first, puzzles FROM pack_pages \
                 WHERE room = ?1 AND pack = ?3";
    let summary = "INSERT INTO pack_summaries SELECT ?2, pack, bytes, answers FROM pack_summaries \
                   WHERE room = ?1 AND pack = ?3";
    [copy(pack).bind(bytes.cast_signed()), copy(pages), copy(summary)].map(Statement::from).into()
}

pub(super) fn put_contents(code: RoomCode, id: PackId, contents: &Contents) -> Vec<Statement> {
    let of_pack = |sql: &'static str| query(sql).bind(code.as_str()).bind(id.0);
    let summary = of_pack("INSERT INTO pack_summaries VALUES (?, ?, ?, ?)")
        .bind(contents.bytes().cast_signed())
        .bind(contents.answers.to_bytes());
    let page = |Page { first, json }: &Page| {
        let insert = of_pack("INSERT INTO pack_pages VALUES (?, ?, ?, ?)").bind(*first as i64);
        Statement::EndingInPage(insert, Arc::clone(json))
    };
    contents.pages.iter().map(page).chain([summary.into()]).collect()
}
