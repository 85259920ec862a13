use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Where a boat's points came from and went. Its balance is the boat's score.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ledger<Source: Ord, Expense: Ord> {
    earned: BTreeMap<Source, u32>,
    lost: BTreeMap<Expense, u32>,
}

/// Where a boat's points came from and went.
#[derive(Serialize, TS)]
#[ts(rename = "Ledger", bound = "Source: TS, Expense: TS")]
pub(crate) struct LedgerView<Source, Expense> {
    #[ts(type = "{ [key in Source & string]?: number }")]
    earned: BTreeMap<Source, u32>,
    #[ts(type = "{ [key in Expense & string]?: number }")]
    lost: BTreeMap<Expense, u32>,
}

impl<Source: Ord + Copy, Expense: Ord + Copy> Ledger<Source, Expense> {
    pub(crate) fn opened_with(source: Source, points: u32) -> Self {
        Self { earned: BTreeMap::from([(source, points)]), lost: BTreeMap::new() }
    }

    pub(crate) fn balance(&self) -> u32 {
        self.earned.values().sum::<u32>().saturating_sub(self.lost.values().sum())
    }

    pub(crate) fn sources(&self) -> impl Iterator<Item = Source> {
        self.earned.keys().copied()
    }

    pub(crate) fn earn(&mut self, source: Source, points: u32) {
        if points > 0 {
            *self.earned.entry(source).or_default() += points;
        }
    }

    /// Returns how many were taken: no more than there are, so a boat is never in debt.
    pub(crate) fn lose(&mut self, expense: Expense, points: u32) -> u32 {
        let points = points.min(self.balance());
        if points > 0 {
            *self.lost.entry(expense).or_default() += points;
        }
        points
    }

    pub(crate) fn view(&self) -> LedgerView<Source, Expense> {
        LedgerView { earned: self.earned.clone(), lost: self.lost.clone() }
    }
}
