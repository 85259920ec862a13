//! One game with a pretend room around it, for telling a rule as a scene.

use std::time::Duration;

use crate::engine::Rules;
use crate::{
    Context, Direction, Luck, Offers, Puzzle, PuzzleSource, Refusal, Roster, Seat, SeatId, Time,
};

pub(crate) const ANN: SeatId = SeatId(1);
pub(crate) const BEN: SeatId = SeatId(2);
pub(crate) const CAT: SeatId = SeatId(3);
pub(crate) const DAN: SeatId = SeatId(4);

#[derive(Clone)]
pub(crate) struct Rig<G: Rules> {
    pub(crate) game: G,
    pub(crate) now: Time,
    /// The first seat is the host.
    pub(crate) seats: Vec<Seat>,
    pub(crate) teams: Vec<Vec<SeatId>>,
    pub(crate) finalist: Option<SeatId>,
    pub(crate) puzzles: Vec<Puzzle>,
    /// Credited to whoever acts next.
    pub(crate) round_trip: Duration,
}

impl<G: Rules> Rig<G> {
    pub(crate) fn start(
        players: u32,
        settings: &G::Settings,
        mut puzzles: Vec<Puzzle>,
        seed: u64,
    ) -> Result<Self, Refusal> {
        let rig = Self::start_in_teams(players, &[], settings, &mut puzzles, seed)?;
        Ok(Self { puzzles, ..rig })
    }

    /// The rig has no puzzles, so the caller hands it any that the game has still to draw.
    pub(crate) fn start_in_teams(
        players: u32,
        teams: &[Vec<SeatId>],
        settings: &G::Settings,
        puzzles: &mut dyn PuzzleSource,
        seed: u64,
    ) -> Result<Self, Refusal> {
        let ids: Vec<_> = (1..=players).map(SeatId).collect();
        let seats: Vec<_> = ids.iter().copied().map(person).collect();
        let now = Time::default();
        let context = &mut Context::new(now, roster(&seats, teams, None), puzzles);
        let game = G::start(&ids, settings, &Default::default(), Luck::from_number(seed), context)?;
        let (teams, puzzles) = (teams.to_vec(), Vec::new());
        Ok(Self { game, now, seats, teams, finalist: None, puzzles, round_trip: Duration::ZERO })
    }

    /// Calls into the game, and returns its answer with what it announced.
    pub(crate) fn call<T>(
        &mut self,
        call: impl FnOnce(&mut G, &mut Context<G::Event>) -> T,
    ) -> (T, Vec<G::Event>) {
        let roster = roster(&self.seats, &self.teams, self.finalist);
        let mut context = Context::new(self.now, roster, &mut self.puzzles);
        context.round_trip = std::mem::take(&mut self.round_trip);
        (call(&mut self.game, &mut context), context.events)
    }

    #[track_caller]
    pub(crate) fn attempt(
        &mut self,
        seat: SeatId,
        action: G::Action,
    ) -> Result<Vec<G::Event>, Refusal> {
        self.ask(|game, context| game.act(seat, action, context))
    }

    #[track_caller]
    pub(crate) fn direct(&mut self, direction: Direction) -> Result<Vec<G::Event>, Refusal> {
        self.ask(|game, context| game.direct(direction, context))
    }

    /// Checks on the way that a refusal changes nothing.
    #[track_caller]
    fn ask(
        &mut self,
        request: impl FnOnce(&mut G, &mut Context<G::Event>) -> Result<(), Refusal>,
    ) -> Result<Vec<G::Event>, Refusal> {
        let before = (self.game.clone(), self.puzzles.len());
        let (outcome, events) = self.call(request);
        if outcome.is_err() {
            assert_eq!(
                (&self.game, self.puzzles.len()),
                (&before.0, before.1),
                "a refusal changed the game"
            );
            assert!(events.is_empty(), "a refusal announced {events:?}");
        }
        outcome.map(|()| events)
    }

    #[track_caller]
    pub(crate) fn play(&mut self, seat: SeatId, action: G::Action) -> Vec<G::Event> {
        self.attempt(seat, action).expect("the action should be accepted")
    }

    /// The code that the action is refused with.
    #[track_caller]
    pub(crate) fn refusal(&mut self, seat: SeatId, action: G::Action) -> String {
        self.attempt(seat, action).expect_err("the action should be refused").code().to_owned()
    }

    /// Lets time pass, meeting each deadline on the way.
    pub(crate) fn wait(&mut self, span: Duration) -> Vec<G::Event> {
        let until = self.now + span;
        let mut events = Vec::new();
        while self.game.deadline().is_some_and(|deadline| deadline <= until) {
            events.extend(self.meet_deadline());
        }
        self.now = until;
        events
    }

    #[track_caller]
    pub(crate) fn meet_deadline(&mut self) -> Vec<G::Event> {
        self.now = self.now.max(self.game.deadline().expect("there should be a deadline"));
        self.call(G::on_deadline).1
    }

    pub(crate) fn skip(&mut self) -> Result<Vec<G::Event>, Refusal> {
        let (outcome, events) = self.call(G::skip);
        outcome.map(|()| events)
    }

    pub(crate) fn join(&mut self, seat: SeatId) {
        self.seats.push(person(seat));
        self.seats.sort_by_key(|seat| seat.id);
        self.call(|game, context| game.join(seat, context));
    }

    pub(crate) fn leave(&mut self, seat: SeatId) -> Vec<G::Event> {
        self.seats.retain(|seated| seated.id != seat);
        self.call(|game, context| game.leave(seat, context)).1
    }

    pub(crate) fn set_online(&mut self, seat: SeatId, online: bool) -> Vec<G::Event> {
        self.seats.iter_mut().filter(|it| it.id == seat).for_each(|it| it.online = online);
        self.call(G::on_presence).1
    }

    pub(crate) fn skip_until(&mut self, reached: impl Fn(&Self) -> bool) -> Vec<G::Event> {
        let mut events = Vec::new();
        while !reached(self) {
            events.extend(self.skip().expect("the game ended first"));
        }
        events
    }

    pub(crate) fn skip_to_the_end(&mut self) -> Vec<G::Event> {
        self.skip_until(|rig| rig.game.standings().is_some())
    }

    pub(crate) fn roster(&self) -> Roster<'_> {
        roster(&self.seats, &self.teams, self.finalist)
    }

    pub(crate) fn offers(&self, seat: SeatId) -> Offers {
        self.game.offers(seat, self.roster())
    }

    pub(crate) fn view(&self) -> G::View {
        self.game.view(false)
    }
}

pub(crate) fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

pub(crate) fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn roster<'a>(seats: &'a [Seat], teams: &'a [Vec<SeatId>], finalist: Option<SeatId>) -> Roster<'a> {
    Roster { seats, host: seats.first().map(|seat| seat.id), teams, finalist }
}

fn person(id: SeatId) -> Seat {
    let name = match id {
        ANN => "Ann".to_owned(),
        BEN => "Ben".to_owned(),
        CAT => "Cat".to_owned(),
        SeatId(number) => format!("Player {number}"),
    };
    Seat { id, name, online: true, bot: None }
}
