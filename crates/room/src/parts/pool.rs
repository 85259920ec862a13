use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use wheelhouse_games::{Language, Puzzle, PuzzleKey, PuzzleSource};

use super::library::{Library, Selection};
use crate::PackId;
use crate::effects::Journal;
use crate::packs::{Answers, Contents, Fingerprint, Pack, Shelf};
use crate::saved::Change;
use crate::settings::Settings;
use crate::wire::PoolView;

/// Where a room's puzzles are kept.
#[derive(Clone)]
pub struct Sources {
    pub library: Arc<Library>,
    pub shelf: Arc<dyn Shelf>,
}

/// Which of a pool's puzzles a game draws, and how.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Draw {
    selection: Selection,
    /// This and the next have no effect while no pack is in play.
    only_packs: bool,
    in_order: bool,
}

impl From<&Settings> for Draw {
    fn from(&Settings { language, difficulty, only_packs, in_order, .. }: &Settings) -> Self {
        Self { selection: Selection { language, difficulty }, only_packs, in_order }
    }
}

/// One room's question pool: the library and its own packs, less what it has used. An uploaded
/// answer hides any later copy, and the library's.
pub(crate) struct Pool {
    sources: Sources,
    packs: Vec<Pack>,
    /// Nothing of these packs is played or counted.
    withheld: BTreeSet<PackId>,
    used: BTreeSet<PuzzleKey>,
    unsaved: Vec<PuzzleKey>,
    draw: Draw,
    /// How many different answers the packs in play hold.
    uploaded: usize,
    left: usize,
}

impl Pool {
    pub(crate) fn new(
        sources: Sources,
        packs: Vec<Pack>,
        withheld: BTreeSet<PackId>,
        used: Vec<PuzzleKey>,
        draw: Draw,
    ) -> Self {
        let (used, unsaved) = (used.into_iter().collect(), Vec::new());
        let mut pool = Self { sources, packs, withheld, used, unsaved, draw, uploaded: 0, left: 0 };
        pool.count();
        pool
    }

    pub(crate) fn sources(&self) -> Sources {
        self.sources.clone()
    }

    pub(crate) fn packs(&self) -> &[Pack] {
        &self.packs
    }

    /// Used puzzles, copies and withheld packs too.
    pub(crate) fn size(&self) -> usize {
        let uploads: usize = self.packs.iter().map(|pack| pack.answers.count()).sum();
        self.shared_count() + uploads
    }

    pub(crate) fn shared_count(&self) -> usize {
        self.sources.library.size(self.language())
    }

    pub(crate) fn uploaded_count(&self) -> usize {
        self.uploaded
    }

    /// The pack whose copy of this answer is the one in play.
    pub(crate) fn pack_that_supplies(&self, key: &PuzzleKey) -> Option<PackId> {
        let answer = Fingerprint::of(key);
        self.packs_in_play().find(|pack| pack.answers.has(answer)).map(|pack| pack.id)
    }

    pub(crate) fn view(&self) -> PoolView {
        PoolView { used: self.used.len(), left: self.left }
    }

    pub(crate) fn add_pack(
        &mut self,
        id: PackId,
        name: String,
        contents: Contents,
        journal: &mut Journal,
    ) {
        self.packs.push(Pack { id, name: name.clone(), answers: contents.answers.clone() });
        journal.record(Change::PutPack { id, name, contents });
        self.count();
    }

    pub(crate) fn replace_pack(
        &mut self,
        id: PackId,
        name: String,
        contents: Contents,
        journal: &mut Journal,
    ) {
        if let Some(pack) = self.packs.iter_mut().find(|pack| pack.id == id) {
            *pack = Pack { id, name: name.clone(), answers: contents.answers.clone() };
            journal.record(Change::DeletePack(id));
            journal.record(Change::PutPack { id, name, contents });
            self.count();
        }
    }

    /// Empty past the pack's end.
    pub(crate) fn page(&self, id: PackId, first: usize) -> Vec<Puzzle> {
        let is_there = self.packs.iter().any(|it| it.id == id && first < it.answers.count());
        if is_there { self.sources.shelf.page(id, first) } else { Vec::new() }
    }

    pub(crate) fn has_used(&self, key: &PuzzleKey) -> bool {
        self.used.contains(key)
    }

    pub(crate) fn remove_pack(&mut self, id: PackId, journal: &mut Journal) {
        journal.record(Change::DeletePack(id));
        self.packs.retain(|pack| pack.id != id);
        self.count();
    }

    pub(crate) fn withhold(&mut self, packs: BTreeSet<PackId>) {
        if self.withheld != packs {
            self.withheld = packs;
            self.count();
        }
    }

    pub(crate) fn set_draw(&mut self, draw: Draw) {
        if self.draw != draw {
            self.draw = draw;
            self.count();
        }
    }

    pub(crate) fn wipe_used(&mut self, journal: &mut Journal) {
        journal.record(Change::WipeUsed);
        self.used.clear();
        self.count();
    }

    /// Records the puzzles that have hung since the last call.
    pub(crate) fn save_used(&mut self, journal: &mut Journal) {
        self.unsaved.drain(..).for_each(|key| journal.record(Change::MarkUsed(key)));
    }

    fn count(&mut self) {
        let uploads = self.uploaded_answers();
        self.uploaded = uploads.count();
        let shared = self
            .shared_answers()
            .map_or(0, |answers| answers.count() - answers.count_shared_with(&uploads));
        let used = self.used.iter().filter(|key| self.holds(key)).count();
        self.left = (self.uploaded + shared).saturating_sub(used);
    }

    fn holds(&self, key: &PuzzleKey) -> bool {
        let answer = Fingerprint::of(key);
        self.shared_answers().is_some_and(|answers| answers.has(answer))
            || self.packs_in_play().any(|pack| pack.answers.has(answer))
    }

    /// If the room draws on it.
    fn library(&self) -> Option<&Library> {
        (self.uploaded == 0 || !self.draw.only_packs).then_some(&self.sources.library)
    }

    fn shared_answers(&self) -> Option<&Answers> {
        self.library()?.answers(self.draw.selection)
    }

    fn packs_in_play(&self) -> impl Iterator<Item = &Pack> {
        self.packs.iter().filter(|pack| !self.withheld.contains(&pack.id))
    }

    fn uploaded_answers(&self) -> Answers {
        Answers::union(self.packs_in_play().map(|pack| &pack.answers))
    }

    fn own(&self, uploads: Answers) -> impl Iterator<Item = Puzzle> {
        let mut is_seen = vec![false; uploads.count()];
        let is_first = move |puzzle: &Puzzle| {
            let place = uploads.place_of(Fingerprint::of(puzzle.key()));
            place.is_some_and(|place| !std::mem::replace(&mut is_seen[place], true))
        };
        self.packs_in_play().flat_map(|pack| pack.puzzles(&*self.sources.shelf)).filter(is_first)
    }
}

impl PuzzleSource for Pool {
    fn unused(&self) -> Box<dyn Iterator<Item = Cow<'_, Puzzle>> + '_> {
        let uploads = self.uploaded_answers();
        let own = self.own(uploads.clone()).map(Cow::Owned);
        let shared = self.library().map(|library| library.apart_from(uploads, self.draw.selection));
        let all = own.chain(shared.into_iter().flatten().map(Cow::Borrowed));
        Box::new(all.filter(|puzzle| !self.used.contains(puzzle.key())))
    }

    fn language(&self) -> Language {
        self.draw.selection.language
    }

    fn is_in_order(&self) -> bool {
        self.draw.in_order && self.library().is_none()
    }

    fn spares(&self) -> Box<dyn Iterator<Item = Cow<'_, Puzzle>> + '_> {
        let spares = self.sources.library.apart_from(self.uploaded_answers(), self.draw.selection);
        Box::new(spares.filter(|puzzle| !self.used.contains(puzzle.key())).map(Cow::Borrowed))
    }

    fn mark_used(&mut self, key: &PuzzleKey) {
        if self.used.insert(key.clone()) {
            self.unsaved.push(key.clone());
            self.left = self.left.saturating_sub(self.holds(key).into());
        }
    }
}

#[cfg(test)]
mod tests {
    use wheelhouse_games::Difficulty;

    use super::*;

    /// Pack 1 and on, with one puzzle to a page.
    impl Shelf for Vec<Vec<Puzzle>> {
        fn page(&self, pack: PackId, first: usize) -> Vec<Puzzle> {
            vec![self[pack.0 as usize - 1][first].clone()]
        }
    }

    fn puzzles(answers: &[&str]) -> Vec<Puzzle> {
        answers.iter().map(|answer| Puzzle::new("Thing", answer, []).unwrap()).collect()
    }

    fn pool(library: &[&str], packs: &[&[&str]]) -> Pool {
        let shelf: Vec<_> = packs.iter().map(|answers| puzzles(answers)).collect();
        let pack = |(puzzles, id): (&Vec<_>, _)| Pack {
            id: PackId(id),
            name: "Ours".into(),
            answers: Contents::new(puzzles).answers,
        };
        let packs = shelf.iter().zip(1..).map(pack).collect();
        let sources =
            Sources { library: Arc::new(Library::new(puzzles(library))), shelf: Arc::new(shelf) };
        Pool::new(sources, packs, BTreeSet::new(), Vec::new(), Draw::default())
    }

    fn left(pool: &Pool) -> Vec<String> {
        let answers: Vec<_> = pool.unused().map(|puzzle| puzzle.answer().to_owned()).collect();
        assert_eq!(pool.view().left, answers.len());
        answers
    }

    #[test]
    fn a_room_chooses_among_the_shared_puzzles_and_plays_all_of_its_own() {
        let shared = [
            (Language::English, "Kite", Difficulty::Easy),
            (Language::English, "Sudoku", Difficulty::Hard),
            (Language::English, "Ungraded", Difficulty::Any),
            (Language::Spanish, "Sudoku", Difficulty::Easy),
            (Language::Spanish, "Peonza", Difficulty::Hard),
        ];
        let graded = |(language, answer, difficulty)| {
            Puzzle::in_language(language, "", answer, []).unwrap().with_difficulty(difficulty)
        };
        let mut pool = pool(&[], &[&["Oar"]]);
        pool.sources.library = Arc::new(Library::new(shared.map(graded).into()));
        let mut left_in = |language, difficulty| {
            pool.set_draw(Draw {
                selection: Selection { language, difficulty },
                ..Draw::default()
            });
            left(&pool)
        };
        assert_eq!(left_in(Language::English, Difficulty::Easy), ["Oar", "Kite", "Ungraded"]);
        assert_eq!(left_in(Language::Spanish, Difficulty::Any), ["Oar", "Sudoku", "Peonza"]);
        assert_eq!(left_in(Language::Spanish, Difficulty::Hard), ["Oar", "Peonza"]);
        assert_eq!(left_in(Language::Greek, Difficulty::Any), ["Oar"]);
    }

    #[test]
    fn an_answer_is_in_the_pool_once_and_stays_used_whichever_pack_holds_it() {
        let mut pool = pool(&["Kite", "Drum", "KITE"], &[&["kite!", "Sled"], &["SLED", "Oar"]]);
        assert_eq!(left(&pool), ["kite!", "Sled", "Oar", "Drum"]);

        puzzles(&["Kite", "Kite", "In no pack"]).iter().for_each(|it| pool.mark_used(it.key()));
        assert_eq!(left(&pool), ["Sled", "Oar", "Drum"]);

        pool.withhold([PackId(2)].into());
        assert_eq!(left(&pool), ["Sled", "Drum"]);

        pool.withhold(BTreeSet::new());
        pool.remove_pack(PackId(1), &mut Journal::default());
        assert_eq!(left(&pool), ["SLED", "Oar", "Drum"]);

        pool.set_draw(Draw { only_packs: true, ..Draw::default() });
        assert_eq!(left(&pool), ["SLED", "Oar"]);

        pool.remove_pack(PackId(2), &mut Journal::default());
        pool.wipe_used(&mut Journal::default());
        assert_eq!(left(&pool), ["Kite", "Drum"]);
    }
}
