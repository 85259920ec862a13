//! What is stored of a room. These shapes must open in every later release.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wheelhouse_games::{
    Carryovers, Game, GameKind, Language, Level, Luck, Prepared, PuzzleKey, Score, SeatId, Time,
};

use crate::packs::{Contents, Pack};
use crate::parts::boats::Boats;
use crate::parts::crown::Crown;
use crate::parts::deeds::Deeds;
use crate::parts::lineup::Lineup;
use crate::settings::Settings;
use crate::{ClaimId, PackId, PackVersion, PasswordHash, RealTime, TokenHash};

/// Rises when an older release could not read a [`Snapshot`] whole.
const FORMAT: u32 = 4;

/// How many of the latest results a room needs in memory.
pub const RESULTS_KEPT: usize = 100;

/// Everything that a room is opened from.
#[derive(Clone)]
pub struct SavedRoom {
    pub snapshot: Snapshot,
    /// By id.
    pub seats: Vec<SavedSeat>,
    /// By id.
    pub claims: Vec<Claim>,
    /// Oldest first.
    pub marks: Vec<(TokenHash, Mark)>,
    pub used: Vec<PuzzleKey>,
    /// By id.
    pub packs: Vec<Pack>,
    /// The last [`RESULTS_KEPT`], oldest first.
    pub results: Vec<GameResult>,
}

/// One commit: the new snapshot, and the rows that change with it, in order.
pub struct Save {
    pub snapshot: String,
    pub changes: Vec<Change>,
}

pub enum Change {
    PutSeat(SavedSeat),
    DeleteSeat(SeatId),
    PutClaim(Claim),
    DeleteClaim(ClaimId),
    PutMark(TokenHash, Mark),
    DeleteMark(TokenHash),
    DeleteOperatorLink(TokenHash),
    MarkUsed(PuzzleKey),
    WipeUsed,
    PutPack { id: PackId, name: String, contents: Contents },
    DeletePack(PackId),
    PutResult(GameResult),
}

/// The part of a room that is written on every move.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    format: u32,
    pub(crate) kind: GameKind,
    pub(crate) settings: Prepared<Settings>,
    #[serde(rename = "keepsakes")]
    pub(crate) carryovers: Prepared<Carryovers>,
    pub(crate) luck: Prepared<Luck>,
    pub(crate) now: Time,
    pub(crate) paused: bool,
    pub(crate) lock: Option<PasswordHash>,
    pub(crate) crown: Crown,
    #[serde(default)]
    pub(crate) deeds: Prepared<Deeds>,
    #[serde(default)]
    pub(crate) lineup: Prepared<Lineup>,
    #[serde(default)]
    pub(crate) boats: Boats,
    /// Of the packs that have been replaced.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) pack_versions: BTreeMap<PackId, PackVersion>,
    pub(crate) last_ids: LastIds,
    pub(crate) game: Option<Game>,
}

/// Ids are never reused, so a late action cannot land on a newcomer.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct LastIds {
    pub(crate) seat: u32,
    pub(crate) claim: u32,
    pub(crate) pack: u32,
    pub(crate) game: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum UnreadableSnapshot {
    #[error("its snapshot has format {0}, and this release reads format {FORMAT}")]
    Newer(u32),
    // serde's own message could quote a secret from the snapshot.
    #[error("its snapshot is damaged at byte {}", .0.column())]
    Damaged(serde_json::Error),
    #[error("its snapshot, of format {0}, is damaged")]
    DamagedOlder(u32),
}

impl Snapshot {
    /// An empty lobby.
    pub fn new(kind: GameKind, luck: Luck) -> Self {
        Self {
            format: FORMAT,
            kind,
            settings: Prepared::default(),
            carryovers: Prepared::default(),
            luck: Prepared::new(luck),
            now: Time::default(),
            paused: false,
            lock: None,
            crown: Crown::default(),
            deeds: Prepared::default(),
            lineup: Prepared::default(),
            boats: Boats::default(),
            pack_versions: BTreeMap::new(),
            last_ids: LastIds::default(),
            game: None,
        }
    }

    pub fn set_language(&mut self, language: Language) {
        self.settings.language = language;
    }

    pub fn from_json(json: &str) -> Result<Self, UnreadableSnapshot> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        let Versioned { format } =
            serde_json::from_str(json).map_err(UnreadableSnapshot::Damaged)?;
        match format.cmp(&FORMAT) {
            Ordering::Greater => Err(UnreadableSnapshot::Newer(format)),
            Ordering::Equal => serde_json::from_str(json).map_err(UnreadableSnapshot::Damaged),
            Ordering::Less => {
                Self::upgrade(json, format).ok_or(UnreadableSnapshot::DamagedOlder(format))
            }
        }
    }

    /// The stored text stays as it is until the room is next saved.
    fn upgrade(json: &str, format: u32) -> Option<Self> {
        let mut saved: serde_json::Value = serde_json::from_str(json).ok()?;
        if let Some(game) = saved.get_mut("game") {
            Game::upgrade(game, format);
        }
        Some(Self { format: FORMAT, ..serde_json::from_value(saved).ok()? })
    }

    pub fn to_json(&self) -> String {
        crate::to_json(self)
    }
}

#[derive(Clone)]
pub struct SavedSeat {
    pub id: SeatId,
    pub name: String,
    pub holder: Holder,
    /// The host removed this player, and may readmit them.
    pub removed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Device(TokenHash),
    Bot(Level),
}

/// A device's request for a seat that another holds.
#[derive(Clone)]
pub struct Claim {
    pub id: ClaimId,
    pub seat: SeatId,
    pub device: TokenHash,
    pub check: String,
    pub made_at: RealTime,
    /// A denied claim stays until it lapses, so that an asker who was away still hears.
    pub denied: bool,
}

/// What is remembered of a device that has no seat.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// It gave the room's present password.
    Admitted,
    /// Its last seat moved to another device.
    Replaced,
}

/// A finished game.
#[derive(Clone, Serialize, Deserialize)]
pub struct GameResult {
    /// Counts the room's finished games from 1.
    pub number: u32,
    pub(crate) game: GameKind,
    /// Milliseconds since 1970.
    pub(crate) finished_at: u64,
    /// Best first.
    pub(crate) standings: Vec<Finisher>,
    /// In the order played. A room needs none of them in memory.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) puzzles: Vec<PlayedPuzzle>,
    /// The names of those whom `puzzles` mention, and who were gone by the end.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) departed: BTreeMap<SeatId, String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PlayedPuzzle {
    /// The phase that it hung in.
    pub(crate) part: String,
    pub(crate) category: String,
    pub(crate) answer: String,
    /// The room's own pack that it came from.
    pub(crate) pack: Option<PackId>,
    pub(crate) solvers: Vec<SeatId>,
    /// A team's pay is under each of its seats.
    pub(crate) paid: BTreeMap<SeatId, Score>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Finisher {
    /// Kept here because a result outlasts its seats.
    pub(crate) name: String,
    pub(crate) seat: SeatId,
    pub(crate) place: u32,
    pub(crate) score: Score,
    /// The score was handed out, as a consolation prize is.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) gift: bool,
    /// The team's place among the room's, from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) team: Option<usize>,
}
