//! Rows in, rooms out.

use serde::de::DeserializeOwned;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, query_as};
use tokio::task::spawn_blocking;
use wheelhouse_games::{PuzzleKey, SeatId};
use wheelhouse_room::packs::{Answers, Pack};
use wheelhouse_room::saved::{Claim, Holder, Mark, RESULTS_KEPT, SavedRoom, SavedSeat, Snapshot};
use wheelhouse_room::{ClaimId, PackId, RealTime, RoomCode, TokenHash};

use super::{Revision, Store, StoreError};

pub(crate) struct StoredRoom {
    pub(crate) revision: Revision,
    pub(crate) saved: SavedRoom,
}

type SeatRow = (u32, String, Option<Vec<u8>>, Option<String>, bool);
type ClaimRow = (u32, u32, Vec<u8>, String, u64, bool);
type MarkRow = (Vec<u8>, String);
type PackRow = (u32, String, Option<Vec<u8>>);

impl Store {
    pub(crate) async fn load(&self, code: RoomCode) -> Result<Option<StoredRoom>, StoreError> {
        let loaded = self.read_room(code).await;
        // What comes from files that are not ours is neither a room nor proof of damage.
        self.files.check().and(loaded)
    }

    /// Those of these rooms that are not in the database.
    pub(crate) async fn missing(&self, codes: &[RoomCode]) -> Result<Vec<RoomCode>, StoreError> {
        let codes: serde_json::Value = codes.iter().map(RoomCode::as_str).collect();
        let sql = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT code FROM rooms)";
        let missing: Vec<(String,)> =
            query_as(sql).bind(codes.to_string()).fetch_all(&self.readers).await?;
        self.files.check()?;
        Ok(missing.iter().filter_map(|(code,)| RoomCode::parse(code)).collect())
    }

    /// Only a room's own actor writes it, so its rows need no transaction to agree.
    async fn read_room(&self, code: RoomCode) -> Result<Option<StoredRoom>, StoreError> {
        let room = self.rows("SELECT revision, snapshot FROM rooms WHERE code = ?", code).await?;
        let Some::<(Revision, String)>((revision, snapshot)) = room.into_iter().next() else {
            return Ok(None);
        };
        let seats =
            "SELECT id, name, token_hash, bot_level, removed FROM seats WHERE room = ? ORDER BY id";
        let seats = self.rows(seats, code).await?;
        let claims = "SELECT id, seat, token_hash, check_digits, made_at, denied FROM claims WHERE room = ? ORDER BY id";
        let claims = self.rows(claims, code).await?;
        let marks = "SELECT token_hash, mark FROM marks WHERE room = ? ORDER BY rowid";
        let marks = self.rows(marks, code).await?;
        let used: Vec<(String,)> =
            self.rows("SELECT answer FROM used_puzzles WHERE room = ?", code).await?;
        let packs = "SELECT id, name, answers FROM packs LEFT JOIN pack_summaries AS summary \
                     ON (summary.room, pack) = (packs.room, id) WHERE packs.room = ? ORDER BY id";
        let packs = self.rows(packs, code).await?;
        let results = query_as(
            "SELECT iif(json_valid(result), json_remove(result, '$.puzzles'), result) \
             FROM results WHERE room = ? ORDER BY number DESC LIMIT ?",
        );
        let results: Vec<(String,)> =
            results.bind(code.as_str()).bind(RESULTS_KEPT as u32).fetch_all(&self.readers).await?;

        // A room may have a million answers in its packs.
        let parse = move || {
            let saved = SavedRoom {
                snapshot: Snapshot::from_json(&snapshot)
                    .map_err(|cause| StoreError::Unreadable(cause.to_string()))?,
                seats: seats.into_iter().map(seat).collect::<Result<_, _>>()?,
                claims: claims.into_iter().map(claim).collect::<Result<_, _>>()?,
                marks: marks.into_iter().map(mark).collect::<Result<_, _>>()?,
                used: used.into_iter().map(|(answer,)| PuzzleKey(answer.into())).collect(),
                packs: packs.into_iter().map(pack).collect::<Result<_, _>>()?,
                results: results
                    .iter()
                    .rev()
                    .map(|(result,)| json(result, "results"))
                    .collect::<Result<_, _>>()?,
            };
            Ok(Some(StoredRoom { revision, saved }))
        };
        spawn_blocking(parse).await.map_err(|_| damaged("rooms"))?
    }

    /// The link that `rooms recover` last printed for the room, unless it has been opened.
    pub(crate) async fn operator_link(
        &self,
        code: RoomCode,
    ) -> Result<Option<TokenHash>, StoreError> {
        let rows = self.rows("SELECT secret_hash FROM operator_links WHERE room = ?", code).await?;
        rows.into_iter().next().map(|(hash,)| device(hash, "operator_links")).transpose()
    }

    /// Rooms where nobody ever sat, made before `made_before`.
    pub(crate) async fn never_seated(
        &self,
        made_before: RealTime,
    ) -> Result<Vec<(RoomCode, Revision)>, StoreError> {
        self.list(
            "SELECT code, revision FROM rooms WHERE revision = 0 AND saved_at < ?",
            made_before,
        )
        .await
    }

    pub(crate) async fn unchanged_since(
        &self,
        moment: RealTime,
    ) -> Result<Vec<(RoomCode, Revision)>, StoreError> {
        self.list("SELECT code, revision FROM rooms WHERE saved_at < ?", moment).await
    }

    async fn list(
        &self,
        sql: &'static str,
        before: RealTime,
    ) -> Result<Vec<(RoomCode, Revision)>, StoreError> {
        let rooms: Vec<(String, _)> =
            query_as(sql).bind(before.0.cast_signed()).fetch_all(&self.readers).await?;
        Ok(rooms
            .into_iter()
            .filter_map(|(code, revision)| Some((RoomCode::parse(&code)?, revision)))
            .collect())
    }

    async fn rows<Row>(&self, sql: &'static str, code: RoomCode) -> sqlx::Result<Vec<Row>>
    where
        Row: for<'row> FromRow<'row, SqliteRow> + Send + Unpin,
    {
        query_as(sql).bind(code.as_str()).fetch_all(&self.readers).await
    }
}

fn seat((id, name, token_hash, bot_level, removed): SeatRow) -> Result<SavedSeat, StoreError> {
    let holder = match (token_hash, bot_level) {
        (Some(hash), _) => Holder::Device(device(hash, "seats")?),
        (None, level) => {
            Holder::Bot(serde_json::from_value(level.into()).map_err(|_| damaged("seats"))?)
        }
    };
    Ok(SavedSeat { id: SeatId(id), name, holder, removed })
}

fn claim((id, seat, token_hash, check, made_at, denied): ClaimRow) -> Result<Claim, StoreError> {
    let device = device(token_hash, "claims")?;
    Ok(Claim {
        id: ClaimId(id),
        seat: SeatId(seat),
        device,
        check,
        made_at: RealTime(made_at),
        denied,
    })
}

fn mark((token_hash, mark): MarkRow) -> Result<(TokenHash, Mark), StoreError> {
    let mark = serde_json::from_value(mark.into()).map_err(|_| damaged("marks"))?;
    Ok((device(token_hash, "marks")?, mark))
}

fn pack((id, name, answers): PackRow) -> Result<Pack, StoreError> {
    let answers = Answers::from_bytes(&answers.ok_or_else(|| damaged("packs"))?);
    Ok(Pack { id: PackId(id), name, answers })
}

fn device(hash: Vec<u8>, table: &str) -> Result<TokenHash, StoreError> {
    hash.try_into().map(TokenHash).map_err(|_| damaged(table))
}

pub(super) fn json<T: DeserializeOwned>(text: &str, table: &str) -> Result<T, StoreError> {
    serde_json::from_str(text).map_err(|_| damaged(table))
}

pub(super) fn damaged(table: &str) -> StoreError {
    StoreError::Unreadable(format!("one of its rows in the table `{table}` is damaged"))
}
