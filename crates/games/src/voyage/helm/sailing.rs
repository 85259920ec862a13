//! Moving a boat, a space at a time.

use super::Helm;
use crate::sea::Reaches;
use crate::voyage::amounts::AMOUNTS;
use crate::voyage::boat::Reason;
use crate::voyage::chart::{Position, Space};
use crate::voyage::item::Item;
use crate::voyage::turn::{Drive, Leg, Step};
use crate::voyage::wire::Event;

impl Helm<'_, '_> {
    /// Sails on until the leg is over, or its player has something to decide.
    pub(super) fn sail(&mut self, mut leg: Leg) -> Option<Step> {
        while leg.steps > 0 {
            let Some(to) = self.course.chart.next(self.boat.position, self.boat.heading()) else {
                return Some(Step::Lane { rest: leg });
            };
            leg.steps -= 1;
            self.hop(to, leg.by);
            if self.boat.has_arrived() {
                let place = 1 + self.rivals.iter().filter(|(_, boat)| boat.has_arrived()).count();
                self.context.announce(Event::Arrived { seat: self.seat, place });
                return None;
            }
            if leg.steps > 0
                && self.course.chart.beneath(to) == Space::Chandlery
                && let Some(question) = self.call_at_the_chandlery(leg)
            {
                return Some(question);
            }
        }
        if leg.by == Drive::Spin { self.land() } else { None }
    }

    /// Goes on after a question. If that was asked where the move ended, the space has had its say.
    pub(super) fn resume(&mut self, rest: Leg) -> Option<Step> {
        if rest.steps > 0 { self.sail(rest) } else { None }
    }

    pub(super) fn call_at_the_chandlery(&mut self, rest: Leg) -> Option<Step> {
        if Item::ALL.into_iter().any(|item| self.boat.can_buy(item)) {
            return Some(Step::Chandlery { rest });
        }
        self.context.announce(Event::SailedBy { seat: self.seat });
        None
    }

    pub(super) fn suffer_a_setback(&mut self, cause: Reason) {
        if self.fend_off(cause) {
            return;
        }
        for _ in 0..AMOUNTS.setback {
            let Some(to) = self.boat.astern(&self.course.chart) else { return };
            self.hop(to, Drive::Setback);
            // Back at a fork, its lane is to be picked afresh.
            if let Position::Buoy { reach } = to {
                self.boat.lanes.truncate(reach);
            }
        }
    }

    fn hop(&mut self, to: Position, by: Drive) {
        self.course.hops = self.course.hops.saturating_add(1);
        (self.boat.position, self.boat.got_there) = (to, self.course.hops);
        self.context.announce(Event::Moved { seat: self.seat, to, by });
    }
}
