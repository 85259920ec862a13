use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::Phase;
use super::reveal::{Finished, Outcome, Reveal};
use crate::engine::{Actor, SideId, Untimely, ensure, offers};
use crate::quaylight::pearls::{Deed, Payment, Pearls};
use crate::quaylight::wire::{BeatView, Foul, PhaseName, RegattaView, StepName};
use crate::quaylight::{Action, Contest, Context, Event, Next, Sides, View};
use crate::words::{Answer, Letter, LetterKind, Phrase, Play, Verdict};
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
pub(crate) struct Regatta {
    phrase: Phrase,
    /// Fixed at the start, so that every beat is worth the same.
    multiplier: u32,
    /// This beat's, and secret.
    picks: BTreeMap<SideId, Pick>,
    last_beat: Option<Beat>,
    deadline: Time,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Pick {
    Letter(Letter),
    Answer(Verdict),
}

/// What came of a beat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Beat {
    pub(crate) beat: u32,
    pub(crate) letters: Vec<BeatLetter>,
    pub(crate) wrong: Vec<SeatId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct BeatLetter {
    pub(crate) letter: char,
    pub(crate) lanterns: u32,
    pub(crate) pickers: Vec<SeatId>,
    pub(crate) pearls_each: Pearls,
}

/// How far a regatta has got.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Progress {
    beat: u32,
    multiplier: u32,
    last_beat: Option<Beat>,
}

impl Regatta {
    pub(in crate::quaylight) fn new(
        phrase: Phrase,
        contest: &mut Contest,
        context: &Context,
    ) -> Self {
        let is_small = contest.sides.count() <= SMALL_FLEET;
        Self {
            phrase,
            multiplier: if is_small { SMALL_FLEET_MULTIPLIER } else { 1 },
            picks: BTreeMap::new(),
            last_beat: None,
            deadline: begin_beat(contest, context),
        }
    }

    fn take(
        &mut self,
        Actor { seat, side }: Actor,
        pick: Pick,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Next {
        self.picks.insert(side, pick);
        context.announce(Event::Acted { seat });
        self.end_beat_if_ready(contest, context)
    }

    fn end_beat_if_ready(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        if self.has_heard_from_all(contest, context.roster) {
            self.time_up(contest, context)
        } else {
            Next::Stay
        }
    }

    fn end_beat(&mut self, is_last: bool, contest: &mut Contest, context: &mut Context) -> Next {
        // Answers were given before this beat's letters lit, and are paid accordingly.
        let (beat, prize) = (self.beat(), self.prize());
        let (letters, mut payments) = self.light_and_pay(contest);
        let sides = &mut contest.sides;
        let wrong = sides.seats_of_all(self.answered(Verdict::Wrong));
        let result = self.last_beat.insert(Beat { beat, letters, wrong });
        context.announce(Event::BeatEnded { result: BeatView::from(&*result) });

        let solvers = self.answered(Verdict::Right);
        if solvers.is_empty() && !is_last {
            self.picks.clear();
            self.deadline = begin_beat(contest, context);
            return Next::Stay;
        }
        payments.extend(solvers.iter().filter_map(|&to| sides.pay(to, prize, Deed::RegattaAnswer)));
        let outcome =
            Outcome { solvers: sides.seats_of_all(solvers), payments, bottles: Vec::new() };
        let of = Finished::Regatta(self.progress(beat));
        Next::Enter(Reveal::begin(of, &self.phrase, outcome, context))
    }

    fn beat(&self) -> u32 {
        self.last_beat.as_ref().map_or(1, |last| last.beat + 1)
    }

    fn prize(&self) -> Pearls {
        (SOLVING_BONUS + self.phrase.dark_count()) * self.multiplier
    }

    fn answered(&self, verdict: Verdict) -> Vec<SideId> {
        let matching = self.picks.iter().filter(|&(_, &pick)| pick == Pick::Answer(verdict));
        matching.map(|(&side, _)| side).collect()
    }

    fn most_picked(&self, luck: &mut Luck) -> Vec<(Letter, Vec<SideId>)> {
        let mut pickers: BTreeMap<Letter, Vec<SideId>> = BTreeMap::new();
        for (&side, &pick) in &self.picks {
            if let Pick::Letter(letter) = pick {
                pickers.entry(letter).or_default().push(side);
            }
        }
        let mut ranked = Vec::from_iter(pickers);
        // The sort is stable, so the shuffle settles ties.
        ranked.shuffle(&mut luck.draw());
        ranked.sort_by_key(|(_, pickers)| Reverse(pickers.len()));
        ranked.truncate(LETTERS_IN_A_BEAT);
        ranked
    }

    fn light_and_pay(&mut self, contest: &mut Contest) -> (Vec<BeatLetter>, Vec<Payment>) {
        let Contest { sides, luck, .. } = contest;
        let (mut letters, mut payments) = (Vec::new(), Vec::new());
        for (letter, pickers) in self.most_picked(luck) {
            let value = match (self.phrase.kind_of(letter), pickers.len()) {
                (LetterKind::Vowel, _) => 0,
                (LetterKind::Consonant, 1) => LONE_PICK_VALUE,
                (LetterKind::Consonant, _) => SHARED_PICK_VALUE,
            };
            let lanterns = self.phrase.call(letter);
            let pearls_each = lanterns * value * self.multiplier;
            let pay = |&side: &SideId| sides.pay(side, pearls_each, Deed::RegattaLetter);
            payments.extend(pickers.iter().filter_map(pay));
            let pickers = sides.seats_of_all(pickers);
            letters.push(BeatLetter { letter: letter.as_char(), lanterns, pickers, pearls_each });
        }
        (letters, payments)
    }

    fn progress(&self, beat: u32) -> Progress {
        Progress { beat, multiplier: self.multiplier, last_beat: self.last_beat.clone() }
    }

    pub(super) fn show(&self, view: &mut View, sides: &Sides) {
        view.phase = PhaseName::Regatta;
        view.step = Some(StepName::Picking);
        view.phrase = self.phrase.view();
        view.callable = self.phrase.uncalled().collect();
        view.prize = self.prize();
        view.regatta = Some(self.progress(self.beat()).view());
        view.mark(sides.seats_of_all(self.picks.keys().copied()), |score| score.acted = true);
    }
}

/// Each team has a new spinner to pick its letter. Returns the beat's deadline.
fn begin_beat(Contest { sides, settings, .. }: &mut Contest, context: &Context) -> Time {
    for (team, _) in Vec::from_iter(sides.spinners()) {
        sides.rotate(team, context.roster);
    }
    context.now + settings.allow(BEAT_TIME)
}

impl Progress {
    pub(super) fn view(&self) -> RegattaView {
        let last_beat = self.last_beat.as_ref().map(BeatView::from);
        RegattaView { beat: self.beat, beats: MOST_BEATS, multiplier: self.multiplier, last_beat }
    }
}

impl Play<Phase> for Regatta {
    fn act(
        &mut self,
        actor: Actor,
        action: Action,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        let Action::Call { letter } = action else { return Err(Untimely::WrongPhase.into()) };
        ensure(self.is_choosing(actor.side), Foul::AlreadyActed)?;
        let letter = self.phrase.parse_letter(letter)?;
        self.phrase.ensure_uncalled(letter)?;
        Ok(self.take(actor, Pick::Letter(letter), contest, context))
    }

    fn answer(
        &mut self,
        actor: Actor,
        answer: Answer,
        contest: &mut Contest,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        ensure(self.is_choosing(actor.side), Foul::AlreadyActed)?;
        let verdict = self.phrase.judge(answer, contest.settings, context.limits)?;
        Ok(self.take(actor, Pick::Answer(verdict), contest, context))
    }

    fn unsolved(&self) -> Option<&Phrase> {
        Some(&self.phrase)
    }

    fn abandon(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        self.end_beat(true, contest, context)
    }

    fn offers(&self, Actor { side, .. }: Actor, _: &Contest) -> Offers {
        let to_act = self.is_choosing(side);
        offers([("call", to_act && self.phrase.uncalled().next().is_some()), ("solve", to_act)])
    }

    fn is_choosing(&self, side: SideId) -> bool {
        !self.picks.contains_key(&side)
    }

    fn deadline(&self, _: &Contest) -> Option<Time> {
        Some(self.deadline)
    }

    fn countdown(&self, contest: &Contest) -> Option<Duration> {
        Some(contest.settings.allow(BEAT_TIME))
    }

    fn extend_deadline(&mut self, by: Duration) {
        self.deadline += by;
    }

    fn time_up(&mut self, contest: &mut Contest, context: &mut Context) -> Next {
        self.end_beat(self.beat() >= MOST_BEATS, contest, context)
    }

    /// A beat in which nobody has acted runs its time, even if nobody is online.
    fn has_heard_from_all(&self, contest: &Contest, roster: Roster) -> bool {
        let sides = &contest.sides;
        let is_away = |side| sides.seats_of(side).all(|seat| !contest.waits_for(seat, roster));
        !self.picks.is_empty()
            && sides.ids().all(|side| self.picks.contains_key(&side) || is_away(side))
    }

    fn side_left(&mut self, side: SideId, contest: &mut Contest, context: &mut Context) -> Next {
        self.picks.remove(&side);
        self.end_beat_if_ready(contest, context)
    }
}
