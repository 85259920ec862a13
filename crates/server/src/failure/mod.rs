//! Every way in which a request can fail. Over HTTP or a socket it is told as the same data.

mod bad_request;
mod over_limit;
mod server_full;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use wheelhouse_games::{Cause, Refusal};
use wheelhouse_packs::Unreadable;
use wheelhouse_room::RoomError;
use wheelhouse_room::wire::{ErrorBody, ServerFrame};

pub(crate) use self::bad_request::BadRequest;
pub(crate) use self::over_limit::OverLimit;
pub(crate) use self::server_full::ServerFull;

#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub(crate) enum Failure {
    /// Any other [`Cause`], with the status that it has over HTTP.
    #[error("{refusal}")]
    #[serde(skip)]
    Refused { status: StatusCode, refusal: Refusal },
    #[error("There is nothing at this address.")]
    #[serde(rename = "not_found")]
    NoSuchRoute,
    #[error("This address does not take that method.")]
    WrongMethod,
    #[error("There is no room with that code.")]
    RoomNotFound,
    #[error(
        "This room's save can't be read. It has been left as it is, and the server's log says why."
    )]
    RoomUnreadable,
    #[error(
        "The server couldn't read one of this room's packs, so that didn't happen. Its log says why."
    )]
    PackUnreadable,
    #[error("That isn't the password.")]
    WrongPassword,
    #[error("Making a room here needs a key. Ask whoever runs this server.")]
    CreateKeyRequired,
    #[error("That isn't this server's key.")]
    WrongCreateKey,
    #[error("That is over the limit of {limit} bytes in a frame.")]
    FrameTooLarge { limit: usize },
    #[error(
        "This request came from another site. If that site is this server's, set --public-url to it."
    )]
    ForbiddenOrigin,
    #[error("The server couldn't save that, so it didn't happen. Try again.")]
    NotSaved,
    #[error("Something went wrong on the server, and the room went back to its last save.")]
    #[serde(rename = "server_error")]
    Panicked,
    #[error("The server is restarting. Try again in a moment.")]
    ShuttingDown,
    #[error("The server can't reach its database. Its log says why.")]
    DatabaseUnreachable,
}

impl Cause for Failure {}

impl Failure {
    /// The `error` frame that answers the action numbered `id`.
    pub(crate) fn to_frame(&self, id: Option<u64>) -> String {
        ServerFrame::Error { id, body: (&self.counted()).into() }.to_json()
    }

    fn counted(&self) -> Refusal {
        let refusal = match self {
            Self::Refused { refusal, .. } => refusal.clone(),
            own => own.clone().into(),
        };
        metrics::counter!("wheelhouse_errors_total", "code" => refusal.code().to_owned())
            .increment(1);
        refusal
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::Refused { status, .. } => *status,
            Self::NoSuchRoute | Self::RoomNotFound => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::WrongPassword
            | Self::CreateKeyRequired
            | Self::WrongCreateKey
            | Self::ForbiddenOrigin => StatusCode::FORBIDDEN,
            Self::FrameTooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::RoomUnreadable | Self::PackUnreadable | Self::Panicked => {
                StatusCode::INTERNAL_SERVER_ERROR
            }
            Self::NotSaved | Self::ShuttingDown | Self::DatabaseUnreachable => {
                StatusCode::SERVICE_UNAVAILABLE
            }
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status(), Json(ErrorBody::from(&self.counted()))).into_response()
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal.code() {
            "bad_request" => StatusCode::BAD_REQUEST,
            "not_host" | "crown_is_lent" | "not_your_pack" => StatusCode::FORBIDDEN,
            "rate_limited" => StatusCode::TOO_MANY_REQUESTS,
            _ => StatusCode::CONFLICT,
        };
        Self::Refused { status, refusal }
    }
}

impl From<RoomError> for Failure {
    fn from(cause: RoomError) -> Self {
        Refusal::from(cause).into()
    }
}

impl From<BadRequest> for Failure {
    fn from(cause: BadRequest) -> Self {
        Refusal::from(cause).into()
    }
}

impl From<OverLimit> for Failure {
    fn from(cause: OverLimit) -> Self {
        Refusal::from(cause).into()
    }
}

impl From<ServerFull> for Failure {
    fn from(cause: ServerFull) -> Self {
        Refusal::from(cause).into()
    }
}

impl From<Unreadable> for Failure {
    fn from(cause: Unreadable) -> Self {
        let status = if cause.is_past_a_limit() {
            StatusCode::PAYLOAD_TOO_LARGE
        } else {
            StatusCode::UNPROCESSABLE_ENTITY
        };
        Self::Refused { status, refusal: cause.into() }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(cause: serde_json::Error) -> Self {
        BadRequest::BadJson { detail: cause.to_string() }.into()
    }
}
