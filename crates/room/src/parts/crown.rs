use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wheelhouse_games::SeatId;

use crate::parts::seats::Seats;
use crate::{Policy, RealTime};

/// Whose room it is, and since when they have been away.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Crown {
    /// A person's seat, and none only while no person is seated.
    owner: Option<SeatId>,
    absence: Option<Absence>,
}

/// Saved, so that no wait starts again after a restart, and a stranger is still one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Absence {
    since: RealTime,
    /// Later seats were taken after the host went away.
    last_known_seat: SeatId,
    /// When each seat first borrowed the crown. The wait to keep it counts from then, so that a
    /// group that meets weekly does not hand the room to whoever comes a minute before the host.
    #[serde(default)]
    loans: BTreeMap<SeatId, RealTime>,
}

impl Crown {
    pub(crate) fn owner(&self) -> Option<SeatId> {
        self.owner
    }

    pub(crate) fn absent_since(&self) -> Option<RealTime> {
        self.absence.as_ref().map(|absence| absence.since)
    }

    /// The seat was taken while the owner has been away.
    pub(crate) fn is_stranger(&self, seat: SeatId) -> bool {
        self.absence.as_ref().is_some_and(|absence| seat > absence.last_known_seat)
    }

    pub(crate) fn give_to(&mut self, seat: SeatId) {
        *self = Self { owner: Some(seat), absence: None };
    }

    /// Finds an heir if the owner has left for good, and notes when they go away and come back.
    pub(crate) fn follow(&mut self, seats: &Seats, last_known_seat: SeatId, now: RealTime) {
        let roster = seats.roster(None);
        if self.owner.is_none_or(|owner| roster.get(owner).is_none()) {
            let heir = seats.people().min_by_key(|seat| !seat.online);
            *self = Self { owner: heir.map(|seat| seat.id), absence: None };
        }
        if self.owner.is_some_and(|owner| !roster.is_online(owner)) {
            let fresh = Absence { since: now, last_known_seat, loans: BTreeMap::new() };
            self.absence.get_or_insert(fresh).loans.retain(|&seat, _| roster.get(seat).is_some());
        } else {
            self.absence = None;
        }
    }

    /// Lends the crown to the longest-seated person here whose wait is over. Returns them, and
    /// whether they may keep it.
    pub(crate) fn lend(
        &mut self,
        seats: &Seats,
        policy: &Policy,
        now: RealTime,
    ) -> Option<(SeatId, bool)> {
        let absence = self.absence.as_mut()?;
        let away = now.since(absence.since);
        let may_borrow = |seat| {
            away >= policy.host_gone || away >= policy.crown_wait && seat <= absence.last_known_seat
        };
        let borrower = seats.people().find(|seat| seat.online && may_borrow(seat.id))?.id;
        let first_loan = *absence.loans.entry(borrower).or_insert(now);
        Some((borrower, now.since(first_loan) >= policy.crown_keep))
    }

    /// When the next of the waits ends.
    pub(crate) fn next_change(&self, policy: &Policy, now: RealTime) -> Option<RealTime> {
        let Absence { since, loans, .. } = self.absence.as_ref()?;
        let kept = loans.values().map(|&first| first + policy.crown_keep);
        let lent = [*since + policy.crown_wait, *since + policy.host_gone];
        kept.chain(lent).filter(|&due| due > now).min()
    }
}
