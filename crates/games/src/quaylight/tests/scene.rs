//! Sets a game up in any phase, and reads it as a player would.

pub(super) use crate::engine::Rules;
use crate::engine::SideId;
pub(super) use crate::quaylight::Action::{CloseVoting, Pass, Ring};
use crate::quaylight::Contest;
use crate::quaylight::pearls::{Deed, Pearls};
pub(super) use crate::quaylight::settings::{Parts, Settings as OwnSettings};
pub(super) use crate::quaylight::wheel::Spoke;
use crate::quaylight::wheel::WHEEL;
pub(super) use crate::quaylight::wire::{PhaseName, StepName};
pub(super) use crate::quaylight::{Action, Event, Quaylight};
use crate::testing::Rig;
pub(super) use crate::testing::{ANN, BEN, CAT, DAN, millis, seconds};
pub(super) use crate::words::testing::*;
pub(super) use crate::words::{BallotEvent, ContestEvent, Pace, Settings, Slot, TurnEvent};
pub(super) use crate::{Direction, Puzzle, SeatId};

pub(super) type Scene = Rig<Quaylight>;

impl Scene {
    pub(super) fn in_lookout(players: u32, answer: &str) -> Self {
        Self::voting(players).hang(Slot::Race, answer, |contest, context| {
            contest.round = 0;
            contest.begin_next(None, context)
        })
    }

    /// It is Ann's turn.
    pub(super) fn in_round(players: u32, answer: &str) -> Self {
        Self::voting(players).hang(Slot::Round, answer, |contest, context| {
            contest.begin_round(SideId::begun_by(ANN), context)
        })
    }

    pub(super) fn in_regatta(players: u32, answer: &str) -> Self {
        Self::voting(players).hang(Slot::Sprint, answer, Contest::begin_regatta)
    }

    /// A tiebreak or the lighthouse, as the chests decide. The phrase is [`ICE`].
    pub(super) fn in_finale(chests: &[Pearls]) -> Self {
        let mut scene = Self::voting(chests.len() as u32);
        for (seat, &chest) in (1..).map(SeatId).zip(chests) {
            scene = scene.with_chest(seat, chest);
        }
        scene.hang(Slot::Finale, ICE, |contest, context| {
            contest.deck.spares[0] = puzzle("Phrase", ICE);
            contest.begin_finale(context)
        })
    }

    pub(super) fn with_chest(mut self, seat: SeatId, pearls: Pearls) -> Self {
        self.game.contest.sides.pay(SideId::begun_by(seat), pearls, Deed::HalfCatch);
        self
    }

    pub(super) fn with_catch(mut self, seat: SeatId, pearls: Pearls) -> Self {
        let mut saved = serde_json::to_value(&self.game).unwrap();
        saved["phase"]["round"]["tide"]["catches"][seat.0.to_string()] = pearls.into();
        self.game = serde_json::from_value(saved).unwrap();
        self
    }

    /// Spins for whoever has the turn, with luck wound on until it lands as wanted.
    pub(super) fn spin(&mut self, spoke: Spoke) -> Vec<Event> {
        self.game.contest.load_the_wheel(&WHEEL, &[spoke]);
        self.play(self.turn(), Action::Spin)
    }

    /// Spins a 3 and calls each consonant.
    pub(super) fn spin_and_call(&mut self, consonants: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for consonant in consonants.chars() {
            self.spin(pearls(3));
            events.extend(self.play(self.turn(), call(consonant)));
        }
        events
    }

    pub(super) fn win_the_bell(&mut self, seat: SeatId) {
        self.play(seat, Ring);
        self.meet_deadline();
    }

    pub(super) fn stage(&self) -> (PhaseName, Option<StepName>) {
        let view = self.view();
        (view.phase, view.step)
    }

    pub(super) fn catch(&self, seat: SeatId) -> Pearls {
        self.view().scores[&seat].catch
    }

    /// In seat order.
    pub(super) fn chests(&self) -> Vec<Pearls> {
        self.view().scores.values().map(|score| score.chest).collect()
    }
}

pub(super) fn pearls(value: Pearls) -> Spoke {
    Spoke::Pearls { value }
}

pub(super) fn vote(category: &str) -> Action {
    Action::Vote { category: category.to_owned() }
}

pub(super) fn unvote(category: &str) -> Action {
    Action::Unvote { category: category.to_owned() }
}

pub(super) fn suggest(name: &str) -> Action {
    Action::Suggest { name: name.to_owned() }
}

pub(super) fn call(letter: char) -> Action {
    Action::Call { letter }
}

pub(super) fn buy(letter: char) -> Action {
    Action::BuyVowel { letter }
}

pub(super) fn spy(rope: usize, place: usize) -> Action {
    Action::Spy { rope, place }
}

pub(super) fn solve(text: &str) -> Action {
    Action::Solve { text: text.to_owned() }
}

pub(super) fn seal(text: &str) -> Action {
    Action::Seal { text: text.to_owned() }
}
