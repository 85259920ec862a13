//! One room: its seats, host, claims, question pool and running game, and the frames that tell
//! clients about them.
//!
//! Nothing here does I/O or reads a clock. The caller hands a [`Room`] its inputs with the time,
//! takes the [`Effects`], commits their save, and only then shows anyone the [`Feed`]. It also
//! lends the room a [`packs::Shelf`], from which to read the packs that were saved.

mod effects;
mod error;
mod feed;
mod identity;
pub mod packs;
mod parts;
mod policy;
mod request;
mod room;
pub mod saved;
mod settings;
mod sheet;
mod time;
pub mod wire;

pub use effects::Effects;
pub use error::RoomError;
pub use feed::{Feed, Greeting, News};
pub use identity::code::RoomCode;
pub use identity::ids::{ClaimId, PackId, PackVersion};
pub use identity::secrets::{PasswordHash, TokenHash};
pub use parts::boats::BOATS;
pub use parts::history::EVENING_POINTS;
pub use parts::library::Library;
pub use parts::pool::Sources;
pub use policy::Policy;
pub use request::Request;
pub use room::{OpenPack, Pattern, Room};
pub use sheet::ResultsSheet;
pub use time::allowance::{Allowance, Rate};
pub use time::clock::RealTime;

/// Serialises one of this crate's own types, into enough room that a move's worth never regrows.
#[expect(clippy::expect_used, reason = "only a map with structured keys fails, and there is none")]
fn to_json(value: &impl serde::Serialize) -> String {
    let mut json = Vec::with_capacity(1024);
    serde_json::to_writer(&mut json, value).expect("the type serialises");
    String::from_utf8(json).expect("JSON is UTF-8")
}
