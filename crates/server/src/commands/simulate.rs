//! `simulate`: bots play many games with no server, and the results are summed up.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wheelhouse_games::{GameKind, Language, Level, Luck, Record, Report, SeatId, Simulation};

use crate::settings::presets;

/// A run that is over sooner shows no progress bar.
const LONG_RUN: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The game to play
    #[arg(value_parser = one_of::<GameKind>(GameKind::ALL.iter().map(|kind| kind.id())))]
    game: GameKind,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// How many bots play each game
    #[arg(long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u16).range(..=500))]
    players: u16,
    /// The bots' levels, dealt out in rotation and then seated by lot
    #[arg(long, value_delimiter = ',', default_values = Level::ALL.map(Level::id))]
    #[arg(value_parser = one_of::<Level>(Level::ALL.map(Level::id)))]
    levels: Vec<Level>,
    /// Starts from one of the lobby's presets, such as crowd
    #[arg(long, value_parser = PossibleValuesParser::new(presets::all().iter().map(|it| it.name)))]
    preset: Option<String>,
    /// Changes one of the game's settings, such as reaches=4. It may be repeated
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = name_and_value)]
    settings: Vec<(String, String)>,
    /// The language of the puzzles, if it is one that has some built in
    #[arg(long, value_name = "CODE", default_value_t)]
    language: Language,
    /// Makes the run repeatable [default: a random one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(options: Options) -> anyhow::Result<ExitCode> {
    // Small enough to survive a JSON reader that has only doubles.
    let seed = options.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let report = play(&options, seed)?;
    let summary = Summary::of(&report, &options, seed);
    let mut out = io::stdout().lock();
    if options.json {
        writeln!(out, "{}", serde_json::to_string(&summary)?)?;
    } else {
        summary.write_plainly(&mut out)?;
    }
    let stalled = report.games - report.finished;
    anyhow::ensure!(stalled == 0, "{stalled} of the games did not end");
    Ok(ExitCode::SUCCESS)
}

fn play(options: &Options, seed: u64) -> anyhow::Result<Report> {
    let puzzles = wheelhouse_packs::built_in(options.language);
    let (players, luck) = (options.players.into(), Luck::from_number(seed));
    let mut simulation = Simulation::new(options.game, players, &options.levels, &puzzles, luck)?;
    if let Some(preset) =
        presets::all().into_iter().find(|it| options.preset.as_deref() == Some(it.name))
    {
        simulation.set_all(preset.settings)?;
    }
    for (name, value) in &options.settings {
        simulation.set(name, value)?;
    }
    let progress = ProgressBar::with_draw_target(Some(options.games), ProgressDrawTarget::hidden())
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?);
    let mut report = Report::default();
    for _ in 0..options.games {
        report.add(&simulation.play()?);
        if progress.is_hidden() && progress.elapsed() > LONG_RUN {
            progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        progress.inc(1);
    }
    progress.finish_and_clear();
    Ok(report)
}

fn name_and_value(setting: &str) -> Result<(String, String), &'static str> {
    let (name, value) = setting.split_once('=').ok_or("expected NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}

/// Takes a value by its name on the wire. The names go in the help, and in the error.
fn one_of<Value: DeserializeOwned + Clone + Send + Sync + 'static>(
    names: impl IntoIterator<Item = &'static str>,
) -> impl TypedValueParser<Value = Value> {
    PossibleValuesParser::new(names).try_map(|name| serde_json::from_value(name.into()))
}

#[derive(Serialize)]
struct Summary {
    game: GameKind,
    players: u16,
    seed: u64,
    games: u64,
    finished: u64,
    mean_turns: f64,
    mean_minutes: f64,
    usual_minutes: [f64; 2],
    mean_idle_seconds: f64,
    mean_score: f64,
    by_level: BTreeMap<Level, Row>,
    by_seat: BTreeMap<SeatId, Row>,
    by_turn_order: BTreeMap<usize, Row>,
}

#[derive(Serialize)]
struct Row {
    played: u64,
    win_rate: f64,
    mean_score: f64,
}

impl Summary {
    fn of(report: &Report, options: &Options, seed: u64) -> Self {
        Self {
            game: options.game,
            players: options.players,
            seed,
            games: report.games,
            finished: report.finished,
            mean_turns: report.mean_turns(),
            mean_minutes: report.mean_minutes(),
            usual_minutes: report.usual_minutes(),
            mean_idle_seconds: report.mean_idle_seconds(),
            mean_score: report.overall.mean_score(),
            by_level: rows(&report.by_level),
            by_seat: rows(&report.by_seat),
            by_turn_order: rows(&report.by_turn_order),
        }
    }

    fn write_plainly(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { players, seed, games, finished, mean_turns, mean_minutes, .. } = self;
        writeln!(out, "Game: {}. Players: {players}. Seed: {seed}.", self.game.id())?;
        writeln!(out, "Finished: {finished} of {games}.")?;
        let [least, most] = self.usual_minutes;
        write!(out, "Mean game: {mean_turns:.1} turns in {mean_minutes:.1} minutes. ")?;
        writeln!(out, "Four in five take {least:.1} to {most:.1}.")?;
        writeln!(out, "The median player's longest wait: {:.0} seconds.", self.mean_idle_seconds)?;
        writeln!(out, "Mean score: {:.1}.", self.mean_score)?;
        write_table(
            out,
            "Level",
            self.by_level.iter().map(|(level, row)| (level.id().to_owned(), row)),
        )?;
        write_table(out, "Seat", self.by_seat.iter().map(|(seat, row)| (seat.0.to_string(), row)))?;
        let by_turn_order = self.by_turn_order.iter();
        write_table(out, "Order", by_turn_order.map(|(place, row)| (place.to_string(), row)))
    }
}

fn rows<Key: Ord + Copy>(records: &BTreeMap<Key, Record>) -> BTreeMap<Key, Row> {
    let row = |record: &Record| Row {
        played: record.played,
        win_rate: record.win_rate(),
        mean_score: record.mean_score(),
    };
    records.iter().map(|(&key, record)| (key, row(record))).collect()
}

fn write_table<'a>(
    out: &mut impl Write,
    heading: &str,
    rows: impl Iterator<Item = (String, &'a Row)>,
) -> io::Result<()> {
    writeln!(out, "\n{heading:<8}{:>9}{:>9}{:>12}", "Played", "Won", "Mean score")?;
    for (name, Row { played, win_rate, mean_score }) in rows {
        writeln!(out, "{name:<8}{played:>9}{:>8.1}%{mean_score:>12.1}", win_rate * 100.0)?;
    }
    Ok(())
}
