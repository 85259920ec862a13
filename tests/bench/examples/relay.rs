//! The least that a server can do for an action: one patch to each socket in the room, and an
//! `ok`. It parses nothing, has no rules and saves nothing, so it shows what the sockets cost.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use axum::serve::ListenerExt;
use futures_util::SinkExt;
use tokio::net::TcpListener;
use tokio::sync::mpsc;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const STATE: &str = r#"{"net":0,"landed":0,"turn":1}"#;
const OPS: &str = r#"[{"op":"replace","path":"/net","value":4},{"op":"replace","path":"/landed","value":1},{"op":"replace","path":"/turn","value":2}]"#;

type Rooms = Arc<Mutex<HashMap<String, Arc<Mutex<Room>>>>>;

#[derive(Default)]
struct Room {
    rev: u64,
    sockets: Vec<mpsc::UnboundedSender<Message>>,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("Listening on {}", listener.local_addr()?);
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let routes = Router::new().route("/api/rooms/{code}/ws", get(upgrade));
    Ok(axum::serve(listener, routes.with_state(Rooms::default())).await?)
}

async fn upgrade(
    State(rooms): State<Rooms>,
    Path(code): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let room = Arc::clone(lock(&rooms).entry(code).or_default());
    upgrade.read_buffer_size(4096).on_upgrade(async move |socket| drop(relay(socket, &room).await))
}

/// The first text frame is taken for a `hello`, and the rest for actions numbered from 1.
async fn relay(mut socket: WebSocket, room: &Mutex<Room>) -> Result<(), axum::Error> {
    let (sender, mut outgoing) = mpsc::unbounded_channel();
    socket.recv().await;
    let rev = {
        let mut room = lock(room);
        room.sockets.push(sender.clone());
        room.rev
    };
    let welcome = format!(r#"{{"type":"welcome","rev":{rev},"now":0,"state":{STATE}}}"#);
    socket.send(Message::text(welcome)).await?;

    let mut id = 0;
    loop {
        tokio::select! {
            incoming = socket.recv() => {
                let Some(Ok(Message::Text(_))) = incoming else { return Ok(()) };
                id += 1;
                lock(room).send_patch();
                drop(sender.send(Message::text(format!(r#"{{"type":"ok","id":{id}}}"#))));
            }
            Some(frame) = outgoing.recv() => {
                socket.feed(frame).await?;
                if outgoing.is_empty() {
                    socket.flush().await?;
                }
            }
        }
    }
}

impl Room {
    fn send_patch(&mut self) {
        self.rev += 1;
        let rev = self.rev;
        let patch = Message::text(format!(r#"{{"type":"patch","rev":{rev},"now":0,"ops":{OPS}}}"#));
        self.sockets.retain(|socket| socket.send(patch.clone()).is_ok());
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
