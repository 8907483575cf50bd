//! Turns what has changed in a tournament into the player's events.

use std::sync::Arc;

use super::Competitor;
use crate::hall::{GameView, Update};
use crate::matches::race::Phase;
use crate::matches::tournament::{
    Action, OwnDuel, OwnSeat, PairingState, ShownPairing, Status, View,
};
use crate::matches::{Role, duel};
use crate::players::Name;
use crate::session::activity::followed_duel::{DuelUpdate, FollowedDuel};
use crate::session::activity::room::why_out;
use crate::session::context::Context;
use crate::session::state::board_events;
use crate::store::Receipt;
use crate::view::event::TournamentEvent;
use crate::view::state::TournamentView;
use crate::view::text::Digger;

impl Competitor {
    /// Tells what has happened since the player last heard, in its order: the end of their duel, the
    /// tournament's next step, and the beginning of their next duel. Returns whether that shows their board.
    pub(super) fn listen(&mut self, cx: &mut Context<'_>) -> bool {
        let Update { view, receipt, .. } = self.room.update(self.me, &mut self.bookmark);
        if let Some(why) = why_out(&view.role, self.is_member) {
            self.room.unfollow(self.me);
            cx.caller.status.show(None, None);
            cx.go_to_menu();
            cx.tell(why);
            return true;
        }
        let seat = seat_in(&view).filter(|_| self.is_member);
        self.code = seat.and_then(|seat| seat.code);
        let watchable = cx.profile.options.watchable;
        if seat.is_some_and(|seat| seat.allows_spectators != watchable) {
            self.apply(Action::AllowSpectators(watchable)).ok();
        }

        let [last, running] =
            seat.map_or([None; 2], |seat| [seat.last.as_deref(), seat.running.as_deref()]);
        let mut has_shown = last.is_some_and(|own| self.hear_duel(own, receipt, cx));
        // The rest has to follow the result, and the router comes back here once that is told.
        if self.duel.as_ref().is_some_and(FollowedDuel::owes_result) {
            return true;
        }
        // An early end or a new lobby has taken the duel away.
        let is_known = |duel: &FollowedDuel| {
            [last, running].iter().flatten().any(|it| it.view.number == duel.view.number)
        };
        if self.duel.take_if(|duel| !is_known(duel)).is_some() {
            cx.caller.status.show(None, None);
        }

        let walkovers = seat.map_or(0, |seat| seat.walkovers);
        if std::mem::replace(&mut self.walkovers_heard, walkovers) < walkovers {
            cx.tell(TournamentEvent::Walkover);
        }
        let before = std::mem::replace(&mut self.view, view_of(&view, seat, cx));
        self.tell_progress(&before, receipt, cx);
        has_shown |= running.is_some_and(|own| self.hear_duel(own, receipt, cx));
        let is_free = running.is_none() && seat.is_none_or(|seat| !seat.is_result_fresh);
        self.watch(view.standings.featured.as_ref().filter(|_| is_free && self.wants_to_watch), cx);
        if cx.caller.is_live()
            && running.is_none()
            && view.standings.version != before.standings.version
        {
            cx.tell(TournamentEvent::TournamentChanged);
        }
        has_shown
    }

    fn hear_duel(&mut self, own: &OwnDuel, receipt: Receipt, cx: &mut Context<'_>) -> bool {
        match &mut self.duel {
            Some(known) if known.view.number == own.view.number && known.is_running() => {
                let unheard =
                    own.dig_count - std::mem::replace(&mut self.digs_heard, own.dig_count);
                let digs = &own.digs[own.digs.len().saturating_sub(unheard)..];
                known.hear(update_of(own, receipt), digs, cx)
            }
            Some(known) if known.view.number >= own.view.number => false,
            _ => {
                self.begin_duel(own, receipt, false, cx);
                true
            }
        }
    }

    pub(super) fn begin_duel(
        &mut self,
        own: &OwnDuel,
        receipt: Receipt,
        is_back: bool,
        cx: &mut Context<'_>,
    ) {
        self.duel =
            Some(FollowedDuel::begin(update_of(own, receipt), self.statuses.clone(), is_back, cx));
        self.digs_heard = own.dig_count;
        self.watched = None;
    }

    fn tell_progress(&self, before: &TournamentView, receipt: Receipt, cx: &mut Context<'_>) {
        let (was, now) = (&*before.standings, self.standings());
        let is_out =
            |view: &TournamentView| view.own_row().is_some_and(|row| row.status == Status::Out);
        if is_out(&self.view) && !is_out(before) && now.phase.is_running() {
            cx.tell(TournamentEvent::KnockedOut);
        }
        if self.view.is_opener && !before.is_opener {
            cx.tell(TournamentEvent::NowOpener);
        }
        if (was.phase, was.round) == (now.phase, now.round) {
            return;
        }
        if now.phase == Phase::Lobby {
            cx.tell(TournamentEvent::TournamentCode { code: now.code });
        }
        if !now.phase.is_running() {
            self.tell_standings(cx);
        }
        self.tell_stage(cx);
        // A review may go on until the duel begins, but the round's call and the champion have to be seen.
        if self.view.is_awaited() || !now.phase.is_running() {
            cx.call_attention();
        }
        if now.phase == Phase::Over {
            cx.wait_for(receipt);
        }
    }

    pub(super) fn tell_standings(&self, cx: &mut Context<'_>) {
        cx.tell(TournamentEvent::TournamentStandings {
            tournament: self.view.with_rows(TournamentView::FEW_ROWS),
        });
    }

    /// Tells whom the player meets in this round, or else who has won.
    pub(super) fn tell_stage(&self, cx: &mut Context<'_>) {
        let all = self.standings();
        match all.phase {
            Phase::Lobby => {}
            Phase::Running => {
                let is_to_come =
                    |it: &&ShownPairing| it.state != PairingState::Over || it.players.len() < 2;
                let own = self.view.own_pairing().filter(is_to_come);
                let opponent = own.and_then(|pairing| pairing.opponent_of(self.me)).cloned();
                cx.tell(TournamentEvent::RoundPaired {
                    round: all.round,
                    rounds: all.rounds,
                    bye: own.is_some() && opponent.is_none(),
                    opponent,
                    seconds_left: all.starts_in.map(|left| left.as_secs()),
                    is_awaited: self.view.is_awaited(),
                });
            }
            Phase::Over => cx.tell(TournamentEvent::TournamentEnded {
                champion: all.champion().map(|player| player.name.clone()),
                place: self.view.own_row().map(|row| row.place).filter(|_| all.round > 0),
                players: all.rows.len(),
            }),
        }
    }

    /// Shows another pair's duel, if it has changed.
    fn watch(&mut self, featured: Option<&duel::View>, cx: &mut Context<'_>) {
        let before = std::mem::replace(&mut self.watched, featured.and_then(from_outside));
        // A replay lies over the duel that is watched.
        let Some((name, game)) = self
            .watched
            .as_ref()
            .filter(|_| cx.memory.replay.is_none() && cx.memory.question.is_none())
        else {
            return;
        };
        let is_new = before.as_ref().is_none_or(|(_, earlier)| earlier.id != game.id);
        if let Some(opponent) = game.opponent.as_deref().filter(|_| is_new) {
            cx.tell(TournamentEvent::NowShowing { names: [name.clone(), opponent.clone()] });
        }
        if before != self.watched {
            cx.tell_all(board_events(game, Digger::Watched(name.clone())));
        }
    }
}

pub(super) fn seat_in(view: &View) -> Option<&OwnSeat> {
    if let Role::Member(seat) = &view.role { Some(seat) } else { None }
}

pub(super) fn view_of(
    view: &View,
    seat: Option<&OwnSeat>,
    cx: &Context<'_>,
) -> Arc<TournamentView> {
    let is_opener = seat.is_some_and(|seat| seat.is_opener);
    Arc::new(TournamentView {
        own: seat.map(|_| cx.who().id),
        is_opener,
        ..TournamentView::new(view.standings.clone(), is_opener || cx.caller.is_host)
    })
}

fn update_of(own: &OwnDuel, receipt: Receipt) -> DuelUpdate {
    DuelUpdate { view: own.view.clone(), past_game: own.past_game.clone(), receipt }
}

fn from_outside(duel: &duel::View) -> Option<(Name, GameView)> {
    let (id, seen) = duel.game.clone()?;
    let opponent = Some(Arc::new(duel.other.as_ref()?.name().clone()));
    Some((duel.own.name().clone(), GameView { id, seen, opponent }))
}
