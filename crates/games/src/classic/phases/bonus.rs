use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::Phase;
use super::reveal::{Finished, Reveal};
use crate::classic::money::{Dollars, Part};
use crate::classic::wire::{BonusStep, BonusView, Foul};
use crate::classic::{Action, Contest, Context, Event, Next, Sides};
use crate::engine::{Actor, SideId, Untimely, ensure, offers};
use crate::words::LetterKind::{self, Consonant, Vowel};
use crate::words::{Answer, Ending, Letter, LetterFoul, Phrase, Play, TurnEvent, Verdict};
use crate::{Offers, Refusal, SeatId, Time};

const CONSONANT_PICKS: usize = 3;
const VOWEL_PICKS: usize = 1;
const SOLVING_TIME: Duration = Duration::from_secs(15);
/// All equally likely.
const ENVELOPES: [Dollars; 10] =
    [500, 1_000, 2_000, 2_500, 3_000, 5_000, 5_000, 7_500, 10_000, 25_000];

/// The leader plays one more puzzle alone, for a sealed envelope.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bonus {
    phrase: Phrase,
    finalist: SideId,
    /// A secret until the round ends.
    envelope: Dollars,
    /// They stay dark until the picking is over.
    picks: Vec<Letter>,
    step: Step,
    deadline: Time,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Picking,
    Solving,
}

impl Bonus {
    pub(in crate::classic) fn new(
        mut phrase: Phrase,
        finalist: SideId,
        contest: &mut Contest,
        now: Time,
    ) -> Self {
        for letter in phrase.alphabet().given() {
            phrase.call(letter);
        }
        Self {
            phrase,
            finalist,
            envelope: ENVELOPES[contest.luck.draw().random_range(0..ENVELOPES.len())],
            picks: Vec::new(),
            step: Step::Picking,
            deadline: now + contest.settings.timer(),
        }
    }

    pub(super) fn envelope(&self) -> Dollars {
        self.envelope
    }

    fn picks_left(&self, kind: LetterKind) -> usize {
        let allowed = if kind == Vowel { VOWEL_PICKS } else { CONSONANT_PICKS };
        let made = self.picks.iter().filter(|&&pick| self.phrase.kind_of(pick) == kind).count();
        if self.step == Step::Picking { allowed.saturating_sub(made) } else { 0 }
    }

    fn pick(
        &mut self,
        seat: SeatId,
        typed: char,
        contest: &Contest,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let pick = self.phrase.parse_letter(typed)?;
        let (letter, kind) = (pick.as_char(), self.phrase.kind_of(pick));
        ensure(self.step == Step::Picking, Foul::PickingIsOver)?;
        self.phrase.ensure_uncalled(pick)?;
        ensure(!self.picks.contains(&pick), LetterFoul::AlreadyCalled { letter })?;
        let none_left = if kind == Vowel { Foul::VowelPicked } else { Foul::ConsonantsPicked };
        ensure(self.picks_left(kind) > 0, none_left)?;

        self.picks.push(pick);
        self.deadline = context.now + contest.settings.timer();
        context.announce(Event::Picked { seat, letter });
        if self.picks_left(Consonant) + self.picks_left(Vowel) == 0 {
            self.light_the_picks(contest, context);
        }
        Ok(())
    }

    fn light_the_picks(&mut self, contest: &Contest, context: &mut Context) {
        let lanterns = self.picks.iter().map(|&pick| self.phrase.call(pick)).sum();
        context
            .announce(Event::PicksLit { letters: self.picks.iter().copied().collect(), lanterns });
        self.step = Step::Solving;
        self.deadline = context.now + contest.settings.allow(SOLVING_TIME);
    }

    fn finish(&self, solver: Option<Actor>, contest: &mut Contest, context: &mut Context) -> Next {
        let outcome = Part::Bonus.settle(solver, self.envelope, &mut contest.sides);
        let of = Finished::Bonus {
            finalist: contest.sides.spinner(self.finalist),
            picks: self.picks.iter().copied().collect(),
            envelope: self.envelope,
        };
        let reveal = Reveal::begin(of, &self.phrase, outcome, context);
        context.announce(Event::EnvelopeOpened { dollars: self.envelope, won: solver.is_some() });
        Next::Enter(reveal)
    }

    pub(super) fn view(&self, sides: &Sides) -> BonusView {
        let may_pick = |letter: &Letter| {
            !self.picks.contains(letter) && self.picks_left(self.phrase.kind_of(*letter)) > 0
        };
        BonusView {
            step: if self.step == Step::Picking { BonusStep::Picking } else { BonusStep::Solving },
            phrase: self.phrase.view(),
            consonants_left: self.picks_left(Consonant),
            vowels_left: self.picks_left(Vowel),
            callable: self.phrase.uncalled().filter(may_pick).collect(),
            ..blank_view(
                &self.phrase,
                sides.spinner(self.finalist),
                self.picks.iter().copied().collect(),
            )
        }
    }
}

/// What a bonus round shows whether or not it is still being played.
pub(super) fn blank_view(phrase: &Phrase, finalist: SeatId, picks: String) -> BonusView {
    BonusView {
        step: BonusStep::Reveal,
        phrase: Default::default(),
        finalist,
        given: phrase.alphabet().given().collect(),
        picks,
        consonants_left: 0,
        vowels_left: 0,
        callable: String::new(),
        reveal: None,
        envelope: None,
    }
}

impl Play<Phase> for Bonus {
    fn act(
        &mut self,
        actor: Actor,
        action: Action,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        let Actor { seat, side } = actor;
        contest.sides.ensure_turn(self.finalist, side, context.roster)?;
        match action {
            Action::Call { letter } => self.pick(seat, letter, contest, context)?,
            Action::Pass if self.step == Step::Picking => {
                return Err(Foul::PickFirst.into());
            }
            Action::Pass => {
                context.announce(TurnEvent::Passed { seat });
                return Ok(self.finish(None, contest, context));
            }
            _ => return Err(Untimely::WrongPhase.into()),
        }
        Ok(Next::Stay)
    }

    fn answer(
        &mut self,
        actor: Actor,
        answer: Answer,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        contest.sides.ensure_turn(self.finalist, actor.side, context.roster)?;
        ensure(self.step == Step::Solving, Foul::PickFirst)?;
        Ok(match self.phrase.judge_openly(actor.seat, answer, contest.settings, context)? {
            Verdict::Right => self.finish(Some(actor), contest, context),
            Verdict::Wrong => Next::Stay,
        })
    }

    fn unsolved(&self) -> Option<&Phrase> {
        Some(&self.phrase)
    }

    fn abandon(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        self.finish(None, contest, context)
    }

    fn offers(&self, Actor { side, .. }: Actor, _: &Contest) -> Offers {
        let at = |step| side == self.finalist && self.step == step;
        offers([
            ("call", at(Step::Picking)),
            ("solve", at(Step::Solving)),
            ("pass", at(Step::Solving)),
        ])
    }

    fn turn(&self) -> Option<SideId> {
        Some(self.finalist)
    }

    fn deadline(&self, _: &Contest) -> Option<Time> {
        Some(self.deadline)
    }

    fn countdown(&self, contest: &Contest) -> Option<Duration> {
        Some(if self.step == Step::Picking {
            contest.settings.timer()
        } else {
            contest.settings.allow(SOLVING_TIME)
        })
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.deadline += by;
    }

    fn time_up(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        context.announce(TurnEvent::TimedOut { seat: contest.sides.spinner(self.finalist) });
        if self.step == Step::Solving {
            return self.finish(None, contest, context);
        }
        self.light_the_picks(contest, context);
        Next::Stay
    }

    fn side_left(&mut self, side: SideId, contest: &mut Contest, context: &mut Context) -> Next {
        if side == self.finalist {
            Next::Enter(contest.end(Ending::FinalistLeft, Some(self.envelope), context))
        } else {
            Next::Stay
        }
    }
}
