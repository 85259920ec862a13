use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Phase;
use super::reveal::{Finished, Reveal};
use crate::classic::money::{Dollars, Part, RoundMoney};
use crate::classic::wheel::{self, Spoke};
use crate::classic::wire::{Foul, SpeedStep, SpeedView};
use crate::classic::{Action, Contest, Context, Event, Next};
use crate::engine::{Actor, SideId, Untimely, ensure, offers};
use crate::words::{Answer, LetterKind, Phrase, Play, Spin, TurnEvent, Turns, Verdict};
use crate::{Luck, Offers, Refusal, Time};

const LETTER_TIME: Duration = Duration::from_secs(45);
const SOLVING_TIME: Duration = Duration::from_secs(15);

/// One spin sets the amount, and players call letters until they miss a consonant.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Speed {
    phrase: Phrase,
    stake: Stake,
    money: RoundMoney,
    turns: Turns,
    /// The side on turn has said that it will solve, and may call no more letters.
    declared: bool,
}

/// What every consonant pays, and how the wheel came to it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Stake {
    value: Dollars,
    pub(super) last_spin: Spin,
    spins: u32,
}

impl Speed {
    pub(in crate::classic) fn new(
        phrase: Phrase,
        starter: SideId,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Self {
        let stake = Stake::spin_for(&mut contest.luck, context);
        let timer = contest.settings.allow(LETTER_TIME);
        let turns =
            Turns::begin(starter, Some(stake.last_spin), timer, &mut contest.sides, context);
        Self { phrase, stake, money: RoundMoney::default(), turns, declared: false }
    }

    pub(super) fn money(&self) -> &RoundMoney {
        &self.money
    }

    fn call(
        &mut self,
        Actor { seat, side }: Actor,
        typed: char,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        let letter = self.phrase.parse_letter(typed)?;
        ensure(!self.declared, Foul::AlreadyDeclared)?;
        self.phrase.ensure_uncalled(letter)?;

        let free = self.phrase.kind_of(letter) == LetterKind::Vowel;
        let lanterns = self.phrase.call(letter);
        let dollars = if free { 0 } else { lanterns * self.stake.value };
        self.money.add(side, dollars);
        self.turns.count_letter();
        context.announce(Event::Called { seat, letter: letter.as_char(), lanterns, dollars, free });
        if lanterns == 0 && !free {
            return Ok(self.end_turn(contest, context));
        }
        self.turns.restart_timer(contest.settings.allow(LETTER_TIME), context.now);
        Ok(Next::Stay)
    }

    fn end_turn(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        let (sides, timer) = (&mut contest.sides, contest.settings.allow(LETTER_TIME));
        self.declared = false;
        if self.turns.pass_on(self.turns.next_in_order(sides), timer, sides, context) {
            Next::Stay
        } else {
            self.finish(None, contest, context)
        }
    }

    fn finish(
        &mut self,
        solver: Option<Actor>,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Next {
        let outcome = self.money.settle(Part::Speed, solver, &mut contest.sides);
        Next::Enter(Reveal::begin(Finished::Speed(self.stake), &self.phrase, outcome, context))
    }

    pub(super) fn view(&self) -> SpeedView {
        SpeedView {
            step: if self.declared { SpeedStep::Solving } else { SpeedStep::Letter },
            phrase: self.phrase.view(),
            callable: self.phrase.uncalled().collect(),
            prize: self.money.of(self.turns.side()),
            ..self.stake.blank_view()
        }
    }
}

impl Stake {
    /// The wheel turns by itself, and again until it shows an amount.
    fn spin_for(luck: &mut Luck, context: &mut Context) -> Self {
        let (mut last_spin, mut spins) = (None, 0);
        loop {
            let starts_at = Spin::at_rest(last_spin, context.now);
            let (spin, spoke) = wheel::spin(None, starts_at, luck, context);
            (last_spin, spins) = (Some(spin), spins + 1);
            if let Spoke::Money { value } = spoke {
                return Self { value, last_spin: spin, spins };
            }
        }
    }

    /// What a speed round shows whether or not it is still being played.
    pub(super) fn blank_view(self) -> SpeedView {
        SpeedView {
            step: SpeedStep::Reveal,
            phrase: Default::default(),
            spoke: wheel::money(self.value),
            spin: self.last_spin.view(),
            spins: self.spins,
            callable: String::new(),
            prize: 0,
            reveal: None,
            scoreboard_at: None,
        }
    }
}

impl Play<Phase> for Speed {
    fn act(
        &mut self,
        actor: Actor,
        action: Action,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        let Actor { seat, side } = actor;
        contest.sides.ensure_turn(self.turns.side(), side, context.roster)?;
        Ok(match action {
            Action::Call { letter } => self.call(actor, letter, contest, context)?,
            Action::Declare => {
                ensure(!self.declared, Foul::AlreadyDeclared)?;
                self.declared = true;
                self.turns.set_deadline(context.now + contest.settings.allow(SOLVING_TIME));
                context.announce(Event::Declared { seat });
                Next::Stay
            }
            Action::Pass => {
                context.announce(TurnEvent::Passed { seat });
                self.end_turn(contest, context)
            }
            _ => return Err(Untimely::WrongPhase.into()),
        })
    }

    fn answer(
        &mut self,
        actor: Actor,
        answer: Answer,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        contest.sides.ensure_turn(self.turns.side(), actor.side, context.roster)?;
        Ok(match self.phrase.judge_openly(actor.seat, answer, contest.settings, context)? {
            Verdict::Right => self.finish(Some(actor), contest, context),
            Verdict::Wrong => self.end_turn(contest, context),
        })
    }

    fn unsolved(&self) -> Option<&Phrase> {
        Some(&self.phrase)
    }

    fn abandon(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        self.finish(None, contest, context)
    }

    fn offers(&self, Actor { side, .. }: Actor, _: &Contest) -> Offers {
        if side != self.turns.side() {
            return Offers::new();
        }
        offers([
            ("call", !self.declared && self.phrase.uncalled().next().is_some()),
            ("declare", !self.declared),
            ("solve", true),
            ("pass", true),
        ])
    }

    fn turn(&self) -> Option<SideId> {
        Some(self.turns.side())
    }

    fn deadline(&self, _: &Contest) -> Option<Time> {
        Some(self.turns.deadline())
    }

    fn countdown(&self, contest: &Contest) -> Option<Duration> {
        Some(contest.settings.allow(if self.declared { SOLVING_TIME } else { LETTER_TIME }))
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.turns.extend_deadline(by);
    }

    fn time_up(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        context.announce(TurnEvent::TimedOut { seat: contest.sides.spinner(self.turns.side()) });
        self.end_turn(contest, context)
    }

    fn side_left(&mut self, side: SideId, contest: &mut Contest, context: &mut Context) -> Next {
        self.money.take_all(side);
        if side == self.turns.side() { self.end_turn(contest, context) } else { Next::Stay }
    }
}
