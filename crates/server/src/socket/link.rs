//! A websocket with the limits on its frames.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::io::AsyncWriteExt;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::frame::{CloseFrame, FrameHeader};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Bytes, Message};
use wheelhouse_room::wire::ClientFrame;
use wheelhouse_room::{Allowance, Rate, RealTime};

use super::Hangup;
use crate::app::App;
use crate::clock;
use crate::failure::{BadRequest, Failure, OverLimit};

const LONGEST_WRITE: Duration = Duration::from_secs(15);
const LONGEST_CLOSE: Duration = Duration::from_secs(2);
/// The default is 128 KiB for each socket, zeroed on every read. This grows for a longer frame.
const READ_BUFFER: usize = 512;
/// A frame up to this many times the limit is refused politely. A larger one is never buffered,
/// which ends the connection.
const OVERSIZE_MARGIN: usize = 16;
/// The most that the protocol puts before a server's frame.
const LONGEST_HEADER: usize = 10;

pub(super) struct Link {
    socket: WebSocketStream<TokioIo<Upgraded>>,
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
    pub(super) async fn new(connection: Upgraded, app: &App) -> Self {
        let largest_frame = app.settings.limits.max_frame_bytes;
        let most_buffered = Some(largest_frame.saturating_mul(OVERSIZE_MARGIN));
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .max_message_size(most_buffered)
            .max_frame_size(most_buffered);
        let connection = TokioIo::new(connection);
        Self {
            socket: WebSocketStream::from_raw_socket(connection, Role::Server, Some(config)).await,
            largest_frame,
            rate: app.guard.frames,
            frames_a_second: app.settings.limits.frames_a_second,
            allowance: Allowance::default(),
        }
    }

    /// The next thing that the client sent, and when it was read.
    pub(super) async fn receive(&mut self) -> Result<(Incoming, RealTime), Hangup> {
        let message =
            self.socket.next().await.ok_or(Hangup::Gone)?.map_err(|error| self.explain(error))?;
        let now = clock::now();
        let is_allowed = self.rate.is_none_or(|rate| self.allowance.take(rate, now));
        let too_fast = OverLimit::Frames { limit: self.frames_a_second };
        let incoming = match message {
            Message::Close(_) => return Err(Hangup::Gone),
            Message::Pong(payload) => Incoming::Pong(payload),
            // Answers to pings pile up unbounded for a client that sends them and never reads.
            Message::Ping(_) if !is_allowed => return Err(too_fast.into()),
            Message::Ping(_) => Incoming::Ping,
            Message::Binary(_) | Message::Frame(_) => {
                Incoming::Refused(BadRequest::BinaryFrame.into(), None)
            }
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

    fn explain(&self, error: tungstenite::Error) -> Hangup {
        match error {
            tungstenite::Error::Capacity(_) => {
                Failure::FrameTooLarge { limit: self.largest_frame }.into()
            }
            tungstenite::Error::Utf8(_) => BadRequest::NotUtf8.into(),
            _ => Hangup::Gone,
        }
    }

    /// Writes a room's frames with one system call, where they fit. They go round the library's
    /// buffer, which would stay as large as the longest welcome for the life of the connection.
    pub(super) async fn pass_on(&mut self, frames: &[Arc<String>]) -> Result<(), Hangup> {
        let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        let mut bytes = Vec::with_capacity(frames.iter().map(|it| LONGEST_HEADER + it.len()).sum());
        for frame in frames {
            header.format(frame.len() as u64, &mut bytes).map_err(|_| Hangup::Gone)?;
            bytes.extend_from_slice(frame.as_bytes());
        }
        in_good_time(async {
            // The library may be halfway through a pong.
            self.socket.flush().await?;
            Ok(self.socket.get_mut().write_all(&bytes).await?)
        })
        .await
    }

    pub(super) async fn ping(&mut self, payload: &[u8]) -> Result<(), Hangup> {
        self.send(Message::Ping(Bytes::copy_from_slice(payload))).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Hangup> {
        in_good_time(self.socket.send(message)).await
    }

    pub(super) async fn refuse(
        &mut self,
        failure: &Failure,
        id: Option<u64>,
    ) -> Result<(), Hangup> {
        self.send(Message::text(failure.to_frame(id))).await
    }

    pub(super) async fn close(mut self, hangup: Option<Hangup>) {
        let close = async {
            let code = match hangup {
                Some(Hangup::Refused(failure)) => {
                    self.refuse(&failure, None).await?;
                    CloseCode::Policy
                }
                Some(Hangup::Stopping) => {
                    self.refuse(&Failure::ShuttingDown, None).await?;
                    CloseCode::Away
                }
                Some(Hangup::Gone) | None => CloseCode::Away,
            };
            self.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await
        };
        let _unheard = timeout(LONGEST_CLOSE, close).await;
        // Closing with frames unread would reset the connection, and could lose what was just sent.
        let drain = async { while let Some(Ok(_)) = self.socket.next().await {} };
        let _unanswered = timeout(LONGEST_CLOSE, drain).await;
    }
}

async fn in_good_time(write: impl Future<Output = tungstenite::Result<()>>) -> Result<(), Hangup> {
    timeout(LONGEST_WRITE, write).await.ok().and_then(Result::ok).ok_or(Hangup::Gone)
}

fn id_in(frame: &str) -> Option<u64> {
    #[derive(serde::Deserialize)]
    struct Numbered {
        id: u64,
    }
    serde_json::from_str(frame).ok().map(|Numbered { id }| id)
}
