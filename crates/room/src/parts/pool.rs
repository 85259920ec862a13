use std::cell::LazyCell;
use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use wheelhouse_games::{Puzzle, PuzzleKey, PuzzleSource};

use crate::PackId;
use crate::effects::Journal;
use crate::saved::{Change, Pack};
use crate::wire::PoolView;

/// The puzzles that every room shares.
#[derive(Default)]
pub struct Library {
    puzzles: Vec<Puzzle>,
    keys: HashSet<PuzzleKey>,
}

impl Library {
    /// Of puzzles with the same answer, the first is kept.
    pub fn new(mut puzzles: Vec<Puzzle>) -> Self {
        let mut keys = HashSet::with_capacity(puzzles.len());
        puzzles.retain(|puzzle| keys.insert(puzzle.key().clone()));
        Self { puzzles, keys }
    }
}

/// One room's question pool: the library and its own packs, less what it has used.
pub(crate) struct Pool {
    library: Arc<Library>,
    packs: Vec<Pack>,
    /// Nothing of these packs is played or counted.
    sealed: BTreeSet<PackId>,
    /// An uploaded answer hides any later copy, and the library's.
    uploaded: HashSet<PuzzleKey>,
    /// For each puzzle of each unsealed pack in turn, whether it is the first with its answer.
    is_first: Vec<bool>,
    used: BTreeSet<PuzzleKey>,
    unsaved: Vec<PuzzleKey>,
    pub(crate) only_packs: bool,
}

impl Pool {
    pub(crate) fn new(
        library: Arc<Library>,
        packs: Vec<Pack>,
        sealed: BTreeSet<PackId>,
        used: Vec<PuzzleKey>,
        only_packs: bool,
    ) -> Self {
        let used = used.into_iter().collect();
        let mut pool = Self {
            library,
            packs: Vec::new(),
            sealed,
            uploaded: HashSet::new(),
            is_first: Vec::new(),
            used,
            unsaved: Vec::new(),
            only_packs,
        };
        packs.into_iter().for_each(|pack| pool.index_pack(pack));
        pool
    }

    pub(crate) fn library(&self) -> Arc<Library> {
        Arc::clone(&self.library)
    }

    pub(crate) fn packs(&self) -> &[Pack] {
        &self.packs
    }

    /// Used puzzles and copies too.
    pub(crate) fn size(&self) -> usize {
        self.library.puzzles.len() + self.is_first.len()
    }

    pub(crate) fn uploaded_count(&self) -> usize {
        self.uploaded.len()
    }

    /// The unsealed pack with just these answers, in any order. No pack holds an answer twice.
    pub(crate) fn pack_of(&self, puzzles: &[Puzzle]) -> Option<&Pack> {
        let keys = LazyCell::new(|| puzzles.iter().map(Puzzle::key).collect::<HashSet<_>>());
        self.packs.iter().filter(|pack| !self.sealed.contains(&pack.id)).find(|pack| {
            pack.puzzles.len() == puzzles.len()
                && pack.puzzles.iter().all(|puzzle| keys.contains(puzzle.key()))
        })
    }

    pub(crate) fn add_pack(&mut self, pack: Pack, journal: &mut Journal) {
        journal.record(Change::PutPack(pack.clone()));
        self.index_pack(pack);
    }

    fn index_pack(&mut self, pack: Pack) {
        if !self.sealed.contains(&pack.id) {
            self.uploaded.reserve(pack.puzzles.len());
            let keys = pack.puzzles.iter().map(|puzzle| puzzle.key().clone());
            self.is_first.extend(keys.map(|key| self.uploaded.insert(key)));
        }
        self.packs.push(pack);
    }

    pub(crate) fn remove_pack(&mut self, id: PackId, journal: &mut Journal) {
        journal.record(Change::DeletePack(id));
        self.packs.retain(|pack| pack.id != id);
        self.index_afresh();
    }

    pub(crate) fn seal(&mut self, packs: BTreeSet<PackId>) {
        self.sealed = packs;
        self.index_afresh();
    }

    fn index_afresh(&mut self) {
        (self.uploaded, self.is_first) = Default::default();
        std::mem::take(&mut self.packs).into_iter().for_each(|pack| self.index_pack(pack));
    }

    pub(crate) fn wipe_used(&mut self, journal: &mut Journal) {
        journal.record(Change::WipeUsed);
        self.used.clear();
    }

    /// Records the puzzles that have hung since the last call.
    pub(crate) fn save_used(&mut self, journal: &mut Journal) {
        self.unsaved.drain(..).for_each(|key| journal.record(Change::MarkUsed(key)));
    }

    /// Counts without a pass over the packs, which may hold a million puzzles.
    pub(crate) fn view(&self) -> PoolView {
        let shared =
            if self.packs.is_empty() { self.library.puzzles.len() } else { self.shared().count() };
        let is_in_play = |key: &&PuzzleKey| {
            self.uploaded.contains(key)
                || (self.draws_on_library() && self.library.keys.contains(key))
        };
        let left = shared + self.uploaded.len() - self.used.iter().filter(is_in_play).count();
        PoolView { used: self.used.len(), left }
    }

    fn draws_on_library(&self) -> bool {
        self.uploaded.is_empty() || !self.only_packs
    }

    fn shared(&self) -> impl Iterator<Item = &Puzzle> {
        let puzzles = if self.draws_on_library() { self.library.puzzles.as_slice() } else { &[] };
        puzzles.iter().filter(|puzzle| !self.uploaded.contains(puzzle.key()))
    }

    fn own(&self) -> impl Iterator<Item = &Puzzle> {
        let unsealed = self.packs.iter().filter(|pack| !self.sealed.contains(&pack.id));
        let puzzles = unsealed.flat_map(|pack| pack.puzzles.iter());
        puzzles.zip(&self.is_first).filter_map(|(puzzle, is_first)| is_first.then_some(puzzle))
    }
}

impl PuzzleSource for Pool {
    fn unused(&self) -> Box<dyn Iterator<Item = &Puzzle> + '_> {
        Box::new(self.own().chain(self.shared()).filter(|puzzle| !self.used.contains(puzzle.key())))
    }

    fn mark_used(&mut self, key: &PuzzleKey) {
        if self.used.insert(key.clone()) {
            self.unsaved.push(key.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzles(answers: &[&str]) -> Vec<Puzzle> {
        answers.iter().map(|answer| Puzzle::new("Thing", answer, []).unwrap()).collect()
    }

    fn pack(id: u32, answers: &[&str]) -> Pack {
        Pack { id: PackId(id), name: "Ours".into(), puzzles: puzzles(answers).into() }
    }

    fn left(pool: &Pool) -> Vec<&str> {
        let answers: Vec<_> = pool.unused().map(Puzzle::answer).collect();
        assert_eq!(pool.view().left, answers.len());
        answers
    }

    #[test]
    fn an_answer_is_in_the_pool_once_and_stays_used_whichever_pack_holds_it() {
        let library = Arc::new(Library::new(puzzles(&["Kite", "Drum", "KITE"])));
        let packs = vec![pack(1, &["kite!", "Sled"]), pack(2, &["SLED", "Oar"])];
        let mut pool = Pool::new(library, packs, BTreeSet::new(), Vec::new(), false);
        assert_eq!(left(&pool), ["kite!", "Sled", "Oar", "Drum"]);

        pool.mark_used(puzzles(&["Kite"])[0].key());
        pool.remove_pack(PackId(1), &mut Journal::default());
        assert_eq!(left(&pool), ["SLED", "Oar", "Drum"]);

        pool.only_packs = true;
        assert_eq!(left(&pool), ["SLED", "Oar"]);

        pool.remove_pack(PackId(2), &mut Journal::default());
        pool.wipe_used(&mut Journal::default());
        assert_eq!(left(&pool), ["Kite", "Drum"]);
    }

    #[test]
    fn a_sealed_pack_does_not_tell_whether_it_holds_some_answers() {
        let packs = vec![pack(1, &["Sled", "Oar"])];
        let mut pool = Pool::new(Arc::default(), packs, BTreeSet::new(), Vec::new(), false);
        assert!(pool.pack_of(&puzzles(&["oar", "sled"])).is_some());
        pool.seal([PackId(1)].into());
        assert!(pool.pack_of(&puzzles(&["oar", "sled"])).is_none());
    }
}
