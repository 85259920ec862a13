use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wheelhouse_games::{
    CarryoversView, GameKind, GameView, Level, Offers, Score, SeatId, SuggestedLetter, Time,
};

use super::Places;
use crate::{ClaimId, PackId};

/// The same for everyone in the room.
#[derive(Serialize, TS)]
pub struct State<'a> {
    pub room: RoomView<'a>,
    /// Null in the lobby.
    pub game: Option<GameView>,
}

#[derive(Serialize, TS)]
pub struct RoomView<'a> {
    pub code: &'a str,
    pub game: GameKind,
    /// Tells a rematch from the game before it, for a client that missed the start.
    pub games_started: u32,
    pub locked: bool,
    pub paused: bool,
    /// Anyone seated may pause and resume this game, and not only the host.
    pub anyone_may_pause: bool,
    /// Set while the game waits for an offline player.
    pub absence: Option<Absence>,
    /// Room milliseconds to a real one: 0 while the clock stands still, and otherwise usually 1.
    pub clock_speed: f64,
    /// Who wears the crown now.
    pub host: Option<SeatId>,
    /// The absent host, while the crown is lent.
    pub crown_lent_by: Option<SeatId>,
    pub seats: Vec<SeatView<'a>>,
    /// Players whom the host removed, and may readmit.
    pub removed: Vec<RemovedView<'a>>,
    /// Empty with no teams. A team is known by its index, and may have nobody in it.
    pub teams: &'a [Vec<SeatId>],
    /// The crown's owner, if they sit out of the running show or will of the next.
    pub presenter: Option<SeatId>,
    /// The presenter, while they are shown the answers of their own packs.
    pub sees_answers: Option<SeatId>,
    /// Whom the host has picked to play the finale.
    pub finalist: Option<SeatId>,
    pub places: Places,
    pub settings: SettingsForm,
    pub puzzles: PoolView,
    /// How many the server has in the room's language, used or not.
    pub built_in_puzzles: usize,
    /// How many must be left for the game to start, as it is set. 0 for a game that uses none.
    pub puzzles_needed: usize,
    pub packs: Vec<PackView<'a>>,
    /// Out of play, because a stranger has worn the crown since their host did.
    pub sealed_packs: &'a BTreeSet<PackId>,
    /// Added during this game, and out of play until it ends.
    pub waiting_packs: &'a BTreeSet<PackId>,
    /// How many different answers the packs in play hold.
    pub supplied_puzzles: usize,
    pub keepsakes: CarryoversView,
    /// The latest finished games, oldest first.
    pub results: Vec<ResultView<'a>>,
    /// The standings over this evening's games, best first.
    pub evening: Vec<EveningStanding>,
}

/// The one wait that an offline player gets, on the room clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Absence {
    pub seat: SeatId,
    pub since: Time,
    pub until: Time,
}

#[derive(Serialize, TS)]
pub struct SeatView<'a> {
    pub id: SeatId,
    pub name: &'a str,
    pub online: bool,
    pub bot: bool,
    /// Null for a person.
    pub level: Option<Level>,
    /// From 1 to the `boats` of the facts.
    pub boat: u32,
}

#[derive(Serialize, TS)]
pub struct RemovedView<'a> {
    pub id: SeatId,
    pub name: &'a str,
}

/// Every game's settings, and the room's own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "Settings")]
pub struct SettingsForm {
    #[serde(flatten)]
    pub games: wheelhouse_games::SettingsForm,
    pub reactions: bool,
    /// That of the shared puzzles, and of a pack that names none.
    pub language: wheelhouse_games::Language,
    /// Which of the built-in puzzles are played.
    pub difficulty: wheelhouse_games::Difficulty,
    /// Draw on the room's own packs alone. It has no effect while there are none.
    pub only_packs: bool,
    /// While `only_packs` has effect: no vote, and the puzzles come in the packs' order.
    pub in_order: bool,
    /// The crown's owner sits out of a show.
    pub presenting: bool,
    /// The presenter sees the answers of their own packs.
    pub show_answers: bool,
    /// Players may move themselves from team to team.
    pub choose_teams: bool,
    /// Only the host's device may take a new seat, and only those with a seat may react.
    pub closed: bool,
    /// The TV shows no code, link or QR code.
    pub hide_code: bool,
    /// Only the crown's owner may give a seat a rude name.
    pub filter_names: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct PoolView {
    pub used: usize,
    pub left: usize,
}

#[derive(Serialize, TS)]
pub struct PackView<'a> {
    pub id: PackId,
    pub name: &'a str,
    pub puzzles: usize,
}

#[derive(Serialize, TS)]
#[ts(rename = "GameResult")]
pub struct ResultView<'a> {
    /// Counts the room's finished games from 1.
    pub number: u32,
    pub game: GameKind,
    /// Milliseconds since 1970.
    pub finished_at: u64,
    pub standings: Vec<NamedStanding<'a>>,
}

/// A standing that can still be shown after its player has left.
#[derive(Serialize, TS)]
pub struct NamedStanding<'a> {
    pub name: &'a str,
    pub seat: SeatId,
    /// From 1. Players who tie share a place, and the next place is skipped.
    pub place: u32,
    pub score: Score,
    /// The score was handed out, as a consolation prize is, and earns no evening points.
    pub gift: bool,
    /// The index of the team that they played in.
    pub team: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct EveningStanding {
    pub seat: SeatId,
    /// By the `evening_points` of the facts.
    pub points: u32,
    pub wins: u32,
    pub games: u32,
}

/// What differs from one device to the next.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct You {
    pub seats: Vec<SeatId>,
    /// The game actions that each of my seats may take now.
    #[ts(type = "Record<number, Array<string>>")]
    pub actions: BTreeMap<SeatId, Offers>,
    /// The host actions open to this device. `add_pack` and `download_results` stand for routes.
    pub powers: Vec<&'static str>,
    /// For the host: the directions that the running show takes now.
    #[ts(type = "Array<string>")]
    pub directions: Offers,
    /// For a presenter who sees answers: the one that hangs, if it is from their own pack.
    pub answer: Option<String>,
    /// What the members of my seats' teams would like their spinner to call.
    pub suggested_letters: Vec<SuggestedLetter>,
    /// For the host: who is asking for a seat.
    pub claims: Vec<ClaimView>,
    /// My own request for a seat.
    pub claim: Option<OwnClaim>,
    /// When `claim` lapses. This and the next are in milliseconds since 1970.
    pub claim_lapses_at: Option<u64>,
    /// While the host is away, for those who ask and answer: when their seat can be given away.
    pub host_seat_free_at: Option<u64>,
    /// The packs that this device added, which no other may ever read.
    pub own_packs: Vec<PackId>,
    /// For the host: the room has a recovery link.
    pub has_recovery_link: bool,
    /// This device's last seat moved to another.
    pub replaced: bool,
    /// The host removed this device's player, so it cannot join until readmitted.
    pub removed: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ClaimView {
    pub id: ClaimId,
    pub seat: SeatId,
    /// Four digits, which the asker sees too.
    pub check: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct OwnClaim {
    pub seat: SeatId,
    pub check: String,
    pub denied: bool,
}
