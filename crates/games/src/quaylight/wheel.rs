use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::pearls::Pearls;
use crate::Prepared;

/// Clockwise, and all equally likely.
pub(super) static WHEEL: Prepared<&[Spoke]> = Prepared::new(&[
    pearls(3),
    pearls(5),
    pearls(2),
    Spoke::Squall,
    pearls(4),
    pearls(6),
    pearls(3),
    Spoke::Spyglass,
    pearls(2),
    pearls(8),
    pearls(4),
    Spoke::Drift,
    pearls(3),
    pearls(5),
    Spoke::Squall,
    Spoke::HighTide,
]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "QuaylightSpoke")]
pub(crate) enum Spoke {
    Pearls { value: Pearls },
    Squall,
    Drift,
    Spyglass,
    HighTide,
}

/// Is sent as [`WHEEL`], which is the same in every game.
#[derive(Debug, Default)]
pub(crate) struct WheelView;

const fn pearls(value: Pearls) -> Spoke {
    Spoke::Pearls { value }
}

impl Serialize for WheelView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        WHEEL.serialize(serializer)
    }
}
