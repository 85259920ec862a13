use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::crew::Crew;
use super::harbour::Harbour;
use super::pearls::Moment;
use super::phase::{Next, Play};
use super::view::PhaseName;
use super::{Context, View};
use crate::engine::rank;
use crate::{SeatId, Standing};

/// Fixed when the game ends, whoever comes or goes afterwards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "QuaylightResults")]
pub(super) struct Results {
    /// Best first.
    pub(super) standings: Vec<Standing>,
    /// A player who never won a pearl has none.
    pub(super) moments: BTreeMap<SeatId, Moment>,
    pub(super) ending: Ending,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "QuaylightEnding")]
pub(super) enum Ending {
    PlayedOut,
    KeeperLeft,
    TooFewPlayers,
    OutOfPuzzles,
}

impl Results {
    /// The keeper is first alone, even one who was chosen by lot.
    pub(super) fn new(crew: &Crew, keeper: Option<SeatId>, ending: Ending) -> Self {
        let entry = |seat| (seat, crew.chest(seat), (Some(seat) == keeper, crew.chest(seat)));
        Self { standings: rank(crew.seats().map(entry)), moments: crew.best_moments(), ending }
    }

    pub(super) fn winners(&self) -> Vec<SeatId> {
        self.standings.iter().filter(|it| it.place == 1).map(|it| it.seat).collect()
    }
}

impl Play for Results {
    fn time_up(&mut self, _: &mut Harbour, _: &mut Context) -> Next {
        Next::Stay
    }

    fn show(&self, view: &mut View, _: &Harbour) {
        view.phase = PhaseName::Over;
        view.results = Some(self.clone());
    }
}
