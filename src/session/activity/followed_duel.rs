//! A player's own duel as they have last heard of it, in a room of its own or in a tournament. This
//! turns the duel's news into the player's events.

use std::sync::Arc;
use std::time::Duration;

use super::Status;
use crate::game::{Outcome, Seen, Side};
use crate::hall::{Doing, GameView, StatusBoard, WatchEnd};
use crate::ids::GameId;
use crate::matches::duel::{self, Phase, View};
use crate::matches::{Play, Stakes};
use crate::session::context::Context;
use crate::session::handlers::rankings;
use crate::session::state::{PastGame, Rival, board_events, finished_event};
use crate::store::Receipt;
use crate::view::event::{DuelEvent, GameEvent};
use crate::view::text::Digger;

/// With so much time left for a dig, the player is warned.
const LAST_SECONDS: Duration = Duration::from_secs(10);

/// What is told of a duel's end, and what still waits for the disk.
struct End {
    receipt: Receipt,
    fully_revealed: Arc<Seen>,
    is_result_told: bool,
    is_stored: bool,
}

pub struct FollowedDuel {
    statuses: Arc<StatusBoard>,
    pub view: Arc<View>,
    end: Option<End>,
    /// The player has been told to hurry with this dig.
    is_warned: bool,
    /// The opponent refuses spectators.
    is_private: bool,
}

/// A duel at one moment.
pub struct DuelUpdate {
    pub view: View,
    /// The player's game, if the duel has ended.
    pub past_game: Option<Play>,
    /// This covers all that has happened in the duel.
    pub receipt: Receipt,
}

impl FollowedDuel {
    pub fn begin(
        DuelUpdate { view, past_game, receipt }: DuelUpdate,
        statuses: Arc<StatusBoard>,
        is_back: bool,
        cx: &mut Context<'_>,
    ) -> Self {
        let mut this =
            Self { statuses, view: Arc::new(view), end: None, is_warned: false, is_private: false };
        match this.view.phase {
            Phase::Waiting => {}
            Phase::Running => this.tell_start(is_back, cx),
            Phase::Over => this.note_end(past_game, receipt, cx),
        }
        this.show_to_spectators(None, cx);
        if this.end.is_none() {
            this.show(cx);
        }
        this
    }

    pub fn game_id(&self) -> Option<GameId> {
        self.view.game.as_ref().and_then(|&(id, _)| id)
    }

    pub fn is_running(&self) -> bool {
        self.view.phase == Phase::Running
    }

    pub fn is_to_dig(&self) -> bool {
        self.view.game.as_ref().and_then(|(_, seen)| seen.duel()?.turn()) == Some(Side::Own)
    }

    /// Whether the duel has ended, and its result waits for the disk.
    pub fn owes_result(&self) -> bool {
        self.end.as_ref().is_some_and(|end| !end.is_result_told)
    }

    /// What lay hidden is shown once the disk has the duel's end.
    pub fn shown(&self) -> Option<GameView> {
        let (id, seen) = self.view.game.as_ref()?;
        let opponent = Arc::new(self.view.other.as_ref()?.name().clone());
        let stored_end = self.end.as_ref().filter(|end| end.is_stored);
        let seen = stored_end.map_or(seen, |end| &end.fully_revealed).clone();
        Some(GameView { id: *id, seen, opponent: Some(opponent) })
    }

    pub fn status(&self) -> Status {
        let View { code, kind, phase, game, .. } = &*self.view;
        let found = game.as_ref().and_then(|(_, seen)| Some(seen.duel()?.found()));
        let doing = match phase {
            Phase::Waiting | Phase::Running => Doing::Duelling { code: *code, kind: *kind, found },
            Phase::Over => Doing::Nothing,
        };
        Status {
            doing,
            unwatchable: self.is_private.then_some(WatchEnd::PrivateDuel),
            is_busy: self.is_running(),
            table: None,
        }
    }

    pub fn show(&self, cx: &mut Context<'_>) {
        let View { kind, time_left, invited, .. } = &*self.view;
        match (self.shown(), invited) {
            (Some(game), _) => cx.tell_all(board_events(&game, Digger::Oneself(*time_left))),
            (None, Some((_, name))) => {
                cx.tell(DuelEvent::InvitationSent { name: name.clone(), kind: *kind })
            }
            (None, None) => cx.tell(DuelEvent::SeekingDuel { kind: *kind }),
        }
    }

    /// Tells what has happened since the player last heard. Returns whether that shows the board.
    pub fn hear(
        &mut self,
        DuelUpdate { view, past_game, receipt }: DuelUpdate,
        news: &[duel::Event],
        cx: &mut Context<'_>,
    ) -> bool {
        let before = std::mem::replace(&mut self.view, Arc::new(view));
        let has_started = self.view.number != before.number;
        if has_started {
            self.tell_start(false, cx);
        }
        let mut last_dug = None;
        for event in news {
            last_dug = self.tell_dig(event, cx).or(last_dug);
        }
        let has_ended = self.view.phase == Phase::Over && self.end.is_none();
        let has_changed = has_started || has_ended || last_dug.is_some();
        if has_changed {
            self.is_warned = false;
            self.show_to_spectators(last_dug, cx);
        }
        if has_ended {
            self.note_end(past_game, receipt, cx);
        } else if has_changed {
            self.show(cx);
        } else {
            self.tell_of_opponent(&before, cx);
        }
        let is_late = self.is_to_dig() && self.view.time_left <= LAST_SECONDS;
        if is_late && !std::mem::replace(&mut self.is_warned, true) {
            cx.tell(DuelEvent::Hurry { seconds_left: self.view.time_left.as_secs() });
        }
        has_changed
    }

    fn tell_start(&mut self, resumed: bool, cx: &mut Context<'_>) {
        let stakes = Stakes::of_a_duel(self.view.is_rated);
        self.end = None;
        cx.memory.listing = None;
        if !resumed {
            cx.caller.client.meter.charge_game();
            cx.call_attention();
        }
        cx.tell(GameEvent::started(self.view.kind, stakes, resumed));
        self.tell_code(cx);
    }

    pub fn tell_code(&self, cx: &mut Context<'_>) {
        cx.memory.last_code = self.view.own.seat.code;
        cx.tell_code(self.view.own.seat.code);
    }

    fn tell_dig(&self, event: &duel::Event, cx: &mut Context<'_>) -> Option<Outcome> {
        let &duel::Event::Dug { by, outcome, is_late } = event else { return None };
        if by != self.view.index {
            let name = self.view.other.as_ref()?.name().clone();
            cx.tell(DuelEvent::OpponentDig { name, outcome, late: is_late });
            return Some(outcome);
        } else if is_late {
            cx.tell(DuelEvent::DugAtRandom { left: duel::LATE_DIGS - self.view.own.late_digs });
        }
        cx.tell(GameEvent::Dig(outcome));
        Some(outcome)
    }

    fn tell_of_opponent(&self, before: &View, cx: &mut Context<'_>) {
        let (Some(was), Some(now)) = (&before.other, &self.view.other) else { return };
        let name = || now.name().clone();
        let presence = now.seat.presence();
        if presence != was.seat.presence() {
            cx.tell(DuelEvent::OpponentIs { name: name(), presence });
        }
        // An opponent must not be able to interrupt a line view at will. The next dig shows the name.
        if now.name() != was.name() && cx.caller.is_live() {
            cx.tell(DuelEvent::OpponentRenamed { name: name() });
        }
        if before.own.wants_rematch && !self.view.own.wants_rematch {
            cx.tell(DuelEvent::RematchLapsed { name: name() });
        }
        if now.wants_rematch && !was.wants_rematch {
            cx.tell(DuelEvent::RematchWanted { name: name() });
        }
    }

    /// A player who goes before the disk has the duel's end is still told their rating.
    pub fn tell_before_leaving(&mut self, cx: &mut Context<'_>) {
        self.tell_end(cx);
        if let Some(end) = self.end.as_ref().filter(|end| !end.is_stored && self.view.is_rated) {
            rankings::tell_rating(self.game_id(), end.receipt, cx);
        }
        cx.caller.status.show(None, None);
    }

    fn note_end(&mut self, play: Option<Play>, receipt: Receipt, cx: &mut Context<'_>) {
        let (Some(play), Some(other)) = (play, &self.view.other) else { return };
        let rival = Rival { name: Arc::new(other.name().clone()), ending: play.seen().ending() };
        let record = play.game().record().clone();
        let past = PastGame::new(play.id, cx.who().name.clone(), play.stakes, record, receipt);
        cx.note_played(play.id);
        cx.memory.set_last_game(PastGame { rival: Some(rival), ..past });
        cx.memory.last_left = cx.memory.last_left.max(receipt);
        let fully_revealed = Arc::new(play.game().fully_revealed());
        self.end = Some(End { receipt, fully_revealed, is_result_told: false, is_stored: false });
        cx.call_attention();
        cx.wait_for(receipt);
    }

    /// The result is told once the disk has it, or has been waited for in vain.
    pub fn tell_end(&mut self, cx: &mut Context<'_>) {
        let Some(end) = self.end.as_mut().filter(|end| !end.is_stored) else { return };
        end.is_stored = cx.is_stored(end.receipt);
        let End { receipt, is_stored, .. } = *end;
        if !std::mem::replace(&mut end.is_result_told, true) {
            self.show(cx);
            self.tell_result(cx);
        }
        match self.game_id().filter(|_| is_stored) {
            Some(id) if cx.has_lost(id) => cx.tell(GameEvent::ResultNotStored),
            Some(id) => {
                cx.tell(GameEvent::GameId { id });
                if self.view.is_rated {
                    rankings::tell_rating(Some(id), receipt, cx);
                }
            }
            None => {}
        }
    }

    fn tell_result(&self, cx: &mut Context<'_>) -> Option<()> {
        let View { own, cause, .. } = &*self.view;
        let (_, seen) = self.view.game.as_ref()?;
        let other = self.view.other.as_ref()?;
        cx.tell_all(finished_event(seen));
        cx.tell(DuelEvent::DuelEnded {
            opponent: other.name().clone(),
            result: seen.ending()?,
            cause: (*cause)?,
            wins: [own.wins, other.wins],
        });
        if other.wants_rematch {
            cx.tell(DuelEvent::RematchWanted { name: other.name().clone() });
        }
        Some(())
    }

    /// Spectators see the board without the player's marks, and only if both players allow it.
    fn show_to_spectators(&mut self, dug: Option<Outcome>, cx: &Context<'_>) {
        let opponent = self.view.other.as_ref().and_then(|other| self.statuses.get(other.id()));
        if let Some(opponent) = opponent {
            self.is_private = opponent.refuses_spectators();
        }
        if self.is_private && cx.profile.options.watchable {
            cx.caller.status.send_spectators_away(WatchEnd::PrivateDuel);
        }
        let unmarked = |game: GameView| GameView { seen: Arc::new(game.seen.unmarked()), ..game };
        cx.caller.status.show(dug, self.shown().map(unmarked));
    }
}
