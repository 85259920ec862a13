//! How much the database holds. It is counted afresh, since another process may delete a room.

use sqlx::query_scalar;
use wheelhouse_room::{PackId, RoomCode};

use super::{Store, StoreError};

impl Store {
    pub(crate) async fn room_count(&self) -> Result<u64, StoreError> {
        Ok(query_scalar("SELECT count(*) FROM rooms").fetch_one(&self.readers).await?)
    }

    /// 0 if there is no such pack.
    pub(crate) async fn bytes_of_pack(
        &self,
        code: RoomCode,
        id: PackId,
    ) -> Result<u64, StoreError> {
        let sql = "SELECT coalesce(sum(bytes), 0) FROM pack_summaries WHERE room = ? AND pack = ?";
        Ok(query_scalar(sql).bind(code.as_str()).bind(id.0).fetch_one(&self.readers).await?)
    }

    pub(crate) async fn pack_bytes(&self) -> Result<u64, StoreError> {
        let sql = "SELECT coalesce(sum(bytes), 0) FROM pack_summaries";
        Ok(query_scalar(sql).fetch_one(&self.readers).await?)
    }
}
