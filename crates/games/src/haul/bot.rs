use std::time::Duration;

use rand::{Rng, RngExt};

use super::player::Ending;
use super::trip::{Trip, Wreck};
use super::view::View;
use super::wheel::{SPOKES, Spoke, Wheel};
use super::{Action, Fish, Haul};
use crate::Level;
use crate::engine::{Bot, Sight};

/// How long the pages take to spin the wheel and fill the net, and to show a trip's end.
const CAST_SHOWS_FOR: Duration = Duration::from_millis(3_000);
const ENDING_SHOWS_FOR: Duration = Duration::from_millis(1_800);
/// A cast worth less than this either way gives anyone pause.
const CLOSE_CALL: f64 = 1.0;

const CASTS_FORESEEN: u32 = 2;
/// The fish that a mend is expected to earn if it is kept, for each trip still to come.
const WORTH_OF_A_KEPT_MEND: f64 = 0.7;
/// Further behind than this, a last trip is played for fish and not for the lead.
const LONGEST_CHASE: Fish = 25;

impl Bot for Haul {
    fn thinking_time(sight: &Sight<View>, rng: &mut impl Rng) -> Duration {
        let pondering = Duration::from_millis(match sight.level {
            Level::Easy => rng.random_range(700..1_500),
            Level::Medium => rng.random_range(200..600),
            Level::Hard => rng.random_range(400..1_000),
        });
        let close_call = sight.view.odds.worth.abs() < CLOSE_CALL;
        still_showing(sight.view) + if close_call { pondering * 2 } else { pondering }
    }

    fn decide(sight: &Sight<View>, rng: &mut impl Rng) -> Option<Action> {
        let cast_if = |bold| if bold { Action::Cast } else { Action::HeadHome };
        Some(match sight.level {
            _ if !sight.may("head_home") || sight.view.net == 0 => Action::Cast,
            Level::Easy => cast_if(rng.random()),
            Level::Medium => cast_if(sight.view.odds.worth > 0.0),
            Level::Hard => plan(sight)?,
        })
    }
}

/// How long people will be watching the move that led to this view.
fn still_showing(view: &View) -> Duration {
    let last_trip = view.last_out.and_then(|seat| view.players.get(&seat)?.logbook.last());
    match last_trip.map(|entry| entry.ending) {
        _ if view.casts > 0 => CAST_SHOWS_FOR,
        Some(Ending::Snagged | Ending::WoreOut) => CAST_SHOWS_FOR + ENDING_SHOWS_FOR,
        Some(Ending::Home | Ending::Skipped) | None => ENDING_SHOWS_FOR,
    }
}

/// Looks a few casts ahead, mends included, and plays the last trip to win.
fn plan(sight: &Sight<View>) -> Option<Action> {
    let view = sight.view;
    let me = view.players.get(&sight.seat)?;
    let trips_to_come = view.trips.saturating_sub(view.trip);
    let rivals = || view.players.iter().filter(|&(&seat, _)| seat != sight.seat);
    let lead = rivals().map(|(_, rival)| rival.score).max().filter(|_| trips_to_come == 0);
    let if_home = me.score.saturating_add(view.net);

    let has_the_last_word = rivals().all(|(_, rival)| rival.logbook.len() == view.trips);
    if has_the_last_word && lead.is_some_and(|lead| (me.score..if_home).contains(&lead)) {
        return Some(Action::HeadHome);
    }
    let chasing = lead.is_some_and(|lead| lead > if_home && lead - if_home <= LONGEST_CHASE);
    let prospect = Prospect {
        trip: Trip { wheel: wheel_in(view), net: view.net, ..Trip::default() },
        wreck: Wreck(view.wreck),
        mends: me.mends,
        price_of_a_mend: WORTH_OF_A_KEPT_MEND * trips_to_come as f64,
    };
    let (action, fish) = prospect.best_way_on(CASTS_FORESEEN);
    Some(if chasing || fish > f64::from(view.net) { action } else { Action::HeadHome })
}

fn wheel_in(view: &View) -> Wheel {
    let mut wheel = Wheel::default();
    let snags = view.wheel.iter().enumerate().filter(|&(_, &spoke)| spoke == Spoke::Snag);
    snags.for_each(|(index, _)| wheel.wear(index));
    wheel
}

/// A trip as it might go. Its methods give the fish that it lands on average.
#[derive(Clone, Copy)]
struct Prospect {
    trip: Trip,
    wreck: Wreck,
    mends: u32,
    price_of_a_mend: f64,
}

impl Prospect {
    /// The better of casting now and mending first.
    fn best_way_on(self, casts: u32) -> (Action, f64) {
        let casting = (Action::Cast, self.after_a_cast(casts));
        let mending = self.with_the_richest_mend().map(|(spoke, mended)| {
            (Action::Mend { spoke }, mended.best_way_on(casts).1 - self.price_of_a_mend)
        });
        mending.filter(|mending| mending.1 > casting.1).unwrap_or(casting)
    }

    fn after_a_cast(self, casts: u32) -> f64 {
        let safe = (0..SPOKES).filter(|&spoke| self.trip.wheel.spoke(spoke) != Spoke::Snag);
        let outcomes = safe.map(|spoke| {
            let mut next = self;
            next.trip.land_on(spoke, &mut next.wreck);
            let at_home = f64::from(next.trip.net);
            if casts > 1 { at_home.max(next.best_way_on(casts - 1).1) } else { at_home }
        });
        outcomes.sum::<f64>() / SPOKES as f64
    }

    fn with_the_richest_mend(self) -> Option<(usize, Self)> {
        let mends = self.mends.checked_sub(1)?;
        let mended = self.trip.wheel.worn().filter_map(|at| Some((at, self.trip.mended(at)?)));
        let (spoke, trip) =
            mended.max_by_key(|&(at, trip)| trip.gain(trip.wheel.spoke(at), self.wreck))?;
        Some((spoke, Self { trip, mends, ..self }))
    }
}
