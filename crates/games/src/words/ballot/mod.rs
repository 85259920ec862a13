//! The vote on categories.

mod category;
mod topic;
mod wire;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

pub(super) use self::category::{Category, Sorter};
pub(super) use self::wire::BallotFoul;
use self::wire::CategoryView;
pub(crate) use self::wire::{BallotEvent, BallotView};
use super::deck::{Deck, Draw};
use super::{CommonAction, Contest, Next, Phases, Play, PuzzleSource, Settings, TextLimits, tidy};
use crate::engine::{Actor, Untimely, ensure, offers};
use crate::{Context, Offers, Refusal, SeatId};

const VOTES_EACH: usize = 5;

/// Each seat votes for itself. There is no deadline: the host closes the vote.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ballot {
    /// Votes are indexes into it.
    categories: Vec<Category>,
    voters: BTreeMap<SeatId, Voter>,
    /// The operator's limits when the vote opened.
    suggestions_each: usize,
    longest_suggestion: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Voter {
    votes: BTreeSet<usize>,
    suggestions: usize,
}

impl Ballot {
    pub(super) fn new(puzzles: &dyn PuzzleSource, limits: TextLimits) -> Self {
        Self {
            categories: Category::list(puzzles),
            voters: BTreeMap::new(),
            suggestions_each: limits.suggestions_a_seat,
            longest_suggestion: limits.suggestion,
        }
    }

    pub(crate) fn view(&self) -> BallotView {
        let line = |(category, votes): (&Category, _)| CategoryView {
            name: category.name.clone(),
            votes,
            suggested_by: category.suggested_by,
            has_puzzles: !category.bare,
            read_as: category.read_as.clone(),
            supplied: category.supplied,
        };
        BallotView {
            categories: self.tally().into_iter().map(line).collect(),
            votes_each: VOTES_EACH,
            suggestions_each: self.suggestions_each,
            longest_suggestion: self.longest_suggestion,
        }
    }

    fn find(&self, name: &str) -> Option<(usize, &Category)> {
        let key = category::key(name);
        self.categories.iter().enumerate().find(|(_, listed)| category::key(&listed.name) == key)
    }

    fn has_voted_for(&self, seat: SeatId, index: usize) -> bool {
        self.voters.get(&seat).is_some_and(|voter| voter.votes.contains(&index))
    }

    fn votes_cast(&self, seat: SeatId) -> usize {
        self.voters.get(&seat).map_or(0, |voter| voter.votes.len())
    }

    fn vote(&mut self, seat: SeatId, name: &str) -> Result<BallotEvent, BallotFoul> {
        let (index, category) = self.find(name).ok_or(BallotFoul::UnknownCategory)?;
        ensure(!self.has_voted_for(seat, index), BallotFoul::AlreadyVoted)?;
        ensure(self.votes_cast(seat) < VOTES_EACH, BallotFoul::NoVotesLeft { votes: VOTES_EACH })?;
        let category = category.name.clone();
        self.voters.entry(seat).or_default().votes.insert(index);
        Ok(BallotEvent::Voted { seat, category })
    }

    fn unvote(&mut self, seat: SeatId, name: &str) -> Result<BallotEvent, BallotFoul> {
        let (index, category) = self.find(name).ok_or(BallotFoul::UnknownCategory)?;
        ensure(self.has_voted_for(seat, index), BallotFoul::NotVoted)?;
        let category = category.name.clone();
        self.voters.entry(seat).or_default().votes.remove(&index);
        Ok(BallotEvent::Unvoted { seat, category })
    }

    fn ensure_may_suggest(&self, seat: SeatId, settings: Settings) -> Result<(), BallotFoul> {
        ensure(settings.suggestions, BallotFoul::SuggestionsOff)?;
        let made = self.voters.get(&seat).map_or(0, |voter| voter.suggestions);
        ensure(
            made < self.suggestions_each,
            BallotFoul::NoSuggestionsLeft { suggestions: self.suggestions_each },
        )
    }

    fn suggest(
        &mut self,
        seat: SeatId,
        name: &str,
        puzzles: &dyn PuzzleSource,
    ) -> Result<BallotEvent, BallotFoul> {
        let name = tidy(name);
        let fits = (1..=self.longest_suggestion).contains(&name.chars().count());
        ensure(fits, BallotFoul::BadSuggestion { longest: self.longest_suggestion })?;
        let event = |category: &Category, existing| BallotEvent::Suggested {
            seat,
            category: category.name.clone(),
            existing,
            has_puzzles: !category.bare,
        };
        if let Some((_, existing)) = self.find(&name) {
            return Ok(event(existing, true));
        }
        let suggestion = Category::suggested(name, seat, puzzles);
        let event = event(&suggestion, false);
        self.categories.push(suggestion);
        self.voters.entry(seat).or_default().suggestions += 1;
        Ok(event)
    }

    pub(super) fn has_suggestions(&self) -> bool {
        self.categories.last().is_some_and(|category| category.suggested_by.is_some())
    }

    /// It still counts against whoever made it.
    pub(super) fn delete_suggestion(&mut self, name: &str) -> Result<BallotEvent, BallotFoul> {
        let (deleted, category) = self.find(name).ok_or(BallotFoul::UnknownCategory)?;
        ensure(category.suggested_by.is_some(), BallotFoul::NotASuggestion)?;
        self.categories.remove(deleted);
        for Voter { votes, .. } in self.voters.values_mut() {
            votes.remove(&deleted);
            *votes = votes.iter().map(|&index| index - usize::from(index > deleted)).collect();
        }
        Ok(BallotEvent::SuggestionDeleted)
    }

    /// Each category with those who voted for it.
    fn tally(&self) -> Vec<(&Category, Vec<SeatId>)> {
        let mut tally: Vec<_> = self.categories.iter().map(|it| (it, Vec::new())).collect();
        for (&seat, voter) in &self.voters {
            for &index in &voter.votes {
                if let Some((_, votes)) = tally.get_mut(index) {
                    votes.push(seat);
                }
            }
        }
        tally
    }
}

impl<P: Phases> Play<P> for Ballot {
    fn act(
        &mut self,
        Actor { seat, .. }: Actor,
        action: P::Action,
        contest: &mut Contest<P::Score>,
        context: &mut Context<P::Event>,
    ) -> Result<Next<P>, Refusal> {
        let event = match P::common_action(&action) {
            Some(CommonAction::Vote(category)) => self.vote(seat, category)?,
            Some(CommonAction::Unvote(category)) => self.unvote(seat, category)?,
            Some(CommonAction::Suggest(name)) => {
                self.ensure_may_suggest(seat, contest.settings)?;
                self.suggest(seat, name, context.puzzles)?
            }
            _ => return Err(Untimely::WrongPhase.into()),
        };
        context.announce(event);
        Ok(Next::Stay)
    }

    fn offers(&self, Actor { seat, .. }: Actor, contest: &Contest<P::Score>) -> Offers {
        let cast = self.votes_cast(seat);
        offers([
            ("vote", cast < VOTES_EACH.min(self.categories.len())),
            ("unvote", cast > 0),
            ("suggest", self.ensure_may_suggest(seat, contest.settings).is_ok()),
        ])
    }

    /// Closes the vote, and draws the game's puzzles.
    fn time_up(
        &mut self,
        contest: &mut Contest<P::Score>,
        context: &mut Context<P::Event>,
    ) -> Next<P> {
        let rng = &mut contest.luck.draw();
        let mut tally = self.tally();
        tally.retain(|(_, votes)| !votes.is_empty());
        // The sort is stable, so the shuffle settles ties.
        tally.shuffle(rng);
        tally.sort_by_key(|(_, votes)| Reverse(votes.len()));
        let ranked: Vec<_> = tally.into_iter().map(|(category, _)| category).collect();

        let order = contest.programme.slots();
        let Draw { deck, chosen, passed_over } = Deck::draw(&ranked, order, context.puzzles, rng);
        *contest.deck = deck;
        context.announce(BallotEvent::VotingClosed { chosen, passed_over });
        Next::Enter(P::open(contest, context))
    }

    fn seat_left(&mut self, seat: SeatId) {
        self.voters.entry(seat).and_modify(|voter| voter.votes.clear());
    }

    fn is_near_the_bell(&self, _: &Contest<P::Score>) -> bool {
        true
    }
}
