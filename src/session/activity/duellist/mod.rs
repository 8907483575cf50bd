//! A player in a duel's room. Their commands become actions of the duel.

mod news;

use std::sync::Arc;

use super::{Behaviour, Status};
use crate::command::{
    Command, DuelRequest, ListCommand, Opponent, PlayCommand, RoomCommand, StartCommand,
};
use crate::game::{Cell, Kind, Move, Side};
use crate::hall::{Bookmark, Doing, GameView, Room, StatusBoard, Update, WatchEnd};
use crate::ids::GameId;
use crate::matches::duel::{self, Action, Duel, Phase, View};
use crate::matches::{CommonAction, Presence, Refused};
use crate::players::{ResumeCode, Target};
use crate::session::context::{Context, Done, Effect};
use crate::session::handlers::{duels, leaving, names, rankings, scores};
use crate::session::state::board_events;
use crate::view::error::{CommandError, DuelError, GameError, StudyError};
use crate::view::event::{DuelEvent, Event, GameEvent};
use crate::view::state::{ActivityKind, ActivityView, Prompt};
use crate::view::text::Digger;
use news::End;

pub struct Duellist {
    statuses: Arc<StatusBoard>,
    room: Arc<Room<Duel>>,
    bookmark: Bookmark,
    /// The duel as the player last heard of it.
    view: Arc<View>,
    end: Option<End>,
    /// The player has been told to hurry with this dig.
    is_warned: bool,
    /// The opponent refuses spectators.
    is_private: bool,
}

impl Duellist {
    /// Returns `None` if the room is no longer the player's.
    pub fn enter(
        room: Arc<Room<Duel>>,
        statuses: Arc<StatusBoard>,
        is_back: bool,
        cx: &mut Context<'_>,
    ) -> Option<Box<Self>> {
        let me = cx.who().id;
        let mut bookmark = room.follow(me, &cx.caller.client, false);
        let Update { view, receipt, .. } = room.update(me, &mut bookmark);
        let Ok(view) = view.map(Arc::new) else {
            room.unfollow(me);
            return None;
        };
        let mut this =
            Self { statuses, room, bookmark, view, end: None, is_warned: false, is_private: false };
        match this.view.phase {
            Phase::Waiting => {}
            Phase::Running => this.tell_start(is_back, cx),
            Phase::Over => this.note_end(receipt, cx),
        }
        this.show_to_spectators(None, cx);
        if this.end.is_none() {
            this.show(cx);
        }
        Some(Box::new(this))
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

    /// Asks for a rematch, or looks for somebody else if the opponent has left.
    fn play_again(&mut self, cx: &mut Context<'_>) -> Done {
        names::check_may_play(cx)?;
        if self.has_opponent_left() {
            return self.move_on(Opponent::Anybody, cx);
        }
        self.tell_end(cx);
        self.apply(Action::Rematch(cx.dice().seed()), cx)?;
        if !self.listen(cx)
            && let Some(other) = &self.view.other
        {
            cx.tell(DuelEvent::RematchAsked { name: other.name().clone() });
        }
        Ok(())
    }

    /// Leaves for another duel of the same size.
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
            // The room may have just closed for this player, which must not end their next activity.
            cx.out.effect.take_if(|effect| matches!(effect, Effect::ToMenu));
        }
        self.tell_end(cx);
        if let Some(end) = self.end.as_ref().filter(|end| !end.is_stored && self.view.is_rated) {
            rankings::tell_rating(self.game_id(), end.receipt, cx);
        }
        self.room.unfollow(cx.who().id);
        self.apply(Action::Leave(self.view.number), cx).ok();
        cx.caller.status.show(None, None);
    }

    /// Whether the request is for what the player has asked for already, or is in the midst of.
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
        is_the_same && size == kind.setting() && !self.has_opponent_left()
    }

    fn is_own_code(&self, command: &Command) -> bool {
        self.view.own.seat.code.is_some_and(|code| command.resumes(code))
    }

    fn has_opponent_left(&self) -> bool {
        self.view.other.as_ref().is_some_and(|other| other.seat.presence() == Presence::Left)
    }

    fn game_id(&self) -> Option<GameId> {
        self.view.game.as_ref().and_then(|&(id, _)| id)
    }

    fn turn(&self) -> Option<Side> {
        self.view.game.as_ref()?.1.duel()?.turn()
    }

    /// What lay hidden is shown once the disk has the duel's end.
    fn shown(&self) -> Option<GameView> {
        let (id, seen) = self.view.game.as_ref()?;
        let opponent = Arc::new(self.view.other.as_ref()?.name().clone());
        let stored_end = self.end.as_ref().filter(|end| end.is_stored);
        let seen = stored_end.map_or(seen, |end| &end.fully_revealed).clone();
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
            (Phase::Over, _) if !self.view.own.wants_rematch || self.has_opponent_left() => {
                Prompt::Again
            }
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
            is_busy: *phase == Phase::Running,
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
        let warns =
            self.view.phase == Phase::Running && !stays && leaving::would_leave(command, cx)?;
        Ok(warns.then_some(DuelEvent::LeavingDuel.into()))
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

/// Whether the command is refused while the duel runs. The clock would run on behind a replay, and
/// a double tap must not give up the duel that it began.
fn waits_for_the_end(command: &Command) -> bool {
    matches!(
        command,
        Command::Start(StartCommand::Duel(_))
            | Command::Again
            | Command::Room(RoomCommand::Bot(_))
            | Command::Study(_)
    )
}
