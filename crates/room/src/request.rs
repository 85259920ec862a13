use std::time::Duration;

use serde::Deserialize;
use serde_json::value::RawValue;
use wheelhouse_games::SeatId;

use crate::wire::RoomAction;
use crate::{PasswordHash, RoomError};

/// An action from a client, read as far as it can be without knowing the game.
pub struct Request {
    pub(crate) action: RoomAction,
    pub(crate) json: Box<RawValue>,
    /// Whose action it is, where a device holds several seats.
    pub(crate) seat: Option<SeatId>,
    /// The connection's measured round trip, in real time.
    pub round_trip: Duration,
    /// The hash of [`Self::new_password`], which is too slow to make inside the room.
    pub password_hash: Option<PasswordHash>,
}

impl Request {
    /// The seat may be named in the action or beside it.
    pub fn parse(json: Box<RawValue>, seat_in_frame: Option<SeatId>) -> Result<Self, RoomError> {
        #[derive(Deserialize)]
        struct Addressed {
            seat: Option<SeatId>,
        }
        let action = serde_json::from_str(json.get()).map_err(RoomError::bad_action)?;
        let Addressed { seat } = serde_json::from_str(json.get()).map_err(RoomError::bad_action)?;
        let seat = seat.or(seat_in_frame);
        Ok(Self { action, json, seat, round_trip: Duration::ZERO, password_hash: None })
    }

    /// The password, if this locks the room.
    pub fn new_password(&self) -> Option<&str> {
        match &self.action {
            RoomAction::Lock { password } => Some(password),
            _ => None,
        }
    }
}
