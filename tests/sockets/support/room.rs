use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use serde_json::json;
use wheelhouse_client::Dial;

use super::{PATIENCE, Player};

/// A room's link. It still works after a restart.
#[derive(Clone)]
pub(crate) struct Room {
    pub(crate) code: String,
    address: Arc<Mutex<SocketAddr>>,
}

impl Room {
    pub(super) fn new(code: &str, address: Arc<Mutex<SocketAddr>>) -> Self {
        Self { code: code.to_owned(), address }
    }

    /// A new device that has yet to connect.
    pub(crate) fn dial(&self) -> Dial {
        Dial::new(*self.address.lock().unwrap(), &self.code).recording().patience(PATIENCE)
    }

    /// A new device with no seat.
    pub(crate) async fn watch(&self) -> Player {
        Player::connect(self.dial()).await
    }

    /// A new device that takes a seat.
    pub(crate) async fn join(&self, name: &str) -> Player {
        let mut player = self.watch().await;
        player.ok(json!({"kind": "join", "name": name})).await;
        player
    }

    /// Opens the link on the device that has `token`: a second tab, or a return.
    pub(crate) async fn open_as(&self, token: &str) -> Player {
        Player::connect(self.dial().token(token)).await
    }
}
