//! What every game is given, and what it must provide.

mod best;
mod bot;
mod context;
mod luck;
mod order;
mod prepared;
mod refusal;
mod rules;
mod seat;
mod settings;
mod show;
mod side;
mod standing;
mod time;
mod view;

pub(crate) use self::best::{BestScoreView, BestScores};
pub(crate) use self::bot::{Bot, Sight};
pub use self::bot::{BotSchedule, Level};
pub use self::context::Context;
pub use self::luck::Luck;
pub(crate) use self::order::clockwise_from;
pub use self::prepared::Prepared;
pub use self::refusal::{Cause, Refusal};
pub(crate) use self::refusal::{Untimely, ensure};
pub use self::rules::{Offers, Saving};
pub(crate) use self::rules::{Rules, offers};
pub use self::seat::{Roster, Seat, SeatId};
pub use self::settings::Choice;
pub(crate) use self::settings::SettingsGroup;
pub use self::show::{Direction, Played, SuggestedLetter};
pub(crate) use self::side::{Actor, SideId, Sides};
pub use self::standing::{Score, Standing};
pub(crate) use self::standing::{StandingView, rank};
pub use self::time::Time;
pub use self::view::CommonView;
pub(crate) use self::view::Shown;
