//! A JSON list as a sheet, whose header is made of its objects' keys.
//!
//! Values are walked in place, as slices of the text. A tree of them would take many times the
//! file's size before any limit was met.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, SeqAccess, Visitor};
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
    let mut list =
        List { sheet: Sheet::default(), budget: Budget::new(limits), keys: Vec::new(), count: 0 };
    let are_lines = values().nth(1).is_some();
    for value in values().flatten() {
        if are_lines { list.add_item(value, "", 0) } else { list.add_all(value, "", 0) }?;
    }
    Ok(Some(list.into_sheet()))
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
    /// One for each column, in the order in which they were met.
    keys: Vec<String>,
    count: usize,
}

/// What an object's members make of it.
#[derive(Default)]
struct Outline {
    /// It has an answer or a question of its own.
    is_a_puzzle: bool,
    has_containers: bool,
    /// The key of its one list, if that is a word such as "puzzles" and so no category.
    list: Option<String>,
    /// Its own category or name.
    label: Option<String>,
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
        if outline.is_a_puzzle && outline.list.is_none() {
            return self.add_record(value, category);
        }
        let label = outline.label.as_deref().unwrap_or(category);
        each(value, |key, member| match &outline.list {
            Some(list) if list == key && is_container(member) => {
                self.add_all(member, label, depth + 1)
            }
            None if is_container(member) => self.add_all(member, key, depth + 1),
            None if !outline.has_containers => {
                self.add_cells(first_cell(category).chain([key.to_owned(), cell(member)?]))
            }
            _ => Ok(()),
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
            self.add_record(item, category)
        }
    }

    /// An object has a cell under each key, and any other value is an answer.
    fn add_record(&mut self, record: &RawValue, category: &str) -> Result<(), Unreadable> {
        let mut cells = Vec::new();
        if !category.is_empty() {
            self.put(&mut cells, "category", category.to_owned())?;
        }
        if is_container(record) {
            each(record, |key, member| self.put(&mut cells, key, cell(member)?))?;
        } else {
            self.put(&mut cells, "answer", cell(record)?)?;
        }
        self.add_cells(cells)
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

impl Outline {
    fn of(object: &RawValue) -> Result<Self, Unreadable> {
        let (mut outline, mut lists, mut categories) = (Self::default(), 0, None);
        each(object, |key, member| {
            let heading = Heading::of(key);
            outline.has_containers |= is_container(member);
            if !is_container(member) {
                outline.take_in(&heading, member);
            } else if heading.is(&[Kind::Category]) {
                categories = Some(key.to_owned());
            } else if is_a_list(&heading, member) {
                lists += 1;
                outline.list = (lists == 1 && names_a_list(&heading)).then(|| key.to_owned());
            }
            Ok(())
        })?;
        Ok(Self { list: if lists == 0 { categories } else { outline.list }, ..outline })
    }

    fn take_in(&mut self, heading: &Heading, value: &RawValue) {
        self.is_a_puzzle |= heading.is(&[Kind::Answer, Kind::MaybeAnswer, Kind::Question]);
        if heading.is(&[Kind::Category, Kind::MaybeCategory])
            || self.label.is_none() && ["name", "title"].contains(&heading.word())
        {
            self.label = Some(scalar(value));
        }
    }

    /// As `{"category": "Pets", "words": [...]}` is.
    fn is_a_group(&self) -> bool {
        self.label.is_some() && self.list.is_some() && !self.is_a_puzzle
    }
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
