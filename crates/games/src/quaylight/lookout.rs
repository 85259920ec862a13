use std::time::Duration;

use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::bell::{self, Bell};
use super::crew::Crew;
use super::foul::{Foul, ensure};
use super::harbour::Harbour;
use super::pearls::{Deed, Pearls};
use super::phase::{Next, Play};
use super::phrase::{Phrase, Verdict};
use super::reveal::{Finished, Reveal};
use super::view::{LookoutView, Outcome, PhaseName, StepName};
use super::{Action, Context, Event, View};
use crate::engine::Untimely;
use crate::engine::offers;
use crate::{Luck, Offers, Refusal, SeatId, Time};

const LANTERN_TIME: Duration = Duration::from_secs(1);
/// A timer that fires a little late keeps the beat. One that is later must not light a burst.
const LATENESS_MADE_UP: Duration = Duration::from_millis(250);
/// How long the phrase hangs fully lit before the lookout ends unsolved.
const LAST_CHANCE: Duration = Duration::from_secs(3);
const ANSWER_TIME: Duration = Duration::from_secs(15);
const MOST_MISSES: usize = 5;
const SOLVING_BONUS: Pearls = 5;

/// Lanterns light one by one until somebody rings the bell.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Lookout {
    phrase: Phrase,
    /// Set in a tiebreak, and in seat order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    contenders: Option<Vec<SeatId>>,
    /// One for each miss, so it includes those who have since left.
    out: Vec<SeatId>,
    step: Step,
    /// While lanterns light, when the next one does.
    deadline: Time,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Lighting,
    Ringing(Bell),
    Answering(SeatId),
}

impl Lookout {
    pub(super) fn new(phrase: Phrase, contenders: Option<Vec<SeatId>>, now: Time) -> Self {
        let deadline = now + LANTERN_TIME;
        Self { phrase, contenders, out: Vec::new(), step: Step::Lighting, deadline }
    }

    /// Returns whether a lantern was due. The saved luck fixes which, so this needs no saving.
    pub(super) fn light_next_lantern(&mut self, luck: &mut Luck, context: &mut Context) -> bool {
        if self.step != Step::Lighting {
            return false;
        }
        let lantern = self.phrase.dark_lanterns().choose(&mut luck.draw());
        let Some(((rope, place), _)) = lantern else { return false };
        self.phrase.light((rope, place));
        context.announce(Event::LanternLit { rope, place });
        let on_time = context.now.since(self.deadline) <= LATENESS_MADE_UP;
        self.resume_lighting(if on_time { self.deadline } else { context.now });
        true
    }

    fn resume_lighting(&mut self, now: Time) {
        self.step = Step::Lighting;
        self.deadline = now + if self.phrase.dark_count() > 0 { LANTERN_TIME } else { LAST_CHANCE };
    }

    /// When the lookout ends if nobody rings. Unlike the deadline, it holds still as lanterns light.
    fn lighting_ends(&self) -> Time {
        match self.phrase.dark_count().checked_sub(1) {
            Some(after_the_next) => self.deadline + LANTERN_TIME * after_the_next + LAST_CHANCE,
            None => self.deadline,
        }
    }

    fn prize(&self) -> Pearls {
        self.phrase.dark_count() + SOLVING_BONUS
    }

    fn ensure_in(&self, seat: SeatId) -> Result<(), Foul> {
        let contends = self.contenders.as_ref().is_none_or(|all| all.binary_search(&seat).is_ok());
        ensure(contends, Foul::NotContending)?;
        ensure(!self.out.contains(&seat), Foul::Out)
    }

    fn ring(&mut self, seat: SeatId, context: &mut Context) -> Result<Next, Foul> {
        match &mut self.step {
            Step::Lighting => {
                let mut bell = Bell::default();
                bell.ring(seat, context.now, context.round_trip);
                self.step = Step::Ringing(bell);
                self.deadline = context.now + bell::WINDOW;
            }
            Step::Ringing(bell) => {
                ensure(!bell.was_rung_by(seat), Foul::AlreadyRang)?;
                bell.ring(seat, context.now, context.round_trip);
            }
            Step::Answering(ringer) if *ringer == seat => return Err(Foul::AlreadyRang),
            Step::Answering(ringer) => {
                return Err(Foul::BellTaken(context.roster.name(*ringer).to_owned()));
            }
        }
        context.announce(Event::Rang { seat });
        Ok(Next::Stay)
    }

    fn ensure_answering(&self, seat: SeatId, context: &Context) -> Result<(), Refusal> {
        match &self.step {
            Step::Answering(ringer) => context.roster.ensure_turn(*ringer, seat),
            Step::Ringing(bell) if bell.was_rung_by(seat) => Err(Untimely::WrongPhase.into()),
            Step::Ringing(_) | Step::Lighting => Err(Foul::RingFirst.into()),
        }
    }

    fn solve(
        &mut self,
        seat: SeatId,
        text: &str,
        crew: &mut Crew,
        context: &mut Context,
    ) -> Result<Next, Foul> {
        if self.phrase.judge(text, context.limits)? == Verdict::Right {
            let payments = Vec::from_iter(crew.pay(seat, self.prize(), Deed::Lookout));
            let outcome = Outcome { solvers: vec![seat], payments, bottles: Vec::new() };
            return Ok(self.finish(outcome, context));
        }
        let text = Some(self.phrase.post_wrong_answer(seat, text));
        context.announce(Event::WrongAnswer { seat, text });
        Ok(self.miss(seat, crew, context))
    }

    fn miss(&mut self, seat: SeatId, crew: &Crew, context: &mut Context) -> Next {
        self.out.push(seat);
        context.announce(Event::Out { seat });
        self.resume_lighting(context.now);
        self.finish_if_hopeless(crew, context)
    }

    fn finish_if_hopeless(&self, crew: &Crew, context: &mut Context) -> Next {
        let all_out = crew.seats().all(|seat| self.ensure_in(seat).is_err());
        let tie_is_gone = self.contenders.as_ref().is_some_and(|all| all.len() < 2);
        if all_out || tie_is_gone || self.out.len() >= MOST_MISSES {
            self.finish(Outcome::default(), context)
        } else {
            Next::Stay
        }
    }

    fn finish(&self, outcome: Outcome, context: &mut Context) -> Next {
        let of = if self.contenders.is_some() { Finished::Tiebreak } else { Finished::Lookout };
        Reveal::begin(of, &self.phrase, outcome, context)
    }
}

impl Play for Lookout {
    fn act(
        &mut self,
        seat: SeatId,
        action: Action,
        harbour: &mut Harbour,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        match action {
            Action::Ring => {
                self.ensure_in(seat)?;
                Ok(self.ring(seat, context)?)
            }
            Action::Solve { text } => {
                self.ensure_in(seat)?;
                self.ensure_answering(seat, context)?;
                Ok(self.solve(seat, &text, &mut harbour.crew, context)?)
            }
            Action::Pass => {
                self.ensure_answering(seat, context)?;
                context.announce(Event::Passed { seat });
                Ok(self.miss(seat, &harbour.crew, context))
            }
            _ => Err(Untimely::WrongPhase.into()),
        }
    }

    fn offers(&self, seat: SeatId, _: &Harbour) -> Offers {
        let bell_is_free = match &self.step {
            Step::Lighting => true,
            Step::Ringing(bell) => !bell.was_rung_by(seat),
            Step::Answering(_) => false,
        };
        let answering = self.turn() == Some(seat);
        offers([
            ("ring", bell_is_free && self.ensure_in(seat).is_ok()),
            ("solve", answering),
            ("pass", answering),
        ])
    }

    fn turn(&self) -> Option<SeatId> {
        match self.step {
            Step::Answering(ringer) => Some(ringer),
            Step::Lighting | Step::Ringing(_) => None,
        }
    }

    fn deadline(&self) -> Option<Time> {
        Some(self.deadline)
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.deadline += by;
    }

    fn time_up(&mut self, harbour: &mut Harbour, context: &mut Context) -> Next {
        match &self.step {
            Step::Lighting => self.finish(Outcome::default(), context),
            Step::Ringing(bell) => {
                match bell.quickest() {
                    Some(seat) => {
                        self.step = Step::Answering(seat);
                        self.deadline = context.now + ANSWER_TIME;
                        context.announce(Event::BellWon { seat });
                    }
                    None => self.resume_lighting(context.now),
                }
                Next::Stay
            }
            &Step::Answering(seat) => {
                context.announce(Event::TimedOut { seat });
                self.miss(seat, &harbour.crew, context)
            }
        }
    }

    fn leave(&mut self, seat: SeatId, harbour: &mut Harbour, context: &mut Context) -> Next {
        if let Some(contenders) = &mut self.contenders {
            contenders.retain(|&contender| contender != seat);
        }
        match &mut self.step {
            Step::Ringing(bell) => bell.forget(seat),
            Step::Answering(ringer) if *ringer == seat => self.resume_lighting(context.now),
            Step::Answering(_) | Step::Lighting => {}
        }
        self.finish_if_hopeless(&harbour.crew, context)
    }

    fn show(&self, view: &mut View, _: &Harbour) {
        view.phase =
            if self.contenders.is_some() { PhaseName::Tiebreak } else { PhaseName::Lookout };
        self.phrase.show(view);
        view.prize = self.prize();
        view.mark(self.out.iter().copied(), |score| score.out = true);
        view.lookout = Some(LookoutView {
            misses_left: MOST_MISSES.saturating_sub(self.out.len()),
            contenders: self.contenders.clone(),
        });
        match &self.step {
            Step::Lighting => {
                view.step = Some(StepName::Lighting);
                view.deadline = Some(self.lighting_ends());
            }
            Step::Ringing(bell) => {
                view.step = Some(StepName::Ringing);
                view.mark(bell.ringers(), |score| score.rang = true);
            }
            &Step::Answering(ringer) => {
                view.show_timed_step(StepName::Answering, ANSWER_TIME);
                view.mark([ringer], |score| score.rang = true);
            }
        }
    }
}
