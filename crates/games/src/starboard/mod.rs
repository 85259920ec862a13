//! Port or Starboard: call a side, and spin.

mod bot;
mod player;
#[cfg(test)]
mod tests;
mod view;
mod wheels;
mod wire;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use self::player::Player;
pub(crate) use self::view::View;
use self::wheels::{PRIZE_WHEEL, Prize, Side, Spoke, WHEEL, spin};
use self::wire::Foul;
pub(crate) use self::wire::{Action, Event};
use crate::engine::{BestScores, Rules, Untimely, clockwise_from, ensure, offers, rank};
use crate::{Context, Luck, Offers, Refusal, Roster, Score, SeatId, Standing};

const BANKED_BY_A_SPIN: Score = 10;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Starboard {
    players: BTreeMap<SeatId, Player>,
    /// `None` once the game is over.
    turn: Option<Turn>,
    bank: Score,
    /// Where each wheel stands.
    landed: Option<Spoke>,
    prize: Option<Prize>,
    luck: Luck,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Turn {
    seat: SeatId,
    step: Step,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Step {
    Call,
    /// The call that Again gave must be spent.
    Again(Side),
    Prize,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Carryover {
    bank: Score,
    best: BestScores,
}

impl Rules for Starboard {
    const PLACES: RangeInclusive<usize> = 1..=8;
    const MINUTES: RangeInclusive<u32> = 1..=6;
    const SCORES_GO_BELOW_ZERO: bool = true;

    type Settings = ();
    type Carryover = Carryover;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn start(
        players: &[SeatId],
        (): &(),
        carryover: &Carryover,
        luck: Luck,
        _: &mut Context<Event>,
    ) -> Result<Self, Refusal> {
        Ok(Self {
            players: players.iter().map(|&seat| (seat, Player::new())).collect(),
            turn: players.first().map(|&seat| Turn { seat, step: Step::Call }),
            bank: carryover.bank,
            landed: None,
            prize: None,
            luck,
        })
    }

    fn act(
        &mut self,
        seat: SeatId,
        action: Action,
        context: &mut Context<Event>,
    ) -> Result<(), Refusal> {
        let turn = self.turn.ok_or(Untimely::GameOver)?;
        self.players.get(&seat).ok_or(Untimely::NotPlaying)?;
        context.roster.ensure_turn(turn.seat, seat)?;
        self.ensure_open(turn, action)?;
        match action {
            Action::Call { side } => self.call(seat, side, context),
            Action::SpinPrize => self.spin_prize(seat, context),
        }
    }

    fn offers(&self, seat: SeatId, _: Roster) -> Offers {
        let Some(turn) = self.turn.filter(|turn| turn.seat == seat) else { return Offers::new() };
        offers([("call", turn.step != Step::Prize), ("spin_prize", turn.step == Step::Prize)])
    }

    fn view(&self, _covered: bool) -> View {
        View::of(self)
    }

    fn playing(&self) -> Vec<SeatId> {
        self.present().map(|(seat, _)| seat).collect()
    }

    fn turn(&self) -> Option<SeatId> {
        self.turn.map(|turn| turn.seat)
    }

    /// A call is forfeited, so that a game ends however long its player is away. A prize can only
    /// do them good, so it is spun for them.
    fn skip(&mut self, context: &mut Context<Event>) -> Result<(), Refusal> {
        let Turn { seat, step } = self.turn.ok_or(Untimely::GameOver)?;
        let player = self.players.get_mut(&seat).ok_or(Untimely::NotPlaying)?;
        let side = match step {
            Step::Call => player.calls.most_held(),
            Step::Again(side) => side,
            Step::Prize => return self.spin_prize(seat, context),
        };
        player.calls.lose(side);
        context.announce(Event::CallForfeited { seat, side });
        self.end_turn(seat, context);
        Ok(())
    }

    fn join(&mut self, seat: SeatId, _: &mut Context<Event>) {
        self.set_gone(seat, false);
    }

    fn leave(&mut self, seat: SeatId, _: &mut Context<Event>) {
        self.set_gone(seat, true);
        if self.turn() == Some(seat) {
            self.pass_on_from(seat);
        }
    }

    fn standings(&self) -> Option<Vec<Standing>> {
        let scores = self.present().map(|(seat, player)| (seat, player.score, player.score));
        self.turn.is_none().then(|| rank(scores))
    }

    fn has_only_a_gift(&self, seat: SeatId) -> bool {
        self.players.get(&seat).is_none_or(|player| player.spins == 0)
    }

    fn update_carryover(&self, carryover: &mut Carryover, roster: Roster) {
        carryover.bank = self.bank;
        if let Some(mut standings) = self.standings() {
            standings.retain(|standing| !self.has_only_a_gift(standing.seat));
            carryover.best.record(&standings, roster);
        }
    }
}

impl Starboard {
    fn ensure_open(&self, Turn { seat, step }: Turn, action: Action) -> Result<(), Foul> {
        let holds = |side| self.players.get(&seat).is_some_and(|it| it.calls.of(side) > 0);
        match (step, action) {
            (Step::Call, Action::Call { side }) => ensure(holds(side), Foul::NoCalls { side }),
            (Step::Again(side), Action::Call { side: called }) => {
                ensure(called == side, Foul::MustCallAgain { side })
            }
            (Step::Prize, Action::Call { .. }) => Err(Foul::PrizeFirst),
            (_, Action::SpinPrize) => ensure(step == Step::Prize, Foul::NoPrize),
        }
    }

    /// Every action that is open to the player on turn.
    fn moves(&self) -> Vec<Action> {
        let is_open =
            |&action: &_| self.turn.is_some_and(|it| self.ensure_open(it, action).is_ok());
        Action::ALL.into_iter().filter(is_open).collect()
    }

    fn call(
        &mut self,
        seat: SeatId,
        called: Side,
        context: &mut Context<Event>,
    ) -> Result<(), Refusal> {
        let player = self.players.get_mut(&seat).ok_or(Untimely::NotPlaying)?;
        let landed = spin(WHEEL, &mut self.luck);
        player.spend(called);
        let gained = player.gain_from(|player| player.land_on(landed, called));
        self.bank += BANKED_BY_A_SPIN;
        self.landed = Some(landed);
        context.announce(Event::WheelSpun { seat, called, landed, gained });
        match landed {
            Spoke::Again => self.turn = Some(Turn { seat, step: Step::Again(called) }),
            Spoke::Prize => self.turn = Some(Turn { seat, step: Step::Prize }),
            _ => self.end_turn(seat, context),
        }
        Ok(())
    }

    fn spin_prize(&mut self, seat: SeatId, context: &mut Context<Event>) -> Result<(), Refusal> {
        let player = self.players.get_mut(&seat).ok_or(Untimely::NotPlaying)?;
        let prize = spin(PRIZE_WHEEL, &mut self.luck);
        let gained = player.gain_from(|player| player.win(prize, &mut self.bank));
        self.prize = Some(prize);
        context.announce(Event::PrizeWon { seat, prize: prize.into(), gained });
        self.end_turn(seat, context);
        Ok(())
    }

    fn end_turn(&mut self, seat: SeatId, context: &mut Context<Event>) {
        if let Some(player) = self.players.get(&seat).filter(|player| !player.calls.any()) {
            context.announce(Event::OutOfCalls { seat, score: player.score });
        }
        self.pass_on_from(seat);
    }

    /// To the next in seat order who has a call, who may be the same player.
    fn pass_on_from(&mut self, seat: SeatId) {
        let mut round = clockwise_from(&self.players, seat);
        let next = round.find(|(_, player)| !player.gone && player.calls.any());
        self.turn = next.map(|(seat, _)| Turn { seat, step: Step::Call });
    }

    /// Results are final, whoever comes or goes after them.
    fn set_gone(&mut self, seat: SeatId, gone: bool) {
        if self.turn.is_some()
            && let Some(player) = self.players.get_mut(&seat)
        {
            player.gone = gone;
        }
    }

    fn present(&self) -> impl Iterator<Item = (SeatId, &Player)> {
        self.players.iter().filter(|(_, player)| !player.gone).map(|(&seat, player)| (seat, player))
    }
}
