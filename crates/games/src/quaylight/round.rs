use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bottles::Bottles;
use super::crew::Crew;
use super::foul::{Foul, ensure};
use super::harbour::Harbour;
use super::letter::Letter;
use super::pearls::{Deed, Pearls};
use super::phase::{Next, Play};
use super::phrase::{Phrase, Position, Verdict};
use super::reveal::{Finished, Reveal};
use super::tide::Tide;
use super::turn::{Step, Turn};
use super::view::{Outcome, PhaseName, StepName};
use super::wheel::{Spin, Spoke};
use super::{Action, Context, Event, View};
use crate::engine::Untimely;
use crate::engine::offers;
use crate::{Offers, Refusal, SeatId, Time};

const HIGH_TIDE_VALUE: Pearls = 4;
const SPYGLASS_VALUE: Pearls = 1;
const SOLVING_BONUS: Pearls = 10;
const MOST_FOR_A_BOTTLE: Pearls = 15;
const MOST_IDLE_ROTATIONS: usize = 3;
const MOST_IDLE_TURNS: usize = 9;

/// Players take turns at the wheel until one reads the phrase.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    phrase: Phrase,
    tide: Tide,
    bottles: Bottles,
    turn: Turn,
    last_spin: Option<Spin>,
    /// Turns in a row that ended with no letter called.
    idle_turns: usize,
    deadline: Time,
}

/// What a move does to the turn.
enum Then {
    KeepTurn,
    EndTurn,
    Solved,
}

impl Round {
    pub(super) fn new(
        phrase: Phrase,
        starter: SeatId,
        harbour: &mut Harbour,
        context: &mut Context,
    ) -> Self {
        let round = Self {
            phrase,
            tide: Tide::new(),
            bottles: Bottles::default(),
            turn: Turn::begin(starter, &mut harbour.crew),
            last_spin: None,
            idle_turns: 0,
            deadline: context.now + harbour.settings.timer(),
        };
        round.announce_if_none_dark(Letter::is_consonant, Event::NoConsonantsLeft, context);
        round.announce_if_none_dark(Letter::is_vowel, Event::NoVowelsLeft, context);
        context.announce(Event::TurnBegan { seat: starter });
        round
    }

    fn ensure_may_spin(&self, crew: &Crew) -> Result<(), Foul> {
        self.turn.ensure_step(StepName::Choose, crew)?;
        ensure(self.phrase.has_dark(Letter::is_consonant), Foul::NoConsonantsLeft)
    }

    fn spin(&mut self, harbour: &mut Harbour, context: &mut Context) -> Result<Then, Foul> {
        self.ensure_may_spin(&harbour.crew)?;
        let spin = Spin::new(self.turn.seat, context.now, &mut harbour.luck.draw());
        let Spin { seat, landed, stops_at } = spin;
        self.last_spin = Some(spin);
        context.announce(Event::Spun { seat, landed, spoke: spin.spoke(), stops_at });
        self.turn.step = match spin.spoke() {
            Spoke::Pearls { value } => Step::CallConsonant { value, takes_pool: false },
            Spoke::HighTide => Step::CallConsonant { value: HIGH_TIDE_VALUE, takes_pool: true },
            Spoke::Spyglass => Step::Spyglass,
            Spoke::Squall => {
                context
                    .announce(Event::WashedAway { seat, pearls: self.tide.wash_away_half(seat) });
                return Ok(Then::EndTurn);
            }
            Spoke::Drift => {
                self.tide.grant_free_vowel(seat);
                context.announce(Event::Drifted { seat });
                return Ok(Then::EndTurn);
            }
        };
        Ok(Then::KeepTurn)
    }

    fn call(
        &mut self,
        consonant: Letter,
        crew: &mut Crew,
        context: &mut Context,
    ) -> Result<Then, Foul> {
        let Turn { seat, step: Step::CallConsonant { value, takes_pool }, .. } = self.turn else {
            return Err(self.turn.out_of_step(crew));
        };
        let letter = consonant.as_char();
        ensure(consonant.is_consonant(), Foul::NotAConsonant(letter))?;
        self.phrase.ensure_uncalled(consonant)?;

        let lanterns = self.phrase.call(consonant);
        let pearls = lanterns * value;
        self.tide.add_to_catch(seat, pearls);
        context.announce(Event::Called { seat, letter, lanterns, pearls });
        if takes_pool && lanterns > 0 {
            let pool = self.tide.take_pool(seat);
            context.announce(Event::PoolTaken { seat, pearls: pool });
            crew.remember(seat, pearls + pool, Deed::HighTide);
        } else {
            crew.remember(seat, pearls, Deed::Letter);
        }
        Ok(self.after_letter(consonant, lanterns, context))
    }

    fn ensure_may_buy(&self, crew: &Crew) -> Result<(), Foul> {
        self.turn.ensure_step(StepName::Choose, crew)?;
        ensure(self.phrase.has_dark(Letter::is_vowel), Foul::NoVowelsLeft)?;
        self.tide.quote_vowel(self.turn.seat).map(drop)
    }

    fn buy_vowel(
        &mut self,
        vowel: Letter,
        crew: &Crew,
        context: &mut Context,
    ) -> Result<Then, Foul> {
        let (seat, letter) = (self.turn.seat, vowel.as_char());
        self.ensure_may_buy(crew)?;
        ensure(vowel.is_vowel(), Foul::NotAVowel(letter))?;
        self.phrase.ensure_uncalled(vowel)?;

        let price = self.tide.pay_for_vowel(seat)?;
        let lanterns = self.phrase.call(vowel);
        context.announce(Event::VowelBought { seat, letter, lanterns, price });
        Ok(self.after_letter(vowel, lanterns, context))
    }

    fn spy(&mut self, at: Position, crew: &mut Crew, context: &mut Context) -> Result<Then, Foul> {
        self.turn.ensure_step(StepName::Spy, crew)?;
        let (seat, letter) = (self.turn.seat, self.phrase.letter_at(at)?);

        let lanterns = self.phrase.call(letter);
        let pearls = lanterns * SPYGLASS_VALUE;
        self.tide.add_to_catch(seat, pearls);
        crew.remember(seat, pearls, Deed::Spyglass);
        context.announce(Event::Spied { seat, letter: letter.as_char(), lanterns, pearls });
        Ok(self.after_letter(letter, lanterns, context))
    }

    fn after_letter(&mut self, letter: Letter, lanterns: u32, context: &mut Context) -> Then {
        self.turn.step = Step::Choose;
        self.turn.letters += 1;
        if lanterns == 0 {
            context.announce(Event::PoolRose { pearls: self.tide.rise_after_a_miss() });
            return Then::EndTurn;
        }
        if letter.is_vowel() {
            self.announce_if_none_dark(Letter::is_vowel, Event::NoVowelsLeft, context);
        } else {
            self.announce_if_none_dark(Letter::is_consonant, Event::NoConsonantsLeft, context);
        }
        Then::KeepTurn
    }

    fn announce_if_none_dark(&self, kind: fn(Letter) -> bool, event: Event, context: &mut Context) {
        if !self.phrase.has_dark(kind) {
            context.announce(event);
        }
    }

    fn solve(&mut self, text: &str, context: &mut Context) -> Result<Then, Foul> {
        if self.phrase.judge(text, context.limits)? == Verdict::Right {
            return Ok(Then::Solved);
        }
        let seat = self.turn.seat;
        let text = Some(self.phrase.post_wrong_answer(seat, text));
        context.announce(Event::WrongAnswer { seat, text });
        Ok(Then::EndTurn)
    }

    fn seal(&mut self, seat: SeatId, text: &str, context: &mut Context) -> Result<(), Foul> {
        ensure(seat != self.turn.seat, Foul::OwnTurn)?;
        self.bottles.seal(seat, text, &self.phrase, self.bottle_prize(), context)
    }

    fn bottle_prize(&self) -> Pearls {
        self.phrase.dark_count().min(MOST_FOR_A_BOTTLE)
    }

    fn prize(&self) -> Pearls {
        self.tide.pool() + SOLVING_BONUS
    }

    /// The wheel's time is not the player's, so the timer starts when it stops.
    fn restart_timer(&mut self, harbour: &Harbour, now: Time) -> Next {
        self.deadline = Spin::at_rest(self.last_spin, now) + harbour.settings.timer();
        Next::Stay
    }

    fn end_turn(&mut self, harbour: &mut Harbour, context: &mut Context) -> Next {
        let crew = &mut harbour.crew;
        self.idle_turns = if self.turn.letters == 0 { self.idle_turns + 1 } else { 0 };
        if self.idle_turns >= MOST_IDLE_TURNS.min(MOST_IDLE_ROTATIONS * crew.size()) {
            return self.finish(None, crew, context);
        }
        self.turn = Turn::begin(self.turn.next_seat(crew), crew);
        context.announce(Event::TurnBegan { seat: self.turn.seat });
        self.restart_timer(harbour, context.now)
    }

    fn finish(&self, solver: Option<SeatId>, crew: &mut Crew, context: &mut Context) -> Next {
        let winnings = solver.map(|seat| (seat, self.tide.catch(seat) + self.prize(), Deed::Solve));
        let halves = crew.seats().map(|seat| (seat, self.tide.catch(seat) / 2, Deed::HalfCatch));
        let bottles = self.bottles.winners().map(|(seat, prize)| (seat, prize, Deed::Bottle));
        let others = halves.chain(bottles).filter(|&(seat, ..)| Some(seat) != solver);
        let owed: Vec<_> = winnings.into_iter().chain(others).collect();

        let payments = owed.into_iter().filter_map(|(to, pearls, deed)| crew.pay(to, pearls, deed));
        let outcome = Outcome {
            solvers: Vec::from_iter(solver),
            payments: payments.collect(),
            bottles: self.bottles.open(),
        };
        Reveal::begin(Finished::Round { spin: self.last_spin }, &self.phrase, outcome, context)
    }
}

impl Play for Round {
    fn act(
        &mut self,
        seat: SeatId,
        action: Action,
        harbour: &mut Harbour,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        let crew = &mut harbour.crew;
        let then = match action {
            Action::Vote { .. }
            | Action::Unvote { .. }
            | Action::Suggest { .. }
            | Action::CloseVoting
            | Action::Ring => return Err(Untimely::WrongPhase.into()),
            Action::Seal { text } => {
                self.seal(seat, &text, context)?;
                return Ok(Next::Stay);
            }
            _ if seat != self.turn.seat => {
                return Err(context.roster.not_your_turn(self.turn.seat));
            }
            Action::Spin => self.spin(harbour, context)?,
            Action::Call { letter } => self.call(Letter::parse(letter)?, crew, context)?,
            Action::BuyVowel { letter } => self.buy_vowel(Letter::parse(letter)?, crew, context)?,
            Action::Spy { rope, place } => self.spy((rope, place), crew, context)?,
            Action::Solve { text } => self.solve(&text, context)?,
            Action::Pass => {
                context.announce(Event::Passed { seat });
                Then::EndTurn
            }
        };
        Ok(match then {
            Then::KeepTurn => self.restart_timer(harbour, context.now),
            Then::EndTurn => self.end_turn(harbour, context),
            Then::Solved => self.finish(Some(seat), &mut harbour.crew, context),
        })
    }

    fn offers(&self, seat: SeatId, Harbour { crew, .. }: &Harbour) -> Offers {
        if seat != self.turn.seat {
            return offers([("seal", !self.bottles.has(seat))]);
        }
        let step = self.turn.step_name(crew);
        offers([
            ("spin", self.ensure_may_spin(crew).is_ok()),
            ("call", step == StepName::Call),
            ("spy", step == StepName::Spy),
            ("buy_vowel", self.ensure_may_buy(crew).is_ok()),
            ("solve", true),
            ("pass", true),
        ])
    }

    fn turn(&self) -> Option<SeatId> {
        Some(self.turn.seat)
    }

    fn deadline(&self) -> Option<Time> {
        Some(self.deadline)
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.deadline += by;
    }

    fn time_up(&mut self, harbour: &mut Harbour, context: &mut Context) -> Next {
        context.announce(Event::TimedOut { seat: self.turn.seat });
        self.end_turn(harbour, context)
    }

    fn leave(&mut self, seat: SeatId, harbour: &mut Harbour, context: &mut Context) -> Next {
        self.tide.forget(seat);
        self.bottles.forget(seat);
        if seat == self.turn.seat { self.end_turn(harbour, context) } else { Next::Stay }
    }

    fn show(&self, view: &mut View, harbour: &Harbour) {
        let uncalled = |kind: fn(Letter) -> bool| {
            self.phrase.uncalled().filter(|&letter| kind(letter)).map(Letter::as_char).collect()
        };
        view.phase = PhaseName::Round;
        view.show_timed_step(self.turn.step_name(&harbour.crew), harbour.settings.timer());
        view.show_spin(self.last_spin);
        self.phrase.show(view);
        self.tide.show(view);
        self.bottles.show(view);
        view.callable = uncalled(Letter::is_consonant);
        view.buyable = uncalled(Letter::is_vowel);
        view.no_consonants = !self.phrase.has_dark(Letter::is_consonant);
        view.no_vowels = !self.phrase.has_dark(Letter::is_vowel);
        view.letters_left = self.turn.letters_left(&harbour.crew);
        view.prize = self.prize();
        view.bottle_prize = self.bottle_prize();
    }
}
