//! Finds every enum of causes in the sources. Most are private, and a list could miss a new one.

use std::collections::BTreeMap;
use std::fs;

use heck::ToSnakeCase;
use syn::{Attribute, Item, Type, Variant};

use crate::ROOT;

/// One variant of an enum that is tagged by `reason`.
pub(crate) struct Cause {
    /// Of its source, under `crates`.
    pub(crate) path: String,
    pub(crate) reason: String,
    pub(crate) params: Vec<(String, Type)>,
    /// As its `error` attribute has it.
    pub(crate) english: String,
}

#[derive(Default)]
pub(crate) struct Sources {
    pub(crate) causes: Vec<Cause>,
    /// What each `type` stands for.
    pub(crate) aliases: BTreeMap<String, Type>,
}

impl Sources {
    pub(crate) fn read() -> Self {
        let mut sources = Self::default();
        for member in ["server", "room", "games", "packs"] {
            sources.read_folder(&format!("{member}/src"));
        }
        sources
    }

    fn read_folder(&mut self, folder: &str) {
        let entries = fs::read_dir(format!("{ROOT}/crates/{folder}")).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        for name in names.iter().map(|name| name.to_str().unwrap()) {
            match name.split_once('.') {
                None => self.read_folder(&format!("{folder}/{name}")),
                Some((_, "rs")) => self.read_file(&format!("{folder}/{name}")),
                Some(_) => {}
            }
        }
    }

    fn read_file(&mut self, path: &str) {
        let source = fs::read_to_string(format!("{ROOT}/crates/{path}")).unwrap();
        for item in syn::parse_file(&source).unwrap().items {
            match item {
                Item::Type(alias) => drop(self.aliases.insert(alias.ident.to_string(), *alias.ty)),
                Item::Enum(it) if serde_option(&it.attrs, "tag").as_deref() == Some("reason") => {
                    let sent = it.variants.into_iter().filter(|variant| is_sent(&variant.attrs));
                    self.causes.extend(sent.map(|variant| Cause::new(path, variant)));
                }
                _ => {}
            }
        }
    }
}

impl Cause {
    fn new(path: &str, Variant { attrs, ident, fields, .. }: Variant) -> Self {
        let fields = fields.into_iter().filter(|field| is_sent(&field.attrs));
        let english = arguments(&attrs, "error").replace("\\\n", "");
        Self {
            path: path.to_owned(),
            reason: serde_option(&attrs, "rename").unwrap_or(ident.to_string().to_snake_case()),
            params: fields.filter_map(|field| Some((field.ident?.to_string(), field.ty))).collect(),
            english: english.split_whitespace().collect::<Vec<_>>().join(" "),
        }
    }
}

/// An untagged variant only wraps another enum of causes.
fn is_sent(attributes: &[Attribute]) -> bool {
    ["skip", "untagged"].iter().all(|option| serde_option(attributes, option).is_none())
}

/// Empty for an option that takes no value.
fn serde_option(attributes: &[Attribute], name: &str) -> Option<String> {
    arguments(attributes, "serde").split(',').find_map(|option| {
        let (key, value) = option.split_once('=').unwrap_or((option, ""));
        (key.trim() == name).then(|| value.trim().trim_matches('"').to_owned())
    })
}

fn arguments(attributes: &[Attribute], name: &str) -> String {
    let named = attributes.iter().filter(|attribute| attribute.path().is_ident(name));
    let lists = named.map(|attribute| attribute.meta.require_list().unwrap().tokens.to_string());
    lists.collect::<Vec<_>>().join(",")
}
