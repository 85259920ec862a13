//! The request that becomes a websocket.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::response::Response;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::extract::{CodeInPath, SameOrigin};
use crate::app::App;
use crate::failure::{BadRequest, Failure};
use crate::guard::Visitor;
use crate::socket;

/// A browser cannot read why an upgrade failed, so all refusals but the origin's come as frames.
pub(super) async fn upgrade(
    State(app): State<Arc<App>>,
    CodeInPath(code): CodeInPath,
    visitor: Visitor,
    _: SameOrigin,
    request: Request,
) -> Result<Response, Failure> {
    let response =
        create_response_with_body(&request, Body::empty).map_err(|_| BadRequest::NotUpgraded)?;
    socket::spawn(&app, hyper::upgrade::on(request), code, visitor);
    Ok(response)
}
