use rand::Rng;
use serde::{Deserialize, Serialize};

use super::boat::Boat;
use super::chart::{Chart, Space};
use super::encounter::Encounter;
use super::gear::Gear;
use super::ledger::Stamps;
use super::position::Position;
use super::settings::Settings;
use crate::sea::Tasks;
use crate::{Prepared, SeatId};

const ARRIVAL_PAY: [Stamps; 5] = [8, 5, 3, 2, 1];
const PAY_FOR_A_PARCEL_ABOARD: Stamps = 1;
pub(super) const TASK_PAY: Stamps = 2;
const GATHERING_PAY_WITHOUT_TASKS: Stamps = 1;
const GULLS_TOLL: Stamps = 2;

/// The chart, and the marks that the boats have left on it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Waters {
    pub(super) chart: Prepared<Chart>,
    /// How many parcels each reach's island has had.
    pub(super) deliveries: Vec<u32>,
    /// Parcels that gulls dropped. Boats only go forwards, so none meets its own again.
    pub(super) floating: Vec<Position>,
    /// In order. A player who leaves keeps their place, so that no prize is paid twice.
    pub(super) arrivals: Vec<SeatId>,
    /// `None` when the host has turned tasks off.
    pub(super) tasks: Option<Tasks>,
}

impl Waters {
    pub(super) fn new(settings: &Settings, rng: &mut impl Rng) -> Self {
        let chart = Chart::draw(settings.reaches, rng);
        Self {
            deliveries: vec![0; chart.reaches.len()],
            chart: Prepared::new(chart),
            floating: Vec::new(),
            arrivals: Vec::new(),
            tasks: settings.tasks.then(Tasks::default),
        }
    }

    /// What `boat` meets by sailing onto its space, whether or not it stays.
    pub(super) fn on_passing(&self, boat: &Boat) -> Option<Encounter> {
        let Some(reach) = boat.position.reach() else { return Some(self.arrival(boat)) };
        match self.chart.space(boat.position) {
            Space::Island if boat.parcels == 0 => Some(Encounter::NothingToDeliver { reach }),
            Space::Island => Some(Encounter::Delivery { reach, stamps: self.delivery_pay(reach) }),
            Space::Chandlery if Gear::ALL.iter().any(|&gear| boat.ensure_can_buy(gear).is_ok()) => {
                Some(Encounter::Chandlery)
            }
            Space::Chandlery => Some(Encounter::NothingToBuy),
            _ => self.floating.contains(&boat.position).then_some(Encounter::Salvage),
        }
    }

    /// What `boat` meets by ending its move on its space.
    pub(super) fn on_stopping(&self, boat: &Boat) -> Option<Encounter> {
        Some(match self.chart.space(boat.position) {
            Space::Water | Space::Island | Space::Chandlery => return None,
            Space::Gathering if self.tasks.is_some() => Encounter::Task { stamps: TASK_PAY },
            Space::Gathering => Encounter::Gathering { stamps: GATHERING_PAY_WITHOUT_TASKS },
            Space::Flotsam => Encounter::Flotsam,
            Space::Kelp | Space::Gulls if boat.gear.contains(&Gear::Tarpaulin) => {
                Encounter::Sheltered
            }
            Space::Kelp => Encounter::Kelp,
            Space::Gulls if boat.parcels > 0 => Encounter::GullsTakeParcel,
            Space::Gulls => {
                Encounter::GullsTakeStamps { stamps: GULLS_TOLL.min(boat.ledger.balance()) }
            }
        })
    }

    /// Keeps what an encounter at `position` changes for the boats that follow.
    pub(super) fn record(&mut self, seat: SeatId, position: Position, encounter: Encounter) {
        match encounter {
            Encounter::Delivery { reach, .. } => {
                if let Some(deliveries) = self.deliveries.get_mut(reach) {
                    *deliveries += 1;
                }
            }
            Encounter::Salvage => self.floating.retain(|&parcel| parcel != position),
            Encounter::GullsTakeParcel => self.floating.push(position),
            Encounter::Arrival { .. } => self.arrivals.push(seat),
            _ => {}
        }
    }

    /// What the island of `reach` pays for its next parcel.
    pub(super) fn delivery_pay(&self, reach: usize) -> Stamps {
        match self.deliveries.get(reach) {
            Some(0) => 5,
            Some(1) => 4,
            _ => 3,
        }
    }

    /// What the next boat to reach Last Light earns for its place.
    pub(super) fn arrival_pay(&self) -> Stamps {
        ARRIVAL_PAY.get(self.arrivals.len()).copied().unwrap_or(0)
    }

    /// From 1, for the first boat in.
    pub(super) fn arrival_of(&self, seat: SeatId) -> Option<usize> {
        self.arrivals.iter().position(|&arrived| arrived == seat).map(|index| index + 1)
    }

    fn arrival(&self, boat: &Boat) -> Encounter {
        Encounter::Arrival {
            place: self.arrivals.len() + 1,
            stamps: self.arrival_pay(),
            for_parcels: boat.parcels * PAY_FOR_A_PARCEL_ABOARD,
        }
    }
}
