//! One websocket, from its `hello` to its close.

mod heartbeat;
mod hello;
mod link;
mod session;

use std::sync::Arc;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;

use self::link::Link;
use crate::app::App;
use crate::failure::{BadRequest, Failure};
use crate::guard::Visitor;
use crate::http::{CodeInPath, SameOrigin};

/// The default is 128 KiB for each socket, zeroed on every read. This grows for a longer frame.
const READ_BUFFER: usize = 512;
/// A frame up to this many times the limit is refused politely. A larger one is never buffered,
/// which ends the connection.
const OVERSIZE_MARGIN: usize = 16;

/// A browser cannot read why an upgrade failed, so all refusals but the origin's come as frames.
pub(crate) async fn upgrade(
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
    Ok(upgrade.on_upgrade(move |socket| {
        // A task of its own, so that what the upgrade needed is freed.
        app.rooms.tasks.spawn(serve(Arc::clone(&app), Link::new(socket, &app), code, visitor));
        std::future::ready(())
    }))
}

async fn serve(app: Arc<App>, mut link: Link, code: String, visitor: Visitor) {
    let outcome = async {
        let _counted = app.guard.open_socket(visitor)?;
        let guest = Box::pin(hello::greet(&app, &mut link, &code, visitor)).await?;
        session::run(&app, &mut link, guest).await
    };
    let parting = outcome.await.err();
    Box::pin(link.close(parting)).await;
}

/// Why a connection ends early.
enum Parting {
    /// The client closed, or stopped reading or answering.
    Gone,
    Refused(Failure),
}

impl<Cause: Into<Failure>> From<Cause> for Parting {
    fn from(cause: Cause) -> Self {
        Self::Refused(cause.into())
    }
}
