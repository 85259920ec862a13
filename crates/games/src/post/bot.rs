//! Dab mostly drifts, Tern grabs whatever is nearest, and Old Conger plans the whole voyage.

use std::time::Duration;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::Post;
use super::action::Action;
use super::gear::Gear;
use super::pilot::Pilot;
use super::position::Lane;
use super::view::{Prompt, View};
use super::wheel::Take;
use crate::Level;
use crate::engine::{Bot, Sight};
use crate::sea::pondering;

/// How often Dab is awake enough to play as Tern would.
const DAB_AWAKE: f64 = 0.2;

impl Bot for Post {
    fn thinking_time(sight: &Sight<View>, rng: &mut impl Rng) -> Duration {
        // What the page is still showing: the last move, the wheel, or a task for all to read.
        let watching = match sight.view.phase {
            Prompt::Spin => 2_000,
            Prompt::Sail if sight.view.used.is_some() => 300,
            Prompt::Sail => 2_200,
            Prompt::Lane | Prompt::Chandlery | Prompt::Over => 1_000,
            Prompt::Task => 4_500,
        };
        Duration::from_millis(watching) + pondering(sight.level, rng)
    }

    fn decide(sight: &Sight<View>, rng: &mut impl Rng) -> Option<Action> {
        let view = sight.view;
        if view.common.turn != Some(sight.seat) {
            return None;
        }
        if sight.level == Level::Easy && !rng.random_bool(DAB_AWAKE) {
            return on_a_whim(sight, rng);
        }
        let pilot = Pilot::new(view, sight.seat, sight.level)?;
        match view.phase {
            Prompt::Spin => Some(Action::Spin),
            Prompt::Sail => pilot.best_course().and_then(|(preview, _)| match preview.gear {
                Some(gear) => Some(Action::UseGear { gear }),
                None => preview.take.map(|take| Action::Sail { take }),
            }),
            Prompt::Lane => {
                let (_, route) = pilot.best_course()?;
                route.lanes.first().map(|&lane| Action::Lane { lane })
            }
            Prompt::Chandlery => Some(buy(pilot.best_buy())),
            Prompt::Task => Some(Action::Task { done: true }),
            Prompt::Over => None,
        }
    }
}

fn on_a_whim(sight: &Sight<View>, rng: &mut impl Rng) -> Option<Action> {
    let view = sight.view;
    match view.phase {
        Prompt::Spin => Some(Action::Spin),
        Prompt::Sail if sight.may("use_gear") && rng.random() => {
            let gear = view.previews.iter().filter_map(|preview| preview.gear).choose(rng)?;
            Some(Action::UseGear { gear })
        }
        Prompt::Sail => [Take::Spun, Take::Wake].choose(rng).map(|&take| Action::Sail { take }),
        Prompt::Lane => Lane::BOTH.choose(rng).map(|&lane| Action::Lane { lane }),
        Prompt::Chandlery => {
            Some(buy(view.wares.choose(rng).filter(|ware| ware.affordable).map(|ware| ware.gear)))
        }
        Prompt::Task => Some(Action::Task { done: rng.random() }),
        Prompt::Over => None,
    }
}

fn buy(gear: Option<Gear>) -> Action {
    gear.map_or(Action::Decline, |gear| Action::Buy { gear })
}
