//! The order in which a game's puzzles are played.

use serde::{Deserialize, Serialize};

/// The kinds of puzzle that every word game has, each under a name of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Slot {
    /// To the bell. Its winner starts a round that comes next.
    Race,
    /// A race with no bell, which everyone answers.
    OpenRace,
    /// At the wheel.
    Round,
    /// Quick letters, and no wheel to wait for.
    Sprint,
    Finale,
}

/// How many of each kind a game has.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Parts {
    pub(crate) races: usize,
    pub(crate) races_are_open: bool,
    pub(crate) rounds: usize,
    pub(crate) sprints: usize,
    pub(crate) finale: bool,
}

/// A slot for each puzzle, tiebreaks apart, and how far the game has got.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Programme {
    slots: Vec<Slot>,
    begun: usize,
}

impl Parts {
    /// A race and a puzzle for each round, then a sprint and the finale.
    pub(crate) fn usual(rounds: u32) -> Self {
        let rounds = rounds as usize;
        Self { races: rounds, races_are_open: false, rounds, sprints: 1, finale: true }
    }

    /// The same kinds, in the numbers that play a list of `length` and end on its last.
    pub(super) fn stretched_to(self, length: usize) -> Self {
        let before_the_finale = length.saturating_sub(1);
        let sprints = match self {
            Self { races: 0, rounds: 0, sprints: 1.., .. } => before_the_finale,
            Self { sprints: 0, .. } => 0,
            // A sprint comes only after two other puzzles.
            _ => usize::from(before_the_finale > 2),
        };
        let rest = before_the_finale - sprints;
        let races = match self {
            Self { races: 0, .. } => 0,
            Self { rounds: 0, .. } => rest,
            _ => rest / 2,
        };
        Self { races, rounds: rest - races, sprints, finale: true, ..self }
    }
}

impl Programme {
    /// Races open the rounds while they last, and any more are shared out before the sprints.
    pub(crate) fn new(parts: Parts) -> Self {
        let race = if parts.races_are_open { Slot::OpenRace } else { Slot::Race };
        let mut races = std::iter::repeat_n(race, parts.races);
        let mut slots = Vec::new();
        for _ in 0..parts.rounds {
            slots.extend(races.next().into_iter().chain([Slot::Round]));
        }
        for sprints_left in (1..=parts.sprints).rev() {
            let share = races.len().div_ceil(sprints_left);
            slots.extend(races.by_ref().take(share).chain([Slot::Sprint]));
        }
        slots.extend(races.chain(parts.finale.then_some(Slot::Finale)));
        Self { slots, begun: 0 }
    }

    /// For a game that was saved with no programme.
    pub(super) fn with_left(self, left: usize) -> Self {
        Self { begun: self.slots.len().saturating_sub(left), ..self }
    }

    pub(super) fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub(super) fn begun(&self) -> usize {
        self.begun
    }

    pub(super) fn rounds(&self) -> u32 {
        self.slots.iter().filter(|&&slot| slot == Slot::Round).count() as u32
    }

    /// `None` once the last has begun.
    pub(crate) fn next(&self) -> Option<Slot> {
        self.slots.get(self.begun).copied()
    }

    /// A round is counted from the race that opens it, if one does.
    pub(super) fn next_opens_a_round(&self) -> bool {
        let previous = self.begun.checked_sub(1).and_then(|index| self.slots.get(index));
        match self.slots.get(self.begun..) {
            Some([race, Slot::Round, ..]) if race.is_a_race() => true,
            Some([Slot::Round, ..]) => !previous.is_some_and(|slot| slot.is_a_race()),
            _ => false,
        }
    }

    pub(super) fn move_on(&mut self) {
        self.begun += 1;
    }
}

impl Slot {
    pub(super) fn is_a_race(self) -> bool {
        matches!(self, Self::Race | Self::OpenRace)
    }
}

#[cfg(test)]
mod tests {
    use super::Slot::{Finale, Race, Round, Sprint};
    use super::*;

    const CROWD: Parts =
        Parts { races: 5, races_are_open: false, rounds: 0, sprints: 2, finale: false };

    fn list(parts: Parts, length: usize) -> Vec<Slot> {
        Programme::new(parts.stretched_to(length)).slots
    }

    #[test]
    fn spare_races_are_shared_out_before_the_sprints() {
        assert_eq!(Programme::new(CROWD).slots, [Race, Race, Race, Sprint, Race, Race, Sprint]);
    }

    #[test]
    fn a_short_list_keeps_the_finale_first_and_then_the_wheel() {
        let usual = |length| list(Parts::usual(3), length);
        assert_eq!(usual(1), [Finale]);
        assert_eq!(usual(2), [Round, Finale]);
        assert_eq!(usual(3), [Race, Round, Finale]);
        assert_eq!(usual(5), [Race, Round, Round, Sprint, Finale]);
        assert_eq!(usual(8), Programme::new(Parts::usual(3)).slots);
    }

    #[test]
    fn a_list_of_any_length_has_a_slot_for_each_puzzle() {
        for kinds in 0..8 {
            let [races, rounds, sprints] = [1, 2, 4].map(|kind| kinds & kind);
            for length in 1..40 {
                let slots = list(Parts { races, rounds, sprints, ..CROWD }, length);
                assert_eq!((slots.len(), slots.last()), (length, Some(&Finale)));
                assert!(kinds == 0 || rounds > 0 || !slots.contains(&Round));
            }
        }
    }
}
