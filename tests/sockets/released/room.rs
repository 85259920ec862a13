//! One evening with every route, every room action and every room event, and the common errors.

use std::path::Path;

use serde_json::{Value, json};
use wheelhouse_client::{Dial, Message};

use super::shapes::Tape;
use super::unstarted;
use crate::support::{Player, Reply, Room, Server};

const PACK: &[u8] = b"category,answer\nOurs,The blue caravan\nOurs,\nOurs,The blue caravan\n";
const LIMITS: [&str; 6] = ["--max-seats", "9", "--max-packs", "1", "--crown-wait-seconds", "0.05"];

pub(super) async fn session(binary: &Path, tape: &mut Tape) {
    let mut server = unstarted(binary, &LIMITS);
    server.launch();
    let room = server.new_room("haul");
    let mut session = Session { host: room.watch().await, server, room, tape };
    session.tape.add_room(&session.host);
    session.host_does(json!({"kind": "join", "name": "Ann"})).await;
    session.routes();
    session.packs().await;
    session.bad_frames().await;
    session.seats().await;
    session.games().await;
    session.lock().await;
    session.crown().await;
}

struct Session<'a> {
    server: Server,
    room: Room,
    host: Player,
    tape: &'a mut Tape,
}

impl Session<'_> {
    fn routes(&mut self) {
        let (server, room) = (&self.server, format!("/api/rooms/{}", self.room.code));
        let elsewhere = [("origin", "https://elsewhere.example")];
        let replies = [
            ("the games", server.get("/api/games")),
            ("a new room", server.post("/api/rooms", &json!({"game": "post"}))),
            ("a room", server.get(&room)),
            ("an invite", server.get(&format!("{room}/invite?base=https://party.example/"))),
            ("a good origin", server.post("/api/origin", &json!({}))),
            ("a bad origin", server.request("POST", "/api/origin", &elsewhere, b"{}")),
            ("a bad base", server.get(&format!("{room}/invite?base=Nowhere"))),
            ("an unknown game", server.post("/api/rooms", &json!({"game": "chess"}))),
            ("an unknown room", server.get("/api/rooms/BCDFGH")),
            ("an unknown route", server.get("/api/nothing")),
            ("a wrong method", server.get("/api/rooms")),
            ("a socket with no upgrade", server.get(&format!("{room}/ws"))),
        ];
        replies.iter().for_each(|(what, reply)| self.add_reply(what, reply));
    }

    async fn packs(&mut self) {
        let bearer = format!("Bearer {}", self.host.token());
        let upload = |query: &str, bearer: &str, file: &[u8]| {
            let path = format!("/api/rooms/{}/packs?name=Ours{query}", self.room.code);
            self.server.request("POST", &path, &[("authorization", bearer)], file)
        };
        let replies = [
            ("a guest's pack", upload("", "", PACK)),
            ("an empty pack", upload("", &bearer, b"category,answer\n")),
            ("a pack that is no text", upload("", &bearer, b"\0\x01\x02\0\xff\0\0\x03")),
            ("an open quote", upload("", &bearer, b"category,answer\nOurs,\"The blue\n")),
            ("a preview", upload("&preview=true", &bearer, b"answer\nCaf\xe9 au lait\n")),
            ("a pack", upload("", &bearer, PACK)),
            ("a pack too many", upload("", &bearer, PACK)),
        ];
        replies.iter().for_each(|(what, reply)| self.add_reply(what, reply));
        self.host_does(json!({"kind": "wipe_used"})).await;
        self.host_does(json!({"kind": "remove_pack", "pack": 1})).await;
        self.host_cannot(json!({"kind": "remove_pack", "pack": 1})).await;
    }

    async fn bad_frames(&mut self) {
        let mut device = self.room.watch().await;
        device.ping().await.unwrap();
        let frames = [
            ("broken JSON", Message::text("{")),
            ("a binary frame", Message::binary(vec![1])),
            ("an unknown frame", Message::text(r#"{"type":"wave","id":1}"#)),
            ("a large frame", Message::text(" ".repeat(5000))),
        ];
        for (what, frame) in frames {
            device.send_raw(frame).await.unwrap();
            self.tape.add(&format!("the answer to {what}"), &device.error().await);
        }
        self.tape.add_room(&device);
        self.turned_away("a short token", self.room.dial().token("Short")).await;
        self.turned_away("an unknown room", self.server.room("BCDFGH").dial()).await;
    }

    async fn seats(&mut self) {
        let mut guest = self.room.watch().await;
        self.does(&mut guest, json!({"kind": "react", "reaction": "cheer"})).await;
        self.cannot(&mut guest, json!({"kind": "join", "name": "ANN"})).await;
        self.cannot(&mut guest, json!({"kind": "join", "name": " "})).await;
        self.cannot(&mut guest, json!({"kind": "leave"})).await;
        self.cannot(&mut guest, json!({"kind": "withdraw_claim"})).await;
        self.does(&mut guest, json!({"kind": "join", "name": "Ben"})).await;
        self.cannot(&mut guest, json!({"kind": "start"})).await;
        self.host_does(json!({"kind": "kick", "target": 2})).await;
        self.cannot(&mut guest, json!({"kind": "join", "name": "Benny"})).await;
        self.host_does(json!({"kind": "readmit", "target": 2})).await;

        let mut claimant = self.room.watch().await;
        self.does(&mut claimant, json!({"kind": "claim", "seat": 2})).await;
        self.host_does(json!({"kind": "react", "reaction": "laugh"})).await;
        self.host_does(json!({"kind": "deny_claim", "claim": 1})).await;
        self.does(&mut claimant, json!({"kind": "react", "reaction": "gasp"})).await;
        self.does(&mut claimant, json!({"kind": "withdraw_claim"})).await;
        self.does(&mut claimant, json!({"kind": "claim", "seat": 2})).await;
        self.host_does(json!({"kind": "approve_claim", "claim": 2})).await;
        self.host_cannot(json!({"kind": "approve_claim", "claim": 2})).await;
        self.does(&mut claimant, json!({"kind": "react", "reaction": "heart"})).await;
        self.does(&mut claimant, json!({"kind": "leave"})).await;
        self.host_does(json!({"kind": "react", "reaction": "hurry"})).await;
        self.host_cannot(json!({"kind": "kick", "target": 2})).await;
    }

    async fn games(&mut self) {
        self.host_cannot(json!({"kind": "cast"})).await;
        self.host_cannot(json!({"kind": "juggle"})).await;
        self.host_does(json!({"kind": "switch_game", "game": "quaylight"})).await;
        self.host_cannot(json!({"kind": "start"})).await;
        for level in ["easy", "medium", "hard"].repeat(3).into_iter().take(8) {
            self.host_does(json!({"kind": "add_bot", "level": level})).await;
        }
        self.host_cannot(json!({"kind": "add_bot", "level": "easy"})).await;
        for settings in [json!({"rounds": 9}), json!({"reaches": 5}), json!({"colour": 1})] {
            self.host_cannot(json!({"kind": "configure", "settings": settings})).await;
        }
        let settings = json!({"rounds": 4, "timer_seconds": 120, "reaches": 4, "tasks": false});
        self.host_does(json!({"kind": "configure", "settings": settings})).await;
        self.host_does(json!({"kind": "start"})).await;
        self.host_does(json!({"kind": "skip"})).await;
        self.host_does(json!({"kind": "switch_game", "game": "haul"})).await;
        self.host_cannot(json!({"kind": "start", "players": [1, 3, 4, 5, 6, 7, 8, 9, 10]})).await;

        self.host_does(json!({"kind": "start", "players": [1]})).await;
        self.host_does(json!({"kind": "pause"})).await;
        self.host_cannot(json!({"kind": "head_home"})).await;
        self.host_does(json!({"kind": "resume"})).await;
        while self.host.game()["phase"] != "over" {
            self.host_does(json!({"kind": "skip"})).await;
        }
        self.host_does(json!({"kind": "to_lobby"})).await;
        self.host_does(json!({"kind": "kick", "target": 10})).await;
    }

    async fn lock(&mut self) {
        let mut watcher = self.room.watch().await;
        self.host_cannot(json!({"kind": "lock", "password": ""})).await;
        self.host_does(json!({"kind": "lock", "password": "Sea glass"})).await;
        self.tape.add("a watcher's farewell", &watcher.error().await);
        self.turned_away("no password", self.room.dial()).await;
        self.turned_away("a wrong password", self.room.dial().password("Sea grass")).await;
        self.tape.add_room(&Player::connect(self.room.dial().password("Sea glass")).await);
        self.host_does(json!({"kind": "unlock"})).await;
    }

    async fn crown(&mut self) {
        let heir = self.room.join("Cat").await;
        self.host_does(json!({"kind": "make_host", "target": heir.seat()})).await;
        heir.close();
        self.host.until(|host| !host.room()["crown_lent_by"].is_null()).await;
        self.host_cannot(json!({"kind": "unlock"})).await;
    }

    async fn host_does(&mut self, action: Value) {
        self.host.ok(action).await;
        self.tape.add_room(&self.host);
    }

    async fn does(&mut self, device: &mut Player, action: Value) {
        device.ok(action).await;
        self.tape.add_room(device);
    }

    async fn host_cannot(&mut self, action: Value) {
        refuse(&mut self.host, action, self.tape).await;
    }

    async fn cannot(&mut self, device: &mut Player, action: Value) {
        refuse(device, action, self.tape).await;
    }

    async fn turned_away(&mut self, what: &str, dial: Dial) {
        let mut device = Player::open(dial.clone()).await;
        device.send(&dial.hello()).await.unwrap();
        self.tape.add(&format!("the answer to a hello with {what}"), &device.error().await);
    }

    fn add_reply(&mut self, what: &str, reply: &Reply) {
        self.tape.add(&format!("the {} for {what}", reply.status), &reply.json());
    }
}

async fn refuse(device: &mut Player, action: Value, tape: &mut Tape) {
    let from = format!("the answer to {action}");
    device.refused(action).await;
    tape.add(&from, &device.frames().pop().unwrap());
    tape.add_room(device);
}
