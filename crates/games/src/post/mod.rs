//! The shape of the game's module, with no rules in it yet.

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::bot::{Bot, Sight};
use crate::rules::Rules;
use crate::{Luck, Offers, Refusal, Roster, SeatId, Standing, Table};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Post {}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "PostSettings")]
pub struct Settings {
    post_unset: bool,
}

pub type Keepsake = ();

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "PostAction")]
pub enum Action {
    Spin,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "PostEvent")]
pub enum Event {
    Spun,
}

#[derive(Serialize, TS)]
#[ts(rename = "PostView")]
pub struct View {
    phase: String,
    turn: Option<SeatId>,
}

impl Rules for Post {
    const PLACES: RangeInclusive<usize> = 2..=6;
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
        View { phase: "over".into(), turn: None }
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

impl Bot for Post {
    fn thinking_time(_: &Sight<View>, _: &mut impl Rng) -> Duration {
        Duration::from_secs(1)
    }
    fn decide(_: &Sight<View>, _: &mut impl Rng) -> Option<Action> {
        None
    }
}
