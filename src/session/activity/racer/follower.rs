//! One player's knowledge of a room: it turns the room's news into the player's events.

use std::sync::Arc;

use crate::game::{Game, Seen};
use crate::hall::{Bookmark, RaceRoom, Shown, Update};
use crate::ids::{GameId, PlayerId};
use crate::matches::race::{self, Phase, Place, Results, Role, Standings};
use crate::matches::{Stakes, Tag};
use crate::session::activity::Menu;
use crate::session::context::Context;
use crate::session::listing::{Listing, RaceListing};
use crate::session::{Event, RaceView, Remark};
use crate::store::Receipt;

const LIVE_ROWS: usize = RaceView::LIVE_ROWS;
const FINAL_ROWS: usize = RaceView::FINAL_ROWS;

pub struct Follower {
    pub room: RaceRoom,
    pub is_member: bool,
    /// Whether the standings come unasked, also in a line view.
    pub wants_standings: bool,
    pub is_host: bool,
    me: PlayerId,
    heard: Bookmark,
    /// The room as the player last heard of it, and the receipt of all that.
    view: race::View,
    receipt: Receipt,
    /// The player's game in the race that has just ended.
    last_game: Option<Shown>,
    /// What may be told only once the disk has it, in order.
    held_back: Vec<(Receipt, Held)>,
}

enum Held {
    GameId(GameId),
    /// A hunt's, with its layout.
    Board(Arc<Seen>),
    Deal(Arc<Results>),
}

impl Follower {
    pub fn new(
        room: RaceRoom,
        is_member: bool,
        wants_standings: bool,
        cx: &mut Context<'_>,
    ) -> Self {
        let me = cx.who().id;
        if is_member {
            room.apply(cx.hall, me, race::Action::Hold(cx.caller.rights())).ok();
        }
        let mut heard = room.follow(me, &cx.caller.seat, !is_member);
        let Update { view, receipt, .. } = room.update(me, &mut heard);
        let (last_game, held_back) = (None, Vec::new());
        let follower = Self {
            room,
            is_member,
            wants_standings,
            is_host: cx.caller.is_host,
            me,
            heard,
            view,
            receipt,
            last_game,
            held_back,
        };
        (cx.memory.kind, cx.memory.listing) = (follower.standings().kind, None);
        cx.memory.last_code = follower.own().and_then(|own| own.code).or(cx.memory.last_code);
        follower.list_results(cx);
        follower
    }

    pub fn own(&self) -> Option<&Place> {
        let Role::Member(place) = &self.view.role else { return None };
        self.is_member.then_some(place)
    }

    pub fn standings(&self) -> &Standings {
        &self.view.standings
    }

    pub fn tag(&self) -> Tag {
        let (id, kind) = (self.own().and_then(|own| own.game), self.standings().kind);
        Tag { id, kind, stakes: self.stakes() }
    }

    fn stakes(&self) -> Stakes {
        Stakes::Race(self.room.code)
    }

    pub fn is_running(&self) -> bool {
        self.standings().phase.is_running()
    }

    pub fn is_to_move(&self) -> bool {
        self.own().is_some_and(|own| own.is_to_move)
    }

    pub fn is_opener(&self) -> bool {
        self.own().is_some_and(|own| own.is_opener)
    }

    pub fn may_run(&self) -> bool {
        self.is_host || self.is_opener()
    }

    /// While the race runs.
    pub fn board(&self) -> Option<Arc<Seen>> {
        self.own()?.board.clone()
    }

    /// Of the race that runs, or has just ended.
    pub fn game(&self) -> Option<Shown> {
        let running = self.own().and_then(|own| Some(Shown::alone(own.game, own.board.clone()?)));
        running.or_else(|| self.last_game.clone())
    }

    pub fn race_view(&self) -> RaceView {
        let (own, is_opener) = (self.is_member.then_some(self.me), self.is_opener());
        RaceView { standings: self.view.standings.clone(), own, is_opener, may_run: self.may_run() }
    }

    /// Makes `replay 1` count in the last race's results.
    pub fn list_results(&self, cx: &mut Context<'_>) {
        if let Some(results) = self.view.results.clone() {
            cx.memory.listing = Some(Listing::Race(self.listing(results)));
        }
    }

    pub fn tell_code(&self, cx: &mut Context<'_>) {
        self.own().and_then(|own| own.code).inspect(|&code| cx.tell_code(code));
    }

    /// Tells what has happened since the player last heard. Returns whether that has shown the
    /// race, or its end for this player.
    pub fn listen(&mut self, cx: &mut Context<'_>) -> bool {
        let Update { news, view, receipt } = self.room.update(self.me, &mut self.heard);
        let why_out = match view.role {
            Role::None => Some(Remark::RoomClosed),
            Role::PutOut if self.is_member => Some(Remark::PutOut),
            Role::Outsider if self.is_member => Some(Remark::TakenOver),
            _ => None,
        };
        if let Some(why) = why_out {
            self.room.unfollow(self.me);
            cx.turn_to(Menu::default());
            cx.tell(why);
            return true;
        }
        let known = std::mem::replace(&mut self.view, view).standings.version;
        (self.receipt, cx.memory.kind) = (receipt, self.standings().kind);
        let has_a_game = self.own().is_some_and(|own| own.game.is_some());
        cx.profile.has_guest_games |= has_a_game && cx.who().name.is_guest();
        let mut has_shown = false;
        for event in news {
            match event {
                race::Event::Started(heat)
                    if heat == self.standings().heat && self.is_running() =>
                {
                    self.on_started(cx)
                }
                race::Event::Ended(standings, results) => self.on_ended(standings, results, cx),
                race::Event::Reopened if self.standings().phase == Phase::Lobby => {
                    self.on_reopened(cx)
                }
                race::Event::NewOpener(id) if id == self.me && self.is_opener() => {
                    cx.tell(Remark::NowOpener);
                    continue;
                }
                _ => continue,
            }
            has_shown = true;
        }
        if !has_shown
            && self.standings().version != known
            && (self.wants_standings || cx.caller.is_live())
        {
            self.tell_standings(LIVE_ROWS, cx);
            return !self.is_to_move();
        }
        has_shown
    }

    pub fn show(&mut self, cx: &mut Context<'_>) {
        self.room.apply(cx.hall, self.me, race::Action::Refresh).ok();
        if self.listen(cx) {
            return;
        }
        self.board().inspect(|board| cx.tell(Event::Board(Arc::clone(board))));
        match self.standings().phase {
            Phase::Running if self.is_to_move() => cx.tell(Event::RaceProgress(self.race_view())),
            Phase::Running => self.tell_standings(LIVE_ROWS, cx),
            Phase::Lobby | Phase::Over => self.tell_standings(FINAL_ROWS, cx),
        }
    }

    /// The race may have started or ended while the line was down, so that is told again.
    pub fn retell(&mut self, cx: &mut Context<'_>) {
        let race::View { standings, results, .. } = self.view.clone();
        if self.is_to_move() {
            cx.tell(Event::Started { kind: standings.kind, stakes: self.stakes(), resumed: true });
        }
        self.tell_code(cx);
        match results.filter(|_| standings.phase == Phase::Over) {
            Some(results) => self.on_ended(standings, results, cx),
            None => self.show(cx),
        }
    }

    /// The player's own game has been won or lost.
    pub fn on_finished(&mut self, game: Option<GameId>, cx: &mut Context<'_>) {
        let receipt = cx.hall.journal.receipt();
        cx.wait_for(receipt);
        self.held_back.extend(game.map(|id| (receipt, Held::GameId(id))));
    }

    pub fn tell_what_is_stored(&mut self, cx: &mut Context<'_>) {
        let journal = &cx.hall.journal;
        for (_, held) in self.held_back.extract_if(.., |(receipt, _)| journal.is_stored(*receipt)) {
            cx.tell(match held {
                Held::GameId(id) => Event::GameId(id),
                Held::Deal(results) => Event::SameBoard(results.deal.clone()),
                Held::Board(seen) => {
                    self.last_game.iter_mut().for_each(|game| game.seen = seen.clone());
                    Event::Board(seen)
                }
            });
        }
    }

    pub fn on_started(&mut self, cx: &mut Context<'_>) {
        (self.last_game, cx.memory.listing) = (None, None);
        self.held_back.clear();
        self.wants_standings = self.board().is_none();
        cx.call_attention();
        cx.tell(Remark::RaceStarted);
        let Some(board) = self.board() else {
            return cx.tell(Event::Standings(self.race_view(), LIVE_ROWS));
        };
        cx.tell(Event::Started { kind: board.kind, stakes: self.stakes(), resumed: false });
        self.tell_code(cx);
        cx.tell(Event::Board(board));
    }

    fn on_ended(&mut self, standings: Arc<Standings>, results: Arc<Results>, cx: &mut Context<'_>) {
        let (view, race) =
            (RaceView { standings, ..self.race_view() }, self.listing(results.clone()));
        let mut held = Vec::new();
        if let Some(own) = view.place().and_then(|place| race.game(place))
            && let Ok(game) = Game::replay(own.record.deal.clone(), &own.record.moves)
        {
            self.last_game = Some(Shown::alone(own.id, game.shared()));
            held.extend(
                Some(game.disclosed())
                    .filter(|all| all != game.seen())
                    .map(Arc::new)
                    .map(Held::Board),
            );
            // A racer who has finished has had the id then.
            held.extend(
                own.id.filter(|_| !game.is_over() && game.seen().score() > 0).map(Held::GameId),
            );
            cx.profile.has_guest_games |= own.id.is_some() && cx.who().name.is_guest();
            (cx.memory.last_game, cx.memory.study) = (Some(Box::new(own)), None);
        }
        held.push(Held::Deal(results));
        self.held_back.extend(held.into_iter().map(|held| (race.receipt, held)));
        (cx.memory.question, cx.memory.listing) = (None, Some(Listing::Race(race)));
        cx.tell(Remark::RaceEnded);
        let of = view.standings.rows.len();
        view.place().inspect(|&place| cx.tell(Event::Place { place, of }));
        let (overall, of) = (
            view.own.and_then(|id| view.standings.overall_place(id)),
            view.standings.overall.len(),
        );
        overall.inspect(|&place| cx.tell(Event::Overall { place, of }));
        cx.tell(Event::Standings(view, FINAL_ROWS));
        cx.wait_for(self.receipt);
    }

    fn on_reopened(&mut self, cx: &mut Context<'_>) {
        self.last_game = None;
        cx.tell(Remark::Rematch);
        cx.tell(Event::RaceCode(self.room.code));
        self.tell_standings(FINAL_ROWS, cx);
    }

    /// The host may have taken a row out, and a place has to mean the row that is shown there.
    fn tell_standings(&self, most: usize, cx: &mut Context<'_>) {
        if matches!(cx.memory.listing, Some(Listing::Race(_))) {
            self.list_results(cx);
        }
        cx.tell(Event::Standings(self.race_view(), most));
    }

    fn listing(&self, results: Arc<Results>) -> RaceListing {
        RaceListing { room: self.room.code, results, receipt: self.receipt }
    }
}
