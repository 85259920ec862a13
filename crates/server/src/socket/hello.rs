//! The first frame: who this is, and whether the lock lets them in.

use tokio::time::timeout;
use wheelhouse_room::wire::ClientFrame;
use wheelhouse_room::{PasswordHash, TokenHash};

use super::Hangup;
use super::link::{Incoming, Link};
use crate::app::App;
use crate::failure::BadRequest;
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

async fn first_frame(link: &mut Link) -> Result<ClientFrame, Hangup> {
    loop {
        match link.receive().await?.0 {
            Incoming::Frame(frame) => return Ok(frame),
            Incoming::Refused(failure, _) => return Err(failure.into()),
            Incoming::Ping | Incoming::Pong(_) => {}
        }
    }
}
