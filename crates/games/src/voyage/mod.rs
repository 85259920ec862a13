//! The Long Voyage: boats race across nine seas, and of those that get furthest the richest wins.
//!
//! This file keeps the order of play, and [`helm`] plays one boat's turn.

mod amounts;
mod boat;
mod bot;
mod chart;
mod deck;
mod dice;
mod helm;
mod item;
mod places;
mod settings;
#[cfg(test)]
mod tests;
mod turn;
mod wire;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use self::boat::Boat;
use self::chart::{Card, Chart};
use self::deck::Deck;
use self::dice::{Dice, Outcome};
use self::helm::Helm;
pub(crate) use self::settings::Settings;
use self::turn::{Sailing, Step, Turn};
use self::wire::Foul;
pub(crate) use self::wire::{Action, Event, View};
use crate::engine::{Rules, Untimely};
use crate::sea::{BoardRace, Course, Ending, Motion, Phase, Start, Tasks};
use crate::{Context, Luck, Offers, Prepared, Refusal, SeatId, Standing};

pub(crate) type Voyage = BoardRace<NineSeas>;
pub(crate) type Carryover = ();

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct NineSeas {
    chart: Prepared<Chart>,
    flotsam: Deck<Card>,
    tasks: Tasks,
    /// Who won the dice.
    first: Option<SeatId>,
    /// The wheel's last number.
    spun: Option<u8>,
    /// How many spaces all the boats have sailed. It says who got somewhere first.
    hops: u32,
    end_needs_majority: bool,
}

impl Course for NineSeas {
    const PLACES: RangeInclusive<usize> = 2..=4;
    const MINUTES: RangeInclusive<u32> = 4..=10;

    type Boat = Boat;
    type Turn = Turn;
    type Settings = Settings;
    type Action = Action;
    type Event = Event;
    type View = View;

    fn start(
        players: &[SeatId],
        settings: &Settings,
        luck: &mut Luck,
        _: &mut Context<Event>,
    ) -> Result<Start<Self>, Refusal> {
        Ok(Start {
            course: Self {
                chart: Prepared::new(Chart::draw(&mut luck.draw())),
                flotsam: Deck::of(Card::ALL),
                tasks: Tasks::default(),
                first: None,
                spun: None,
                hops: 0,
                end_needs_majority: settings.end_needs_majority,
            },
            boats: players.iter().map(|&seat| (seat, Boat::new())).collect(),
            turn: Turn::Rolling(Dice::for_each(players)),
        })
    }

    fn whose(turn: &Turn) -> Option<SeatId> {
        match turn {
            Turn::Rolling(dice) => dice.awaited().next(),
            Turn::Sailing(sailing) => Some(sailing.seat),
        }
    }

    fn is_settling_the_order(turn: &Turn) -> bool {
        matches!(turn, Turn::Rolling(_))
    }

    fn motion(action: &Action) -> Option<Motion> {
        match action {
            Action::End => Some(Motion::End),
            Action::PlayOn => Some(Motion::PlayOn),
            _ => None,
        }
    }

    fn ends_by_majority(&self) -> bool {
        self.end_needs_majority
    }

    fn act(
        voyage: &mut Voyage,
        seat: SeatId,
        action: Action,
        context: &mut Context<Event>,
    ) -> Result<(), Refusal> {
        match voyage.awaiting()? {
            Turn::Rolling(dice) if action == Action::Roll => voyage.roll(dice, seat, context),
            Turn::Rolling(_) => Err(Foul::RollAwaited.into()),
            Turn::Sailing(sailing) => {
                context.roster.ensure_turn(sailing.seat, seat)?;
                voyage.steer(sailing, context, |helm, step| helm.answer(step, action))?;
                voyage.boats.entry(seat).and_modify(|boat| boat.steered = true);
                Ok(())
            }
        }
    }

    fn offers(&self, turn: &Turn, seat: SeatId, boat: &Boat) -> Offers {
        match turn {
            Turn::Rolling(dice) if dice.awaited().any(|it| it == seat) => vec!["roll"],
            Turn::Sailing(sailing) if sailing.seat == seat => sailing.offers(boat, &self.chart),
            _ => Offers::new(),
        }
    }

    fn skip(voyage: &mut Voyage, context: &mut Context<Event>) -> Result<(), Refusal> {
        let seat = voyage.turn().ok_or(Untimely::GameOver)?;
        match voyage.awaiting()? {
            Turn::Rolling(dice) => voyage.roll(dice, seat, context),
            Turn::Sailing(sailing) => voyage.steer(sailing, context, |helm, step| helm.drift(step)),
        }
    }

    fn sail_on_without(voyage: &mut Voyage, seat: SeatId, context: &mut Context<Event>) {
        match voyage.awaiting() {
            Ok(Turn::Rolling(dice)) => voyage.read_dice(dice.without(seat), context),
            Ok(Turn::Sailing(sailing)) if sailing.seat == seat => voyage.pass_turn(seat, context),
            _ => {}
        }
    }

    fn places(voyage: &Voyage) -> Vec<Standing> {
        places::standings(voyage)
    }

    fn has_only_a_gift(boat: &Boat) -> bool {
        !boat.steered
    }

    fn view(voyage: &Voyage) -> View {
        View::of(voyage)
    }
}

impl Voyage {
    fn awaiting(&self) -> Result<Turn, Untimely> {
        match &self.phase {
            Phase::Racing { turn, .. } => Ok(turn.clone()),
            Phase::Over { .. } => Err(Untimely::GameOver),
        }
    }

    fn roll(
        &mut self,
        mut dice: Dice,
        seat: SeatId,
        context: &mut Context<Event>,
    ) -> Result<(), Refusal> {
        let number = dice.roll(seat, &mut self.luck)?;
        context.announce(Event::Rolled { seat, number });
        self.read_dice(dice, context);
        Ok(())
    }

    fn read_dice(&mut self, dice: Dice, context: &mut Context<Event>) {
        match dice.outcome() {
            Outcome::Open => self.set_turn(Turn::Rolling(dice)),
            Outcome::Tied(seats) => {
                self.set_turn(Turn::Rolling(Dice::for_each(&seats)));
                context.announce(Event::Tied { seats });
            }
            Outcome::Won(seat) => {
                self.course.first = Some(seat);
                context.announce(Event::GoesFirst { seat });
                self.begin_turn(seat, context);
            }
        }
    }

    /// Hands the helm to `play`, which answers with the turn's next step, or `None` at its end.
    fn steer(
        &mut self,
        sailing: Sailing,
        context: &mut Context<Event>,
        play: impl FnOnce(&mut Helm, Step) -> Result<Option<Step>, Foul>,
    ) -> Result<(), Refusal> {
        let Sailing { seat, step, mut allowance } = sailing;
        let mut helm =
            Helm::take(self, seat, &mut allowance, context).ok_or(Untimely::NotPlaying)?;
        match play(&mut helm, step)? {
            Some(step) => self.set_turn(Turn::Sailing(Sailing { seat, step, allowance })),
            None => self.pass_turn(seat, context),
        }
        Ok(())
    }

    /// The last boat at sea passes the turn to itself.
    fn pass_turn(&mut self, from: SeatId, context: &mut Context<Event>) {
        let at_sea = |seat: &SeatId| self.boats.get(seat).is_some_and(|boat| !boat.has_arrived());
        match self.clockwise_from(from).into_iter().find(at_sea) {
            Some(seat) => self.begin_turn(seat, context),
            None => self.finish(Ending::AllArrived, context),
        }
    }

    /// A missed turn passes on at once. Each one pays off a debt, so the passing comes to an end.
    fn begin_turn(&mut self, seat: SeatId, context: &mut Context<Event>) {
        let mut allowance = Default::default();
        match Helm::take(self, seat, &mut allowance, context).and_then(|mut helm| helm.begin()) {
            Some(step) => self.set_turn(Turn::Sailing(Sailing { seat, step, allowance })),
            None => self.pass_turn(seat, context),
        }
    }
}
