use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::reveal::{Finished, Outcome, Reveal};
use super::{Phase, lookout};
use crate::engine::{Actor, SideId, Untimely, ensure, offers};
use crate::quaylight::pearls::{Deed, Pearls};
use crate::quaylight::wire::{Foul, PhaseName, StepName};
use crate::quaylight::{Action, Contest, Context, Event, Next, View};
use crate::words::{Answer, Phrase, Play, RaceEvent, Settings, Verdict};
use crate::{Offers, Refusal, Roster, SeatId, Time};

/// The same for a phrase of any length, so that nobody who answers early waits long.
const LIGHTING_TIME: Duration = Duration::from_secs(24);
const LAST_CHANCE: Duration = Duration::from_secs(14);
/// One lantern in this many never lights, so that there is always something to work out.
const ONE_STAYS_DARK_IN: u32 = 4;

/// A lookout with no bell. Everyone has one secret answer, which pays more the sooner it comes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct OpenLookout {
    phrase: Phrase,
    lanterns_to_come: u32,
    /// Between one lantern and the next.
    step_ms: u64,
    /// What each seat has won, which is 0 for a wrong answer or none. It is secret.
    answers: BTreeMap<SeatId, Pearls>,
    ends_at: Time,
}

impl OpenLookout {
    pub(in crate::quaylight) fn new(phrase: Phrase, settings: Settings, now: Time) -> Self {
        let lanterns_to_come =
            phrase.dark_count() - phrase.dark_count().div_ceil(ONE_STAYS_DARK_IN);
        let step_ms = (settings.allow(LIGHTING_TIME) / lanterns_to_come.max(1)).as_millis() as u64;
        let ends_at = now + settings.allow(LIGHTING_TIME + LAST_CHANCE);
        Self { phrase, lanterns_to_come, step_ms, answers: BTreeMap::new(), ends_at }
    }

    fn ensure_first_try(&self, seat: SeatId) -> Result<(), Foul> {
        ensure(!self.answers.contains_key(&seat), Foul::AlreadyAnswered)
    }

    fn take(
        &mut self,
        seat: SeatId,
        won: Pearls,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Next {
        self.answers.insert(seat, won);
        context.announce(Event::Acted { seat });
        self.finish_if_ready(contest, context)
    }

    fn finish_if_ready(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        if self.has_heard_from_all(contest, context.roster) {
            self.time_up(contest, context)
        } else {
            Next::Stay
        }
    }

    pub(super) fn show(&self, view: &mut View) {
        view.phase = PhaseName::Lookout;
        view.step = Some(StepName::Open);
        view.phrase = self.phrase.view();
        view.prize = lookout::prize(&self.phrase);
        view.lanterns_to_come = self.lanterns_to_come;
        view.mark(self.answers.keys().copied(), |score| score.acted = true);
    }
}

impl Play<Phase> for OpenLookout {
    fn act(
        &mut self,
        Actor { seat, .. }: Actor,
        action: Action,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        ensure(action == Action::Pass, Untimely::WrongPhase)?;
        self.ensure_first_try(seat)?;
        Ok(self.take(seat, 0, contest, context))
    }

    fn answer(
        &mut self,
        Actor { seat, .. }: Actor,
        answer: Answer,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        self.ensure_first_try(seat)?;
        let won = match self.phrase.judge(answer, contest.settings, context.limits)? {
            Verdict::Right => lookout::prize(&self.phrase),
            Verdict::Wrong => 0,
        };
        Ok(self.take(seat, won, contest, context))
    }

    fn unsolved(&self) -> Option<&Phrase> {
        Some(&self.phrase)
    }

    fn abandon(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        self.time_up(contest, context)
    }

    fn offers(&self, Actor { seat, .. }: Actor, _: &Contest) -> Offers {
        let is_to_answer = self.ensure_first_try(seat).is_ok();
        offers([("solve", is_to_answer), ("pass", is_to_answer)])
    }

    fn deadline(&self, contest: &Contest) -> Option<Time> {
        let Some(after_the_next) = self.lanterns_to_come.checked_sub(1) else {
            return Some(self.ends_at);
        };
        let last_lantern = self.ends_at - contest.settings.allow(LAST_CHANCE);
        Some(last_lantern - Duration::from_millis(self.step_ms) * after_the_next)
    }

    fn is_deadline_a_cue(&self) -> bool {
        self.lanterns_to_come > 0
    }

    fn shown_deadline(&self, _: &Contest) -> Option<Time> {
        Some(self.ends_at)
    }

    fn countdown(&self, contest: &Contest) -> Option<Duration> {
        Some(contest.settings.allow(LIGHTING_TIME + LAST_CHANCE))
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.ends_at += by;
    }

    /// Lights the next lantern.
    fn tick(&mut self, contest: &mut Contest, context: &mut Context) -> bool {
        let Some(fewer) = self.lanterns_to_come.checked_sub(1) else { return false };
        self.lanterns_to_come = fewer;
        if let Some((rope, place)) = self.phrase.light_one(&mut contest.luck) {
            context.announce(RaceEvent::LanternLit { rope, place });
        }
        true
    }

    /// A team is paid for its best answer alone, so that a bigger one gains little by its size.
    fn time_up(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        let sides = &mut contest.sides;
        let right = self.answers.iter().filter(|&(_, &won)| won > 0);
        let mut right: Vec<_> =
            right.filter_map(|(&seat, &won)| Some((seat, sides.side_of(seat)?, won))).collect();
        right.sort_by_key(|&(.., won)| Reverse(won));
        let (mut outcome, mut paid) = (Outcome::default(), BTreeSet::new());
        for (seat, side, won) in right {
            outcome.solvers.push(seat);
            if paid.insert(side) {
                outcome.payments.extend(sides.pay(side, won, Deed::Lookout));
            }
        }
        Next::Enter(Reveal::begin(Finished::Lookout, &self.phrase, outcome, context))
    }

    /// A lookout in which nobody has answered runs its time, even if nobody is online.
    fn has_heard_from_all(&self, contest: &Contest, roster: Roster) -> bool {
        let sides = &contest.sides;
        let is_awaited = |Actor { seat, side }| {
            !self.answers.contains_key(&seat)
                && contest.waits_for(seat, roster)
                && !sides.is_benched(seat, side, roster)
        };
        !self.answers.is_empty() && !sides.by_seat().any(|(actor, _)| is_awaited(actor))
    }

    fn side_left(&mut self, _: SideId, contest: &mut Contest, context: &mut Context) -> Next {
        self.finish_if_ready(contest, context)
    }
}
