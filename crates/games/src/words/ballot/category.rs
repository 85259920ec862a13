//! Finding categories among what may be a million puzzles.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::topic;
use crate::{Language, Puzzle, PuzzleSource, SeatId, tidy};

/// The built-in ones, and twenty of a host's. The smaller ones of a room with more can be suggested.
const MOST_LISTED: usize = 65;
/// No more names than this are kept in mind, so that the memory of a search is bounded.
const MOST_SPELLINGS: usize = 65_536;

/// A line on the ballot.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Category {
    pub(crate) name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) suggested_by: Option<SeatId>,
    /// The part of a suggestion that found puzzles, where the whole found none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) read_as: Option<String>,
    /// No unused puzzle matched when it was suggested.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) bare: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) supplied: bool,
}

impl Category {
    /// The biggest categories, by name.
    pub(super) fn list(puzzles: &dyn PuzzleSource) -> Vec<Self> {
        let mut by_spelling: BTreeMap<String, Stock> = BTreeMap::new();
        for puzzle in puzzles.unused().filter(|puzzle| !puzzle.category().is_empty()) {
            if by_spelling.len() > MOST_SPELLINGS {
                by_spelling = biggest_first(by_spelling).take(MOST_SPELLINGS / 2).collect();
            }
            by_spelling.entry(puzzle.category().to_owned()).or_default().add(&puzzle);
        }

        let mut listed: BTreeMap<String, Self> = BTreeMap::new();
        for (name, Stock { supplied, .. }) in biggest_first(by_spelling) {
            let key = key(&name);
            if let Some(namesake) = listed.get_mut(&key) {
                namesake.supplied |= supplied;
            } else if listed.len() < MOST_LISTED {
                listed.insert(
                    key,
                    Self { name, suggested_by: None, read_as: None, bare: false, supplied },
                );
            }
        }
        listed.into_values().collect()
    }

    /// If the whole finds nothing, it is read as its longest part that does, and of equals the rarest.
    pub(super) fn suggested(name: String, seat: SeatId, puzzles: &dyn PuzzleSource) -> Self {
        let whole =
            Self { name, suggested_by: Some(seat), read_as: None, bare: true, supplied: false };
        let parts = topic::parts(&whole.name, puzzles.language()).into_iter();
        let mut readings =
            Vec::from_iter(parts.map(|part| Self { read_as: Some(part), ..whole.clone() }));
        readings.push(whole.clone());

        let mut sorter = Sorter::new(&Vec::from_iter(&readings), puzzles.language());
        let mut stocks = vec![Stock::default(); readings.len()];
        for puzzle in puzzles.unused() {
            for &index in sorter.sort(&puzzle) {
                stocks[index].add(&puzzle);
            }
        }
        let words =
            |it: &Self| it.read_as.as_ref().map_or(usize::MAX, |part| part.split(' ').count());
        let found = readings.into_iter().zip(stocks).filter(|(_, stock)| stock.size > 0);
        let best = found.min_by_key(|(reading, stock)| (Reverse(words(reading)), stock.size));
        best.map_or(whole, |(reading, Stock { supplied, .. })| Self {
            bare: false,
            supplied,
            ..reading
        })
    }
}

/// The puzzles under one name.
#[derive(Clone, Default)]
struct Stock {
    size: usize,
    supplied: bool,
}

impl Stock {
    fn add(&mut self, puzzle: &Puzzle) {
        self.size += 1;
        self.supplied |= puzzle.is_supplied();
    }
}

fn biggest_first(by_spelling: BTreeMap<String, Stock>) -> impl Iterator<Item = (String, Stock)> {
    let mut spellings = Vec::from_iter(by_spelling);
    spellings.sort_by_key(|(_, stock)| Reverse(stock.size));
    spellings.into_iter()
}

/// Equal for two names of one category.
pub(super) fn key(name: &str) -> String {
    let plain = topic::loosely(name);
    // A name made only of emoji must not match every other such name.
    if plain.is_empty() { tidy(name) } else { plain }
}

/// Tells which of some categories a puzzle belongs to. A listed category takes only its own
/// puzzles. A suggestion takes those of every category and topic that it may mean, by the whole of
/// its name or by one word. A part of a suggestion is weaker evidence, and must mean the whole.
pub(crate) struct Sorter {
    language: Language,
    by_key: HashMap<String, usize>,
    by_meaning: HashMap<String, Vec<usize>>,
    takes_topics: Vec<bool>,
    takes_one_word: Vec<bool>,
    /// Normalising is slow, and puzzles spell the same few names over and over.
    by_spelling: HashMap<String, Vec<usize>>,
    found: Vec<usize>,
}

impl Sorter {
    pub(crate) fn new(categories: &[&Category], language: Language) -> Self {
        let mut by_meaning: HashMap<_, Vec<_>> = HashMap::new();
        for (index, category) in categories.iter().enumerate() {
            if category.suggested_by.is_some() {
                let sought = category.read_as.as_ref().unwrap_or(&category.name);
                for meaning in topic::meanings(sought, language) {
                    by_meaning.entry(meaning).or_default().push(index);
                }
            }
        }
        Self {
            language,
            by_key: categories.iter().map(|category| key(&category.name)).zip(0..).collect(),
            by_meaning,
            takes_topics: categories.iter().map(|it| it.suggested_by.is_some()).collect(),
            takes_one_word: categories.iter().map(|it| it.read_as.is_none()).collect(),
            by_spelling: HashMap::new(),
            found: Vec::new(),
        }
    }

    /// Indexes into the categories, each at most once.
    pub(crate) fn sort(&mut self, puzzle: &Puzzle) -> &[usize] {
        if self.by_spelling.len() > MOST_SPELLINGS {
            self.by_spelling.clear();
        }
        self.found.clear();
        self.gather(puzzle.category(), false);
        for topic in puzzle.topics() {
            self.gather(topic, true);
        }
        &self.found
    }

    fn gather(&mut self, name: &str, is_topic: bool) {
        let named = self.by_spelling.entry(name.to_owned()).or_insert_with(|| {
            let terms = topic::terms(name, self.language);
            let meant = terms.iter().flat_map(|term| {
                let is_whole = Some(term) == terms.last();
                let takes_one_word = &self.takes_one_word;
                let meant = self.by_meaning.get(term).into_iter().flatten();
                meant.filter(move |&&index| is_whole || takes_one_word[index])
            });
            self.by_key.get(&key(name)).into_iter().chain(meant).copied().collect()
        });
        for &index in named.iter() {
            let takes_it = !is_topic || self.takes_topics.get(index) == Some(&true);
            if takes_it && !self.found.contains(&index) {
                self.found.push(index);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_big_category_is_listed_among_more_spellings_than_are_kept_in_mind() {
        let puzzle = |category: &str| Puzzle::new(category, "A", []).unwrap();
        let crowd = (0..=MOST_SPELLINGS).map(|number| puzzle(&number.to_string()));
        let [first, last] = ["Yaks", "Zebras"].map(|name| [puzzle(name), puzzle(name)]);
        let puzzles: Vec<_> = first.into_iter().chain(crowd).chain(last).collect();
        let names: Vec<_> = Category::list(&puzzles).into_iter().map(|it| it.name).collect();
        assert_eq!(names[MOST_LISTED - 2..], ["Yaks", "Zebras"]);
    }
}
