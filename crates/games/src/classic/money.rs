use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Sides;
use crate::SeatId;
use crate::engine::{Actor, SideId};
use crate::words::Tally;

pub(super) type Dollars = u32;

/// A round's solver, or the envelope's winner, banks at least this.
pub(super) const LEAST_WIN: Dollars = 1_000;

/// All that a side carries from one puzzle to the next. Only the host takes from it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bank {
    pub(super) dollars: Dollars,
    /// `None` until the side solves a puzzle, even for nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) best: Option<Win>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Win {
    pub(super) part: Part,
    pub(super) dollars: Dollars,
}

/// The phases that have a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ClassicPart")]
pub(crate) enum Part {
    TossUp,
    Round,
    Speed,
    Tiebreak,
    Bonus,
}

/// What each side has earned in one puzzle. Only the solver keeps it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct RoundMoney(BTreeMap<SideId, Dollars>);

/// How a puzzle ended.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Outcome {
    pub(super) solver: Option<SeatId>,
    pub(super) banked: Dollars,
    pub(super) raised: bool,
    pub(super) lost: BTreeMap<SeatId, Dollars>,
}

impl Tally for Bank {
    fn total(&self) -> Dollars {
        self.dollars
    }

    fn set_total(&mut self, dollars: Dollars) {
        self.dollars = dollars;
    }
}

impl Part {
    /// As the wire names its phase.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::TossUp => "toss_up",
            Self::Round => "round",
            Self::Speed => "speed",
            Self::Tiebreak => "tiebreak",
            Self::Bonus => "bonus",
        }
    }

    /// What a solver banks who has earned this much.
    pub(super) fn pays(self, earned: Dollars) -> Dollars {
        match self {
            Self::Round | Self::Bonus => earned.max(LEAST_WIN),
            Self::TossUp | Self::Speed | Self::Tiebreak => earned,
        }
    }

    pub(super) fn settle(
        self,
        solver: Option<Actor>,
        earned: Dollars,
        sides: &mut Sides,
    ) -> Outcome {
        let Some(Actor { seat, side }) = solver else { return Outcome::default() };
        let banked = self.pays(earned);
        if let Some(bank) = sides.score_mut(side) {
            bank.dollars += banked;
            if bank.best.is_none_or(|best| banked > best.dollars) {
                bank.best = Some(Win { part: self, dollars: banked });
            }
        }
        Outcome { solver: Some(seat), banked, raised: banked > earned, lost: BTreeMap::new() }
    }
}

impl RoundMoney {
    pub(super) fn of(&self, side: SideId) -> Dollars {
        self.0.get(&side).copied().unwrap_or(0)
    }

    pub(super) fn add(&mut self, side: SideId, dollars: Dollars) {
        *self.0.entry(side).or_default() += dollars;
    }

    /// The side has at least `dollars`.
    pub(super) fn spend(&mut self, side: SideId, dollars: Dollars) {
        self.0.entry(side).and_modify(|held| *held -= dollars);
    }

    /// Returns what the side had.
    pub(super) fn take_all(&mut self, side: SideId) -> Dollars {
        self.0.remove(&side).unwrap_or(0)
    }

    /// The solver banks theirs, and the rest is lost.
    pub(super) fn settle(
        &mut self,
        part: Part,
        solver: Option<Actor>,
        sides: &mut Sides,
    ) -> Outcome {
        let earned = solver.map_or(0, |solver| self.take_all(solver.side));
        let outcome = part.settle(solver, earned, sides);
        let lost = sides.by_seat().map(|(Actor { seat, side }, _)| (seat, self.of(side)));
        Outcome { lost: lost.filter(|&(_, dollars)| dollars > 0).collect(), ..outcome }
    }
}
