use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::boat::{Boat, Pull};
use super::chart::{Chart, Reach, Space};
use super::gear::Gear;
use super::ledger::{Expense, Source, Stamps};
use super::position::Position;
use super::preview::{Preview, previews};
use super::turn::Step;
use super::waters::TASK_PAY;
use super::wheel::WHEEL;
use super::{MailRoute, Post};
use crate::engine::{CommonView, Rules};
use crate::sea::{Course, Ending, LedgerView, Phase, Reaches, Tasks};
use crate::{SeatId, Time};

/// All of a match but its luck.
#[derive(Serialize, TS)]
#[ts(rename = "PostView")]
pub struct View {
    pub(super) phase: Prompt,
    #[serde(flatten)]
    pub(super) common: CommonView,
    pub(super) chart: ChartView,
    /// What each reach's island pays for its next parcel.
    pub(super) island_pay: Vec<Stamps>,
    /// What the next boat in earns for its place.
    pub(super) arrival_pay: Stamps,
    /// Where parcels are adrift.
    pub(super) floating: Vec<Position>,
    pub(super) wheel: [u8; 8],
    /// Set from the spin until a number is taken.
    pub(super) spun: Option<u8>,
    pub(super) wake: u8,
    /// The gear used this turn, until a number is taken.
    pub(super) used: Option<Gear>,
    pub(super) previews: Vec<Preview>,
    /// Empty away from a chandlery.
    pub(super) wares: Vec<Ware>,
    pub(super) task: Option<Task>,
    pub(super) players: BTreeMap<SeatId, Player>,
    /// Best first, as the match stands.
    pub(super) ranking: Vec<SeatId>,
    pub(super) asked_to_end: Vec<SeatId>,
    /// When the vote ends the match, unless enough offline players are back by then.
    pub(super) ends_at: Option<Time>,
    pub(super) began: Time,
    pub(super) ended: Option<Time>,
    pub(super) ending: Option<Ending>,
}

/// What the match is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "PostPhase")]
pub(super) enum Prompt {
    Spin,
    Sail,
    Lane,
    Chandlery,
    Task,
    Over,
}

/// The way from Home Quay to Last Light. It never changes during a match.
#[derive(Serialize, TS)]
#[ts(rename = "PostChart")]
pub(super) struct ChartView {
    pub(super) reaches: Vec<ReachView>,
}

/// Two lanes from one buoy to the next.
#[derive(Serialize, TS)]
#[ts(rename = "PostReach")]
pub(super) struct ReachView {
    /// The name of the island on its coast.
    island: String,
    pub(super) channel: Vec<Space>,
    pub(super) coast: Vec<Space>,
}

#[derive(Serialize, TS)]
#[ts(rename = "PostPlayer")]
pub(super) struct Player {
    pub(super) position: Position,
    pub(super) parcels: u32,
    /// What is in the locker.
    pub(super) gear: Vec<Gear>,
    pub(super) pull: Option<Pull>,
    /// The spaces added to its first move. It is 0 once the boat has left Home Quay.
    pub(super) head_start: u8,
    pub(super) ledger: LedgerView<Source, Expense>,
    pub(super) stamps: Stamps,
    pub(super) arrived: bool,
    /// From 1, for the first boat in.
    pub(super) arrival: Option<usize>,
    /// By the shortest way.
    pub(super) spaces_left: usize,
    /// From 1. Boats that tie on everything share a place.
    pub(super) place: u32,
}

#[derive(Serialize, TS)]
#[ts(rename = "PostWare")]
pub(super) struct Ware {
    pub(super) gear: Gear,
    pub(super) price: Stamps,
    pub(super) affordable: bool,
    /// False once the boat is too near Last Light for it to do its job.
    pub(super) useful: bool,
}

#[derive(Serialize, TS)]
#[ts(rename = "PostTask")]
pub(super) struct Task {
    /// The same in every language. `text` is English.
    pub(super) id: Option<&'static str>,
    pub(super) text: String,
    pub(super) stamps: Stamps,
}

impl View {
    pub(super) fn of(post: &Post) -> Self {
        let mut view = Self::between_turns(post);
        match &post.phase {
            Phase::Racing { turn, .. } => {
                if let Some(boat) = post.boats.get(&turn.seat) {
                    view.previews =
                        previews(&post.course.waters, boat, &turn.step, post.course.wake);
                    view.show_step(&turn.step, boat, &post.course.waters.chart);
                }
            }
            &Phase::Over { ending, at } => (view.ending, view.ended) = (Some(ending), Some(at)),
        }
        view
    }

    fn between_turns(post: &Post) -> Self {
        let (waters, boats) = (&post.course.waters, &post.boats);
        let places = MailRoute::places(post);
        let players = places.iter().filter_map(|standing| {
            let boat = boats.get(&standing.seat)?;
            let player = Player {
                position: boat.position,
                parcels: boat.parcels,
                gear: boat.gear.clone(),
                pull: boat.pull,
                head_start: boat.head_start,
                stamps: boat.ledger.balance(),
                ledger: boat.ledger.view(),
                arrived: boat.has_arrived(),
                arrival: waters.arrival_of(standing.seat),
                spaces_left: waters.chart.spaces_left(boat.position),
                place: standing.place,
            };
            Some((standing.seat, player))
        });
        Self {
            phase: Prompt::Over,
            common: CommonView::of(post),
            chart: ChartView::of(&waters.chart),
            island_pay: (0..waters.chart.reaches.len())
                .map(|reach| waters.delivery_pay(reach))
                .collect(),
            arrival_pay: waters.arrival_pay(),
            floating: waters.floating.clone(),
            wheel: WHEEL,
            spun: None,
            wake: post.course.wake,
            used: None,
            previews: Vec::new(),
            wares: Vec::new(),
            task: None,
            players: players.collect(),
            ranking: places.iter().map(|standing| standing.seat).collect(),
            asked_to_end: post.asked_to_end(),
            ends_at: post.deadline(),
            began: post.began,
            ended: None,
            ending: None,
        }
    }

    fn show_step(&mut self, step: &Step, boat: &Boat, chart: &Chart) {
        self.phase = match *step {
            Step::Spin { used } => {
                self.used = used;
                Prompt::Spin
            }
            Step::Sail { spun, used } => {
                (self.spun, self.used) = (Some(spun), used);
                Prompt::Sail
            }
            Step::Lane { .. } => Prompt::Lane,
            Step::Chandlery { .. } => {
                let routes = || self.previews.iter().flat_map(|preview| &preview.routes);
                self.wares.extend(Gear::ALL.map(|gear| Ware {
                    gear,
                    price: gear.price(),
                    affordable: boat.ensure_can_buy(gear).is_ok(),
                    useful: routes().any(|route| chart.has_use_for(gear, route.to)),
                }));
                Prompt::Chandlery
            }
            Step::Task { ref text } => {
                let id = Tasks::id_of(text);
                self.task = Some(Task { id, text: text.clone(), stamps: TASK_PAY });
                Prompt::Task
            }
        };
    }
}

impl ChartView {
    fn of(chart: &Chart) -> Self {
        let show = |Reach { island, channel, coast }| ReachView { island, channel, coast };
        Self { reaches: chart.reaches.iter().cloned().map(show).collect() }
    }
}
