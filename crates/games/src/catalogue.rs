//! Turns the list of games into their modules, and the closed enums that let a room hold any one.

/// Each of `settings` needs `folder::Settings`, and each `Name in folder` of `games` needs
/// `folder::{Name, Carryover, Action, Event, View}`.
macro_rules! catalogue {
    (settings: $($group:ident),+; games: $($name:ident in $id:ident),+ $(,)?) => {
        $(mod $id;)+

        mod any_game {
            any_game! { settings: $($group),+; games: $($name in $id),+ }
        }
    };
}

macro_rules! any_game {
    (settings: $($group:ident),+; games: $($name:ident in $id:ident),+) => {
        use std::ops::RangeInclusive;
        use std::time::Duration;

        use rand::Rng;
        use serde::{Deserialize, Serialize};
        use ts_rs::TS;

        use crate::catalogue::Holds;
        use crate::engine::{Bot, Rules, SettingsGroup, Shown, Sight, Untimely};
        use crate::{
            Choice, Context, Direction, Level, Luck, Offers, Played, PuzzleKey, Refusal, Roster,
            Saving, SeatId, Standing, SuggestedLetter, Time,
        };

        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[serde(rename_all = "snake_case")]
        pub enum GameKind { $($name),+ }

        /// A game in progress, as it is saved.
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        pub struct Game(AnyGame);

        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum AnyGame { $($name(Box<crate::$id::$name>)),+ }

        #[derive(Debug, Clone, Serialize, TS)]
        #[serde(untagged)]
        pub enum GameAction { $($name(crate::$id::Action)),+ }

        #[derive(Debug, Serialize, TS)]
        pub struct GameEvent(#[ts(inline)] AnyGameEvent);

        #[derive(Debug, Serialize, TS)]
        #[serde(untagged)]
        enum AnyGameEvent { $($name(crate::$id::Event)),+ }

        #[derive(Serialize, TS)]
        #[serde(untagged)]
        pub enum GameView { $($name(Box<crate::$id::View>)),+ }

        /// Every game's settings side by side, so that switching games forgets none.
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
        pub struct Settings { $(#[serde(flatten)] $group: crate::$group::Settings),+ }

        /// The settings as the wire shows and takes them.
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
        #[ts(rename = "GameSettingsForm")]
        pub struct SettingsForm {
            $(#[serde(flatten)] $group: <crate::$group::Settings as SettingsGroup>::Form),+
        }

        /// What each game leaves in the room for its next match.
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Carryovers { $($id: crate::$id::Carryover),+ }

        /// What each game has left in the room for its next match.
        #[derive(Serialize, TS)]
        #[ts(rename = "Carryovers")]
        pub struct CarryoversView { $($id: <crate::$id::Carryover as Shown>::View),+ }

        $(impl From<crate::$id::Event> for GameEvent {
            fn from(event: crate::$id::Event) -> Self {
                Self(AnyGameEvent::$name(event))
            }
        })+

        impl Carryovers {
            pub fn view(&self) -> CarryoversView {
                CarryoversView { $($id: self.$id.view()),+ }
            }
        }

        impl Settings {
            pub fn form(&self) -> SettingsForm {
                SettingsForm { $($group: self.$group.form()),+ }
            }

            pub fn check(form: SettingsForm) -> Result<Self, Refusal> {
                Ok(Self { $($group: SettingsGroup::check(form.$group)?),+ })
            }

            /// Whether these may take the place of `before` while a game is being played.
            pub fn may_follow_in_play(&self, before: &Self) -> bool {
                $(self.$group.may_follow_in_play(&before.$group))&&+
            }
        }

        $(impl Holds<crate::$group::Settings> for Settings {
            fn group(&self) -> crate::$group::Settings {
                Clone::clone(&self.$group)
            }
        })+

        impl GameKind {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// The game's name on the wire, and its folder's.
            pub fn id(self) -> &'static str {
                match self { $(Self::$name => stringify!($id)),+ }
            }

            pub fn places(self) -> RangeInclusive<usize> {
                match self { $(Self::$name => crate::$id::$name::PLACES),+ }
            }

            pub fn minutes(self) -> RangeInclusive<u32> {
                match self { $(Self::$name => crate::$id::$name::MINUTES),+ }
            }

            /// The settings that the game obeys.
            pub fn choices(self) -> Vec<Choice> {
                match self { $(Self::$name => <crate::$id::$name as Rules>::Settings::choices()),+ }
            }

            pub fn puzzles_needed(self, settings: &Settings) -> usize {
                match self {
                    $(Self::$name => crate::$id::$name::puzzles_needed(&settings.group())),+
                }
            }

            pub fn anyone_may_pause(self) -> bool {
                match self { $(Self::$name => crate::$id::$name::ANYONE_MAY_PAUSE),+ }
            }

            /// It can be played in teams, presented and directed.
            pub fn is_a_show(self) -> bool {
                match self { $(Self::$name => crate::$id::$name::IS_A_SHOW),+ }
            }

            pub fn scores_go_below_zero(self) -> bool {
                match self { $(Self::$name => crate::$id::$name::SCORES_GO_BELOW_ZERO),+ }
            }

            pub fn parse_action(self, json: &str) -> serde_json::Result<GameAction> {
                match self { $(Self::$name => serde_json::from_str(json).map(GameAction::$name)),+ }
            }

            /// `players` is in seat order, and as many as [`Self::places`] allows.
            pub fn start(
                self,
                players: &[SeatId],
                settings: &Settings,
                carryovers: &Carryovers,
                luck: Luck,
                context: &mut Context<GameEvent>,
            ) -> Result<Game, Refusal> {
                match self {
                    $(Self::$name => context.lend(|context| {
                        crate::$id::$name::start(players, &settings.group(), &carryovers.$id, luck, context)
                            .map(|game| Game(AnyGame::$name(Box::new(game))))
                    })),+
                }
            }
        }

        /// Each method is described on the `Rules` trait.
        impl Game {
            pub fn upgrade(saved: &mut serde_json::Value, format: u32) {
                $(if let Some(game) = saved.get_mut(stringify!($id)) {
                    crate::$id::$name::upgrade(game, format);
                })+
            }

            pub fn act(
                &mut self,
                seat: SeatId,
                action: GameAction,
                context: &mut Context<GameEvent>,
            ) -> Result<(), Refusal> {
                match (&mut self.0, action) {
                    $((AnyGame::$name(game), GameAction::$name(action)) => {
                        context.lend(|context| game.act(seat, action, context))
                    })+
                    _ => Err(Untimely::WrongPhase.into()),
                }
            }

            pub fn offers(&self, seat: SeatId, roster: Roster) -> Offers {
                match &self.0 { $(AnyGame::$name(game) => game.offers(seat, roster)),+ }
            }

            pub fn view(&self, covered: bool) -> GameView {
                match &self.0 {
                    $(AnyGame::$name(game) => GameView::$name(Box::new(game.view(covered)))),+
                }
            }

            pub fn playing(&self) -> Vec<SeatId> {
                match &self.0 { $(AnyGame::$name(game) => game.playing()),+ }
            }

            pub fn turn(&self) -> Option<SeatId> {
                match &self.0 { $(AnyGame::$name(game) => game.turn()),+ }
            }

            pub fn awaited(&self) -> Vec<SeatId> {
                match &self.0 { $(AnyGame::$name(game) => game.awaited()),+ }
            }

            pub(crate) fn is_settling_the_order(&self) -> bool {
                match &self.0 { $(AnyGame::$name(game) => game.is_settling_the_order()),+ }
            }

            pub fn deadline(&self) -> Option<Time> {
                match &self.0 { $(AnyGame::$name(game) => game.deadline()),+ }
            }

            pub fn on_deadline(&mut self, context: &mut Context<GameEvent>) -> Saving {
                match &mut self.0 {
                    $(AnyGame::$name(game) => context.lend(|context| game.on_deadline(context))),+
                }
            }

            pub fn hurries_players(&self) -> bool {
                match &self.0 { $(AnyGame::$name(game) => game.hurries_players()),+ }
            }

            pub fn extend_deadline(&mut self, by: Duration) {
                match &mut self.0 { $(AnyGame::$name(game) => game.extend_deadline(by)),+ }
            }

            pub fn skip(&mut self, context: &mut Context<GameEvent>) -> Result<(), Refusal> {
                match &mut self.0 {
                    $(AnyGame::$name(game) => context.lend(|context| game.skip(context))),+
                }
            }

            pub fn skips_absentees(&self) -> bool {
                match &self.0 { $(AnyGame::$name(game) => game.skips_absentees()),+ }
            }

            pub fn direct(
                &mut self,
                direction: Direction,
                context: &mut Context<GameEvent>,
            ) -> Result<(), Refusal> {
                match &mut self.0 {
                    $(AnyGame::$name(game) => context.lend(|context| game.direct(direction, context))),+
                }
            }

            pub fn directions(&self) -> Offers {
                match &self.0 { $(AnyGame::$name(game) => game.directions()),+ }
            }

            pub fn reconfigure(&mut self, settings: &Settings) {
                match &mut self.0 {
                    $(AnyGame::$name(game) => game.reconfigure(&settings.group())),+
                }
            }

            pub fn hanging_answer(&self) -> Option<(PuzzleKey, String)> {
                match &self.0 { $(AnyGame::$name(game) => game.hanging_answer()),+ }
            }

            pub fn suggested_letters(&self, seat: SeatId) -> Vec<SuggestedLetter> {
                match &self.0 { $(AnyGame::$name(game) => game.suggested_letters(seat)),+ }
            }

            pub fn record(&self) -> Vec<Played> {
                match &self.0 { $(AnyGame::$name(game) => game.record()),+ }
            }

            pub fn join(&mut self, seat: SeatId, context: &mut Context<GameEvent>) {
                match &mut self.0 {
                    $(AnyGame::$name(game) => context.lend(|context| game.join(seat, context))),+
                }
            }

            pub fn leave(&mut self, seat: SeatId, context: &mut Context<GameEvent>) {
                match &mut self.0 {
                    $(AnyGame::$name(game) => context.lend(|context| game.leave(seat, context))),+
                }
            }

            pub fn on_presence(&mut self, context: &mut Context<GameEvent>) -> Saving {
                match &mut self.0 {
                    $(AnyGame::$name(game) => context.lend(|context| game.on_presence(context))),+
                }
            }

            pub fn wants_round_trips(&self) -> bool {
                match &self.0 { $(AnyGame::$name(game) => game.wants_round_trips()),+ }
            }

            pub fn may_search_puzzles(&self) -> bool {
                match &self.0 { $(AnyGame::$name(game) => game.may_search_puzzles()),+ }
            }

            pub fn standings(&self) -> Option<Vec<Standing>> {
                match &self.0 { $(AnyGame::$name(game) => game.standings()),+ }
            }

            pub fn has_only_a_gift(&self, seat: SeatId) -> bool {
                match &self.0 { $(AnyGame::$name(game) => game.has_only_a_gift(seat)),+ }
            }

            pub fn update_carryovers(&self, carryovers: &mut Carryovers, roster: Roster) {
                match &self.0 {
                    $(AnyGame::$name(game) => game.update_carryover(&mut carryovers.$id, roster)),+
                }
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

/// Picks out the group of settings that a game obeys.
pub(crate) trait Holds<Group> {
    fn group(&self) -> Group;
}

impl Holds<()> for crate::Settings {
    fn group(&self) {}
}

impl<Kit, Own> Holds<(Kit, Own)> for crate::Settings
where
    Self: Holds<Kit> + Holds<Own>,
{
    fn group(&self) -> (Kit, Own) {
        (<Self as Holds<Kit>>::group(self), <Self as Holds<Own>>::group(self))
    }
}
