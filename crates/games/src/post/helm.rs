use super::action::Action;
use super::boat::Boat;
use super::encounter::Encounter;
use super::event::Event;
use super::flotsam::Find;
use super::foul::Foul;
use super::gear::Gear;
use super::ledger::Source;
use super::position::Lane;
use super::turn::Step;
use super::waters::{TASK_PAY, Waters};
use super::wheel::{self, Take};
use crate::engine::ensure;
use crate::sea::Reaches;
use crate::{Context, Luck, Refusal, SeatId};

/// Plays the turn of one boat. Its methods return the turn's next step, or `None` at its end.
pub(super) struct Helm<'a, 'context> {
    pub(super) seat: SeatId,
    pub(super) boat: &'a mut Boat,
    pub(super) waters: &'a mut Waters,
    pub(super) wake: &'a mut u8,
    pub(super) luck: &'a mut Luck,
    pub(super) context: &'a mut Context<'context, Event>,
}

impl Helm<'_, '_> {
    pub(super) fn answer(&mut self, step: &Step, action: Action) -> Result<Option<Step>, Refusal> {
        Ok(match (step, action) {
            (&Step::Spin { used }, Action::Spin) => Some(Step::Sail { spun: self.spin(), used }),
            (&Step::Spin { used }, Action::UseGear { gear }) => {
                self.use_gear(gear, used)?;
                Some(Step::Spin { used: Some(gear) })
            }
            (&Step::Sail { spun, used }, Action::UseGear { gear }) => {
                self.use_gear(gear, used)?;
                Some(Step::Sail { spun, used: Some(gear) })
            }
            (&Step::Sail { spun, used }, Action::Sail { take }) => self.set_sail(take, spun, used),
            (&Step::Lane { spaces }, Action::Lane { lane }) => {
                self.context.announce(Event::LanePicked { seat: self.seat, lane });
                self.sail(spaces, Some(lane))
            }
            (&Step::Chandlery { spaces }, Action::Buy { gear }) => {
                self.boat.buy(gear)?;
                self.context.announce(Event::Bought { seat: self.seat, gear, price: gear.price() });
                self.sail(spaces, None)
            }
            (&Step::Chandlery { spaces }, Action::Decline) => self.sail(spaces, None),
            (Step::Task { .. }, Action::Task { done }) => {
                let stamps = if done { TASK_PAY } else { 0 };
                self.boat.ledger.earn(Source::Gatherings, stamps);
                self.context.announce(Event::TaskAnswered { seat: self.seat, done, stamps });
                None
            }
            _ => return Err(step.still_awaited().into()),
        })
    }

    /// Finishes a skipped turn: the wake, by the channel, buying nothing and doing no task.
    pub(super) fn drift(&mut self, step: &Step) -> Result<(), Refusal> {
        let next = match *step {
            // With no spin there is no other number to leave, so the wake stays as it is.
            Step::Spin { used } => self.set_sail(Take::Wake, *self.wake, used),
            Step::Sail { .. } => self.answer(step, Action::Sail { take: Take::Wake })?,
            Step::Lane { .. } => self.answer(step, Action::Lane { lane: Lane::Channel })?,
            Step::Chandlery { .. } => self.answer(step, Action::Decline)?,
            Step::Task { .. } => self.answer(step, Action::Task { done: false })?,
        };
        next.map_or(Ok(()), |step| self.drift(&step))
    }

    fn spin(&mut self) -> u8 {
        let (spoke, number) = wheel::spin(&mut self.luck.draw());
        self.context.announce(Event::Spun { seat: self.seat, spoke, number });
        number
    }

    fn use_gear(&mut self, gear: Gear, already_used: Option<Gear>) -> Result<(), Foul> {
        ensure(already_used.is_none(), Foul::GearAlreadyUsed)?;
        self.boat.use_gear(gear)?;
        self.context.announce(Event::GearUsed { seat: self.seat, gear });
        Ok(())
    }

    fn set_sail(&mut self, take: Take, spun: u8, used: Option<Gear>) -> Option<Step> {
        let (number, wake) = take.split(spun, *self.wake);
        *self.wake = wake;
        let spaces = self.boat.cast_off(number, used);
        self.context.announce(Event::SetSail { seat: self.seat, take, spaces, wake });
        self.sail(spaces, None)
    }

    /// Sails space by space, until the move is over or its player has something to decide.
    fn sail(&mut self, mut spaces: u8, mut picked: Option<Lane>) -> Option<Step> {
        while spaces > 0 && !self.boat.has_arrived() {
            let Some(to) = self.waters.chart.next(self.boat.position, picked.take()) else {
                return Some(Step::Lane { spaces });
            };
            spaces -= 1;
            self.boat.position = to;
            self.context.announce(Event::Moved { seat: self.seat, to });
            if self.meet(Waters::on_passing) == Some(Encounter::Chandlery) {
                return Some(Step::Chandlery { spaces });
            }
        }
        self.stop()
    }

    fn stop(&mut self) -> Option<Step> {
        match self.meet(Waters::on_stopping)? {
            Encounter::Task { .. } => {
                let text = self.waters.tasks.as_mut()?.deal(&mut self.luck.draw());
                Some(Step::Task { text })
            }
            Encounter::Flotsam => {
                let find = Find::draw(self.boat, &mut self.luck.draw());
                self.boat.stow(find);
                self.context.announce(Event::Found { seat: self.seat, find });
                None
            }
            _ => None,
        }
    }

    fn meet(&mut self, look: fn(&Waters, &Boat) -> Option<Encounter>) -> Option<Encounter> {
        let encounter = look(self.waters, self.boat)?;
        self.boat.undergo(encounter);
        self.waters.record(self.seat, self.boat.position, encounter);
        self.context.announce(Event::Met { seat: self.seat, encounter });
        Some(encounter)
    }
}
