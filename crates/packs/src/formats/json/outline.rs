//! Whether an object is one puzzle, a group of them or a map of words.

use serde_json::value::RawValue;

use super::values::{each, is_container, is_flat, is_object, scalar};
use crate::Unreadable;
use crate::layout::heading::{Heading, Kind};

/// Beside the words for answers, these name a list and not its category.
const LISTS: [&str; 11] = [
    "data", "items", "list", "entries", "results", "rows", "records", "cards", "clues", "wordlist",
    "values",
];
/// What a group calls itself, as a heading's word.
const NAMES: &str =
    "name title label nombre titulo titel nom titre nazwa tytul isim baslik ονομα τιτλος название";

/// What an object's members make of it.
#[derive(Default)]
pub(super) struct Outline<'a> {
    pub(super) members: usize,
    /// Members whose keys are headings.
    headed: usize,
    /// The key of its own answer or question.
    puzzle: Option<String>,
    /// Its own category or name.
    pub(super) label: Option<String>,
    /// It has text under a key that is neither a heading nor a name.
    has_other_text: bool,
    pub(super) has_containers: bool,
    lists: usize,
    /// The key of one of them is a word such as "puzzles".
    names_a_list: bool,
    /// The key of its one list, if that is no category.
    pub(super) list: Option<String>,
    /// An array that may have a clue for each item of that list.
    pub(super) clues: Option<&'a RawValue>,
}

impl<'a> Outline<'a> {
    pub(super) fn of(object: &'a RawValue) -> Result<Self, Unreadable> {
        let mut outline = Self::default();
        let (mut last_list, mut categories, mut clues) = (None, None, None);
        each(object, |key, member| {
            let heading = Heading::of(key);
            outline.members += 1;
            outline.headed += usize::from(heading.is_known());
            outline.has_containers |= is_container(member);
            if !is_container(member) {
                outline.take_in(key, &heading, member);
            } else if heading.is(&[Kind::Category]) {
                categories = Some(key.to_owned());
            } else if heading.is(&[Kind::Clue, Kind::Question]) && is_flat(member) {
                clues = Some((key.to_owned(), member));
            } else if is_a_list(&heading, member) {
                outline.lists += 1;
                outline.names_a_list |= names_a_list(&heading);
                last_list = Some(key.to_owned());
            }
            Ok(())
        })?;
        let (clues_key, clues) = clues.unzip();
        let is_no_puzzle = outline.puzzle.is_none();
        Ok(match outline.lists {
            0 => Self { list: categories.or(clues_key.filter(|_| is_no_puzzle)), ..outline },
            1 if outline.names_a_list || outline.label.is_some() && is_no_puzzle => {
                Self { list: last_list, clues, ..outline }
            }
            _ => outline,
        })
    }

    fn take_in(&mut self, key: &str, heading: &Heading, value: &RawValue) {
        let is_name = NAMES.split(' ').any(|name| name == heading.word());
        if heading.is(&[Kind::Answer, Kind::MaybeAnswer, Kind::Question]) {
            self.puzzle = Some(key.to_owned());
        } else if heading.is(&[Kind::Category, Kind::MaybeCategory])
            || is_name && self.label.is_none()
        {
            self.label = Some(scalar(value));
        }
        self.has_other_text |= value.get().starts_with('"') && !heading.is_known() && !is_name;
    }

    /// As `{"level": 1, "words": [...]}` and `{"category": "Pets", "dogs": [...]}` are.
    pub(super) fn is_a_group(&self) -> bool {
        self.puzzle.is_none() && self.lists > 0 && (self.names_a_list || !self.has_other_text)
    }

    fn may_be_a_record(&self) -> bool {
        self.puzzle.is_some() && self.list.is_none()
    }

    /// Rather than a map of words, one of which happens to be "word".
    pub(super) fn is_a_lone_record(&self) -> bool {
        self.may_be_a_record() && (self.has_containers || self.headed * 2 >= self.members)
    }
}

/// Whether most of an object's members have their answers under one and the same key.
pub(super) fn holds_records(object: &RawValue, members: usize) -> Result<bool, Unreadable> {
    let (mut first_key, mut records) = (None, 0);
    each(object, |_, member| {
        if is_object(member) {
            let outline = Outline::of(member)?;
            if outline.may_be_a_record() {
                let first_key = first_key.get_or_insert_with(|| outline.puzzle.clone());
                records += usize::from(*first_key == outline.puzzle);
            }
        }
        Ok(())
    })?;
    Ok(records > 1 && records * 2 > members)
}

/// Tags and other facts about a file stand beside its lists.
fn is_a_list(heading: &Heading, container: &RawValue) -> bool {
    let is_aside = heading.is(&[Kind::Topics]) || ["meta", "metadata"].contains(&heading.word());
    names_a_list(heading) || !is_aside && container.get().contains('[')
}

fn names_a_list(heading: &Heading) -> bool {
    LISTS.contains(&heading.word())
        || heading.is(&[Kind::Answer, Kind::MaybeAnswer, Kind::Question])
}
