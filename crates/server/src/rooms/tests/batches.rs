//! What waits in the mailbox together.

use tokio::task::unconstrained;
use wheelhouse_room::saved::Save;

use super::*;
use crate::rooms::actor::LARGEST_BATCH;

impl Player {
    /// The room hears of none until all are in its mailbox.
    async fn send_all(&self, actions: impl IntoIterator<Item = Request>) {
        for action in actions {
            unconstrained(self.send(action)).await;
        }
    }

    /// Each frame so far, in short: its type, or an error's reason, or a patch's events.
    async fn heard(&mut self) -> Vec<String> {
        self.room.send(Message::Input(self.connection, Input::Ping)).await.unwrap();
        let mut heard = Vec::new();
        loop {
            let frame = self.next_frame().await.unwrap();
            heard.push(match frame["type"].as_str().unwrap() {
                "pong" => return heard,
                "error" => frame["reason"].as_str().unwrap().to_owned(),
                "patch" => {
                    let events = frame["events"].as_array().into_iter().flatten();
                    let kinds: Vec<_> = events.map(|it| it["kind"].as_str().unwrap()).collect();
                    format!("[{}]", kinds.join(" "))
                }
                other => other.to_owned(),
            });
        }
    }
}

async fn with_a_host(flags: &[&str]) -> (TempDir, Arc<Rooms>, Player) {
    let puzzle = |number| Puzzle::new("Thing", &format!("Paper boat {number}"), []).unwrap();
    let (folder, rooms) = rooms_with(Library::new((0..40).map(puzzle).collect()), flags).await;
    let mut ann = Player::in_a_new_room(&rooms).await;
    ann.join("Ann").await;
    (folder, rooms, ann)
}

fn plain(kind: &str) -> Request {
    request(json!({"kind": kind}))
}

#[tokio::test]
async fn joins_that_wait_together_share_a_commit_and_a_patch_and_each_has_its_answer() {
    let (_folder, rooms, mut ann) = with_a_host(&[]).await;
    let before = rooms.load(ann.room.code).await.unwrap().revision;

    ann.send_all(["Ben", "BEN", "Cat"].map(join)).await;

    assert_eq!(ann.heard().await, ["[joined joined]", "ok", "name_taken", "ok"]);
    let after = rooms.load(ann.room.code).await.unwrap();
    assert_eq!((after.revision, after.saved.seats.len()), (before.next(), 3));
}

#[tokio::test]
async fn a_batch_is_bounded_so_that_its_answers_fit_an_outbox() {
    let (_folder, _rooms, mut ann) = with_a_host(&[]).await;
    let joins = 3 * LARGEST_BATCH + 1;

    ann.send_all((0..joins).map(|number| join(&format!("Player {number}")))).await;

    let heard = ann.heard().await;
    let patches = heard.iter().filter(|frame| frame.starts_with('['));
    let sizes: Vec<_> = patches.map(|patch| patch.matches("joined").count()).collect();
    assert_eq!(sizes, [LARGEST_BATCH, LARGEST_BATCH, LARGEST_BATCH, 1]);
    assert_eq!(heard.iter().filter(|&frame| frame == "ok").count(), joins);
}

#[tokio::test]
async fn a_word_from_the_host_and_a_turn_have_patches_to_themselves() {
    let (_folder, _rooms, mut ann) = with_a_host(&[]).await;
    let haul = request(json!({"kind": "switch_game", "game": "haul"}));
    let cheer = || request(json!({"kind": "react", "reaction": "cheer"}));

    ann.send_all([haul, plain("start"), cheer(), plain("cast"), cheer(), cheer()]).await;

    let heard = ann.heard().await;
    assert_eq!(heard[4..6], ["[reacted]", "ok"], "{heard:?}");
    assert!(heard[6].starts_with('[') && !heard[6].contains("reacted"), "{heard:?}");
    assert_eq!(heard[7..], ["ok", "[reacted reacted]", "ok", "ok"]);
}

#[tokio::test]
async fn a_newcomer_is_welcomed_after_the_batch_and_before_their_own_action() {
    let (_folder, rooms, mut ann) = with_a_host(&[]).await;
    let room = rooms.open(ann.room.code).await.unwrap();

    let arrive = async {
        ann.send(join("Cat")).await;
        let ben = Player::connect(room, BEN).await;
        ann.send(join("Dan")).await;
        ben.send(join("Ben")).await;
        ben
    };
    let mut ben = unconstrained(arrive).await;

    assert_eq!(ben.heard().await, ["welcome", "[joined]", "ok"]);
    assert_eq!(ann.heard().await, ["[joined joined]", "ok", "ok", "[joined]"]);
}

#[tokio::test]
async fn of_watchers_who_come_together_only_those_too_many_make_way() {
    let (_folder, rooms, mut ann) = with_a_host(&["--max-seats", "3", "--max-watchers", "1"]).await;
    let mut handles = Vec::new();
    for _ in 0..4 {
        handles.push(rooms.open(ann.room.code).await.unwrap());
    }

    let mut watchers = Vec::new();
    for (room, number) in handles.into_iter().zip(2..) {
        watchers.push(unconstrained(Player::connect(room, TokenHash([number; 32]))).await);
    }

    ann.heard().await;
    let were_sent_away: Vec<_> = watchers.iter().map(|it| it.frames.is_closed()).collect();
    assert_eq!(were_sent_away, [false, true, false, false]);
}

#[tokio::test]
async fn a_batch_whose_commit_may_have_stood_is_refused_whole_and_not_tried_again() {
    let (_folder, rooms, mut ann) = with_a_host(&[]).await;
    let StoredRoom { revision, saved } = rooms.load(ann.room.code).await.unwrap();
    let save = Save { snapshot: saved.snapshot.to_json(), changes: Vec::new() };
    rooms.store.save(ann.room.code, revision, save).await.unwrap();

    ann.send_all(["Ben", "Ben", "Cat"].map(join)).await;

    assert_eq!(ann.heard().await, ["not_saved"; 3]);
    assert_eq!(rooms.load(ann.room.code).await.unwrap().saved.seats.len(), 1);
}

/// Ann holds both seats. The room's clock is so slow that no timer goes off by itself.
async fn in_a_regatta() -> (TempDir, Arc<Rooms>, Player) {
    let (folder, rooms, mut ann) = with_a_host(&["--time-scale", "0.01"]).await;
    let quaylight = request(json!({"kind": "switch_game", "game": "quaylight"}));
    ann.send_all([join("Ben"), quaylight, plain("start"), plain("skip")]).await;
    ann.heard().await;
    let is_picking =
        |room: &mut Room| Ok(room.you(ANN).actions.values().all(|it| it.contains(&"call")));
    while !ann.room.call(is_picking).await.unwrap() {
        ann.send_all([plain("skip_puzzle"), plain("next")]).await;
        ann.heard().await;
    }
    // A millisecond on the room clock, so that the next beat has a deadline of its own.
    tokio::time::sleep(Duration::from_millis(100)).await;
    (folder, rooms, ann)
}

fn pick(seat: u32, letter: char) -> Request {
    request(json!({"kind": "call", "seat": seat, "letter": letter}))
}

#[tokio::test]
async fn a_batch_ends_with_the_pick_that_begins_a_new_beat() {
    let (_folder, _rooms, mut ann) = in_a_regatta().await;

    ann.send_all([pick(1, 'X'), pick(2, 'X'), pick(1, 'Z')]).await;

    assert_eq!(ann.heard().await, ["[acted acted beat_ended]", "ok", "ok", "[acted]", "ok"]);
}

#[tokio::test]
async fn a_pick_that_came_too_late_does_not_slip_into_the_batch_before_it() {
    let (_folder, _rooms, mut ann) = in_a_regatta().await;
    let past_the_deadline = clock::now() + Duration::from_secs(100 * 21);

    let late = Message::Input(ann.connection, Input::Act { id: None, request: pick(2, 'Z') });
    ann.send_all([pick(1, 'X')]).await;
    unconstrained(ann.room.send_as_of(past_the_deadline, late)).await.unwrap();

    assert_eq!(ann.heard().await, ["[acted]", "ok", "[beat_ended]", "[acted]", "ok"]);
}

#[tokio::test]
async fn a_beat_starts_when_it_is_announced_however_long_its_last_pick_waited() {
    let (_folder, _rooms, mut ann) = in_a_regatta().await;

    ann.send_all([pick(1, 'X'), pick(2, 'X')]).await;
    std::thread::sleep(Duration::from_millis(300));
    let taken_at = clock::now();

    let patch = ann.until("ok").await.remove(0);
    let mut ops = patch["ops"].as_array().unwrap().iter();
    let deadline = ops.find(|op| op["path"] == "/game/deadline").unwrap()["value"].as_u64();
    let taken_at = ann.room.call(move |room| Ok(room.time_at(taken_at))).await.unwrap();
    assert!(deadline.unwrap() >= taken_at.0 + 20_000);
}
