use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::Question;
use crate::engine::{CommonView, Rules};
use crate::sea::{LedgerView, Reaches};
use crate::voyage::amounts::{AMOUNTS, Amounts, Coins};
use crate::voyage::boat::{Boat, Reason};
use crate::voyage::chart::{Lane, Position, Reach, Sea, Space};
use crate::voyage::item::Item;
use crate::voyage::{Voyage, places};
use crate::{SeatId, Time};

/// All of a match but its luck.
#[derive(Serialize, TS)]
#[ts(rename = "VoyageView")]
pub struct View {
    #[serde(flatten)]
    pub(crate) common: CommonView,
    #[serde(flatten)]
    pub(crate) question: Question,
    pub(crate) chart: ChartView,
    /// Where stray floats lie. Each covers the space under it.
    pub(crate) floats: Vec<Position>,
    /// Until the flotsam deck is shuffled again.
    pub(crate) cards_left: usize,
    /// The wheel's last number.
    pub(crate) spun: Option<u8>,
    /// Who won the dice.
    pub(crate) first: Option<SeatId>,
    amounts: Amounts,
    pub(crate) players: BTreeMap<SeatId, Player>,
    /// Best first, as the match stands.
    pub(crate) ranking: Vec<SeatId>,
    end_needs_majority: bool,
    pub(crate) asked_to_end: Vec<SeatId>,
    /// When the vote ends the match, unless enough offline players are back by then.
    ends_at: Option<Time>,
    pub(crate) began: Time,
}

/// The way from Home Quay to Last Light.
#[derive(Serialize, TS)]
#[ts(rename = "VoyageChart")]
pub(crate) struct ChartView {
    pub(crate) reaches: Vec<ReachView>,
}

/// One sea: a buoy or a lock, and two lanes from it to the next.
#[derive(Serialize, TS)]
#[ts(rename = "VoyageReach")]
pub(crate) struct ReachView {
    sea: Sea,
    fork: Space,
    pub(crate) short: Vec<Space>,
    pub(crate) long: Vec<Space>,
}

#[derive(Serialize, TS)]
#[ts(rename = "VoyagePlayer")]
pub(crate) struct Player {
    pub(crate) position: Position,
    /// The lane picked at the fork where the boat lies.
    pub(crate) heading: Option<Lane>,
    pub(crate) coins: Coins,
    pub(crate) items: Vec<Item>,
    /// By the shortest way.
    pub(crate) spaces_left: usize,
    pub(crate) arrived: bool,
    /// From 1, for the first boat in.
    pub(crate) arrival: Option<usize>,
    /// From 1.
    pub(crate) place: u32,
    /// One is hung.
    pub(crate) fender: bool,
    /// One is set for the next spin.
    topsail: bool,
    /// The next spin is slowed.
    oysters: bool,
    /// How many turns each lobster pot has still to lie. One at 0 pays as this turn ends.
    pub(crate) pots: Vec<u8>,
    pub(crate) missed_turns: u8,
    /// It ran out of coins, and will miss a turn to get some.
    pub(crate) relief: bool,
    pub(crate) ledger: LedgerView<Reason, Reason>,
}

impl View {
    pub(in crate::voyage) fn of(voyage: &Voyage) -> Self {
        let course = &voyage.course;
        let standings = places::standings(voyage);
        let players = standings.iter().filter_map(|standing| {
            let boat = voyage.boats.get(&standing.seat)?;
            Some((standing.seat, Player::of(boat, standing.place, voyage)))
        });
        let show = |Reach { sea, fork, short, long }| ReachView { sea, fork, short, long };
        Self {
            common: CommonView::of(voyage),
            question: Question::of(voyage),
            chart: ChartView { reaches: course.chart.reaches.iter().cloned().map(show).collect() },
            floats: course.chart.floats.clone(),
            cards_left: course.flotsam.cards_left(),
            spun: course.spun,
            first: course.first,
            amounts: AMOUNTS,
            players: players.collect(),
            ranking: standings.iter().map(|standing| standing.seat).collect(),
            end_needs_majority: course.end_needs_majority,
            asked_to_end: voyage.asked_to_end(),
            ends_at: voyage.deadline(),
            began: voyage.began,
        }
    }
}

impl Player {
    fn of(boat: &Boat, place: u32, voyage: &Voyage) -> Self {
        let was_in_first = |other: &&Boat| other.has_arrived() && other.got_there < boat.got_there;
        Self {
            position: boat.position,
            heading: boat.heading(),
            coins: boat.coins(),
            items: boat.items.clone(),
            spaces_left: voyage.course.chart.spaces_left(boat.position),
            arrived: boat.has_arrived(),
            arrival: boat
                .has_arrived()
                .then(|| 1 + voyage.boats.values().filter(was_in_first).count()),
            place,
            fender: boat.fender,
            topsail: boat.topsail,
            oysters: boat.oysters,
            pots: boat.pots.clone(),
            missed_turns: boat.missed_turns,
            relief: boat.relief,
            ledger: boat.ledger.view(),
        }
    }
}
