//! A host who runs a show: sitting out, directing it, and seeing their own answers.

use wheelhouse_games::{Direction, Game, Offers, Refusal, Saving, SeatId};

use super::Room;
use crate::effects::Touched;
use crate::wire::RoomEvent;
use crate::{RoomError, TokenHash};

/// These move no play on, so they need not wait for the end of a pause.
const OPEN_WHILE_PAUSED: &[&str] = &["adjust_score", "delete_suggestion"];

/// The crown's owner, while they run a show and do not play in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Presenter {
    pub(super) seat: SeatId,
    sees_answers: bool,
}

impl Room {
    pub(super) fn running_show(&self) -> Option<&Game> {
        self.snapshot.game.as_ref().filter(|_| self.snapshot.kind.is_a_show() && self.is_playing())
    }

    /// Who is left out of the next show, unless its players are picked.
    pub(super) fn sits_out(&self) -> Option<SeatId> {
        self.snapshot.crown.owner().filter(|_| self.snapshot.settings.presenting)
    }

    pub(super) fn settle_presenter(&mut self) {
        let seat = match self.running_show() {
            Some(show) => self.snapshot.crown.owner().filter(|it| !show.playing().contains(it)),
            None => self.sits_out().filter(|_| self.snapshot.kind.is_a_show()),
        };
        let sees_answers = self.snapshot.settings.show_answers;
        let presenter = seat.map(|seat| Presenter { seat, sees_answers });
        if std::mem::replace(&mut self.presenter, presenter) != presenter {
            self.journal.touch(Touched::Everything);
            if let Some(seat) = self.sees_answers() {
                self.journal.announce(RoomEvent::AnswersShown { seat });
            }
        }
    }

    pub(super) fn sees_answers(&self) -> Option<SeatId> {
        self.presenter.filter(|presenter| presenter.sees_answers).map(|presenter| presenter.seat)
    }

    /// The hanging answer, if it was drawn from a pack that this device added. That a later pack of
    /// theirs has it too is not enough, or a list of guesses would open another host's pack.
    pub(super) fn answer_for(&self, device: TokenHash, seats: &[SeatId]) -> Option<String> {
        self.sees_answers().filter(|&seat| self.crowned_among(seats) == Some(seat))?;
        let (key, answer) = self.running_show()?.hanging_answer()?;
        let deed = self.snapshot.deeds.packs.get(&self.pool.pack_that_supplies(&key)?)?;
        (deed.maker == device && !deed.is_sealed()).then_some(answer)
    }

    pub(super) fn direct(
        &mut self,
        device: TokenHash,
        direction: Direction,
    ) -> Result<(), Refusal> {
        self.ensure_host(device)?;
        if !self.powers(self.seats.held_by(device)).contains(&direction.kind()) {
            return Err(RoomError::CrownIsLent.into());
        }
        if !OPEN_WHILE_PAUSED.contains(&direction.kind()) {
            self.ensure_not_paused()?;
        }
        if let Direction::AdjustScore { target, .. } | Direction::SaidAloud { target, .. } =
            direction
        {
            self.seats.get(target)?;
        }
        self.ask_game(|game, context| game.direct(direction, context).map(|()| Saving::Needed))
    }

    pub(super) fn directions(&self, seats: &[SeatId]) -> Offers {
        let Some(show) = self.crowned_among(seats).and_then(|_| self.running_show()) else {
            return Offers::new();
        };
        let (mut directions, powers) = (show.directions(), self.powers(seats));
        directions.retain(|kind| powers.contains(kind));
        directions.retain(|kind| !self.snapshot.paused || OPEN_WHILE_PAUSED.contains(kind));
        directions
    }
}
