//! One More Haul: push your luck on a wheel that wears out.

mod bot;
mod carryover;
mod foul;
mod player;
#[cfg(test)]
mod tests;
mod trip;
mod view;
mod wheel;
mod wire;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rand::RngExt;
use serde::{Deserialize, Serialize};

pub(crate) use self::carryover::Carryover;
use self::foul::Foul;
use self::player::{Ending, Entry, Player};
use self::trip::{Trip, Wreck};
pub(crate) use self::view::View;
use self::wheel::{SPOKES, Spoke};
pub(crate) use self::wire::{Action, Event};
use crate::engine::{Rules, Untimely, offers, rank};
use crate::{Context, Luck, Offers, Refusal, Roster, SeatId, Standing};

type Fish = u32;

const TRIPS_A_GAME: usize = 5;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Haul {
    /// Their logbooks say whose turn it is, and when the game is over.
    players: BTreeMap<SeatId, Player>,
    /// The trip of the player on turn. It is fresh once the game is over.
    trip: Trip,
    wreck: Wreck,
    /// Where the wheel stands. It outlasts the trip, so that a Snag can be seen.
    landed: Option<usize>,
    luck: Luck,
    /// Whether the last trips go by score. A game that was saved without this keeps to seat order.
    #[serde(default)]
    leader_first: bool,
}

impl Rules for Haul {
    const PLACES: RangeInclusive<usize> = 1..=8;
    const MINUTES: RangeInclusive<u32> = 1..=8;

    type Settings = ();
    type Carryover = Carryover;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn start(
        players: &[SeatId],
        (): &(),
        carryover: &Carryover,
        luck: Luck,
        _: &mut Context<Event>,
    ) -> Result<Self, Refusal> {
        Ok(Self {
            players: players.iter().map(|&seat| (seat, Player::new())).collect(),
            trip: Trip::default(),
            wreck: carryover.wreck,
            landed: None,
            luck,
            leader_first: true,
        })
    }

    fn act(
        &mut self,
        seat: SeatId,
        action: Action,
        context: &mut Context<Event>,
    ) -> Result<(), Refusal> {
        let turn = self.turn().ok_or(Untimely::GameOver)?;
        self.players.get(&seat).ok_or(Untimely::NotPlaying)?;
        context.roster.ensure_turn(turn, seat)?;
        match action {
            Action::Cast => self.cast(seat, context),
            Action::HeadHome if self.trip.has_cast() => self.end_trip(seat, Ending::Home, context),
            Action::HeadHome => return Err(Foul::NotCastYet.into()),
            Action::Mend { spoke } => self.mend(seat, spoke, context)?,
        }
        Ok(())
    }

    fn offers(&self, seat: SeatId, _: Roster) -> Offers {
        let Some((_, player)) = self.at_sea().filter(|&(turn, _)| turn == seat) else {
            return Offers::new();
        };
        let may_mend = player.mends > 0 && self.trip.wheel.worn().next().is_some();
        offers([("cast", true), ("head_home", self.trip.has_cast()), ("mend", may_mend)])
    }

    fn view(&self, _covered: bool) -> View {
        View::of(self)
    }

    fn playing(&self) -> Vec<SeatId> {
        self.present().map(|(seat, _)| seat).collect()
    }

    fn turn(&self) -> Option<SeatId> {
        self.at_sea().map(|(seat, _)| seat)
    }

    fn skip(&mut self, context: &mut Context<Event>) -> Result<(), Refusal> {
        let seat = self.turn().ok_or(Untimely::GameOver)?;
        self.end_trip(seat, Ending::Skipped, context);
        Ok(())
    }

    fn join(&mut self, seat: SeatId, _: &mut Context<Event>) {
        self.set_gone(seat, false);
    }

    fn leave(&mut self, seat: SeatId, context: &mut Context<Event>) {
        self.set_gone(seat, true);
        if self.turn() == Some(seat) {
            self.end_trip(seat, Ending::Skipped, context);
        }
    }

    fn standings(&self) -> Option<Vec<Standing>> {
        let scores = self.present().map(|(seat, player)| (seat, player.score(), player.score()));
        self.turn().is_none().then(|| rank(scores))
    }

    fn update_carryover(&self, carryover: &mut Carryover, roster: Roster) {
        carryover.wreck = self.wreck;
        if let Some(standings) = self.standings() {
            carryover.best.record(&standings, roster);
        }
    }
}

impl Haul {
    fn cast(&mut self, seat: SeatId, context: &mut Context<Event>) {
        let spoke = self.luck.draw().random_range(0..SPOKES);
        let found = self.trip.wheel.spoke(spoke);
        let gained = self.trip.land_on(spoke, &mut self.wreck);
        self.landed = Some(spoke);
        context.announce(Event::Cast { seat, spoke, found, gained });
        if found == Spoke::Snag {
            self.end_trip(seat, Ending::Snagged, context);
        } else if self.trip.wheel.snags() == SPOKES {
            self.end_trip(seat, Ending::WoreOut, context);
        }
    }

    fn mend(
        &mut self,
        seat: SeatId,
        spoke: usize,
        context: &mut Context<Event>,
    ) -> Result<(), Refusal> {
        let player = self.players.get_mut(&seat).ok_or(Untimely::NotPlaying)?;
        let mends_left = player.mends.checked_sub(1).ok_or(Foul::NoMends)?;
        self.trip.wheel = self.trip.wheel.mended(spoke).ok_or(Foul::NotWorn)?;
        player.mends = mends_left;
        context.announce(Event::Mended { seat, spoke, restored: self.trip.wheel.spoke(spoke) });
        Ok(())
    }

    fn end_trip(&mut self, seat: SeatId, ending: Ending, context: &mut Context<Event>) {
        let entry = std::mem::take(&mut self.trip).into_entry(ending);
        let sunk = if ending == Ending::Snagged { self.wreck.swallow_half(entry.net) } else { 0 };
        self.log(seat, entry);
        context.announce(Event::TripEnded { seat, ending, net: entry.net, sunk });
        self.pass_over_the_gone();
    }

    /// Their trips go by as skipped, so a player who is let back in falls into step.
    fn pass_over_the_gone(&mut self) {
        while let Some((seat, Player { gone: true, .. })) = self.at_sea() {
            self.log(seat, Trip::default().into_entry(Ending::Skipped));
        }
    }

    fn log(&mut self, seat: SeatId, entry: Entry) {
        if let Some(player) = self.players.get_mut(&seat) {
            player.logbook.push(entry);
        }
    }

    /// Results are final, whoever comes or goes after them.
    fn set_gone(&mut self, seat: SeatId, gone: bool) {
        if self.turn().is_some()
            && let Some(player) = self.players.get_mut(&seat)
        {
            player.gone = gone;
        }
    }

    /// The player whose next trip comes soonest.
    fn at_sea(&self) -> Option<(SeatId, &Player)> {
        let next_trips = self.players.iter().map(|(&seat, player)| (seat, player));
        next_trips
            .filter(|(_, player)| player.logbook.len() < TRIPS_A_GAME)
            .min_by_key(|&(seat, player)| self.place_in_line(seat, player, player.logbook.len()))
    }

    /// Of those still in the game, the player whose trip ended last.
    fn last_out(&self) -> Option<SeatId> {
        let last_trips = self.present().filter_map(|(seat, player)| {
            Some((self.place_in_line(seat, player, player.logbook.len().checked_sub(1)?), seat))
        });
        last_trips.max().map(|(_, seat)| seat)
    }

    /// Those who have yet to finish the trip under way, from the player at sea onwards.
    fn still_to_sail(&self) -> Vec<SeatId> {
        let Some(trip) = self.at_sea().map(|(_, player)| player.logbook.len()) else {
            return Vec::new();
        };
        let mut line: Vec<_> = self.present().filter(|(_, it)| it.logbook.len() == trip).collect();
        line.sort_by_key(|&(seat, player)| self.place_in_line(seat, player, trip));
        line.into_iter().map(|(seat, _)| seat).collect()
    }

    /// Sorts trips into the order of play. `trip` counts from 0.
    fn place_in_line(&self, seat: SeatId, player: &Player, trip: usize) -> impl Ord + use<> {
        // Knowing the score to beat is worth much, so it goes to those who are behind.
        let by_score = self.leader_first && trip + 1 == TRIPS_A_GAME;
        (trip, by_score.then(|| Reverse(player.score_before(trip))), seat)
    }

    fn present(&self) -> impl Iterator<Item = (SeatId, &Player)> {
        self.players.iter().filter(|(_, player)| !player.gone).map(|(&seat, player)| (seat, player))
    }
}
