use rand::Rng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

/// One task a line.
pub(crate) const TASKS: &str = include_str!("../../../../config/sea/tasks.txt");

/// The party tasks of one match.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tasks {
    /// Kept as words, not line numbers, so that a save means the same after the list is edited.
    dealt: Vec<String>,
}

impl Tasks {
    /// A task that this match has not had, until it has had them all.
    pub(crate) fn deal(&mut self, rng: &mut impl Rng) -> String {
        if self.fresh().next().is_none() {
            self.dealt.clear();
        }
        let task = self.fresh().choose(rng).unwrap_or_default().to_owned();
        self.dealt.push(task.clone());
        task
    }

    fn fresh(&self) -> impl Iterator<Item = &'static str> {
        TASKS.lines().filter(|&task| self.dealt.iter().all(|dealt| dealt != task))
    }
}
