use rand::Rng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

/// One task a line, after its id and a colon.
const TASKS: &str = include_str!("../../../../config/sea/tasks.txt");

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

    /// What a page looks a task up by, in its own language. A saved task may have left the list.
    pub(crate) fn id_of(task: &str) -> Option<&'static str> {
        listed().find_map(|(id, listed)| (listed == task).then_some(id))
    }

    pub(crate) fn all() -> impl Iterator<Item = &'static str> {
        listed().map(|(_, task)| task)
    }

    fn fresh(&self) -> impl Iterator<Item = &'static str> {
        Self::all().filter(|&task| self.dealt.iter().all(|dealt| dealt != task))
    }
}

fn listed() -> impl Iterator<Item = (&'static str, &'static str)> {
    TASKS.lines().filter_map(|line| line.split_once(": "))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_line_is_a_task_with_an_id_of_its_own() {
        let ids: BTreeSet<_> = Tasks::all().filter_map(Tasks::id_of).collect();
        assert_eq!(ids.len(), TASKS.lines().count());
        assert_eq!(Tasks::id_of("Be a lighthouse for five seconds."), Some("lighthouse"));
    }

    #[test]
    fn a_saved_task_that_has_left_the_list_has_no_id() {
        assert_eq!(Tasks::id_of("Be a lighthouse for a week."), None);
    }
}
