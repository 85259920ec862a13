//! Every result that a room has stored, and not only those that it keeps in memory.

use futures_util::{Stream, stream};
use sqlx::query_as;
use wheelhouse_room::RoomCode;
use wheelhouse_room::saved::GameResult;

use super::{Store, StoreError};

/// A game's number, and its result unless that is damaged.
type StoredResult = (u32, Option<GameResult>);

impl Store {
    /// Oldest first. Each is a query of its own, so that a slow reader holds no connection.
    pub(crate) fn results(
        self,
        code: RoomCode,
    ) -> impl Stream<Item = Result<StoredResult, StoreError>> {
        stream::try_unfold((self, 0), move |(store, last)| async move {
            let next = store.result_after(code, last).await?;
            Ok(next.map(|(number, result)| ((number, result), (store, number))))
        })
    }

    async fn result_after(
        &self,
        code: RoomCode,
        number: u32,
    ) -> Result<Option<StoredResult>, StoreError> {
        let sql = "SELECT number, result FROM results WHERE room = ? AND number > ? \
                   ORDER BY number LIMIT 1";
        let next = query_as(sql).bind(code.as_str()).bind(number);
        let next: Option<(u32, String)> = next.fetch_optional(&self.readers).await?;
        self.files.check()?;
        Ok(next.map(|(number, json)| (number, serde_json::from_str(&json).ok())))
    }
}
