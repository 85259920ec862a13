//! A new room with the packs and settings of another.

use tracing::error;
use wheelhouse_room::saved::Snapshot;
use wheelhouse_room::{PackId, Pattern, RoomCode};

use super::Rooms;
use crate::failure::Failure;
use crate::store::{Revision, StoreError};

impl Rooms {
    /// Each pack has a commit of its own, so other rooms wait no longer than for an upload. Should
    /// the server stop half way, nobody was told the code, and the room is swept up as abandoned.
    pub(crate) async fn copy(&self, from: RoomCode, pattern: Pattern) -> Result<RoomCode, Failure> {
        let mut packs = Vec::new();
        for &id in &pattern.packs {
            packs.push((id, self.size_of_pack(from, id).await?));
        }
        let _space = self.reserve_for_pack(packs.iter().map(|(_, bytes)| bytes).sum()).await?;
        let furnish = |lobby: &mut Snapshot| pattern.apply_to(lobby);
        let code = self.create_with(pattern.game, furnish).await?;
        if let Err(error) = self.copy_packs(from, code, &packs).await {
            error!(room = %from, %error, "a room's packs could not be copied");
            let _else_swept_up = self.store.delete(code, Revision::FIRST).await;
            return Err(Failure::NotSaved);
        }
        Ok(code)
    }

    async fn copy_packs(
        &self,
        from: RoomCode,
        to: RoomCode,
        packs: &[(PackId, u64)],
    ) -> Result<(), StoreError> {
        for &(id, bytes) in packs {
            self.store.copy_pack(from, to, id, bytes).await?;
        }
        Ok(())
    }
}
