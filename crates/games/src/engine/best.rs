use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Shown;
use crate::{Roster, Score, SeatId, Standing};

const SCORES_KEPT: usize = 10;

/// A room's best scores at one game, highest first. Of equal scores, the earlier stands higher.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BestScores(Vec<BestScore>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct BestScore {
    seat: SeatId,
    /// Kept here because a score outlasts its seat.
    name: String,
    score: Score,
    /// It was set in the last game that finished.
    latest: bool,
}

#[derive(Serialize, TS)]
#[ts(rename = "BestScore")]
pub(crate) struct BestScoreView {
    seat: SeatId,
    /// The seat may have been given up since.
    name: String,
    pub(crate) score: Score,
    /// It was set in the last game that finished.
    latest: bool,
}

impl BestScores {
    pub(crate) fn record(&mut self, standings: &[Standing], roster: Roster) {
        for earlier in &mut self.0 {
            earlier.latest = false;
        }
        self.0.extend(standings.iter().map(|&Standing { seat, score, .. }| BestScore {
            seat,
            name: roster.name(seat).to_owned(),
            score,
            latest: true,
        }));
        self.0.sort_by_key(|best| Reverse(best.score));
        self.0.truncate(SCORES_KEPT);
    }
}

impl Shown for BestScores {
    type View = Vec<BestScoreView>;

    fn view(&self) -> Self::View {
        let show = |&BestScore { seat, ref name, score, latest }| BestScoreView {
            seat,
            name: name.clone(),
            score,
            latest,
        };
        self.0.iter().map(show).collect()
    }
}
