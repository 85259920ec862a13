use serde::Serialize;
use ts_rs::TS;

use super::boat::Boat;
use super::encounter::Encounter;
use super::gear::Gear;
use super::position::{Lane, Position};
use super::turn::Step;
use super::waters::Waters;
use super::wheel::Take;
use crate::sea::Reaches;

/// What one choice would lead to, so that neither a page nor a bot needs the rules.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "PostPreview")]
pub(super) struct Preview {
    /// The gear that would be used first.
    pub(super) gear: Option<Gear>,
    /// Null for the rest of a move that is under way.
    pub(super) take: Option<Take>,
    pub(super) spaces: u8,
    /// The number that the next player would find in the wake. Null before the spin.
    pub(super) leaves: Option<u8>,
    /// One for each way of picking lanes, channels first.
    pub(super) routes: Vec<Route>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "PostRoute")]
pub(super) struct Route {
    /// The lane picked at each buoy on the way.
    pub(super) lanes: Vec<Lane>,
    pub(super) to: Position,
    /// From there to Last Light, by the shortest way.
    pub(super) spaces_left: usize,
    /// In order, supposing that nothing is bought on the way.
    pub(super) meets: Vec<Encounter>,
    /// How many would be aboard afterwards.
    pub(super) parcels: u32,
}

/// Every choice that `boat` has at `step`.
pub(super) fn previews(waters: &Waters, boat: &Boat, step: &Step, wake: u8) -> Vec<Preview> {
    let (spun, used) = match *step {
        Step::Spin { used } => (None, used),
        Step::Sail { spun, used } => (Some(spun), used),
        Step::Lane { spaces } | Step::Chandlery { spaces } => {
            let routes = Passage::new(waters, boat.clone()).routes(spaces);
            return vec![Preview { gear: None, take: None, spaces, leaves: Some(wake), routes }];
        }
        Step::Task { .. } => return Vec::new(),
    };
    let numbers = [(Take::Spun, spun, Some(wake)), (Take::Wake, Some(wake), spun)];
    let gear_choices = boat.usable_gear().filter(|_| used.is_none()).map(Some);
    let choices =
        [None].into_iter().chain(gear_choices).flat_map(|gear| numbers.map(|n| (gear, n)));
    choices
        .filter_map(|(gear, (take, number, leaves))| {
            let mut boat = boat.clone();
            if let Some(gear) = gear {
                boat.use_gear(gear).ok()?;
            }
            let spaces = boat.cast_off(number?, gear.or(used));
            let routes = Passage::new(waters, boat).routes(spaces);
            Some(Preview { gear, take: Some(take), spaces, leaves, routes })
        })
        .collect()
}

/// A copy of a boat, sailed in thought. The waters need no copy: no move meets a space twice.
#[derive(Clone)]
struct Passage<'a> {
    waters: &'a Waters,
    boat: Boat,
    lanes: Vec<Lane>,
    meets: Vec<Encounter>,
}

impl<'a> Passage<'a> {
    fn new(waters: &'a Waters, boat: Boat) -> Self {
        Self { waters, boat, lanes: Vec::new(), meets: Vec::new() }
    }

    fn routes(mut self, spaces: u8) -> Vec<Route> {
        if spaces == 0 || self.boat.has_arrived() {
            self.meet(Waters::on_stopping);
            let Self { waters, boat: Boat { position: to, parcels, .. }, lanes, meets } = self;
            let spaces_left = waters.chart.spaces_left(to);
            return vec![Route { lanes, to, spaces_left, meets, parcels }];
        }
        if let Position::Buoy { .. } = self.boat.position {
            let branch = |lane| self.clone().advance(Some(lane)).routes(spaces - 1);
            return Lane::BOTH.into_iter().flat_map(branch).collect();
        }
        self.advance(None).routes(spaces - 1)
    }

    fn advance(mut self, picked: Option<Lane>) -> Self {
        if let Some(to) = self.waters.chart.next(self.boat.position, picked) {
            self.lanes.extend(picked);
            self.boat.position = to;
            self.meet(Waters::on_passing);
        }
        self
    }

    fn meet(&mut self, look: fn(&Waters, &Boat) -> Option<Encounter>) {
        if let Some(encounter) = look(self.waters, &self.boat) {
            self.boat.undergo(encounter);
            self.meets.push(encounter);
        }
    }
}
