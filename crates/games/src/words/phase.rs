//! What a word game tells the kit about itself.

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    Answer, Ballot, BallotEvent, CommonAction, Contest, ContestEvent, Parts, Phrase, Settings,
    Tally,
};
use crate::engine::{Actor, SettingsGroup, SideId, Untimely};
use crate::{CommonView, Context, Offers, Refusal, Roster, SeatId, Standing, Time};

/// A game's enum of phases. Each owns its data, timers included, so none outlives it.
pub(crate) trait Phases: Debug + Clone + PartialEq + Serialize + DeserializeOwned {
    const MINUTES: RangeInclusive<u32>;

    /// Beside those of every word game.
    type Settings: SettingsGroup;
    /// What a side carries from one puzzle to the next.
    type Score: Tally;
    type Action: Debug + Clone + Serialize + DeserializeOwned;
    type Event: Debug + Serialize + From<BallotEvent> + From<ContestEvent>;
    type View: Serialize;

    fn parts(settings: Settings, own: &Self::Settings) -> Parts;

    /// The first phase, unless the host has a list.
    fn voting(ballot: Ballot) -> Self;

    fn ballot(&self) -> Option<&Ballot>;

    fn ballot_mut(&mut self) -> Option<&mut Ballot>;

    /// `None` for an action that is the game's own.
    fn common_action(action: &Self::Action) -> Option<CommonAction<'_>>;

    /// The phase of the first puzzle in the deck.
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
    /// Any action but an answer. Here and below, all checks come before the first change.
    fn act(
        &mut self,
        _actor: Actor,
        _action: P::Action,
        _contest: &mut Contest<P::Score>,
        _context: &mut Context<P::Event>,
    ) -> Result<Next<P>, Refusal> {
        Err(Untimely::WrongPhase.into())
    }

    fn answer(
        &mut self,
        _actor: Actor,
        _answer: Answer,
        _contest: &mut Contest<P::Score>,
        _context: &mut Context<P::Event>,
    ) -> Result<Next<P>, Refusal> {
        Err(Untimely::WrongPhase.into())
    }

    /// The phrase that is being played for.
    fn unsolved(&self) -> Option<&Phrase> {
        None
    }

    /// Ends [`Self::unsolved`] at once, and pays what has been won of it.
    fn abandon(
        &mut self,
        _contest: &mut Contest<P::Score>,
        _context: &mut Context<P::Event>,
    ) -> Next<P> {
        Next::Stay
    }

    fn offers(&self, _actor: Actor, _contest: &Contest<P::Score>) -> Offers {
        Offers::new()
    }

    /// The one side that is being waited for, if there is one.
    fn turn(&self) -> Option<SideId> {
        None
    }

    /// Who acts for that side.
    fn seat_on_turn(&self, contest: &Contest<P::Score>) -> Option<SeatId> {
        self.turn().map(|side| contest.sides.spinner(side))
    }

    /// Whether the side has a choice to make through its spinner.
    fn is_choosing(&self, side: SideId) -> bool {
        self.turn() == Some(side)
    }

    fn deadline(&self, _contest: &Contest<P::Score>) -> Option<Time> {
        None
    }

    /// Whether the deadline moves the game along and hurries nobody, so that it is met at any pace.
    fn is_deadline_a_cue(&self) -> bool {
        false
    }

    /// The deadline that players see.
    fn shown_deadline(&self, contest: &Contest<P::Score>) -> Option<Time> {
        self.deadline(contest)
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

    /// Set while a finished phrase stays up.
    fn revealed(&self) -> Option<Revealed<'_>> {
        None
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

pub(crate) struct Revealed<'a> {
    /// The phase's name on the wire.
    pub(crate) part: &'static str,
    pub(crate) phrase: &'a Phrase,
    pub(crate) solvers: &'a [SeatId],
}

#[must_use]
pub(crate) enum Next<P> {
    Stay,
    Enter(P),
}
