use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use wheelhouse_room::RoomError;
use wheelhouse_room::wire::ServerFrame;

/// Every way in which a request can fail. Over HTTP or a socket it has the same code and message.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Refused(#[from] RoomError),
    #[error("There is nothing at this address.")]
    NoSuchRoute,
    #[error("This address does not take that method.")]
    WrongMethod,
    #[error("There is no room with that code.")]
    RoomNotFound,
    #[error(
        "This room's save can't be read. It has been left as it is, and the server's log says why."
    )]
    RoomUnreadable,
    #[error("That isn't the password.")]
    WrongPassword,
    #[error("That is over the limit of {limit} {what}. Try again shortly.")]
    RateLimited { limit: usize, what: &'static str },
    #[error("That is over the limit of {0} bytes in a frame.")]
    FrameTooLarge(usize),
    #[error(
        "This request came from another site. If that site is this server's, set --public-url to it."
    )]
    ForbiddenOrigin,
    #[error("{message}")]
    BadPack { status: StatusCode, code: &'static str, message: String },
    #[error("The server couldn't save that, so it didn't happen. Try again.")]
    NotSaved,
    #[error("Something went wrong on the server, and the room went back to its last save.")]
    Panicked,
    #[error("The server is restarting. Try again in a moment.")]
    ShuttingDown,
    #[error("The server can't reach its database. Its log says why.")]
    DatabaseUnreachable,
}

impl Failure {
    pub(crate) fn bad_request(message: impl Into<String>) -> Self {
        RoomError::bad_request(message).into()
    }

    fn status_and_code(&self) -> (StatusCode, &str) {
        match self {
            Self::Refused(refusal) => (refusal_status(refusal), refusal.code()),
            Self::NoSuchRoute => (StatusCode::NOT_FOUND, "not_found"),
            Self::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "wrong_method"),
            Self::RoomNotFound => (StatusCode::NOT_FOUND, "room_not_found"),
            Self::RoomUnreadable => (StatusCode::INTERNAL_SERVER_ERROR, "room_unreadable"),
            Self::WrongPassword => (StatusCode::FORBIDDEN, "wrong_password"),
            Self::RateLimited { .. } => (StatusCode::TOO_MANY_REQUESTS, "rate_limited"),
            Self::FrameTooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "frame_too_large"),
            Self::ForbiddenOrigin => (StatusCode::FORBIDDEN, "forbidden_origin"),
            Self::BadPack { status, code, .. } => (*status, code),
            Self::NotSaved => (StatusCode::SERVICE_UNAVAILABLE, "not_saved"),
            Self::Panicked => (StatusCode::INTERNAL_SERVER_ERROR, "server_error"),
            Self::ShuttingDown => (StatusCode::SERVICE_UNAVAILABLE, "shutting_down"),
            Self::DatabaseUnreachable => (StatusCode::SERVICE_UNAVAILABLE, "database_unreachable"),
        }
    }

    /// The `error` frame that answers the action numbered `id`.
    pub(crate) fn to_frame(&self, id: Option<u64>) -> String {
        ServerFrame::Error { id, code: self.counted_code(), message: &self.to_string() }.to_json()
    }

    fn counted_code(&self) -> &str {
        let (_, code) = self.status_and_code();
        metrics::counter!("wheelhouse_errors_total", "code" => code.to_owned()).increment(1);
        code
    }
}

fn refusal_status(refusal: &RoomError) -> StatusCode {
    match refusal {
        RoomError::BadRequest(_) => StatusCode::BAD_REQUEST,
        RoomError::NotHost | RoomError::CrownIsLent => StatusCode::FORBIDDEN,
        _ => StatusCode::CONFLICT,
    }
}

impl From<serde_json::Error> for Failure {
    fn from(cause: serde_json::Error) -> Self {
        RoomError::from(cause).into()
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let body = serde_json::json!({ "code": self.counted_code(), "message": self.to_string() });
        (self.status_and_code().0, Json(body)).into_response()
    }
}
