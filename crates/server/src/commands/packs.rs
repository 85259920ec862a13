//! `packs check`: reads a file as an upload would, and says what came of it.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;
use wheelhouse_games::Language;
use wheelhouse_packs::{Choices, ColumnOrNone, Options, Pack, Problem, Remark, Sample, Unreadable};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Read a pack as an upload would, and fail if it has any problem
    Check(Check),
}

#[derive(clap::Args)]
pub(crate) struct Check {
    /// An xlsx workbook, CSV, TSV, JSON, or plain lines of answers
    file: PathBuf,
    /// Print the puzzles, the problems and the doubts as JSON
    #[arg(long)]
    json: bool,
    /// Also fail if the layout is in doubt
    #[arg(long)]
    strict: bool,
    /// The pack's language: en, es, de, fr, pl, tr, el or ru
    #[arg(long, value_name = "CODE", default_value_t)]
    language: Language,
    /// The column of the answers, such as B. Columns that are not named are then left out
    #[arg(long, value_name = "COLUMN")]
    answer: Option<ColumnOrNone>,
    /// The column of the categories, or "" for none
    #[arg(long, value_name = "COLUMN")]
    category: Option<ColumnOrNone>,
    /// The column of the clues, or "" for none
    #[arg(long, value_name = "COLUMN")]
    clue: Option<ColumnOrNone>,
    /// The column of the topics, or "" for none
    #[arg(long, value_name = "COLUMN")]
    topics: Option<ColumnOrNone>,
    /// The row of the header, or 0 for none
    #[arg(long, value_name = "ROW")]
    header: Option<usize>,
}

#[derive(Serialize)]
struct Report<'a> {
    puzzles: Vec<Sample>,
    problems: &'a [Problem],
    doubts: Vec<&'a str>,
}

pub(crate) fn run(Command::Check(check): Command) -> anyhow::Result<ExitCode> {
    let Check { file, json, strict, language, answer, category, clue, topics, header } = check;
    let choices = Choices { header, answer, category, clue, topics };
    let options = Options { language, choices, ..Options::default() };
    let pack = wheelhouse_packs::read_file(&file, options).unwrap_or_else(refused);
    for note in &pack.notes {
        eprintln!("Note: {}", note.message);
    }
    for doubt in &pack.doubts {
        eprintln!("Warning: {}", doubt.message);
    }
    if !pack.doubts.is_empty() {
        eprintln!("Choose with --answer, --category, --clue, --topics and --header.");
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if json {
        let puzzles = pack.puzzles.iter().map(Sample::from).collect();
        let doubts = pack.doubts.iter().map(|doubt| doubt.message.as_str()).collect();
        serde_json::to_writer(&mut out, &Report { puzzles, problems: &pack.problems, doubts })?;
        writeln!(out)?;
    } else {
        write_plainly(&mut out, &pack)?;
    }
    out.flush()?;
    let has_failed = !pack.problems.is_empty() || strict && !pack.doubts.is_empty();
    Ok(if has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// A refusal of the whole file is its one problem.
fn refused(refusal: Unreadable) -> Pack {
    let (row, is_a_doubt) = (refusal.row().unwrap_or(0), refusal.is_a_doubt());
    let remark = Remark::from(refusal);
    let doubts = is_a_doubt.then(|| remark.clone()).into_iter().collect();
    let problem = Problem { row, message: remark.message, why: remark.why };
    Pack { problems: vec![problem], problem_count: 1, doubts, ..Pack::default() }
}

fn write_plainly(out: &mut impl Write, pack: &Pack) -> io::Result<()> {
    for puzzle in &pack.puzzles {
        writeln!(out, "{}\t{}", puzzle.category(), puzzle.answer())?;
    }
    for Problem { row, message, .. } in &pack.problems {
        // A refusal of the whole file has no row, or names it itself.
        if *row == 0 || message.starts_with("Row ") {
            writeln!(out, "{message}")?;
        } else {
            writeln!(out, "Row {row}: {message}")?;
        }
    }
    writeln!(out, "Puzzles: {}. Problems: {}.", pack.puzzles.len(), pack.problems.len())
}
