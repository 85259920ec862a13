use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::sea::{Ending, Phase, Reaches, Tasks};
use crate::voyage::Voyage;
use crate::voyage::amounts::Coins;
use crate::voyage::boat::Boat;
use crate::voyage::chart::{Chart, Lane, Position, Space};
use crate::voyage::item::Item;
use crate::voyage::places::{Decider, deciders};
use crate::voyage::turn::{Drive, Leg, Sailing, Step, Turn};
use crate::{SeatId, Time};

/// What the match is waiting for. `steps` is what is left of a move that has stopped to ask.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "phase", rename_all = "snake_case")]
#[ts(rename = "VoyageQuestion")]
pub(crate) enum Question {
    Roll {
        /// Those who are in this round. Any whose die is null may roll.
        rolls: BTreeMap<SeatId, Option<u8>>,
    },
    Knife,
    Spin {
        usable: Vec<Item>,
        spins_to_come: u8,
    },
    Lane {
        steps: u8,
        ways: Vec<Way>,
    },
    Chandlery {
        steps: u8,
        wares: Vec<Ware>,
    },
    Task {
        text: String,
        /// The same in every language. `text` is English.
        task_id: Option<&'static str>,
    },
    Customs,
    Over {
        ending: Ending,
        ended: Time,
        /// What put each boat of the ranking above the next.
        decided_by: Vec<Decider>,
    },
}

/// Where one lane would take the rest of a move, so that neither a page nor a bot needs the rules.
#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(rename = "VoyageWay")]
pub(crate) struct Way {
    pub(crate) lane: Lane,
    pub(crate) toll: Coins,
    pub(crate) affordable: bool,
    /// Where the move would end, or else the next fork.
    pub(crate) to: Position,
    pub(crate) space: Space,
    /// A spin would end there, and so set `space` off.
    pub(crate) acts: bool,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(rename = "VoyageWare")]
pub(crate) struct Ware {
    pub(crate) item: Item,
    pub(crate) price: Coins,
    pub(crate) affordable: bool,
}

impl Question {
    pub(super) fn of(voyage: &Voyage) -> Self {
        match &voyage.phase {
            Phase::Racing { turn: Turn::Rolling(dice), .. } => Self::Roll { rolls: dice.0.clone() },
            Phase::Racing { turn: Turn::Sailing(sailing), .. } => {
                let boat = voyage.boats.get(&sailing.seat);
                Self::asked_of(boat.unwrap_or(&Boat::new()), sailing, &voyage.course.chart)
            }
            &Phase::Over { ending, at } => {
                Self::Over { ending, ended: at, decided_by: deciders(voyage) }
            }
        }
    }

    fn asked_of(boat: &Boat, sailing: &Sailing, chart: &Chart) -> Self {
        let Sailing { step, allowance, .. } = sailing;
        match *step {
            Step::Knife => Self::Knife,
            Step::Spin => Self::Spin {
                usable: allowance.usable_items(boat, chart),
                spins_to_come: allowance.spins_to_come,
            },
            Step::Lane { rest } => Self::Lane {
                steps: rest.steps,
                ways: Lane::BOTH.map(|lane| Way::by(lane, rest, boat, chart)).into(),
            },
            Step::Chandlery { rest } => {
                let ware =
                    |item: Item| Ware { item, price: item.price(), affordable: boat.can_buy(item) };
                Self::Chandlery { steps: rest.steps, wares: Item::ALL.map(ware).into() }
            }
            Step::Task { ref text } => {
                Self::Task { text: text.clone(), task_id: Tasks::id_of(text) }
            }
            Step::Customs => Self::Customs,
        }
    }
}

impl Way {
    fn by(lane: Lane, rest: Leg, boat: &Boat, chart: &Chart) -> Self {
        let toll = chart.toll(boat.position, lane);
        let first = chart.next(boat.position, Some(lane));
        let onwards = std::iter::successors(first, |&at| chart.next(at, None));
        let way: Vec<_> = onwards.take(rest.steps.into()).collect();
        let to = way.last().copied().unwrap_or(boat.position);
        let ends_there = rest.steps > 0 && way.len() == usize::from(rest.steps);
        Self {
            lane,
            toll,
            affordable: boat.ensure_can_pay(toll).is_ok(),
            to,
            space: chart.space(to),
            acts: ends_there && rest.by == Drive::Spin && to != Position::LastLight,
        }
    }
}
