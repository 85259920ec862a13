//! The board races' kit. [`BoardRace`] deals with seats and endings for any [`Course`].

mod bot;
mod chart;
mod course;
mod ending;
mod ledger;
mod race;
mod tasks;

pub(crate) use self::bot::pondering;
pub(crate) use self::chart::{Position, Reaches, scatter};
pub(crate) use self::course::{Course, Start};
pub(crate) use self::ending::{Ending, EndingEvent, Motion};
pub(crate) use self::ledger::{Ledger, LedgerView};
pub(crate) use self::race::{BoardRace, Phase};
pub(crate) use self::tasks::Tasks;
