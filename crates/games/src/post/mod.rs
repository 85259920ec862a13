//! Skerry Post: mail boats race across a chain of islands, and the most stamps wins.
//!
//! This file keeps the order of play. [`helm`] plays one boat's turn, and [`waters`] says what
//! each space does, for real moves and for previews alike.

mod action;
mod boat;
mod bot;
mod chart;
mod encounter;
mod event;
mod flotsam;
mod foul;
mod gear;
mod head_start;
mod helm;
mod ledger;
mod pilot;
mod position;
mod preview;
mod settings;
#[cfg(test)]
mod tests;
mod turn;
mod view;
mod waters;
mod wheel;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

pub(crate) use self::action::Action;
use self::boat::Boat;
pub(crate) use self::event::Event;
use self::head_start::Opening;
use self::helm::Helm;
use self::ledger::{Source, Stamps};
pub(crate) use self::settings::Settings;
use self::turn::{Step, Turn};
pub(crate) use self::view::View;
use self::waters::Waters;
use crate::engine::{Rules, Untimely, rank};
use crate::sea::{BoardRace, Course, Ending, Motion, Phase, Reaches, Start};
use crate::{Context, Luck, Offers, Refusal, SeatId, Standing};

/// What an arrived boat earns each time its turn comes round.
const WAITING_PAY: Stamps = 2;

pub(crate) type Post = BoardRace<MailRoute>;
pub(crate) type Carryover = ();

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct MailRoute {
    #[serde(rename = "sea")]
    waters: Waters,
    wake: u8,
}

impl Course for MailRoute {
    const PLACES: RangeInclusive<usize> = 2..=6;
    const MINUTES: RangeInclusive<u32> = 3..=10;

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
        context: &mut Context<Event>,
    ) -> Result<Start<Self>, Refusal> {
        let &first = players.choose(&mut luck.draw()).ok_or(Untimely::NotPlaying)?;
        context.announce(Event::TurnBegan { seat: first });
        let opening = Opening::of(players.len());
        Ok(Start {
            course: Self { waters: Waters::new(settings, &mut luck.draw()), wake: opening.wake },
            boats: opening
                .deal(players, first)
                .map(|(seat, head_start)| (seat, Boat { head_start, ..Boat::new() }))
                .collect(),
            turn: Turn::new(first),
        })
    }

    fn whose(turn: &Turn) -> Option<SeatId> {
        Some(turn.seat)
    }

    fn motion(action: &Action) -> Option<Motion> {
        match action {
            Action::End => Some(Motion::End),
            Action::PlayOn => Some(Motion::PlayOn),
            _ => None,
        }
    }

    fn ends_by_majority(&self) -> bool {
        true
    }

    fn act(
        post: &mut Post,
        seat: SeatId,
        action: Action,
        context: &mut Context<Event>,
    ) -> Result<(), Refusal> {
        context.roster.ensure_turn(post.turn().ok_or(Untimely::GameOver)?, seat)?;
        post.steer(context, |helm, step| helm.answer(step, action))?;
        post.boats.entry(seat).and_modify(|boat| boat.unsteered = false);
        Ok(())
    }

    fn offers(&self, turn: &Turn, seat: SeatId, boat: &Boat) -> Offers {
        if turn.seat == seat { turn.step.offers(boat) } else { Offers::new() }
    }

    fn skip(post: &mut Post, context: &mut Context<Event>) -> Result<(), Refusal> {
        post.steer(context, |helm, step| helm.drift(step).map(|()| None))
    }

    fn sail_on_without(post: &mut Post, seat: SeatId, context: &mut Context<Event>) {
        if post.turn() == Some(seat) {
            post.pass_turn(seat, context);
        }
    }

    /// By stamps, then by arrival, then by the fewest spaces left.
    fn places(post: &Post) -> Vec<Standing> {
        let waters = &post.course.waters;
        rank(post.boats.iter().map(|(&seat, boat)| {
            let stamps = boat.ledger.balance();
            let arrival = waters.arrival_of(seat).map(Reverse);
            (seat, stamps, (stamps, arrival, Reverse(waters.chart.spaces_left(boat.position))))
        }))
    }

    fn has_only_a_gift(boat: &Boat) -> bool {
        boat.has_won_nothing()
    }

    fn view(post: &Post) -> View {
        View::of(post)
    }
}

impl Post {
    /// Hands the helm to `play`, which answers with the turn's next step, or `None` at its end.
    fn steer(
        &mut self,
        context: &mut Context<Event>,
        play: impl FnOnce(&mut Helm, &Step) -> Result<Option<Step>, Refusal>,
    ) -> Result<(), Refusal> {
        let Self { course, boats, luck, phase: Phase::Racing { turn, .. }, .. } = self else {
            return Err(Untimely::GameOver.into());
        };
        let (seat, MailRoute { waters, wake }) = (turn.seat, course);
        let boat = boats.get_mut(&seat).ok_or(Untimely::NotPlaying)?;
        match play(&mut Helm { seat, boat, waters, wake, luck, context }, &turn.step)? {
            Some(step) => turn.step = step,
            None => self.pass_turn(seat, context),
        }
        Ok(())
    }

    /// Goes round to the next boat at sea, paying each arrived boat on the way.
    fn pass_turn(&mut self, from: SeatId, context: &mut Context<Event>) {
        if self.boats.values().all(Boat::has_arrived) {
            return self.finish(Ending::AllArrived, context);
        }
        for seat in self.clockwise_from(from) {
            let Some(boat) = self.boats.get_mut(&seat).filter(|boat| boat.has_arrived()) else {
                self.set_turn(Turn::new(seat));
                return context.announce(Event::TurnBegan { seat });
            };
            boat.ledger.earn(Source::Waiting, WAITING_PAY);
            context.announce(Event::Waited { seat, stamps: WAITING_PAY });
        }
    }
}
