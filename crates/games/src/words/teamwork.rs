//! What a team's members may do, apart from what the rules allow the team.

use std::time::Duration;

use serde::Serialize;

use super::{ContestEvent, Phases, WordGame};
use crate::engine::{Actor, ensure};
use crate::{Cause, Context, Offers, Refusal, Roster, SeatId, SuggestedLetter};

/// Whoever takes over the wheel in mid-turn has at least this long.
const RELIEF_TIME: Duration = Duration::from_secs(15);
/// While one of these is open to a team, it has a letter to choose or soon may.
const LEADING_TO_A_LETTER: [&str; 3] = ["spin", "call", "buy_vowel"];

#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "reason", rename_all = "snake_case")]
enum TeamFoul {
    #[error("{name} is spinning for your team. You can suggest a letter, or answer.")]
    NotTheSpinner { seat: SeatId, name: String },
    #[error("You can suggest a letter while a team-mate is choosing one.")]
    NobodyToSuggestTo,
    #[error("A bot plays for its team only when none of its people is here.")]
    Benched,
}

impl Cause for TeamFoul {
    fn coarse_code(&self) -> Option<&'static str> {
        Some(if matches!(self, Self::NotTheSpinner { .. }) { "not_your_turn" } else { "not_now" })
    }
}

impl<P: Phases> WordGame<P> {
    pub(super) fn ensure_not_benched(&self, actor: Actor, roster: Roster) -> Result<(), Refusal> {
        Ok(ensure(!self.is_benched(actor, roster), TeamFoul::Benched)?)
    }

    /// While a team is choosing, its other members may only answer or suggest a letter.
    pub(super) fn ensure_spinner(&self, actor: Actor, roster: Roster) -> Result<(), Refusal> {
        match self.spinner_for(actor) {
            Some(seat) => {
                Err(TeamFoul::NotTheSpinner { seat, name: roster.name(seat).into() }.into())
            }
            None => Ok(()),
        }
    }

    pub(super) fn members_offers(&self, actor: Actor, roster: Roster) -> Offers {
        if self.is_benched(actor, roster) {
            return Offers::new();
        }
        let mut offers = self.phase.current().offers(actor, &self.contest);
        if self.spinner_for(actor).is_some() {
            offers.retain(|&kind| kind == "solve");
            offers.extend(self.may_suggest(actor).then_some("suggest_letter"));
        }
        offers
    }

    /// It is announced to nobody.
    pub(super) fn suggest_letter(&mut self, actor: Actor, typed: char) -> Result<(), Refusal> {
        let phrase = self.phase.current().unsolved().filter(|_| self.may_suggest(actor));
        let phrase = phrase.ok_or(TeamFoul::NobodyToSuggestTo)?;
        let letter = phrase.parse_letter(typed)?;
        phrase.ensure_uncalled(letter)?;
        self.contest.suggested_letters.insert(actor.seat, letter);
        Ok(())
    }

    pub(super) fn letters_suggested_to(&self, seat: SeatId) -> Vec<SuggestedLetter> {
        let sides = &self.contest.sides;
        let all = self.contest.suggested_letters.iter();
        let ours = all.filter(|&(&mate, _)| sides.side_of(mate) == sides.side_of(seat));
        ours.map(|(&seat, letter)| SuggestedLetter { seat, letter: letter.as_char() }).collect()
    }

    /// A suggestion lasts until its letter is called, or its team has nothing to choose.
    pub(super) fn drop_stale_suggestions(&mut self) {
        let (phase, sides) = (self.phase.current(), &self.contest.sides);
        self.contest.suggested_letters.retain(|&seat, &mut letter| {
            sides.side_of(seat).is_some_and(|side| phase.is_choosing(side))
                && phase.unsolved().is_some_and(|phrase| phrase.ensure_uncalled(letter).is_ok())
        });
    }

    /// Takes the wheel from any spinner who has gone, and returns whether one had.
    pub(super) fn relieve_spinners(&mut self, context: &mut Context<P::Event>) -> bool {
        let relieved = self.contest.sides.relieve_spinners(context.roster);
        for &side in &relieved {
            let phase = self.phase.current_mut();
            if !phase.is_choosing(side) {
                continue;
            }
            context
                .announce(ContestEvent::SpinnerChanged { seat: self.contest.sides.spinner(side) });
            if let Some(deadline) = phase.deadline(&self.contest).filter(|_| phase.turn().is_some())
            {
                phase.extend_deadline(
                    (context.now + self.contest.settings.allow(RELIEF_TIME)).since(deadline),
                );
            }
        }
        !relieved.is_empty()
    }

    /// Every seat votes for itself.
    fn is_benched(&self, Actor { seat, side }: Actor, roster: Roster) -> bool {
        self.phase.ballot().is_none() && self.contest.sides.is_benched(seat, side, roster)
    }

    /// The team-mate who is choosing for this player.
    fn spinner_for(&self, Actor { seat, side }: Actor) -> Option<SeatId> {
        let spinner =
            self.phase.current().is_choosing(side).then(|| self.contest.sides.spinner(side));
        spinner.filter(|&spinner| spinner != seat)
    }

    fn may_suggest(&self, actor: Actor) -> bool {
        let offers = || self.phase.current().offers(actor, &self.contest);
        self.spinner_for(actor).is_some()
            && offers().iter().any(|it| LEADING_TO_A_LETTER.contains(it))
    }
}
