//! Plays the turn of one boat. This file takes its player's answers.

mod coins;
mod sailing;
mod spaces;

use rand::RngExt;

use super::amounts::AMOUNTS;
use super::boat::{Boat, Reason};
use super::chart::Lane;
use super::item::Item;
use super::turn::{Allowance, Drive, Leg, Step};
use super::wire::{Action, CustomsChoice, Event, Foul, Miss, TaskChoice};
use super::{NineSeas, Voyage};
use crate::{Context, Luck, SeatId};

/// A method that returns an `Option<Step>` gives the next question, or `None` if it has no more.
pub(super) struct Helm<'a, 'context> {
    seat: SeatId,
    boat: &'a mut Boat,
    rivals: Vec<(SeatId, &'a mut Boat)>,
    allowance: &'a mut Allowance,
    course: &'a mut NineSeas,
    luck: &'a mut Luck,
    context: &'a mut Context<'context, Event>,
}

impl<'a, 'context> Helm<'a, 'context> {
    pub(super) fn take(
        voyage: &'a mut Voyage,
        seat: SeatId,
        allowance: &'a mut Allowance,
        context: &'a mut Context<'context, Event>,
    ) -> Option<Self> {
        let Voyage { course, boats, luck, .. } = voyage;
        let boats = boats.iter_mut().map(|(&seat, boat)| (seat, boat));
        let (mut own, rivals): (Vec<_>, _) = boats.partition(|&(owner, _)| owner == seat);
        let (_, boat) = own.pop()?;
        Some(Self { seat, boat, rivals, allowance, course, luck, context })
    }

    pub(super) fn begin(&mut self) -> Option<Step> {
        self.boat.pots.iter_mut().for_each(|turns| *turns = turns.saturating_sub(1));
        let is_held = self.boat.missed_turns > 0;
        if self.boat.relief {
            self.take_relief();
            self.end_turn()
        } else if is_held && !self.boat.items.contains(&Item::Knife) {
            self.miss_turn();
            self.end_turn()
        } else {
            self.context.announce(Event::TurnBegan { seat: self.seat });
            Some(if is_held { Step::Knife } else { Step::Spin })
        }
    }

    pub(super) fn answer(&mut self, step: Step, action: Action) -> Result<Option<Step>, Foul> {
        let question = match (step, action) {
            (Step::Knife, Action::UseItem { item: Item::Knife }) => self.cut_free()?,
            (Step::Knife, Action::Decline) => self.miss_turn(),
            (Step::Spin, Action::UseItem { item }) => self.use_item(item)?,
            (Step::Spin, Action::Spin) => self.spin(),
            (Step::Lane { rest }, Action::Lane { lane }) => self.pick_lane(lane, rest)?,
            (Step::Chandlery { rest }, Action::Buy { item }) => self.buy(item, rest)?,
            (Step::Chandlery { rest }, Action::Decline) => self.resume(rest),
            (Step::Task { .. }, Action::Task { choice }) => self.answer_task(choice)?,
            (Step::Customs, Action::Customs { choice, item }) => {
                self.answer_customs(choice, item)?
            }
            (step, _) => return Err(step.still_awaited()),
        };
        Ok(question.or_else(|| self.after_a_move()))
    }

    /// Plays a skipped turn to its end.
    pub(super) fn drift(&mut self, step: Step) -> Result<Option<Step>, Foul> {
        let action = step.default_answer();
        self.answer(step, action)?.map_or(Ok(None), |step| self.drift(step))
    }

    /// The move is wholly settled, so only now does an empty purse count.
    fn after_a_move(&mut self) -> Option<Step> {
        if self.boat.has_arrived() {
            return self.end_turn();
        }
        self.notice_an_empty_purse();
        let Some(spins) = self.allowance.spins_to_come.checked_sub(1) else {
            return self.end_turn();
        };
        self.allowance.spins_to_come = spins;
        self.context.announce(Event::SpinsAgain { seat: self.seat });
        Some(Step::Spin)
    }

    fn end_turn(&mut self) -> Option<Step> {
        self.haul_pots();
        if self.boat.has_arrived() {
            // With no more turns, it has none to miss and none to wait.
            (self.boat.relief, self.boat.missed_turns) = (false, 0);
            self.boat.pots.clear();
        }
        None
    }

    fn miss_turn(&mut self) -> Option<Step> {
        self.boat.missed_turns = self.boat.missed_turns.saturating_sub(1);
        self.context.announce(Event::TurnMissed { seat: self.seat, why: Miss::Held });
        None
    }

    fn cut_free(&mut self) -> Result<Option<Step>, Foul> {
        self.spend(Item::Knife)?;
        self.allowance.item_used = true;
        self.boat.missed_turns = self.boat.missed_turns.saturating_sub(1);
        Ok(Some(Step::Spin))
    }

    fn use_item(&mut self, item: Item) -> Result<Option<Step>, Foul> {
        self.allowance.ensure_usable(item, self.boat, &self.course.chart)?;
        self.spend(item)?;
        self.allowance.item_used = true;
        match item {
            Item::Boathook => self.hook_the_nearest_tangle(),
            Item::Fender => self.boat.fender = true,
            Item::Topsail => self.boat.topsail = true,
            Item::SecondWind => self.allowance.spins_to_come += 1,
            // Each is used at its own question.
            Item::Knife | Item::ShorePass => {}
        }
        Ok(Some(Step::Spin))
    }

    fn spend(&mut self, item: Item) -> Result<(), Foul> {
        self.boat.part_with(item)?;
        self.context.announce(Event::ItemUsed { seat: self.seat, item });
        Ok(())
    }

    fn hook_the_nearest_tangle(&mut self) {
        let chart = &mut self.course.chart;
        if let Some(at) = self.boat.within_hooking(chart) {
            self.context.announce(Event::Cleared { seat: self.seat, at, space: chart.space(at) });
            chart.clear(at);
        }
    }

    fn spin(&mut self) -> Option<Step> {
        let number = self.luck.draw().random_range(1..=AMOUNTS.wheel);
        let steps = self.boat.steps_for(number);
        self.course.spun = Some(number);
        self.context.announce(Event::Spun { seat: self.seat, number, steps });
        self.sail(Leg { steps, by: Drive::Spin })
    }

    fn pick_lane(&mut self, lane: Lane, rest: Leg) -> Result<Option<Step>, Foul> {
        let toll = self.course.chart.toll(self.boat.position, lane);
        self.boat.ensure_can_pay(toll)?;
        self.boat.lanes.push(lane);
        self.context.announce(Event::LanePicked { seat: self.seat, lane });
        self.pay(Reason::Toll, toll);
        Ok(self.resume(rest))
    }

    fn buy(&mut self, item: Item, rest: Leg) -> Result<Option<Step>, Foul> {
        self.boat.ensure_can_pay(item.price())?;
        self.boat.items.push(item);
        self.context.announce(Event::Bought { seat: self.seat, item });
        self.pay(Reason::Chandlery, item.price());
        Ok(self.resume(rest))
    }

    fn answer_task(&mut self, choice: TaskChoice) -> Result<Option<Step>, Foul> {
        if choice == TaskChoice::Pass {
            self.spend(Item::ShorePass)?;
        }
        self.context.announce(Event::TaskAnswered { seat: self.seat, choice });
        match choice {
            TaskChoice::Done => self.gain(Reason::Task, AMOUNTS.task),
            TaskChoice::Skip => self.pay(Reason::SkippedTask, AMOUNTS.skipped_task),
            TaskChoice::Pass => {}
        }
        Ok(None)
    }

    fn answer_customs(
        &mut self,
        choice: CustomsChoice,
        named: Option<Item>,
    ) -> Result<Option<Step>, Foul> {
        let seat = self.seat;
        let answered = Event::CustomsAnswered { seat, choice };
        match choice {
            CustomsChoice::Pay => {
                self.context.announce(answered);
                self.suffer_a_loss(Reason::Customs, AMOUNTS.customs);
            }
            CustomsChoice::Back => {
                self.context.announce(answered);
                self.suffer_a_setback(Reason::Customs);
            }
            CustomsChoice::Item => {
                let oldest = self.boat.items.first().copied();
                let item = named.or(oldest).ok_or(Foul::LockerEmpty)?;
                self.boat.part_with(item)?;
                self.context.announce(answered);
                self.context.announce(Event::HandedOver { seat, item });
            }
        }
        Ok(None)
    }
}
