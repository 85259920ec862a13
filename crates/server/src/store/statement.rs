//! One step of a commit.

use std::io;
use std::sync::Arc;

use sqlx::sqlite::SqliteArguments;
use sqlx::{Sqlite, SqliteConnection};
use tokio::task::spawn_blocking;
use wheelhouse_room::packs::PageText;

pub(super) type Query = sqlx::query::Query<'static, Sqlite, SqliteArguments>;

pub(super) enum Statement {
    Whole(Query),
    /// Its last argument is fetched only as it runs, so a commit holds one page at a time.
    EndingInPage(Query, Arc<dyn PageText>),
}

impl Statement {
    pub(super) async fn execute(self, connection: &mut SqliteConnection) -> sqlx::Result<()> {
        let query = match self {
            Self::Whole(query) => query,
            Self::EndingInPage(query, page) => {
                query.bind(spawn_blocking(move || page.fetch()).await.map_err(io::Error::from)??)
            }
        };
        query.execute(connection).await.map(drop)
    }
}

impl From<Query> for Statement {
    fn from(query: Query) -> Self {
        Self::Whole(query)
    }
}
