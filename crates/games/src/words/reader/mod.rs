//! How a bot reads the lanterns: from the view alone, by fitting single words to them.

mod reading;
mod temper;
mod vocabulary;

use std::ops::Range;
use std::time::Duration;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use self::reading::Reading;
use self::temper::Temper;
use super::{Alphabet, BallotView, ContestView, DARK, LetterKind, PhraseView, SPIN_TIME, SpinView};
use crate::engine::Sight;
use crate::{Level, SeatId};

/// Fewer than a person has, so that people choose the categories.
const VOTES: usize = 2;

/// One bot looking at one phrase, for the length of one decision.
pub(crate) struct Reader<'a, R> {
    pub(crate) rng: &'a mut R,
    phrase: &'a PhraseView,
    alphabet: &'static Alphabet,
    temper: Temper,
    /// Made only if needed, since most glances at a dark phrase need none.
    reading: Option<Reading>,
}

/// What a bot is taking its time over.
#[derive(Clone, Copy)]
pub(crate) enum Thinking {
    /// There is nothing more that it means to do.
    Resting,
    Glancing,
    Moving,
    Typing,
    /// About a secret choice that everyone makes at once.
    Pondering,
    /// About a phrase, on another's turn.
    Musing,
}

impl<'a, R: Rng> Reader<'a, R> {
    pub(crate) fn new(
        phrase: &'a PhraseView,
        contest: &ContestView,
        level: Level,
        rng: &'a mut R,
    ) -> Self {
        let alphabet = contest.language.alphabet();
        Self { rng, phrase, alphabet, temper: Temper::of(level), reading: None }
    }

    /// Whether it reasons this time, where otherwise it acts from habit.
    pub(crate) fn has_insight(&mut self) -> bool {
        self.rng.random_bool(self.temper.insight)
    }

    pub(crate) fn choose_letter(&mut self, letters: &str) -> Option<char> {
        let common_first: Vec<_> =
            self.alphabet.by_frequency().filter(|&letter| letters.contains(letter)).collect();
        if self.has_insight() {
            self.reading().likeliest_letter(&common_first)
        } else {
            common_first[..common_first.len().div_ceil(3)].choose(self.rng).copied()
        }
    }

    /// For where any letter may be called. Vowels pay nothing, but a phrase cannot be read
    /// without some.
    pub(crate) fn choose_any_letter(&mut self, letters: &str) -> Option<char> {
        let wants_a_vowel = !self.phrase.called.is_empty() && self.rng.random_bool(0.3);
        let kind = if wants_a_vowel { LetterKind::Vowel } else { LetterKind::Consonant };
        self.choose_letter(&self.of_kind(letters, kind)).or_else(|| self.choose_letter(letters))
    }

    pub(crate) fn of_kind(&self, letters: &str, kind: LetterKind) -> String {
        let kind_of = |it| self.alphabet.letter_of(it).map(|letter| self.alphabet.kind_of(letter));
        letters.chars().filter(|&letter| kind_of(letter) == Some(kind)).collect()
    }

    /// A machine could name most phrases from a few lanterns, which would be no fun. So a bot sees
    /// nothing until about as much is lit as a person of its level would need.
    pub(crate) fn sure_answer(&mut self) -> Option<String> {
        let lit = self.lit_share() + self.rng.random_range(0.0..temper::LUCKY_GLANCE);
        if lit < self.temper.light_needed || self.reading().certainty() < self.temper.caution {
            return None;
        }
        self.best_guess()
    }

    pub(crate) fn best_guess(&mut self) -> Option<String> {
        self.reading().best_guess().filter(|guess| self.is_untried(guess))
    }

    pub(crate) fn wild_guess(&mut self) -> Option<String> {
        let reading = Reading::new(self.phrase, self.alphabet, self.temper.words_known);
        reading.any_guess(self.rng).filter(|guess| self.is_untried(guess))
    }

    fn reading(&mut self) -> &Reading {
        let read = || Reading::new(self.phrase, self.alphabet, self.temper.words_known);
        self.reading.get_or_insert_with(read)
    }

    fn is_untried(&self, guess: &str) -> bool {
        let guess = self.alphabet.normalise(guess);
        self.phrase.wrong_answers.iter().all(|wrong| self.alphabet.normalise(&wrong.text) != guess)
    }

    fn lit_share(&self) -> f32 {
        let places = || self.phrase.ropes.iter().flat_map(|rope| rope.chars());
        let lit = places().filter(|&place| self.alphabet.letter_of(place).is_some()).count();
        let dark = places().filter(|&place| place == DARK).count();
        lit as f32 / (lit + dark).max(1) as f32
    }
}

impl Thinking {
    pub(crate) fn time(self, level: Level, rng: &mut impl Rng) -> Duration {
        let seconds: Range<f32> = match self {
            Self::Resting => 50.0..60.0,
            Self::Glancing => 1.5..2.5,
            Self::Moving => 1.6..3.0,
            Self::Typing => 3.0..5.5,
            Self::Pondering => 3.5..8.0,
            Self::Musing => 6.0..11.0,
        };
        Duration::from_secs_f32(rng.random_range(seconds) * Temper::of(level).slowness)
    }
}

impl ContestView {
    /// How long a bot waits for `spin`. It has no clock, but a timer that starts when the wheel
    /// stops was set while it turned. With no timer it cannot tell, and always waits.
    pub(crate) fn wait_for(&self, spin: Option<SpinView>) -> Duration {
        let timer = Duration::from_millis(self.timer_ms.unwrap_or(0));
        let is_turning =
            spin.is_some_and(|spin| self.deadline.is_none_or(|it| it == spin.stops_at + timer));
        if is_turning { SPIN_TIME } else { Duration::ZERO }
    }
}

impl BallotView {
    pub(crate) fn bot_thinking<View>(&self, sight: &Sight<View>) -> Thinking {
        let is_done = self.bot_has_voted(sight.seat) && !sight.may("close_voting");
        if is_done { Thinking::Resting } else { Thinking::Moving }
    }

    fn bot_has_voted(&self, seat: SeatId) -> bool {
        self.categories.iter().filter(|category| category.votes.contains(&seat)).count() >= VOTES
    }

    /// The category that the bot in `seat` votes for next, if it has a vote to cast.
    pub(crate) fn bot_vote(&self, seat: SeatId, rng: &mut impl Rng) -> Option<String> {
        let open = self.categories.iter().filter(|it| it.has_puzzles && !it.votes.contains(&seat));
        open.choose(rng).filter(|_| !self.bot_has_voted(seat)).map(|category| category.name.clone())
    }
}
