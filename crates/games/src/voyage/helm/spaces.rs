//! What each space and each card does.

use rand::seq::IndexedRandom;

use super::Helm;
use crate::voyage::amounts::AMOUNTS;
use crate::voyage::boat::Reason;
use crate::voyage::chart::{Card, Space};
use crate::voyage::item::Item;
use crate::voyage::turn::{Drive, Leg, Step};
use crate::voyage::wire::Event;

const AT_REST: Leg = Leg { steps: 0, by: Drive::Spin };
const ONE_MORE_STEP: Leg = Leg { steps: 1, by: Drive::Spin };

impl Helm<'_, '_> {
    /// Sets off the space where a move has ended.
    pub(super) fn land(&mut self) -> Option<Step> {
        let space = self.course.chart.space(self.boat.position);
        self.context.announce(Event::Landed { seat: self.seat, space });
        if matches!(space, Space::StrayFloat | Space::FairWeather) {
            self.course.chart.clear(self.boat.position);
        }
        self.meet(space)
    }

    fn meet(&mut self, space: Space) -> Option<Step> {
        match space {
            Space::Buoy | Space::Lock => return Some(Step::Lane { rest: AT_REST }),
            Space::Chandlery => return self.call_at_the_chandlery(AT_REST),
            Space::CustomsLaunch => return Some(Step::Customs),
            Space::Gathering => {
                return Some(Step::Task { text: self.course.tasks.deal(&mut self.luck.draw()) });
            }
            Space::Flotsam => return self.draw_a_card(),
            Space::SmoothWater => return self.push(AMOUNTS.smooth_water),
            Space::Gust => return self.push(AMOUNTS.gust),
            Space::Swell => return self.push(AMOUNTS.swell),
            Space::TideRace => return self.push(AMOUNTS.tide_race),
            Space::OpenWater => {}
            Space::Purse => self.gain(Reason::Purse, AMOUNTS.purse),
            Space::SeaChest => {
                self.gain(Reason::SeaChest, AMOUNTS.sea_chest);
                self.stow_any_item();
            }
            Space::OysterBed => {
                self.gain(Reason::OysterBed, AMOUNTS.oyster_bed);
                self.boat.oysters = true;
            }
            Space::FishMarket => {
                self.gain(Reason::FishMarket, AMOUNTS.fish_market);
                self.leave_a_float();
            }
            Space::LobsterGround => self.boat.pots.push(AMOUNTS.lobster_turns),
            Space::FairWeather => {
                self.gain_with_everyone(Reason::FairWeather, AMOUNTS.fair_weather)
            }
            Space::StrayFloat => {
                self.suffer_a_setback(Reason::StrayFloat);
                self.suffer_a_loss(Reason::StrayFloat, AMOUNTS.stray_float);
            }
            Space::Eddy => self.suffer_a_setback(Reason::Eddy),
            Space::Gulls => self.suffer_a_loss(Reason::Gulls, AMOUNTS.gulls),
            Space::DriftNet | Space::Sandbank => self.boat.missed_turns += 1,
        }
        None
    }

    fn draw_a_card(&mut self) -> Option<Step> {
        let card = self.course.flotsam.deal(&mut self.luck.draw())?;
        self.context.announce(Event::Drew { seat: self.seat, card });
        match card {
            Card::Purse => self.meet(Space::Purse),
            Card::SeaChest => self.meet(Space::SeaChest),
            Card::FishMarket => self.meet(Space::FishMarket),
            Card::StrayFloat => self.meet(Space::StrayFloat),
            Card::LobsterGround => self.meet(Space::LobsterGround),
            Card::OysterBed => self.meet(Space::OysterBed),
            Card::Swell => self.meet(Space::Swell),
            Card::Gust => self.meet(Space::Gust),
            Card::SmoothWater => self.meet(Space::SmoothWater),
            Card::TideRace => self.meet(Space::TideRace),
            Card::Eddy => self.meet(Space::Eddy),
            Card::Dolphins => {
                self.gain(Reason::Dolphins, AMOUNTS.dolphins);
                self.allowance.spins_to_come += 1;
                None
            }
            Card::Moonpath => {
                self.gain(Reason::Moonpath, AMOUNTS.moonpath);
                self.sail(ONE_MORE_STEP)
            }
        }
    }

    fn push(&mut self, steps: u8) -> Option<Step> {
        self.sail(Leg { steps, by: Drive::Push })
    }

    fn stow_any_item(&mut self) {
        if self.boat.has_room()
            && let Some(&item) = Item::ALL.choose(&mut self.luck.draw())
        {
            self.boat.items.push(item);
            self.context.announce(Event::Stowed { seat: self.seat, item });
        }
    }

    fn leave_a_float(&mut self) {
        let chart = &mut self.course.chart;
        if let Some(at) = self.boat.astern(chart).filter(|at| !chart.floats.contains(at)) {
            chart.floats.push(at);
            self.context.announce(Event::FloatLeft { seat: self.seat, at });
        }
    }
}
