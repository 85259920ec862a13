use super::chart::Space;
use super::encounter::Encounter;
use super::gear::Gear;
use super::position::{Lane, Position};
use super::preview::{Preview, Route};
use super::view::{Player, ReachView, View};
use crate::{Level, SeatId};

/// A bot's guess at what something will add to its lead, in stamps.
type Worth = f32;

/// A turn saved earns waiting pay and a better place at Last Light, and is four or five spaces.
const SPACE: Worth = 0.6;
const PARCEL_KEPT: Worth = 1.0;
const LEAST_ISLAND_PAY: Worth = 3.0;
const FLOTSAM: Worth = 1.6;
/// The chandlery, the chance of a gathering or flotsam, and the hazards avoided.
const COAST_COMFORTS: Worth = 1.5;

/// Weighs the previews for one boat.
pub(super) struct Pilot<'a> {
    view: &'a View,
    seat: SeatId,
    me: &'a Player,
    /// Whether it looks past this move, to the islands ahead and to its rivals.
    far_sighted: bool,
}

impl<'a> Pilot<'a> {
    pub(super) fn new(view: &'a View, seat: SeatId, level: Level) -> Option<Self> {
        Some(Self { view, seat, me: view.players.get(&seat)?, far_sighted: level == Level::Hard })
    }

    pub(super) fn best_course(&self) -> Option<(&'a Preview, &'a Route)> {
        let courses = self.view.previews.iter().flat_map(|preview| {
            preview.routes.iter().map(move |route| (self.weigh(preview, route), preview, route))
        });
        courses.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, preview, route)| (preview, route))
    }

    pub(super) fn best_buy(&self) -> Option<Gear> {
        let wanted = if self.far_sighted {
            // A jib bought on the last move of the voyage would never be hoisted.
            let (_, route) = self.best_course()?;
            (route.to != Position::LastLight).then_some(Gear::Jib)?
        } else if self.me.parcels == 0 {
            Gear::SpareSack
        } else {
            Gear::Tarpaulin
        };
        let on_sale = self.view.wares.iter().any(|ware| ware.gear == wanted && ware.affordable);
        on_sale.then_some(wanted)
    }

    fn weigh(&self, preview: &Preview, route: &Route) -> Worth {
        let met: Worth = route.meets.iter().map(|&encounter| worth_of(encounter)).sum();
        let now = met + PARCEL_KEPT * route.parcels as Worth;
        if !self.far_sighted {
            let coasting = route.lanes.first() == Some(&Lane::Coast);
            let habit = if coasting == (self.me.parcels > 0) { COAST_COMFORTS } else { 0.0 };
            return now + habit + SPACE * Worth::from(preview.spaces);
        }
        let distance = SPACE * route.spaces_left as Worth;
        now + self.prospects(route) - distance - self.gift(preview) - worth_kept(preview, route)
    }

    /// What the parcels left after `route` could still earn, each at the best island for it.
    fn prospects(&self, route: &Route) -> Worth {
        let reaches = self.view.chart.reaches.iter().zip(&self.view.island_pay).enumerate();
        let mut gains: Vec<Worth> = reaches
            .filter_map(|(number, (reach, &pay))| {
                let detour = detour_to_island(route.to, number, reach)?;
                let pay = (pay as Worth - self.rivals_ahead(number, reach)).max(LEAST_ISLAND_PAY);
                Some((pay - PARCEL_KEPT - detour).max(0.0))
            })
            .collect();
        gains.sort_by(|a, b| b.total_cmp(a));
        gains.iter().take(route.parcels as usize).sum()
    }

    /// How many other boats are likely to deliver to the island of `reach` first.
    fn rivals_ahead(&self, number: usize, reach: &ReachView) -> Worth {
        let rivals = self.view.players.iter().filter(|&(&seat, _)| seat != self.seat);
        let laden = rivals.map(|(_, rival)| rival).filter(|rival| rival.parcels > 0);
        laden
            .map(|rival| match detour_to_island(rival.position, number, reach) {
                None => 0.0,
                Some(_) if is_on_coast(rival.position, number) => 1.0,
                Some(_) if rival.spaces_left <= self.me.spaces_left => 0.4,
                Some(_) => 0.1,
            })
            .sum()
    }

    /// A high number left in the wake speeds one rival on.
    fn gift(&self, preview: &Preview) -> Worth {
        let rivals = self.view.players.len().saturating_sub(1).max(1) as Worth;
        preview.leaves.map_or(0.0, |number| SPACE * Worth::from(number) / (2.0 * rivals))
    }
}

/// Leaves out parcels, which are counted where a route ends.
fn worth_of(encounter: Encounter) -> Worth {
    match encounter {
        Encounter::Delivery { stamps, .. }
        | Encounter::Task { stamps }
        | Encounter::Gathering { stamps } => stamps as Worth,
        // The place would most likely still be there next turn, but not surely.
        Encounter::Arrival { stamps, .. } => 2.0 + stamps as Worth / 4.0,
        Encounter::GullsTakeStamps { stamps } => -(stamps as Worth),
        Encounter::Flotsam => FLOTSAM,
        Encounter::Kelp => -2.0 * SPACE,
        Encounter::Sheltered => -SPACE,
        Encounter::Chandlery
        | Encounter::NothingToBuy
        | Encounter::NothingToDeliver { .. }
        | Encounter::Salvage
        | Encounter::GullsTakeParcel => 0.0,
    }
}

/// What the gear that `preview` uses up might have been worth on a later turn.
fn worth_kept(preview: &Preview, route: &Route) -> Worth {
    match preview.gear {
        Some(Gear::Jib) if route.to != Position::LastLight => 2.5 * SPACE,
        Some(_) => 0.1,
        None => 0.0,
    }
}

/// What it costs to call at the island of reach `number`, or `None` if it is out of reach.
fn detour_to_island(from: Position, number: usize, reach: &ReachView) -> Option<Worth> {
    let extra_spaces = reach.coast.len().saturating_sub(reach.channel.len());
    match from {
        Position::Lane { index, .. } if is_on_coast(from, number) => {
            reach.coast.iter().skip(index + 1).any(|&space| space == Space::Island).then_some(0.0)
        }
        Position::Lane { reach, .. } if reach == number => None,
        _ => (from.reach()? <= number).then_some(SPACE * extra_spaces as Worth - COAST_COMFORTS),
    }
}

fn is_on_coast(position: Position, number: usize) -> bool {
    matches!(position, Position::Lane { reach, lane: Lane::Coast, .. } if reach == number)
}
