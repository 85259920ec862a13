//! A room's own packs. Their puzzles stay with the caller, in pages, and the room keeps only a
//! fingerprint of each answer, which is all that it needs to count them.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;

use sha2::{Digest, Sha256};
use wheelhouse_games::{Puzzle, PuzzleKey};

use crate::{PackId, to_json};

const PUZZLES_A_PAGE: usize = 500;

/// Where a room reads the pages that it has saved, to open, search or close a vote.
pub trait Shelf: Send + Sync {
    /// The puzzles of the page that begins at this place in the pack. If it gives none, the input
    /// in hand has gone wrong, and the caller must roll the room back.
    fn page(&self, pack: PackId, first: usize) -> Vec<Puzzle>;
}

#[derive(Clone)]
pub struct Pack {
    pub id: PackId,
    pub name: String,
    pub answers: Answers,
}

/// A pack's puzzles, ready to be saved.
pub struct Contents {
    pub answers: Answers,
    pub pages: Vec<Page>,
}

/// Makes [`Contents`] with one page in memory at a time. Each is handed to `keep` once it is full.
pub struct Binder<Keep> {
    keep: Keep,
    answers: Vec<Fingerprint>,
    pages: Vec<Page>,
    loose: Vec<Puzzle>,
}

#[derive(Clone)]
pub struct Page {
    /// How many of the pack's puzzles come before it.
    pub first: usize,
    /// An array of puzzles.
    pub json: Arc<dyn PageText>,
}

/// A page's JSON, wherever the caller keeps it until it is saved. The room only passes it on.
pub trait PageText: Send + Sync {
    /// In bytes.
    fn size(&self) -> usize;

    /// May block.
    fn fetch(&self) -> io::Result<String>;
}

/// A set of answers, at eight bytes each.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Answers(Arc<Vec<Fingerprint>>);

/// The start of a key's SHA-256. Two of a million are alike in one room of thirty million, where
/// one puzzle would pass for a copy of the other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fingerprint(u64);

impl Pack {
    /// In the pack's own order, with one page in memory at a time.
    pub(crate) fn puzzles(&self, shelf: &dyn Shelf) -> impl Iterator<Item = Puzzle> {
        let mut read = 0;
        let next_page = move || {
            let page = (read < self.answers.count()).then(|| shelf.page(self.id, read))?;
            read += page.len();
            (!page.is_empty()).then_some(page)
        };
        std::iter::from_fn(next_page).flatten()
    }
}

impl Contents {
    /// No two of the puzzles should have the same key.
    pub fn new(puzzles: &[Puzzle]) -> Self {
        let mut binder = Binder::new(Ok::<_, Infallible>);
        let Ok(()) = puzzles.iter().cloned().try_for_each(|puzzle| binder.add(puzzle));
        let Ok(contents) = binder.finish();
        contents
    }

    /// What it takes to store.
    pub fn bytes(&self) -> u64 {
        let text: usize = self.pages.iter().map(|page| page.json.size()).sum();
        (text + size_of_val(self.answers.0.as_slice())) as u64
    }
}

impl<Kept: PageText + 'static, Error, Keep: FnMut(String) -> Result<Kept, Error>> Binder<Keep> {
    pub fn new(keep: Keep) -> Self {
        Self { keep, answers: Vec::new(), pages: Vec::new(), loose: Vec::new() }
    }

    pub fn add(&mut self, puzzle: Puzzle) -> Result<(), Error> {
        self.answers.push(Fingerprint::of(puzzle.key()));
        self.loose.push(puzzle);
        if self.loose.len() == PUZZLES_A_PAGE { self.bind_page() } else { Ok(()) }
    }

    pub fn finish(mut self) -> Result<Contents, Error> {
        if !self.loose.is_empty() {
            self.bind_page()?;
        }
        Ok(Contents { answers: self.answers.iter().copied().collect(), pages: self.pages })
    }

    fn bind_page(&mut self) -> Result<(), Error> {
        let json = Arc::new((self.keep)(to_json(&self.loose))?);
        self.pages.push(Page { first: self.answers.len() - self.loose.len(), json });
        self.loose.clear();
        Ok(())
    }
}

impl PageText for String {
    fn size(&self) -> usize {
        self.len()
    }

    fn fetch(&self) -> io::Result<String> {
        Ok(self.clone())
    }
}

impl Answers {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        bytes.as_chunks().0.iter().map(|&it| Fingerprint(u64::from_be_bytes(it))).collect()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|answer| answer.0.to_be_bytes()).collect()
    }

    pub(crate) fn union<'a>(sets: impl Iterator<Item = &'a Self>) -> Self {
        Self::sorted(sets.map(|set| set.0.as_slice()).collect::<Vec<_>>().concat())
    }

    fn sorted(mut answers: Vec<Fingerprint>) -> Self {
        answers.sort_unstable();
        answers.dedup();
        Self(Arc::new(answers))
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// A number below the count that is this answer's alone.
    pub(crate) fn place_of(&self, answer: Fingerprint) -> Option<usize> {
        self.0.binary_search(&answer).ok()
    }

    pub(crate) fn has(&self, answer: Fingerprint) -> bool {
        self.place_of(answer).is_some()
    }

    pub(crate) fn count_shared_with(&self, other: &Self) -> usize {
        let (fewer, more) =
            if self.count() < other.count() { (self, other) } else { (other, self) };
        fewer.0.iter().filter(|&&answer| more.has(answer)).count()
    }
}

impl FromIterator<Fingerprint> for Answers {
    fn from_iter<All: IntoIterator<Item = Fingerprint>>(answers: All) -> Self {
        Self::sorted(answers.into_iter().collect())
    }
}

impl Fingerprint {
    /// Fingerprints are saved, so this must never change.
    pub(crate) fn of(key: &PuzzleKey) -> Self {
        let [a, b, c, d, e, f, g, h, ..] = <[u8; 32]>::from(Sha256::digest(&*key.0));
        Self(u64::from_be_bytes([a, b, c, d, e, f, g, h]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_saved_as_the_start_of_its_keys_sha_256() {
        let answers = Contents::new(&[Puzzle::new("", "Kite!", []).unwrap()]).answers;
        assert_eq!(answers.to_bytes(), 0x0449_2a27_a150_790d_u64.to_be_bytes());
        assert!(Answers::from_bytes(&answers.to_bytes()) == answers);
    }
}
