//! Whether the database can still be read and written.

use anyhow::Context;

use super::write::Write;
use super::{LOCK_PATIENCE, Store};

impl Store {
    /// Answers sooner than `wheelhouse health` gives up.
    pub(crate) async fn check_health(&self) -> anyhow::Result<()> {
        let check = async {
            self.writer.commit(Write::Nothing).await?;
            sqlx::query("SELECT 1 FROM rooms LIMIT 1").execute(&self.readers).await?;
            anyhow::Ok(())
        };
        let outcome = tokio::time::timeout(LOCK_PATIENCE, check).await;
        let outcome = outcome.context("no answer in time: another program may have it locked");
        let path = || self.readers.connect_options().get_filename().display().to_string();
        outcome.flatten().with_context(path)
    }
}
