use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::crew::Crew;
use super::foul::{Foul, ensure};
use super::harbour::Harbour;
use super::letter::Letter;
use super::pearls::{Deed, Payment, Pearls};
use super::phase::{Next, Play};
use super::phrase::{Phrase, Verdict};
use super::reveal::{Finished, Reveal};
use super::view::{BeatLetter, BeatResult, Outcome, PhaseName, RegattaView, StepName};
use super::{Action, Context, Event, View};
use crate::engine::Untimely;
use crate::engine::offers;
use crate::{Luck, Offers, Refusal, Roster, SeatId, Time};

const BEAT_TIME: Duration = Duration::from_secs(20);
const MOST_BEATS: u32 = 10;
const LETTERS_IN_A_BEAT: usize = 4;
const LONE_PICK_VALUE: Pearls = 2;
const SHARED_PICK_VALUE: Pearls = 1;
const SOLVING_BONUS: Pearls = 10;
/// Few players light few letters, so their pearls count for more, and the lead can change hands.
const SMALL_FLEET: usize = 6;
const SMALL_FLEET_MULTIPLIER: u32 = 3;

/// Everyone plays one puzzle at once, in beats.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Regatta {
    phrase: Phrase,
    /// Fixed at the start, so that every beat is worth the same.
    multiplier: u32,
    /// This beat's, and secret.
    picks: BTreeMap<SeatId, Pick>,
    last_beat: Option<BeatResult>,
    deadline: Time,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Pick {
    Letter(Letter),
    Answer(Verdict),
}

impl Regatta {
    pub(super) fn new(phrase: Phrase, crew: &Crew, now: Time) -> Self {
        Self {
            phrase,
            multiplier: if crew.size() <= SMALL_FLEET { SMALL_FLEET_MULTIPLIER } else { 1 },
            picks: BTreeMap::new(),
            last_beat: None,
            deadline: now + BEAT_TIME,
        }
    }

    /// A beat in which nobody has acted runs its time, even if nobody is online.
    pub(super) fn has_heard_from_all(&self, crew: &Crew, roster: Roster) -> bool {
        !self.picks.is_empty()
            && crew.seats().all(|seat| self.picks.contains_key(&seat) || !roster.is_online(seat))
    }

    fn end_beat_if_ready(&mut self, harbour: &mut Harbour, context: &mut Context) -> Next {
        if self.has_heard_from_all(&harbour.crew, context.roster) {
            self.time_up(harbour, context)
        } else {
            Next::Stay
        }
    }

    fn beat(&self) -> u32 {
        self.last_beat.as_ref().map_or(1, |last| last.beat + 1)
    }

    fn prize(&self) -> Pearls {
        (SOLVING_BONUS + self.phrase.dark_count()) * self.multiplier
    }

    fn answered(&self, verdict: Verdict) -> Vec<SeatId> {
        let matching = self.picks.iter().filter(|&(_, &pick)| pick == Pick::Answer(verdict));
        matching.map(|(&seat, _)| seat).collect()
    }

    fn most_picked(&self, luck: &mut Luck) -> Vec<(Letter, Vec<SeatId>)> {
        let mut pickers: BTreeMap<Letter, Vec<SeatId>> = BTreeMap::new();
        for (&seat, &pick) in &self.picks {
            if let Pick::Letter(letter) = pick {
                pickers.entry(letter).or_default().push(seat);
            }
        }
        let mut ranked = Vec::from_iter(pickers);
        // The sort is stable, so the shuffle settles ties.
        ranked.shuffle(&mut luck.draw());
        ranked.sort_by_key(|(_, pickers)| Reverse(pickers.len()));
        ranked.truncate(LETTERS_IN_A_BEAT);
        ranked
    }

    fn light(&mut self, letter: Letter, pickers: Vec<SeatId>) -> BeatLetter {
        let value = match pickers.len() {
            _ if letter.is_vowel() => 0,
            1 => LONE_PICK_VALUE,
            _ => SHARED_PICK_VALUE,
        };
        let lanterns = self.phrase.call(letter);
        let pearls_each = lanterns * value * self.multiplier;
        BeatLetter { letter: letter.as_char(), lanterns, pickers, pearls_each }
    }

    fn summary(&self, beat: u32) -> RegattaView {
        let last_beat = self.last_beat.clone();
        RegattaView { beat, beats: MOST_BEATS, multiplier: self.multiplier, last_beat }
    }
}

fn pay_for_letters(letters: &[BeatLetter], crew: &mut Crew) -> Vec<Payment> {
    let owed = letters.iter().flat_map(|it| it.pickers.iter().map(|&seat| (seat, it.pearls_each)));
    owed.filter_map(|(seat, pearls)| crew.pay(seat, pearls, Deed::RegattaLetter)).collect()
}

impl Play for Regatta {
    fn act(
        &mut self,
        seat: SeatId,
        action: Action,
        harbour: &mut Harbour,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        let ensure_first_pick = ensure(!self.picks.contains_key(&seat), Foul::AlreadyActed);
        let pick = match action {
            Action::Call { letter } => {
                ensure_first_pick?;
                let letter = Letter::parse(letter)?;
                self.phrase.ensure_uncalled(letter)?;
                Pick::Letter(letter)
            }
            Action::Solve { text } => {
                ensure_first_pick?;
                Pick::Answer(self.phrase.judge(&text, context.limits)?)
            }
            _ => return Err(Untimely::WrongPhase.into()),
        };
        self.picks.insert(seat, pick);
        context.announce(Event::Acted { seat });
        Ok(self.end_beat_if_ready(harbour, context))
    }

    fn offers(&self, seat: SeatId, _: &Harbour) -> Offers {
        let to_act = !self.picks.contains_key(&seat);
        offers([("call", to_act && self.phrase.uncalled().next().is_some()), ("solve", to_act)])
    }

    fn deadline(&self) -> Option<Time> {
        Some(self.deadline)
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.deadline += by;
    }

    /// Ends the beat.
    fn time_up(&mut self, harbour: &mut Harbour, context: &mut Context) -> Next {
        let Harbour { crew, luck, .. } = harbour;
        // Answers were given before this beat's letters lit, and are paid accordingly.
        let (beat, prize) = (self.beat(), self.prize());
        let picked = self.most_picked(luck).into_iter();
        let letters: Vec<_> = picked.map(|(letter, pickers)| self.light(letter, pickers)).collect();
        let mut payments = pay_for_letters(&letters, crew);

        let result = BeatResult { beat, letters, wrong: self.answered(Verdict::Wrong) };
        self.last_beat = Some(result.clone());
        context.announce(Event::BeatEnded { result });

        let solvers = self.answered(Verdict::Right);
        if solvers.is_empty() && beat < MOST_BEATS {
            self.picks.clear();
            self.deadline = context.now + BEAT_TIME;
            return Next::Stay;
        }
        payments.extend(solvers.iter().filter_map(|&to| crew.pay(to, prize, Deed::RegattaAnswer)));
        let outcome = Outcome { solvers, payments, bottles: Vec::new() };
        Reveal::begin(Finished::Regatta(self.summary(beat)), &self.phrase, outcome, context)
    }

    fn leave(&mut self, seat: SeatId, harbour: &mut Harbour, context: &mut Context) -> Next {
        self.picks.remove(&seat);
        self.end_beat_if_ready(harbour, context)
    }

    fn show(&self, view: &mut View, _: &Harbour) {
        view.phase = PhaseName::Regatta;
        view.show_timed_step(StepName::Picking, BEAT_TIME);
        self.phrase.show(view);
        view.callable = self.phrase.uncalled().map(Letter::as_char).collect();
        view.prize = self.prize();
        view.regatta = Some(self.summary(self.beat()));
        view.mark(self.picks.keys().copied(), |score| score.acted = true);
    }
}
