//! A JSON list as a sheet, whose header is made of its objects' keys.
//!
//! Values are walked in place, as slices of the text. A tree of them would take many times the
//! file's size before any limit was met.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::heading::{Heading, Kind};
use crate::limits::{LONGEST_CELL, MOST_COLUMNS};
use crate::sheet::{Budget, Row, Sheet, abridged};
use crate::{Limits, Unreadable};

/// A list may lie this deep among objects and arrays. Each level reads its text once more.
const DEEPEST: usize = 6;
/// Beside the words for answers, these name a list and not its category.
const LISTS: [&str; 11] = [
    "data", "items", "list", "entries", "results", "rows", "records", "cards", "clues", "wordlist",
    "values",
];
/// What a group calls itself, as a heading's word.
const NAMES: &str =
    "name title label nombre titulo titel nom titre nazwa tytul isim baslik ονομα τιτλος название";

/// `None` if the text is not meant as JSON, as `[Laughs] Not again` is not.
pub(crate) fn read(text: &str, limits: Limits) -> Result<Option<Sheet>, Unreadable> {
    let (lines_above, text) = unwrapped(text);
    let Some(inside) = text.trim_start().strip_prefix(['[', '{']) else { return Ok(None) };
    let values = || serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    if let Some(error) = values().find_map(Result::err) {
        let is_meant = inside.trim_start_matches(' ').starts_with(['"', '\'', '[', '{', '\n']);
        let broken =
            Unreadable::BrokenJson { line: lines_above + error.line(), column: error.column() };
        return if is_meant { Err(broken) } else { Ok(None) };
    }
    let mut list = List {
        sheet: Sheet::default(),
        budget: Budget::new(limits),
        most_rows: limits.rows,
        keys: Vec::new(),
        count: 0,
    };
    let are_lines = values().nth(1).is_some();
    for value in values().flatten() {
        if are_lines { list.add_item(value, "", 0) } else { list.add_all(value, "", 0) }?;
    }
    Ok(Some(list.into_sheet()))
}

/// Whether the line begins an object with a key that is none of these.
pub(crate) fn has_a_key_beyond(line: &str, keys: &[&str]) -> bool {
    let mut has_one = false;
    let _stopped =
        serde_json::Deserializer::from_str(line).deserialize_map(Members(|key: &str, _| {
            has_one = !keys.contains(&key);
            !has_one
        }));
    has_one
}

/// The text without a chat's code fence or an opening comment, and how many lines those took.
fn unwrapped(text: &str) -> (usize, &str) {
    let is_wrapping = |line: &&str| {
        line.trim().is_empty() || ["```", "//"].iter().any(|start| line.starts_with(start))
    };
    let above = || text.split_inclusive('\n').take_while(is_wrapping);
    let rest = text.get(above().map(str::len).sum()..).unwrap_or_default();
    (above().count(), rest.trim_end_matches(['`', '\n']))
}

struct List {
    sheet: Sheet,
    budget: Budget,
    most_rows: usize,
    /// One for each column, in the order in which they were met.
    keys: Vec<String>,
    count: usize,
}

/// What an object's members make of it.
#[derive(Default)]
struct Outline<'a> {
    members: usize,
    /// Members whose keys are headings.
    headed: usize,
    /// The key of its own answer or question.
    puzzle: Option<String>,
    /// Its own category or name.
    label: Option<String>,
    /// It has text under a key that is neither a heading nor a name.
    has_other_text: bool,
    has_containers: bool,
    lists: usize,
    /// The key of one of them is a word such as "puzzles".
    names_a_list: bool,
    /// The key of its one list, if that is no category.
    list: Option<String>,
    /// An array that may have a clue for each item of that list.
    clues: Option<&'a RawValue>,
}

impl List {
    /// Adds whatever lists the value is or holds.
    fn add_all(
        &mut self,
        value: &RawValue,
        category: &str,
        depth: usize,
    ) -> Result<(), Unreadable> {
        if depth > DEEPEST {
            return Err(Unreadable::JsonTooDeep { limit: DEEPEST });
        } else if is_array(value) {
            return each(value, |_, item| self.add_item(item, category, depth + 1));
        }
        let outline = Outline::of(value)?;
        if outline.is_a_lone_record() {
            return self.add_record(value, category, None);
        }
        let label = outline.label.as_deref().unwrap_or(category);
        let are_records = holds_records(value, outline.members)?;
        each(value, |key, member| match &outline.list {
            _ if are_records && is_object(member) => self.add_record(member, label, Some(key)),
            Some(list) if list == key && is_container(member) => match outline.clues {
                Some(clues) if is_flat(member) && length(clues) == length(member) => {
                    self.add_with_clues(member, clues, label)
                }
                _ => self.add_all(member, label, depth + 1),
            },
            None if is_object(member) && Outline::of(member)?.is_a_lone_record() => {
                self.add_record(member, label, Some(key))
            }
            None if is_container(member) => self.add_all(member, key, depth + 1),
            None if !outline.has_containers => {
                // A map's first pair is no header, whatever its words.
                self.sheet.header = Some(0);
                self.add_cells(first_cell(category).chain([key.to_owned(), cell(member)?]))
            }
            _ => Ok(()),
        })
    }

    fn add_with_clues(
        &mut self,
        answers: &RawValue,
        clues: &RawValue,
        category: &str,
    ) -> Result<(), Unreadable> {
        let (mut waiting, limit) = (Vec::new(), self.most_rows);
        each(clues, |_, clue| {
            waiting.push(clue);
            if waiting.len() > limit { Err(Unreadable::TooManyRows { limit }) } else { Ok(()) }
        })?;
        let mut clues = waiting.into_iter().map(scalar);
        each(answers, |_, answer| {
            let mut cells = self.start_row(category)?;
            self.put(&mut cells, "answer", cell(answer)?)?;
            self.put(&mut cells, "clue", clues.next().unwrap_or_default())?;
            self.add_cells(cells)
        })
    }

    fn add_item(
        &mut self,
        item: &RawValue,
        category: &str,
        depth: usize,
    ) -> Result<(), Unreadable> {
        if is_array(item) {
            let mut cells = Vec::from_iter(first_cell(category));
            each(item, |_, member| {
                cells.push(cell(member)?);
                self.ensure_room(cells.len())
            })?;
            self.add_cells(cells)
        } else if is_container(item) && Outline::of(item)?.is_a_group() {
            self.add_all(item, category, depth + 1)
        } else {
            self.add_record(item, category, None)
        }
    }

    /// An object has a cell under each key, and any other value is an answer. The key that it lies
    /// under may be an id or the answer itself, so that has a column which the host may choose.
    fn add_record(
        &mut self,
        record: &RawValue,
        category: &str,
        own_key: Option<&str>,
    ) -> Result<(), Unreadable> {
        let mut cells = self.start_row(category)?;
        if is_container(record) {
            each(record, |key, member| self.put_member(&mut cells, key, member))?;
        } else {
            self.put(&mut cells, "answer", cell(record)?)?;
        }
        if let Some(own_key) = own_key {
            self.put(&mut cells, "(key)", own_key.to_owned())?;
        }
        self.add_cells(cells)
    }

    fn start_row(&mut self, category: &str) -> Result<Vec<String>, Unreadable> {
        let mut cells = Vec::new();
        if !category.is_empty() {
            self.put(&mut cells, "category", category.to_owned())?;
        }
        Ok(cells)
    }

    /// Several answers to one question may be its options, so each has a column to choose from.
    fn put_member(
        &mut self,
        cells: &mut Vec<String>,
        key: &str,
        member: &RawValue,
    ) -> Result<(), Unreadable> {
        if !is_array(member) || !Heading::of(key).is(&[Kind::Answer, Kind::MaybeAnswer]) {
            return self.put(cells, key, cell(member)?);
        }
        let mut place = 0;
        each(member, |_, item| {
            place += 1;
            let key = if place == 1 { key.to_owned() } else { format!("{key} ({place})") };
            self.put(cells, &key, scalar(item))
        })
    }

    fn put(&mut self, cells: &mut Vec<String>, key: &str, text: String) -> Result<(), Unreadable> {
        let known = self.keys.iter().position(|known| known.eq_ignore_ascii_case(key));
        let column = known.unwrap_or(self.keys.len());
        if known.is_none() {
            self.keys.push(key.to_owned());
            self.ensure_room(self.keys.len())?;
        }
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        Ok(())
    }

    fn ensure_room(&self, columns: usize) -> Result<(), Unreadable> {
        let far = Unreadable::FarColumn { row: self.count + 1, limit: MOST_COLUMNS };
        if columns > MOST_COLUMNS { Err(far) } else { Ok(()) }
    }

    fn add_cells(&mut self, cells: impl IntoIterator<Item = String>) -> Result<(), Unreadable> {
        self.count += 1;
        cells.into_iter().enumerate().try_for_each(|(column, text)| {
            self.budget.put(&mut self.sheet, (self.count, column), text.into())
        })
    }

    fn into_sheet(mut self) -> Sheet {
        if !self.keys.is_empty() && !self.sheet.rows.is_empty() {
            self.sheet.rows.iter_mut().for_each(|row| row.number += 1);
            let cells = self.keys.iter().map(String::as_str).collect();
            self.sheet.rows.insert(0, Row { number: 1, cells });
            self.sheet.header = Some(1);
        }
        self.sheet
    }
}

impl<'a> Outline<'a> {
    fn of(object: &'a RawValue) -> Result<Self, Unreadable> {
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
    fn is_a_group(&self) -> bool {
        self.puzzle.is_none() && self.lists > 0 && (self.names_a_list || !self.has_other_text)
    }

    fn may_be_a_record(&self) -> bool {
        self.puzzle.is_some() && self.list.is_none()
    }

    /// Rather than a map of words, one of which happens to be "word".
    fn is_a_lone_record(&self) -> bool {
        self.may_be_a_record() && (self.has_containers || self.headed * 2 >= self.members)
    }
}

/// Whether most of an object's members have their answers under one and the same key.
fn holds_records(object: &RawValue, members: usize) -> Result<bool, Unreadable> {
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

fn first_cell(category: &str) -> impl Iterator<Item = String> {
    (!category.is_empty()).then(|| category.to_owned()).into_iter()
}

fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

fn is_object(value: &RawValue) -> bool {
    value.get().starts_with('{')
}

/// An array that starts with neither an object nor an array.
fn is_flat(value: &RawValue) -> bool {
    value.get().strip_prefix('[').is_some_and(|items| !items.trim_start().starts_with(['[', '{']))
}

fn length(array: &RawValue) -> Option<usize> {
    // Ignored items take no memory.
    serde_json::from_str::<Vec<IgnoredAny>>(array.get()).ok().map(|items| items.len())
}

fn is_container(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

/// A string or a number as it reads, and an array as its strings with commas between them.
fn cell(value: &RawValue) -> Result<String, Unreadable> {
    let mut text = scalar(value);
    if is_array(value) {
        each(value, |_, item| {
            if text.len() <= LONGEST_CELL {
                text.extend([if text.is_empty() { "" } else { "," }, &scalar(item)]);
            }
            Ok(())
        })?;
    }
    Ok(text)
}

fn scalar(value: &RawValue) -> String {
    match value.get() {
        // Only half of a surrogate pair can make this fail.
        string if string.starts_with('"') => serde_json::from_str::<String>(string)
            .map_or(char::REPLACEMENT_CHARACTER.into(), |text| abridged(&text).into()),
        number if number.parse::<f64>().is_ok() => abridged(number).into(),
        _ => String::new(),
    }
}

/// Visits an object's members, or an array's items, whose keys are empty.
fn each<'a>(
    container: &'a RawValue,
    mut visit: impl FnMut(&str, &'a RawValue) -> Result<(), Unreadable>,
) -> Result<(), Unreadable> {
    let mut outcome = Ok(());
    let members = Members(|key: &str, member| {
        outcome = visit(key, member);
        outcome.is_ok()
    });
    // The text is known to be JSON, so the walk ends early only when it is told to.
    let _stopped = container.deserialize_any(members);
    outcome
}

/// Calls its function for as long as that returns true.
struct Members<Visit>(Visit);

impl<'a, Visit: FnMut(&str, &'a RawValue) -> bool> Visitor<'a> for Members<Visit> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an array or an object")
    }

    fn visit_seq<Items: SeqAccess<'a>>(mut self, mut items: Items) -> Result<(), Items::Error> {
        while items.next_element()?.is_some_and(|item| self.0("", item)) {}
        Ok(())
    }

    fn visit_map<Map: MapAccess<'a>>(mut self, mut map: Map) -> Result<(), Map::Error> {
        while map.next_entry()?.is_some_and(|(key, member)| self.0(&scalar(key), member)) {}
        Ok(())
    }
}
