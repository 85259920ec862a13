//! What can be written, and the SQL for each.

use std::iter::once;

use sqlx::{AssertSqlSafe, query};
use wheelhouse_room::packs::Contents;
use wheelhouse_room::saved::{Change, Holder, Save};
use wheelhouse_room::{PackId, RoomCode};

use super::Revision;
use super::packs::{copy_contents, put_contents};
use super::statement::{Query, Statement};
use crate::clock;

/// Each length is prepared once, and sqlx keeps a hundred prepared statements.
const SNAPSHOTS_A_STATEMENT: usize = 64;

/// SQLite writes over a row that keeps its length, and otherwise shifts its neighbours about.
const SNAPSHOT_GRAIN: usize = 256;

/// All of one write is committed, or none of it.
pub(super) enum Write {
    Create {
        code: RoomCode,
        snapshot: String,
    },
    Save {
        code: RoomCode,
        replaces: Revision,
        save: Save,
    },
    Delete {
        code: RoomCode,
        revision: Revision,
    },
    /// Takes the place of a pack's text that was stored whole.
    PagePack {
        code: RoomCode,
        id: PackId,
        contents: Contents,
    },
    CopyPack {
        from: RoomCode,
        to: RoomCode,
        id: PackId,
        bytes: u64,
    },
    /// Succeeds if a write could be begun.
    Nothing,
}

impl Write {
    /// What is left to write once [`save_snapshots`] has run.
    fn other_statements(&self) -> Vec<Statement> {
        match self {
            Self::Create { code, snapshot } => {
                let sql = "INSERT INTO rooms VALUES (?, 0, ?, ?)";
                vec![query(sql).bind(code.as_str()).bind(now()).bind(snapshot).into()]
            }
            Self::Save { code, save, .. } => {
                save.changes.iter().flat_map(|change| change_rows(*code, change)).collect()
            }
            Self::PagePack { code, id, contents } => {
                let sql = "UPDATE packs SET puzzles = '' WHERE room = ? AND id = ?";
                let emptying = query(sql).bind(code.as_str()).bind(id.0);
                once(emptying.into()).chain(put_contents(*code, *id, contents)).collect()
            }
            Self::Delete { code, revision } => {
                let sql = "DELETE FROM rooms WHERE code = ? AND revision = ?";
                vec![query(sql).bind(code.as_str()).bind(revision).into()]
            }
            &Self::CopyPack { from, to, id, bytes } => copy_contents(from, to, id, bytes),
            Self::Nothing => Vec::new(),
        }
    }
}

/// The statements that make these writes. Each one is a trip to sqlx's thread, which costs more
/// than saving a snapshot does, so the snapshots share as few as they can.
pub(super) fn statements<'a>(writes: impl Iterator<Item = &'a Write> + Clone) -> Vec<Statement> {
    let saves = writes.clone().filter_map(|write| match write {
        Write::Save { code, replaces, save } => Some((code, replaces, &save.snapshot)),
        _ => None,
    });
    let saves: Vec<_> = saves.collect();
    let snapshots = saves.chunks(SNAPSHOTS_A_STATEMENT).map(save_snapshots).map(Statement::from);
    snapshots.chain(writes.flat_map(Write::other_statements)).collect()
}

/// An upsert is SQLite's cheapest way to update many rows. A save that is stale, or whose room has
/// been deleted, makes the revision null. The table refuses that, so the whole statement is undone.
fn save_snapshots(saves: &[(&RoomCode, &Revision, &String)]) -> Query {
    let values = ["(?, (SELECT ? + 1 FROM rooms WHERE code = ?), ?, ?)"].repeat(saves.len());
    let sql = format!(
        "INSERT INTO rooms VALUES {} ON CONFLICT DO UPDATE SET \
         revision = iif(revision + 1 = excluded.revision, excluded.revision, NULL), \
         saved_at = excluded.saved_at, snapshot = excluded.snapshot",
        values.join(", ")
    );
    let now = now();
    saves.iter().fold(query(AssertSqlSafe(sql)), |query, &(code, replaces, snapshot)| {
        query
            .bind(code.as_str())
            .bind(replaces)
            .bind(code.as_str())
            .bind(now)
            .bind(padded(snapshot))
    })
}

/// JSON may end in spaces.
fn padded(snapshot: &str) -> String {
    let padding = snapshot.len().next_multiple_of(SNAPSHOT_GRAIN) - snapshot.len();
    [snapshot, &" ".repeat(padding)].concat()
}

fn now() -> i64 {
    clock::date().0.cast_signed()
}

fn change_rows(code: RoomCode, change: &Change) -> Vec<Statement> {
    let in_room = |sql: &'static str| query(sql).bind(code.as_str());
    let statement = match change {
        Change::PutSeat(seat) => {
            let (token_hash, bot_level) = match seat.holder {
                Holder::Device(device) => (Some(device.0.to_vec()), None),
                Holder::Bot(level) => (None, serde_json::json!(level).as_str().map(str::to_owned)),
            };
            in_room("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)")
                .bind(seat.id.0)
                .bind(&seat.name)
                .bind(token_hash)
                .bind(bot_level)
                .bind(seat.removed)
        }
        Change::DeleteSeat(id) => in_room("DELETE FROM seats WHERE room = ? AND id = ?").bind(id.0),
        Change::PutClaim(claim) => in_room("REPLACE INTO claims VALUES (?, ?, ?, ?, ?, ?, ?)")
            .bind(claim.id.0)
            .bind(claim.seat.0)
            .bind(claim.device.0.as_slice())
            .bind(&claim.check)
            .bind(claim.made_at.0.cast_signed())
            .bind(claim.denied),
        Change::DeleteClaim(id) => {
            in_room("DELETE FROM claims WHERE room = ? AND id = ?").bind(id.0)
        }
        Change::PutMark(device, mark) => in_room("INSERT INTO marks VALUES (?, ?, ?)")
            .bind(device.0.as_slice())
            .bind(serde_json::json!(mark).as_str()),
        Change::DeleteMark(device) => {
            in_room("DELETE FROM marks WHERE room = ? AND token_hash = ?").bind(device.0.as_slice())
        }
        Change::DeleteOperatorLink(secret) => {
            in_room("DELETE FROM operator_links WHERE room = ? AND secret_hash = ?")
                .bind(secret.0.as_slice())
        }
        Change::MarkUsed(key) => in_room("INSERT INTO used_puzzles VALUES (?, ?)").bind(&*key.0),
        Change::WipeUsed => in_room("DELETE FROM used_puzzles WHERE room = ?"),
        Change::PutPack { id, name, contents } => {
            let pack = in_room("INSERT INTO packs VALUES (?, ?, ?, '')").bind(id.0).bind(name);
            return once(pack.into()).chain(put_contents(code, *id, contents)).collect();
        }
        Change::DeletePack(id) => in_room("DELETE FROM packs WHERE room = ? AND id = ?").bind(id.0),
        Change::PutResult(result) => in_room("INSERT INTO results VALUES (?, ?, ?)")
            .bind(result.number)
            .bind(serde_json::to_string(result).ok()),
    };
    vec![statement.into()]
}
