//! The race to the bell: lanterns light one by one until somebody rings, and answers.

mod bell;
mod wire;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::bell::Bell;
use self::wire::RaceFoul;
pub(crate) use self::wire::{RaceEvent, RaceStep, RaceView};
use super::{
    Answer, CommonAction, Contest, Next, Phases, Phrase, Play, Settings, TurnEvent, Verdict,
};
use crate::engine::{Actor, SideId, Sides, Untimely, ensure, offers};
use crate::{Context, Offers, Refusal, Roster, SeatId, Time};

const LANTERN_TIME: Duration = Duration::from_secs(1);
/// A timer that fires a little late keeps the beat. One that is later must not light a burst.
const LATENESS_MADE_UP: Duration = Duration::from_millis(250);
/// How long the phrase hangs fully lit before the race ends unsolved.
const LAST_CHANCE: Duration = Duration::from_secs(3);
const ANSWER_TIME: Duration = Duration::from_secs(15);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Race {
    phrase: Phrase,
    /// Set in a tiebreak, and sorted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    contenders: Option<Vec<SideId>>,
    /// One for each miss, so it includes those who have since left.
    out: Vec<SideId>,
    step: Step,
    /// The member of the answering side who rang for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ringer: Option<SeatId>,
    /// While lanterns light, when the next one does.
    deadline: Time,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Lighting,
    Ringing(Bell),
    Answering(SideId),
}

/// What a game decides about its races.
pub(crate) trait RaceRules: Phases<Event: From<RaceEvent> + From<TurnEvent>> {
    /// A race ends unsolved after this many misses, as it does once everyone is out.
    fn most_misses(sides: usize) -> Option<usize>;

    /// Pays the winner, if there is one, and returns the next phase.
    fn after_race(
        race: &Race,
        winner: Option<Actor>,
        contest: &mut Contest<Self::Score>,
        context: &mut Context<Self::Event>,
    ) -> Self;
}

impl Race {
    /// With no `contenders`, everyone plays.
    pub(crate) fn new(
        phrase: Phrase,
        contenders: Option<Vec<SideId>>,
        settings: Settings,
        now: Time,
    ) -> Self {
        let deadline = now + settings.allow(LANTERN_TIME);
        Self { phrase, contenders, out: Vec::new(), step: Step::Lighting, ringer: None, deadline }
    }

    pub(crate) fn phrase(&self) -> &Phrase {
        &self.phrase
    }

    pub(crate) fn is_tiebreak(&self) -> bool {
        self.contenders.is_some()
    }

    pub(crate) fn misses(&self) -> usize {
        self.out.len()
    }

    pub(crate) fn step(&self) -> RaceStep {
        match self.step {
            Step::Lighting => RaceStep::Lighting,
            Step::Ringing(_) => RaceStep::Ringing,
            Step::Answering(_) => RaceStep::Answering,
        }
    }

    pub(crate) fn view<Score>(&self, sides: &Sides<Score>) -> RaceView {
        let rang = match &self.step {
            Step::Ringing(bell) => sides.seats_of_all(bell.ringers()),
            Step::Lighting | Step::Answering(_) => sides.seats_of_all(self.answering()),
        };
        let out = sides.seats_of_all(self.out.iter().copied());
        RaceView { rang, out, contenders: self.contenders.clone().map(|it| sides.seats_of_all(it)) }
    }

    fn answering(&self) -> Option<SideId> {
        match self.step {
            Step::Answering(side) => Some(side),
            Step::Lighting | Step::Ringing(_) => None,
        }
    }

    fn seat_of<Score>(&self, answering: SideId, sides: &Sides<Score>) -> SeatId {
        self.ringer
            .filter(|&seat| sides.side_of(seat).is_some())
            .unwrap_or_else(|| sides.spinner(answering))
    }

    fn resume_lighting(&mut self, settings: Settings, now: Time) {
        self.ringer = None;
        self.step = Step::Lighting;
        let wait = if self.phrase.dark_count() > 0 { LANTERN_TIME } else { LAST_CHANCE };
        self.deadline = now + settings.allow(wait);
    }

    fn ensure_in(&self, side: SideId) -> Result<(), RaceFoul> {
        let contends = self.contenders.as_ref().is_none_or(|all| all.binary_search(&side).is_ok());
        ensure(contends, RaceFoul::NotContending)?;
        ensure(!self.out.contains(&side), RaceFoul::Out)
    }

    fn ring<Score>(
        &mut self,
        actor @ Actor { seat, side }: Actor,
        sides: &Sides<Score>,
        context: &mut Context<impl From<RaceEvent>>,
    ) -> Result<(), RaceFoul> {
        self.ensure_in(side)?;
        match &mut self.step {
            Step::Lighting => {
                let mut bell = Bell::default();
                bell.ring(actor, context.now, context.round_trip);
                self.step = Step::Ringing(bell);
                self.deadline = context.now + bell::WINDOW;
            }
            Step::Ringing(bell) => {
                ensure(!bell.was_rung_by(side), RaceFoul::AlreadyRang)?;
                bell.ring(actor, context.now, context.round_trip);
            }
            Step::Answering(ringer) if *ringer == side => return Err(RaceFoul::AlreadyRang),
            &mut Step::Answering(ringer) => {
                let seat = self.seat_of(ringer, sides);
                return Err(RaceFoul::BellTaken { seat, name: context.roster.name(seat).into() });
            }
        }
        context.announce(RaceEvent::Rang { seat });
        Ok(())
    }

    fn ensure_answering<Score>(
        &self,
        side: SideId,
        sides: &Sides<Score>,
        roster: Roster,
    ) -> Result<(), Refusal> {
        match &self.step {
            &Step::Answering(ringer) if ringer == side => Ok(()),
            &Step::Answering(ringer) => {
                roster.ensure_turn(self.seat_of(ringer, sides), sides.lead(side))
            }
            Step::Ringing(bell) if bell.was_rung_by(side) => Err(RaceFoul::BellUndecided.into()),
            Step::Ringing(_) | Step::Lighting => Err(RaceFoul::RingFirst.into()),
        }
    }

    fn miss<P: RaceRules>(
        &mut self,
        Actor { seat, side }: Actor,
        contest: &mut Contest<P::Score>,
        context: &mut Context<P::Event>,
    ) -> Next<P> {
        self.out.push(side);
        context.announce(RaceEvent::Out { seat });
        self.resume_lighting(contest.settings, context.now);
        self.finish_if_hopeless(contest, context)
    }

    fn finish_if_hopeless<P: RaceRules>(
        &self,
        contest: &mut Contest<P::Score>,
        context: &mut Context<P::Event>,
    ) -> Next<P> {
        let all_out = contest.sides.ids().all(|side| self.ensure_in(side).is_err());
        let tie_is_gone = self.contenders.as_ref().is_some_and(|all| all.len() < 2);
        if all_out
            || tie_is_gone
            || P::most_misses(contest.sides.count()).is_some_and(|most| self.misses() >= most)
        {
            Next::Enter(P::after_race(self, None, contest, context))
        } else {
            Next::Stay
        }
    }
}

impl<P: RaceRules> Play<P> for Race {
    fn act(
        &mut self,
        actor: Actor,
        action: P::Action,
        contest: &mut Contest<P::Score>,
        context: &mut Context<P::Event>,
    ) -> Result<Next<P>, Refusal> {
        let Actor { seat, side } = actor;
        match P::common_action(&action) {
            Some(CommonAction::Ring) => {
                self.ring(actor, &contest.sides, context)?;
                Ok(Next::Stay)
            }
            Some(CommonAction::Pass) => {
                self.ensure_answering(side, &contest.sides, context.roster)?;
                context.announce(TurnEvent::Passed { seat });
                Ok(self.miss(actor, contest, context))
            }
            _ => Err(Untimely::WrongPhase.into()),
        }
    }

    fn answer(
        &mut self,
        actor: Actor,
        answer: Answer,
        contest: &mut Contest<P::Score>,
        context: &mut Context<P::Event>,
    ) -> Result<Next<P>, Refusal> {
        self.ensure_in(actor.side)?;
        // A player with no phone has no bell either.
        if !matches!((answer, &self.step), (Answer::Spoken(_), Step::Lighting)) {
            self.ensure_answering(actor.side, &contest.sides, context.roster)?;
        }
        Ok(match self.phrase.judge_openly(actor.seat, answer, contest.settings, context)? {
            Verdict::Right => Next::Enter(P::after_race(self, Some(actor), contest, context)),
            Verdict::Wrong => self.miss(actor, contest, context),
        })
    }

    fn unsolved(&self) -> Option<&Phrase> {
        Some(&self.phrase)
    }

    fn abandon(
        &mut self,
        contest: &mut Contest<P::Score>,
        context: &mut Context<P::Event>,
    ) -> Next<P> {
        Next::Enter(P::after_race(self, None, contest, context))
    }

    fn offers(&self, Actor { side, .. }: Actor, _: &Contest<P::Score>) -> Offers {
        let bell_is_free = match &self.step {
            Step::Lighting => true,
            Step::Ringing(bell) => !bell.was_rung_by(side),
            Step::Answering(_) => false,
        };
        let answering = self.answering() == Some(side);
        offers([
            ("ring", bell_is_free && self.ensure_in(side).is_ok()),
            ("solve", answering),
            ("pass", answering),
        ])
    }

    fn turn(&self) -> Option<SideId> {
        self.answering()
    }

    fn seat_on_turn(&self, contest: &Contest<P::Score>) -> Option<SeatId> {
        self.answering().map(|side| self.seat_of(side, &contest.sides))
    }

    /// Any member rings, answers or gives up.
    fn is_choosing(&self, _: SideId) -> bool {
        false
    }

    fn deadline(&self, _: &Contest<P::Score>) -> Option<Time> {
        Some(self.deadline)
    }

    fn is_deadline_a_cue(&self) -> bool {
        match self.step {
            Step::Lighting => self.phrase.dark_count() > 0,
            Step::Ringing(_) => true,
            Step::Answering(_) => false,
        }
    }

    /// When the race would end unsolved, which holds still as lanterns light.
    fn shown_deadline(&self, contest: &Contest<P::Score>) -> Option<Time> {
        Some(match (&self.step, self.phrase.dark_count().checked_sub(1)) {
            (Step::Lighting, Some(after_the_next)) => {
                self.deadline + contest.settings.allow(LANTERN_TIME * after_the_next + LAST_CHANCE)
            }
            _ => self.deadline,
        })
    }

    fn countdown(&self, contest: &Contest<P::Score>) -> Option<Duration> {
        self.answering().map(|_| contest.settings.allow(ANSWER_TIME))
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.deadline += by;
    }

    /// Lights the next lantern.
    fn tick(&mut self, contest: &mut Contest<P::Score>, context: &mut Context<P::Event>) -> bool {
        if self.step != Step::Lighting {
            return false;
        }
        let Some((rope, place)) = self.phrase.light_one(&mut contest.luck) else { return false };
        context.announce(RaceEvent::LanternLit { rope, place });
        let on_time = context.now.since(self.deadline) <= LATENESS_MADE_UP;
        self.resume_lighting(contest.settings, if on_time { self.deadline } else { context.now });
        true
    }

    fn time_up(
        &mut self,
        contest: &mut Contest<P::Score>,
        context: &mut Context<P::Event>,
    ) -> Next<P> {
        match &self.step {
            Step::Lighting => self.abandon(contest, context),
            Step::Ringing(bell) => {
                match bell.quickest() {
                    Some((side, ringer)) => {
                        (self.step, self.ringer) = (Step::Answering(side), ringer);
                        self.deadline = context.now + contest.settings.allow(ANSWER_TIME);
                        context.announce(RaceEvent::BellWon {
                            seat: self.seat_of(side, &contest.sides),
                        });
                    }
                    None => self.resume_lighting(contest.settings, context.now),
                }
                Next::Stay
            }
            &Step::Answering(side) => {
                let seat = self.seat_of(side, &contest.sides);
                context.announce(TurnEvent::TimedOut { seat });
                self.miss(Actor { seat, side }, contest, context)
            }
        }
    }

    fn side_left(
        &mut self,
        side: SideId,
        contest: &mut Contest<P::Score>,
        context: &mut Context<P::Event>,
    ) -> Next<P> {
        if let Some(contenders) = &mut self.contenders {
            contenders.retain(|&contender| contender != side);
        }
        match &mut self.step {
            Step::Ringing(bell) => bell.forget(side),
            Step::Answering(ringer) if *ringer == side => {
                self.resume_lighting(contest.settings, context.now)
            }
            Step::Answering(_) | Step::Lighting => {}
        }
        self.finish_if_hopeless(contest, context)
    }

    fn is_near_the_bell(&self, _: &Contest<P::Score>) -> bool {
        true
    }
}
