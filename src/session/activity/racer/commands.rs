//! The commands that mean something in a race's room. Most become an action of the race.

use std::sync::Arc;

use super::Racer;
use crate::command::{Command, HostCommand, PlayCommand, RoomCommand, StartCommand, StudyCommand};
use crate::game::{Cell, Move, Played, Seen};
use crate::matches::TakesOrders;
use crate::matches::race::{self, Action};
use crate::players::Target;
use crate::session::activity::{Behaviour, moves, spectator};
use crate::session::context::{Context, Done};
use crate::session::handlers::{names, rooms};
use crate::session::state::finished_event;
use crate::view::error::{CommandError, GameError, PlayerError, RoomError, StudyError};
use crate::view::event::{GameEvent, RaceEvent};
use crate::view::state::RaceView;

impl Racer {
    pub(super) fn obey_in_room(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        Some(match command {
            Command::Study(study) if self.is_running() => Err(match study {
                StudyCommand::Replay(_) | StudyCommand::Review(Some(_)) => {
                    RoomError::RaceRunning.into()
                }
                StudyCommand::Review(None) | StudyCommand::Lesson(_) => {
                    StudyError::GameNotOver.into()
                }
                StudyCommand::Retry(_) | StudyCommand::Puzzle => return None,
            }),
            Command::Standings => self.apply(Action::Refresh).and_then(|_| {
                self.listen(cx);
                self.list_results(cx);
                cx.answer(RaceEvent::standings(self.race_view(), RaceView::ALL_ROWS))
            }),
            // The standings on show are no results yet, and the host has not been shown a top ten.
            Command::Host(HostCommand::RemoveRank(None, _))
                if self.is_host && cx.memory.listing.is_none() =>
            {
                Err(StudyError::NoSuchRank.into())
            }
            Command::Room(order) if self.is_member || self.is_host => self.run(order, cx),
            Command::InRoom(code, Some(order)) if self.room.has_code(code) => self.run(order, cx),
            _ if self.is_member => return self.obey_as_member(command, cx),
            Command::Again if self.is_host => self.run(&RoomCommand::Again(None), cx),
            Command::Again => Err(RoomError::NotInRace.into()),
            Command::Start(StartCommand::Watch(Some(code))) if self.room.has_code(code) => {
                self.show_room(cx);
                Ok(())
            }
            _ => Err(spectator::refusal(command)?),
        })
    }

    fn obey_as_member(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        Some(match command {
            Command::Play(moves @ (PlayCommand::Dig(_) | PlayCommand::Steps(_))) => {
                self.play(moves, cx)
            }
            Command::Play(PlayCommand::Mark(cell)) => self.mark(*cell, cx),
            Command::Choice(_) | Command::Size(_) => Err(match self.board() {
                _ if !self.is_running() => RoomError::RaceNotRunning.into(),
                Some(board) if self.is_to_move() => moves::not_a_move(board.kind),
                Some(_) => GameError::GameOver.into(),
                None => PlayerError::OnlyWatching.into(),
            }),
            Command::Play(PlayCommand::Advise(_)) => Err(StudyError::CoachBarred.into()),
            Command::Again => self.apply(Action::Reopen).map(|_| self.show_room(cx)),
            Command::Host(HostCommand::Kick(target)) => return self.put_out(target, cx),
            Command::Start(StartCommand::Join(code, name)) if self.room.has_code(code) => {
                self.take_part(name.as_deref(), cx)
            }
            Command::Start(StartCommand::Watch(target))
                if target.as_ref().is_none_or(|code| self.room.has_code(code)) =>
            {
                self.only_watch(cx)
            }
            _ if self.is_own_code(command) => {
                cx.call_attention();
                self.show_room(cx);
                Ok(())
            }
            // One player has one row in a race, and must not lose it for nothing.
            Command::Start(StartCommand::Resume(code))
                if self.board().is_some() && self.is_room_mates_code(code) =>
            {
                Err(RoomError::RaceRunning.into())
            }
            _ => return None,
        })
    }

    fn play(&mut self, command: &PlayCommand, cx: &mut Context<'_>) -> Done {
        let (last, done) = moves::make(command, false, cx, |next, _| self.make_move(next));
        let Some(seen) = last else {
            // The time may have run out with this very move.
            self.listen(cx);
            return done;
        };
        let finished = finished_event(&seen);
        let has_finished = finished.is_some();
        cx.tell(GameEvent::Board(seen));
        cx.tell_all(finished);
        if has_finished {
            match self.own().and_then(|own| own.game) {
                Some(id) => cx.confirm_stored(cx.receipt(), GameEvent::GameId { id })?,
                None => cx.wait_for_journal(),
            }
        }
        self.listen(cx);
        if self.is_running() {
            cx.tell(RaceEvent::Progress(Box::new(self.race_view())));
            if has_finished {
                cx.tell(RaceEvent::WaitingForOthers);
            }
        }
        done
    }

    fn make_move(&self, next: Move) -> Result<(Played, Arc<Seen>), CommandError> {
        match self.apply(Action::Move(next))? {
            Some(race::Event::Played(played, seen)) => Ok((*played, seen)),
            _ => Err(GameError::NoGame.into()),
        }
    }

    fn mark(&mut self, cell: Cell, cx: &mut Context<'_>) -> Done {
        if let Some(race::Event::Marked(marked, seen)) = self.apply(Action::Mark(cell))? {
            cx.tell(GameEvent::marked(cell, marked));
            cx.tell(GameEvent::Board(seen));
        }
        self.listen(cx);
        Ok(())
    }

    fn run(&mut self, command: &RoomCommand, cx: &mut Context<'_>) -> Done {
        rooms::run(&self.room, command, cx)?;
        match command {
            RoomCommand::Bot(_) | RoomCommand::PutOut(_) => self.show_room(cx),
            _ => drop(self.listen(cx)),
        }
        Ok(())
    }

    /// Returns `None` to leave the target to the host's `kick`, which ends a connection.
    fn put_out(&mut self, target: &str, cx: &mut Context<'_>) -> Option<Done> {
        let found = self.room.read(|race| {
            race.find(&Target(target.into())).is_ok_and(|(id, _)| race.has_member(id))
        });
        let is_meant = !cx.caller.is_host || (found && self.is_opener());
        is_meant.then(|| self.run(&RoomCommand::PutOut(target.into()), cx))
    }

    /// Obeys `join` inside the room. One who has only watched gets a board, if a race runs.
    fn take_part(&mut self, name: Option<&str>, cx: &mut Context<'_>) -> Done {
        if let Some(typed) = name {
            names::rename(names::check(typed, cx)?, cx);
            self.renamed(cx);
        }
        if self.board().is_some() {
            self.show_room(cx);
            return Ok(());
        }
        self.apply(Action::Enter(true))?;
        self.wants_standings = false;
        self.listen(cx);
        cx.tell(RaceEvent::Joined { is_late: self.is_to_move() });
        self.welcome(cx);
        Ok(())
    }

    /// Follows the standings in place of playing, or once the player's own game has ended.
    fn only_watch(&mut self, cx: &mut Context<'_>) -> Done {
        if self.is_to_move() || !self.is_running() {
            self.apply(Action::Enter(false))?;
        }
        self.wants_standings = true;
        cx.tell(RaceEvent::OnlyWatching);
        self.show_room(cx);
        Ok(())
    }
}
