//! Turns the news of a race's room into the player's events.

use std::sync::Arc;

use super::Racer;
use crate::game::{Deal, Game, Seen};
use crate::hall::{GameView, Update};
use crate::ids::GameId;
use crate::matches::race::{self, Phase, Results, Standings};
use crate::session::activity::room::why_out;
use crate::session::context::Context;
use crate::session::state::{Listing, RaceListing};
use crate::store::Receipt;
use crate::view::event::{GameEvent, RaceEvent};
use crate::view::state::RaceView;

/// What a race's end reveals. It is told only once the disk has that end.
pub struct Secrets {
    receipt: Receipt,
    /// The player's board with what lay hidden, if that shows more.
    board: Option<Arc<Seen>>,
    /// The player's game, unless its id was told when they finished.
    game: Option<GameId>,
    deal: Deal,
}

impl Racer {
    /// Makes `replay 1` count in the last race's results.
    pub(super) fn list_results(&self, cx: &mut Context<'_>) {
        if let Some(results) = self.view.results.clone() {
            cx.memory.listing = Some(Listing::Race(self.listing(results)));
        }
    }

    /// Tells what has happened since the player last heard. Returns whether that has shown the
    /// race, or its end for this player.
    pub(super) fn listen(&mut self, cx: &mut Context<'_>) -> bool {
        let Update { news, view, receipt } = self.room.update(self.me, &mut self.bookmark);
        if let Some(why) = why_out(&view.role, self.is_member) {
            self.room.unfollow(self.me);
            cx.go_to_menu();
            cx.tell(why);
            return true;
        }
        let was_removed = self.is_result_removed();
        let known_version = std::mem::replace(&mut self.view, view).standings.version;
        if self.is_result_removed() && !was_removed {
            cx.tell(RaceEvent::ResultRemoved);
        }
        self.receipt = receipt;
        cx.memory.kind = self.standings().kind;
        cx.note_played(self.own().and_then(|own| own.game));
        let mut has_shown = false;
        for event in news {
            match event {
                race::Event::Started(number)
                    if number == self.standings().races_started && self.is_running() =>
                {
                    self.on_started(cx)
                }
                race::Event::Ended(standings, results) => self.on_ended(standings, results, cx),
                race::Event::Reopened if self.standings().phase == Phase::Lobby => {
                    self.on_reopened(cx)
                }
                race::Event::Finished(_) if self.standings().is_finished => self.on_finished(cx),
                race::Event::NewOpener(id) if id == self.me && self.is_opener() => {
                    cx.tell(RaceEvent::NowOpener);
                    continue;
                }
                _ => continue,
            }
            has_shown = true;
        }
        let is_following = self.wants_standings || cx.caller.is_live();
        if !has_shown && is_following && self.standings().version != known_version {
            self.tell_standings(RaceView::LIVE_ROWS, cx);
            return !self.is_to_move();
        }
        has_shown
    }

    pub(super) fn show_room(&mut self, cx: &mut Context<'_>) {
        self.room.apply(self.me, race::Action::Refresh).ok();
        if self.listen(cx) {
            return;
        }
        if let Some(board) = self.board() {
            cx.tell(GameEvent::Board(board));
        }
        match self.standings().phase {
            Phase::Running if self.is_to_move() => {
                cx.tell(RaceEvent::Progress(Box::new(self.race_view())))
            }
            Phase::Running => self.tell_standings(RaceView::LIVE_ROWS, cx),
            Phase::Lobby | Phase::Over => self.tell_standings(RaceView::FINAL_ROWS, cx),
        }
    }

    /// The race may have started or ended while the player was away, so that is told again.
    pub(super) fn retell(&mut self, cx: &mut Context<'_>) {
        let race::View { standings, results, .. } = self.view.clone();
        if self.is_to_move() {
            cx.tell(GameEvent::started(standings.kind, self.stakes(), true));
        }
        cx.tell_code(self.code());
        match results.filter(|_| standings.phase == Phase::Over) {
            Some(_) if standings.is_finished => self.on_finished(cx),
            Some(results) => self.on_ended(standings, results, cx),
            None => self.show_room(cx),
        }
    }

    pub(super) fn reveal_if_stored(&mut self, cx: &mut Context<'_>) {
        let Some(secrets) = self.secrets.take_if(|secrets| cx.is_stored(secrets.receipt)) else {
            return;
        };
        if let (Some(board), Some(game)) = (secrets.board, &mut self.last_game) {
            game.seen = board.clone();
            cx.tell(GameEvent::Board(board));
        }
        if let Some(id) = secrets.game {
            cx.tell(GameEvent::GameId { id });
        }
        cx.tell(GameEvent::SameBoard(secrets.deal));
    }

    pub(super) fn on_started(&mut self, cx: &mut Context<'_>) {
        cx.memory.listing = None;
        self.last_game = None;
        self.secrets = None;
        self.wants_standings = self.board().is_none();
        cx.call_attention();
        cx.tell(RaceEvent::RaceStarted);
        let Some(board) = self.board() else {
            return cx.tell(RaceEvent::standings(self.race_view(), RaceView::LIVE_ROWS));
        };
        cx.tell(GameEvent::started(board.kind, self.stakes(), false));
        cx.tell_code(self.code());
        cx.tell(GameEvent::Board(board));
    }

    fn on_ended(&mut self, standings: Arc<Standings>, results: Arc<Results>, cx: &mut Context<'_>) {
        let view = RaceView { standings, ..self.race_view() };
        let race = self.listing(results.clone());
        let mut secrets =
            Secrets { receipt: race.receipt, board: None, game: None, deal: results.deal.clone() };
        if let Some(own) = view.place().and_then(|place| race.game(place))
            && let Ok(game) = Game::replay(own.record.deal.clone(), &own.record.moves)
        {
            self.last_game = Some(GameView::alone(own.id, game.shared()));
            secrets.board = Some(game.disclosed()).filter(|all| all != game.seen()).map(Arc::new);
            secrets.game = own.id.filter(|_| !game.is_over() && game.seen().score() > 0);
            cx.note_played(own.id);
            cx.memory.set_last_game(own);
        }
        self.secrets = Some(secrets);
        cx.memory.question = None;
        cx.memory.listing = Some(Listing::Race(race));

        cx.tell(RaceEvent::RaceEnded);
        if let Some(place) = view.place() {
            cx.tell(RaceEvent::Place { place, racers: view.standings.rows.len() });
        }
        if let Some(place) = view.own.and_then(|id| view.standings.overall_place(id)) {
            cx.tell(RaceEvent::Overall { place, racers: view.standings.overall.len() });
        }
        cx.tell(RaceEvent::standings(view, RaceView::FINAL_ROWS));
        cx.wait_for(self.receipt);
    }

    fn on_finished(&mut self, cx: &mut Context<'_>) {
        let champion = self.standings().champion().map(|row| row.name.clone());
        cx.call_attention();
        cx.tell(RaceEvent::SeriesFinished { champion });
        self.tell_standings(RaceView::FINAL_ROWS, cx);
        cx.wait_for(self.receipt);
    }

    fn on_reopened(&mut self, cx: &mut Context<'_>) {
        self.last_game = None;
        cx.tell(RaceEvent::Rematch);
        cx.tell(RaceEvent::RaceCode { code: self.room.code });
        self.tell_standings(RaceView::FINAL_ROWS, cx);
    }

    /// The host may have taken a row out, and a place has to mean the row that is shown there.
    fn tell_standings(&self, row_limit: usize, cx: &mut Context<'_>) {
        if matches!(cx.memory.listing, Some(Listing::Race(_))) {
            self.list_results(cx);
        }
        cx.tell(RaceEvent::standings(self.race_view(), row_limit));
    }

    fn listing(&self, results: Arc<Results>) -> RaceListing {
        RaceListing { room: self.room.code, results, receipt: self.receipt }
    }
}
