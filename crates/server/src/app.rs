use std::net::SocketAddr;
use std::sync::Arc;

use metrics_exporter_prometheus::PrometheusHandle;
use wheelhouse_room::RoomCode;

use crate::failure::Failure;
use crate::guard::{Guard, Visitor};
use crate::passwords::Passwords;
use crate::rooms::{RoomHandle, Rooms};
use crate::settings::Settings;
use crate::store::Store;
use crate::turns::Shares;
use crate::uploads::Uploads;

pub(crate) const DOWNLOADS_AN_ADDRESS: usize = 4;

/// What every request and socket shares.
pub(crate) struct App {
    pub(crate) settings: Settings,
    /// Where the server listens, with the port that it really got.
    pub(crate) address: SocketAddr,
    pub(crate) rooms: Arc<Rooms>,
    pub(crate) guard: Guard,
    pub(crate) passwords: Passwords,
    pub(crate) uploads: Uploads,
    /// Each holds a page of a pack, for as long as its client takes to read.
    pub(crate) downloads: Shares<Visitor>,
    pub(crate) store: Store,
    pub(crate) metrics: PrometheusHandle,
}

impl App {
    /// Past the limit on unknown codes even a right one is refused, or guessing could go on.
    pub(crate) async fn find_room(
        &self,
        code: &str,
        visitor: Visitor,
    ) -> Result<RoomHandle, Failure> {
        let room = self.guess_room(code, visitor).await?;
        self.guard.unknown_codes.check(visitor)?;
        Ok(room)
    }

    /// Counts an unknown code against the visitor, and leaves a right one for the caller to judge.
    pub(crate) async fn guess_room(
        &self,
        code: &str,
        visitor: Visitor,
    ) -> Result<RoomHandle, Failure> {
        let found = match RoomCode::parse(code) {
            Some(code) => self.rooms.open(code).await,
            None => Err(Failure::RoomNotFound),
        };
        if let Err(Failure::RoomNotFound) = found {
            self.guard.unknown_codes.take(visitor)?;
        }
        found
    }
}
