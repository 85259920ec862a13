//! Skerry Post: mail boats race across a chain of islands, and the most stamps wins.
//!
//! This file keeps the order of play. [`helm`] plays one boat's turn, and [`sea`] says what each
//! space does, for real moves and for previews alike.

mod action;
mod boat;
mod bot;
mod chart;
mod encounter;
mod ending;
mod event;
mod flotsam;
mod foul;
mod gear;
mod helm;
mod ledger;
mod pilot;
mod position;
mod preview;
mod sea;
mod settings;
mod tasks;
#[cfg(test)]
mod tests;
mod turn;
mod view;
mod wheel;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};
use std::ops::RangeInclusive;
use std::time::Duration;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

pub(crate) use self::action::Action;
use self::boat::Boat;
use self::ending::{Ending, Vote};
pub(crate) use self::event::Event;
use self::helm::Helm;
use self::ledger::{Source, Stamps};
use self::sea::Sea;
pub(crate) use self::settings::Settings;
use self::turn::{Step, Turn};
pub(crate) use self::view::View;
use crate::engine::{Rules, Untimely, rank};
use crate::{Context, Luck, Offers, Refusal, Roster, Saving, SeatId, Standing, Time};

/// What an arrived boat earns each time its turn comes round.
const WAITING_PAY: Stamps = 2;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Post {
    sea: Sea,
    boats: BTreeMap<SeatId, Boat>,
    /// The boats of players who left, kept in case the host lets them back in.
    laid_up: BTreeMap<SeatId, Boat>,
    wake: u8,
    phase: Phase,
    began: Time,
    luck: Luck,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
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

pub(crate) type Carryover = ();

impl Rules for Post {
    const PLACES: RangeInclusive<usize> = 2..=6;
    const MINUTES: RangeInclusive<u32> = 3..=11;
    const ANYONE_MAY_PAUSE: bool = true;

    type Settings = Settings;
    type Carryover = Carryover;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn start(
        players: &[SeatId],
        settings: &Settings,
        (): &Carryover,
        mut luck: Luck,
        context: &mut Context<Event>,
    ) -> Result<Self, Refusal> {
        let &first = players.choose(&mut luck.draw()).ok_or(Untimely::NotPlaying)?;
        context.announce(Event::TurnBegan { seat: first });
        Ok(Self {
            sea: Sea::new(settings, &mut luck.draw()),
            boats: players.iter().map(|&seat| (seat, Boat::new())).collect(),
            laid_up: BTreeMap::new(),
            wake: wheel::FIRST_WAKE,
            phase: Phase::Racing { turn: Turn::new(first), vote: Vote::default() },
            began: context.now,
            luck,
        })
    }

    fn act(
        &mut self,
        seat: SeatId,
        action: Action,
        context: &mut Context<Event>,
    ) -> Result<(), Refusal> {
        let Phase::Racing { turn, vote } = &mut self.phase else {
            return Err(Untimely::GameOver.into());
        };
        if !self.boats.contains_key(&seat) {
            return Err(Untimely::NotPlaying.into());
        }
        match action {
            Action::End => vote.ask(seat, context)?,
            Action::PlayOn => vote.withdraw(seat, context)?,
            _ => {
                context.roster.ensure_turn(turn.seat, seat)?;
                self.steer(context, |helm, step| helm.answer(step, action))?;
                self.boats.entry(seat).and_modify(|boat| boat.unsteered = false);
                return Ok(());
            }
        }
        self.end_if_voted(context);
        Ok(())
    }

    fn offers(&self, seat: SeatId, roster: Roster) -> Offers {
        let (Phase::Racing { turn, vote }, Some(boat)) = (&self.phase, self.boats.get(&seat))
        else {
            return Offers::new();
        };
        let mut offers = if turn.seat == seat { turn.step.offers(boat) } else { Offers::new() };
        offers.extend(vote.offer(seat, roster));
        offers
    }

    fn view(&self, _covered: bool) -> View {
        View::of(self)
    }

    fn playing(&self) -> Vec<SeatId> {
        self.boats.keys().copied().collect()
    }

    fn turn(&self) -> Option<SeatId> {
        match &self.phase {
            Phase::Racing { turn, .. } => Some(turn.seat),
            Phase::Over { .. } => None,
        }
    }

    fn deadline(&self) -> Option<Time> {
        match &self.phase {
            Phase::Racing { vote, .. } => vote.carried_at,
            Phase::Over { .. } => None,
        }
    }

    fn on_deadline(&mut self, context: &mut Context<Event>) -> Saving {
        self.end_if_voted(context);
        Saving::Needed
    }

    fn extend_deadline(&mut self, by: Duration) {
        if let Phase::Racing { vote, .. } = &mut self.phase {
            vote.carried_at = vote.carried_at.map(|due| due + by);
        }
    }

    fn skip(&mut self, context: &mut Context<Event>) -> Result<(), Refusal> {
        self.steer(context, |helm, step| helm.drift(step).map(|()| None))
    }

    fn join(&mut self, seat: SeatId, context: &mut Context<Event>) {
        if self.turn().is_some() {
            self.boats.extend(self.laid_up.remove_entry(&seat));
            self.end_if_voted(context);
        }
    }

    fn leave(&mut self, seat: SeatId, context: &mut Context<Event>) {
        let Phase::Racing { turn, vote } = &mut self.phase else { return };
        let Some(boat) = self.boats.remove(&seat) else { return };
        self.laid_up.insert(seat, boat);
        vote.forget(seat);
        if self.boats.len() < *Self::PLACES.start() {
            self.finish(Ending::TooFewPlayers, context);
        } else if turn.seat == seat {
            self.pass_turn(seat, context);
        }
        self.end_if_voted(context);
    }

    fn on_presence(&mut self, context: &mut Context<Event>) -> Saving {
        let before = self.phase.clone();
        self.end_if_voted(context);
        if self.phase == before { Saving::NotNeeded } else { Saving::Needed }
    }

    fn standings(&self) -> Option<Vec<Standing>> {
        matches!(self.phase, Phase::Over { .. }).then(|| self.places())
    }

    fn has_only_a_gift(&self, seat: SeatId) -> bool {
        self.boats.get(&seat).is_some_and(Boat::has_won_nothing)
    }
}

impl Post {
    /// Hands the helm to `play`, which answers with the turn's next step, or `None` at its end.
    fn steer(
        &mut self,
        context: &mut Context<Event>,
        play: impl FnOnce(&mut Helm, &Step) -> Result<Option<Step>, Refusal>,
    ) -> Result<(), Refusal> {
        let Self { sea, boats, wake, luck, phase: Phase::Racing { turn, .. }, .. } = self else {
            return Err(Untimely::GameOver.into());
        };
        let seat = turn.seat;
        let boat = boats.get_mut(&seat).ok_or(Untimely::NotPlaying)?;
        match play(&mut Helm { seat, boat, sea, wake, luck, context }, &turn.step)? {
            Some(step) => turn.step = step,
            None => self.pass_turn(seat, context),
        }
        Ok(())
    }

    /// Goes round to the next boat at sea, paying each arrived boat on the way.
    fn pass_turn(&mut self, from: SeatId, context: &mut Context<Event>) {
        if self.boats.values().all(Boat::has_arrived) {
            return self.finish(Ending::AllArrived, context);
        }
        let later = self.boats.range((Excluded(from), Unbounded));
        let round: Vec<_> = later.chain(self.boats.range(..=from)).map(|(&seat, _)| seat).collect();
        for seat in round {
            if let Some(boat) = self.boats.get_mut(&seat).filter(|boat| boat.has_arrived()) {
                boat.ledger.earn(Source::Waiting, WAITING_PAY);
                context.announce(Event::Waited { seat, stamps: WAITING_PAY });
            } else if let Phase::Racing { turn, .. } = &mut self.phase {
                *turn = Turn::new(seat);
                return context.announce(Event::TurnBegan { seat });
            }
        }
    }

    fn end_if_voted(&mut self, context: &mut Context<Event>) {
        if let Phase::Racing { vote, .. } = &mut self.phase
            && vote.count(self.boats.keys().copied(), context.roster, context.now)
        {
            self.finish(Ending::Vote, context);
        }
    }

    fn finish(&mut self, ending: Ending, context: &mut Context<Event>) {
        self.phase = Phase::Over { ending, at: context.now };
        context.announce(Event::Finished { ending });
    }

    /// By stamps, then by arrival, then by the fewest spaces left.
    fn places(&self) -> Vec<Standing> {
        rank(self.boats.iter().map(|(&seat, boat)| {
            let stamps = boat.ledger.balance();
            let arrival = self.sea.arrival_of(seat).map(Reverse);
            (seat, stamps, (stamps, arrival, Reverse(self.sea.chart.spaces_left(boat.position))))
        }))
    }
}
