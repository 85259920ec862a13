mod teams;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{clockwise_from, rank};
use crate::{Refusal, Roster, SeatId, Standing};

/// A side has the number of its first seat, so the order of ids is the order of play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SideId(u32);

/// Whoever sent an action, and the side that it counts for.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Actor {
    pub(crate) seat: SeatId,
    pub(crate) side: SideId,
}

/// Who is playing. A side owns a score and takes turns, and has one seat or several.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sides<Score> {
    /// The sides that have a seat in the room.
    scores: BTreeMap<SideId, Score>,
    /// The seats of teams. Any other seat is a side by itself.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    members: BTreeMap<SeatId, Member>,
    /// In the order of the room's teams, with `None` for one that had no player.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    teams: Vec<Option<SideId>>,
    /// The member who acts for each team, or last did.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    spinners: BTreeMap<SideId, SeatId>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    latecomers: BTreeSet<SeatId>,
    /// Kept in case the host lets one of their seats back in.
    #[serde(default = "BTreeMap::new", skip_serializing_if = "BTreeMap::is_empty")]
    departed: BTreeMap<SideId, Score>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Member {
    side: SideId,
    seated: bool,
}

impl SideId {
    /// The side of a seat that plays alone, or is the first of its team.
    pub(crate) const fn begun_by(seat: SeatId) -> Self {
        Self(seat.0)
    }

    fn first_seat(self) -> SeatId {
        SeatId(self.0)
    }
}

impl<Score: Default> Sides<Score> {
    /// A player who is in none of `teams` plays alone.
    pub(crate) fn new(players: &[SeatId], teams: &[Vec<SeatId>]) -> Self {
        let mut sides = Self {
            scores: BTreeMap::new(),
            members: BTreeMap::new(),
            teams: Vec::new(),
            spinners: BTreeMap::new(),
            latecomers: BTreeSet::new(),
            departed: BTreeMap::new(),
        };
        for team in teams {
            let seats = Vec::from_iter(players.iter().copied().filter(|seat| team.contains(seat)));
            let side = seats.first().copied().map(SideId::begun_by);
            sides.teams.push(side);
            // The spinner moves on as a turn begins, so the first seat has the first.
            if let Some((side, &last)) = side.zip(seats.last()) {
                sides.spinners.insert(side, last);
                sides.members.extend(seats.iter().map(|&it| (it, Member { side, seated: true })));
            }
        }
        let ids = players.iter().map(|&seat| (sides.membership(seat).side, Score::default()));
        Self { scores: ids.collect(), ..sides }
    }

    /// Each becomes a side of one.
    pub(crate) fn deal_in_latecomers(&mut self) -> BTreeSet<SeatId> {
        let sides = self.latecomers.iter().copied().map(SideId::begun_by);
        self.scores.extend(sides.map(|side| (side, Score::default())));
        std::mem::take(&mut self.latecomers)
    }
}

impl<Score> Sides<Score> {
    pub(crate) fn count(&self) -> usize {
        self.scores.len()
    }

    pub(crate) fn has(&self, side: SideId) -> bool {
        self.scores.contains_key(&side)
    }

    /// In order of play.
    pub(crate) fn ids(&self) -> impl Iterator<Item = SideId> {
        self.scores.keys().copied()
    }

    pub(crate) fn next_after(&self, side: SideId) -> Option<SideId> {
        clockwise_from(&self.scores, side).map(|(side, _)| side).next()
    }

    pub(crate) fn scores(&self) -> impl Iterator<Item = (SideId, &Score)> {
        self.scores.iter().map(|(&side, score)| (side, score))
    }

    pub(crate) fn score(&self, side: SideId) -> Option<&Score> {
        self.scores.get(&side)
    }

    pub(crate) fn score_mut(&mut self, side: SideId) -> Option<&mut Score> {
        self.scores.get_mut(&side)
    }

    /// `None` for a seat that is not playing.
    pub(crate) fn side_of(&self, seat: SeatId) -> Option<SideId> {
        let Member { side, seated } = self.membership(seat);
        (seated && self.has(side)).then_some(side)
    }

    /// In seat order, and none once the side has left.
    pub(crate) fn seats_of(&self, side: SideId) -> impl Iterator<Item = SeatId> {
        let alone = Some(side.first_seat()).filter(|seat| !self.members.contains_key(seat));
        let members = self.members.iter().filter(move |(_, member)| member.side == side);
        let seats = alone.into_iter().chain(members.map(|(&seat, _)| seat));
        seats.filter(move |&seat| self.side_of(seat) == Some(side))
    }

    /// In seat order.
    pub(crate) fn seats_of_all(&self, sides: impl IntoIterator<Item = SideId>) -> Vec<SeatId> {
        let mut seats: Vec<_> = sides.into_iter().flat_map(|side| self.seats_of(side)).collect();
        seats.sort_unstable();
        seats
    }

    /// Every seat that is playing, with its side. Team-mates show the same figures.
    pub(crate) fn by_seat(&self) -> impl Iterator<Item = (Actor, &Score)> {
        self.scores().flat_map(|(side, score)| {
            self.seats_of(side).map(move |seat| (Actor { seat, side }, score))
        })
    }

    /// The seat by which the wire names a side.
    pub(crate) fn lead(&self, side: SideId) -> SeatId {
        self.seats_of(side).next().unwrap_or(side.first_seat())
    }

    pub(crate) fn ensure_turn(
        &self,
        turn: SideId,
        side: SideId,
        roster: Roster,
    ) -> Result<(), Refusal> {
        roster.ensure_turn(self.spinner(turn), self.spinner(side))
    }

    /// Best first. Team-mates share a place, and places count sides.
    pub(crate) fn rank<Merit: Ord + Copy>(
        &self,
        score_and_merit: impl Fn(SideId, &Score) -> (u32, Merit),
    ) -> Vec<Standing> {
        let entries = self.scores().map(|(side, score)| {
            let (score, merit) = score_and_merit(side, score);
            (side.first_seat(), score, merit)
        });
        let for_each_seat = |of_side: Standing| {
            let seats = self.seats_of(SideId::begun_by(of_side.seat));
            seats.map(move |seat| Standing { seat, ..of_side })
        };
        rank(entries).into_iter().flat_map(for_each_seat).collect()
    }

    pub(crate) fn latecomers(&self) -> impl Iterator<Item = SeatId> {
        self.latecomers.iter().copied()
    }

    /// Returns whether the seat plays at once, as one does that has a team or has played before.
    pub(crate) fn admit(&mut self, seat: SeatId, team: Option<usize>) -> bool
    where
        Score: Default,
    {
        if self.side_of(seat).is_some() {
            return false;
        }
        if let Some(team) = team.and_then(|team| self.teams.get_mut(team))
            && !self.members.contains_key(&seat)
        {
            // A team that had no player at the start is founded by the first to come.
            let side = *team.get_or_insert_with(|| {
                let side = SideId::begun_by(seat);
                self.scores.entry(side).or_default();
                self.spinners.insert(side, seat);
                side
            });
            self.members.insert(seat, Member { side, seated: true });
        }
        let side = self.membership(seat).side;
        self.scores.extend(self.departed.remove_entry(&side));
        self.members.entry(seat).and_modify(|member| member.seated = true);
        if !self.has(side) {
            self.latecomers.insert(seat);
        }
        self.has(side)
    }

    /// Returns the side that the seat played for, which leaves with its last seat.
    pub(crate) fn dismiss(&mut self, seat: SeatId) -> Option<SideId> {
        self.latecomers.remove(&seat);
        let side = self.side_of(seat)?;
        self.members.entry(seat).and_modify(|member| member.seated = false);
        if self.seats_of(side).all(|other| other == seat) {
            self.departed.extend(self.scores.remove_entry(&side));
        }
        Some(side)
    }

    fn membership(&self, seat: SeatId) -> Member {
        let alone = Member { side: SideId::begun_by(seat), seated: true };
        self.members.get(&seat).copied().unwrap_or(alone)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ANN, BEN, CAT, DAN};

    const PAIR: SideId = SideId::begun_by(ANN);
    const LONER: SideId = SideId::begun_by(BEN);

    /// Ann and Cat against Ben.
    fn sides() -> Sides<u32> {
        Sides::new(&[ANN, BEN, CAT], &[vec![ANN, CAT]])
    }

    #[test]
    fn team_mates_share_one_score_and_one_place_in_the_order() {
        let mut sides = sides();
        *sides.score_mut(sides.side_of(CAT).unwrap()).unwrap() += 7;
        let scores: Vec<_> = sides.by_seat().map(|(actor, &score)| (actor.seat, score)).collect();
        assert_eq!(scores, [(ANN, 7), (CAT, 7), (BEN, 0)]);
        assert_eq!([PAIR, LONER].map(|side| sides.next_after(side)), [Some(LONER), Some(PAIR)]);
    }

    #[test]
    fn a_side_leaves_with_its_last_seat_and_returns_with_any() {
        let mut sides = sides();
        *sides.score_mut(PAIR).unwrap() = 7;
        assert_eq!(sides.dismiss(ANN), Some(PAIR));
        assert_eq!((sides.has(PAIR), sides.lead(PAIR), sides.side_of(ANN)), (true, CAT, None));
        sides.dismiss(CAT);
        assert_eq!(sides.seats_of_all([PAIR, LONER]), [BEN]);

        assert!(sides.admit(CAT, None));
        assert_eq!((sides.score(PAIR), sides.seats_of_all([PAIR])), (Some(&7), vec![CAT]));
    }

    #[test]
    fn a_newcomer_waits_and_is_then_a_side_of_one() {
        let mut sides = sides();
        assert!(!sides.admit(DAN, None));
        assert_eq!(sides.side_of(DAN), None);
        assert_eq!(sides.deal_in_latecomers(), BTreeSet::from([DAN]));
        assert_eq!((sides.count(), sides.seats_of_all(sides.side_of(DAN))), (3, vec![DAN]));
    }
}
