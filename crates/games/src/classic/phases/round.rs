use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Phase;
use super::reveal::{Finished, Reveal};
use crate::classic::money::{Dollars, Part, RoundMoney};
use crate::classic::wheel::{self, Spoke, WHEEL};
use crate::classic::wire::{Foul, RoundStep, RoundView};
use crate::classic::{Action, Contest, Context, Event, Next};
use crate::engine::{Actor, SideId, Untimely, ensure, offers};
use crate::words::LetterKind::{Consonant, Vowel};
use crate::words::{
    Answer, Letter, Phrase, Play, Spin, TurnEvent, TurnFoul, Turns, Verdict, announce_if_none_dark,
};
use crate::{Luck, Offers, Refusal, Time};

const VOWEL_PRICE: Dollars = 250;
const FREE_PLAY_VALUE: Dollars = 500;

/// Players take turns at the wheel, and only the one who solves keeps their money.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Round {
    phrase: Phrase,
    money: RoundMoney,
    turns: Turns,
    step: Step,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Choose,
    CallConsonant {
        value: Dollars,
    },
    /// The next letter or answer cannot end the turn.
    FreePlay,
}

/// What a move does to the turn.
enum Then {
    Keep(Step),
    EndTurn,
    Solved,
}

impl Round {
    pub(in crate::classic) fn new(
        phrase: Phrase,
        starter: SideId,
        Contest { sides, settings, .. }: &mut Contest,
        context: &mut Context,
    ) -> Self {
        announce_if_none_dark(&phrase, Consonant, context);
        announce_if_none_dark(&phrase, Vowel, context);
        let turns = Turns::begin(starter, None, settings.timer(), sides, context);
        Self { phrase, money: RoundMoney::default(), turns, step: Step::Choose }
    }

    pub(super) fn money(&self) -> &RoundMoney {
        &self.money
    }

    fn ensure_choosing(&self) -> Result<(), Refusal> {
        match self.step {
            Step::Choose => Ok(()),
            Step::CallConsonant { .. } => Err(TurnFoul::CallFirst.into()),
            Step::FreePlay => Err(Foul::FreePlayFirst.into()),
        }
    }

    fn spin(
        &mut self,
        Actor { seat, side }: Actor,
        luck: &mut Luck,
        context: &mut Context,
    ) -> Result<Then, Refusal> {
        self.ensure_choosing()?;
        TurnFoul::ensure_some_dark(&self.phrase, Consonant)?;
        let (spin, spoke) = wheel::spin(Some(seat), context.now, luck, context);
        self.turns.note_spin(spin);
        Ok(match spoke {
            Spoke::Money { value } => Then::Keep(Step::CallConsonant { value }),
            Spoke::FreePlay => Then::Keep(Step::FreePlay),
            Spoke::Bankrupt => {
                context.announce(Event::Bankrupted { seat, dollars: self.money.take_all(side) });
                Then::EndTurn
            }
            Spoke::LoseTurn => {
                context.announce(Event::TurnLost { seat });
                Then::EndTurn
            }
        })
    }

    fn call(
        &mut self,
        Actor { seat, side }: Actor,
        typed: char,
        context: &mut Context,
    ) -> Result<Then, Refusal> {
        let letter = self.phrase.parse_letter(typed)?;
        let (kind, value) = match (self.step, self.phrase.kind_of(letter)) {
            (Step::Choose, _) => return Err(TurnFoul::SpinFirst.into()),
            (Step::CallConsonant { value }, _) => (Consonant, value),
            (Step::FreePlay, Consonant) => (Consonant, FREE_PLAY_VALUE),
            (Step::FreePlay, Vowel) => (Vowel, 0),
        };
        self.phrase.ensure_uncalled_of(kind, letter)?;

        let lanterns = self.phrase.call(letter);
        let (dollars, free) = (lanterns * value, self.step == Step::FreePlay);
        self.money.add(side, dollars);
        context.announce(Event::Called { seat, letter: letter.as_char(), lanterns, dollars, free });
        Ok(self.after_letter(letter, lanterns, context))
    }

    fn buy_vowel(
        &mut self,
        Actor { seat, side }: Actor,
        typed: char,
        context: &mut Context,
    ) -> Result<Then, Refusal> {
        let vowel = self.phrase.parse_letter(typed)?;
        self.ensure_choosing()?;
        TurnFoul::ensure_some_dark(&self.phrase, Vowel)?;
        let (price, held) = (VOWEL_PRICE, self.money.of(side));
        ensure(held >= price, Foul::NotEnoughMoney { price, held })?;
        self.phrase.ensure_uncalled_of(Vowel, vowel)?;

        self.money.spend(side, price);
        let lanterns = self.phrase.call(vowel);
        context.announce(Event::VowelBought { seat, letter: vowel.as_char(), lanterns, price });
        Ok(self.after_letter(vowel, lanterns, context))
    }

    fn after_letter(&mut self, letter: Letter, lanterns: u32, context: &mut Context) -> Then {
        self.turns.count_letter();
        if lanterns == 0 {
            return self.miss();
        }
        announce_if_none_dark(&self.phrase, self.phrase.kind_of(letter), context);
        Then::Keep(Step::Choose)
    }

    fn miss(&self) -> Then {
        if self.step == Step::FreePlay { Then::Keep(Step::Choose) } else { Then::EndTurn }
    }

    fn follow(
        &mut self,
        then: Then,
        actor: Actor,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Next {
        match then {
            Then::Keep(step) => {
                self.step = step;
                self.turns.restart_timer(contest.settings.timer(), context.now);
                Next::Stay
            }
            Then::EndTurn => self.end_turn(contest, context),
            Then::Solved => self.finish(Some(actor), contest, context),
        }
    }

    fn end_turn(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        let Contest { sides, settings, .. } = contest;
        self.step = Step::Choose;
        if self.turns.pass_on(self.turns.next_in_order(sides), settings.timer(), sides, context) {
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
        let outcome = self.money.settle(Part::Round, solver, &mut contest.sides);
        let of = Finished::Round { spin: self.turns.last_spin() };
        Next::Enter(Reveal::begin(of, &self.phrase, outcome, context))
    }

    pub(super) fn view(&self) -> RoundView {
        let uncalled = |kind| self.phrase.uncalled_of(kind).collect();
        let (step, callable) = match self.step {
            Step::Choose => (RoundStep::Choose, uncalled(Consonant)),
            Step::CallConsonant { .. } => (RoundStep::Call, uncalled(Consonant)),
            Step::FreePlay => (RoundStep::FreePlay, self.phrase.uncalled().collect()),
        };
        RoundView {
            step,
            phrase: self.phrase.view(),
            callable,
            buyable: uncalled(Vowel),
            no_consonants: !self.phrase.has_dark(Consonant),
            no_vowels: !self.phrase.has_dark(Vowel),
            prize: Part::Round.pays(self.money.of(self.turns.side())),
            ..blank_view(self.turns.last_spin())
        }
    }
}

/// What a round shows whether or not it is still being played.
pub(super) fn blank_view(spin: Option<Spin>) -> RoundView {
    RoundView {
        spoke: spin.map(|spin| spin.spoke(&WHEEL)),
        spin: spin.map(Spin::view),
        vowel_price: VOWEL_PRICE,
        free_play_value: FREE_PLAY_VALUE,
        ..RoundView::default()
    }
}

impl Play<Phase> for Round {
    fn act(
        &mut self,
        actor: Actor,
        action: Action,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        let Actor { seat, side } = actor;
        contest.sides.ensure_turn(self.turns.side(), side, context.roster)?;
        let then = match action {
            Action::Spin => self.spin(actor, &mut contest.luck, context)?,
            Action::Call { letter } => self.call(actor, letter, context)?,
            Action::BuyVowel { letter } => self.buy_vowel(actor, letter, context)?,
            Action::Pass => {
                context.announce(TurnEvent::Passed { seat });
                Then::EndTurn
            }
            _ => return Err(Untimely::WrongPhase.into()),
        };
        Ok(self.follow(then, actor, contest, context))
    }

    fn answer(
        &mut self,
        actor: Actor,
        answer: Answer,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        contest.sides.ensure_turn(self.turns.side(), actor.side, context.roster)?;
        let then = match self.phrase.judge_openly(actor.seat, answer, contest.settings, context)? {
            Verdict::Right => Then::Solved,
            Verdict::Wrong => self.miss(),
        };
        Ok(self.follow(then, actor, contest, context))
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
        let may_choose = |kind| self.step == Step::Choose && self.phrase.has_dark(kind);
        offers([
            ("spin", may_choose(Consonant)),
            ("call", self.step != Step::Choose),
            ("buy_vowel", may_choose(Vowel) && self.money.of(side) >= VOWEL_PRICE),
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
        Some(contest.settings.timer())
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
