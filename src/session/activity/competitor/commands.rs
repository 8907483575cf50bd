//! The commands that mean something in a tournament's room.

use super::Competitor;
use crate::command::{Command, HostCommand, PlayCommand, RoomCommand, StartCommand};
use crate::game::Move;
use crate::matches::race::Phase;
use crate::matches::tournament::{self, Action};
use crate::matches::{Match, TakesOrders, duel};
use crate::players::{ResumeCode, Target};
use crate::session::activity::{Behaviour, spectator};
use crate::session::context::{Context, Done};
use crate::session::handlers::tournaments;
use crate::view::error::{DuelError, GameError, StudyError, TournamentError};
use crate::view::event::{GameEvent, TournamentEvent};
use crate::view::state::{Cue, Prompt, TournamentView};

impl Competitor {
    pub(super) fn obey_in_room(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        Some(match command {
            Command::Standings => cx.answer(TournamentEvent::TournamentStandings {
                tournament: self.view.with_rows(TournamentView::ALL_ROWS),
            }),
            Command::Room(order) => self.run(order, cx),
            Command::InRoom(code, Some(order)) if self.room.has_code(code) => self.run(order, cx),
            Command::Again => self.run(&RoomCommand::Again(None), cx),
            Command::Start(StartCommand::Watch(code))
                if code.as_ref().is_none_or(|code| self.room.has_code(code)) =>
            {
                self.only_watch(cx)
            }
            _ if self.running_duel().is_some() => {
                return self.obey_in_duel(command, cx).or_else(|| self.obey_as_member(command, cx));
            }
            _ if self.is_member => return self.obey_as_member(command, cx),
            _ => Err(spectator::refusal(command)?),
        })
    }

    fn obey_as_member(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        Some(match command {
            Command::Ready => self.get_ready(cx),
            Command::Yes if self.prompt() == Prompt::Tournament(Cue::Ready) => self.get_ready(cx),
            Command::Stop if self.watched.is_some() => {
                self.wants_to_watch = false;
                self.listen(cx);
                cx.answer(TournamentEvent::NotShowing)
            }
            Command::Play(PlayCommand::Advise(_)) => Err(StudyError::CoachBarred.into()),
            Command::Play(_) | Command::Choice(_) | Command::Size(_) | Command::Resign => {
                Err(TournamentError::NoDuelNow.into())
            }
            Command::Host(HostCommand::Kick(target)) => return self.put_out(target, cx),
            Command::Start(StartCommand::Join(code, name)) if self.room.has_code(code) => {
                let joined = tournaments::take_seat(&self.room, name.as_deref(), self.code, cx);
                joined.map(|name| {
                    tournaments::welcome(&self.room, name, cx);
                    self.show_again(cx);
                })
            }
            // One player has one row, and must not lose it for nothing.
            Command::Start(StartCommand::Resume(code))
                if !self.is_own_code(command)
                    && self.standings().phase != Phase::Lobby
                    && ResumeCode::read(code)
                        .is_some_and(|code| self.room.read(|it| it.holder_of(code).is_some())) =>
            {
                Err(TournamentError::TournamentRunning.into())
            }
            _ if self.is_own_code(command) => {
                cx.call_attention();
                self.show(cx);
                Ok(())
            }
            _ => return None,
        })
    }

    fn obey_in_duel(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        Some(match command {
            Command::Play(PlayCommand::Dig(cell)) => {
                let dug = self.apply(Move::Dig(*cell));
                // The time may have run out with this very dig.
                self.listen(cx);
                dug.map(drop)
            }
            Command::Resign => self.apply(Action::Resign).map(|_| self.show_again(cx)),
            Command::Play(PlayCommand::Mark(cell)) => {
                self.apply(Action::Mark(*cell)).map(|answer| {
                    if let Some(tournament::Event::Duel(duel::Event::Marked(marked))) = answer {
                        cx.tell(GameEvent::marked(*cell, marked));
                    }
                    self.show_again(cx);
                })
            }
            Command::Play(PlayCommand::Steps(_)) | Command::Choice(_) | Command::Size(_) => {
                Err(GameError::CellNeeded.into())
            }
            // The clock would run on behind a replay.
            Command::Study(_) => Err(DuelError::InDuel.into()),
            _ => return None,
        })
    }

    fn show_again(&mut self, cx: &mut Context<'_>) {
        if !self.listen(cx) {
            self.show(cx);
        }
    }

    /// A `ready` that comes after the round has begun does no harm.
    fn get_ready(&mut self, cx: &mut Context<'_>) -> Done {
        if self.running_duel().is_some() {
            self.show(cx);
        } else {
            self.apply(Action::Ready)?;
            cx.tell(TournamentEvent::Ready);
            self.listen(cx);
        }
        Ok(())
    }

    fn run(&mut self, command: &RoomCommand, cx: &mut Context<'_>) -> Done {
        // Waiting makes the router let this activity catch up, so that the reply tells what has followed.
        tournaments::run(self.room.clone(), command, cx, |cx| {
            cx.wait_for_journal();
            Ok(())
        })?;
        let is_again_in_lobby =
            *command == RoomCommand::Again(None) && self.standings().phase == Phase::Lobby;
        if is_again_in_lobby || matches!(command, RoomCommand::Bot(_) | RoomCommand::PutOut(_)) {
            self.show_again(cx);
        }
        Ok(())
    }

    /// Returns `None` to leave the target to the host's `kick`, which ends a connection.
    fn put_out(&mut self, target: &str, cx: &mut Context<'_>) -> Option<Done> {
        let is_here = self.room.read(|it| {
            it.find(&Target(target.into())).is_ok_and(|(id, _)| it.seat_of(id).is_some())
        });
        let is_meant = !cx.caller.is_host || (is_here && self.view.is_opener);
        is_meant.then(|| self.run(&RoomCommand::PutOut(target.into()), cx))
    }

    /// In the lobby, the member gives up their place in the field. Later, they are shown duels again.
    fn only_watch(&mut self, cx: &mut Context<'_>) -> Done {
        if self.is_member && self.standings().phase == Phase::Lobby {
            self.apply(Action::OnlyWatch)?;
            cx.tell(TournamentEvent::OnlyWatching);
        }
        self.wants_to_watch = true;
        self.show_again(cx);
        Ok(())
    }
}
