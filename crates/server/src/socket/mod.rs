//! One websocket, from its `hello` to its close.

mod heartbeat;
mod hello;
mod link;
mod session;

use std::sync::Arc;

use hyper::upgrade::OnUpgrade;

use self::link::Link;
use crate::app::App;
use crate::failure::Failure;
use crate::guard::Visitor;

/// Gives the socket a task of its own, so that what the upgrade needed is freed.
pub(crate) fn spawn(app: &Arc<App>, upgrade: OnUpgrade, code: String, visitor: Visitor) {
    let app = Arc::clone(app);
    tokio::spawn(async move {
        if let Ok(connection) = upgrade.await {
            let link = Link::new(connection, &app).await;
            app.rooms.tasks.spawn(serve(Arc::clone(&app), link, code, visitor));
        }
    });
}

async fn serve(app: Arc<App>, mut link: Link, code: String, visitor: Visitor) {
    let outcome = async {
        let _counted = app.guard.open_socket(visitor)?;
        let guest = Box::pin(hello::greet(&app, &mut link, &code, visitor)).await?;
        session::run(&app, &mut link, guest, visitor).await
    };
    let hangup = match outcome.await {
        Ok(()) | Err(Hangup::Gone) if app.rooms.stopping.is_cancelled() => Some(Hangup::Stopping),
        outcome => outcome.err(),
    };
    Box::pin(link.close(hangup)).await;
}

/// Why a connection ends early.
enum Hangup {
    /// The client closed, or stopped reading or answering.
    Gone,
    Refused(Failure),
    /// The server is stopping cleanly.
    Stopping,
}

impl<Cause: Into<Failure>> From<Cause> for Hangup {
    fn from(cause: Cause) -> Self {
        Self::Refused(cause.into())
    }
}
