use std::collections::BTreeMap;
use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{BoardRace, EndingEvent, Motion};
use crate::engine::SettingsGroup;
use crate::{Context, Luck, Offers, Refusal, SeatId, Standing};

/// The rules of one board race. The implementing type is all that its boats share, such as the chart.
///
/// What has the name of a part of [`Rules`](crate::engine::Rules) is described there.
pub(crate) trait Course: Saved {
    const PLACES: RangeInclusive<usize>;
    const MINUTES: RangeInclusive<u32>;

    type Boat: Saved;
    /// What the race is waiting for.
    type Turn: Saved;
    type Settings: SettingsGroup;
    type Action: Debug + Clone + Serialize + DeserializeOwned;
    type Event: Debug + Serialize + From<EndingEvent>;
    type View: Serialize;

    fn start(
        players: &[SeatId],
        settings: &Self::Settings,
        luck: &mut Luck,
        context: &mut Context<Self::Event>,
    ) -> Result<Start<Self>, Refusal>;

    fn whose(turn: &Self::Turn) -> Option<SeatId>;

    fn is_settling_the_order(_turn: &Self::Turn) -> bool {
        false
    }

    /// `None` for an action that is no vote.
    fn motion(action: &Self::Action) -> Option<Motion>;

    /// Otherwise any one player may end the match.
    fn ends_by_majority(&self) -> bool;

    /// The race is on, `seat` has a boat in it, and `action` is no vote.
    fn act(
        race: &mut BoardRace<Self>,
        seat: SeatId,
        action: Self::Action,
        context: &mut Context<Self::Event>,
    ) -> Result<(), Refusal>;

    /// Leaves out the vote. `boat` is that of `seat`.
    fn offers(&self, turn: &Self::Turn, seat: SeatId, boat: &Self::Boat) -> Offers;

    fn skip(race: &mut BoardRace<Self>, context: &mut Context<Self::Event>) -> Result<(), Refusal>;

    /// The boat of `seat` has just been laid up, and enough are left to race on.
    fn sail_on_without(
        race: &mut BoardRace<Self>,
        seat: SeatId,
        context: &mut Context<Self::Event>,
    );

    /// Best first, as the match stands.
    fn places(race: &BoardRace<Self>) -> Vec<Standing>;

    fn has_only_a_gift(boat: &Self::Boat) -> bool;

    fn view(race: &BoardRace<Self>) -> Self::View;
}

/// How a race begins.
pub(crate) struct Start<C: Course> {
    pub(crate) course: C,
    pub(crate) boats: BTreeMap<SeatId, C::Boat>,
    pub(crate) turn: C::Turn,
}

/// What a snapshot may hold.
pub(crate) trait Saved: Clone + Debug + PartialEq + Serialize + DeserializeOwned {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned> Saved for T {}
