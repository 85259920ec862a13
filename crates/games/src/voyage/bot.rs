//! Dab picks at random, Tern hurries to whatever pays now, and Old Conger weighs the whole lane.

use std::time::Duration;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::Voyage;
use super::amounts::AMOUNTS;
use super::chart::{Lane, Position, Space};
use super::item::Item;
use super::wire::{Action, CustomsChoice, Question, TaskChoice, View, Way};
use crate::Level;
use crate::engine::{Bot, Sight};
use crate::sea::pondering;

/// A bot's guess at what something will bring, in coins.
type Worth = f64;

/// The wheel averages five and a half, so about one space in that many is landed on.
const CHANCE_OF_LANDING: f64 = 1.0 / 5.5;
/// The mean of the deck's cards.
const FLOTSAM: Worth = 1.4;
/// How often Dab and Tern buy something at a chandlery.
const SHOPPING: f64 = 0.4;

/// How long the pages take to show each of these, in milliseconds.
const DIE_SHOWS_FOR: u64 = 900;
const SPIN_SHOWS_FOR: u64 = 1_750;
const HOP_SHOWS_FOR: u64 = 170;
const LANDING_SHOWS_FOR: u64 = 1_000;
const TASK_IS_READ_IN: u64 = 4_500;

impl Bot for Voyage {
    fn thinking_time(sight: &Sight<View>, rng: &mut impl Rng) -> Duration {
        Duration::from_millis(still_showing(sight.view)) + pondering(sight.level, rng)
    }

    fn decide(sight: &Sight<View>, rng: &mut impl Rng) -> Option<Action> {
        let (view, level) = (sight.view, sight.level);
        let me = view.players.get(&sight.seat)?;
        Some(match &view.question {
            Question::Roll { .. } if sight.may("roll") => Action::Roll,
            _ if view.common.turn != Some(sight.seat) => return None,
            Question::Roll { .. } | Question::Over { .. } => return None,
            Question::Knife => Action::UseItem { item: Item::Knife },
            Question::Spin { usable, .. } => {
                usable.choose(rng).map_or(Action::Spin, |&item| Action::UseItem { item })
            }
            Question::Lane { ways, .. } => Action::Lane { lane: pick_lane(sight, ways, rng)? },
            // Coins decide a voyage that is sailed to its end, and no item earns its price back.
            Question::Chandlery { wares, .. }
                if level != Level::Hard && rng.random_bool(SHOPPING) =>
            {
                let wanted = |item| level == Level::Easy || item == Item::Topsail;
                let ware =
                    wares.iter().filter(|ware| ware.affordable && wanted(ware.item)).choose(rng);
                ware.map_or(Action::Decline, |ware| Action::Buy { item: ware.item })
            }
            Question::Chandlery { .. } => Action::Decline,
            Question::Task { .. } if level == Level::Easy && rng.random() => {
                let has_a_pass = me.items.contains(&Item::ShorePass);
                Action::Task {
                    choice: if has_a_pass { TaskChoice::Pass } else { TaskChoice::Skip },
                }
            }
            Question::Task { .. } => Action::Task { choice: TaskChoice::Done },
            Question::Customs => {
                let choice = match level {
                    Level::Hard => CustomsChoice::Back,
                    Level::Medium if !me.items.is_empty() => CustomsChoice::Item,
                    _ => CustomsChoice::Pay,
                };
                Action::Customs { choice, item: None }
            }
        })
    }
}

/// How long people are likely to be watching what led to this view.
fn still_showing(view: &View) -> u64 {
    let Some(spun) = view.spun else { return DIE_SHOWS_FOR };
    let sailing = |left: u8| SPIN_SHOWS_FOR + HOP_SHOWS_FOR * u64::from(spun.saturating_sub(left));
    match view.question {
        Question::Lane { steps, .. } | Question::Chandlery { steps, .. } => sailing(steps),
        Question::Task { .. } => sailing(0) + TASK_IS_READ_IN,
        _ => sailing(0) + LANDING_SHOWS_FOR,
    }
}

fn pick_lane(sight: &Sight<View>, ways: &[Way], rng: &mut impl Rng) -> Option<Lane> {
    let open = ways.iter().filter(|way| way.affordable);
    let weigh = |way: &Way| {
        let now = if way.acts { worth_of(way.space) } else { 0.0 } - Worth::from(way.toll);
        if sight.level == Level::Hard { now + rest_of_the_lane(sight, way) } else { now }
    };
    let way = match sight.level {
        Level::Easy => open.choose(rng),
        // Of equals, this keeps the first, which is the short lane.
        _ => open.min_by(|a, b| weigh(b).total_cmp(&weigh(a))),
    };
    way.map(|way| way.lane)
}

/// What later moves are likely to find in the lane, beyond where this one ends.
fn rest_of_the_lane(sight: &Sight<View>, way: &Way) -> Worth {
    let here = sight.view.players.get(&sight.seat).map(|me| me.position);
    let (reach, passed) = match way.to {
        Position::Lane { reach, index, .. } => (reach, index + 1),
        Position::Buoy { reach } if Some(way.to) == here => (reach, 0),
        _ => return 0.0,
    };
    let Some(reach) = sight.view.chart.reaches.get(reach) else { return 0.0 };
    let spaces = if way.lane == Lane::Short { &reach.short } else { &reach.long };
    CHANCE_OF_LANDING * spaces.iter().skip(passed).map(|&space| worth_of(space)).sum::<Worth>()
}

fn worth_of(space: Space) -> Worth {
    match space {
        Space::Purse => AMOUNTS.purse.into(),
        Space::SeaChest => AMOUNTS.sea_chest.into(),
        Space::OysterBed => AMOUNTS.oyster_bed.into(),
        Space::FishMarket => AMOUNTS.fish_market.into(),
        Space::LobsterGround => AMOUNTS.lobster_pot.into(),
        Space::Gathering => AMOUNTS.task.into(),
        Space::Flotsam => FLOTSAM,
        Space::StrayFloat => -Worth::from(AMOUNTS.stray_float),
        Space::Gulls => -Worth::from(AMOUNTS.gulls),
        _ => 0.0,
    }
}
