use std::time::Duration;

use crate::{Roster, Shelf, Time};

/// The world outside a game, for the length of one call.
pub struct Table<'a, Event> {
    pub now: Time,
    /// The acting connection's measured round trip, on the room clock. Zero for bots and timers.
    pub round_trip: Duration,
    pub roster: Roster<'a>,
    pub shelf: &'a mut dyn Shelf,
    pub limits: TextLimits,
    /// What the call announced, in order.
    pub events: Vec<Event>,
}

impl<'a, Event> Table<'a, Event> {
    pub fn new(now: Time, roster: Roster<'a>, shelf: &'a mut dyn Shelf) -> Self {
        let limits = TextLimits::default();
        Self { now, round_trip: Duration::ZERO, roster, shelf, limits, events: Vec::new() }
    }

    /// Tells everyone, watchers too, so an event must hold no secret.
    pub(crate) fn announce(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Lends the table to one game, whose events `wrap` turns into this table's kind.
    pub(crate) fn lend<Inner, Outcome>(
        &mut self,
        wrap: fn(Inner) -> Event,
        call: impl FnOnce(&mut Table<Inner>) -> Outcome,
    ) -> Outcome {
        let mut inner = Table::new(self.now, self.roster, self.shelf);
        inner.round_trip = self.round_trip;
        inner.limits = self.limits;
        let outcome = call(&mut inner);
        self.events.extend(inner.events.into_iter().map(wrap));
        outcome
    }
}

/// How much a player may type, as the operator set it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TextLimits {
    /// Characters in an answer or a bottle.
    pub answer: usize,
    /// Characters in a suggestion.
    pub suggestion: usize,
    pub suggestions_a_seat: usize,
}

impl Default for TextLimits {
    fn default() -> Self {
        Self { answer: 200, suggestion: 40, suggestions_a_seat: 3 }
    }
}
