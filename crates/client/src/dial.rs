use std::net::SocketAddr;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::{Client, Error};

/// tungstenite's own 128 KiB would make 10,000 clients cost over a gigabyte.
const READ_BUFFER_BYTES: usize = 4096;

/// How to reach a room, and who to be there. Dialling again is the same device coming back.
#[derive(Debug, Clone)]
pub struct Dial {
    address: SocketAddr,
    code: String,
    headers: Vec<(String, String)>,
    pub(crate) token: String,
    password: Option<String>,
    pub(crate) recording: bool,
    pub(crate) patience: Duration,
}

pub type Socket = WebSocketStream<TcpStream>;

impl Dial {
    /// A new device, with a token of its own.
    pub fn new(address: SocketAddr, code: &str) -> Self {
        Self {
            address,
            code: code.to_owned(),
            headers: Vec::new(),
            token: new_token(),
            password: None,
            recording: false,
            patience: Duration::from_secs(60),
        }
    }

    pub fn token(self, token: &str) -> Self {
        Self { token: token.to_owned(), ..self }
    }

    pub fn password(self, password: &str) -> Self {
        Self { password: Some(password.to_owned()), ..self }
    }

    /// Adds a header to the upgrade request.
    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.to_owned(), value.to_owned()));
        self
    }

    /// Keeps the text of every frame, for [`Client::record`].
    pub fn recording(self) -> Self {
        Self { recording: true, ..self }
    }

    /// How long any one wait may last before it ends in [`Error::TimedOut`].
    pub fn patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// Connects, says `hello` and waits for the `welcome`.
    pub async fn connect(&self) -> Result<Client, Error> {
        let mut client = self.open().await?;
        client.send(&self.hello()).await?;
        client.welcomed().await?;
        Ok(client)
    }

    /// Connects and says nothing.
    pub async fn open(&self) -> Result<Client, Error> {
        Ok(Client::new(self.socket().await?, self))
    }

    /// The bare websocket, which reads nothing and answers no ping until it is polled.
    pub async fn socket(&self) -> Result<Socket, Error> {
        let upgrade = tokio::time::timeout(self.patience, self.upgrade());
        Ok(upgrade.await.map_err(|_| Error::TimedOut)??)
    }

    pub fn hello(&self) -> Value {
        match &self.password {
            Some(password) => json!({"type": "hello", "token": self.token, "password": password}),
            None => json!({"type": "hello", "token": self.token}),
        }
    }

    async fn upgrade(&self) -> Result<Socket, tungstenite::Error> {
        let uri = format!("ws://{}/api/rooms/{}/ws", self.address, self.code).parse()?;
        let mut request = ClientRequestBuilder::new(uri);
        for (name, value) in &self.headers {
            request = request.with_header(name, value);
        }
        let stream = TcpStream::connect(self.address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        Ok(client_async_with_config(request, stream, Some(config)).await?.0)
    }
}

/// A device's secret.
pub fn new_token() -> String {
    uuid::Uuid::new_v4().simple().to_string()
}
