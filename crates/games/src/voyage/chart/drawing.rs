//! Draws a chart. Short lanes are thick with treasure and hazards, and long ones are thin and safe.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::SliceRandom;
use rand::seq::index::sample;

use super::Space::{self, *};
use super::{Chart, Lane, Position, Reach, Sea};
use crate::sea::{Reaches, scatter};
use crate::voyage::deck::Deck;

const SEAS: usize = 9;
const SHORTEST_ROUTE: usize = 68;
const LONGEST_ROUTE: usize = 120;
const SHORT_LANE: RangeInclusive<usize> = 5..=8;
const LONG_LANE: RangeInclusive<usize> = 11..=14;
/// A pot set any later would seldom be hauled before its boat is in.
const SEAS_WITH_LOBSTERS: usize = 6;

impl Chart {
    pub(in crate::voyage) fn draw(rng: &mut impl Rng) -> Self {
        let shorts = lane_lengths(SHORTEST_ROUTE, SHORT_LANE, rng);
        let longs = lane_lengths(LONGEST_ROUTE, LONG_LANE, rng);
        let mut stock = Stock::new();
        let reaches = seas(rng).into_iter().enumerate().map(|(number, sea)| {
            // Nobody pays a toll on their first move.
            let fork = if number == 0 { Buoy } else { stock.forks.deal(rng).unwrap_or(Buoy) };
            let short = scatter(&stock.for_a_short_lane(fork, rng), shorts[number], rng);
            let long = scatter(&stock.for_a_long_lane(rng), longs[number], rng);
            Reach { sea, fork, short, long }
        });
        let mut chart = Self { reaches: reaches.collect(), floats: Vec::new() };
        chart.replace_late_lobsters();
        chart.set_floats_adrift();
        chart
    }

    fn replace_late_lobsters(&mut self) {
        let late = self.reaches.iter_mut().skip(SEAS_WITH_LOBSTERS);
        let spaces = late.flat_map(|reach| reach.short.iter_mut().chain(&mut reach.long));
        spaces.filter(|space| **space == LobsterGround).for_each(|space| *space = Purse);
    }

    /// A float is dealt as a space, but lies over open water like any other.
    fn set_floats_adrift(&mut self) {
        for (reach, lane) in (0..SEAS).map(|reach| (reach, Lane::Short)) {
            for index in 0..self.lane(reach, lane).len() {
                let position = Position::Lane { reach, lane, index };
                if self.space(position) == StrayFloat {
                    self.clear(position);
                    self.floats.push(position);
                }
            }
        }
    }
}

/// Where the spaces come from. A chart goes through each deck, and so has every kind.
struct Stock {
    forks: Deck<Space>,
    treasure: Deck<Space>,
    hazards: Deck<Space>,
    chances: Deck<Space>,
    breezes: Deck<Space>,
    /// One card for each sea, so that fair weather comes once.
    landmarks: Deck<Space>,
}

impl Stock {
    fn new() -> Self {
        Self {
            forks: Deck::of([Lock, Lock, Lock, Buoy, Buoy, Buoy, Buoy, Buoy]),
            treasure: Deck::of([Purse, Purse, SeaChest, OysterBed, FishMarket, LobsterGround]),
            hazards: Deck::of([StrayFloat, Eddy, Gulls, Gulls, DriftNet, Sandbank, CustomsLaunch]),
            chances: Deck::of([TideRace, Flotsam, Flotsam]),
            breezes: Deck::of([SmoothWater, Gust, Swell]),
            landmarks: Deck::of(
                [[Chandlery; 4], [SeaChest; 4]].concat().into_iter().chain([FairWeather]),
            ),
        }
    }

    /// A lock's toll buys a third treasure.
    fn for_a_short_lane(&mut self, fork: Space, rng: &mut impl Rng) -> Vec<Space> {
        let extra = if fork == Lock { self.treasure.deal(rng) } else { self.chances.deal(rng) };
        let treasure = [self.treasure.deal(rng), self.treasure.deal(rng)];
        let hazards = [self.hazards.deal(rng), self.hazards.deal(rng)];
        treasure.into_iter().chain(hazards).chain([extra]).flatten().collect()
    }

    fn for_a_long_lane(&mut self, rng: &mut impl Rng) -> Vec<Space> {
        let dealt = [self.landmarks.deal(rng), self.breezes.deal(rng), self.breezes.deal(rng)];
        dealt.into_iter().flatten().chain([Gathering, Gathering, Flotsam]).collect()
    }
}

/// Every voyage sets out through the shallows and ends by moonlight.
fn seas(rng: &mut impl Rng) -> [Sea; SEAS] {
    use Sea::*;
    let mut seas = [Shallows, Kelp, Fog, Ice, Coral, Storm, Embers, Doldrums, Moonlight];
    seas[1..SEAS - 1].shuffle(rng);
    seas
}

/// Lengths within `range` for one lane of each sea, which with the forks make `route` moves.
fn lane_lengths(route: usize, range: RangeInclusive<usize>, rng: &mut impl Rng) -> [usize; SEAS] {
    let (least, most) = range.into_inner();
    let mut lengths = [least; SEAS];
    let spare = route - SEAS * (least + 1);
    for slot in sample(rng, SEAS * (most - least), spare) {
        lengths[slot % SEAS] += 1;
    }
    lengths
}
