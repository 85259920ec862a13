use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Phase;
use crate::engine::{SideId, StandingView};
use crate::quaylight::pearls::{Feat, Player};
use crate::quaylight::wire::{PhaseName, ResultsView};
use crate::quaylight::{Contest, Context, Next, Sides, View};
use crate::words::{Ending, Play};
use crate::{SeatId, Standing};

/// Fixed when the game ends, whoever comes or goes afterwards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Results {
    pub(in crate::quaylight) standings: Vec<Standing>,
    moments: BTreeMap<SeatId, Feat>,
    ending: Ending,
}

impl Results {
    /// The keeper is first alone, even one who was chosen by lot.
    pub(in crate::quaylight) fn new(sides: &Sides, keeper: Option<SideId>, ending: Ending) -> Self {
        let standings =
            sides.rank(|side, &Player { chest, .. }| (chest, (Some(side) == keeper, chest)));
        let moments =
            sides.by_seat().filter_map(|(actor, player)| Some((actor.seat, player.best?)));
        Self { standings, moments: moments.collect(), ending }
    }

    pub(super) fn show(&self, view: &mut View) {
        view.phase = PhaseName::Over;
        view.results = Some(ResultsView {
            standings: StandingView::of_each(&self.standings),
            moments: self.moments.iter().map(|(&seat, &feat)| (seat, feat.into())).collect(),
            ending: self.ending.into(),
        });
    }
}

impl Play<Phase> for Results {
    fn time_up(&mut self, _: &mut Contest, _: &mut Context) -> Next {
        Next::Stay
    }

    fn standings(&self) -> Option<&[Standing]> {
        Some(&self.standings)
    }
}
