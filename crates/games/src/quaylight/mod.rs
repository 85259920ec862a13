//! Quaylight: light the lanterns, read the phrase, and go home with the most pearls.
//!
//! `harbour` has the order of play, and each phase has a file of its own.

mod action;
mod ballot;
mod bell;
mod bot;
mod bottles;
mod category;
mod crew;
mod deck;
mod event;
mod foul;
mod harbour;
mod letter;
mod lighthouse;
mod lookout;
mod pearls;
mod phase;
mod phrase;
mod regatta;
mod results;
mod reveal;
mod round;
#[cfg(test)]
mod tests;
mod tide;
mod turn;
mod view;
mod wheel;

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::ballot::Ballot;
use self::foul::{Foul, ensure};
use self::harbour::Harbour;
use self::phase::Phase;
use self::results::Ending;
pub(crate) use self::{action::Action, event::Event, view::View};
use crate::engine::{CommonView, Rules, Untimely};
pub(crate) use crate::words::Settings;
use crate::{Luck, Offers, Refusal, Roster, Saving, SeatId, Standing, Time};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Quaylight {
    harbour: Harbour,
    phase: Phase,
}

pub(crate) type Carryover = ();

type Context<'a> = crate::Context<'a, Event>;

impl Quaylight {
    fn is_voting(&self) -> bool {
        matches!(self.phase, Phase::Voting(_))
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    fn time_up(&mut self, context: &mut Context) {
        let next = self.phase.play_mut().time_up(&mut self.harbour, context);
        self.phase.follow(next);
    }
}

impl Rules for Quaylight {
    const PLACES: RangeInclusive<usize> = 2..=usize::MAX;
    const MINUTES: RangeInclusive<u32> = 15..=30;

    type Settings = Settings;
    type Carryover = Carryover;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn start(
        players: &[SeatId],
        settings: &Settings,
        _: &Carryover,
        luck: Luck,
        context: &mut Context,
    ) -> Result<Self, Refusal> {
        let needed = settings.puzzles_needed();
        let left = context.puzzles.unused().take(needed).count();
        ensure(left == needed, Foul::TooFewPuzzles { needed, left })?;
        let phase = Phase::Voting(Ballot::new(context));
        Ok(Self { harbour: Harbour::new(players, *settings, luck), phase })
    }

    fn act(&mut self, seat: SeatId, action: Action, context: &mut Context) -> Result<(), Refusal> {
        // The host closes the vote even when only watching.
        if action == Action::CloseVoting && self.is_voting() {
            ensure(context.roster.host == Some(seat), Foul::NotHost)?;
            self.time_up(context);
            return Ok(());
        }
        if !self.harbour.crew.has(seat) {
            return Err(Untimely::NotPlaying.into());
        }
        let next = self.phase.play_mut().act(seat, action, &mut self.harbour, context)?;
        self.phase.follow(next);
        Ok(())
    }

    fn offers(&self, seat: SeatId, roster: Roster) -> Offers {
        let mut offers = Offers::new();
        if self.harbour.crew.has(seat) {
            offers = self.phase.play().offers(seat, &self.harbour);
        }
        if self.is_voting() && roster.host == Some(seat) {
            offers.push("close_voting");
        }
        offers
    }

    fn view(&self, covered: bool) -> View {
        let mut view = View {
            round: self.harbour.round,
            rounds: self.harbour.settings.rounds,
            common: CommonView::of(self),
            deadline: self.deadline(),
            vowel_price: tide::OPENING_VOWEL_PRICE,
            oil: lighthouse::FULL_OIL,
            wheel: wheel::WHEEL.to_vec(),
            ..View::default()
        };
        self.harbour.crew.show(&mut view);
        self.phase.play().show(&mut view, &self.harbour);
        if covered {
            view.ropes.clear();
            // A wrong answer fits the lanterns, so it would show them.
            view.wrong_answers.clear();
        }
        view
    }

    fn playing(&self) -> Vec<SeatId> {
        self.harbour.crew.seats().collect()
    }

    fn turn(&self) -> Option<SeatId> {
        self.phase.play().turn()
    }

    fn deadline(&self) -> Option<Time> {
        self.phase.play().deadline()
    }

    fn on_deadline(&mut self, context: &mut Context) -> Saving {
        if let Phase::Lookout(lookout) = &mut self.phase
            && lookout.light_next_lantern(&mut self.harbour.luck, context)
        {
            return Saving::NotNeeded;
        }
        self.time_up(context);
        Saving::Needed
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.phase.play_mut().extend_deadline(by);
    }

    fn skip(&mut self, context: &mut Context) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Untimely::WrongPhase.into());
        }
        self.time_up(context);
        Ok(())
    }

    fn join(&mut self, seat: SeatId, context: &mut Context) {
        if !self.is_over() && self.harbour.crew.admit(seat) {
            context.announce(Event::DealtIn { seat });
        }
    }

    fn leave(&mut self, seat: SeatId, context: &mut Context) {
        if self.is_over() || !self.harbour.crew.dismiss(seat) {
            return;
        }
        let next = if Self::PLACES.contains(&self.harbour.crew.size()) {
            self.phase.play_mut().leave(seat, &mut self.harbour, context)
        } else {
            self.harbour.end(Ending::TooFewPlayers, self.phase.keeper(), context).into()
        };
        self.phase.follow(next);
    }

    fn on_presence(&mut self, context: &mut Context) -> Saving {
        match &self.phase {
            Phase::Regatta(race) if race.has_heard_from_all(&self.harbour.crew, context.roster) => {
                self.time_up(context);
                Saving::Needed
            }
            _ => Saving::NotNeeded,
        }
    }

    fn wants_round_trips(&self) -> bool {
        match &self.phase {
            Phase::Voting(_) | Phase::Lookout(_) => true,
            Phase::Reveal(reveal) => reveal.leads_to_the_bell(&self.harbour),
            _ => false,
        }
    }

    fn standings(&self) -> Option<Vec<Standing>> {
        match &self.phase {
            Phase::Over(results) => Some(results.standings.clone()),
            _ => None,
        }
    }
}
