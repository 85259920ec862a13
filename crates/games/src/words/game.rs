use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ballot::BallotFoul;
use super::deck::Deck;
use super::upgrade::add_the_usual_programme;
use super::{
    Answer, Ballot, CommonAction, Contest, ContestEvent, Next, Parts, Phases, Phrase, Programme,
    Settings,
};
use crate::engine::{Actor, Rules, Sides, Untimely, ensure};
use crate::{
    Cause, CommonView, Context, Direction, Luck, Offers, Played, Prepared, PuzzleKey, Refusal,
    Roster, Saving, SeatId, Standing, SuggestedLetter, Time,
};

/// With no vote, players have this long to find the first puzzle.
const LEAD_IN: Duration = Duration::from_secs(5);

/// A word game as a room sees it. This deals with seats, and leaves the play to the phases.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct WordGame<P: Phases> {
    pub(crate) contest: Contest<P::Score>,
    pub(crate) phase: P,
}

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
enum CannotStart {
    #[error(
        "This game needs {needed} fresh {}, and the room has {left} left. \
         In the lobby, the host can add a pack, play fewer rounds or wipe the used list.",
        if *needed == 1 { "puzzle" } else { "puzzles" }
    )]
    TooFewPuzzles { needed: usize, left: usize },
}

impl Cause for CannotStart {}

impl<P: Phases> WordGame<P> {
    pub(super) fn actor(&self, seat: SeatId) -> Option<Actor> {
        Some(Actor { seat, side: self.contest.sides.side_of(seat)? })
    }

    fn is_voting(&self) -> bool {
        self.phase.ballot().is_some()
    }

    pub(super) fn is_over(&self) -> bool {
        self.phase.current().standings().is_some()
    }

    pub(super) fn time_up(&mut self, context: &mut Context<P::Event>) {
        let next = self.phase.current_mut().time_up(&mut self.contest, context);
        self.follow(next);
    }

    /// Returns whether there was one, in which all who are still online have acted.
    fn end_a_wait_for_all(&mut self, context: &mut Context<P::Event>) -> bool {
        let is_over = self.phase.current().has_heard_from_all(&self.contest, context.roster);
        if is_over {
            self.time_up(context);
        }
        is_over
    }

    /// Every change of a phase ends here.
    pub(super) fn follow(&mut self, next: Next<P>) {
        if let Next::Enter(phase) = next {
            self.phase = phase;
            if let Some(revealed) = self.phase.current().revealed() {
                self.contest.record.enter(&revealed, &self.contest.sides);
            }
        }
        self.drop_stale_suggestions();
    }

    fn with_a_vote(
        contest: Contest<P::Score>,
        context: &mut Context<P::Event>,
    ) -> Result<Self, Refusal> {
        let needed = contest.programme.slots().len();
        let left = context.puzzles.unused().take(needed).count();
        ensure(left == needed, CannotStart::TooFewPuzzles { needed, left })?;
        Ok(Self { contest, phase: P::voting(Ballot::new(context.puzzles, context.limits)) })
    }

    fn with_a_list(
        mut contest: Contest<P::Score>,
        parts: Parts,
        context: &mut Context<P::Event>,
    ) -> Result<Self, Refusal> {
        let deck = Deck::in_order(context.puzzles, &mut contest.luck.draw());
        ensure(!deck.puzzles.is_empty(), CannotStart::TooFewPuzzles { needed: 1, left: 0 })?;
        let programme = Programme::new(parts.stretched_to(deck.puzzles.len()));
        let (deck, programme) = (Prepared::new(deck), Prepared::new(programme));
        let mut contest = Contest { deck, programme, in_order: true, ..contest };
        let mut phase = P::open(&mut contest, context);
        phase.current_mut().extend_deadline(LEAD_IN);
        Ok(Self { contest, phase })
    }
}

impl<P: Phases> Rules for WordGame<P> {
    const PLACES: RangeInclusive<usize> = 2..=usize::MAX;
    const MINUTES: RangeInclusive<u32> = P::MINUTES;
    const IS_A_SHOW: bool = true;

    type Settings = (Settings, P::Settings);
    type Carryover = ();
    type Action = P::Action;
    type Event = P::Event;
    type View = P::View;

    fn upgrade(saved: &mut Value, format: u32) {
        P::upgrade(saved, format);
        if format <= 3 {
            add_the_usual_programme(saved);
        }
    }

    fn puzzles_needed((settings, own): &Self::Settings) -> usize {
        Programme::new(P::parts(*settings, own)).slots().len()
    }

    fn start(
        players: &[SeatId],
        (settings, own): &Self::Settings,
        (): &(),
        luck: Luck,
        context: &mut Context<P::Event>,
    ) -> Result<Self, Refusal> {
        let mut sides = Sides::new(players, context.roster.teams);
        sides.relieve_spinners(context.roster);

        let parts = P::parts(*settings, own);
        let language = context.puzzles.language();
        let contest = Contest::new(sides, *settings, Programme::new(parts), language, luck);
        if context.puzzles.is_in_order() {
            Self::with_a_list(contest, parts, context)
        } else {
            Self::with_a_vote(contest, context)
        }
    }

    fn act(
        &mut self,
        seat: SeatId,
        action: P::Action,
        context: &mut Context<P::Event>,
    ) -> Result<(), Refusal> {
        let common = P::common_action(&action);
        // The host closes the vote even when only watching.
        if self.is_voting() && common == Some(CommonAction::CloseVoting) {
            ensure(context.roster.host == Some(seat), BallotFoul::OnlyTheHostCloses)?;
            self.time_up(context);
            return Ok(());
        }
        let actor = self.actor(seat).ok_or(Untimely::NotPlaying)?;
        self.ensure_not_benched(actor, context.roster)?;
        let next = match common {
            Some(CommonAction::SuggestLetter(letter)) => return self.suggest_letter(actor, letter),
            Some(CommonAction::Solve(text)) => {
                let answer = Answer::Typed(text);
                self.phase.current_mut().answer(actor, answer, &mut self.contest, context)?
            }
            _ => {
                self.ensure_spinner(actor, context.roster)?;
                self.phase.current_mut().act(actor, action, &mut self.contest, context)?
            }
        };
        self.follow(next);
        Ok(())
    }

    fn offers(&self, seat: SeatId, roster: Roster) -> Offers {
        let as_a_member = |actor| self.members_offers(actor, roster);
        let mut offers = self.actor(seat).map(as_a_member).unwrap_or_default();
        if self.is_voting() && roster.host == Some(seat) {
            offers.push("close_voting");
        }
        offers
    }

    fn view(&self, covered: bool) -> P::View {
        let covered = covered && self.phase.current().revealed().is_none();
        self.phase.view(&self.contest, CommonView::of(self), covered)
    }

    fn playing(&self) -> Vec<SeatId> {
        self.contest.sides.seats_of_all(self.contest.sides.ids())
    }

    fn turn(&self) -> Option<SeatId> {
        self.phase.current().seat_on_turn(&self.contest)
    }

    fn awaited(&self) -> Vec<SeatId> {
        self.contest.sides.seats_of_all(self.phase.current().turn())
    }

    fn deadline(&self) -> Option<Time> {
        let phase = self.phase.current();
        phase
            .deadline(&self.contest)
            .filter(|_| self.contest.settings.is_timed() || phase.is_deadline_a_cue())
    }

    fn on_deadline(&mut self, context: &mut Context<P::Event>) -> Saving {
        if !self.phase.current_mut().tick(&mut self.contest, context) {
            self.time_up(context);
        }
        Saving::Needed
    }

    fn hurries_players(&self) -> bool {
        let phase = self.phase.current();
        phase.countdown(&self.contest).is_some() && !phase.is_deadline_a_cue()
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.phase.current_mut().extend_deadline(by);
    }

    fn skip(&mut self, context: &mut Context<P::Event>) -> Result<(), Refusal> {
        ensure(!self.is_over(), Untimely::WrongPhase)?;
        self.time_up(context);
        Ok(())
    }

    fn skips_absentees(&self) -> bool {
        self.contest.settings.is_timed()
    }

    fn direct(
        &mut self,
        direction: Direction,
        context: &mut Context<P::Event>,
    ) -> Result<(), Refusal> {
        self.obey(direction, context)
    }

    fn directions(&self) -> Offers {
        self.open_directions()
    }

    fn reconfigure(&mut self, &(settings, _): &Self::Settings) {
        self.contest.settings = settings;
    }

    fn hanging_answer(&self) -> Option<(PuzzleKey, String)> {
        self.phase.current().unsolved().and_then(Phrase::supplied_answer)
    }

    fn suggested_letters(&self, seat: SeatId) -> Vec<SuggestedLetter> {
        self.letters_suggested_to(seat)
    }

    fn record(&self) -> Vec<Played> {
        self.contest.record.played()
    }

    fn join(&mut self, seat: SeatId, context: &mut Context<P::Event>) {
        if !self.is_over() && self.contest.sides.admit(seat, context.roster.team_of(seat)) {
            context.announce(ContestEvent::DealtIn { seat });
            self.contest.record.note_totals(&self.contest.sides);
            self.relieve_spinners(context);
        }
        if self.is_voting() {
            self.contest.deal_in_latecomers(context);
        }
    }

    fn leave(&mut self, seat: SeatId, context: &mut Context<P::Event>) {
        if self.is_over() {
            return;
        }
        let Some(side) = self.contest.sides.dismiss(seat) else { return };
        self.phase.current_mut().seat_left(seat);
        self.relieve_spinners(context);
        if !Self::PLACES.contains(&self.contest.sides.count()) {
            let results = self.phase.cut_short(&mut self.contest, context);
            self.follow(Next::Enter(results));
        } else if self.contest.sides.has(side) {
            self.drop_stale_suggestions();
            self.end_a_wait_for_all(context);
        } else {
            let next = self.phase.current_mut().side_left(side, &mut self.contest, context);
            self.follow(next);
        }
    }

    fn on_presence(&mut self, context: &mut Context<P::Event>) -> Saving {
        let relieved = self.relieve_spinners(context);
        if self.end_a_wait_for_all(context) || relieved {
            Saving::Needed
        } else {
            Saving::NotNeeded
        }
    }

    fn wants_round_trips(&self) -> bool {
        self.phase.current().is_near_the_bell(&self.contest)
    }

    fn may_search_puzzles(&self) -> bool {
        self.is_voting()
    }

    fn standings(&self) -> Option<Vec<Standing>> {
        self.phase.current().standings().map(<[_]>::to_vec)
    }

    fn has_only_a_gift(&self, seat: SeatId) -> bool {
        self.phase.current().consoled().contains(&seat)
    }
}
