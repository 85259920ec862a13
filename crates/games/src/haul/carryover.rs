use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Fish;
use super::trip::Wreck;
use crate::{Roster, SeatId, Standing};

const SCORES_KEPT: usize = 10;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Carryover {
    pub(super) wreck: Wreck,
    /// Highest first. Of equal scores, the earlier stands higher.
    pub(super) best: Vec<BestScore>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct BestScore {
    pub(super) seat: SeatId,
    /// Kept here because a score outlasts its seat.
    pub(super) name: String,
    pub(super) score: Fish,
    /// It was set in the last game that finished.
    pub(super) latest: bool,
}

impl Carryover {
    pub(super) fn record(&mut self, standings: &[Standing], roster: Roster) {
        for earlier in &mut self.best {
            earlier.latest = false;
        }
        self.best.extend(standings.iter().map(|&Standing { seat, score, .. }| BestScore {
            seat,
            name: roster.name(seat).to_owned(),
            score,
            latest: true,
        }));
        self.best.sort_by_key(|best| Reverse(best.score));
        self.best.truncate(SCORES_KEPT);
    }
}
