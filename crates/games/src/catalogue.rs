//! The list of games, and the closed enums that let a room hold any one of them.

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::bot::{Bot, Sight};
use crate::rules::Rules;
use crate::{Level, Luck, Offers, Refusal, Roster, Saving, SeatId, Standing, Table, Time};

/// Each `Name in folder` needs `folder::{Name, Settings, Keepsake, Action, Event, View}`.
macro_rules! games {
    ($($name:ident in $id:ident),+ $(,)?) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[serde(rename_all = "snake_case")]
        pub enum GameKind { $($name),+ }

        /// A game in progress, as it is saved.
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Game { $($name(Box<crate::$id::$name>)),+ }

        #[derive(Debug, Clone, Serialize, TS)]
        #[serde(untagged)]
        pub enum GameAction { $($name(crate::$id::Action)),+ }

        #[derive(Debug, Serialize, TS)]
        #[serde(untagged)]
        pub enum GameEvent { $($name(crate::$id::Event)),+ }

        #[derive(Serialize, TS)]
        #[serde(untagged)]
        pub enum GameView { $($name(Box<crate::$id::View>)),+ }

        /// Every game's settings side by side, so that switching games forgets none.
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
        #[ts(rename = "GameSettings")]
        pub struct Settings { $(#[serde(flatten)] $id: crate::$id::Settings),+ }

        /// What each game leaves in the room for its next match.
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
        #[serde(default)]
        pub struct Keepsakes { $($id: crate::$id::Keepsake),+ }

        impl Settings {
            pub fn check(&self) -> Result<(), Refusal> {
                $(crate::$id::$name::check_settings(&self.$id)?;)+
                Ok(())
            }
        }

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// The game's name on the wire, and its folder's.
            pub fn id(self) -> &'static str {
                match self { $(Self::$name => stringify!($id)),+ }
            }

            pub fn places(self) -> RangeInclusive<usize> {
                match self { $(Self::$name => crate::$id::$name::PLACES),+ }
            }

            pub fn anyone_may_pause(self) -> bool {
                match self { $(Self::$name => crate::$id::$name::ANYONE_MAY_PAUSE),+ }
            }

            pub fn parse_action(self, json: &str) -> serde_json::Result<GameAction> {
                match self { $(Self::$name => serde_json::from_str(json).map(GameAction::$name)),+ }
            }

            /// `players` is in seat order, and as many as [`Self::places`] allows.
            pub fn start(
                self,
                players: &[SeatId],
                settings: &Settings,
                keepsakes: &Keepsakes,
                luck: Luck,
                table: &mut Table<GameEvent>,
            ) -> Result<Game, Refusal> {
                match self {
                    $(Self::$name => table.lend(GameEvent::$name, |table| {
                        Rules::start(players, &settings.$id, &keepsakes.$id, luck, table)
                            .map(|game| Game::$name(Box::new(game)))
                    })),+
                }
            }
        }

        /// Each method is described on the `Rules` trait.
        impl Game {
            pub fn act(
                &mut self,
                seat: SeatId,
                action: GameAction,
                table: &mut Table<GameEvent>,
            ) -> Result<(), Refusal> {
                match (self, action) {
                    $((Self::$name(game), GameAction::$name(action)) => {
                        table.lend(GameEvent::$name, |table| game.act(seat, action, table))
                    })+
                    _ => Err(Refusal::NotNow),
                }
            }

            pub fn offers(&self, seat: SeatId, roster: Roster) -> Offers {
                match self { $(Self::$name(game) => game.offers(seat, roster)),+ }
            }

            pub fn view(&self, covered: bool) -> GameView {
                match self { $(Self::$name(game) => GameView::$name(Box::new(game.view(covered)))),+ }
            }

            pub fn turn(&self) -> Option<SeatId> {
                match self { $(Self::$name(game) => game.turn()),+ }
            }

            pub fn deadline(&self) -> Option<Time> {
                match self { $(Self::$name(game) => game.deadline()),+ }
            }

            pub fn on_deadline(&mut self, table: &mut Table<GameEvent>) -> Saving {
                match self { $(Self::$name(game) => table.lend(GameEvent::$name, |table| game.on_deadline(table))),+ }
            }

            pub fn extend_deadline(&mut self, by: Duration) {
                match self { $(Self::$name(game) => game.extend_deadline(by)),+ }
            }

            pub fn skip(&mut self, table: &mut Table<GameEvent>) -> Result<(), Refusal> {
                match self { $(Self::$name(game) => table.lend(GameEvent::$name, |table| game.skip(table))),+ }
            }

            pub fn join(&mut self, seat: SeatId, table: &mut Table<GameEvent>) {
                match self { $(Self::$name(game) => table.lend(GameEvent::$name, |table| game.join(seat, table))),+ }
            }

            pub fn leave(&mut self, seat: SeatId, table: &mut Table<GameEvent>) {
                match self { $(Self::$name(game) => table.lend(GameEvent::$name, |table| game.leave(seat, table))),+ }
            }

            pub fn on_presence(&mut self, table: &mut Table<GameEvent>) -> Saving {
                match self { $(Self::$name(game) => table.lend(GameEvent::$name, |table| game.on_presence(table))),+ }
            }

            pub fn wants_round_trips(&self) -> bool {
                match self { $(Self::$name(game) => game.wants_round_trips()),+ }
            }

            pub fn standings(&self) -> Option<Vec<Standing>> {
                match self { $(Self::$name(game) => game.standings()),+ }
            }

            pub fn update_keepsakes(&self, keepsakes: &mut Keepsakes, roster: Roster) {
                match self { $(Self::$name(game) => game.update_keepsake(&mut keepsakes.$id, roster)),+ }
            }
        }

        impl GameView {
            pub(crate) fn thinking_time(
                &self,
                seat: SeatId,
                offers: &[&'static str],
                level: Level,
                rng: &mut impl Rng,
            ) -> Duration {
                match self {
                    $(Self::$name(view) => {
                        crate::$id::$name::thinking_time(&Sight { view, seat, offers, level }, rng)
                    })+
                }
            }

            pub(crate) fn decide(
                &self,
                seat: SeatId,
                offers: &[&'static str],
                level: Level,
                rng: &mut impl Rng,
            ) -> Option<GameAction> {
                match self {
                    $(Self::$name(view) => {
                        crate::$id::$name::decide(&Sight { view, seat, offers, level }, rng)
                            .map(GameAction::$name)
                    })+
                }
            }
        }
    };
}

games! {
    Quaylight in quaylight,
    Post in post,
    Haul in haul,
}
