//! A room's results as one table, for a spreadsheet. Each game has a row for every player's
//! standing, and then for every puzzle a row for each player whom it concerned.

mod text;

use std::collections::{BTreeMap, BTreeSet};

use csv::{Terminator, WriterBuilder};
use serde::Serialize;
use time::UtcDateTime;
use wheelhouse_games::{Score, SeatId};

use self::text::Text;
use crate::PackId;
use crate::saved::{Finisher, GameResult, PlayedPuzzle};

/// Without it, Excel reads UTF-8 as the system's own code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
const COLUMNS: [&str; 14] = [
    "Number",
    "Game",
    "Finished (UTC)",
    "Row",
    "Player",
    "Team",
    "Place",
    "Score",
    "Puzzle",
    "Part",
    "Category",
    "Answer",
    "Solved",
    "Paid",
];
const SEALED: &str = "(sealed)";

/// Writes the table as CSV, a game at a time.
pub struct ResultsSheet {
    /// The reader is not shown these packs' puzzles.
    pub(crate) sealed_packs: BTreeSet<PackId>,
}

/// Its fields are the [`COLUMNS`].
#[derive(Clone, Default, Serialize)]
struct Row<'a> {
    number: u32,
    game: &'a str,
    finished: &'a str,
    kind: &'a str,
    player: Text<'a>,
    team: Option<usize>,
    place: Option<u32>,
    score: Option<Score>,
    puzzle: Option<usize>,
    part: &'a str,
    category: Text<'a>,
    answer: Text<'a>,
    solved: &'a str,
    paid: Option<Score>,
}

impl ResultsSheet {
    pub fn heading() -> csv::Result<Vec<u8>> {
        Ok([BYTE_ORDER_MARK.into(), write([COLUMNS])?].concat())
    }

    pub fn game(&self, result: &GameResult) -> csv::Result<Vec<u8>> {
        let finished = &to_the_minute(result.finished_at);
        let game =
            Row { number: result.number, game: result.game.id(), finished, ..Row::default() };
        let standings = result.standings.iter().map(|finisher| Row {
            kind: "standing",
            place: Some(finisher.place),
            score: Some(finisher.score),
            ..game.about(finisher)
        });
        let finishers = result.standings.iter().map(|finisher| (finisher.seat, finisher)).collect();
        let puzzles = result.puzzles.iter().zip(1..).flat_map(|(puzzle, number)| {
            self.puzzle_row(puzzle, number, &game).for_each_player(puzzle, &finishers, result)
        });
        write(standings.chain(puzzles))
    }

    /// Stands in for a game whose record is damaged, so that the others can still be had.
    pub fn unreadable_game(number: u32) -> csv::Result<Vec<u8>> {
        write([Row { number, kind: "unreadable", ..Row::default() }])
    }

    fn puzzle_row<'a>(&self, puzzle: &'a PlayedPuzzle, number: usize, game: &Row<'a>) -> Row<'a> {
        let is_sealed = puzzle.pack.is_some_and(|pack| self.sealed_packs.contains(&pack));
        let shown = |text| Text(if is_sealed { SEALED } else { text });
        Row {
            kind: "puzzle",
            puzzle: Some(number),
            part: &puzzle.part,
            category: shown(&puzzle.category),
            answer: shown(&puzzle.answer),
            solved: "no",
            ..game.clone()
        }
    }
}

impl<'a> Row<'a> {
    fn about(&self, finisher: &'a Finisher) -> Self {
        let team = finisher.team.map(|index| index + 1);
        Self { player: Text(&finisher.name), team, ..self.clone() }
    }

    /// A copy for each who solved the puzzle or was paid by it. With nobody, the row itself.
    fn for_each_player(
        self,
        puzzle: &PlayedPuzzle,
        finishers: &BTreeMap<SeatId, &'a Finisher>,
        result: &'a GameResult,
    ) -> Vec<Self> {
        let seats: BTreeSet<_> = puzzle.solvers.iter().chain(puzzle.paid.keys()).collect();
        if seats.is_empty() {
            return vec![self];
        }
        let departed = |seat| Text(result.departed.get(seat).map_or("", String::as_str));
        let row = |seat| Self {
            solved: if puzzle.solvers.contains(seat) { "yes" } else { "no" },
            paid: Some(puzzle.paid.get(seat).copied().unwrap_or(0)),
            ..match finishers.get(seat) {
                Some(finisher) => self.about(finisher),
                None => Self { player: departed(seat), ..self.clone() },
            }
        };
        seats.into_iter().map(row).collect()
    }
}

fn write(rows: impl IntoIterator<Item = impl Serialize>) -> csv::Result<Vec<u8>> {
    let mut writer = WriterBuilder::new()
        .has_headers(false)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| writer.serialize(row))?;
    writer.into_inner().map_err(|cause| cause.into_error().into())
}

/// In the one form that every spreadsheet reads as a date, whatever its language.
fn to_the_minute(millis_since_1970: u64) -> String {
    let moment = UtcDateTime::from_unix_timestamp((millis_since_1970 / 1000).cast_signed());
    moment.map_or(String::new(), |it| format!("{} {:02}:{:02}", it.date(), it.hour(), it.minute()))
}
