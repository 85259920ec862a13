mod bonus;
mod results;
mod reveal;
mod round;
mod speed;
mod toss_up;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub(super) use self::bonus::Bonus;
pub(super) use self::results::Results;
use self::reveal::Reveal;
pub(super) use self::round::Round;
pub(super) use self::speed::Speed;
use super::money::{Dollars, RoundMoney};
use super::wheel::WHEEL;
use super::wire::{PhaseView, Score};
use super::{Action, Bank, Contest, Context, Event, View};
use crate::CommonView;
use crate::engine::Actor;
use crate::words::{Ballot, CommonAction, Ending, Parts, Phases, Play, Race, Settings};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Voting(Ballot),
    /// A tiebreak is a toss-up too.
    TossUp(Race),
    Round(Round),
    Speed(Speed),
    Bonus(Bonus),
    Reveal(Reveal),
    Over(Results),
}

impl Phase {
    fn round_money(&self) -> Option<&RoundMoney> {
        match self {
            Self::Round(round) => Some(round.money()),
            Self::Speed(speed) => Some(speed.money()),
            _ => None,
        }
    }

    fn envelope(&self) -> Option<Dollars> {
        match self {
            Self::Bonus(bonus) => Some(bonus.envelope()),
            Self::Reveal(reveal) => reveal.envelope(),
            _ => None,
        }
    }
}

impl Phases for Phase {
    const MINUTES: RangeInclusive<u32> = 9..=13;

    type Settings = ();
    type Score = Bank;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn parts(settings: Settings, (): &()) -> Parts {
        Parts::usual(settings.rounds)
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
        contest.end(Ending::TooFewPlayers, self.envelope(), context)
    }

    fn current(&self) -> &dyn Play<Self> {
        match self {
            Self::Voting(ballot) => ballot,
            Self::TossUp(race) => race,
            Self::Round(round) => round,
            Self::Speed(speed) => speed,
            Self::Bonus(bonus) => bonus,
            Self::Reveal(reveal) => reveal,
            Self::Over(results) => results,
        }
    }

    fn current_mut(&mut self) -> &mut dyn Play<Self> {
        match self {
            Self::Voting(ballot) => ballot,
            Self::TossUp(race) => race,
            Self::Round(round) => round,
            Self::Speed(speed) => speed,
            Self::Bonus(bonus) => bonus,
            Self::Reveal(reveal) => reveal,
            Self::Over(results) => results,
        }
    }

    fn view(&self, contest: &Contest, common: CommonView, covered: bool) -> View {
        let mut phase = match self {
            Self::Voting(ballot) => PhaseView::Voting { ballot: ballot.view() },
            Self::TossUp(race) => toss_up::view(race, contest),
            Self::Round(round) => PhaseView::Round(round.view()),
            Self::Speed(speed) => PhaseView::Speed(speed.view()),
            Self::Bonus(bonus) => PhaseView::Bonus(bonus.view(&contest.sides)),
            Self::Reveal(reveal) => reveal.view(contest),
            Self::Over(results) => results.view(),
        };
        if let Some(phrase) = phase.phrase_mut() {
            contest.veil(phrase, covered);
        }
        let score = |(Actor { seat, side }, bank): (_, &Bank)| {
            let round = self.round_money().map_or(0, |money| money.of(side));
            (seat, Score { round, bank: bank.dollars })
        };
        let scores = contest.sides.by_seat().map(score).collect();
        View { phase, common, contest: contest.view(self.current()), scores, wheel: &WHEEL }
    }
}
