use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use wheelhouse_games::SeatId;

use crate::RoomError;

/// Who plays together. There are none, or two and more, and a team is known by its place.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Teams {
    /// No seat is in two. A team may be empty.
    members: Vec<Vec<SeatId>>,
    /// The team that each removed player was in.
    benched: BTreeMap<SeatId, usize>,
}

impl Teams {
    pub(crate) fn all(&self) -> &[Vec<SeatId>] {
        &self.members
    }

    pub(crate) fn of(&self, seat: SeatId) -> Option<usize> {
        self.members.iter().position(|team| team.contains(&seat))
    }

    pub(crate) fn set(&mut self, teams: Vec<Vec<SeatId>>, most: usize) -> Result<(), RoomError> {
        if !teams.is_empty() {
            ensure_count(teams.len(), most)?;
        }
        let mut seen = BTreeSet::new();
        if !teams.iter().flatten().all(|&seat| seen.insert(seat)) {
            return Err(RoomError::SeatNamedTwice);
        }
        self.benched.retain(|_, team| *team < teams.len());
        self.members = teams;
        Ok(())
    }

    /// One seat to each team in turn.
    pub(crate) fn deal(
        &mut self,
        seats: &[SeatId],
        count: usize,
        most: usize,
    ) -> Result<(), RoomError> {
        ensure_count(count, most)?;
        let hand = |first| seats.iter().copied().skip(first).step_by(count).collect();
        *self = Self { members: (0..count).map(hand).collect(), benched: BTreeMap::new() };
        Ok(())
    }

    pub(crate) fn move_to(&mut self, seat: SeatId, team: usize) -> Result<(), RoomError> {
        if team >= self.members.len() {
            return Err(RoomError::NoSuchTeam);
        }
        if self.of(seat) != Some(team) {
            self.take_out(seat);
            self.members[team].push(seat);
        }
        Ok(())
    }

    /// Gives a seat that has no team its old one, or else the one of least `size`. A team whose
    /// size is `None` takes nobody new.
    pub(crate) fn place(&mut self, seat: SeatId, size: impl Fn(&[SeatId]) -> Option<usize>) {
        if self.of(seat).is_some() {
            return;
        }
        let sizes = self.members.iter().zip(0..).filter_map(|(it, team)| Some((size(it)?, team)));
        let team = self.benched.remove(&seat).or_else(|| sizes.min().map(|(_, team)| team));
        if let Some(members) = team.and_then(|team| self.members.get_mut(team)) {
            members.push(seat);
        }
    }

    /// Takes a seat out of its team, to which [`Self::place`] will return it.
    pub(crate) fn bench(&mut self, seat: SeatId) {
        if let Some(team) = self.take_out(seat) {
            self.benched.insert(seat, team);
        }
    }

    /// For a seat that will never be back.
    pub(crate) fn forget(&mut self, seat: SeatId) {
        self.benched.remove(&seat);
    }

    fn take_out(&mut self, seat: SeatId) -> Option<usize> {
        let team = self.of(seat)?;
        self.members[team].retain(|&member| member != seat);
        Some(team)
    }
}

fn ensure_count(count: usize, most: usize) -> Result<(), RoomError> {
    if (2..=most).contains(&count) { Ok(()) } else { Err(RoomError::BadTeamCount { most }) }
}
