use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Phase;
use super::bottles::Bottles;
use super::reveal::{Finished, Outcome, Reveal};
use crate::engine::{Actor, SideId, Untimely, ensure, offers};
use crate::quaylight::pearls::{Deed, Pearls};
use crate::quaylight::wire::{Foul, LighthouseView, PhaseName, StepName};
use crate::quaylight::{Action, Contest, Context, Event, Next, Sides, View};
use crate::words::{Answer, Ending, Letter, Phrase, Play, Settings, TurnEvent, Verdict};
use crate::{Offers, Refusal, SeatId, Time};

pub(super) const FULL_OIL: u32 = 12;
const KEEPING_TIME: Duration = Duration::from_secs(60);
/// However quick the keeper is, the others have this long to seal.
const SEALING_TIME: Duration = Duration::from_secs(20);
const SOLVING_BONUS: Pearls = 20;
const DROP_VALUE: Pearls = 5;
const BOTTLE_PRIZE: Pearls = 10;

/// The winner's last puzzle, which the others play by bottle.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lighthouse {
    phrase: Phrase,
    keeper: SideId,
    oil: u32,
    watch: Watch,
    /// The member of the keeper's side who answered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solver: Option<SeatId>,
    bottles: Bottles,
    /// Both timers run from here. An outage moves it on.
    clock_started: Time,
}

/// How the keeper is getting on.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Watch {
    Keeping,
    Solved,
    GaveUp,
}

impl Lighthouse {
    pub(crate) fn new(phrase: Phrase, keeper: SideId, now: Time) -> Self {
        let bottles = Bottles::default();
        Self {
            phrase,
            keeper,
            oil: FULL_OIL,
            watch: Watch::Keeping,
            solver: None,
            bottles,
            clock_started: now,
        }
    }

    pub(super) fn keeper(&self) -> SideId {
        self.keeper
    }

    fn affordable(&self) -> impl Iterator<Item = Letter> {
        self.phrase.uncalled().filter(|&letter| self.phrase.alphabet().price_of(letter) <= self.oil)
    }

    fn prize(&self) -> Pearls {
        SOLVING_BONUS + DROP_VALUE * self.oil
    }

    fn time_allowed(&self, settings: Settings) -> Duration {
        settings.allow(if self.watch == Watch::Keeping { KEEPING_TIME } else { SEALING_TIME })
    }

    fn ensure_keeping(
        &self,
        side: SideId,
        sides: &Sides,
        context: &Context,
    ) -> Result<(), Refusal> {
        sides.ensure_turn(self.turn().ok_or(Foul::KeeperHasFinished)?, side, context.roster)
    }

    fn spend_oil(
        &mut self,
        seat: SeatId,
        typed: char,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let chosen = self.phrase.parse_letter(typed)?;
        let (letter, price, oil) =
            (chosen.as_char(), self.phrase.alphabet().price_of(chosen), self.oil);
        self.phrase.ensure_uncalled(chosen)?;
        self.oil = oil.checked_sub(price).ok_or(Foul::NotEnoughOil { letter, price, oil })?;
        let lanterns = self.phrase.call(chosen);
        context.announce(Event::OilSpent { seat, letter, lanterns, drops: price });
        Ok(())
    }

    fn finish_if_ready(&self, contest: &mut Contest, context: &mut Context) -> Next {
        let all_sealed = self.bottles.count() + 1 >= contest.sides.count();
        let closes_at = self.clock_started + contest.settings.allow(SEALING_TIME);
        let sealing_is_over =
            all_sealed || (contest.settings.is_timed() && context.now >= closes_at);
        if self.watch != Watch::Keeping && sealing_is_over {
            self.finish(contest, context)
        } else {
            Next::Stay
        }
    }

    fn finish(&self, contest: &mut Contest, context: &mut Context) -> Next {
        let Self { keeper, oil, .. } = *self;
        let bottles = self.bottles.open(&contest.sides);
        let mut outcome = Outcome { bottles, ..Outcome::default() };
        if self.watch == Watch::Solved {
            outcome.solvers.push(self.solver.unwrap_or_else(|| contest.sides.lead(keeper)));
            outcome.payments.extend(contest.sides.pay(keeper, self.prize(), Deed::Lighthouse));
        }
        for (side, prize) in self.bottles.winners() {
            let room_below_keeper = contest.total(keeper).saturating_sub(contest.total(side) + 1);
            let pearls =
                if contest.finalist_may_trail { prize } else { prize.min(room_below_keeper) };
            outcome.payments.extend(contest.sides.pay(side, pearls, Deed::Bottle));
        }
        let of = Finished::Lighthouse { keeper, oil };
        Next::Enter(Reveal::begin(of, &self.phrase, outcome, context))
    }

    pub(super) fn show(&self, view: &mut View, sides: &Sides) {
        let step = self.turn().map_or(StepName::LastBottles, |_| StepName::Keeping);
        view.phase = PhaseName::Lighthouse;
        view.step = Some(step);
        view.phrase = self.phrase.view();
        self.bottles.show(view, sides);
        view.callable = self.affordable().collect();
        view.oil = self.oil;
        view.prize = self.prize();
        view.bottle_prize = BOTTLE_PRIZE;
        let solved = self.watch == Watch::Solved;
        view.lighthouse = Some(summary(&self.phrase, sides.spinner(self.keeper), solved));
    }
}

pub(super) fn summary(phrase: &Phrase, keeper: SeatId, solved: bool) -> LighthouseView {
    let alphabet = phrase.alphabet();
    let prices = alphabet.letters().map(|letter| (letter.as_char(), alphabet.price_of(letter)));
    LighthouseView { keeper, full_oil: FULL_OIL, prices: prices.collect(), solved }
}

impl Play<Phase> for Lighthouse {
    fn act(
        &mut self,
        actor: Actor,
        action: Action,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        let Actor { seat, side } = actor;
        match action {
            Action::Call { letter } => {
                self.ensure_keeping(side, &contest.sides, context)?;
                self.spend_oil(seat, letter, context)?;
            }
            Action::Pass => {
                self.ensure_keeping(side, &contest.sides, context)?;
                self.watch = Watch::GaveUp;
                context.announce(TurnEvent::Passed { seat });
            }
            Action::Seal { text } => {
                ensure(side != self.keeper, Foul::OwnTurn)?;
                self.bottles.seal(
                    actor,
                    &text,
                    &self.phrase,
                    BOTTLE_PRIZE,
                    contest.settings,
                    context,
                )?;
            }
            _ => return Err(Untimely::WrongPhase.into()),
        }
        Ok(self.finish_if_ready(contest, context))
    }

    fn answer(
        &mut self,
        actor: Actor,
        answer: Answer,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        let Actor { seat, side } = actor;
        self.ensure_keeping(side, &contest.sides, context)?;
        match self.phrase.judge(answer, contest.settings, context.limits)? {
            Verdict::Right => {
                (self.watch, self.solver) = (Watch::Solved, Some(seat));
                context.announce(Event::KeeperSolved { seat });
            }
            Verdict::Wrong => context.announce(TurnEvent::WrongAnswer { seat, text: None }),
        }
        Ok(self.finish_if_ready(contest, context))
    }

    fn unsolved(&self) -> Option<&Phrase> {
        Some(&self.phrase)
    }

    fn abandon(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        self.finish(contest, context)
    }

    fn offers(&self, Actor { side, .. }: Actor, _: &Contest) -> Offers {
        let keeping = self.turn() == Some(side);
        offers([
            ("call", keeping && self.affordable().next().is_some()),
            ("solve", keeping),
            ("pass", keeping),
            ("seal", side != self.keeper && !self.bottles.has(side)),
        ])
    }

    fn turn(&self) -> Option<SideId> {
        (self.watch == Watch::Keeping).then_some(self.keeper)
    }

    fn deadline(&self, contest: &Contest) -> Option<Time> {
        Some(self.clock_started + self.time_allowed(contest.settings))
    }

    fn countdown(&self, contest: &Contest) -> Option<Duration> {
        Some(self.time_allowed(contest.settings))
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.clock_started += by;
    }

    fn time_up(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        if self.watch == Watch::Keeping {
            self.watch = Watch::GaveUp;
            context.announce(TurnEvent::TimedOut { seat: contest.sides.spinner(self.keeper) });
            // Skipping the keeper must not cost the others their time to seal.
            return self.finish_if_ready(contest, context);
        }
        self.finish(contest, context)
    }

    fn side_left(&mut self, side: SideId, contest: &mut Contest, context: &mut Context) -> Next {
        if side == self.keeper {
            return Next::Enter(contest.end(Ending::FinalistLeft, None, context));
        }
        self.bottles.forget(side);
        self.finish_if_ready(contest, context)
    }
}
