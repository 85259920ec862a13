use serde::Serialize;
use ts_rs::TS;

use super::money::Dollars;
use super::{Context, Event};
use crate::words::{Spin, SpinView};
use crate::{Luck, Prepared, SeatId, Time};

/// Clockwise, and all equally likely.
pub(super) static WHEEL: Prepared<&[Spoke]> = Prepared::new(&[
    money(400),
    money(750),
    Spoke::Bankrupt,
    money(300),
    money(550),
    money(900),
    Spoke::FreePlay,
    money(350),
    money(650),
    money(1200),
    Spoke::LoseTurn,
    money(450),
    money(800),
    money(500),
    money(2000),
    Spoke::Bankrupt,
    money(600),
    money(300),
    money(700),
    money(1000),
]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "ClassicSpoke")]
pub(crate) enum Spoke {
    Money { value: Dollars },
    Bankrupt,
    LoseTurn,
    FreePlay,
}

/// `seat` is `None` when the wheel turns by itself.
pub(super) fn spin(
    seat: Option<SeatId>,
    starts_at: Time,
    luck: &mut Luck,
    context: &mut Context,
) -> (Spin, Spoke) {
    let spin = Spin::new(&WHEEL, seat, starts_at, luck);
    let (SpinView { landed, stops_at, .. }, spoke) = (spin.view(), spin.spoke(&WHEEL));
    context.announce(Event::Spun { seat, landed, spoke, stops_at });
    (spin, spoke)
}

pub(super) const fn money(value: Dollars) -> Spoke {
    Spoke::Money { value }
}
