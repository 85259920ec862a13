use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::SeatId;

/// Wide enough for any game's own unit, signed or not.
pub type Score = i64;

/// Where one player finished.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub seat: SeatId,
    /// From 1. Players who tie share a place, and the next place is skipped.
    pub place: u32,
    pub score: Score,
}

/// Where one player finished.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "Standing")]
pub(crate) struct StandingView {
    pub(crate) seat: SeatId,
    /// From 1. Players who tie share a place, and the next place is skipped.
    pub(crate) place: u32,
    pub(crate) score: Score,
}

impl StandingView {
    pub(crate) fn of_each(standings: &[Standing]) -> Vec<Self> {
        standings
            .iter()
            .map(|&Standing { seat, place, score }| Self { seat, place, score })
            .collect()
    }
}

/// Ranks `(seat, score, merit)` entries, highest merit first. Equal merit shares a place.
pub(crate) fn rank<Merit: Ord + Copy>(
    entries: impl IntoIterator<Item = (SeatId, impl Into<Score>, Merit)>,
) -> Vec<Standing> {
    let mut entries: Vec<_> =
        entries.into_iter().map(|(seat, score, merit)| (seat, score.into(), merit)).collect();
    entries.sort_by_key(|&(seat, _, merit)| (Reverse(merit), seat));
    let mut standings = Vec::with_capacity(entries.len());
    for tied in entries.chunk_by(|a, b| a.2 == b.2) {
        let place = standings.len() as u32 + 1;
        standings.extend(tied.iter().map(|&(seat, score, _)| Standing { seat, place, score }));
    }
    standings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_place_skips_the_next() {
        let scores = [(1, -5), (2, 9), (3, 9), (4, 7)];
        let ranked = rank(scores.map(|(seat, score)| (SeatId(seat), score, score)));
        let places: Vec<_> = ranked.iter().map(|it| (it.seat.0, it.place)).collect();
        assert_eq!(places, [(2, 1), (3, 1), (4, 3), (1, 4)]);
    }
}
