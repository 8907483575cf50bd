//! Being in a duel's room: a command becomes an action.

mod telling;

use std::sync::Arc;

use rand::RngExt;

use super::{Activity, ActivityView, Menu, moves};
use crate::game::{Cell, Kind, Move, Side};
use crate::hall::{Bookmark, DuelRoom, Shown, Update, count};
use crate::matches::Refused;
use crate::matches::duel::{self, Action, Phase, Presence, View};
use crate::players::{ResumeCode, Target};
use crate::session::command::{Command, DuelRequest, Opponent, RoomCommand};
use crate::session::context::Context;
use crate::session::{CommandError, Digger, Done, Event, Prompt, Remark, Stage};
use crate::session::{duels, rankings, registering, scores, starting};
use telling::End;

pub struct Duellist {
    room: DuelRoom,
    heard: Bookmark,
    /// As the player last heard of it.
    view: Arc<View>,
    end: Option<End>,
    is_warned: bool,
    /// The opponent refuses spectators.
    is_private: bool,
}

impl Duellist {
    /// `None` if the room is no longer the player's.
    pub fn enter(room: DuelRoom, is_back: bool, cx: &mut Context<'_>) -> Option<Self> {
        let me = cx.who().id;
        let mut heard = room.follow(me, &cx.caller.seat, false);
        let Update { view, receipt, .. } = room.update(me, &mut heard);
        let view = Arc::new(view.inspect_err(|_| room.unfollow(me)).ok()?);
        let mut own = Self { room, heard, view, end: None, is_warned: false, is_private: false };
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

    /// To whichever duel the player is in. Others may have come to wait while they were away.
    pub fn come_back(cx: &mut Context<'_>) -> Option<Self> {
        let (me, mut room) = (cx.who().id, cx.hall.duels.of_player(cx.who().id)?);
        if let Ok(view @ View { phase: Phase::Waiting, .. }) = room.view(me) {
            room.apply(cx.hall, me, Action::Leave(view.number)).ok();
            room = duels::meet(&wish_like(&view, Opponent::Anybody), cx).ok()?;
        } else {
            room.apply(cx.hall, me, Action::Appear(duels::entrant(cx))).ok()?;
        }
        Self::enter(room, true, cx)
    }

    fn apply(&self, action: Action, cx: &Context<'_>) -> Result<Option<duel::Event>, CommandError> {
        self.room.apply(cx.hall, cx.who().id, action).map_err(|refused| match refused {
            Refused::Closed | Refused::NotMember => CommandError::NoGame,
            other => other.into(),
        })
    }

    fn dig(&mut self, cell: Cell, cx: &mut Context<'_>) -> Done {
        let dug = self.apply(Action::Move(Move::Dig(cell)), cx);
        // The time may have run out with this very dig.
        self.listen(cx);
        dug.map(|_| count(&cx.hall.counters.moves))
    }

    fn mark(&mut self, cell: Cell, cx: &mut Context<'_>) -> Done {
        if let Some(duel::Event::Marked(marked)) = self.apply(Action::Mark(cell), cx)? {
            cx.tell(Event::Marked(cell, marked));
        }
        if !self.listen(cx) {
            self.show(cx);
        }
        Ok(())
    }

    /// With somebody else, if the opponent has left.
    fn play_again(&mut self, cx: &mut Context<'_>) -> Done {
        registering::check_may_play(cx)?;
        if self.others_presence() == Some(Presence::Left) {
            return self.move_on(Opponent::Anybody, cx);
        }
        self.tell_end(cx);
        self.apply(Action::Rematch(cx.hall.roll(|dice| dice.random())), cx)?;
        if !self.listen(cx) {
            self.view.other.as_ref().inspect(|it| cx.tell(Remark::RematchAsked(it.name().clone())));
        }
        Ok(())
    }

    /// To another duel of the same size.
    fn move_on(&mut self, opponent: Opponent, cx: &mut Context<'_>) -> Done {
        let room = duels::meet(&wish_like(&self.view, opponent), cx)?;
        self.give_up(cx);
        match Self::enter(room, false, cx) {
            Some(next) => cx.turn_to(next),
            None => cx.turn_to(Menu::default()),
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
        cx.caller.face.show(None, None);
    }

    /// Whether the wish is for what the player has asked for already, or is in the midst of.
    fn is_under_way(&self, wish: &DuelRequest) -> bool {
        let View { phase, invited, other, kind, .. } = &*self.view;
        let awaited = match phase {
            Phase::Waiting => invited.as_ref().map(|(id, name)| (*id, name)),
            Phase::Running | Phase::Over => other.as_ref().map(|it| (it.id(), it.name())),
        };
        let is_the_same = match (&wish.opponent, awaited) {
            (Opponent::Anybody, None) => true,
            (Opponent::Player(typed), Some((id, name))) => Target(typed.clone()).means(id, name),
            _ => false,
        };
        let size = wish.setting.unwrap_or(Kind::USUAL_DUEL.setting());
        is_the_same && size == kind.setting() && self.others_presence() != Some(Presence::Left)
    }

    fn is_own_code(&self, command: &Command) -> bool {
        matches!(command, Command::Resume(code) if ResumeCode::read(code) == self.view.own.code)
    }

    fn others_presence(&self) -> Option<Presence> {
        self.view.other.as_ref().map(|other| other.presence)
    }

    fn turn(&self) -> Option<Side> {
        self.view.game.as_ref()?.1.duel()?.turn()
    }

    /// What lay hidden is shown once the disk has the duel's end.
    fn shown(&self) -> Option<Shown> {
        let ((id, seen), other) = self.view.game.as_ref().zip(self.view.other.as_ref())?;
        let laid_bare = self.end.as_ref().filter(|end| end.is_stored).map(|end| &end.laid_bare);
        let (seen, opponent) = (laid_bare.unwrap_or(seen).clone(), Arc::new(other.name().clone()));
        Some(Shown { id: *id, seen, opponent: Some(opponent) })
    }
}

fn wish_like(view: &View, opponent: Opponent) -> DuelRequest {
    DuelRequest { opponent, setting: Some(view.kind.setting()) }
}

impl Activity for Duellist {
    fn prompt(&self) -> Prompt {
        match (self.view.phase, self.turn()) {
            (_, Some(Side::Own)) => Prompt::Dig,
            (Phase::Over, _) if !self.view.own.wants_rematch => Prompt::Again,
            (Phase::Over, _) if self.others_presence() == Some(Presence::Left) => Prompt::Again,
            (phase, _) => Prompt::Duel(phase),
        }
    }

    fn sight(&self) -> ActivityView {
        let game = self.shown();
        ActivityView {
            stage: Stage::Duelling { is_private: self.is_private },
            resume_code: game.as_ref().and(self.view.own.code),
            game,
            duel: Some(self.view.clone()),
            prompt: self.prompt(),
            ..ActivityView::MENU
        }
    }

    fn show(&mut self, cx: &mut Context<'_>) {
        let View { kind, time_left, invited, .. } = &*self.view;
        match (self.shown(), invited) {
            (Some(game), _) => moves::show(&game, Digger::Oneself(*time_left), cx),
            (None, Some((_, name))) => cx.tell(Remark::InvitationSent(name.clone(), *kind)),
            (None, None) => cx.tell(Remark::SeekingDuel(*kind)),
        }
    }

    fn obey(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        use Command as C;
        let phase = self.view.phase;
        Some(match (command, phase) {
            (C::Dig(cell), _) => self.dig(*cell, cx),
            (C::Mark(cell), _) => self.mark(*cell, cx),
            (C::Scores(None), _) => scores::show(self.view.kind, None, cx),
            (C::Advise(_), _) => Err(CommandError::CoachBarred),
            (C::Steps(_) | C::Choice(_) | C::Size(_), Phase::Running) => {
                Err(CommandError::CellNeeded)
            }
            (_, Phase::Running) if waits_for_the_end(command) => Err(CommandError::InDuel),
            (C::Again, Phase::Over) => self.play_again(cx),
            (C::Yes, Phase::Over) if self.prompt() == Prompt::Again => self.play_again(cx),
            (C::Duel(wish), Phase::Over) if self.is_under_way(wish) => self.play_again(cx),
            (C::Room(RoomCommand::Bot(level)), _) => self.move_on(Opponent::Bot(*level), cx),
            (C::Duel(wish), Phase::Waiting) if self.is_under_way(wish) => {
                return self.obey(&C::Again, cx);
            }
            _ if *command == C::Again || self.is_own_code(command) => {
                cx.call_attention();
                self.show(cx);
                Ok(())
            }
            _ => return None,
        })
    }

    fn warning(&self, command: &Command, cx: &Context<'_>) -> Result<Option<Remark>, CommandError> {
        let stays = waits_for_the_end(command) || self.is_own_code(command);
        let is_at_stake = self.view.phase == Phase::Running && !stays;
        Ok((is_at_stake && starting::would_leave(command, cx)?).then_some(Remark::LeavingDuel))
    }

    fn catch_up(&mut self, cx: &mut Context<'_>) {
        self.tell_end(cx);
        self.listen(cx);
    }

    fn renamed(&mut self, cx: &mut Context<'_>) {
        self.apply(Action::Appear(duels::entrant(cx)), cx).ok();
        self.listen(cx);
    }

    fn renew_code(&mut self, cx: &mut Context<'_>) {
        self.apply(Action::NewCode(cx.hall.roll(ResumeCode::random)), cx).ok();
        self.listen(cx);
        if self.view.game.is_some() {
            self.tell_code(cx);
        }
    }

    fn leave(mut self: Box<Self>, cx: &mut Context<'_>) {
        self.give_up(cx);
    }

    fn step_away(self: Box<Self>, cx: &mut Context<'_>) {
        self.room.unfollow(cx.who().id);
        self.apply(Action::StepAway, cx).ok();
    }
}

/// The clock would run on behind a replay, and a double tap must not give up the duel that it began.
fn waits_for_the_end(command: &Command) -> bool {
    use Command as C;
    matches!(command, C::Duel(_) | C::Again | C::Room(RoomCommand::Bot(_)))
        || matches!(command, C::Replay(_) | C::Review(_) | C::Lesson(_) | C::Retry(_))
}
