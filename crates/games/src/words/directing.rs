//! The host's hand in a word game.

use serde::Serialize;

use super::{Answer, Ballot, ContestEvent, Phases, Tally, Verdict, WordGame};
use crate::engine::{Actor, Untimely, ensure, offers};
use crate::{Cause, Context, Direction, Offers, Refusal, Roster, Score, SeatId};

/// Far enough below the limit of a total that no game's pay can reach that.
const HIGHEST_CORRECTED: Score = 100_000_000;

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
enum BadDirection {
    #[error("Next takes a finished phrase down, and none is up.")]
    NothingHeld,
    #[error("No puzzle is being played just now.")]
    NoPuzzleUp,
    #[error("{name} isn't playing this game.")]
    TargetNotPlaying { seat: SeatId, name: String },
    #[error("{name} has {score}, and a score must stay between 0 and {most}.")]
    ScoreOutOfRange { seat: SeatId, name: String, score: Score, most: Score },
    #[error("A correction of 0 would change nothing.")]
    NoCorrection,
}

impl Cause for BadDirection {
    fn coarse_code(&self) -> Option<&'static str> {
        Some(match self {
            Self::NothingHeld | Self::NoPuzzleUp => "not_now",
            Self::TargetNotPlaying { .. } => "not_playing",
            Self::ScoreOutOfRange { .. } | Self::NoCorrection => "bad_request",
        })
    }
}

impl<P: Phases> WordGame<P> {
    pub(super) fn open_directions(&self) -> Offers {
        let phase = self.phase.current();
        offers([
            ("next", phase.revealed().is_some()),
            ("skip_puzzle", phase.unsolved().is_some()),
            ("said_aloud", phase.unsolved().is_some()),
            ("adjust_score", !self.is_over()),
            ("delete_suggestion", self.phase.ballot().is_some_and(Ballot::has_suggestions)),
        ])
    }

    pub(super) fn obey(
        &mut self,
        direction: Direction,
        context: &mut Context<P::Event>,
    ) -> Result<(), Refusal> {
        ensure(!self.is_over(), Untimely::GameOver)?;
        match direction {
            Direction::Next => {
                ensure(self.phase.current().revealed().is_some(), BadDirection::NothingHeld)?;
                self.time_up(context);
            }
            Direction::SkipPuzzle => {
                ensure(self.phase.current().unsolved().is_some(), BadDirection::NoPuzzleUp)?;
                context.announce(ContestEvent::PuzzleSkipped);
                let next = self.phase.current_mut().abandon(&mut self.contest, context);
                self.follow(next);
            }
            Direction::AdjustScore { target, by } => self.adjust_score(target, by, context)?,
            Direction::SaidAloud { target, right } => self.hear(target, right, context)?,
            Direction::DeleteSuggestion { category } => {
                let ballot = self.phase.ballot_mut().ok_or(Untimely::WrongPhase)?;
                context.announce(ballot.delete_suggestion(&category)?);
            }
        }
        Ok(())
    }

    fn adjust_score(
        &mut self,
        seat: SeatId,
        by: Score,
        context: &mut Context<P::Event>,
    ) -> Result<(), BadDirection> {
        let Actor { side, .. } = self.target(seat, context.roster)?;
        ensure(by != 0, BadDirection::NoCorrection)?;
        let contest = &mut self.contest;
        let (score, most) = (Score::from(contest.total(side)), HIGHEST_CORRECTED);
        let total = score.checked_add(by).filter(|&total| total <= most.max(score));
        let total = total.and_then(|total| total.try_into().ok()).ok_or_else(|| {
            BadDirection::ScoreOutOfRange {
                seat,
                name: context.roster.name(seat).into(),
                score,
                most,
            }
        })?;
        contest.sides.score_mut(side).into_iter().for_each(|score| score.set_total(total));
        contest.record.discount(side, by);
        contest.finalist_may_trail |= contest.programme.next().is_none();
        context.announce(ContestEvent::ScoreAdjusted { seat, by });
        Ok(())
    }

    fn hear(
        &mut self,
        seat: SeatId,
        right: bool,
        context: &mut Context<P::Event>,
    ) -> Result<(), Refusal> {
        let actor = self.target(seat, context.roster)?;
        ensure(self.phase.current().unsolved().is_some(), BadDirection::NoPuzzleUp)?;
        let answer = Answer::Spoken(if right { Verdict::Right } else { Verdict::Wrong });
        let earlier_events = context.events.len();
        let next = self.phase.current_mut().answer(actor, answer, &mut self.contest, context)?;
        context.events.insert(earlier_events, ContestEvent::SaidAloud { seat, right }.into());
        self.follow(next);
        Ok(())
    }

    fn target(&self, seat: SeatId, roster: Roster) -> Result<Actor, BadDirection> {
        self.actor(seat)
            .ok_or_else(|| BadDirection::TargetNotPlaying { seat, name: roster.name(seat).into() })
    }
}
