use serde::{Deserialize, Serialize};
use wheelhouse_games::{Roster, SeatId};

use crate::parts::seats::Seats;
use crate::parts::teams::Teams;

/// How the players are arranged for a show. It is kept through any other game.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lineup {
    pub(crate) teams: Teams,
    /// Whom the host has picked to play the finale.
    pub(crate) finalist: Option<SeatId>,
}

impl Lineup {
    pub(crate) fn roster<'a>(&'a self, seats: &'a Seats, host: Option<SeatId>) -> Roster<'a> {
        Roster { teams: self.teams.all(), finalist: self.finalist, ..seats.roster(host) }
    }

    /// The seat has left the room, though it may be readmitted.
    pub(crate) fn bench(&mut self, seat: SeatId) {
        self.teams.bench(seat);
        self.finalist.take_if(|finalist| *finalist == seat);
    }
}
