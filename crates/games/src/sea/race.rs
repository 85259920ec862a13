use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ending::Vote;
use super::{Course, Ending, EndingEvent, Start};
use crate::engine::{Rules, Untimely, clockwise_from, ensure};
use crate::{Context, Luck, Offers, Refusal, Roster, Saving, SeatId, Standing, Time};

/// A board race as a room sees it. This deals with seats and with ending early, and leaves the
/// sailing to the course.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct BoardRace<C: Course> {
    #[serde(flatten)]
    pub(crate) course: C,
    pub(crate) boats: BTreeMap<SeatId, C::Boat>,
    /// The boats of players who left, kept in case the host lets them back in.
    laid_up: BTreeMap<SeatId, C::Boat>,
    pub(crate) phase: Phase<C::Turn>,
    pub(crate) began: Time,
    pub(crate) luck: Luck,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase<Turn> {
    /// The turn is always that of a boat still at sea.
    Racing {
        turn: Turn,
        vote: Vote,
    },
    Over {
        ending: Ending,
        at: Time,
    },
}

impl<C: Course> Rules for BoardRace<C> {
    const PLACES: RangeInclusive<usize> = C::PLACES;
    const MINUTES: RangeInclusive<u32> = C::MINUTES;
    const ANYONE_MAY_PAUSE: bool = true;

    type Settings = C::Settings;
    type Carryover = ();
    type Action = C::Action;
    type Event = C::Event;
    type View = C::View;

    fn start(
        players: &[SeatId],
        settings: &C::Settings,
        (): &(),
        mut luck: Luck,
        context: &mut Context<C::Event>,
    ) -> Result<Self, Refusal> {
        let Start { course, boats, turn } = C::start(players, settings, &mut luck, context)?;
        let phase = Phase::Racing { turn, vote: Vote::default() };
        Ok(Self { course, boats, laid_up: BTreeMap::new(), phase, began: context.now, luck })
    }

    fn act(
        &mut self,
        seat: SeatId,
        action: C::Action,
        context: &mut Context<C::Event>,
    ) -> Result<(), Refusal> {
        let Phase::Racing { vote, .. } = &mut self.phase else {
            return Err(Untimely::GameOver.into());
        };
        ensure(self.boats.contains_key(&seat), Untimely::NotPlaying)?;
        let Some(motion) = C::motion(&action) else { return C::act(self, seat, action, context) };
        context.announce(vote.cast(seat, motion, context.roster)?);
        self.end_if_voted(context);
        Ok(())
    }

    fn offers(&self, seat: SeatId, roster: Roster) -> Offers {
        let (Phase::Racing { turn, vote }, Some(boat)) = (&self.phase, self.boats.get(&seat))
        else {
            return Offers::new();
        };
        let mut offers = self.course.offers(turn, seat, boat);
        offers.extend(vote.offer(seat, roster));
        offers
    }

    fn view(&self, _covered: bool) -> C::View {
        C::view(self)
    }

    fn playing(&self) -> Vec<SeatId> {
        self.boats.keys().copied().collect()
    }

    fn turn(&self) -> Option<SeatId> {
        match &self.phase {
            Phase::Racing { turn, .. } => C::whose(turn),
            Phase::Over { .. } => None,
        }
    }

    fn is_settling_the_order(&self) -> bool {
        matches!(&self.phase, Phase::Racing { turn, .. } if C::is_settling_the_order(turn))
    }

    fn deadline(&self) -> Option<Time> {
        self.vote()?.carried_at
    }

    fn on_deadline(&mut self, context: &mut Context<C::Event>) -> Saving {
        self.end_if_voted(context);
        Saving::Needed
    }

    fn extend_deadline(&mut self, by: Duration) {
        if let Phase::Racing { vote, .. } = &mut self.phase {
            vote.carried_at = vote.carried_at.map(|due| due + by);
        }
    }

    fn skip(&mut self, context: &mut Context<C::Event>) -> Result<(), Refusal> {
        C::skip(self, context)
    }

    fn join(&mut self, seat: SeatId, context: &mut Context<C::Event>) {
        if self.vote().is_some() {
            self.boats.extend(self.laid_up.remove_entry(&seat));
            self.end_if_voted(context);
        }
    }

    fn leave(&mut self, seat: SeatId, context: &mut Context<C::Event>) {
        let Phase::Racing { vote, .. } = &mut self.phase else { return };
        let Some(boat) = self.boats.remove(&seat) else { return };
        self.laid_up.insert(seat, boat);
        vote.forget(seat);
        if self.boats.len() < *C::PLACES.start() {
            return self.finish(Ending::TooFewPlayers, context);
        }
        C::sail_on_without(self, seat, context);
        self.end_if_voted(context);
    }

    fn on_presence(&mut self, context: &mut Context<C::Event>) -> Saving {
        let before = self.vote().cloned();
        self.end_if_voted(context);
        if self.vote() == before.as_ref() { Saving::NotNeeded } else { Saving::Needed }
    }

    fn standings(&self) -> Option<Vec<Standing>> {
        matches!(self.phase, Phase::Over { .. }).then(|| C::places(self))
    }

    fn has_only_a_gift(&self, seat: SeatId) -> bool {
        self.boats.get(&seat).is_some_and(C::has_only_a_gift)
    }
}

impl<C: Course> BoardRace<C> {
    pub(crate) fn clockwise_from(&self, seat: SeatId) -> Vec<SeatId> {
        clockwise_from(&self.boats, seat).map(|(seat, _)| seat).collect()
    }

    pub(crate) fn set_turn(&mut self, next: C::Turn) {
        if let Phase::Racing { turn, .. } = &mut self.phase {
            *turn = next;
        }
    }

    pub(crate) fn finish(&mut self, ending: Ending, context: &mut Context<C::Event>) {
        self.phase = Phase::Over { ending, at: context.now };
        context.announce(EndingEvent::Finished { ending });
    }

    pub(crate) fn asked_to_end(&self) -> Vec<SeatId> {
        self.vote().map(Vote::asked).unwrap_or_default()
    }

    /// `None` once the race is over.
    fn vote(&self) -> Option<&Vote> {
        match &self.phase {
            Phase::Racing { vote, .. } => Some(vote),
            Phase::Over { .. } => None,
        }
    }

    fn end_if_voted(&mut self, context: &mut Context<C::Event>) {
        let Phase::Racing { vote, .. } = &mut self.phase else { return };
        let carried = if self.course.ends_by_majority() {
            vote.count(self.boats.keys().copied(), context.roster, context.now)
        } else {
            !vote.asked().is_empty()
        };
        if carried {
            self.finish(Ending::Vote, context);
        }
    }
}
