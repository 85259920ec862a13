use std::ops::{Deref, DerefMut};
use std::time::Instant;

use serde_json::Value;
use wheelhouse_client::{Client, Dial, Error};

use super::PATIENCE;
use super::http::code_and_message;

/// A [`Client`] that records its frames, and panics when it is surprised.
pub(crate) struct Player(Client);

impl Player {
    pub(crate) async fn connect(dial: Dial) -> Self {
        Self(dial.connect().await.expect("the hello should be welcomed"))
    }

    /// Connects without saying `hello`.
    pub(crate) async fn open(dial: Dial) -> Self {
        Self(dial.open().await.expect("the socket should open"))
    }

    /// Closes the socket, and returns the token to come back with.
    pub(crate) fn close(self) -> String {
        self.token().to_owned()
    }

    /// Takes an action that must be accepted.
    pub(crate) async fn ok(&mut self, action: Value) {
        if let Err(error) = self.act(action.clone()).await {
            panic!("{action} failed: {error}\n{}", self.describe());
        }
    }

    /// Takes an action that must be refused, and returns the code.
    pub(crate) async fn refused(&mut self, action: Value) -> String {
        self.refusal(action).await.0
    }

    /// The code and the message.
    pub(crate) async fn refusal(&mut self, action: Value) -> (String, String) {
        match self.act(action.clone()).await {
            Err(Error::Refused { code, message }) => (code, message),
            other => panic!("{action} should be refused, but got {other:?}\n{}", self.describe()),
        }
    }

    pub(crate) async fn until(&mut self, condition: impl Fn(&Self) -> bool) {
        let give_up = Instant::now() + PATIENCE;
        while !condition(self) {
            assert!(Instant::now() < give_up, "it never happened\n{}", self.describe());
            self.frame().await;
        }
    }

    pub(crate) async fn catch_up_with(&mut self, other: &Client) {
        self.until(|player| player.rev >= other.rev).await;
    }

    /// The next frame, whatever it is.
    pub(crate) async fn frame(&mut self) -> Value {
        let frame = self.next_frame().await;
        frame.unwrap_or_else(|error| panic!("no frame came: {error}\n{}", self.describe()))
    }

    /// The next `error` frame.
    pub(crate) async fn error(&mut self) -> Value {
        let frame = self.frame_where(|frame| frame["type"] == "error").await;
        frame.unwrap_or_else(|error| panic!("no error came: {error}\n{}", self.describe()))
    }

    /// Waits for the server to close the socket.
    pub(crate) async fn closed(&mut self) {
        let end = self.frame_where(|_| false).await;
        assert!(matches!(end, Err(Error::Closed)), "expected a close, but got {end:?}");
    }

    /// The first of this device's seats.
    pub(crate) fn seat(&self) -> u64 {
        self.seats().next().expect("the device should have a seat")
    }

    pub(crate) fn room(&self) -> &Value {
        &self.state["room"]
    }

    pub(crate) fn game(&self) -> &Value {
        &self.state["game"]
    }

    /// The entry for `seat` in the room's list, or null.
    pub(crate) fn seat_view(&self, seat: u64) -> &Value {
        let seats = self.room()["seats"].as_array().unwrap();
        seats.iter().find(|view| view["id"] == seat).unwrap_or(&Value::Null)
    }

    /// Whether any of this device's seats is offered the game action `kind`.
    pub(crate) fn may(&self, kind: &str) -> bool {
        let offers = self.you["actions"].as_object().unwrap().values();
        offers.filter_map(Value::as_array).flatten().any(|offer| offer == kind)
    }

    /// Every frame taken so far.
    pub(crate) fn frames(&self) -> Vec<Value> {
        self.record().iter().map(|text| serde_json::from_str(text).unwrap()).collect()
    }

    /// Every event of this `kind` taken so far.
    pub(crate) fn events(&self, kind: &str) -> Vec<Value> {
        let frames = self.frames();
        let events = frames.iter().filter_map(|frame| frame["events"].as_array()).flatten();
        events.filter(|event| event["kind"] == kind).cloned().collect()
    }

    pub(super) fn describe(&self) -> String {
        format!("you: {}\nstate: {}", self.you, self.state)
    }
}

impl Deref for Player {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.0
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Client {
        &mut self.0
    }
}

/// The code and message that a device is refused with, at the upgrade or at its `hello`.
pub(crate) async fn turned_away(dial: Dial) -> (String, String) {
    match dial.connect().await {
        Err(Error::Refused { code, message }) => (code, message),
        Err(Error::TurnedAway { body, .. }) => code_and_message(&body),
        Err(error) => panic!("expected a refusal, but got: {error}"),
        Ok(_) => panic!("expected a refusal, but was welcomed"),
    }
}
