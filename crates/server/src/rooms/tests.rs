//! No input is known to make a room panic, so this hands one a call that does.

use clap::{Args, Command, FromArgMatches};
use serde_json::value::to_raw_value;
use serde_json::{Value, json};
use tokio::sync::mpsc::Receiver;
use uuid::Uuid;
use wheelhouse_room::{Request, Room, TokenHash};

use super::*;

const DEVICE: TokenHash = TokenHash([7; 32]);

struct Player {
    room: RoomHandle,
    connection: Uuid,
    frames: Receiver<Outgoing>,
}

impl Player {
    async fn in_a_new_room(rooms: &Arc<Rooms>) -> Self {
        let room = rooms.open(rooms.create(GameKind::Haul).await.unwrap()).await.unwrap();
        let (connection, (outbox, frames)) = (Uuid::new_v4(), outbox());
        room.send(Message::Connect { connection, device: DEVICE, matched: None, outbox })
            .await
            .unwrap();
        Self { room, connection, frames }
    }

    /// Every frame up to the `ok`.
    async fn join(&mut self, name: &str) -> String {
        let (connection, request, read_at) = (self.connection, join(name), clock::now());
        self.room.send(Message::Act { connection, id: Some(1), request, read_at }).await.unwrap();
        let mut heard = String::new();
        loop {
            let Outgoing::Frame(frame) = self.frames.recv().await.unwrap() else { continue };
            heard.push_str(&frame);
            match serde_json::from_str::<Value>(&frame).unwrap()["type"].as_str().unwrap() {
                "ok" => return heard,
                other => assert_ne!(other, "error", "{frame}"),
            }
        }
    }
}

fn join(name: &str) -> Request {
    Request::parse(to_raw_value(&json!({"kind": "join", "name": name})).unwrap(), None).unwrap()
}

#[tokio::test]
async fn a_room_that_panics_goes_back_to_its_last_save_and_others_play_on() {
    let folder = tempfile::tempdir().unwrap();
    let defaults = Settings::augment_args(Command::new("serve")).get_matches_from(["serve"]);
    let settings = Settings::from_arg_matches(&defaults).unwrap();
    let rooms =
        Rooms::new(Store::open(folder.path()).await.unwrap(), Library::default(), &settings);
    let (mut ann, mut neighbour) =
        (Player::in_a_new_room(&rooms).await, Player::in_a_new_room(&rooms).await);
    ann.join("Ann").await;

    let half_done = |room: &mut Room| -> Result<(), _> {
        room.act(DEVICE, join("Ghost"))?;
        panic!("a fault in the rules");
    };
    assert_eq!(ann.room.call(half_done).await, Err(Failure::Panicked));

    assert!(neighbour.join("Cat").await.contains("Cat"));
    assert!(!ann.join("Ben").await.contains("Ghost"));
    let seats = rooms.load(ann.room.code).await.unwrap().saved.seats;
    assert_eq!(seats.iter().map(|seat| &seat.name).collect::<Vec<_>>(), ["Ann", "Ben"]);
}
