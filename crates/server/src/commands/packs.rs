//! `packs check`: reads a file as an upload would, and says what came of it.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;
use wheelhouse_packs::{Limits, Pack, Problem, Sample};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Read a pack as an upload would, and fail if it has any problem
    Check {
        /// An xlsx workbook, CSV, TSV, or plain lines of answers
        file: PathBuf,
        /// Print the puzzles and the problems as JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(Serialize)]
struct Report<'a> {
    puzzles: Vec<Sample>,
    problems: &'a [Problem],
}

pub(crate) fn run(command: Command) -> anyhow::Result<ExitCode> {
    let Command::Check { file, json } = command;
    let pack = wheelhouse_packs::read_file(&file, Limits::default()).unwrap_or_else(|refusal| {
        let problem = Problem { row: refusal.row().unwrap_or(0), message: refusal.to_string() };
        Pack { problems: vec![problem], ..Pack::default() }
    });
    for note in &pack.notes {
        eprintln!("Note: {note}");
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if json {
        let puzzles = pack.puzzles.iter().map(Sample::from).collect();
        serde_json::to_writer(&mut out, &Report { puzzles, problems: &pack.problems })?;
        writeln!(out)?;
    } else {
        write_plainly(&mut out, &pack)?;
    }
    out.flush()?;
    Ok(if pack.problems.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn write_plainly(out: &mut impl Write, pack: &Pack) -> io::Result<()> {
    for puzzle in &pack.puzzles {
        writeln!(out, "{}\t{}", puzzle.category(), puzzle.answer())?;
    }
    for Problem { row, message } in &pack.problems {
        // A refusal of the whole file has no row, or names it itself.
        if *row == 0 || message.starts_with("Row ") {
            writeln!(out, "{message}")?;
        } else {
            writeln!(out, "Row {row}: {message}")?;
        }
    }
    writeln!(out, "Puzzles: {}. Problems: {}.", pack.puzzles.len(), pack.problems.len())
}
