//! The saved rooms, as the operator's commands see them. A server may be using the same database.

use std::path::Path;

use anyhow::Context;
use sqlx::{ConnectOptions, Connection, SqliteConnection, query, query_as};
use wheelhouse_room::{RoomCode, TokenHash};

use super::{StoreError, durable, schema, unusable};

pub(crate) struct Records(SqliteConnection);

pub(crate) struct RoomSummary {
    pub(crate) code: String,
    /// `None` if the snapshot is damaged.
    pub(crate) game: Option<String>,
    /// One for each seat, bots included.
    pub(crate) names: Vec<String>,
    /// Milliseconds since 1970.
    pub(crate) saved_at: i64,
    /// The same in UTC, to the minute.
    pub(crate) saved_on: String,
}

impl Records {
    /// Migrates no further than each call needs, since the server may be an older release.
    pub(crate) async fn open(database: &Path) -> anyhow::Result<Self> {
        let open = async {
            let mut connection = durable(database).connect().await?;
            schema::migrate(&mut connection, schema::ROOMS).await?;
            anyhow::Ok(Self(connection))
        };
        open.await.with_context(|| unusable(database))
    }

    /// The latest save first.
    pub(crate) async fn list(&mut self) -> anyhow::Result<Vec<RoomSummary>> {
        let sql = "SELECT code, iif(json_valid(snapshot), CAST(snapshot ->> 'kind' AS TEXT)), \
             (SELECT json_group_array(name ORDER BY id) FROM seats WHERE room = code AND NOT removed), \
             saved_at / 1000, strftime('%Y-%m-%d %H:%M', saved_at / 1000000, 'unixepoch') \
             FROM rooms ORDER BY saved_at DESC";
        let rows: Vec<(_, _, String, _, _)> = query_as(sql).fetch_all(&mut self.0).await?;
        let summaries = rows.into_iter().map(|(code, game, names, saved_at, saved_on)| {
            Ok(RoomSummary { code, game, names: serde_json::from_str(&names)?, saved_at, saved_on })
        });
        summaries.collect()
    }

    /// Returns whether there was such a room. Its rows in the other tables go with it.
    pub(crate) async fn delete(&mut self, code: RoomCode) -> anyhow::Result<bool> {
        let delete = query("DELETE FROM rooms WHERE code = ?").bind(code.as_str());
        Ok(delete.execute(&mut self.0).await.map_err(StoreError::from)?.rows_affected() > 0)
    }

    /// Returns whether there is such a room.
    pub(crate) async fn put_operator_link(
        &mut self,
        code: RoomCode,
        secret: TokenHash,
    ) -> anyhow::Result<bool> {
        schema::migrate(&mut self.0, schema::OPERATOR_LINKS).await?;
        let put = query("REPLACE INTO operator_links SELECT code, ? FROM rooms WHERE code = ?");
        let put = put.bind(secret.0.as_slice()).bind(code.as_str());
        Ok(put.execute(&mut self.0).await.map_err(StoreError::from)?.rows_affected() > 0)
    }

    pub(crate) async fn close(self) -> anyhow::Result<()> {
        Ok(self.0.close().await?)
    }
}
