use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::carryover::Carryover;
use super::player::{Ending, Entry, Moment, Player};
use super::trip::{Trip, Wreck};
use super::wheel::{FRESH, Spoke};
use super::{Fish, Haul, TRIPS_A_GAME};
use crate::SeatId;
use crate::engine::{BestScoreView, CommonView, Rules, Shown, StandingView};

/// The whole game but its luck.
#[derive(Serialize, TS)]
#[ts(rename = "HaulView")]
pub struct View {
    pub(super) phase: Phase,
    #[serde(flatten)]
    pub(super) common: CommonView,
    /// Which of their trips the player on turn is making, from 1.
    pub(super) trip: usize,
    pub(super) trips: usize,
    pub(super) wheel: Vec<Spoke>,
    /// The wheel as each trip finds it. A spoke that differs in `wheel` is worn.
    pub(super) fresh_wheel: Vec<Spoke>,
    /// The last cast's spoke, even if that cast ended a trip.
    pub(super) landed: Option<usize>,
    /// How many casts this trip has made.
    pub(super) casts: u32,
    pub(super) net: Fish,
    /// The fish that lie in the wreck.
    pub(super) wreck: Fish,
    pub(super) odds: Odds,
    /// The spokes that the player on turn may mend, each with the odds that mending it would give.
    pub(super) mendable: BTreeMap<usize, Odds>,
    /// Who made the trip before this one. It is the last in their logbook.
    pub(super) last_out: Option<SeatId>,
    /// Those who have yet to finish this trip, in the order in which they go, starting with `turn`.
    pub(super) still_to_sail: Vec<SeatId>,
    /// Whether the last trips go by score, highest first. If not, they go by seat like the others.
    pub(super) leader_first: bool,
    pub(super) players: BTreeMap<SeatId, PlayerView>,
    /// Empty until the game is over.
    pub(super) standings: Vec<StandingView>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "HaulPhase")]
pub(super) enum Phase {
    Fishing,
    Over,
}

/// The prospects of the next cast.
#[derive(Debug, PartialEq, Serialize, TS)]
#[ts(rename = "HaulOdds")]
pub(super) struct Odds {
    /// How many of the spokes would end the trip.
    pub(super) snags: usize,
    /// The average change in the net, to a tenth of a fish.
    pub(super) worth: f64,
    /// The most that it could add.
    pub(super) best: Fish,
}

#[derive(Serialize, TS)]
#[ts(rename = "HaulPlayer")]
pub(super) struct PlayerView {
    pub(super) score: Fish,
    pub(super) mends: u32,
    pub(super) logbook: Vec<EntryView>,
    /// Null until the game is over.
    pub(super) best_moment: Option<Moment>,
}

/// A finished trip.
#[derive(Serialize, TS)]
#[ts(rename = "HaulEntry")]
pub(super) struct EntryView {
    pub(super) ending: Ending,
    /// What the net held at the end, whether or not it was landed.
    net: Fish,
    casts: u32,
    /// How much of the net came out of the wreck.
    salvage: Fish,
}

#[derive(Serialize, TS)]
#[ts(rename = "HaulCarryover")]
pub(crate) struct CarryoverView {
    wreck: Fish,
    /// Highest first. Of equal scores, the earlier stands higher.
    best: Vec<BestScoreView>,
}

impl View {
    pub(super) fn of(game: &Haul) -> Self {
        let Haul { trip, wreck, landed, .. } = *game;
        let at_sea = game.at_sea();
        let has_a_mend = at_sea.is_some_and(|(_, player)| player.mends > 0);
        let after_mending = |spoke| Some((spoke, Odds::of(trip.mended(spoke)?, wreck)));
        let show = |(seat, player)| (seat, PlayerView::of(player, at_sea.is_none()));
        Self {
            phase: if at_sea.is_some() { Phase::Fishing } else { Phase::Over },
            common: CommonView::of(game),
            trip: at_sea.map_or(TRIPS_A_GAME, |(_, player)| player.logbook.len() + 1),
            trips: TRIPS_A_GAME,
            wheel: trip.wheel.spokes().into(),
            fresh_wheel: FRESH.into(),
            landed,
            casts: trip.casts,
            net: trip.net,
            wreck: wreck.0,
            odds: Odds::of(trip, wreck),
            mendable: trip.wheel.worn().filter(|_| has_a_mend).filter_map(after_mending).collect(),
            last_out: game.last_out(),
            still_to_sail: game.still_to_sail(),
            leader_first: game.leader_first,
            players: game.present().map(show).collect(),
            standings: StandingView::of_each(&game.standings().unwrap_or_default()),
        }
    }
}

impl Odds {
    fn of(trip: Trip, wreck: Wreck) -> Self {
        let gains = trip.wheel.spokes().map(|spoke| trip.gain(spoke, wreck));
        Self {
            snags: trip.wheel.snags(),
            worth: (trip.worth_of_a_cast(wreck) * 10.0).round() / 10.0,
            best: gains.into_iter().max().unwrap_or(0),
        }
    }
}

impl PlayerView {
    fn of(player: &Player, over: bool) -> Self {
        Self {
            score: player.score(),
            mends: player.mends,
            logbook: player.logbook.iter().map(EntryView::of).collect(),
            best_moment: over.then(|| player.best_moment()),
        }
    }
}

impl EntryView {
    fn of(&Entry { ending, net, casts, salvage }: &Entry) -> Self {
        Self { ending, net, casts, salvage }
    }
}

impl Shown for Carryover {
    type View = CarryoverView;

    fn view(&self) -> CarryoverView {
        let catches = self.best.view().into_iter().filter(|best| best.score > 0);
        CarryoverView { wreck: self.wreck.0, best: catches.collect() }
    }
}
