//! What the tests of every game share.

mod fairness;
mod laws;
mod rig;

pub(crate) use self::fairness::assert_fair_order;
pub(crate) use self::laws::{hold, seeded};
pub(crate) use self::rig::{ANN, BEN, CAT, DAN, Rig, millis, seconds};
