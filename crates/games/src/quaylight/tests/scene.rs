//! Sets a game up in any phase, and reads it as a player would.

use std::time::Duration;

pub(super) use crate::engine::Rules;
pub(super) use crate::quaylight::Action::{CloseVoting, Pass, Ring};
use crate::quaylight::harbour::Harbour;
use crate::quaylight::pearls::{Deed, Pearls};
use crate::quaylight::phase::Phase;
pub(super) use crate::quaylight::view::{PhaseName, StepName};
use crate::quaylight::wheel::Spin;
pub(super) use crate::quaylight::wheel::Spoke;
pub(super) use crate::quaylight::{Action, Event, Quaylight, Settings};
use crate::testing::Rig;
pub(super) use crate::testing::{ANN, BEN, CAT};
pub(super) use crate::{Puzzle, SeatId};

pub(super) type Scene = Rig<Quaylight>;

pub(super) const DAN: SeatId = SeatId(4);
/// Eleven lanterns: three of E, and one of each other letter.
pub(super) const ICE: &str = "BREAK THE ICE";
/// Wrong, but it fits unless C is lit.
pub(super) const IRE: &str = "Break the ire";

impl Scene {
    pub(super) fn voting(players: u32) -> Self {
        Self::voting_on(players, shelf(&[("Animals", 12), ("Food & Drink", 12), ("Sport", 12)]))
    }

    pub(super) fn voting_on(players: u32, shelf: Vec<Puzzle>) -> Self {
        Self::start(players, &Settings::default(), shelf, 1).unwrap()
    }

    pub(super) fn in_lookout(players: u32, answer: &str) -> Self {
        Self::voting(players).hang(answer, |harbour, context| {
            harbour.round = 0;
            harbour.begin_lookout(context)
        })
    }

    /// It is Ann's turn.
    pub(super) fn in_round(players: u32, answer: &str) -> Self {
        Self::voting(players).hang(answer, |harbour, context| harbour.begin_round(ANN, context))
    }

    pub(super) fn in_regatta(players: u32, answer: &str) -> Self {
        Self::voting(players).hang(answer, Harbour::begin_regatta)
    }

    /// A tiebreak or the lighthouse, as the chests decide. The phrase is [`ICE`].
    pub(super) fn in_finale(chests: &[Pearls]) -> Self {
        let mut scene = Self::voting(chests.len() as u32);
        for (seat, &chest) in (1..).map(SeatId).zip(chests) {
            scene = scene.with_chest(seat, chest);
        }
        scene.hang(ICE, |harbour, context| {
            harbour.deck.tiebreaks[0] = puzzle("Phrase", ICE);
            harbour.begin_finale(context)
        })
    }

    fn hang(
        mut self,
        answer: &str,
        begin: impl FnOnce(&mut Harbour, &mut crate::Context<Event>) -> Phase,
    ) -> Self {
        self.play(ANN, CloseVoting);
        self.game.harbour.deck.puzzles[0] = puzzle("Phrase", answer);
        self.call(|game, context| game.phase = begin(&mut game.harbour, context));
        self
    }

    pub(super) fn with_chest(mut self, seat: SeatId, pearls: Pearls) -> Self {
        self.game.harbour.crew.pay(seat, pearls, Deed::HalfCatch);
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
        let luck = &mut self.game.harbour.luck;
        while Spin::new(ANN, self.now, &mut luck.clone().draw()).spoke() != spoke {
            drop(luck.draw());
        }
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

    pub(super) fn skip_until(&mut self, reached: impl Fn(&Self) -> bool) -> Vec<Event> {
        let mut events = Vec::new();
        while !reached(self) {
            events.extend(self.skip().expect("the game ended first"));
        }
        events
    }

    pub(super) fn skip_to_the_end(&mut self) -> Vec<Event> {
        self.skip_until(|scene| scene.game.standings().is_some())
    }

    #[track_caller]
    pub(super) fn turn(&self) -> SeatId {
        self.game.turn().expect("it should be somebody's turn")
    }

    pub(super) fn stage(&self) -> (PhaseName, Option<StepName>) {
        let view = self.view();
        (view.phase, view.step)
    }

    pub(super) fn is_revealed(&self) -> bool {
        self.view().step == Some(StepName::Reveal)
    }

    pub(super) fn ropes(&self) -> String {
        self.view().ropes.join("/")
    }

    pub(super) fn dark(&self) -> usize {
        self.ropes().matches('_').count()
    }

    pub(super) fn catch(&self, seat: SeatId) -> Pearls {
        self.view().scores[&seat].catch
    }

    /// In seat order.
    pub(super) fn chests(&self) -> Vec<Pearls> {
        self.view().scores.values().map(|score| score.chest).collect()
    }

    pub(super) fn time_left(&self) -> Duration {
        self.view().deadline.unwrap().since(self.now)
    }

    /// `(seat, place)`, best first.
    pub(super) fn places(&self) -> Vec<(SeatId, u32)> {
        self.game.standings().unwrap().iter().map(|it| (it.seat, it.place)).collect()
    }

    pub(super) fn json(&self) -> serde_json::Value {
        serde_json::to_value(self.view()).unwrap()
    }
}

pub(super) fn puzzle(category: &str, answer: &str) -> Puzzle {
    Puzzle::new(category, answer, []).unwrap()
}

/// So many puzzles of each category, such as "Sport puzzle 3".
pub(super) fn shelf(categories: &[(&str, usize)]) -> Vec<Puzzle> {
    let numbered = categories.iter().flat_map(|&(name, size)| (0..size).map(move |n| (name, n)));
    numbered.map(|(name, number)| puzzle(name, &format!("{name} puzzle {number}"))).collect()
}

pub(super) fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

pub(super) fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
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
