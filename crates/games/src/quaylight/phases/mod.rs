mod bottles;
mod lighthouse;
mod lookout;
mod regatta;
mod results;
mod reveal;
mod round;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub(super) use self::lighthouse::Lighthouse;
pub(super) use self::regatta::{Beat, Regatta};
pub(super) use self::results::Results;
pub(super) use self::reveal::Outcome;
use self::reveal::Reveal;
pub(super) use self::round::Round;
use super::wheel::WHEEL;
use super::wire::{PhaseName, Score};
use super::{Action, Contest, Context, Event, Player, View, order, upgrade};
use crate::CommonView;
use crate::engine::{Actor, SideId};
use crate::words::{Ballot, BallotAction, Ending, Phases, Play, Race, RunningOrder, Settings};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Voting(Ballot),
    /// A tiebreak is a lookout too.
    Lookout(Race),
    Round(Round),
    Regatta(Regatta),
    Lighthouse(Lighthouse),
    Reveal(Reveal),
    Over(Results),
}

impl Phase {
    /// Whoever has reached the lighthouse, and so has won.
    pub(super) fn keeper(&self) -> Option<SideId> {
        match self {
            Self::Lighthouse(lighthouse) => Some(lighthouse.keeper()),
            Self::Reveal(reveal) => reveal.keeper(),
            _ => None,
        }
    }
}

impl Phases for Phase {
    const MINUTES: RangeInclusive<u32> = 9..=14;

    type Score = Player;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn running_order(settings: Settings) -> RunningOrder {
        order::running_order(settings)
    }

    fn voting(ballot: Ballot) -> Self {
        Self::Voting(ballot)
    }

    fn is_voting(&self) -> bool {
        matches!(self, Self::Voting(_))
    }

    fn ballot_action(action: &Action) -> Option<BallotAction<'_>> {
        match action {
            Action::Vote { category } => Some(BallotAction::Vote(category)),
            Action::Unvote { category } => Some(BallotAction::Unvote(category)),
            Action::Suggest { name } => Some(BallotAction::Suggest(name)),
            Action::CloseVoting => Some(BallotAction::Close),
            _ => None,
        }
    }

    fn open(contest: &mut Contest, context: &mut Context) -> Self {
        contest.begin_lookout(context)
    }

    fn cut_short(&self, contest: &mut Contest, context: &mut Context) -> Self {
        contest.end(Ending::TooFewPlayers, self.keeper(), context)
    }

    fn current(&self) -> &dyn Play<Self> {
        match self {
            Self::Voting(ballot) => ballot,
            Self::Lookout(race) => race,
            Self::Round(round) => round,
            Self::Regatta(regatta) => regatta,
            Self::Lighthouse(lighthouse) => lighthouse,
            Self::Reveal(reveal) => reveal,
            Self::Over(results) => results,
        }
    }

    fn current_mut(&mut self) -> &mut dyn Play<Self> {
        match self {
            Self::Voting(ballot) => ballot,
            Self::Lookout(race) => race,
            Self::Round(round) => round,
            Self::Regatta(regatta) => regatta,
            Self::Lighthouse(lighthouse) => lighthouse,
            Self::Reveal(reveal) => reveal,
            Self::Over(results) => results,
        }
    }

    fn view(&self, contest: &Contest, common: CommonView, covered: bool) -> View {
        let score = |(Actor { seat, .. }, player): (_, &Player)| {
            (seat, Score { chest: player.chest, ..Score::default() })
        };
        let mut view = View {
            common,
            contest: contest.view(self.current()),
            scores: contest.sides.by_seat().map(score).collect(),
            vowel_price: round::OPENING_VOWEL_PRICE,
            oil: lighthouse::FULL_OIL,
            wheel: WHEEL.to_vec(),
            ..View::default()
        };
        match self {
            Self::Voting(ballot) => {
                view.phase = PhaseName::Voting;
                view.ballot = Some(ballot.view());
            }
            Self::Lookout(race) => lookout::show(race, &mut view, &contest.sides),
            Self::Round(round) => round.show(&mut view, &contest.sides),
            Self::Regatta(regatta) => regatta.show(&mut view, &contest.sides),
            Self::Lighthouse(lighthouse) => lighthouse.show(&mut view, &contest.sides),
            Self::Reveal(reveal) => reveal.show(&mut view, contest),
            Self::Over(results) => results.show(&mut view),
        }
        if covered {
            view.phrase.cover();
        }
        view
    }

    fn upgrade(saved: &mut serde_json::Value, format: u32) {
        if format == 1 {
            upgrade::from_format_1(saved);
        }
    }
}
