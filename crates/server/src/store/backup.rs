//! Copying a database that a server may be writing to.

use std::path::Path;

use anyhow::Context;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

/// Writes `database` as of one moment into the empty file `copy`. No writer has to wait for it.
pub(crate) async fn copy_database(database: &Path, copy: &Path) -> anyhow::Result<()> {
    let copy = copy.to_str().context("the path is not UTF-8")?;
    let options = SqliteConnectOptions::new().filename(database).read_only(true);
    let mut connection = options.connect().await?;
    sqlx::query("VACUUM INTO ?").bind(copy).execute(&mut connection).await?;
    Ok(connection.close().await?)
}
