use std::collections::BTreeMap;
use std::fmt::Debug;

use rand::seq::IndexedRandom;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::deck::Deck;
use super::record::Record;
use super::{
    Alphabet, Language, Letter, Pace, Phases, Phrase, PhraseView, Play, Programme, Puzzle,
    Settings, Slot,
};
use crate::engine::{SideId, Sides};
use crate::{Context, Luck, Played, Prepared, Roster, SeatId, Standing, Time};

/// What lasts from phase to phase.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Contest<Score> {
    pub(crate) settings: Settings,
    pub(crate) luck: Luck,
    pub(crate) sides: Sides<Score>,
    pub(crate) programme: Prepared<Programme>,
    pub(crate) deck: Prepared<Deck>,
    /// The deck is the host's list, and there was no vote.
    #[serde(default)]
    pub(super) in_order: bool,
    /// From 1, and 0 until the first begins.
    pub(crate) round: u32,
    /// The host picked the finalist, or corrected a score in the finale, so it may not be the winner.
    #[serde(default)]
    pub(crate) finalist_may_trail: bool,
    /// What team-mates have asked their spinners for. Each is its team's secret.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) suggested_letters: BTreeMap<SeatId, Letter>,
    #[serde(default)]
    pub(super) record: Prepared<Record>,
    /// That of the puzzle that hung last, and the room's until one has.
    #[serde(default, skip_serializing_if = "Language::is_english")]
    pub(super) language: Language,
}

/// A game's own record of a side.
pub(crate) trait Tally:
    Debug + Clone + Default + PartialEq + Serialize + DeserializeOwned
{
    /// What the side has won for good, by which it leads or trails.
    fn total(&self) -> u32;

    fn set_total(&mut self, total: u32);
}

/// What comes after the last puzzle that everyone plays.
pub(crate) enum Finale {
    /// These share the lead.
    Tiebreak(Vec<SideId>, Phrase),
    Finalist(SideId, Phrase),
    OutOfPuzzles,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    PlayedOut,
    FinalistLeft,
    TooFewPlayers,
    OutOfPuzzles,
}

/// The part of a word game's view that is there in every phase.
#[derive(Debug, Default, Serialize, TS)]
pub struct ContestView {
    /// From 1. It is 0 in voting, and stays at the last round afterwards.
    pub(crate) round: u32,
    pub(crate) rounds: u32,
    /// Counts the puzzles from 1, tiebreaks apart. It is 0 until the first hangs.
    pub(crate) puzzle: usize,
    pub(crate) puzzles: usize,
    /// The puzzles are the host's list, and there is no vote.
    pub(crate) in_order: bool,
    pub(crate) pace: Pace,
    /// The seats of each of the room's teams. Empty if everyone plays alone.
    pub(crate) teams: Vec<Vec<SeatId>>,
    /// The member who acts for each team that is playing, or last did.
    pub(crate) spinners: Vec<SeatId>,
    /// Each puzzle, once the game is over.
    pub(crate) record: Vec<Played>,
    /// When the present step runs out. While lanterns light, when the race would end unsolved.
    pub(crate) deadline: Option<Time>,
    /// The full length of the countdown to `deadline`. More than this is left while the wheel
    /// turns, or after an outage. Null when no countdown should show.
    pub(crate) timer_ms: Option<u64>,
    /// Latecomers, who are dealt in if another round comes.
    pub(crate) waiting: Vec<SeatId>,
    #[serde(rename = "alphabet", serialize_with = "Language::serialize_alphabet")]
    #[ts(rename = "alphabet", as = "Alphabet")]
    pub(crate) language: Language,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum ContestEvent {
    /// A latecomer, or a player who was let back in, is playing now.
    DealtIn {
        seat: SeatId,
    },
    /// A tie for the lead was settled by lot.
    LotDrawn {
        seat: SeatId,
        among: Vec<SeatId>,
    },
    GameOver {
        winners: Vec<SeatId>,
    },
    /// The spinner went away in mid-turn, and this team-mate has the wheel.
    SpinnerChanged {
        seat: SeatId,
    },
    /// The host corrected the score of this seat's side.
    ScoreAdjusted {
        seat: SeatId,
        by: crate::Score,
    },
    /// The host judged a spoken answer. What it leads to follows.
    SaidAloud {
        seat: SeatId,
        right: bool,
    },
    PuzzleSkipped,
}

impl<Score: Tally> Contest<Score> {
    pub(super) fn new(
        sides: Sides<Score>,
        settings: Settings,
        programme: Programme,
        language: Language,
        luck: Luck,
    ) -> Self {
        Self {
            settings,
            luck,
            sides,
            programme: Prepared::new(programme),
            deck: Prepared::default(),
            in_order: false,
            round: 0,
            finalist_may_trail: false,
            suggested_letters: BTreeMap::new(),
            record: Prepared::default(),
            language,
        }
    }

    /// Counts the round that the next puzzle opens, if it does, and returns its kind. Latecomers
    /// are dealt in for a race or a new round.
    pub(crate) fn prepare_next(
        &mut self,
        context: &mut Context<impl From<ContestEvent>>,
    ) -> Option<Slot> {
        let (slot, opens_a_round) = (self.programme.next()?, self.programme.next_opens_a_round());
        self.round += u32::from(opens_a_round);
        if opens_a_round || slot.is_a_race() {
            self.deal_in_latecomers(context);
        }
        Some(slot)
    }

    pub(super) fn deal_in_latecomers(&mut self, context: &mut Context<impl From<ContestEvent>>) {
        for seat in self.sides.deal_in_latecomers() {
            context.announce(ContestEvent::DealtIn { seat });
        }
    }

    /// The deck runs out only if the server came back with fewer puzzles during the vote.
    pub(crate) fn hang_next<Event>(&mut self, context: &mut Context<Event>) -> Option<Phrase> {
        let puzzle = self.deck.puzzles.pop_front()?;
        self.programme.move_on();
        Some(self.hang(&puzzle, context))
    }

    fn hang<Event>(&mut self, puzzle: &Puzzle, context: &mut Context<Event>) -> Phrase {
        context.puzzles.mark_used(puzzle.key());
        self.record.note_totals(&self.sides);
        self.language = puzzle.language();
        Phrase::new(puzzle)
    }

    pub(crate) fn total(&self, side: SideId) -> u32 {
        self.sides.score(side).map_or(0, Tally::total)
    }

    /// Who opens a puzzle: the side of the seat that earned it, or else the first that has least.
    pub(crate) fn starter(&self, earned_by: Option<SeatId>) -> Option<SideId> {
        let poorest = || self.sides.ids().min_by_key(|&side| self.total(side));
        earned_by.and_then(|seat| self.sides.side_of(seat)).or_else(poorest)
    }

    /// Who takes the first turn of the next puzzle, if that is a round.
    pub(crate) fn next_starter(&self, earned_by: Option<SeatId>) -> Option<SeatId> {
        let starter =
            self.starter(earned_by).filter(|_| self.programme.next() == Some(Slot::Round));
        starter.map(|side| self.sides.lead(side))
    }

    pub(crate) fn is_the_bell_next(&self) -> bool {
        match self.programme.next() {
            Some(Slot::Finale) => self.leaders().len() > 1 && !self.deck.spares.is_empty(),
            slot => slot == Some(Slot::Race),
        }
    }

    /// The host's pick plays it, or else the leader. A tie for the lead is played off while the
    /// deck has a spare, and then goes to a lot.
    pub(crate) fn finale(&mut self, context: &mut Context<impl From<ContestEvent>>) -> Finale {
        let picked =
            context.roster.finalist.and_then(|seat| Some((seat, self.sides.side_of(seat)?)));
        let leaders = picked.map_or_else(|| self.leaders(), |(_, side)| vec![side]);
        if leaders.len() > 1
            && let Some(puzzle) = self.deck.spares.pop_front()
        {
            return Finale::Tiebreak(leaders, self.hang(&puzzle, context));
        }
        let finalist = leaders.choose(&mut self.luck.draw()).copied();
        let Some((finalist, phrase)) = finalist.zip(self.hang_next(context)) else {
            return Finale::OutOfPuzzles;
        };
        if leaders.len() > 1 {
            let among = self.sides.seats_of_all(leaders);
            context.announce(ContestEvent::LotDrawn { seat: self.sides.lead(finalist), among });
        }
        self.finalist_may_trail = picked.is_some();
        match picked.filter(|&(seat, _)| context.roster.is_a_person_online(seat)) {
            Some((seat, _)) => self.sides.make_spinner(finalist, seat),
            None => self.sides.rotate(finalist, context.roster),
        }
        Finale::Finalist(finalist, phrase)
    }

    fn leaders(&self) -> Vec<SideId> {
        let top = self.sides.scores().map(|(_, score)| score.total()).max();
        self.sides.ids().filter(|&side| Some(self.total(side)) == top).collect()
    }

    pub(crate) fn view<P: Phases<Score = Score>>(&self, phase: &dyn Play<P>) -> ContestView {
        let is_timed = self.settings.is_timed();
        let countdown = phase.countdown(self).filter(|_| is_timed);
        ContestView {
            round: self.round,
            rounds: self.programme.rounds(),
            puzzle: self.programme.begun(),
            puzzles: self.programme.slots().len(),
            in_order: self.in_order,
            pace: self.settings.pace,
            teams: self.sides.teams(),
            spinners: self.sides.spinners().map(|(_, seat)| seat).collect(),
            record: phase.standings().map(|_| self.record.played()).unwrap_or_default(),
            deadline: phase.shown_deadline(self).filter(|_| is_timed),
            timer_ms: countdown.map(|timer| timer.as_millis() as u64),
            waiting: self.sides.latecomers().collect(),
            language: self.language,
        }
    }

    /// Whether a wait for everyone goes on for this seat. With no timer, only the host gives up on one.
    pub(crate) fn waits_for(&self, seat: SeatId, roster: Roster) -> bool {
        roster.is_online(seat) || !self.settings.is_timed()
    }

    /// Takes out of a phrase's view what may not be seen just now.
    pub(crate) fn veil(&self, phrase: &mut PhraseView, covered: bool) {
        if covered {
            phrase.ropes.clear();
            phrase.clue = None;
        }
        // A wrong answer fits the lanterns, so it would show them through a pause.
        if covered || self.settings.hide_wrong_answers {
            phrase.wrong_answers.clear();
        }
    }

    /// When a page ranks the players, in a reveal that has time for it. A held phrase stays up.
    pub(crate) fn scoreboard_at(&self, reveal_ends: Time) -> Option<Time> {
        self.settings.is_timed().then(|| reveal_ends - super::SCOREBOARD_TIME)
    }
}

impl ContestEvent {
    pub(crate) fn game_over(standings: &[Standing]) -> Self {
        let first = standings.iter().filter(|standing| standing.place == 1);
        Self::GameOver { winners: first.map(|standing| standing.seat).collect() }
    }
}
