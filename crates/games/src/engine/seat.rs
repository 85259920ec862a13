use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Untimely;
use crate::{Level, Refusal};

/// Counts up from 1 and is never reused in a room, so the order of ids is seat order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct SeatId(pub u32);

/// What a game may know about someone in the room.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seat {
    pub id: SeatId,
    pub name: String,
    /// Always true for a bot.
    pub online: bool,
    pub bot: Option<Level>,
}

/// Everyone seated in the room, whether or not they are in the running game.
#[derive(Debug, Clone, Copy)]
pub struct Roster<'a> {
    /// Sorted by id.
    pub seats: &'a [Seat],
    /// Who wears the crown now.
    pub host: Option<SeatId>,
    /// A team is known by its place here. Only a show heeds this or `finalist`.
    pub teams: &'a [Vec<SeatId>],
    /// Whom the host has picked to play the finale.
    pub finalist: Option<SeatId>,
}

impl<'a> Roster<'a> {
    pub fn new(seats: &'a [Seat], host: Option<SeatId>) -> Self {
        Self { seats, host, teams: &[], finalist: None }
    }

    pub fn get(self, id: SeatId) -> Option<&'a Seat> {
        let index = self.seats.binary_search_by_key(&id, |seat| seat.id).ok()?;
        self.seats.get(index)
    }

    pub fn name(self, id: SeatId) -> &'a str {
        self.get(id).map_or("someone", |seat| &seat.name)
    }

    pub fn is_online(self, id: SeatId) -> bool {
        self.get(id).is_some_and(|seat| seat.online)
    }

    pub fn is_bot(self, id: SeatId) -> bool {
        self.get(id).is_some_and(|seat| seat.bot.is_some())
    }

    pub(crate) fn is_a_person_online(self, id: SeatId) -> bool {
        self.is_online(id) && !self.is_bot(id)
    }

    pub(crate) fn team_of(self, id: SeatId) -> Option<usize> {
        self.teams.iter().position(|team| team.contains(&id))
    }

    pub(crate) fn ensure_turn(self, turn: SeatId, seat: SeatId) -> Result<(), Refusal> {
        if turn == seat {
            return Ok(());
        }
        Err(Untimely::NotYourTurn { seat: turn, name: self.name(turn).to_owned() }.into())
    }
}
