//! Whether the database can still be reached.

use std::time::Duration;

use anyhow::Context;

use super::Store;

/// Shorter than `wheelhouse health` waits, so that it hears the answer.
const PATIENCE: Duration = Duration::from_secs(5);

impl Store {
    pub(crate) async fn check_health(&self) -> anyhow::Result<()> {
        let path = self.readers.connect_options().get_filename().to_owned();
        let check = async {
            // Open connections go on using a deleted file, and all that they write is lost.
            tokio::fs::metadata(&path).await?;
            sqlx::query("SELECT 1 FROM rooms LIMIT 1").execute(&self.readers).await?;
            anyhow::Ok(())
        };
        let outcome = tokio::time::timeout(PATIENCE, check).await.context("no answer in time");
        outcome.flatten().with_context(|| path.display().to_string())
    }
}
