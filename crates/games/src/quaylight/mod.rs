//! The shape of the game's module, with no rules in it yet.

#![allow(dead_code)]

mod action;
mod event;
mod pearls;
mod settings;
mod view;
mod wheel;

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

pub use self::{action::Action, event::Event, settings::Settings, view::View};
use crate::bot::{Bot, Sight};
use crate::rules::Rules;
use crate::{Luck, Offers, Refusal, Roster, SeatId, Standing, Table};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Quaylight {}

pub type Keepsake = ();

impl Rules for Quaylight {
    const PLACES: RangeInclusive<usize> = 2..=usize::MAX;
    type Settings = Settings;
    type Keepsake = Keepsake;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn start(
        _: &[SeatId],
        _: &Settings,
        _: &Keepsake,
        _: Luck,
        _: &mut Table<Event>,
    ) -> Result<Self, Refusal> {
        Err(Refusal::NotNow)
    }
    fn act(&mut self, _: SeatId, _: Action, _: &mut Table<Event>) -> Result<(), Refusal> {
        Err(Refusal::NotNow)
    }
    fn offers(&self, _: SeatId, _: Roster) -> Offers {
        Vec::new()
    }
    fn view(&self, _: bool) -> View {
        View::default()
    }
    fn turn(&self) -> Option<SeatId> {
        None
    }
    fn skip(&mut self, _: &mut Table<Event>) -> Result<(), Refusal> {
        Err(Refusal::NotNow)
    }
    fn leave(&mut self, _: SeatId, _: &mut Table<Event>) {}
    fn standings(&self) -> Option<Vec<Standing>> {
        None
    }
}

impl Bot for Quaylight {
    fn thinking_time(_: &Sight<View>, _: &mut impl Rng) -> Duration {
        Duration::from_secs(1)
    }
    fn decide(_: &Sight<View>, _: &mut impl Rng) -> Option<Action> {
        None
    }
}
