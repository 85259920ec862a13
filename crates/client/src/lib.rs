//! A Wheelhouse client for tests and load. It knows the wire only as JSON and shares no types
//! with the server, so it sees what any outside program would.

mod client;
mod dial;
mod error;
mod moves;

pub use client::Client;
pub use dial::{Dial, Socket, new_token};
pub use error::Error;
pub use moves::Move;
pub use tokio_tungstenite::tungstenite::Message;
