//! Where a setting comes from: its flag, else the environment, else the file, else its default.
//!
//! No setting is named here. What the environment and the file say is checked by the flag's own
//! parser, and then becomes that flag's default.

use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use clap::{Arg, Args, Command, Parser, ValueHint};
use toml::Value;

use super::Settings;

pub(crate) const PRECEDENCE: &str = "A setting comes from its flag, else from the environment \
    (--public-url is WHEELHOUSE_PUBLIC_URL), else from the --config file (public-url = \"...\").";

const PREFIX: &str = "WHEELHOUSE_";
/// The name of the setting that names the file.
const CONFIG: &str = "config";
/// Tells the browser tests which binary to run.
const TEST_BINARY: &str = "WHEELHOUSE_BIN";
/// How alike two names are, from 0 to 1, before one is offered as the other's correction.
const LIKELY_TYPO: f64 = 0.8;

/// Checked values, by the name of their flag.
type Values = BTreeMap<String, OsString>;

/// Reads the command line, and fills in the settings that it leaves out.
pub(crate) fn parse<Cli: Parser>() -> anyhow::Result<Cli> {
    let mut command = Cli::command();
    let all_flags = command.clone().get_matches();
    let (mut chosen, mut flags) = (&mut command, &all_flags);
    while let Some((name, its_flags)) = flags.subcommand() {
        (chosen, flags) = (chosen.find_subcommand_mut(name).context("no such command")?, its_flags);
    }

    // The other commands have flags of the same names, such as `--seed`, that are not settings.
    if chosen.get_arguments().any(|flag| flag.get_id() == CONFIG) {
        let values = gather(flags.get_one(CONFIG))?;
        *chosen = std::mem::take(chosen).mut_args(|flag| {
            match flag.get_long().and_then(|name| values.get(name)) {
                Some(value) => flag.default_value(value),
                None => flag,
            }
        });
    }
    Ok(Cli::from_arg_matches(&command.get_matches())?)
}

fn gather(file_by_flag: Option<&PathBuf>) -> anyhow::Result<Values> {
    let settings = Settings::augment_args(Command::new("settings"));
    let environment = from_environment(&settings)?;
    let file = file_by_flag.cloned().or_else(|| environment.get(CONFIG).map(PathBuf::from));
    let mut values = match file {
        Some(file) => from_file(&settings, &file)
            .with_context(|| format!("the settings file {}", file.display()))?,
        None => Values::new(),
    };
    values.extend(environment);
    Ok(values)
}

fn from_environment(settings: &Command) -> anyhow::Result<Values> {
    // Compose passes a variable that nobody set as an empty one.
    let variables: BTreeMap<String, OsString> = std::env::vars_os()
        .map(|(variable, value)| (variable.to_string_lossy().into_owned(), value))
        .filter(|(variable, value)| variable.starts_with(PREFIX) && !value.is_empty())
        .collect();
    let services: Vec<_> =
        variables.keys().filter_map(|variable| variable.strip_suffix("SERVICE_HOST")).collect();
    let spell = |name: &str| format!("{PREFIX}{}", name.replace('-', "_").to_uppercase());

    let mut values = Values::new();
    for (variable, value) in &variables {
        if variable == TEST_BINARY || is_from_kubernetes(variable, &services) {
            continue;
        }
        let source = || format!("the environment variable {variable}");
        let (name, flag) = find(settings, variable, spell).with_context(source)?;
        check(name, flag, value).with_context(source)?;
        values.insert(name.to_owned(), value.clone());
    }
    Ok(values)
}

/// For a service called `wheelhouse`, every pod is given `WHEELHOUSE_SERVICE_HOST`,
/// `WHEELHOUSE_PORT`, `WHEELHOUSE_PORT_80_TCP` and more.
fn is_from_kubernetes(variable: &str, services: &[&str]) -> bool {
    let mut endings = services.iter().filter_map(|service| variable.strip_prefix(service));
    endings.any(|ending| matches!(ending.split('_').next(), Some("SERVICE" | "PORT")))
}

fn from_file(settings: &Command, file: &Path) -> anyhow::Result<Values> {
    let text = std::fs::read_to_string(file)?;
    let table = parse_toml(text.trim_start_matches('\u{feff}'))?;
    let mut values = Values::new();
    for (key, value) in table {
        let source = || format!("`{key}`");
        ensure!(!value.is_table(), "`[{key}]`: settings go at the top level, not in a table");
        ensure!(key != CONFIG, "`{key}`: one settings file cannot name another");
        let (name, flag) =
            find(settings, &key.replace('_', "-"), str::to_owned).with_context(source)?;
        let mut value = OsString::from(as_typed(&value, flag).with_context(source)?);
        if value.is_empty() {
            continue;
        }
        // So that `serve` and `backup` mean the same folder, wherever each is run from.
        if let (ValueHint::AnyPath, Some(folder)) = (flag.get_value_hint(), file.parent()) {
            value = folder.join(value).into();
        }
        check(name, flag, &value).with_context(source)?;
        ensure!(values.insert(name.to_owned(), value).is_none(), "`{name}` is set twice");
    }
    Ok(values)
}

/// The parser's own error quotes the line, which may hold the create key.
fn parse_toml(text: &str) -> anyhow::Result<toml::Table> {
    text.parse().map_err(|error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        anyhow!("line {}: {}", before.split('\n').count(), error.message())
    })
}

/// A value as it would be typed after its flag.
fn as_typed(value: &Value, flag: &Arg) -> anyhow::Result<String> {
    Ok(match (value, flag.get_value_delimiter()) {
        (Value::String(text), _) => text.clone(),
        (Value::Array(items), Some(delimiter)) => {
            let items = items.iter().map(|item| as_typed(item, flag));
            items.collect::<Result<Vec<_>, _>>()?.join(&delimiter.to_string())
        }
        (Value::Array(_) | Value::Table(_), _) => bail!("expected one value"),
        (plain, _) => plain.to_string(),
    })
}

/// The name and the flag of the setting that its source, which has its own `spelling`, calls `written`.
fn find<'a>(
    settings: &'a Command,
    written: &str,
    spelling: impl Fn(&str) -> String,
) -> anyhow::Result<(&'a str, &'a Arg)> {
    let named = || settings.get_arguments().filter_map(|flag| Some((flag.get_long()?, flag)));
    named().find(|(name, _)| spelling(name) == written).ok_or_else(|| {
        let bare = written.trim_start_matches(PREFIX).replace('_', "-").to_lowercase();
        let likeness = |name| strsim::jaro(name, &bare);
        let nearest =
            named().map(|(name, _)| name).max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        match nearest.filter(|name| likeness(name) >= LIKELY_TYPO) {
            Some(name) => anyhow!("there is no such setting. Did you mean {}?", spelling(name)),
            None => anyhow!("there is no such setting. `wheelhouse serve --help` lists them"),
        }
    })
}

fn check(name: &str, flag: &Arg, value: &OsStr) -> anyhow::Result<()> {
    let mut typed = OsString::from(format!("--{name}="));
    typed.push(value);
    let alone = Command::new("setting").no_binary_name(true).arg(flag.clone());
    let Err(error) = alone.try_get_matches_from([typed]) else { return Ok(()) };
    let choices = flag.get_possible_values();
    let choices: Vec<_> = choices.iter().map(|choice| choice.get_name()).collect();
    let cause = match error.source() {
        Some(cause) => cause.to_string(),
        None if choices.is_empty() => error.kind().to_string(),
        None => format!("expected one of {}", choices.join(", ")),
    };
    ensure!(!flag.is_hide_default_value_set(), "it is not valid: {cause}");
    bail!("{value:?} is not valid: {cause}")
}
