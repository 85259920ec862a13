//! The first frame: who this is, and whether the lock lets them in.

use tokio::time::timeout;
use tracing::error;
use wheelhouse_room::wire::ClientFrame;
use wheelhouse_room::{PasswordHash, RoomError, TokenHash};

use super::Hangup;
use super::link::{Incoming, Link};
use crate::app::App;
use crate::failure::{BadRequest, Failure};
use crate::guard::Visitor;
use crate::rooms::RoomHandle;

pub(super) struct Guest {
    pub(super) room: RoomHandle,
    pub(super) device: TokenHash,
    /// The lock that their password was found to match.
    pub(super) matched: Option<PasswordHash>,
}

pub(super) async fn greet(
    app: &App,
    link: &mut Link,
    code: &str,
    visitor: Visitor,
) -> Result<Guest, Hangup> {
    let wait = app.settings.waits.hello;
    let late = |_| BadRequest::HelloTooLate { seconds: wait.as_secs_f64() };
    let hello = app.rooms.stopping.run_until_cancelled(timeout(wait, first_frame(link))).await;
    let hello = hello.ok_or(Hangup::Gone)?.map_err(late)??;
    let token = hello.token.filter(|_| hello.kind == "hello");
    let token = token.ok_or(BadRequest::HelloExpected)?;
    let device = TokenHash::of(&token)?;

    let room = app.guess_room(code, visitor).await?;
    if let Some(secret) = hello.recovery
        && let Err(refusal) = recover(app, &room, device, &secret).await
    {
        // This refusal tells that the code is right, which one past the limit must not learn.
        app.guard.unknown_codes.check(visitor)?;
        return Err(refusal.into());
    }
    // A neighbour's wrong guesses never keep a player from their own seat.
    if let Err(limited) = app.guard.unknown_codes.check(visitor)
        && room.call(move |room| Ok(room.you(device).seats.is_empty())).await?
    {
        return Err(limited.into());
    }

    let mut matched = None;
    if let Some(password) = hello.password.filter(|password| !password.is_empty())
        && let Some(lock) = room.call(move |room| Ok(room.lock_for(device).cloned())).await?
    {
        matched =
            Some(app.passwords.verify(&password, lock, (room.code, visitor), &app.guard).await?);
    }
    Ok(Guest { room, device, matched })
}

async fn recover(
    app: &App,
    room: &RoomHandle,
    device: TokenHash,
    secret: &str,
) -> Result<(), Failure> {
    let secret = TokenHash::of(secret).map_err(|_| RoomError::BadRecoveryLink)?;
    let operators = app.store.operator_link(room.code).await.map_err(|error| {
        error!(room = %room.code, %error, "the operator's recovery link cannot be read");
        Failure::DatabaseUnreachable
    })?;
    if operators == Some(secret) {
        room.call(move |room| {
            room.recover_for_operator(device, secret);
            Ok(())
        })
        .await
    } else {
        room.call(move |room| Ok(room.recover(device, secret)?)).await
    }
}

async fn first_frame(link: &mut Link) -> Result<ClientFrame, Hangup> {
    loop {
        match link.receive().await?.0 {
            Incoming::Frame(frame) => return Ok(frame),
            Incoming::Refused(failure, _) => return Err(failure.into()),
            Incoming::Ping | Incoming::Pong(_) => {}
        }
    }
}
