mod crowd;
mod tide;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(super) use self::tide::OPENING_VOWEL_PRICE;
use self::tide::Tide;
use super::Phase;
use super::bottles::Bottles;
use super::reveal::{Finished, Outcome, Reveal};
use crate::engine::{Actor, SideId, Untimely, ensure, offers};
use crate::quaylight::pearls::{Deed, Pearls};
use crate::quaylight::wheel::{Spoke, WHEEL};
use crate::quaylight::wire::{Foul, PhaseName, StepName};
use crate::quaylight::{Action, Contest, Context, Event, Next, Sides, View};
use crate::words::LetterKind::{Consonant, Vowel};
use crate::words::{
    Answer, Letter, Phrase, Play, Position, Spin, TurnEvent, TurnFoul, Turns, Verdict,
    announce_if_none_dark,
};
use crate::{Offers, Refusal, Time};

const HIGH_TIDE_VALUE: Pearls = 4;
const SPYGLASS_VALUE: Pearls = 1;
const SOLVING_BONUS: Pearls = 10;
const MOST_FOR_A_BOTTLE: Pearls = 15;

/// Players take turns at the wheel until one reads the phrase.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Round {
    phrase: Phrase,
    tide: Tide,
    bottles: Bottles,
    turns: Turns,
    step: Step,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Choose,
    CallConsonant { value: Pearls, takes_pool: bool },
    Spyglass,
}

/// What a move does to the turn.
enum Then {
    KeepTurn,
    EndTurn,
}

impl Round {
    pub(in crate::quaylight) fn new(
        phrase: Phrase,
        starter: SideId,
        Contest { sides, settings, .. }: &mut Contest,
        context: &mut Context,
    ) -> Self {
        announce_if_none_dark(&phrase, Consonant, context);
        announce_if_none_dark(&phrase, Vowel, context);
        crowd::count_turn(starter, sides);
        let turns = Turns::begin(starter, None, settings.timer(), sides, context);
        Self { phrase, tide: Tide::new(), bottles: Bottles::default(), turns, step: Step::Choose }
    }

    fn step_name(&self, sides: &Sides) -> StepName {
        match self.step {
            Step::Choose if crowd::letters_left(&self.turns, sides) == Some(0) => {
                StepName::LastWord
            }
            Step::Choose => StepName::Choose,
            Step::CallConsonant { .. } => StepName::Call,
            Step::Spyglass => StepName::Spy,
        }
    }

    fn ensure_step(&self, step: StepName, sides: &Sides) -> Result<(), Refusal> {
        if self.step_name(sides) == step { Ok(()) } else { Err(self.out_of_step(sides)) }
    }

    /// The refusal that says what the player should do instead.
    fn out_of_step(&self, sides: &Sides) -> Refusal {
        match self.step_name(sides) {
            StepName::Call => TurnFoul::CallFirst.into(),
            StepName::Spy => Foul::SpyFirst.into(),
            StepName::LastWord => {
                Foul::NoLettersLeft { most: crowd::LETTERS_IN_A_SHORT_TURN }.into()
            }
            _ => TurnFoul::SpinFirst.into(),
        }
    }

    fn spin(
        &mut self,
        Actor { seat, side }: Actor,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Result<Then, Refusal> {
        self.ensure_step(StepName::Choose, &contest.sides)?;
        TurnFoul::ensure_some_dark(&self.phrase, Consonant)?;
        let spin = Spin::new(&WHEEL, Some(seat), context.now, &mut contest.luck);
        let (spoke, shown) = (spin.spoke(&WHEEL), spin.view());
        self.turns.note_spin(spin);
        context.announce(Event::Spun {
            seat,
            landed: shown.landed,
            spoke,
            stops_at: shown.stops_at,
        });
        self.step = match spoke {
            Spoke::Pearls { value } => Step::CallConsonant { value, takes_pool: false },
            Spoke::HighTide => Step::CallConsonant { value: HIGH_TIDE_VALUE, takes_pool: true },
            Spoke::Spyglass => Step::Spyglass,
            Spoke::Squall => {
                context
                    .announce(Event::WashedAway { seat, pearls: self.tide.wash_away_half(side) });
                return Ok(Then::EndTurn);
            }
            Spoke::Drift => {
                self.tide.grant_free_vowel(side);
                context.announce(Event::Drifted { seat });
                return Ok(Then::EndTurn);
            }
        };
        Ok(Then::KeepTurn)
    }

    fn call(
        &mut self,
        Actor { seat, side }: Actor,
        typed: char,
        sides: &mut Sides,
        context: &mut Context,
    ) -> Result<Then, Refusal> {
        let consonant = self.phrase.parse_letter(typed)?;
        let Step::CallConsonant { value, takes_pool } = self.step else {
            return Err(self.out_of_step(sides));
        };
        self.phrase.ensure_uncalled_of(Consonant, consonant)?;

        let lanterns = self.phrase.call(consonant);
        let pearls = lanterns * value;
        self.tide.add_to_catch(side, pearls);
        context.announce(Event::Called { seat, letter: consonant.as_char(), lanterns, pearls });
        if takes_pool && lanterns > 0 {
            let pool = self.tide.take_pool(side);
            context.announce(Event::PoolTaken { seat, pearls: pool });
            sides.remember(side, pearls + pool, Deed::HighTide);
        } else {
            sides.remember(side, pearls, Deed::Letter);
        }
        Ok(self.after_letter(consonant, lanterns, context))
    }

    fn buy_vowel(
        &mut self,
        Actor { seat, side }: Actor,
        typed: char,
        sides: &Sides,
        context: &mut Context,
    ) -> Result<Then, Refusal> {
        let vowel = self.phrase.parse_letter(typed)?;
        self.ensure_step(StepName::Choose, sides)?;
        TurnFoul::ensure_some_dark(&self.phrase, Vowel)?;
        let price = self.tide.quote_vowel(side)?;
        self.phrase.ensure_uncalled_of(Vowel, vowel)?;

        self.tide.pay_for_vowel(side, price);
        let lanterns = self.phrase.call(vowel);
        context.announce(Event::VowelBought { seat, letter: vowel.as_char(), lanterns, price });
        Ok(self.after_letter(vowel, lanterns, context))
    }

    fn spy(
        &mut self,
        Actor { seat, side }: Actor,
        at: Position,
        sides: &mut Sides,
        context: &mut Context,
    ) -> Result<Then, Refusal> {
        self.ensure_step(StepName::Spy, sides)?;
        let letter = self.phrase.letter_at(at).ok_or(Foul::NotDark)?;

        let lanterns = self.phrase.call(letter);
        let pearls = lanterns * SPYGLASS_VALUE;
        self.tide.add_to_catch(side, pearls);
        sides.remember(side, pearls, Deed::Spyglass);
        context.announce(Event::Spied { seat, letter: letter.as_char(), lanterns, pearls });
        Ok(self.after_letter(letter, lanterns, context))
    }

    fn after_letter(&mut self, letter: Letter, lanterns: u32, context: &mut Context) -> Then {
        self.step = Step::Choose;
        self.turns.count_letter();
        if lanterns == 0 {
            context.announce(Event::PoolRose { pearls: self.tide.rise_after_a_miss() });
            return Then::EndTurn;
        }
        announce_if_none_dark(&self.phrase, self.phrase.kind_of(letter), context);
        Then::KeepTurn
    }

    fn bottle_prize(&self) -> Pearls {
        self.phrase.dark_count().min(MOST_FOR_A_BOTTLE)
    }

    fn prize(&self) -> Pearls {
        self.tide.pool() + SOLVING_BONUS
    }

    fn end_turn(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        let Contest { sides, settings, .. } = contest;
        let next = crowd::next_side(&self.turns, sides);
        if !self.turns.pass_on(next, settings.timer(), sides, context) {
            return self.finish(None, sides, context);
        }
        crowd::count_turn(next, sides);
        self.step = Step::Choose;
        Next::Stay
    }

    fn finish(&self, solver: Option<Actor>, sides: &mut Sides, context: &mut Context) -> Next {
        let winner = solver.map(|solver| solver.side);
        let winnings = winner.map(|side| (side, self.tide.catch(side) + self.prize(), Deed::Solve));
        let halves = sides.ids().map(|side| (side, self.tide.catch(side) / 2, Deed::HalfCatch));
        let bottles = self.bottles.winners().map(|(side, prize)| (side, prize, Deed::Bottle));
        let others = halves.chain(bottles).filter(|&(side, ..)| Some(side) != winner);
        let owed: Vec<_> = winnings.into_iter().chain(others).collect();

        let payments =
            owed.into_iter().filter_map(|(to, pearls, deed)| sides.pay(to, pearls, deed));
        let outcome = Outcome {
            solvers: Vec::from_iter(solver.map(|solver| solver.seat)),
            payments: payments.collect(),
            bottles: self.bottles.open(sides),
        };
        let of = Finished::Round { spin: self.turns.last_spin() };
        Next::Enter(Reveal::begin(of, &self.phrase, outcome, context))
    }

    pub(super) fn show(&self, view: &mut View, sides: &Sides) {
        view.phase = PhaseName::Round;
        view.step = Some(self.step_name(sides));
        view.show_spin(self.turns.last_spin());
        view.phrase = self.phrase.view();
        self.tide.show(view, sides);
        self.bottles.show(view, sides);
        view.callable = self.phrase.uncalled_of(Consonant).collect();
        view.buyable = self.phrase.uncalled_of(Vowel).collect();
        view.no_consonants = !self.phrase.has_dark(Consonant);
        view.no_vowels = !self.phrase.has_dark(Vowel);
        view.letters_left = crowd::letters_left(&self.turns, sides);
        view.prize = self.prize();
        view.bottle_prize = self.bottle_prize();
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
        let sides = &mut contest.sides;
        let then = match action {
            Action::Vote { .. }
            | Action::Unvote { .. }
            | Action::Suggest { .. }
            | Action::CloseVoting
            | Action::Ring
            | Action::SuggestLetter { .. }
            | Action::Solve { .. } => return Err(Untimely::WrongPhase.into()),
            Action::Seal { text } => {
                ensure(side != self.turns.side(), Foul::OwnTurn)?;
                let prize = self.bottle_prize();
                self.bottles.seal(actor, &text, &self.phrase, prize, contest.settings, context)?;
                return Ok(Next::Stay);
            }
            _ if let Err(refusal) = sides.ensure_turn(self.turns.side(), side, context.roster) => {
                return Err(refusal);
            }
            Action::Spin => self.spin(actor, contest, context)?,
            Action::Call { letter } => self.call(actor, letter, sides, context)?,
            Action::BuyVowel { letter } => self.buy_vowel(actor, letter, sides, context)?,
            Action::Spy { rope, place } => self.spy(actor, (rope, place), sides, context)?,
            Action::Pass => {
                context.announce(TurnEvent::Passed { seat });
                Then::EndTurn
            }
        };
        Ok(match then {
            Then::KeepTurn => {
                self.turns.restart_timer(contest.settings.timer(), context.now);
                Next::Stay
            }
            Then::EndTurn => self.end_turn(contest, context),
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
            Verdict::Right => self.finish(Some(actor), &mut contest.sides, context),
            Verdict::Wrong => self.end_turn(contest, context),
        })
    }

    fn unsolved(&self) -> Option<&Phrase> {
        Some(&self.phrase)
    }

    fn abandon(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        self.finish(None, &mut contest.sides, context)
    }

    fn offers(&self, Actor { side, .. }: Actor, Contest { sides, .. }: &Contest) -> Offers {
        if side != self.turns.side() {
            return offers([("seal", !self.bottles.has(side))]);
        }
        let step = self.step_name(sides);
        let may_choose = |kind| step == StepName::Choose && self.phrase.has_dark(kind);
        offers([
            ("spin", may_choose(Consonant)),
            ("call", step == StepName::Call),
            ("spy", step == StepName::Spy),
            ("buy_vowel", may_choose(Vowel) && self.tide.quote_vowel(side).is_ok()),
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
        self.tide.forget(side);
        self.bottles.forget(side);
        if side == self.turns.side() { self.end_turn(contest, context) } else { Next::Stay }
    }
}
