//! A player in a duel's room. Their commands become actions of the duel.

use std::sync::Arc;

use super::{Behaviour, Status};
use crate::command::{
    Command, DuelRequest, ListCommand, Opponent, PlayCommand, RoomCommand, StartCommand,
};
use crate::game::{Cell, Kind, Move};
use crate::hall::{Bookmark, Room, StatusBoard, Update};
use crate::matches::duel::{self, Action, Closure, Duel, Phase, View};
use crate::matches::{CommonAction, Presence, Refused};
use crate::players::{ResumeCode, Target};
use crate::session::context::{Context, Done, Effect};
use crate::session::handlers::{duels, leaving, names, scores};
use crate::store::Receipt;

use crate::view::error::{CommandError, DuelError, GameError, StudyError};
use crate::view::event::{DialogueEvent, DuelEvent, Event, GameEvent};
use crate::view::state::{ActivityKind, ActivityView, Prompt};

use super::followed_duel::{DuelUpdate, FollowedDuel};

pub struct Duellist {
    statuses: Arc<StatusBoard>,
    room: Arc<Room<Duel>>,
    bookmark: Bookmark,
    duel: FollowedDuel,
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
        let Ok(view) = view else {
            room.unfollow(me);
            return None;
        };
        let duel = FollowedDuel::begin(update(&room, view, receipt), statuses.clone(), is_back, cx);
        Some(Box::new(Self { statuses, room, bookmark, duel }))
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
        self.duel.tell_end(cx);
        self.apply(Action::Rematch(cx.dice().seed()), cx)?;
        if !self.listen(cx)
            && let Some(other) = &self.duel.view.other
        {
            cx.tell(DuelEvent::RematchAsked { name: other.name().clone() });
        }
        Ok(())
    }

    /// Leaves for another duel of the same size.
    fn move_on(&mut self, opponent: Opponent, cx: &mut Context<'_>) -> Done {
        let room = duels::meet(&request_like(&self.duel.view, opponent), cx)?;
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
        if self.duel.view.phase == Phase::Running {
            self.apply(Action::Concede, cx).ok();
            self.listen(cx);
            // The room may have just closed for this player, which must not end their next activity.
            cx.out.effect.take_if(|effect| matches!(effect, Effect::ToMenu));
        }
        self.duel.tell_before_leaving(cx);
        self.room.unfollow(cx.who().id);
        self.apply(Action::Leave(self.duel.view.number), cx).ok();
    }

    /// Whether the request is for what the player has asked for already, or is in the midst of.
    fn is_under_way(&self, request: &DuelRequest) -> bool {
        let View { phase, invited, other, kind, .. } = &*self.duel.view;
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
        self.duel.view.own.seat.code.is_some_and(|code| command.resumes(code))
    }

    fn has_opponent_left(&self) -> bool {
        self.duel.view.other.as_ref().is_some_and(|other| other.seat.presence() == Presence::Left)
    }

    /// Tells what has happened since the player last heard. Returns whether that shows the board.
    fn listen(&mut self, cx: &mut Context<'_>) -> bool {
        let Update { news, view, receipt } = self.room.update(cx.who().id, &mut self.bookmark);
        match view {
            Ok(view) => self.duel.hear(update(&self.room, view, receipt), &news, cx),
            Err(why) => {
                self.tell_closure(why, cx);
                true
            }
        }
    }

    fn tell_closure(&self, why: Closure, cx: &mut Context<'_>) {
        self.room.unfollow(cx.who().id);
        cx.caller.status.show(None, None);
        cx.go_to_menu();
        match why {
            Closure::TakenOver => cx.tell(DialogueEvent::TakenOver),
            _ => cx.tell(DuelEvent::DuelClosed { reason: why }),
        }
    }
}

fn update(room: &Room<Duel>, view: View, receipt: Receipt) -> DuelUpdate {
    let past_game = || room.read(|duel| duel.past_game(view.own.id()).cloned());
    DuelUpdate { past_game: (view.phase == Phase::Over).then(past_game).flatten(), view, receipt }
}

fn request_like(view: &View, opponent: Opponent) -> DuelRequest {
    DuelRequest { opponent, setting: Some(view.kind.setting()) }
}

impl Behaviour for Duellist {
    fn prompt(&self) -> Prompt {
        match self.duel.view.phase {
            _ if self.duel.is_to_dig() => Prompt::Dig,
            Phase::Over if !self.duel.view.own.wants_rematch || self.has_opponent_left() => {
                Prompt::Again
            }
            phase => Prompt::Duel(phase),
        }
    }

    fn view(&self) -> ActivityView {
        let game = self.duel.shown();
        ActivityView {
            kind: ActivityKind::Duelling,
            resume_code: game.as_ref().and(self.duel.view.own.seat.code),
            game,
            duel: Some(self.duel.view.clone()),
            prompt: self.prompt(),
            ..ActivityView::MENU
        }
    }

    fn status(&self) -> Status {
        self.duel.status()
    }

    fn show(&mut self, cx: &mut Context<'_>) {
        self.duel.show(cx);
    }

    fn obey(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        let phase = self.duel.view.phase;
        Some(match (command, phase) {
            (Command::Play(PlayCommand::Dig(cell)), _) => self.dig(*cell, cx),
            (Command::Play(PlayCommand::Mark(cell)), _) => self.mark(*cell, cx),
            (Command::List(ListCommand::Scores(None)), _) => {
                scores::show(self.duel.view.kind, None, cx)
            }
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
            self.duel.view.phase == Phase::Running && !stays && leaving::would_leave(command, cx)?;
        Ok(warns.then_some(DuelEvent::LeavingDuel.into()))
    }

    fn catch_up(&mut self, cx: &mut Context<'_>) {
        self.duel.tell_end(cx);
        self.listen(cx);
    }

    fn renamed(&mut self, cx: &mut Context<'_>) {
        self.apply(CommonAction::Appear(cx.entrant()), cx).ok();
        self.listen(cx);
    }

    fn renew_code(&mut self, cx: &mut Context<'_>) {
        self.apply(CommonAction::NewCode(cx.dice().roll(ResumeCode::random)), cx).ok();
        self.listen(cx);
        if self.duel.view.game.is_some() {
            self.duel.tell_code(cx);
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
