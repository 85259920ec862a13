//! Which sheets a workbook has, and where in its archive they are.

use std::rc::Rc;

use super::archive::Archive;
use super::xml::Element;
use crate::Unreadable;
use crate::limits::MOST_SHEETS;
use crate::sheet::abridged;

pub(super) struct Contents {
    /// Those with cells, and so no charts.
    pub sheets: Vec<Listed>,
    pub shared_texts_path: String,
}

pub(super) struct Listed {
    pub name: String,
    pub is_hidden: bool,
    pub path: String,
}

struct Entry {
    name: String,
    is_hidden: bool,
    link_id: String,
}

#[derive(Clone)]
struct Link {
    is_to_cells: bool,
    target: Rc<str>,
}

impl Contents {
    pub(super) fn read(archive: &mut Archive) -> Result<Self, Unreadable> {
        let main = main_part(archive)?;
        let main = main.trim_start_matches('/');
        let (folder, name) = main.split_at(main.rfind('/').map_or(0, |slash| slash + 1));
        let entries = entries(archive, main)?;
        let links = links_of(&entries, archive, &format!("{folder}_rels/{name}.rels"))?;

        let mut sheets = Vec::new();
        for (Entry { name, is_hidden, .. }, link) in entries.into_iter().zip(links) {
            let Link { is_to_cells, target } = link.ok_or(Unreadable::BrokenWorkbook)?;
            if is_to_cells {
                let absolute = target.strip_prefix('/').map(str::to_owned);
                let path = absolute.unwrap_or_else(|| format!("{folder}{target}"));
                sheets.push(Listed { name, is_hidden, path });
            }
        }
        Ok(Self { sheets, shared_texts_path: format!("{folder}sharedStrings.xml") })
    }
}

fn main_part(archive: &mut Archive) -> Result<String, Unreadable> {
    let mut xml = archive.open("_rels/.rels")?;
    let links = xml.enter("Relationships")?;
    let target = xml.next(links, |link| {
        let is_main = required(&link, "Type").is_ok_and(|kind| kind.ends_with("/officeDocument"));
        is_main.then(|| required(&link, "Target")).transpose()
    });
    target?.ok_or(Unreadable::BrokenWorkbook)
}

fn entries(archive: &mut Archive, path: &str) -> Result<Vec<Entry>, Unreadable> {
    let mut xml = archive.open(path)?;
    let list = xml.enter("sheets")?;
    let mut entries = Vec::new();
    while let Some(entry) = xml.next(list, entry)? {
        if entries.len() == MOST_SHEETS {
            return Err(Unreadable::TooManySheets { limit: MOST_SHEETS });
        }
        entries.push(entry);
    }
    if entries.is_empty() { Err(Unreadable::BrokenWorkbook) } else { Ok(entries) }
}

fn entry(element: Element) -> Result<Option<Entry>, Unreadable> {
    if element.name() != "sheet" {
        return Ok(None);
    }
    Ok(Some(Entry {
        name: abridged(&element.attribute("name")?.unwrap_or_default()).into_owned(),
        is_hidden: element.attribute("state")?.is_some_and(|state| state != "visible"),
        link_id: required(&element, "id")?,
    }))
}

/// One for each entry. The part may hold any number of others, which are not kept.
fn links_of(
    entries: &[Entry],
    archive: &mut Archive,
    path: &str,
) -> Result<Vec<Option<Link>>, Unreadable> {
    let mut xml = archive.open(path)?;
    let list = xml.enter("Relationships")?;
    let mut links = vec![None; entries.len()];
    let wanted = |element: Element| match element.attribute("Id")? {
        Some(id) if entries.iter().any(|entry| entry.link_id == id) => {
            let is_to_cells = required(&element, "Type")?.ends_with("worksheet");
            let target = required(&element, "Target")?.into();
            Ok(Some((id.into_owned(), Link { is_to_cells, target })))
        }
        _ => Ok(None),
    };
    while let Some((id, found)) = xml.next(list, wanted)? {
        for (_, link) in entries.iter().zip(&mut links).filter(|(entry, _)| entry.link_id == id) {
            *link = Some(found.clone());
        }
    }
    Ok(links)
}

fn required(element: &Element, attribute: &str) -> Result<String, Unreadable> {
    element.attribute(attribute)?.map(String::from).ok_or(Unreadable::BrokenWorkbook)
}
