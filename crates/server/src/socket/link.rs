//! A websocket with the limits on its frames.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::SinkExt;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite;
use wheelhouse_room::wire::ClientFrame;
use wheelhouse_room::{Allowance, Rate, RealTime};

use super::Hangup;
use crate::app::App;
use crate::clock;
use crate::failure::{BadRequest, Failure, OverLimit};

const LONGEST_WRITE: Duration = Duration::from_secs(15);
const LONGEST_CLOSE: Duration = Duration::from_secs(2);

pub(super) struct Link {
    socket: WebSocket,
    largest_frame: usize,
    rate: Option<Rate>,
    frames_a_second: u32,
    allowance: Allowance,
}

pub(super) enum Incoming {
    Frame(ClientFrame),
    /// A frame that breaks a limit or is not one of ours, with its `id` if that can be read.
    Refused(Failure, Option<u64>),
    Pong(Bytes),
    /// The library answers a client's ping by itself.
    Ping,
}

impl Link {
    pub(super) fn new(socket: WebSocket, app: &App) -> Self {
        Self {
            socket,
            largest_frame: app.settings.limits.max_frame_bytes,
            rate: app.guard.frames,
            frames_a_second: app.settings.limits.frames_a_second,
            allowance: Allowance::default(),
        }
    }

    /// The next thing that the client sent, and when it was read.
    pub(super) async fn receive(&mut self) -> Result<(Incoming, RealTime), Hangup> {
        let message =
            self.socket.recv().await.ok_or(Hangup::Gone)?.map_err(|error| self.explain(error))?;
        let now = clock::now();
        let is_allowed = self.rate.is_none_or(|rate| self.allowance.take(rate, now));
        let too_fast = OverLimit::Frames { limit: self.frames_a_second };
        let incoming = match message {
            Message::Close(_) => return Err(Hangup::Gone),
            Message::Pong(payload) => Incoming::Pong(payload),
            // Answers to pings pile up unbounded for a client that sends them and never reads.
            Message::Ping(_) if !is_allowed => return Err(too_fast.into()),
            Message::Ping(_) => Incoming::Ping,
            Message::Binary(_) => Incoming::Refused(BadRequest::BinaryFrame.into(), None),
            Message::Text(text) if !is_allowed => Incoming::Refused(too_fast.into(), id_in(&text)),
            Message::Text(text) if text.len() > self.largest_frame => Incoming::Refused(
                Failure::FrameTooLarge { limit: self.largest_frame },
                id_in(&text),
            ),
            Message::Text(text) => match serde_json::from_str(&text) {
                Ok(frame) => Incoming::Frame(frame),
                Err(cause) => Incoming::Refused(cause.into(), id_in(&text)),
            },
        };
        Ok((incoming, now))
    }

    fn explain(&self, error: axum::Error) -> Hangup {
        match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => {
                Failure::FrameTooLarge { limit: self.largest_frame }.into()
            }
            Some(tungstenite::Error::Utf8(_)) => BadRequest::NotUtf8.into(),
            _ => Hangup::Gone,
        }
    }

    /// Writes the messages with one system call, where they fit.
    pub(super) async fn send(
        &mut self,
        messages: impl IntoIterator<Item = Message>,
    ) -> Result<(), Hangup> {
        let write = async {
            for message in messages {
                self.socket.feed(message).await?;
            }
            self.socket.flush().await
        };
        timeout(LONGEST_WRITE, write).await.ok().and_then(Result::ok).ok_or(Hangup::Gone)
    }

    pub(super) async fn refuse(
        &mut self,
        failure: &Failure,
        id: Option<u64>,
    ) -> Result<(), Hangup> {
        self.send([Message::text(failure.to_frame(id))]).await
    }

    pub(super) async fn close(mut self, hangup: Option<Hangup>) {
        let close = async {
            let code = match hangup {
                Some(Hangup::Refused(failure)) => {
                    self.refuse(&failure, None).await?;
                    close_code::POLICY
                }
                Some(Hangup::Stopping) => {
                    self.refuse(&Failure::ShuttingDown, None).await?;
                    close_code::AWAY
                }
                Some(Hangup::Gone) | None => close_code::AWAY,
            };
            self.send([Message::Close(Some(CloseFrame { code, reason: "".into() }))]).await
        };
        let _unheard = timeout(LONGEST_CLOSE, close).await;
        // Closing with frames unread would reset the connection, and could lose what was just sent.
        let drain = async { while let Some(Ok(_)) = self.socket.recv().await {} };
        let _unanswered = timeout(LONGEST_CLOSE, drain).await;
    }
}

fn id_in(frame: &str) -> Option<u64> {
    #[derive(serde::Deserialize)]
    struct Numbered {
        id: u64,
    }
    serde_json::from_str(frame).ok().map(|Numbered { id }| id)
}
