//! Sets any word game up in a phase, and reads it as a player would.

mod bots;
mod shows;
mod waits;

use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

pub(crate) use self::bots::*;
pub(crate) use self::shows::*;
use super::{Contest, Phases, Programme, Settings, Slot, Spin, WordGame};
use crate::engine::Rules;
use crate::testing::Rig;
use crate::{Context, Language, Luck, Puzzle, SeatId, Time};

/// Eleven lanterns: three of E, and one of each other letter.
pub(crate) const ICE: &str = "BREAK THE ICE";
/// Wrong, but it fits unless C is lit.
pub(crate) const IRE: &str = "Break the ire";
/// No word here is also a word of the wire.
const ODD_ANSWERS: [&str; 9] = [
    "Crème brûlée",
    "Salt & pepper",
    "It's 5 o'clock",
    "Rhythm",
    "Eau à eau",
    "Jumping zebra",
    "Smørrebrød",
    "Quick brown fox",
    "Warm woolly socks",
];

impl<P: Phases> Rig<WordGame<P>> {
    pub(crate) fn voting(players: u32) -> Self {
        Self::voting_on(
            players,
            numbered_puzzles(&[("Animals", 12), ("Food & Drink", 12), ("Sport", 12)]),
        )
    }

    /// A phrase that is then hung is in that language.
    pub(crate) fn speaking(mut self, language: Language) -> Self {
        self.game.contest.language = language;
        self
    }

    pub(crate) fn voting_on(players: u32, puzzles: Vec<Puzzle>) -> Self {
        Self::start(players, &Default::default(), puzzles, 1).unwrap()
    }

    /// With just enough awkward puzzles, in the categories Near and Far.
    pub(crate) fn for_random_play(players: u32, rounds: u32, seed: u64) -> Self {
        Self::start(
            players,
            &with(Settings { rounds, timer_seconds: 30, ..Settings::default() }),
            odd_puzzles(),
            seed,
        )
        .unwrap()
    }

    /// Closes the vote, and goes straight to the phase that `begin` makes, with `answer` up. The
    /// programme goes on from the first `slot`.
    pub(crate) fn hang(
        mut self,
        slot: Slot,
        answer: &str,
        begin: impl FnOnce(&mut Contest<P::Score>, &mut Context<P::Event>) -> P,
    ) -> Self {
        let language = self.game.contest.language;
        self.skip().unwrap();
        self.game.contest.wind_on_to(slot, 1);
        self.game.contest.deck.puzzles[0] =
            Puzzle::in_language(language, "Phrase", answer, []).unwrap();
        self.call(|game, context| game.phase = begin(&mut game.contest, context));
        self
    }

    #[track_caller]
    pub(crate) fn turn(&self) -> SeatId {
        self.game.turn().expect("it should be somebody's turn")
    }

    pub(crate) fn json(&self) -> Value {
        json!(self.view())
    }

    pub(crate) fn is_revealed(&self) -> bool {
        self.json()["step"] == "reveal"
    }

    pub(crate) fn ropes(&self) -> String {
        strings(&self.json()["ropes"]).join("/")
    }

    pub(crate) fn dark(&self) -> usize {
        self.ropes().matches('_').count()
    }

    pub(crate) fn time_left(&self) -> Duration {
        Time(self.json()["deadline"].as_u64().unwrap()).since(self.now)
    }

    /// `(seat, place)`, best first.
    pub(crate) fn places(&self) -> Vec<(SeatId, u32)> {
        self.game.standings().unwrap().iter().map(|it| (it.seat, it.place)).collect()
    }

    /// Plays at random to the end. Only an answer that hangs fully lit may be anywhere in what is
    /// sent, which `check` is shown too.
    pub(crate) fn play_in_secret(
        mut self,
        seed: u64,
        candidates: impl Fn(&WordGame<P>) -> Vec<P::Action>,
        check: impl Fn(&Self, &str),
    ) {
        let rng = &mut Luck::from_number(seed).draw();
        while self.game.standings().is_none() {
            let seat = self.seats.choose(rng).unwrap().id;
            let events =
                match self.attempt(seat, candidates(&self.game).choose(rng).unwrap().clone()) {
                    Ok(events) => events,
                    Err(_) if self.game.deadline().is_some() && rng.random_bool(0.03) => {
                        self.meet_deadline()
                    }
                    Err(_) => continue,
                };
            // The record of a finished game has every answer that was played.
            if self.game.standings().is_some() {
                return;
            }
            let sent = json!([self.view(), self.game.view(true), events]).to_string();
            self.assert_no_answer_in(&sent);
            check(&self, &sent);
        }
    }

    fn assert_no_answer_in(&self, sent: &str) {
        assert!(!sent.contains("seed"), "{sent}");
        let normalise = |text: &str| self.game.contest.language.alphabet().normalise(text);
        let lit = self.game.hanging().filter(|_| self.dark() == 0).map(|answer| normalise(&answer));
        // Joining the strings of a list brings the ropes together.
        let texts: Vec<_> = sent.replace(r#"",""#, " ").split('"').map(normalise).collect();
        for answer in ODD_ANSWERS.map(normalise) {
            let is_sent = texts.iter().any(|text| text.contains(&answer));
            assert!(!is_sent || Some(&answer) == lit.as_ref(), "{answer} in {sent}");
        }
    }
}

impl<P: Phases> WordGame<P> {
    /// The answer that hangs, if any does.
    pub(crate) fn hanging(&self) -> Option<String> {
        let phase = json!(self.phase);
        let ropes = phase.as_object()?.values().next()?.pointer("/phrase/ropes")?;
        Some(strings(ropes).join(" "))
    }
}

impl<Score> Contest<Score> {
    /// Makes the `nth` such slot, from 1, the next one.
    pub(crate) fn wind_on_to(&mut self, slot: Slot, nth: usize) {
        let slots = self.programme.slots();
        let (index, _) =
            slots.iter().enumerate().filter(|&(_, &it)| it == slot).nth(nth - 1).unwrap();
        *self.programme = Programme::clone(&self.programme).with_left(slots.len() - index);
    }

    /// Winds the luck on until the next spins will land as wanted.
    pub(crate) fn load_the_wheel<Spoke: Copy + PartialEq>(
        &mut self,
        wheel: &[Spoke],
        wanted: &[Spoke],
    ) {
        loop {
            let luck = &mut self.luck.clone();
            let lands_on =
                |&spoke: &Spoke| Spin::new(wheel, None, Time(0), luck).spoke(wheel) == spoke;
            if wanted.iter().all(lands_on) {
                return;
            }
            drop(self.luck.draw());
        }
    }
}

fn strings(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

/// With the game's own settings as they begin.
pub(crate) fn with<Own: Default>(settings: Settings) -> (Settings, Own) {
    (settings, Own::default())
}

fn odd_puzzles() -> Vec<Puzzle> {
    let categories = ["Near", "Far"].into_iter().cycle();
    categories.zip(ODD_ANSWERS).map(|(category, answer)| puzzle(category, answer)).collect()
}

pub(crate) fn puzzle(category: &str, answer: &str) -> Puzzle {
    Puzzle::new(category, answer, []).unwrap()
}

/// So many puzzles of each category, such as "Sport puzzle 3".
pub(crate) fn numbered_puzzles(categories: &[(&str, usize)]) -> Vec<Puzzle> {
    let numbered = categories.iter().flat_map(|&(name, size)| (0..size).map(move |n| (name, n)));
    numbered.map(|(name, number)| puzzle(name, &format!("{name} puzzle {number}"))).collect()
}
