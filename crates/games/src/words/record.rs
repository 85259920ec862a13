//! What each puzzle came to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Revealed, Tally};
use crate::engine::{SideId, Sides};
use crate::{Language, Played, Score, SeatId};

/// A puzzle's pay is read from the totals, so that no phase has to report it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    entries: Vec<Entry>,
    /// Each side's total without the pay of the puzzle that hangs.
    before: BTreeMap<SideId, Score>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Entry {
    part: String,
    category: String,
    answer: String,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    language: Language,
    solvers: Vec<SeatId>,
    paid: BTreeMap<SeatId, Score>,
}

impl Record {
    /// Call as a puzzle hangs, and when a side comes back to one.
    pub(super) fn note_totals(&mut self, sides: &Sides<impl Tally>) {
        for (side, score) in sides.scores() {
            self.before.entry(side).or_insert(score.total().into());
        }
    }

    /// A correction is no puzzle's pay.
    pub(super) fn discount(&mut self, side: SideId, correction: Score) {
        self.before.entry(side).and_modify(|before| *before += correction);
    }

    pub(super) fn enter(&mut self, revealed: &Revealed, sides: &Sides<impl Tally>) {
        let before = std::mem::take(&mut self.before);
        let paid = sides.by_seat().filter_map(|(actor, score)| {
            Some((actor.seat, Score::from(score.total()) - before.get(&actor.side)?))
        });
        self.entries.push(Entry {
            part: revealed.part.to_owned(),
            category: revealed.phrase.category().to_owned(),
            answer: revealed.phrase.answer(),
            language: revealed.phrase.language(),
            solvers: revealed.solvers.to_vec(),
            paid: paid.filter(|&(_, amount)| amount != 0).collect(),
        });
    }

    pub(super) fn played(&self) -> Vec<Played> {
        let show = |Entry { part, category, answer, language, solvers, paid }| Played {
            part,
            category,
            answer,
            language,
            solvers,
            paid,
        };
        self.entries.iter().cloned().map(show).collect()
    }
}
