//! Turns the news of a duel's room into the player's events.

use std::sync::Arc;
use std::time::Duration;

use super::Duellist;
use crate::game::{Outcome, Seen, Side};
use crate::hall::{GameView, Update, WatchEnd};
use crate::matches::Stakes;
use crate::matches::duel::{self, Closure, Phase, View};
use crate::session::activity::Behaviour;
use crate::session::context::Context;
use crate::session::handlers::rankings;
use crate::session::state::{PastGame, Rival, finished_event};
use crate::store::Receipt;
use crate::view::event::{DialogueEvent, DuelEvent, GameEvent};

/// With so much time left for a dig, the player is warned.
const LAST_SECONDS: Duration = Duration::from_secs(10);

/// What is told of a duel's end, and what still waits for the disk.
pub struct End {
    pub receipt: Receipt,
    pub fully_revealed: Arc<Seen>,
    is_result_told: bool,
    pub is_stored: bool,
}

impl Duellist {
    /// Tells what has happened since the player last heard. Returns whether that shows the board.
    pub(super) fn listen(&mut self, cx: &mut Context<'_>) -> bool {
        let Update { news, view, receipt } = self.room.update(cx.who().id, &mut self.bookmark);
        let before = match view {
            Ok(view) => std::mem::replace(&mut self.view, Arc::new(view)),
            Err(why) => {
                self.tell_closure(why, cx);
                return true;
            }
        };
        let has_started = self.view.number != before.number;
        if has_started {
            self.tell_start(false, cx);
        }
        let mut last_dug = None;
        for event in &news {
            last_dug = self.tell_dig(event, cx).or(last_dug);
        }
        let has_ended = self.view.phase == Phase::Over && self.end.is_none();
        let has_changed = has_started || has_ended || last_dug.is_some();
        if has_changed {
            self.is_warned = false;
            self.show_to_spectators(last_dug, cx);
        }
        if has_ended {
            self.note_end(receipt, cx);
        } else if has_changed {
            self.show(cx);
        } else {
            self.tell_of_opponent(&before, cx);
        }
        let is_late = self.turn() == Some(Side::Own) && self.view.time_left <= LAST_SECONDS;
        if is_late && !std::mem::replace(&mut self.is_warned, true) {
            cx.tell(DuelEvent::Hurry { seconds_left: self.view.time_left.as_secs() });
        }
        has_changed
    }

    pub(super) fn tell_start(&mut self, resumed: bool, cx: &mut Context<'_>) {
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

    pub(super) fn tell_code(&self, cx: &mut Context<'_>) {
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

    fn tell_closure(&self, why: Closure, cx: &mut Context<'_>) {
        self.room.unfollow(cx.who().id);
        cx.caller.status.show(None, None);
        cx.go_to_menu();
        match why {
            Closure::TakenOver => cx.tell(DialogueEvent::TakenOver),
            _ => cx.tell(DuelEvent::DuelClosed { reason: why }),
        }
    }

    pub(super) fn note_end(&mut self, receipt: Receipt, cx: &mut Context<'_>) {
        let play = self.room.read(|duel| duel.past_game(cx.who().id).cloned());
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
    pub(super) fn tell_end(&mut self, cx: &mut Context<'_>) {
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
    pub(super) fn show_to_spectators(&mut self, dug: Option<Outcome>, cx: &Context<'_>) {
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
