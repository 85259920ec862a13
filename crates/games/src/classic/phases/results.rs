use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Phase;
use crate::classic::money::{Dollars, Win};
use crate::classic::wire::{PhaseView, ResultsView};
use crate::classic::{Contest, Context, Next, Sides};
use crate::engine::StandingView;
use crate::words::{ContestEvent, Ending, Play};
use crate::{SeatId, Standing};

/// For a side that has no money and solved nothing.
const CONSOLATION: Dollars = 1_000;

/// Fixed when the game ends, whoever comes or goes afterwards.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Results {
    standings: Vec<Standing>,
    best_wins: BTreeMap<SeatId, Win>,
    consoled: Vec<SeatId>,
    ending: Ending,
    envelope: Option<Dollars>,
}

impl Results {
    /// Pays the consolation, which changes no place.
    pub(in crate::classic) fn new(
        ending: Ending,
        envelope: Option<Dollars>,
        sides: &mut Sides,
        context: &mut Context,
    ) -> Self {
        let empty_handed =
            sides.scores().filter(|(_, bank)| bank.dollars == 0 && bank.best.is_none());
        let empty_handed: Vec<_> = empty_handed.map(|(side, _)| side).collect();

        for &side in &empty_handed {
            if let Some(bank) = sides.score_mut(side) {
                bank.dollars = CONSOLATION;
            }
        }
        let standings = sides.rank(|side, bank| {
            (bank.dollars, if empty_handed.contains(&side) { 0 } else { bank.dollars })
        });
        context.announce(ContestEvent::game_over(&standings));
        let best_wins = sides.by_seat().filter_map(|(actor, bank)| Some((actor.seat, bank.best?)));
        let consoled = sides.seats_of_all(empty_handed);
        Self { standings, best_wins: best_wins.collect(), consoled, ending, envelope }
    }

    pub(super) fn view(&self) -> PhaseView {
        let results = ResultsView {
            standings: StandingView::of_each(&self.standings),
            moments: self.best_wins.iter().map(|(&seat, &win)| (seat, win.into())).collect(),
            consoled: self.consoled.clone(),
            ending: self.ending.into(),
        };
        PhaseView::Over { results, envelope: self.envelope }
    }
}

impl Play<Phase> for Results {
    fn time_up(&mut self, _: &mut Contest, _: &mut Context) -> Next {
        Next::Stay
    }

    fn standings(&self) -> Option<&[Standing]> {
        Some(&self.standings)
    }

    fn consoled(&self) -> &[SeatId] {
        &self.consoled
    }
}
