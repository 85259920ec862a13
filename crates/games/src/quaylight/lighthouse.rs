use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bottles::Bottles;
use super::crew::Crew;
use super::foul::{Foul, ensure};
use super::harbour::Harbour;
use super::letter::Letter;
use super::pearls::{Deed, Pearls};
use super::phase::{Next, Play};
use super::phrase::{Phrase, Verdict};
use super::results::Ending;
use super::reveal::{Finished, Reveal};
use super::view::{LighthouseView, Outcome, PhaseName, StepName};
use super::{Action, Context, Event, View};
use crate::engine::Untimely;
use crate::engine::offers;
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
pub(super) struct Lighthouse {
    phrase: Phrase,
    keeper: SeatId,
    oil: u32,
    watch: Watch,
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
    pub(super) fn new(phrase: Phrase, keeper: SeatId, now: Time) -> Self {
        let bottles = Bottles::default();
        Self { phrase, keeper, oil: FULL_OIL, watch: Watch::Keeping, bottles, clock_started: now }
    }

    pub(super) fn keeper(&self) -> SeatId {
        self.keeper
    }

    fn affordable(&self) -> impl Iterator<Item = Letter> {
        self.phrase.uncalled().filter(|&letter| oil_price(letter) <= self.oil)
    }

    fn prize(&self) -> Pearls {
        SOLVING_BONUS + DROP_VALUE * self.oil
    }

    fn time_allowed(&self) -> Duration {
        if self.watch == Watch::Keeping { KEEPING_TIME } else { SEALING_TIME }
    }

    fn ensure_keeping(&self, seat: SeatId, context: &Context) -> Result<(), Refusal> {
        context.roster.ensure_turn(self.turn().ok_or(Untimely::WrongPhase)?, seat)
    }

    fn spend_oil(&mut self, chosen: Letter, context: &mut Context) -> Result<(), Foul> {
        let (letter, price, oil) = (chosen.as_char(), oil_price(chosen), self.oil);
        self.phrase.ensure_uncalled(chosen)?;
        self.oil = oil.checked_sub(price).ok_or(Foul::NotEnoughOil { letter, price, oil })?;
        let lanterns = self.phrase.call(chosen);
        context.announce(Event::OilSpent { seat: self.keeper, letter, lanterns, drops: price });
        Ok(())
    }

    fn solve(&mut self, text: &str, context: &mut Context) -> Result<(), Foul> {
        let seat = self.keeper;
        match self.phrase.judge(text, context.limits)? {
            Verdict::Right => {
                self.watch = Watch::Solved;
                context.announce(Event::KeeperSolved { seat });
            }
            Verdict::Wrong => context.announce(Event::WrongAnswer { seat, text: None }),
        }
        Ok(())
    }

    fn finish_if_ready(&self, crew: &mut Crew, context: &mut Context) -> Next {
        let all_sealed = self.bottles.count() + 1 >= crew.size();
        let sealing_is_over = all_sealed || context.now >= self.clock_started + SEALING_TIME;
        if self.watch != Watch::Keeping && sealing_is_over {
            self.finish(crew, context)
        } else {
            Next::Stay
        }
    }

    fn finish(&self, crew: &mut Crew, context: &mut Context) -> Next {
        let Self { keeper, oil, .. } = *self;
        let mut outcome = Outcome { bottles: self.bottles.open(), ..Outcome::default() };
        if self.watch == Watch::Solved {
            outcome.solvers.push(keeper);
            outcome.payments.extend(crew.pay(keeper, self.prize(), Deed::Lighthouse));
        }
        for (seat, prize) in self.bottles.winners() {
            let room_below_keeper = crew.chest(keeper).saturating_sub(crew.chest(seat) + 1);
            outcome.payments.extend(crew.pay(seat, prize.min(room_below_keeper), Deed::Bottle));
        }
        Reveal::begin(Finished::Lighthouse { keeper, oil }, &self.phrase, outcome, context)
    }
}

fn oil_price(letter: Letter) -> u32 {
    match letter.as_char() {
        'E' | 'T' | 'A' | 'O' | 'I' | 'N' => 3,
        'S' | 'R' | 'H' | 'L' | 'D' | 'C' | 'U' => 2,
        _ => 1,
    }
}

impl LighthouseView {
    pub(super) fn new(keeper: SeatId, solved: bool) -> Self {
        let prices = Letter::alphabet().map(|letter| (letter.as_char(), oil_price(letter)));
        Self { keeper, full_oil: FULL_OIL, prices: prices.collect(), solved }
    }
}

impl Play for Lighthouse {
    fn act(
        &mut self,
        seat: SeatId,
        action: Action,
        harbour: &mut Harbour,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        match action {
            Action::Call { letter } => {
                self.ensure_keeping(seat, context)?;
                self.spend_oil(Letter::parse(letter)?, context)?;
            }
            Action::Solve { text } => {
                self.ensure_keeping(seat, context)?;
                self.solve(&text, context)?;
            }
            Action::Pass => {
                self.ensure_keeping(seat, context)?;
                self.watch = Watch::GaveUp;
                context.announce(Event::Passed { seat });
            }
            Action::Seal { text } => {
                ensure(seat != self.keeper, Foul::OwnTurn)?;
                self.bottles.seal(seat, &text, &self.phrase, BOTTLE_PRIZE, context)?;
            }
            _ => return Err(Untimely::WrongPhase.into()),
        }
        Ok(self.finish_if_ready(&mut harbour.crew, context))
    }

    fn offers(&self, seat: SeatId, _: &Harbour) -> Offers {
        let keeping = self.turn() == Some(seat);
        offers([
            ("call", keeping && self.affordable().next().is_some()),
            ("solve", keeping),
            ("pass", keeping),
            ("seal", seat != self.keeper && !self.bottles.has(seat)),
        ])
    }

    fn turn(&self) -> Option<SeatId> {
        (self.watch == Watch::Keeping).then_some(self.keeper)
    }

    fn deadline(&self) -> Option<Time> {
        Some(self.clock_started + self.time_allowed())
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.clock_started += by;
    }

    fn time_up(&mut self, Harbour { crew, .. }: &mut Harbour, context: &mut Context) -> Next {
        if self.watch == Watch::Keeping {
            self.watch = Watch::GaveUp;
            context.announce(Event::TimedOut { seat: self.keeper });
            // Skipping the keeper must not cost the others their time to seal.
            return self.finish_if_ready(crew, context);
        }
        self.finish(crew, context)
    }

    fn leave(&mut self, seat: SeatId, harbour: &mut Harbour, context: &mut Context) -> Next {
        if seat == self.keeper {
            return harbour.end(Ending::KeeperLeft, None, context).into();
        }
        self.bottles.forget(seat);
        self.finish_if_ready(&mut harbour.crew, context)
    }

    fn show(&self, view: &mut View, _: &Harbour) {
        let step = self.turn().map_or(StepName::LastBottles, |_| StepName::Keeping);
        view.phase = PhaseName::Lighthouse;
        view.show_timed_step(step, self.time_allowed());
        self.phrase.show(view);
        self.bottles.show(view);
        view.callable = self.affordable().map(Letter::as_char).collect();
        view.oil = self.oil;
        view.prize = self.prize();
        view.bottle_prize = BOTTLE_PRIZE;
        view.lighthouse = Some(LighthouseView::new(self.keeper, self.watch == Watch::Solved));
    }
}
