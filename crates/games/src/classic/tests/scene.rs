//! Sets a game up in any phase, and reads it as a player would.

pub(super) use serde_json::json;

pub(super) use crate::classic::Action::{Declare, Pass, Ring};
use crate::classic::Contest;
use crate::classic::money::Dollars;
use crate::classic::wheel::WHEEL;
pub(super) use crate::classic::wheel::{Spoke, money};
pub(super) use crate::classic::{Action, Classic, Event};
pub(super) use crate::engine::Rules;
use crate::engine::SideId;
use crate::testing::Rig;
pub(super) use crate::testing::{ANN, BEN, CAT, DAN, millis, seconds};
pub(super) use crate::words::testing::*;
pub(super) use crate::words::{ContestEvent, Pace, SPIN_TIME, Settings, Slot, TurnEvent};
use crate::words::{Parts, Programme};
pub(super) use crate::{Direction, SeatId};

pub(super) type Scene = Rig<Classic>;

impl Scene {
    /// With these banks, in seat order.
    pub(super) fn voting_with(banks: &[Dollars]) -> Self {
        let mut scene = Self::voting(banks.len() as u32);
        for (seat, &dollars) in (1..).map(SeatId).zip(banks) {
            scene.game.contest.sides.score_mut(SideId::begun_by(seat)).unwrap().dollars = dollars;
        }
        scene
    }

    /// Here and below, the phrase is [`ICE`].
    pub(super) fn in_toss_up(banks: &[Dollars], round: u32) -> Self {
        Self::voting_with(banks).hang(Slot::Race, ICE, |contest, context| {
            contest.round = round - 1;
            *contest.programme = Programme::new(Parts::usual(round.max(3)));
            contest.wind_on_to(Slot::Race, round as usize);
            contest.begin_next(None, context)
        })
    }

    pub(super) fn in_round(players: u32) -> Self {
        Self::voting(players).into_round(ICE)
    }

    /// It is Ann's turn.
    pub(super) fn into_round(self, answer: &str) -> Self {
        self.hang(Slot::Round, answer, |contest, context| contest.begin_round(Some(ANN), context))
    }

    /// The wheel has stopped on 700.
    pub(super) fn in_speed_round(banks: &[Dollars]) -> Self {
        let mut scene = Self::voting_with(banks).hang(Slot::Sprint, ICE, |contest, context| {
            contest.load_the_wheel(&WHEEL, &[money(700)]);
            contest.begin_speed_round(context)
        });
        scene.wait(SPIN_TIME);
        scene
    }

    /// A tiebreak or the bonus round, as the banks decide.
    pub(super) fn in_finale(banks: &[Dollars]) -> Self {
        Self::voting_with(banks).hang(Slot::Finale, ICE, |contest, context| {
            contest.deck.spares[0] = puzzle("Phrase", ICE);
            Contest::begin_finale(contest, context)
        })
    }

    pub(super) fn with_envelope(mut self, dollars: Dollars) -> Self {
        let mut saved = json!(self.game);
        *saved.pointer_mut("/phase/bonus/envelope").unwrap() = json!(dollars);
        self.game = serde_json::from_value(saved).unwrap();
        self
    }

    /// Spins for whoever has the turn, and waits for the wheel.
    pub(super) fn spin(&mut self, spoke: Spoke) -> Vec<Event> {
        self.game.contest.load_the_wheel(&WHEEL, &[spoke]);
        let events = self.play(self.turn(), Action::Spin);
        self.wait(SPIN_TIME);
        events
    }

    /// Spins `value` and calls the consonant.
    pub(super) fn earn(&mut self, value: Dollars, consonant: char) -> Vec<Event> {
        self.spin(money(value));
        self.play(self.turn(), call(consonant))
    }

    /// For whoever has the turn, with no spin.
    pub(super) fn call_each(&mut self, letters: &str) -> Vec<Event> {
        letters.chars().flat_map(|letter| self.play(self.turn(), call(letter))).collect()
    }

    pub(super) fn win_the_bell(&mut self, seat: SeatId) {
        self.play(seat, Ring);
        self.meet_deadline();
    }

    pub(super) fn ring_and_answer(&mut self, seat: SeatId, text: &str) -> Vec<Event> {
        self.win_the_bell(seat);
        self.play(seat, solve(text))
    }

    /// The phase and its step, such as "round call".
    pub(super) fn stage(&self) -> String {
        let view = self.json();
        let names = [&view["phase"], &view["step"]].map(|name| name.as_str().unwrap_or_default());
        names.join(" ").trim_end().to_owned()
    }

    /// In seat order.
    pub(super) fn banks(&self) -> Vec<Dollars> {
        self.view().scores.values().map(|score| score.bank).collect()
    }

    /// In seat order.
    pub(super) fn round_money(&self) -> Vec<Dollars> {
        self.view().scores.values().map(|score| score.round).collect()
    }
}

pub(super) fn call(letter: char) -> Action {
    Action::Call { letter }
}

pub(super) fn buy(letter: char) -> Action {
    Action::BuyVowel { letter }
}

pub(super) fn solve(text: &str) -> Action {
    Action::Solve { text: text.to_owned() }
}
