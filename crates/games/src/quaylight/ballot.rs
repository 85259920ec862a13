use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::category::{self, Category};
use super::deck::{Deck, Draw};
use super::foul::{Foul, ensure};
use super::harbour::Harbour;
use super::phase::{Next, Play};
use super::view::{BallotView, CategoryView, PhaseName};
use super::{Action, Context, Event, View};
use crate::engine::Untimely;
use crate::engine::offers;
use crate::{Offers, PuzzleSource, Refusal, SeatId, tidy};

const VOTES_EACH: usize = 5;

/// The vote on categories. It has no deadline: the host closes it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Ballot {
    /// Only ever appended to, because votes are indexes into it.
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
    pub(super) fn new(context: &Context) -> Self {
        Self {
            categories: Category::list(context.puzzles),
            voters: BTreeMap::new(),
            suggestions_each: context.limits.suggestions_a_seat,
            longest_suggestion: context.limits.suggestion,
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

    fn vote(&mut self, seat: SeatId, name: &str) -> Result<Event, Foul> {
        let (index, category) = self.find(name).ok_or(Foul::UnknownCategory)?;
        ensure(!self.has_voted_for(seat, index), Foul::AlreadyVoted)?;
        ensure(self.votes_cast(seat) < VOTES_EACH, Foul::NoVotesLeft(VOTES_EACH))?;
        let category = category.name.clone();
        self.voters.entry(seat).or_default().votes.insert(index);
        Ok(Event::Voted { seat, category })
    }

    fn unvote(&mut self, seat: SeatId, name: &str) -> Result<Event, Foul> {
        let (index, category) = self.find(name).ok_or(Foul::UnknownCategory)?;
        ensure(self.has_voted_for(seat, index), Foul::NotVoted)?;
        let category = category.name.clone();
        self.voters.entry(seat).or_default().votes.remove(&index);
        Ok(Event::Unvoted { seat, category })
    }

    fn ensure_may_suggest(&self, seat: SeatId) -> Result<(), Foul> {
        let made = self.voters.get(&seat).map_or(0, |voter| voter.suggestions);
        ensure(made < self.suggestions_each, Foul::NoSuggestionsLeft(self.suggestions_each))
    }

    fn suggest(
        &mut self,
        seat: SeatId,
        name: &str,
        shelf: &dyn PuzzleSource,
    ) -> Result<Event, Foul> {
        self.ensure_may_suggest(seat)?;
        let name = tidy(name);
        let fits = (1..=self.longest_suggestion).contains(&name.chars().count());
        ensure(fits, Foul::BadSuggestion(self.longest_suggestion))?;
        let event = |category: &Category, existing| Event::Suggested {
            seat,
            category: category.name.clone(),
            existing,
            has_puzzles: !category.bare,
        };
        if let Some((_, existing)) = self.find(&name) {
            return Ok(event(existing, true));
        }
        let suggestion = Category::suggested(name, seat, shelf);
        let event = event(&suggestion, false);
        self.categories.push(suggestion);
        self.voters.entry(seat).or_default().suggestions += 1;
        Ok(event)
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

impl Play for Ballot {
    fn act(
        &mut self,
        seat: SeatId,
        action: Action,
        _: &mut Harbour,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        let event = match action {
            Action::Vote { category } => self.vote(seat, &category)?,
            Action::Unvote { category } => self.unvote(seat, &category)?,
            Action::Suggest { name } => self.suggest(seat, &name, context.puzzles)?,
            _ => return Err(Untimely::WrongPhase.into()),
        };
        context.announce(event);
        Ok(Next::Stay)
    }

    fn offers(&self, seat: SeatId, _: &Harbour) -> Offers {
        let cast = self.votes_cast(seat);
        offers([
            ("vote", cast < VOTES_EACH.min(self.categories.len())),
            ("unvote", cast > 0),
            ("suggest", self.ensure_may_suggest(seat).is_ok()),
        ])
    }

    /// Closes the vote.
    fn time_up(&mut self, harbour: &mut Harbour, context: &mut Context) -> Next {
        let rng = &mut harbour.luck.draw();
        let mut tally = self.tally();
        tally.retain(|(_, votes)| !votes.is_empty());
        // The sort is stable, so the shuffle settles ties.
        tally.shuffle(rng);
        tally.sort_by_key(|(_, votes)| Reverse(votes.len()));
        let ranked: Vec<_> = tally.into_iter().map(|(category, _)| category).collect();

        let Draw { deck, chosen, passed_over } =
            Deck::draw(&ranked, harbour.settings, context.puzzles, rng);
        harbour.deck = deck;
        context.announce(Event::VotingClosed { chosen, passed_over });
        harbour.begin_lookout(context).into()
    }

    fn leave(&mut self, seat: SeatId, _: &mut Harbour, _: &mut Context) -> Next {
        self.voters.entry(seat).and_modify(|voter| voter.votes.clear());
        Next::Stay
    }

    fn show(&self, view: &mut View, _: &Harbour) {
        let line = |(category, votes): (&Category, _)| CategoryView {
            name: category.name.clone(),
            votes,
            suggested_by: category.suggested_by,
            has_puzzles: !category.bare,
            supplied: category.supplied,
        };
        view.phase = PhaseName::Voting;
        view.ballot = Some(BallotView {
            categories: self.tally().into_iter().map(line).collect(),
            votes_each: VOTES_EACH,
            suggestions_each: self.suggestions_each,
            longest_suggestion: self.longest_suggestion,
        });
    }
}
