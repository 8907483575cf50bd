//! Being in a race's room, or following its standings from outside: a command becomes an action.

mod follower;

use std::sync::Arc;

use super::{Activity, ActivityView, Place, moves, spectator};
use crate::game::{Cell, Move, Played, Seen};
use crate::hall::RaceRoom;
use crate::ids::PlayerId;
use crate::matches::Tag;
use crate::matches::race::{self, Action, Phase, Role, Standing};
use crate::players::{RaceCode, ResumeCode, Target};
use crate::session::command::{Command, HostCommand, RoomCommand};
use crate::session::context::Context;
use crate::session::{CommandError, Done, Event, Prompt, Remark, Stage, naming, orders, starting};
use crate::store::Text;
use follower::Follower;

pub struct Racer(Follower);

impl Racer {
    pub fn join(room: RaceRoom, cx: &mut Context<'_>) -> Self {
        let mut racer = Self(Follower::new(room, true, false, cx));
        racer.welcome(cx);
        racer
    }

    pub fn spectate(room: RaceRoom, cx: &mut Context<'_>) -> Self {
        let mut follower = Follower::new(room, false, true, cx);
        follower.show(cx);
        Self(follower)
    }

    pub fn rejoin(room: RaceRoom, follows: bool, cx: &mut Context<'_>) -> Self {
        let mut follower = Follower::new(room, true, follows, cx);
        follower.retell(cx);
        Self(follower)
    }

    pub fn come_back(
        code: RaceCode,
        is_member: bool,
        follows: bool,
        cx: &mut Context<'_>,
    ) -> Option<Self> {
        let Some(room) = cx.hall.races.find(code) else {
            cx.tell(Remark::RoomClosed);
            return None;
        };
        if !is_member {
            return Some(Self::spectate(room, cx));
        }
        if room.apply(cx.hall, cx.who().id, Action::Appear(cx.who().clone())).is_ok() {
            return Some(Self::rejoin(room, follows, cx));
        }
        cx.tell(match room.view(cx.who().id).role {
            Role::PutOut => Remark::PutOut,
            Role::None => Remark::RoomClosed,
            Role::Member(_) | Role::Outsider => Remark::LeftRoom,
        });
        None
    }

    pub fn tag(&self) -> Tag {
        self.0.tag()
    }

    fn welcome(&mut self, cx: &mut Context<'_>) {
        if self.0.is_to_move() {
            self.0.on_started(cx);
            cx.tell(Event::RaceProgress(self.0.race_view()));
        } else {
            self.0.tell_code(cx);
            self.0.show(cx);
        }
        if cx.who().name.is_guest() {
            cx.tell(Remark::NameTip);
        }
    }

    fn apply(&self, action: Action, cx: &Context<'_>) -> Result<Option<race::Event>, CommandError> {
        Ok(self.0.room.apply(cx.hall, cx.who().id, action)?)
    }

    fn obey_as_member(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        Some(match command {
            Command::Dig(_) | Command::Steps(_) => self.play(command, cx),
            Command::Mark(cell) => self.mark(*cell, cx),
            Command::Choice(_) | Command::Size(_) => Err(match self.0.board() {
                _ if !self.0.is_running() => CommandError::RaceNotRunning,
                Some(board) if self.0.is_to_move() => moves::wrong_kind(board.kind),
                Some(_) => CommandError::GameOver,
                None => CommandError::OnlyWatching,
            }),
            Command::Advise(_) => Err(CommandError::CoachBarred),
            Command::Again => self.apply(Action::Reopen, cx).map(|_| self.0.show(cx)),
            Command::Host(HostCommand::Kick(target)) => return self.put_out(target, cx),
            Command::Join(code, name) if self.is_this_room(code) => self.enter(name.as_deref(), cx),
            Command::Watch(target)
                if target.as_ref().is_none_or(|code| self.is_this_room(code)) =>
            {
                self.only_watch(cx)
            }
            Command::Resume(code) if self.is_own_code(code) => {
                cx.call_attention();
                self.0.show(cx);
                Ok(())
            }
            // One player has one row in a race, and must not lose it for nothing.
            Command::Resume(code) if self.0.board().is_some() && self.is_room_mates_code(code) => {
                Err(CommandError::RaceRunning)
            }
            _ => return None,
        })
    }

    fn play(&mut self, command: &Command, cx: &mut Context<'_>) -> Done {
        let (last, done) = moves::make(command, cx, |next, cx| self.make_move(next, cx));
        let Some(seen) = last else {
            // The time may have run out with this very move.
            self.0.listen(cx);
            return done;
        };
        let (kind, score, ending) = (seen.kind, seen.score(), seen.ending());
        cx.tell(Event::Board(seen));
        if let Some(ending) = ending {
            cx.tell(Event::Finished { kind, ending, score });
            self.0.on_finished(self.0.own().and_then(|own| own.game), cx);
        }
        self.0.listen(cx);
        if self.0.is_running() {
            cx.tell(Event::RaceProgress(self.0.race_view()));
            ending.inspect(|_| cx.tell(Remark::WaitingForOthers));
        }
        done
    }

    fn make_move(&self, next: Move, cx: &Context<'_>) -> Result<(Played, Arc<Seen>), CommandError> {
        match self.apply(Action::Move(next), cx)? {
            Some(race::Event::Played(played, seen)) => Ok((*played, seen)),
            _ => Err(CommandError::NoGame),
        }
    }

    fn mark(&mut self, cell: Cell, cx: &mut Context<'_>) -> Done {
        if let Some(race::Event::Marked(marked, seen)) = self.apply(Action::Mark(cell), cx)? {
            cx.tell(Event::Marked(cell, marked));
            cx.tell(Event::Board(seen));
        }
        self.0.listen(cx);
        Ok(())
    }

    fn run(&mut self, command: &RoomCommand, cx: &mut Context<'_>) -> Done {
        orders::give(&self.0.room, command, cx)?;
        match command {
            RoomCommand::Bot(_) | RoomCommand::PutOut(_) => self.0.show(cx),
            _ => drop(self.0.listen(cx)),
        }
        Ok(())
    }

    /// `None` leaves the target to the host's `kick`, which ends a connection.
    fn put_out(&mut self, target: &str, cx: &mut Context<'_>) -> Option<Done> {
        let found = self.0.room.read(|race| {
            race.find(&Target(target.into())).is_ok_and(|(id, _)| race.has_member(id))
        });
        let is_meant = !cx.caller.is_host || (found && self.0.is_opener());
        is_meant.then(|| self.run(&RoomCommand::PutOut(target.into()), cx))
    }

    /// One who has only watched gets a board, if a race runs.
    fn enter(&mut self, name: Option<&str>, cx: &mut Context<'_>) -> Done {
        if let Some(name) = name.map(|name| naming::check(name, cx)).transpose()? {
            cx.rename(name);
            self.renamed(cx);
        }
        if self.0.board().is_some() {
            self.0.show(cx);
            return Ok(());
        }
        self.apply(Action::Enter(true), cx)?;
        self.0.wants_standings = false;
        self.0.listen(cx);
        cx.tell(Remark::Joined { is_late: self.0.is_to_move() });
        self.welcome(cx);
        Ok(())
    }

    /// In place of playing, or once one's own game has ended.
    fn only_watch(&mut self, cx: &mut Context<'_>) -> Done {
        if self.0.is_to_move() || !self.0.is_running() {
            self.apply(Action::Enter(false), cx)?;
        }
        self.0.wants_standings = true;
        cx.tell(Remark::OnlyWatching);
        self.0.show(cx);
        Ok(())
    }

    fn is_this_room(&self, code: &str) -> bool {
        RaceCode::read(code) == Some(self.0.room.code)
    }

    fn is_own_code(&self, code: &str) -> bool {
        self.0.own().is_some_and(|own| own.code == ResumeCode::read(code))
    }

    fn is_room_mates_code(&self, code: &str) -> bool {
        ResumeCode::read(code)
            .is_some_and(|code| self.0.room.read(|race| race.holder_of(code).is_some()))
    }

    /// Whether the player is the opener of a race that others are waiting for, or playing.
    fn leads_others(&self, me: PlayerId) -> bool {
        let (standings, is_other) =
            (self.0.standings(), |row: &Standing| row.bot.is_none() && row.id != me);
        self.0.is_opener() && standings.phase != Phase::Over && standings.rows.iter().any(is_other)
    }
}

impl Activity for Racer {
    fn prompt(&self) -> Prompt {
        match self.0.is_member {
            false => Prompt::Watching,
            true if self.0.is_to_move() => moves::prompt(self.0.standings().kind),
            true => Prompt::Room { phase: self.0.standings().phase, may_run: self.0.may_run() },
        }
    }

    fn sight(&self) -> ActivityView {
        ActivityView {
            stage: if self.0.is_member { Stage::Racing } else { Stage::Watching(None) },
            game: self.0.game(),
            resume_code: self.0.own().and_then(|own| own.code),
            race: Some(self.0.race_view()),
            duel: None,
            prompt: self.prompt(),
        }
    }

    fn show(&mut self, cx: &mut Context<'_>) {
        self.0.show(cx);
    }

    fn obey(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        Some(match command {
            Command::Replay(_) | Command::Review(Some(_)) if self.0.is_running() => {
                Err(CommandError::RaceRunning)
            }
            Command::Review(None) | Command::Lesson(_) if self.0.is_running() => {
                Err(CommandError::GameNotOver)
            }
            Command::Standings => self.apply(Action::Refresh, cx).and_then(|_| {
                self.0.listen(cx);
                self.0.list_results(cx);
                cx.answer(Event::Standings(self.0.race_view(), usize::MAX))
            }),
            // The places in sight are no results, and a top ten is out of sight.
            Command::Host(HostCommand::RemoveRank(None, _))
                if self.0.is_host && cx.memory.listing.is_none() =>
            {
                Err(CommandError::NoSuchRank)
            }
            Command::Room(order) if self.0.is_member || self.0.is_host => self.run(order, cx),
            Command::InRoom(code, Some(order)) if self.is_this_room(code) => self.run(order, cx),
            _ if self.0.is_member => return self.obey_as_member(command, cx),
            Command::Again if self.0.is_host => self.run(&RoomCommand::Again(None), cx),
            Command::Again => Err(CommandError::NotInRace),
            Command::Watch(Some(code)) if self.is_this_room(code) => {
                self.0.show(cx);
                Ok(())
            }
            _ => Err(spectator::refusal(command)?),
        })
    }

    fn warning(&self, command: &Command, cx: &Context<'_>) -> Result<Option<Remark>, CommandError> {
        let stays = match command {
            Command::Join(code, _) | Command::Watch(Some(code)) => self.is_this_room(code),
            Command::Resume(code) => self.is_own_code(code),
            _ => *command == Command::Again,
        };
        let has_a_game = self.0.is_to_move();
        // `menu` can mean nothing else, but a slip must not cost a teacher the room.
        let is_a_slip = self.leads_others(cx.who().id) && *command != Command::Menu;
        // A review invites `retry`, and does not say that it leads out of the room.
        let is_unaware = self.0.is_member && matches!(command, Command::Retry(_));
        let is_at_stake = has_a_game || is_a_slip || is_unaware;
        Ok((is_at_stake && !stays && starting::would_leave(command, cx)?)
            .then_some(Remark::LeavingRace))
    }

    fn catch_up(&mut self, cx: &mut Context<'_>) {
        self.0.tell_what_is_stored(cx);
        self.0.listen(cx);
    }

    fn renamed(&mut self, cx: &mut Context<'_>) {
        if self.0.is_member {
            self.apply(Action::Appear(cx.who().clone()), cx).ok();
            self.0.listen(cx);
        }
    }

    fn became_host(&mut self, cx: &mut Context<'_>) {
        self.0.is_host = true;
        self.apply(Action::Hold(cx.caller.rights()), cx).ok();
        self.0.listen(cx);
    }

    fn renew_code(&mut self, cx: &mut Context<'_>) {
        let code = cx.hall.roll(ResumeCode::random);
        if self.0.is_member && self.apply(Action::NewCode(code), cx).is_ok() {
            cx.memory.last_code = Some(code);
            self.0.listen(cx);
            self.0.tell_code(cx);
        }
    }

    fn leave(self: Box<Self>, cx: &mut Context<'_>) {
        self.0.room.unfollow(cx.who().id);
        if self.0.is_member && self.apply(Action::Leave, cx).is_ok() {
            cx.tell(Remark::LeftRoom);
        }
    }

    fn step_away(self: Box<Self>, cx: &mut Context<'_>) {
        self.0.room.unfollow(cx.who().id);
        if self.0.is_member {
            self.apply(Action::StepAway, cx).ok();
        }
    }

    fn place(&self) -> Place {
        let Follower { ref room, is_member, wants_standings: follows, .. } = self.0;
        Place::Room { code: Text(room.code), is_member, follows }
    }
}
