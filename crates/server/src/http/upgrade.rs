//! The request that becomes a websocket.

use std::sync::Arc;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;

use super::extract::{CodeInPath, SameOrigin};
use crate::app::App;
use crate::failure::{BadRequest, Failure};
use crate::guard::Visitor;
use crate::socket;

/// The default is 128 KiB for each socket, zeroed on every read. This grows for a longer frame.
const READ_BUFFER: usize = 512;
/// A frame up to this many times the limit is refused politely. A larger one is never buffered,
/// which ends the connection.
const OVERSIZE_MARGIN: usize = 16;

/// A browser cannot read why an upgrade failed, so all refusals but the origin's come as frames.
pub(super) async fn upgrade(
    State(app): State<Arc<App>>,
    CodeInPath(code): CodeInPath,
    visitor: Visitor,
    _: SameOrigin,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Failure> {
    let upgrade = upgrade.map_err(|_| BadRequest::NotUpgraded)?;
    let largest = app.settings.limits.max_frame_bytes.saturating_mul(OVERSIZE_MARGIN);
    let upgrade =
        upgrade.read_buffer_size(READ_BUFFER).max_message_size(largest).max_frame_size(largest);
    Ok(upgrade.on_upgrade(move |websocket| {
        socket::spawn(&app, websocket, code, visitor);
        std::future::ready(())
    }))
}
