//! What a word game tells the kit about itself.

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    Ballot, BallotAction, BallotEvent, Contest, ContestEvent, RunningOrder, Settings, Tally,
};
use crate::engine::{Actor, SideId, Untimely};
use crate::{CommonView, Context, Offers, Refusal, Roster, SeatId, Standing, Time};

/// A game's enum of phases. Each owns its data, timers included, so none outlives it.
pub(crate) trait Phases: Debug + Clone + PartialEq + Serialize + DeserializeOwned {
    const MINUTES: RangeInclusive<u32>;

    /// What a side carries from one puzzle to the next.
    type Score: Tally;
    type Action: Debug + Clone + Serialize + DeserializeOwned;
    type Event: Debug + Serialize + From<BallotEvent> + From<ContestEvent>;
    type View: Serialize;

    fn running_order(settings: Settings) -> RunningOrder;

    /// The first phase.
    fn voting(ballot: Ballot) -> Self;

    fn is_voting(&self) -> bool;

    fn ballot_action(action: &Self::Action) -> Option<BallotAction<'_>>;

    /// The phase after the vote, whose puzzles are in the deck.
    fn open(contest: &mut Contest<Self::Score>, context: &mut Context<Self::Event>) -> Self;

    /// The results, when too few sides are left to go on.
    fn cut_short(
        &self,
        contest: &mut Contest<Self::Score>,
        context: &mut Context<Self::Event>,
    ) -> Self;

    fn current(&self) -> &dyn Play<Self>;

    fn current_mut(&mut self) -> &mut dyn Play<Self>;

    /// `covered` is set while the room is paused with a phrase unfinished.
    fn view(&self, contest: &Contest<Self::Score>, common: CommonView, covered: bool)
    -> Self::View;

    /// As on the `Rules` trait.
    fn upgrade(_saved: &mut serde_json::Value, _format: u32) {}
}

/// What one phase of the game `P` does.
pub(crate) trait Play<P: Phases> {
    /// All checks come before the first change.
    fn act(
        &mut self,
        _actor: Actor,
        _action: P::Action,
        _contest: &mut Contest<P::Score>,
        _context: &mut Context<P::Event>,
    ) -> Result<Next<P>, Refusal> {
        Err(Untimely::WrongPhase.into())
    }

    fn offers(&self, _actor: Actor, _contest: &Contest<P::Score>) -> Offers {
        Offers::new()
    }

    /// The one side that is being waited for, if there is one.
    fn turn(&self) -> Option<SideId> {
        None
    }

    fn deadline(&self) -> Option<Time> {
        None
    }

    /// The deadline that players see.
    fn shown_deadline(&self) -> Option<Time> {
        self.deadline()
    }

    /// The whole length of the present wait, if a page should count it down.
    fn countdown(&self, _contest: &Contest<P::Score>) -> Option<Duration> {
        None
    }

    fn extend_deadline(&mut self, _by: Duration) {}

    /// Offered each deadline first, for a timer that does not end the wait. Returns whether this
    /// was one.
    fn tick(&mut self, _contest: &mut Contest<P::Score>, _context: &mut Context<P::Event>) -> bool {
        false
    }

    /// Ends the present wait, at its deadline or because it was skipped.
    fn time_up(
        &mut self,
        contest: &mut Contest<P::Score>,
        context: &mut Context<P::Event>,
    ) -> Next<P>;

    /// Whether a wait for everyone online is over, now that someone has come or gone.
    fn has_heard_from_all(&self, _contest: &Contest<P::Score>, _roster: Roster) -> bool {
        false
    }

    /// Its side may play on without it.
    fn seat_left(&mut self, _seat: SeatId) {}

    /// Enough sides remain to go on.
    fn side_left(
        &mut self,
        _side: SideId,
        _contest: &mut Contest<P::Score>,
        _context: &mut Context<P::Event>,
    ) -> Next<P> {
        Next::Stay
    }

    /// Whether the bell may be rung in this phase, or as soon as it ends.
    fn is_near_the_bell(&self, _contest: &Contest<P::Score>) -> bool {
        false
    }

    /// Whether the phrase is finished, so that a pause has nothing to cover.
    fn is_reveal(&self) -> bool {
        false
    }

    /// Set in the last phase alone.
    fn standings(&self) -> Option<&[Standing]> {
        None
    }

    /// Those whose final score is a consolation prize.
    fn consoled(&self) -> &[SeatId] {
        &[]
    }
}

#[must_use]
pub(crate) enum Next<P> {
    Stay,
    Enter(P),
}
