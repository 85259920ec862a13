use std::ops::{Index, IndexMut};

use serde_json::{Value, json};
use wheelhouse_client::{Error, Move};

use super::{Player, Room, known_answer};

/// More than any game takes, so that one which never ends fails its test.
const MOST_STEPS: usize = 5000;

/// A room and its connected players, indexed in the order that they sat down.
pub(crate) struct Party {
    pub(crate) room: Room,
    pub(crate) players: Vec<Player>,
}

impl Party {
    pub(crate) async fn gather(room: Room, names: &[&str]) -> Self {
        let mut party = Self { room, players: Vec::new() };
        for name in names {
            party.players.push(party.room.join(name).await);
        }
        party.settle().await;
        party
    }

    /// The first player starts the game. A word game is left in its vote, with `Known` ahead.
    pub(crate) async fn start(&mut self) {
        self[0].ok(json!({"kind": "start"})).await;
        if self.game()["phase"] == "voting" {
            let seat = self[0].seat();
            self[0].ok(json!({"kind": "vote", "category": "Known", "seat": seat})).await;
        }
        self.settle().await;
    }

    /// Opens the link again on every device, as after a restart.
    pub(crate) async fn reconnect(&mut self) {
        for player in &mut self.players {
            *player = self.room.open_as(player.token()).await;
        }
        self.settle().await;
    }

    /// Brings everyone up to the newest patch that any of them has taken.
    pub(crate) async fn settle(&mut self) {
        let newest = self.players.iter().map(|player| player.rev).max().unwrap_or(0);
        for player in &mut self.players {
            player.until(|player| player.rev >= newest).await;
        }
    }

    pub(crate) fn game(&self) -> &Value {
        self[0].game()
    }

    /// The index of the player whose turn it is.
    pub(crate) fn on_turn(&self) -> usize {
        let holds_turn = |player: &Player| player.seats().any(|seat| self.game()["turn"] == seat);
        self.players.iter().position(holds_turn).expect("it should be a player's turn")
    }

    /// Someone who can move now, by index, and a legal move for them.
    pub(crate) fn next_move(&self) -> Option<(usize, Move)> {
        self.players.iter().enumerate().find_map(|(index, player)| {
            Some((index, player.next_move(known_answer(player.game()))?))
        })
    }

    /// Makes one legal move, or ends a reveal that waits for the host, or else waits for one frame.
    pub(crate) async fn step(&mut self) {
        self.settle().await;
        if let Some((index, Move { seat, action })) = self.next_move() {
            let player = &mut self[index];
            let chosen_at = player.rev;
            match player.act_as(seat, action.clone()).await {
                Ok(()) => {}
                // A timer or a bot got there first.
                Err(Error::Refused { .. }) if player.rev > chosen_at => {}
                Err(error) => panic!("{action} failed: {error}\n{}", player.describe()),
            }
        } else if self.game()["pace"] == "host" && self.game()["step"] == "reveal" {
            self[0].ok(json!({"kind": "next"})).await;
        } else {
            self[0].frame().await;
        }
        self.settle().await;
    }

    /// As [`Self::step`], but the host skips a wait in which nobody has a move.
    pub(crate) async fn hurry(&mut self) {
        self.settle().await;
        if self.next_move().is_some() {
            return self.step().await;
        }
        self[0].ok(json!({"kind": "skip"})).await;
        self.settle().await;
    }

    pub(crate) async fn play_until(&mut self, reached: impl Fn(&Self) -> bool) {
        for _ in 0..MOST_STEPS {
            if reached(self) {
                return;
            }
            assert_ne!(self.game()["phase"], "over", "the game ended first");
            self.step().await;
        }
        panic!("the game is going nowhere\n{}", self[0].describe());
    }

    pub(crate) async fn play_to_phase(&mut self, phase: &str) {
        self.play_until(|party| party.game()["phase"] == phase).await;
    }

    pub(crate) async fn play_to_the_end(&mut self) {
        self.play_to_phase("over").await;
    }
}

impl Index<usize> for Party {
    type Output = Player;

    fn index(&self, index: usize) -> &Player {
        &self.players[index]
    }
}

impl IndexMut<usize> for Party {
    fn index_mut(&mut self, index: usize) -> &mut Player {
        &mut self.players[index]
    }
}
