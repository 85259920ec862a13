//! A room never waits for a socket.

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use socket2::SockRef;
use tokio::net::TcpSocket;
use wheelhouse_client::{Message, Socket, new_token};

use crate::support::{Room, Server, eventually};

/// Loopback's usual buffers hold megabytes, which would take a minute of patches to fill.
async fn narrow_socket(server: &Server, room: &Room) -> Socket {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    SockRef::from(&socket).set_tcp_mss(536).unwrap();
    let stream = socket.connect(server.address()).await.unwrap();
    let url = format!("ws://{}/api/rooms/{}/ws", server.address(), room.code);
    tokio_tungstenite::client_async(url, stream).await.unwrap().0
}

#[tokio::test]
async fn a_client_that_never_reads_is_dropped_and_holds_nobody_up() {
    // With the heartbeat out of the way, only falling behind can drop it.
    let server = Server::with(&["--ping-seconds", "3600"]);
    let mut party = server.party("quaylight", &["Ann", "Ben"]).await;
    let mut other = server.party("haul", &["Cat"]).await;
    other.start().await;
    let token = new_token();
    let dial = party.room.dial().token(&token);
    let mut deaf = narrow_socket(&server, &party.room).await;
    let join = json!({"type": "act", "id": 1, "action": {"kind": "join", "name": "Deaf"}});
    for frame in [dial.hello(), join] {
        deaf.send(Message::text(frame.to_string())).await.unwrap();
    }
    party[0].until(|ann| ann.seat_view(3)["online"] == true).await;

    // Each start sends the whole ballot, which soon fills the kernel's buffers.
    let chatter = async {
        for _ in 0..10_000 {
            party[0].ok(json!({"kind": "start"})).await;
            party[0].ok(json!({"kind": "to_lobby"})).await;
            if party[0].seat_view(3)["online"] == false {
                return;
            }
        }
        panic!("the client was never dropped");
    };
    tokio::join!(chatter, other.play_to_the_end());

    let returned = party.room.open_as(&token).await;
    party[1].catch_up_with(&returned).await;
    assert_eq!((&returned.you["seats"], &returned.state), (&json!([3]), &party[1].state));
}

#[tokio::test]
async fn a_socket_that_stops_answering_pings_goes_offline() {
    let server = Server::with(&["--ping-seconds", "0.5"]);
    let room = server.new_room("haul");
    let dial = room.dial().token(&room.join("Ann").await.close());
    let mut frozen = dial.socket().await.unwrap();
    frozen.send(Message::text(dial.hello().to_string())).await.unwrap();
    while !frozen.next().await.unwrap().unwrap().is_text() {}

    let is_offline = async || room.watch().await.seat_view(1)["online"] == false;
    eventually("Ann is offline", is_offline).await;
}
