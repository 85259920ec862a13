//! A JSON list as a sheet, whose header is made of its objects' keys.

mod outline;
mod values;

use serde_json::value::RawValue;

use self::outline::{Outline, holds_records};
pub(crate) use self::values::has_a_key_beyond;
use self::values::{cell, each, is_array, is_container, is_flat, is_object, length, scalar};
use crate::layout::heading::{Heading, Kind};
use crate::limits::MOST_COLUMNS;
use crate::sheet::{Budget, Row, Sheet};
use crate::{Limits, Unreadable};

/// A list may lie this deep among objects and arrays. Each level reads its text once more.
const DEEPEST: usize = 6;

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

fn first_cell(category: &str) -> impl Iterator<Item = String> {
    (!category.is_empty()).then(|| category.to_owned()).into_iter()
}
