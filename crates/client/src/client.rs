use std::time::{Duration, Instant};

use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use json_patch::Patch;
use serde_json::{Value, from_value, json};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::moves::legal_move;
use crate::{Dial, Error, Message, Move, Socket};

/// One connection to a room, and what it has been told.
///
/// A task of its own reads the socket, so pings are answered at once, as a browser would. Frames
/// change the fields only while one of the `async` methods runs. Dropping it closes the socket.
pub struct Client {
    pub rev: u64,
    /// The room clock, as of the latest frame that gave it.
    pub now: u64,
    pub state: Value,
    pub you: Value,
    /// When the latest `welcome` or `patch` came off the socket.
    pub changed_at: Instant,
    token: String,
    last_id: u64,
    patience: Duration,
    record: Option<Vec<String>>,
    sink: SplitSink<Socket, Message>,
    arrivals: mpsc::UnboundedReceiver<Arrival>,
    reader: JoinHandle<()>,
}

struct Arrival {
    at: Instant,
    text: Utf8Bytes,
}

impl Client {
    pub(crate) fn new(socket: Socket, dial: &Dial) -> Self {
        let (sink, stream) = socket.split();
        let (sender, arrivals) = mpsc::unbounded_channel();
        Self {
            rev: 0,
            now: 0,
            state: Value::Null,
            you: Value::Null,
            changed_at: Instant::now(),
            token: dial.token.clone(),
            last_id: 0,
            patience: dial.patience,
            record: dial.recording.then(Vec::new),
            sink,
            arrivals,
            reader: tokio::spawn(read(stream, sender)),
        }
    }

    pub fn token(&self) -> &str {
        &self.token
    }

    /// The text of every frame taken so far, if dialled with [`Dial::recording`].
    pub fn record(&self) -> &[String] {
        self.record.as_deref().unwrap_or_default()
    }

    pub fn seats(&self) -> impl Iterator<Item = u64> {
        self.you["seats"].as_array().into_iter().flatten().filter_map(Value::as_u64)
    }

    /// A legal move for the first of this device's seats that has one. `answer` is a word game's
    /// phrase, where the caller knows it. Without it, a phrase is answered only once fully lit.
    pub fn next_move(&self, answer: Option<&str>) -> Option<Move> {
        self.seats().find_map(|seat| legal_move(&self.state, &self.you, seat, answer))
    }

    /// Sends an action and waits for its `ok` or its `error`.
    pub async fn act(&mut self, action: Value) -> Result<(), Error> {
        let id = self.send_action(None, action).await?;
        self.reply_to(id).await
    }

    /// As [`Self::act`], for one of the seats of a device that may hold several.
    pub async fn act_as(&mut self, seat: u64, action: Value) -> Result<(), Error> {
        let id = self.send_action(Some(seat), action).await?;
        self.reply_to(id).await
    }

    /// Sends an action without waiting, and returns the id for [`Self::reply_to`].
    pub async fn send_action(&mut self, seat: Option<u64>, action: Value) -> Result<u64, Error> {
        self.last_id += 1;
        let mut frame = json!({"type": "act", "id": self.last_id});
        frame["action"] = action;
        if let Some(seat) = seat {
            frame["seat"] = seat.into();
        }
        self.send(&frame).await?;
        Ok(self.last_id)
    }

    /// An error with no id counts as the reply, since none other will come.
    pub async fn reply_to(&mut self, id: u64) -> Result<(), Error> {
        let is_reply = |frame: &Value| match frame.get("id") {
            Some(answered) => *answered == id,
            None => frame["type"] == "error",
        };
        unless_refused(&self.frame_where(is_reply).await?)
    }

    pub(crate) async fn welcomed(&mut self) -> Result<(), Error> {
        let is_reply = |frame: &Value| frame["type"] == "welcome" || frame["type"] == "error";
        unless_refused(&self.frame_where(is_reply).await?)
    }

    /// Asks for the room clock.
    pub async fn ping(&mut self) -> Result<u64, Error> {
        self.send(&json!({"type": "ping"})).await?;
        self.frame_where(|frame| frame["type"] == "pong").await?;
        Ok(self.now)
    }

    pub async fn send(&mut self, frame: &Value) -> Result<(), Error> {
        self.send_raw(Message::text(frame.to_string())).await
    }

    pub async fn send_raw(&mut self, message: Message) -> Result<(), Error> {
        Ok(self.sink.send(message).await?)
    }

    /// Takes frames until `condition` holds, which it may do already.
    pub async fn wait_until(&mut self, condition: impl Fn(&Self) -> bool) -> Result<(), Error> {
        let give_up = Instant::now() + self.patience;
        while !condition(self) {
            self.next_frame_before(give_up).await?;
        }
        Ok(())
    }

    /// Takes frames until one is `wanted`, and returns it.
    pub async fn frame_where(&mut self, wanted: impl Fn(&Value) -> bool) -> Result<Value, Error> {
        let give_up = Instant::now() + self.patience;
        loop {
            let frame = self.next_frame_before(give_up).await?;
            if wanted(&frame) {
                return Ok(frame);
            }
        }
    }

    /// Takes one frame, and returns it once applied. Cancelling it loses nothing.
    pub async fn next_frame(&mut self) -> Result<Value, Error> {
        self.next_frame_before(Instant::now() + self.patience).await
    }

    /// Takes the frames that have already arrived.
    pub fn take_arrived(&mut self) -> Result<(), Error> {
        while let Ok(arrival) = self.arrivals.try_recv() {
            self.apply(&arrival)?;
        }
        Ok(())
    }

    async fn next_frame_before(&mut self, give_up: Instant) -> Result<Value, Error> {
        let arrival = tokio::time::timeout_at(give_up.into(), self.arrivals.recv()).await;
        self.apply(&arrival.map_err(|_| Error::TimedOut)?.ok_or(Error::Closed)?)
    }

    fn apply(&mut self, arrival: &Arrival) -> Result<Value, Error> {
        if let Some(record) = &mut self.record {
            record.push(arrival.text.to_string());
        }
        let frame: Value = serde_json::from_str(&arrival.text)?;
        self.now = frame["now"].as_u64().unwrap_or(self.now);
        match frame["type"].as_str() {
            Some("welcome") => self.state = frame["state"].clone(),
            Some("patch") => self.patch(&frame)?,
            _ => return Ok(frame),
        }
        self.rev = from_value(frame["rev"].clone())?;
        self.changed_at = arrival.at;
        if let Some(you) = frame.get("you") {
            self.you = you.clone();
        }
        Ok(frame)
    }

    fn patch(&mut self, frame: &Value) -> Result<(), Error> {
        let received = from_value(frame["rev"].clone())?;
        if received != self.rev + 1 {
            return Err(Error::Gap { held: self.rev, received });
        }
        let ops: Patch = from_value(frame["ops"].clone())?;
        Ok(json_patch::patch(&mut self.state, &ops)?)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.reader.abort();
    }
}

async fn read(mut stream: SplitStream<Socket>, arrivals: mpsc::UnboundedSender<Arrival>) {
    while let Some(Ok(message)) = stream.next().await {
        if let Message::Text(text) = message
            && arrivals.send(Arrival { at: Instant::now(), text }).is_err()
        {
            break;
        }
    }
}

fn unless_refused(reply: &Value) -> Result<(), Error> {
    if reply["type"] != "error" {
        return Ok(());
    }
    let text = |field: &str| from_value(reply[field].clone());
    Err(Error::Refused { code: text("code")?, message: text("message")? })
}
