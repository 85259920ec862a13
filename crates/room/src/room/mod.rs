//! The room itself. Each file beside this one adds the methods for one of its jobs.

mod batching;
mod claiming;
mod editing;
mod hosting;
mod locking;
mod playing;
mod presence;
mod presenting;
mod recording;
mod recovering;
mod seating;
mod succession;
mod teaming;
mod timers;
mod views;
mod you;

use std::time::Duration;

use wheelhouse_games::{BotSchedule, Direction, Game, GameKind, Refusal, Roster, SeatId, Time};

pub use self::editing::{OpenPack, Pattern};
use self::presenting::Presenter;
use crate::effects::{Journal, Touched};
use crate::parts::absentees::Absentees;
use crate::parts::claims::Claims;
use crate::parts::history::History;
use crate::parts::marks::Marks;
use crate::parts::pool::{Draw, Pool};
use crate::parts::seats::Seats;
use crate::saved::{SavedRoom, Snapshot};
use crate::time::clock::RunningClock;
use crate::wire::{Reaction, RoomAction, RoomEvent};
use crate::{
    Allowance, Effects, Policy, Rate, RealTime, Request, RoomCode, RoomError, Sources, TokenHash,
};

/// Each one goes to every socket, so a crowd of watchers must not be able to drown out the game.
const REACTIONS_A_SECOND: u32 = 20;

/// Call [`Room::set_date`] and [`Room::advance`] before each input, and [`Room::take_effects`]
/// after it, or after several that [may share a patch](Room::may_share_a_patch).
pub struct Room {
    code: RoomCode,
    policy: Policy,
    snapshot: Snapshot,
    seats: Seats,
    claims: Claims,
    marks: Marks,
    pool: Pool,
    history: History,
    /// The time of the input in hand. It never goes back.
    real_time: RealTime,
    /// What the calendar says. It parts from `real_time` when the machine sleeps.
    date: RealTime,
    /// `None` while the clock stands still.
    clock: Option<RunningClock>,
    /// Who wears the crown now.
    host: Option<SeatId>,
    presenter: Option<Presenter>,
    bots: BotSchedule,
    absentees: Absentees,
    /// When the game is next told that someone came or went.
    presence_settles_at: Option<Time>,
    reactions: Allowance,
    journal: Journal,
}

impl Room {
    pub fn open(
        code: RoomCode,
        saved: SavedRoom,
        sources: Sources,
        policy: Policy,
        now: RealTime,
    ) -> Self {
        Self::assemble(code, saved, sources, policy, now, Seats::default())
    }

    /// Goes back to the last save, clock included, and keeps everyone connected.
    pub fn roll_back(&mut self, saved: SavedRoom, now: RealTime) {
        let (seats, date) = (std::mem::take(&mut self.seats), self.date);
        *self = Self::assemble(self.code, saved, self.pool.sources(), self.policy, now, seats);
        self.date = date;
        self.journal.touch(Touched::Everything);
    }

    fn assemble(
        code: RoomCode,
        saved: SavedRoom,
        sources: Sources,
        policy: Policy,
        real_time: RealTime,
        mut seats: Seats,
    ) -> Self {
        let SavedRoom { mut snapshot, seats: saved_seats, claims, marks, used, packs, results } =
            saved;
        seats.restore(saved_seats);
        let mut room = Self {
            code,
            policy,
            seats,
            claims: Claims(claims),
            marks: Marks(marks),
            pool: Pool::new(
                sources,
                packs,
                snapshot.deeds.withheld_packs(),
                used,
                Draw::from(&*snapshot.settings),
            ),
            history: History(results),
            real_time,
            date: real_time,
            clock: None,
            host: None,
            presenter: None,
            bots: BotSchedule::new(snapshot.luck.split()),
            absentees: Absentees::default(),
            presence_settles_at: None,
            reactions: Allowance::default(),
            journal: Journal::default(),
            snapshot,
        };
        room.credit_unrecorded_packs();
        // Where people stayed connected there was no outage, so the clock earns no grace.
        room.start_clock();
        room.settle();
        // Opening a room is not news, and must work while nothing can be saved.
        room.journal = Journal::default();
        room
    }

    /// A refusal changes nothing.
    pub fn act(&mut self, device: TokenHash, request: &Request) -> Result<(), Refusal> {
        use RoomAction as Do;
        let &Request { ref action, ref json, seat, round_trip, ref password_hash } = request;
        match *action {
            Do::OfTheGame => return self.play(device, seat, json.get(), round_trip),
            Do::React { reaction } => return Ok(self.react(device, reaction)?),
            Do::Join { ref name } => self.join(device, name)?,
            Do::Rename { target, ref name, quiet } => {
                self.rename(device, target, seat, name, quiet == Some(true))?
            }
            Do::ChooseBoat { boat } => self.choose_boat(device, seat, boat)?,
            Do::Leave => self.leave(device, seat)?,
            Do::Claim { seat } => self.claim(device, seat)?,
            Do::WithdrawClaim => self.withdraw_claim(device)?,
            Do::ApproveClaim { claim } => self.approve_claim(device, claim)?,
            Do::DenyClaim { claim } => self.deny_claim(device, claim)?,
            Do::AddBot { level } => self.add_bot(device, level)?,
            Do::Kick { target, quiet } => self.kick(device, target, quiet == Some(true))?,
            Do::Readmit { target } => self.readmit(device, target)?,
            Do::MakeHost { target } => self.make_host(device, target)?,
            Do::SetRecoveryLink { ref secret } => self.set_recovery_link(device, secret)?,
            Do::Lock { .. } => self.lock(device, password_hash.clone())?,
            Do::Unlock => self.unlock(device)?,
            Do::Configure { ref settings } => self.configure(device, settings.clone())?,
            Do::WipeUsed => self.wipe_used(device)?,
            Do::RemovePack { pack } => self.remove_pack(device, pack)?,
            Do::Start { ref players } => self.start(device, players.clone())?,
            Do::Skip => self.skip(device)?,
            Do::Pause => self.set_paused(device, true)?,
            Do::Resume => self.set_paused(device, false)?,
            Do::ToLobby => self.switch_game(device, self.snapshot.kind)?,
            Do::SwitchGame { game } => self.switch_game(device, game)?,
            Do::SetTeams { ref teams } => self.set_teams(device, teams.clone())?,
            Do::DealTeams { count } => self.deal_teams(device, count)?,
            Do::JoinTeam { team } => self.join_team(device, seat, team)?,
            Do::PickFinalist { target } => self.pick_finalist(device, target)?,
            Do::Next => self.direct(device, Direction::Next)?,
            Do::SkipPuzzle => self.direct(device, Direction::SkipPuzzle)?,
            Do::AdjustScore { target, by } => {
                self.direct(device, Direction::AdjustScore { target, by })?
            }
            Do::SaidAloud { target, right } => {
                self.direct(device, Direction::SaidAloud { target, right })?
            }
            Do::DeleteSuggestion { ref category } => {
                self.direct(device, Direction::DeleteSuggestion { category: category.clone() })?
            }
        }
        self.journal.save_snapshot();
        self.settle();
        Ok(())
    }

    pub fn take_effects(&mut self) -> Effects {
        std::mem::take(&mut self.journal).close(|| self.snapshot.to_json())
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    pub fn game_kind(&self) -> GameKind {
        self.snapshot.kind
    }

    pub fn is_locked(&self) -> bool {
        self.snapshot.lock.is_some()
    }

    /// How many puzzles one action may have to go through.
    pub fn puzzle_count(&self) -> usize {
        self.pool.size()
    }

    /// Whether this request may read every page of every pack, which a plain move never does.
    pub fn may_search_puzzles(&self, request: &Request) -> bool {
        match request.action {
            RoomAction::Start { .. } => true,
            RoomAction::OfTheGame | RoomAction::Skip => {
                self.snapshot.game.as_ref().is_some_and(Game::may_search_puzzles)
            }
            _ => false,
        }
    }

    /// Whether this request may search the puzzles, or count them again. A move or a join does the
    /// latter only by putting a pack into play or out of it.
    pub fn may_go_through_puzzles(&self, request: &Request) -> bool {
        match request.action {
            RoomAction::React { .. } => false,
            RoomAction::OfTheGame | RoomAction::Join { .. } => {
                self.may_search_puzzles(request) || !self.pool.packs().is_empty()
            }
            _ => true,
        }
    }

    fn react(&mut self, device: TokenHash, reaction: Reaction) -> Result<(), RoomError> {
        if !self.snapshot.settings.reactions {
            return Err(RoomError::ReactionsOff);
        }
        self.ensure_not_barred(device)?;
        let seat = self.seats.held_by(device).first().copied();
        if seat.is_none() {
            self.ensure_door_is_open(device)?;
        }
        if !self
            .reactions
            .take(Rate::new(REACTIONS_A_SECOND, Duration::from_secs(1)), self.real_time)
        {
            return Err(RoomError::TooManyReactions { limit: REACTIONS_A_SECOND });
        }
        self.journal.mention(RoomEvent::Reacted { seat, reaction });
        Ok(())
    }

    /// Brings all that follows from the seats and the game up to date.
    fn settle(&mut self) {
        self.settle_crown();
        self.settle_clock();
        self.settle_turns();
    }

    fn roster(&self) -> Roster<'_> {
        self.snapshot.lineup.roster(&self.seats, self.host)
    }
}
