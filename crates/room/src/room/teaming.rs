//! Who plays together in a show, and who plays its finale.

use rand::seq::SliceRandom;
use wheelhouse_games::SeatId;

use super::Room;
use crate::parts::lineup::Lineup;
use crate::saved::Holder;
use crate::{RoomError, TokenHash};

impl Room {
    pub(super) fn set_teams(
        &mut self,
        device: TokenHash,
        teams: Vec<Vec<SeatId>>,
    ) -> Result<(), RoomError> {
        self.ensure_host(device)?;
        self.ensure_between_games()?;
        teams.iter().flatten().try_for_each(|&seat| self.seats.get(seat).map(drop))?;
        self.snapshot.lineup.teams.set(teams, self.policy.seats)
    }

    pub(super) fn deal_teams(&mut self, device: TokenHash, count: usize) -> Result<(), RoomError> {
        self.ensure_host(device)?;
        self.ensure_between_games()?;
        let (mut seats, mut luck) =
            (self.seats.all_but(self.sits_out()), self.snapshot.luck.clone());
        seats.shuffle(&mut luck.draw());
        // People first, so that they are spread as evenly as the whole is.
        seats.sort_by_key(|&seat| self.roster().is_bot(seat));
        self.snapshot.lineup.teams.deal(&seats, count, self.policy.seats)?;
        self.snapshot.luck = luck;
        Ok(())
    }

    pub(super) fn join_team(
        &mut self,
        device: TokenHash,
        acting: Option<SeatId>,
        team: usize,
    ) -> Result<(), RoomError> {
        let seat = self.acting_seat(device, acting)?;
        if !self.snapshot.settings.choose_teams {
            return Err(RoomError::HostPicksTeams);
        }
        self.ensure_between_games()?;
        self.snapshot.lineup.teams.move_to(seat, team)
    }

    pub(super) fn pick_finalist(
        &mut self,
        device: TokenHash,
        target: Option<SeatId>,
    ) -> Result<(), RoomError> {
        self.ensure_host(device)?;
        target.map(|seat| self.seats.get(seat)).transpose()?;
        if target.is_some() && target == self.presenter.map(|presenter| presenter.seat) {
            return Err(RoomError::PresenterPicked);
        }
        self.snapshot.lineup.finalist = target;
        Ok(())
    }

    /// During a show, a newcomer goes only to a team that is in it. A player's second seat goes to
    /// their own, where it can neither spy on another team nor spend its turn.
    pub(super) fn find_team_for(&mut self, seat: SeatId, holder: Holder) {
        let is_showing = self.running_show().is_some();
        let same_device = match holder {
            Holder::Device(device) if is_showing && self.ensure_owner(device).is_err() => {
                self.seats.held_by(device)
            }
            _ => &[],
        };
        let own_team = same_device
            .iter()
            .find_map(|&other| {
                self.snapshot.lineup.teams.all().get(self.snapshot.lineup.teams.of(other)?)
            })
            .cloned();
        let playing = self.running_show().map(|show| show.playing());
        let presenter = self.sits_out();
        self.snapshot.lineup.teams.place(seat, |team| match &playing {
            Some(_) if own_team.as_ref().is_some_and(|own| own != team) => None,
            Some(playing) => Some(count_among(team, playing)).filter(|&size| size > 0),
            None => Some(team.iter().filter(|&&member| Some(member) != presenter).count()),
        });
    }

    /// The lineup with which these players would start, in which each has a team if any does.
    pub(super) fn lineup_for(&self, players: &[SeatId]) -> Result<Lineup, RoomError> {
        let mut lineup = Lineup::clone(&self.snapshot.lineup);
        if self.snapshot.kind.is_a_show() && !lineup.teams.all().is_empty() {
            for &seat in players {
                lineup.teams.place(seat, |team| Some(count_among(team, players)));
            }
            let manned = lineup.teams.all().iter().filter(|team| count_among(team, players) > 0);
            if manned.count() < 2 {
                return Err(RoomError::TooFewTeams);
            }
        }
        Ok(lineup)
    }
}

fn count_among(team: &[SeatId], players: &[SeatId]) -> usize {
    team.iter().filter(|member| players.contains(member)).count()
}
