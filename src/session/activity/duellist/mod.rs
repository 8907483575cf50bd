//! Being in a duel's room: a command becomes an action.

mod news;

use news::End;

use std::sync::Arc;

use super::{Behaviour, Status};
use crate::command::{
    Command, DuelRequest, ListCommand, Opponent, PlayCommand, RoomCommand, StartCommand,
};
use crate::game::{Cell, Kind, Move, Side};
use crate::hall::{Bookmark, Doing, GameView, Room, StatusBoard, Update, WatchEnd};
use crate::matches::duel::{self, Action, Duel, Phase, View};
use crate::matches::{CommonAction, Presence, Refused};
use crate::players::{ResumeCode, Target};
use crate::session::context::{Context, Done};
use crate::session::handlers::{duels, leaving, names, rankings, scores};
use crate::session::state::board_events;
use crate::view::error::{CommandError, DuelError, GameError, StudyError};
use crate::view::event::{DuelEvent, Event, GameEvent};
use crate::view::state::{ActivityKind, ActivityView, Prompt};
use crate::view::text::Digger;

pub struct Duellist {
    statuses: Arc<StatusBoard>,
    room: Arc<Room<Duel>>,
    bookmark: Bookmark,
    /// As the player last heard of it.
    view: Arc<View>,
    end: Option<End>,
    is_warned: bool,
    /// The opponent refuses spectators.
    is_private: bool,
}

impl Duellist {
    /// `None` if the room is no longer the player's.
    pub fn enter(
        room: Arc<Room<Duel>>,
        statuses: Arc<StatusBoard>,
        is_back: bool,
        cx: &mut Context<'_>,
    ) -> Option<Box<Self>> {
        let me = cx.who().id;
        let mut bookmark = room.follow(me, &cx.caller.client, false);
        let Update { view, receipt, .. } = room.update(me, &mut bookmark);
        let view = Arc::new(view.inspect_err(|_| room.unfollow(me)).ok()?);
        let mut own = Box::new(Self {
            statuses,
            room,
            bookmark,
            view,
            end: None,
            is_warned: false,
            is_private: false,
        });
        match own.view.phase {
            Phase::Waiting => {}
            Phase::Running => own.tell_start(is_back, cx),
            Phase::Over => own.note_end(receipt, cx),
        }
        own.show_to_spectators(None, cx);
        if own.end.is_none() {
            own.show(cx);
        }
        Some(own)
    }

    /// Returns to the player's duel. One who was waiting looks again, since others may have come to wait meanwhile.
    pub fn come_back(
        mut room: Arc<Room<Duel>>,
        statuses: Arc<StatusBoard>,
        cx: &mut Context<'_>,
    ) -> Option<Box<Self>> {
        let me = cx.who().id;
        if let Ok(view @ View { phase: Phase::Waiting, .. }) = room.view(me) {
            room.apply(me, Action::Leave(view.number)).ok();
            room = duels::meet(&request_like(&view, Opponent::Anybody), cx).ok()?;
        } else {
            room.apply(me, CommonAction::Appear(cx.entrant())).ok()?;
        }
        Self::enter(room, statuses, true, cx)
    }

    fn apply(
        &self,
        action: impl Into<Action>,
        cx: &Context<'_>,
    ) -> Result<Option<duel::Event>, CommandError> {
        self.room.apply(cx.who().id, action).map_err(|refused| match refused {
            Refused::Closed | Refused::NotMember => GameError::NoGame.into(),
            other => other.into(),
        })
    }

    fn dig(&mut self, cell: Cell, cx: &mut Context<'_>) -> Done {
        let dug = self.apply(Action::Move(Move::Dig(cell)), cx);
        // The time may have run out with this very dig.
        self.listen(cx);
        dug.map(drop)
    }

    fn mark(&mut self, cell: Cell, cx: &mut Context<'_>) -> Done {
        if let Some(duel::Event::Marked(marked)) = self.apply(Action::Mark(cell), cx)? {
            cx.tell(GameEvent::marked(cell, marked));
        }
        if !self.listen(cx) {
            self.show(cx);
        }
        Ok(())
    }

    /// With somebody else, if the opponent has left.
    fn play_again(&mut self, cx: &mut Context<'_>) -> Done {
        names::check_may_play(cx)?;
        if self.others_presence() == Some(Presence::Left) {
            return self.move_on(Opponent::Anybody, cx);
        }
        self.tell_end(cx);
        self.apply(Action::Rematch(cx.dice().seed()), cx)?;
        if !self.listen(cx) {
            self.view
                .other
                .as_ref()
                .inspect(|it| cx.tell(DuelEvent::RematchAsked { name: it.name().clone() }));
        }
        Ok(())
    }

    /// To another duel of the same size.
    fn move_on(&mut self, opponent: Opponent, cx: &mut Context<'_>) -> Done {
        let room = duels::meet(&request_like(&self.view, opponent), cx)?;
        self.give_up(cx);
        match Self::enter(room, self.statuses.clone(), false, cx) {
            Some(next) => {
                *self = *next;
                cx.call_attention();
            }
            None => cx.go_to_menu(),
        }
        Ok(())
    }

    fn give_up(&mut self, cx: &mut Context<'_>) {
        if self.view.phase == Phase::Running {
            self.apply(Action::Concede, cx).ok();
            self.listen(cx);
        }
        self.tell_end(cx);
        if let Some(end) = self.end.as_ref().filter(|end| !end.is_stored && self.view.is_rated) {
            rankings::tell_rating(self.view.game.as_ref().and_then(|it| it.0), end.receipt, cx);
        }
        self.room.unfollow(cx.who().id);
        self.apply(Action::Leave(self.view.number), cx).ok();
        cx.caller.status.show(None, None);
    }

    /// Whether the wish is for what the player has asked for already, or is in the midst of.
    fn is_under_way(&self, request: &DuelRequest) -> bool {
        let View { phase, invited, other, kind, .. } = &*self.view;
        let awaited = match phase {
            Phase::Waiting => invited.as_ref().map(|(id, name)| (*id, name)),
            Phase::Running | Phase::Over => other.as_ref().map(|it| (it.id(), it.name())),
        };
        let is_the_same = match (&request.opponent, awaited) {
            (Opponent::Anybody, None) => true,
            (Opponent::Player(typed), Some((id, name))) => Target(typed.clone()).means(id, name),
            _ => false,
        };
        let size = request.setting.unwrap_or(Kind::USUAL_DUEL.setting());
        is_the_same && size == kind.setting() && self.others_presence() != Some(Presence::Left)
    }

    fn is_own_code(&self, command: &Command) -> bool {
        matches!(command, Command::Start(StartCommand::Resume(code)) if ResumeCode::read(code) == self.view.own.seat.code)
    }

    fn others_presence(&self) -> Option<Presence> {
        self.view.other.as_ref().map(|other| other.seat.presence())
    }

    fn turn(&self) -> Option<Side> {
        self.view.game.as_ref()?.1.duel()?.turn()
    }

    /// What lay hidden is shown once the disk has the duel's end.
    fn shown(&self) -> Option<GameView> {
        let ((id, seen), other) = self.view.game.as_ref().zip(self.view.other.as_ref())?;
        let fully_revealed =
            self.end.as_ref().filter(|end| end.is_stored).map(|end| &end.fully_revealed);
        let (seen, opponent) =
            (fully_revealed.unwrap_or(seen).clone(), Arc::new(other.name().clone()));
        Some(GameView { id: *id, seen, opponent: Some(opponent) })
    }
}

fn request_like(view: &View, opponent: Opponent) -> DuelRequest {
    DuelRequest { opponent, setting: Some(view.kind.setting()) }
}

impl Behaviour for Duellist {
    fn prompt(&self) -> Prompt {
        match (self.view.phase, self.turn()) {
            (_, Some(Side::Own)) => Prompt::Dig,
            (Phase::Over, _) if !self.view.own.wants_rematch => Prompt::Again,
            (Phase::Over, _) if self.others_presence() == Some(Presence::Left) => Prompt::Again,
            (phase, _) => Prompt::Duel(phase),
        }
    }

    fn view(&self) -> ActivityView {
        let game = self.shown();
        ActivityView {
            kind: ActivityKind::Duelling,
            resume_code: game.as_ref().and(self.view.own.seat.code),
            game,
            duel: Some(self.view.clone()),
            prompt: self.prompt(),
            ..ActivityView::MENU
        }
    }

    fn status(&self) -> Status {
        let View { code, kind, phase, game, .. } = &*self.view;
        let found = game.as_ref().and_then(|(_, seen)| Some(seen.duel()?.found()));
        let doing = match phase {
            Phase::Waiting | Phase::Running => Doing::Duelling { code: *code, kind: *kind, found },
            Phase::Over => Doing::Nothing,
        };
        Status {
            doing,
            unwatchable: self.is_private.then_some(WatchEnd::PrivateDuel),
            is_pressed: *phase == Phase::Running,
            table: None,
        }
    }

    fn show(&mut self, cx: &mut Context<'_>) {
        let View { kind, time_left, invited, .. } = &*self.view;
        match (self.shown(), invited) {
            (Some(game), _) => cx.tell_all(board_events(&game, Digger::Oneself(*time_left))),
            (None, Some((_, name))) => {
                cx.tell(DuelEvent::InvitationSent { name: name.clone(), kind: *kind })
            }
            (None, None) => cx.tell(DuelEvent::SeekingDuel { kind: *kind }),
        }
    }

    fn obey(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        let phase = self.view.phase;
        Some(match (command, phase) {
            (Command::Play(PlayCommand::Dig(cell)), _) => self.dig(*cell, cx),
            (Command::Play(PlayCommand::Mark(cell)), _) => self.mark(*cell, cx),
            (Command::List(ListCommand::Scores(None)), _) => scores::show(self.view.kind, None, cx),
            (Command::Play(PlayCommand::Advise(_)), _) => Err(StudyError::CoachBarred.into()),
            (
                Command::Play(PlayCommand::Steps(_)) | Command::Choice(_) | Command::Size(_),
                Phase::Running,
            ) => Err(GameError::CellNeeded.into()),
            (_, Phase::Running) if waits_for_the_end(command) => Err(DuelError::InDuel.into()),
            (Command::Again, Phase::Over) => self.play_again(cx),
            (Command::Yes, Phase::Over) if self.prompt() == Prompt::Again => self.play_again(cx),
            (Command::Start(StartCommand::Duel(request)), Phase::Over)
                if self.is_under_way(request) =>
            {
                self.play_again(cx)
            }
            (Command::Room(RoomCommand::Bot(level)), _) => self.move_on(Opponent::Bot(*level), cx),
            (Command::Start(StartCommand::Duel(request)), Phase::Waiting)
                if self.is_under_way(request) =>
            {
                return self.obey(&Command::Again, cx);
            }
            _ if *command == Command::Again || self.is_own_code(command) => {
                cx.call_attention();
                self.show(cx);
                Ok(())
            }
            _ => return None,
        })
    }

    fn warning(&self, command: &Command, cx: &Context<'_>) -> Result<Option<Event>, CommandError> {
        let stays = waits_for_the_end(command) || self.is_own_code(command);
        let is_at_stake = self.view.phase == Phase::Running && !stays;
        Ok((is_at_stake && leaving::would_leave(command, cx)?)
            .then_some(DuelEvent::LeavingDuel.into()))
    }

    fn catch_up(&mut self, cx: &mut Context<'_>) {
        self.tell_end(cx);
        self.listen(cx);
    }

    fn renamed(&mut self, cx: &mut Context<'_>) {
        self.apply(CommonAction::Appear(cx.entrant()), cx).ok();
        self.listen(cx);
    }

    fn renew_code(&mut self, cx: &mut Context<'_>) {
        self.apply(CommonAction::NewCode(cx.dice().roll(ResumeCode::random)), cx).ok();
        self.listen(cx);
        if self.view.game.is_some() {
            self.tell_code(cx);
        }
    }

    fn leave(&mut self, cx: &mut Context<'_>) {
        self.give_up(cx);
    }

    fn step_away(&mut self, cx: &mut Context<'_>) {
        self.room.unfollow(cx.who().id);
        self.apply(CommonAction::StepAway, cx).ok();
    }
}

/// The clock would run on behind a replay, and a double tap must not give up the duel that it began.
fn waits_for_the_end(command: &Command) -> bool {
    matches!(
        command,
        Command::Start(StartCommand::Duel(_))
            | Command::Again
            | Command::Room(RoomCommand::Bot(_))
            | Command::Study(_)
    )
}
