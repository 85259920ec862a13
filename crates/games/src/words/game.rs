use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ballot::BallotFoul;
use super::{Ballot, BallotAction, Contest, ContestEvent, Next, Phases, Settings};
use crate::engine::{Actor, Rules, Sides, Untimely, ensure};
use crate::{
    Cause, CommonView, Context, Luck, Offers, Refusal, Roster, Saving, SeatId, Standing, Time,
};

/// A word game as a room sees it. This deals with seats, and leaves the play to the phases.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct WordGame<P: Phases> {
    pub(crate) contest: Contest<P::Score>,
    pub(crate) phase: P,
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
enum CannotStart {
    #[error(
        "This game needs {needed} fresh puzzles, and the room has {left} left. \
         In the lobby, the host can add a pack, play fewer rounds or wipe the used list."
    )]
    TooFewPuzzles { needed: usize, left: usize },
}

impl Cause for CannotStart {}

impl<P: Phases> WordGame<P> {
    fn actor(&self, seat: SeatId) -> Option<Actor> {
        Some(Actor { seat, side: self.contest.sides.side_of(seat)? })
    }

    fn is_over(&self) -> bool {
        self.phase.current().standings().is_some()
    }

    fn time_up(&mut self, context: &mut Context<P::Event>) {
        let next = self.phase.current_mut().time_up(&mut self.contest, context);
        self.follow(next);
    }

    fn follow(&mut self, next: Next<P>) {
        if let Next::Enter(phase) = next {
            self.phase = phase;
        }
    }
}

impl<P: Phases> Rules for WordGame<P> {
    const PLACES: RangeInclusive<usize> = 2..=usize::MAX;
    const MINUTES: RangeInclusive<u32> = P::MINUTES;

    type Settings = Settings;
    type Carryover = ();
    type Action = P::Action;
    type Event = P::Event;
    type View = P::View;

    fn upgrade(saved: &mut serde_json::Value, format: u32) {
        P::upgrade(saved, format);
    }

    fn puzzles_needed(settings: &Settings) -> usize {
        P::running_order(*settings).puzzles.len()
    }

    fn start(
        players: &[SeatId],
        settings: &Settings,
        (): &(),
        luck: Luck,
        context: &mut Context<P::Event>,
    ) -> Result<Self, Refusal> {
        let needed = Self::puzzles_needed(settings);
        let left = context.puzzles.unused().take(needed).count();
        ensure(left == needed, CannotStart::TooFewPuzzles { needed, left })?;
        let contest = Contest::new(Sides::new(players.chunks(1)), *settings, luck);
        Ok(Self { contest, phase: P::voting(Ballot::new(context.puzzles, context.limits)) })
    }

    fn act(
        &mut self,
        seat: SeatId,
        action: P::Action,
        context: &mut Context<P::Event>,
    ) -> Result<(), Refusal> {
        // The host closes the vote even when only watching.
        if self.phase.is_voting() && P::ballot_action(&action) == Some(BallotAction::Close) {
            ensure(context.roster.host == Some(seat), BallotFoul::OnlyTheHostCloses)?;
            self.time_up(context);
            return Ok(());
        }
        let actor = self.actor(seat).ok_or(Untimely::NotPlaying)?;
        let next = self.phase.current_mut().act(actor, action, &mut self.contest, context)?;
        self.follow(next);
        Ok(())
    }

    fn offers(&self, seat: SeatId, roster: Roster) -> Offers {
        let of_the_phase = |actor| self.phase.current().offers(actor, &self.contest);
        let mut offers = self.actor(seat).map(of_the_phase).unwrap_or_default();
        if self.phase.is_voting() && roster.host == Some(seat) {
            offers.push("close_voting");
        }
        offers
    }

    fn view(&self, covered: bool) -> P::View {
        let covered = covered && !self.phase.current().is_reveal();
        self.phase.view(&self.contest, CommonView::of(self), covered)
    }

    fn playing(&self) -> Vec<SeatId> {
        self.contest.sides.seats_of_all(self.contest.sides.ids())
    }

    fn turn(&self) -> Option<SeatId> {
        self.phase.current().turn().map(|side| self.contest.sides.lead(side))
    }

    fn awaited(&self) -> Vec<SeatId> {
        self.contest.sides.seats_of_all(self.phase.current().turn())
    }

    fn deadline(&self) -> Option<Time> {
        self.phase.current().deadline()
    }

    fn on_deadline(&mut self, context: &mut Context<P::Event>) -> Saving {
        if !self.phase.current_mut().tick(&mut self.contest, context) {
            self.time_up(context);
        }
        Saving::Needed
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.phase.current_mut().extend_deadline(by);
    }

    fn skip(&mut self, context: &mut Context<P::Event>) -> Result<(), Refusal> {
        ensure(!self.is_over(), Untimely::WrongPhase)?;
        self.time_up(context);
        Ok(())
    }

    fn join(&mut self, seat: SeatId, context: &mut Context<P::Event>) {
        if !self.is_over() && self.contest.sides.admit(seat) {
            context.announce(ContestEvent::DealtIn { seat });
        }
        if self.phase.is_voting() {
            self.contest.deal_in_latecomers(context);
        }
    }

    fn leave(&mut self, seat: SeatId, context: &mut Context<P::Event>) {
        if self.is_over() {
            return;
        }
        let Some(side) = self.contest.sides.dismiss(seat) else { return };
        self.phase.current_mut().seat_left(seat);
        if !Self::PLACES.contains(&self.contest.sides.count()) {
            self.phase = self.phase.cut_short(&mut self.contest, context);
        } else if !self.contest.sides.has(side) {
            let next = self.phase.current_mut().side_left(side, &mut self.contest, context);
            self.follow(next);
        }
    }

    fn on_presence(&mut self, context: &mut Context<P::Event>) -> Saving {
        if !self.phase.current().has_heard_from_all(&self.contest, context.roster) {
            return Saving::NotNeeded;
        }
        self.time_up(context);
        Saving::Needed
    }

    fn wants_round_trips(&self) -> bool {
        self.phase.current().is_near_the_bell(&self.contest)
    }

    fn may_search_puzzles(&self) -> bool {
        self.phase.is_voting()
    }

    fn standings(&self) -> Option<Vec<Standing>> {
        self.phase.current().standings().map(<[_]>::to_vec)
    }

    fn has_only_a_gift(&self, seat: SeatId) -> bool {
        self.phase.current().consoled().contains(&seat)
    }
}
