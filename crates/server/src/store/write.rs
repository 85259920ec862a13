//! What can be written, and the SQL for each.

use sqlx::sqlite::SqliteArguments;
use sqlx::{Sqlite, SqliteConnection, query};
use tokio::task::spawn_blocking;
use wheelhouse_room::RoomCode;
use wheelhouse_room::saved::{Change, Holder, Save};

use super::{Revision, StoreError};
use crate::clock;

type Query = sqlx::query::Query<'static, Sqlite, SqliteArguments>;

/// All of one write is committed, or none of it.
pub(super) enum Write {
    Create { code: RoomCode, snapshot: String },
    Save { code: RoomCode, replaces: Revision, snapshot: String, rows: Vec<Row> },
    Delete { code: RoomCode, revision: Revision },
}

/// A change with its JSON made beforehand, so that the writer does not wait for it.
pub(super) struct Row {
    change: Change,
    json: Option<String>,
}

impl Write {
    pub(super) async fn save(
        code: RoomCode,
        replaces: Revision,
        Save { snapshot, changes }: Save,
    ) -> Result<Self, StoreError> {
        let is_large = changes.iter().any(|change| matches!(change, Change::PutPack(_)));
        let prepare = || changes.into_iter().map(Row::new).collect();
        let rows = if is_large {
            spawn_blocking(prepare).await.map_err(|_| StoreError::Stopped)?
        } else {
            prepare()
        };
        Ok(Self::Save { code, replaces, snapshot, rows })
    }

    /// One statement is atomic by itself, and needs no transaction around it.
    pub(super) fn is_one_statement(&self) -> bool {
        !matches!(self, Self::Save { rows, .. } if !rows.is_empty())
    }

    pub(super) async fn run(&self, connection: &mut SqliteConnection) -> Result<(), StoreError> {
        if self.room_statement().execute(&mut *connection).await?.rows_affected() != 1 {
            return Err(StoreError::Conflict);
        }
        if let Self::Save { code, rows, .. } = self {
            for row in rows {
                row.statement(*code).execute(&mut *connection).await?;
            }
        }
        Ok(())
    }

    fn room_statement(&self) -> Query {
        let now = clock::now().0.cast_signed();
        match self {
            Self::Create { code, snapshot } => {
                query("INSERT INTO rooms VALUES (?, 0, ?, ?) ON CONFLICT DO NOTHING")
                    .bind(code.as_str())
                    .bind(now)
                    .bind(snapshot)
            }
            Self::Save { code, replaces, snapshot, .. } => {
                let sql = "UPDATE rooms SET revision = revision + 1, saved_at = ?, snapshot = ? \
                           WHERE code = ? AND revision = ?";
                query(sql).bind(now).bind(snapshot).bind(code.as_str()).bind(replaces)
            }
            Self::Delete { code, revision } => {
                query("DELETE FROM rooms WHERE code = ? AND revision = ?")
                    .bind(code.as_str())
                    .bind(revision)
            }
        }
    }
}

impl Row {
    fn new(change: Change) -> Self {
        let json = match &change {
            Change::PutPack(pack) => serde_json::to_string(&pack.puzzles).ok(),
            Change::PutResult(result) => serde_json::to_string(result).ok(),
            _ => None,
        };
        Self { change, json }
    }

    fn statement(&self, code: RoomCode) -> Query {
        let in_room = |sql: &'static str| query(sql).bind(code.as_str());
        match &self.change {
            Change::PutSeat(seat) => {
                let (token_hash, bot_level) = match seat.holder {
                    Holder::Device(device) => (Some(device.0.to_vec()), None),
                    Holder::Bot(level) => {
                        (None, serde_json::json!(level).as_str().map(str::to_owned))
                    }
                };
                in_room("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)")
                    .bind(seat.id.0)
                    .bind(&seat.name)
                    .bind(token_hash)
                    .bind(bot_level)
                    .bind(seat.removed)
            }
            Change::DeleteSeat(id) => {
                in_room("DELETE FROM seats WHERE room = ? AND id = ?").bind(id.0)
            }
            Change::PutClaim(claim) => in_room("REPLACE INTO claims VALUES (?, ?, ?, ?, ?, ?, ?)")
                .bind(claim.id.0)
                .bind(claim.seat.0)
                .bind(claim.device.0.as_slice())
                .bind(&claim.check)
                .bind(claim.made_at.0.cast_signed())
                .bind(claim.denied),
            Change::DeleteClaim(id) => {
                in_room("DELETE FROM claims WHERE room = ? AND id = ?").bind(id.0)
            }
            Change::MarkUsed(key) => {
                in_room("INSERT INTO used_puzzles VALUES (?, ?)").bind(&*key.0)
            }
            Change::WipeUsed => in_room("DELETE FROM used_puzzles WHERE room = ?"),
            Change::PutPack(pack) => in_room("INSERT INTO packs VALUES (?, ?, ?, ?)")
                .bind(pack.id.0)
                .bind(&pack.name)
                .bind(&self.json),
            Change::DeletePack(id) => {
                in_room("DELETE FROM packs WHERE room = ? AND id = ?").bind(id.0)
            }
            Change::PutResult(result) => {
                in_room("INSERT INTO results VALUES (?, ?, ?)").bind(result.number).bind(&self.json)
            }
        }
    }
}
