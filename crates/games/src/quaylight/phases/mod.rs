mod bottles;
mod lighthouse;
mod lookout;
mod open_lookout;
mod regatta;
mod results;
mod reveal;
mod round;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub(super) use self::lighthouse::Lighthouse;
pub(super) use self::open_lookout::OpenLookout;
pub(super) use self::regatta::{Beat, Regatta};
pub(super) use self::results::Results;
pub(super) use self::reveal::Outcome;
use self::reveal::Reveal;
pub(super) use self::round::Round;
use super::wire::{PhaseName, Score};
use super::{Action, Contest, Context, Event, Player, View, upgrade};
use crate::CommonView;
use crate::engine::{Actor, SideId};
use crate::words::{Ballot, CommonAction, Ending, Parts, Phases, Play, Race, Settings};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Voting(Ballot),
    /// A tiebreak is a lookout too.
    Lookout(Race),
    OpenLookout(OpenLookout),
    Round(Round),
    Regatta(Regatta),
    Lighthouse(Lighthouse),
    Reveal(Reveal),
    Over(Results),
}

impl Phase {
    /// Whoever has reached the lighthouse.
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

    type Settings = super::Settings;
    type Score = Player;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn parts(settings: Settings, own: &super::Settings) -> Parts {
        own.parts(Parts::usual(settings.rounds))
    }

    fn voting(ballot: Ballot) -> Self {
        Self::Voting(ballot)
    }

    fn ballot(&self) -> Option<&Ballot> {
        if let Self::Voting(ballot) = self { Some(ballot) } else { None }
    }

    fn ballot_mut(&mut self) -> Option<&mut Ballot> {
        if let Self::Voting(ballot) = self { Some(ballot) } else { None }
    }

    fn common_action(action: &Action) -> Option<CommonAction<'_>> {
        Some(match action {
            Action::Vote { category } => CommonAction::Vote(category),
            Action::Unvote { category } => CommonAction::Unvote(category),
            Action::Suggest { name } => CommonAction::Suggest(name),
            Action::CloseVoting => CommonAction::CloseVoting,
            Action::Ring => CommonAction::Ring,
            &Action::SuggestLetter { letter } => CommonAction::SuggestLetter(letter),
            Action::Solve { text } => CommonAction::Solve(text),
            Action::Pass => CommonAction::Pass,
            _ => return None,
        })
    }

    fn open(contest: &mut Contest, context: &mut Context) -> Self {
        contest.begin_next(None, context)
    }

    fn cut_short(&self, contest: &mut Contest, context: &mut Context) -> Self {
        contest.end(Ending::TooFewPlayers, self.keeper(), context)
    }

    fn current(&self) -> &dyn Play<Self> {
        match self {
            Self::Voting(ballot) => ballot,
            Self::Lookout(race) => race,
            Self::OpenLookout(lookout) => lookout,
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
            Self::OpenLookout(lookout) => lookout,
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
            ..View::default()
        };
        match self {
            Self::Voting(ballot) => {
                view.phase = PhaseName::Voting;
                view.ballot = Some(ballot.view());
            }
            Self::Lookout(race) => lookout::show(race, &mut view, &contest.sides),
            Self::OpenLookout(lookout) => lookout.show(&mut view),
            Self::Round(round) => round.show(&mut view, &contest.sides),
            Self::Regatta(regatta) => regatta.show(&mut view, &contest.sides),
            Self::Lighthouse(lighthouse) => lighthouse.show(&mut view, &contest.sides),
            Self::Reveal(reveal) => reveal.show(&mut view, contest),
            Self::Over(results) => results.show(&mut view),
        }
        contest.veil(&mut view.phrase, covered);
        view
    }

    fn upgrade(saved: &mut serde_json::Value, format: u32) {
        if format == 1 {
            upgrade::from_format_1(saved);
        }
    }
}
