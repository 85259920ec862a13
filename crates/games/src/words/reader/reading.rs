use rand::Rng;
use rand::seq::IndexedRandom;

use super::vocabulary::{Vocabulary, Word};
use crate::words::{Alphabet, DARK, Letter, PhraseView};

/// What a bot makes of the ropes: for each word, those in its vocabulary that would fit.
pub(super) struct Reading {
    vocabulary: &'static Vocabulary,
    parts: Vec<Part>,
}

enum Part {
    /// A fully lit word, or what hangs between words.
    Plain(String),
    /// The candidates, commonest first. There are none for a word that the bot does not know.
    Unread(Vec<&'static Word>),
}

impl Reading {
    pub(super) fn new(view: &PhraseView, alphabet: &Alphabet, words_known: f32) -> Self {
        let vocabulary = Vocabulary::of(alphabet);
        let called = vocabulary.set_of(&view.called);
        let shown: Vec<char> =
            view.ropes.join(" ").chars().map(|place| simplify(place, alphabet)).collect();
        let part = |places: &[char]| {
            let pattern = String::from_iter(places);
            if pattern.contains(DARK) {
                Part::Unread(vocabulary.fitting(&pattern, called, words_known))
            } else {
                Part::Plain(pattern)
            }
        };
        let is_in_word = |&place: &char| vocabulary.may_have(place) || place == DARK;
        let parts = shown.chunk_by(|a, b| is_in_word(a) && is_in_word(b)).map(part).collect();
        Self { vocabulary, parts }
    }

    /// The chance that [`Self::best_guess`] is right, if every word is one that the bot knows.
    pub(super) fn certainty(&self) -> f32 {
        let share_of_best =
            |words: &[&Word]| words.first().map_or(0.0, |best| best.weight / total_weight(words));
        self.unread().map(share_of_best).product()
    }

    pub(super) fn best_guess(&self) -> Option<String> {
        self.guess(|words| words.first().copied())
    }

    pub(super) fn any_guess(&self, rng: &mut impl Rng) -> Option<String> {
        self.guess(|words| words.choose_weighted(rng, |word| word.weight).ok().copied())
    }

    fn guess(
        &self,
        mut choose: impl FnMut(&[&'static Word]) -> Option<&'static Word>,
    ) -> Option<String> {
        let spellings = self.parts.iter().map(|part| match part {
            Part::Plain(text) => Some(text.as_str()),
            Part::Unread(words) => choose(words).map(|word| word.spelling),
        });
        spellings.collect()
    }

    /// The one of `letters` that the most words are expected to hold, else the first.
    pub(super) fn likeliest_letter(&self, letters: &[char]) -> Option<char> {
        let alone = |letter: char| self.vocabulary.set_of(letter.encode_utf8(&mut [0; 4]));
        let mut odds: Vec<_> = letters.iter().map(|&letter| (letter, alone(letter), 0.0)).collect();
        for words in self.unread() {
            let total = total_weight(words);
            for word in words {
                let chance = word.weight / total;
                for (.., odds) in
                    odds.iter_mut().filter(|&&mut (_, set, _)| word.letters.meets(set))
                {
                    *odds += chance;
                }
            }
        }
        // Of equals, `max_by` takes the last.
        let best = odds.into_iter().rev().max_by(|a, b| f32::total_cmp(&a.2, &b.2));
        best.map(|(letter, ..)| letter)
    }

    fn unread(&self) -> impl Iterator<Item = &[&'static Word]> {
        self.parts.iter().filter_map(|part| match part {
            Part::Unread(words) => Some(words.as_slice()),
            Part::Plain(_) => None,
        })
    }
}

fn total_weight(words: &[&Word]) -> f32 {
    words.iter().map(|word| word.weight).sum()
}

/// As the vocabulary would spell it.
fn simplify(place: char, alphabet: &Alphabet) -> char {
    if place == '’' { '\'' } else { alphabet.letter_of(place).map_or(place, Letter::as_char) }
}
