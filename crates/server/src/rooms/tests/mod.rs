//! What no client can bring about at will: a panic, a busy room, an exact order in the mailbox.
//!
//! On a runtime of one thread, a room stands still until its test awaits an answer.

mod batches;
mod crowds;

use clap::{Args, Command, FromArgMatches};
use serde_json::value::to_raw_value;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::mpsc::Receiver;
use uuid::Uuid;
use wheelhouse_games::Puzzle;
use wheelhouse_room::{PasswordHash, Request, Room, TokenHash};

use super::actor::MANY_PUZZLES;
use super::*;

const ANN: TokenHash = TokenHash([1; 32]);
const BEN: TokenHash = TokenHash([2; 32]);
const CAT: TokenHash = TokenHash([3; 32]);

struct Player {
    room: RoomHandle,
    connection: Uuid,
    frames: Receiver<Outgoing>,
}

impl Player {
    async fn in_a_new_room(rooms: &Arc<Rooms>) -> Self {
        Self::connect(
            rooms
                .open(rooms.create(GameKind::Post, Default::default()).await.unwrap())
                .await
                .unwrap(),
            ANN,
        )
        .await
    }

    async fn connect(room: RoomHandle, device: TokenHash) -> Self {
        let (connection, (outbox, frames)) = (Uuid::new_v4(), outbox());
        let connect = Message::Input(connection, Input::Connect { device, matched: None, outbox });
        let _may_have_stopped = room.send(connect).await;
        Self { room, connection, frames }
    }

    async fn send(&self, request: Request) {
        let act = Message::Input(self.connection, Input::Act { id: Some(1), request });
        self.room.send(act).await.unwrap();
    }

    async fn next_frame(&mut self) -> Option<Value> {
        loop {
            if let Outgoing::Frame(frame) = self.frames.recv().await? {
                return Some(serde_json::from_str(&frame).unwrap());
            }
        }
    }

    /// Every frame before the next of this type, or before the close.
    async fn until(&mut self, last: &str) -> Vec<Value> {
        let mut heard = Vec::new();
        while let Some(frame) = self.next_frame().await {
            if frame["type"] == last {
                break;
            }
            assert_ne!(frame["type"], "error", "{frame}");
            heard.push(frame);
        }
        heard
    }

    async fn join(&mut self, name: &str) -> String {
        self.send(join(name)).await;
        json!(self.until("ok").await).to_string()
    }
}

fn request(action: Value) -> Request {
    Request::parse(to_raw_value(&action).unwrap(), None).unwrap()
}

fn join(name: &str) -> Request {
    request(json!({"kind": "join", "name": name}))
}

async fn rooms_with(library: Library, flags: &[&str]) -> (TempDir, Arc<Rooms>) {
    let folder = tempfile::tempdir().unwrap();
    let command = Settings::augment_args(Command::new("serve").no_binary_name(true));
    let settings = Settings::from_arg_matches(&command.get_matches_from(flags)).unwrap();
    let rooms = Rooms::new(Store::open(folder.path()).await.unwrap(), library, &settings, "");
    (folder, rooms)
}

#[tokio::test]
async fn a_room_that_panics_goes_back_to_its_last_save_and_others_play_on() {
    let (_folder, rooms) = rooms_with(Library::default(), &[]).await;
    let (mut ann, mut neighbour) =
        (Player::in_a_new_room(&rooms).await, Player::in_a_new_room(&rooms).await);
    ann.join("Ann").await;

    let half_done = |room: &mut Room| -> Result<(), _> {
        room.act(ANN, &join("Ghost"))?;
        panic!("a fault in the rules");
    };
    assert_eq!(ann.room.call(half_done).await, Err(Failure::Panicked));

    assert!(neighbour.join("Cat").await.contains("Cat"));
    assert!(!ann.join("Ben").await.contains("Ghost"));
    let seats = rooms.load(ann.room.code).await.unwrap().saved.seats;
    assert_eq!(seats.iter().map(|seat| &seat.name).collect::<Vec<_>>(), ["Ann", "Ben"]);
}

#[tokio::test]
async fn an_action_keeps_its_time_whatever_is_ahead_of_it_in_the_mailbox() {
    let (_folder, rooms) = rooms_with(Library::default(), &[]).await;
    let mut ann = Player::in_a_new_room(&rooms).await;
    ann.join("Ann").await;
    ann.join("Ben").await;

    let _watcher = Player::connect(rooms.open(ann.room.code).await.unwrap(), CAT).await;
    ann.send(request(json!({"kind": "start"}))).await;
    let sent = clock::now();
    std::thread::sleep(Duration::from_millis(20));

    let patch = ann.until("ok").await.remove(0);
    let game = patch["ops"].as_array().unwrap().iter().find(|op| op["path"] == "/game").unwrap();
    let sent = ann.room.call(move |room| Ok(room.time_at(sent))).await.unwrap();
    assert!(game["value"]["began"].as_u64().unwrap() <= sent.0);
}

#[tokio::test]
async fn players_who_drop_together_go_offline_in_one_patch() {
    let (_folder, rooms) = rooms_with(Library::default(), &[]).await;
    let mut ann = Player::in_a_new_room(&rooms).await;
    let mut ben = Player::connect(rooms.open(ann.room.code).await.unwrap(), BEN).await;
    let mut cat = Player::connect(rooms.open(ann.room.code).await.unwrap(), CAT).await;
    ben.join("Ben").await;
    cat.join("Cat").await;

    drop((ben, cat));
    ann.join("Ann").await;
    ann.room.send(Message::Input(ann.connection, Input::Ping)).await.unwrap();
    let patches = ann.until("pong").await;
    assert_eq!(patches.len(), 1);
    assert_eq!(patches[0].to_string().matches("online").count(), 2);
}

#[tokio::test]
async fn a_locked_room_that_fails_as_a_stranger_arrives_shows_them_nothing() {
    let (_folder, rooms) = rooms_with(Library::default(), &["--claim-seconds", "0.3"]).await;
    let mut ann = Player::in_a_new_room(&rooms).await;
    ann.join("Ann").await;
    let room = rooms.open(ann.room.code).await.unwrap();
    let claim_and_lock = |room: &mut Room| {
        let mut lock = request(json!({"kind": "lock", "password": "gull"}));
        lock.password_hash = Some(PasswordHash("hash".into()));
        room.act(BEN, &request(json!({"kind": "claim", "seat": 1})))?;
        room.act(ANN, &lock)
    };
    room.call(claim_and_lock).await.unwrap();

    // The claim's lapse can now be neither saved nor rolled back.
    let revision = rooms.load(room.code).await.unwrap().revision;
    let _may_have_lapsed = rooms.store.delete(room.code, revision).await;
    std::thread::sleep(Duration::from_millis(300));
    assert_eq!(Player::connect(room, CAT).await.until("error").await, [] as [Value; 0]);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn others_play_on_while_a_room_goes_through_many_puzzles() {
    let puzzle = |number| Puzzle::new("", &format!("A{number}"), []).unwrap();
    let library = Library::new((0..=MANY_PUZZLES).map(puzzle).collect());
    let (_folder, rooms) = rooms_with(library, &[]).await;
    let (busy, mut neighbour) =
        (Player::in_a_new_room(&rooms).await, Player::in_a_new_room(&rooms).await);

    let (begun, has_begun) = tokio::sync::oneshot::channel();
    let (played, has_played) = std::sync::mpsc::channel();
    let long_pass = busy.room.call(move |_| {
        begun.send(()).unwrap();
        Ok(has_played.recv_timeout(Duration::from_secs(90)))
    });
    let meanwhile = async {
        has_begun.await.unwrap();
        neighbour.join("Cat").await;
        played.send(()).unwrap();
    };
    assert_eq!(tokio::join!(long_pass, meanwhile).0, Ok(Ok(())));
}
