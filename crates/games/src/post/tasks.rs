use rand::Rng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::ledger::Stamps;

/// One task a line.
pub(super) const TASKS: &str = include_str!("../../../../config/post/tasks.txt");
pub(super) const TASK_PAY: Stamps = 2;

/// The party tasks of one match.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tasks {
    /// Kept as words, not line numbers, so that a save means the same after the list is edited.
    dealt: Vec<String>,
}

impl Tasks {
    /// A task that this match has not had. The list outnumbers the gatherings that a match can hold.
    pub(super) fn deal(&mut self, rng: &mut impl Rng) -> Option<String> {
        let fresh = TASKS.lines().filter(|&task| self.dealt.iter().all(|dealt| dealt != task));
        let task = fresh.choose(rng)?.to_owned();
        self.dealt.push(task.clone());
        Some(task)
    }
}
