//! What is kept of a finished game, and who may read it.

use std::collections::{BTreeMap, BTreeSet};

use wheelhouse_games::{Played, PuzzleKey, SeatId, Standing};

use super::Room;
use crate::saved::{Finisher, GameResult, PlayedPuzzle};
use crate::{ResultsSheet, RoomError, TokenHash};

impl Room {
    /// For the crown's owner alone, who need not be connected.
    pub fn results_sheet(&self, device: TokenHash) -> Result<ResultsSheet, RoomError> {
        self.ensure_holds_owners_seat(device)?;
        Ok(ResultsSheet { sealed_packs: self.snapshot.deeds.unreadable_packs() })
    }

    pub(super) fn record_result(&mut self, standings: Vec<Standing>) {
        let (kind, Some(game)) = (self.snapshot.kind, &self.snapshot.game) else { return };
        let finisher = |Standing { seat, place, score }| Finisher {
            name: self.last_known_name(seat),
            seat,
            place,
            score,
            gift: game.has_only_a_gift(seat),
            team: self.snapshot.lineup.teams.of(seat).filter(|_| kind.is_a_show()),
        };
        let puzzle = |Played { part, category, answer, language, solvers, paid }| PlayedPuzzle {
            pack: self.pool.pack_that_supplies(&PuzzleKey::of(&answer, language)),
            part,
            category,
            answer,
            solvers,
            paid,
        };
        let standings: Vec<_> = standings.into_iter().map(finisher).collect();
        let puzzles: Vec<_> = game.record().into_iter().map(puzzle).collect();
        let result = GameResult {
            number: self.history.next_number(),
            game: kind,
            finished_at: self.date.as_millis(),
            departed: self.departed(&puzzles, &standings),
            standings,
            puzzles,
        };
        self.history.record(result, &mut self.journal);
    }

    fn departed(&self, puzzles: &[PlayedPuzzle], stayed: &[Finisher]) -> BTreeMap<SeatId, String> {
        let named = puzzles.iter().flat_map(|it| it.solvers.iter().chain(it.paid.keys()));
        let stayed: BTreeSet<_> = stayed.iter().map(|finisher| finisher.seat).collect();
        let gone = named.filter(|seat| !stayed.contains(seat));
        gone.map(|&seat| (seat, self.last_known_name(seat))).collect()
    }

    fn last_known_name(&self, seat: SeatId) -> String {
        let removed = self.seats.removed().iter().find(|removed| removed.id == seat);
        removed.map_or(self.roster().name(seat), |removed| &removed.name).to_owned()
    }
}
