use std::time::Duration;

use crate::{PuzzleSource, Roster, TextLimits, Time};

/// The world outside a game, for the length of one call.
pub struct Context<'a, Event> {
    pub now: Time,
    /// The acting connection's measured round trip, on the room clock. Zero for bots and timers.
    pub round_trip: Duration,
    pub roster: Roster<'a>,
    pub puzzles: &'a mut dyn PuzzleSource,
    pub limits: TextLimits,
    /// What the call announced, in order.
    pub events: Vec<Event>,
}

impl<'a, Event> Context<'a, Event> {
    pub fn new(now: Time, roster: Roster<'a>, puzzles: &'a mut dyn PuzzleSource) -> Self {
        let limits = TextLimits::default();
        Self { now, round_trip: Duration::ZERO, roster, puzzles, limits, events: Vec::new() }
    }

    /// Tells everyone, watchers too, so an event must hold no secret.
    pub(crate) fn announce(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    /// Lends the context to one game, whose events become this context's kind.
    pub(crate) fn lend<Inner: Into<Event>, Outcome>(
        &mut self,
        call: impl FnOnce(&mut Context<Inner>) -> Outcome,
    ) -> Outcome {
        let mut inner = Context::new(self.now, self.roster, self.puzzles);
        inner.round_trip = self.round_trip;
        inner.limits = self.limits;
        let outcome = call(&mut inner);
        self.events.extend(inner.events.into_iter().map(Inner::into));
        outcome
    }
}
