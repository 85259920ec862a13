//! The migrations, and whether a database was made by the same ones.

use anyhow::bail;
use sqlx::migrate::{AppliedMigration, Migrate, MigrateError, Migration, Migrator};
use sqlx::{AssertSqlSafe, SqlSafeStr, SqliteConnection};

/// The migration that makes the table of that name.
pub(super) const ROOMS: i64 = 1;
pub(super) const OPERATOR_LINKS: i64 = 2;
pub(super) const LATEST: i64 = i64::MAX;

const LEDGER: &str = "_sqlx_migrations";

/// Applies the migrations up to `version` that the database lacks.
pub(super) async fn migrate(connection: &mut SqliteConnection, version: i64) -> anyhow::Result<()> {
    connection.ensure_migrations_table(LEDGER).await?;
    let applied = connection.list_applied_migrations(LEDGER).await?;
    let ours = sqlx::migrate!("../../migrations");
    let ours = ours.iter().map(|migration| as_applied(migration, &applied)).collect();
    match Migrator::with_migrations(ours).run_to(version, connection).await {
        Err(MigrateError::VersionMissing(version)) => bail!(
            "it is from a newer release of Wheelhouse (migration {version}), and was left as it \
             is. Run that release, or restore a backup made by this one"
        ),
        migrated => Ok(migrated?),
    }
}

/// A checksum covers line endings, and a build from a Windows checkout may have had CRLF.
fn as_applied(migration: &Migration, applied: &[AppliedMigration]) -> Migration {
    let with_endings = |ending| {
        let Migration { version, description, migration_type, sql, no_tx, .. } = migration.clone();
        let sql = sql.as_str().replace("\r\n", "\n").replace('\n', ending);
        Migration::new(
            version,
            description,
            migration_type,
            AssertSqlSafe(sql).into_sql_str(),
            no_tx,
        )
    };
    let crlf = with_endings("\r\n");
    if applied.iter().any(|it| it.checksum == crlf.checksum) { crlf } else { with_endings("\n") }
}
