//! Which member acts for a side of several.

use super::{SideId, Sides};
use crate::{Roster, SeatId};

impl<Score> Sides<Score> {
    /// The seats of each team, in the order of the room's teams.
    pub(crate) fn teams(&self) -> Vec<Vec<SeatId>> {
        self.teams.iter().map(|&side| self.seats_of_all(side)).collect()
    }

    /// The seat that acts for a side. A side of one is its own spinner.
    pub(crate) fn spinner(&self, side: SideId) -> SeatId {
        self.spinners.get(&side).copied().unwrap_or_else(|| self.lead(side))
    }

    /// Of the teams that are playing.
    pub(crate) fn spinners(&self) -> impl Iterator<Item = (SideId, SeatId)> {
        self.spinners.iter().map(|(&side, &seat)| (side, seat)).filter(|&(side, _)| self.has(side))
    }

    pub(crate) fn make_spinner(&mut self, side: SideId, seat: SeatId) {
        self.spinners.entry(side).and_modify(|spinner| *spinner = seat);
    }

    /// Hands the wheel to the team's next able member.
    pub(crate) fn rotate(&mut self, side: SideId, roster: Roster) {
        let Some(&last) = self.spinners.get(&side) else { return };
        let able = self.able_members(side, roster);
        if let Some(&next) = able.iter().find(|&&seat| seat > last).or(able.first()) {
            self.make_spinner(side, next);
        }
    }

    /// Returns the teams whose spinner has gone, and was replaced.
    pub(crate) fn relieve_spinners(&mut self, roster: Roster) -> Vec<SideId> {
        let gone =
            self.spinners().filter(|&(side, it)| !self.able_members(side, roster).contains(&it));
        let relieved: Vec<_> = gone.map(|(side, _)| side).collect();
        relieved.iter().for_each(|&side| self.rotate(side, roster));
        relieved
    }

    /// A bot's mistake must not cost people their turn, so it only stands in for a team with none.
    pub(crate) fn is_benched(&self, seat: SeatId, side: SideId, roster: Roster) -> bool {
        let has_a_person = || self.seats_of(side).any(|it| roster.is_a_person_online(it));
        self.spinners
            .get(&side)
            .is_some_and(|&spinner| roster.is_bot(seat) && (seat != spinner || has_a_person()))
    }

    /// The people who are online, or else the bots, or else everyone.
    fn able_members(&self, side: SideId, roster: Roster) -> Vec<SeatId> {
        let readiness = |&seat: &SeatId| (roster.is_a_person_online(seat), roster.is_online(seat));
        let best = self.seats_of(side).map(|seat| readiness(&seat)).max();
        self.seats_of(side).filter(|seat| Some(readiness(seat)) == best).collect()
    }
}
