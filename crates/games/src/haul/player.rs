use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Fish, TRIPS_A_GAME};
use crate::Prepared;

const MENDS_A_GAME: u32 = 2;
/// Fewer fish than this, raised or lost, make no story.
const WORTH_TELLING: Fish = 15;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) logbook: Prepared<Vec<Entry>>,
    pub(super) mends: u32,
    /// They left the room. Their score waits, in case the host lets them back in.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) gone: bool,
}

/// A finished trip.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) ending: Ending,
    /// What the net held at the end, whether or not it was landed.
    pub(super) net: Fish,
    pub(super) casts: u32,
    /// How much of the net came out of the wreck.
    pub(super) salvage: Fish,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "HaulEnding")]
pub(crate) enum Ending {
    Home,
    /// Only Snags were left, so the boat went home by itself.
    WoreOut,
    Snagged,
    Skipped,
}

/// What a player's game will be remembered for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "HaulMoment")]
pub(super) enum Moment {
    WoreOutTheWheel { fish: Fish },
    RaisedTheWreck { fish: Fish },
    GotAway { fish: Fish },
    NeverSnagged,
    BestHaul { fish: Fish, casts: u32 },
    EmptyHanded,
}

impl Player {
    pub(super) fn new() -> Self {
        Self { logbook: Prepared::default(), mends: MENDS_A_GAME, gone: false }
    }

    pub(super) fn score(&self) -> Fish {
        self.score_before(TRIPS_A_GAME)
    }

    /// `trip` counts from 0.
    pub(super) fn score_before(&self, trip: usize) -> Fish {
        let hauls = self.logbook.iter().take(trip).filter(|entry| entry.was_landed());
        hauls.map(|entry| entry.net).fold(0, Fish::saturating_add)
    }

    /// The rarest thing that happened to them.
    pub(super) fn best_moment(&self) -> Moment {
        let most_with = |ending| {
            self.logbook.iter().filter(|entry| entry.ending == ending).map(|entry| entry.net).max()
        };
        let best = self.hauls().max_by_key(|entry| entry.net).filter(|entry| entry.net > 0);
        let salvage = self.hauls().map(|entry| entry.salvage).max().unwrap_or(0);
        let lost = most_with(Ending::Snagged).unwrap_or(0);

        if let Some(fish) = most_with(Ending::WoreOut) {
            Moment::WoreOutTheWheel { fish }
        } else if salvage >= WORTH_TELLING {
            Moment::RaisedTheWreck { fish: salvage }
        } else if lost >= WORTH_TELLING && best.is_none_or(|best| lost > best.net) {
            Moment::GotAway { fish: lost }
        } else if self.hauls().count() == TRIPS_A_GAME {
            Moment::NeverSnagged
        } else {
            best.map_or(Moment::EmptyHanded, |best| Moment::BestHaul {
                fish: best.net,
                casts: best.casts,
            })
        }
    }

    fn hauls(&self) -> impl Iterator<Item = &Entry> {
        self.logbook.iter().filter(|entry| entry.was_landed())
    }
}

impl Entry {
    /// Whether the net reached the quay.
    fn was_landed(&self) -> bool {
        matches!(self.ending, Ending::Home | Ending::WoreOut)
    }
}
