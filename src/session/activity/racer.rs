//! Being in a race's room, or following its standings from outside.

use std::sync::Arc;

use rand::RngExt;

use super::{Activity, Menu, Place, Sight, moves, spectator};
use crate::command::{Command, HostCommand, RoomCommand};
use crate::game::{Game, Kind, Move, Played, Seen};
use crate::hall::{Bookmark, RaceRoom, Shown, Update, spawn_bot};
use crate::ids::PlayerId;
use crate::matches::Stakes;
use crate::matches::race::{self, Action, Phase, Results, Role, Standing, Standings};
use crate::players::{Name, RaceCode, ResumeCode, Target, Who, log};
use crate::session::archive::{Listing, RaceListing};
use crate::session::context::Context;
use crate::session::{Done, Event, Mistake, Prompt, RaceView, Remark, Stage, naming, starting};
use crate::store::{Receipt, Text};

/// The rows that are sent while a race runs, and at its end. `standings` shows them all.
const LIVE_ROWS: usize = 10;
const FINAL_ROWS: usize = 50;

pub struct Racer {
    room: RaceRoom,
    me: PlayerId,
    is_member: bool,
    /// Whether the standings come unasked, also in a line view.
    follows: bool,
    heard: Bookmark,
    /// The room as the player last heard of it, and the receipt of all that.
    view: race::View,
    receipt: Receipt,
    /// The player's board from the race that has just ended.
    last_board: Option<Shown>,
    /// That race, until the disk has it and its board can be told.
    untold: Option<RaceListing>,
}

/// Coming in.
impl Racer {
    pub fn join(room: RaceRoom, cx: &mut Context<'_>) -> Self {
        let mut racer = Self::enter(room, true, false, cx);
        racer.welcome(cx);
        racer
    }

    pub fn spectate(room: RaceRoom, cx: &mut Context<'_>) -> Self {
        let mut racer = Self::enter(room, false, true, cx);
        racer.show(cx);
        racer
    }

    /// The race may have started or ended while the line was down, so that is told again.
    pub fn rejoin(room: RaceRoom, follows: bool, cx: &mut Context<'_>) -> Self {
        let mut racer = Self::enter(room, true, follows, cx);
        if racer.is_to_move() {
            cx.tell(Event::Started { kind: racer.kind(), stakes: racer.stakes(), resumed: true });
        }
        racer.tell_code(cx);
        let race::View { standings, results, .. } = racer.view.clone();
        match results.filter(|_| standings.phase == Phase::Over) {
            Some(results) => racer.on_ended(standings, results, cx),
            None => racer.show(cx),
        }
        racer
    }

    pub fn come_back(
        code: RaceCode,
        is_member: bool,
        follows: bool,
        cx: &mut Context<'_>,
    ) -> Option<Self> {
        let Some(room) = cx.hall.races.find(code) else {
            cx.tell(Remark::RoomClosed);
            return None;
        };
        if !is_member {
            return Some(Self::spectate(room, cx));
        }
        if room.apply(cx.hall, cx.who().id, Action::Appear(cx.who().clone())).is_ok() {
            return Some(Self::rejoin(room, follows, cx));
        }
        cx.tell(match room.view(cx.who().id).role {
            Role::PutOut => Remark::PutOut,
            Role::None => Remark::RoomClosed,
            Role::Member(_) | Role::Outsider => Remark::LeftRoom,
        });
        None
    }

    fn enter(room: RaceRoom, is_member: bool, follows: bool, cx: &mut Context<'_>) -> Self {
        let me = cx.who().id;
        let mut heard = room.follow(me, &cx.caller.seat, !is_member);
        let Update { view, receipt, .. } = room.update(me, &mut heard);
        let racer = Self {
            room,
            me,
            is_member,
            follows,
            heard,
            view,
            receipt,
            last_board: None,
            untold: None,
        };
        (cx.memory.kind, cx.memory.listing) = (racer.kind(), None);
        cx.memory.last_code = racer.own().and_then(|own| own.code).or(cx.memory.last_code);
        racer.list_results(cx);
        racer
    }

    fn welcome(&mut self, cx: &mut Context<'_>) {
        self.tell_code(cx);
        if self.is_to_move() {
            // The race has started in the very moment of joining.
            self.on_started(cx);
        } else {
            self.show(cx);
        }
        if cx.who().name.is_guest() {
            cx.tell(Remark::NameTip);
        }
    }
}

/// What is known of the room.
impl Racer {
    fn own(&self) -> Option<&race::Place> {
        let Role::Member(place) = &self.view.role else { return None };
        self.is_member.then_some(place)
    }

    fn kind(&self) -> Kind {
        self.view.standings.kind
    }

    fn stakes(&self) -> Stakes {
        Stakes::Race(self.room.code)
    }

    fn is_running(&self) -> bool {
        self.view.standings.phase.is_running()
    }

    fn is_to_move(&self) -> bool {
        self.own().is_some_and(|own| own.is_to_move)
    }

    fn is_opener(&self) -> bool {
        self.own().is_some_and(|own| own.is_opener)
    }

    /// While the race runs.
    fn board(&self) -> Option<Arc<Seen>> {
        self.own()?.board.clone()
    }

    fn race_view(&self) -> RaceView {
        let (own, is_opener) = (self.is_member.then_some(self.me), self.is_opener());
        RaceView { standings: self.view.standings.clone(), own, is_opener }
    }

    fn is_this_room(&self, code: &str) -> bool {
        RaceCode::read(code) == Some(self.room.code)
    }

    /// Whether the player is the opener of a race that others are waiting for, or playing.
    fn leads_others(&self) -> bool {
        let Standings { phase, rows, .. } = &*self.view.standings;
        let is_other = |row: &Standing| row.bot.is_none() && row.id != self.me;
        self.is_opener() && *phase != Phase::Over && rows.iter().any(is_other)
    }

    fn listing(&self, results: Arc<Results>) -> RaceListing {
        RaceListing { room: self.room.code, results, receipt: self.receipt }
    }

    fn list_results(&self, cx: &mut Context<'_>) {
        if let Some(results) = self.view.results.clone() {
            cx.memory.listing = Some(Listing::Race(self.listing(results)));
        }
    }

    fn tell_code(&self, cx: &mut Context<'_>) {
        self.own().and_then(|own| own.code).inspect(|&code| cx.tell(Event::ResumeCode(code)));
    }
}

/// The room's news.
impl Racer {
    /// Tells what has happened since the player last heard. Returns whether that has shown the
    /// race, or its end for this player.
    fn listen(&mut self, cx: &mut Context<'_>) -> bool {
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
        self.receipt = receipt;
        let mut has_shown = false;
        for event in news {
            match event {
                race::Event::Started(heat) if heat == self.view.heat && self.is_running() => {
                    self.on_started(cx)
                }
                race::Event::Ended(standings, results) => self.on_ended(standings, results, cx),
                race::Event::Reopened if self.view.standings.phase == Phase::Lobby => {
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
            && self.view.standings.version != known
            && (self.follows || cx.caller.is_live())
        {
            cx.tell(Event::Standings(self.race_view(), LIVE_ROWS));
            return !self.is_to_move();
        }
        has_shown
    }

    fn on_started(&mut self, cx: &mut Context<'_>) {
        (self.last_board, self.untold, cx.memory.listing) = (None, None, None);
        self.follows = self.board().is_none();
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
        let (view, race) = (RaceView { standings, ..self.race_view() }, self.listing(results));
        if let Some(own) = view.place().and_then(|place| race.game(place)) {
            let game = Game::replay(own.record.deal.clone(), &own.record.moves).ok();
            self.last_board =
                game.map(|game| Shown { id: own.id, seen: Arc::new(game.seen().clone()) });
            cx.profile.has_guest_games |= own.name.is_guest() && cx.who().name.is_guest();
            cx.memory.last_game = Some(Box::new(own));
        }
        cx.memory.listing = Some(Listing::Race(race.clone()));
        cx.wait_for(race.receipt);
        self.untold = Some(race);
        cx.memory.question = None;
        cx.tell(Remark::RaceEnded);
        let of = view.standings.rows.len();
        view.place().inspect(|&place| cx.tell(Event::Place { place, of }));
        cx.tell(Event::Standings(view, FINAL_ROWS));
    }

    /// Only now may the seed, and a hunt's layout, be told.
    fn disclose(&mut self, race: &RaceListing, cx: &mut Context<'_>) {
        let place =
            race.results.rows.iter().position(|row| row.id == self.me).map(|index| index + 1);
        let own =
            place.and_then(|place| race.game(place)).filter(|own| !own.record.moves.is_empty());
        let game = own
            .as_ref()
            .and_then(|own| Game::replay(own.record.deal.clone(), &own.record.moves).ok());
        if let (Some(game), Some(board)) = (&game, &mut self.last_board)
            && game.disclosed() != *game.seen()
        {
            board.seen = Arc::new(game.disclosed());
            cx.tell(Event::Board(board.seen.clone()));
        }
        cx.tell(Event::SameBoard(race.results.deal.clone()));
        // A racer who has finished has had the id then.
        let id = own.and_then(|own| own.id).filter(|_| game.is_some_and(|game| !game.is_over()));
        id.inspect(|&id| cx.tell(Event::GameId(id)));
    }

    fn on_reopened(&mut self, cx: &mut Context<'_>) {
        self.last_board = None;
        cx.tell(Remark::Rematch);
        cx.tell(Event::RaceCode(self.room.code));
        cx.tell(Event::Standings(self.race_view(), FINAL_ROWS));
    }
}

/// Commands.
impl Racer {
    fn apply(&self, action: Action, cx: &Context<'_>) -> Result<Option<race::Event>, Mistake> {
        Ok(self.room.apply(cx.hall, self.me, action)?)
    }

    fn make_move(&self, next: Move, cx: &Context<'_>) -> Result<(Played, Arc<Seen>), Mistake> {
        match self.apply(Action::Move(next), cx)? {
            Some(race::Event::Played(played, seen)) => Ok((*played, seen)),
            _ => Err(Mistake::NoGame),
        }
    }

    fn play(&mut self, command: &Command, cx: &mut Context<'_>) -> Done {
        let game = self.own().and_then(|own| own.game);
        let (last, done) =
            moves::make(command, self.stakes(), cx, |next, cx| self.make_move(next, cx));
        let Some(seen) = last else {
            // The time may have run out with this very move.
            self.listen(cx);
            return done;
        };
        let (kind, score, ending) = (seen.kind, seen.score(), seen.ending());
        cx.tell(Event::Board(seen));
        if let Some(ending) = ending {
            cx.wait_for(cx.hall.journal.receipt());
            cx.profile.has_guest_games |= cx.who().name.is_guest();
            cx.tell(Event::Finished { kind, ending, score });
            game.inspect(|&id| cx.tell(Event::GameId(id)));
        }
        self.listen(cx);
        if self.is_running() {
            cx.tell(Event::RaceProgress(self.race_view()));
            ending.inspect(|_| cx.tell(Remark::WaitingForOthers));
        }
        done
    }

    fn run(&mut self, command: RoomCommand, cx: &mut Context<'_>) -> Done {
        match command {
            RoomCommand::Start => {
                self.apply(Action::Start { seed: cx.hall.roll(|dice| dice.random()) }, cx)?
            }
            RoomCommand::End => self.apply(Action::End, cx)?,
            RoomCommand::Limit(limit) => self
                .apply(Action::Limit(limit), cx)
                .inspect(|_| cx.tell(Remark::LimitSet(limit)))?,
            RoomCommand::Bot(level) => {
                let name = Name::trusted(&format!("bot-{}", <&str>::from(level)));
                let id = PlayerId(cx.hall.journal.next_caller());
                self.apply(Action::AddBot(Who { id, name, ..cx.who().clone() }, level), cx)?;
                spawn_bot(cx.hall, &self.room, id, level);
                return self.shown(cx);
            }
        };
        self.listen(cx);
        Ok(())
    }

    /// `None` leaves the target to the host's `kick`, which ends a connection.
    fn put_out(&mut self, target: &str, cx: &mut Context<'_>) -> Option<Done> {
        let found = self.room.read(|race| race.find(&Target(target.into())));
        if cx.caller.is_host && (found.is_err() || !self.is_opener()) {
            return None;
        }
        Some(found.map_err(Mistake::from).and_then(|who| {
            if who.id == self.me {
                return Err(Mistake::NotYourself);
            }
            self.apply(Action::PutOut(who.id), cx)?;
            log!(info, cx.who(), "put_out", race = %self.room.code, player = who.name.as_str());
            cx.tell(Remark::Kicked(who.name));
            self.shown(cx)
        }))
    }

    fn enter_next_race(&mut self, name: Option<&str>, cx: &mut Context<'_>) -> Done {
        let name = name.map(|name| naming::check(name, cx)).transpose()?;
        self.apply(Action::Enter(true), cx)?;
        self.follows = false;
        if let Some(name) = name {
            cx.rename(name);
            self.renamed(cx);
        }
        cx.tell(Remark::Joined);
        self.welcome(cx);
        Ok(())
    }

    /// In place of playing, or once one's own game has ended.
    fn only_watch(&mut self, cx: &mut Context<'_>) -> Done {
        if self.is_to_move() || !self.is_running() {
            self.apply(Action::Enter(false), cx)?;
        }
        self.follows = true;
        cx.tell(Remark::OnlyWatching);
        self.shown(cx)
    }

    fn shown(&mut self, cx: &mut Context<'_>) -> Done {
        self.show(cx);
        Ok(())
    }

    fn obey_as_member(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        Some(match command {
            Command::Dig(_) | Command::Steps(_) => self.play(command, cx),
            Command::Mark(cell) => self.apply(Action::Mark(*cell), cx).map(|answer| {
                if let Some(race::Event::Marked(cell, marked)) = answer {
                    self.listen(cx);
                    cx.tell(Event::Marked(cell, marked));
                    self.board().inspect(|board| cx.tell(Event::Board(Arc::clone(board))));
                }
            }),
            Command::Choice(_) | Command::Size(_) => Err(match self.board() {
                _ if !self.is_running() => Mistake::RaceNotRunning,
                _ if self.is_to_move() => moves::wrong_kind(self.kind()),
                Some(_) => Mistake::GameOver,
                None => Mistake::OnlyWatching,
            }),
            Command::Advise(_) => Err(Mistake::CoachBarred),
            Command::Room(command) => self.run(*command, cx),
            Command::Again => self.apply(Action::Reopen, cx).and_then(|_| self.shown(cx)),
            Command::Host(HostCommand::Kick(target)) => return self.put_out(target, cx),
            Command::Join(code, name) if self.is_this_room(code) => {
                self.enter_next_race(name.as_deref(), cx)
            }
            Command::Watch(target)
                if target.as_ref().is_none_or(|code| self.is_this_room(code)) =>
            {
                self.only_watch(cx)
            }
            Command::Resume(_) if self.is_own_code(command) => {
                cx.call_attention();
                self.shown(cx)
            }
            // One player has one row in a race, and must not lose it for nothing.
            Command::Resume(code) if self.board().is_some() && self.is_room_mates_code(code) => {
                Err(Mistake::RaceRunning)
            }
            _ => return None,
        })
    }

    fn is_own_code(&self, command: &Command) -> bool {
        let own = self.own().and_then(|own| own.code);
        matches!(command, Command::Resume(code) if own.is_some() && ResumeCode::read(code) == own)
    }

    fn is_room_mates_code(&self, code: &str) -> bool {
        ResumeCode::read(code)
            .is_some_and(|code| self.room.read(|race| race.holder_of(code).is_some()))
    }
}

impl Activity for Racer {
    fn prompt(&self) -> Prompt {
        match self.is_member {
            false => Prompt::Watching,
            true if self.is_to_move() => moves::prompt(self.kind()),
            true => Prompt::Room { phase: self.view.standings.phase, is_opener: self.is_opener() },
        }
    }

    fn sight(&self) -> Sight {
        let own = self.own().and_then(|own| Some(Shown { id: own.game, seen: own.board.clone()? }));
        Sight {
            stage: if self.is_member { Stage::Racing } else { Stage::Watching(None) },
            game: own.or_else(|| self.last_board.clone()),
            resume_code: self.own().and_then(|own| own.code),
            race: Some(self.race_view()),
            prompt: self.prompt(),
        }
    }

    fn show(&mut self, cx: &mut Context<'_>) {
        self.apply(Action::Refresh, cx).ok();
        if self.listen(cx) {
            return;
        }
        self.board().inspect(|board| cx.tell(Event::Board(Arc::clone(board))));
        cx.tell(match self.view.standings.phase {
            Phase::Running if self.is_to_move() => Event::RaceProgress(self.race_view()),
            Phase::Running => Event::Standings(self.race_view(), LIVE_ROWS),
            Phase::Lobby | Phase::Over => Event::Standings(self.race_view(), FINAL_ROWS),
        });
    }

    fn obey(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        Some(match command {
            Command::Replay(_) | Command::Review(Some(_)) if self.is_running() => {
                Err(Mistake::RaceRunning)
            }
            Command::Review(None) if self.is_running() => Err(Mistake::GameNotOver),
            Command::Standings => self.apply(Action::Refresh, cx).and_then(|_| {
                self.listen(cx);
                self.list_results(cx);
                cx.answer(Event::Standings(self.race_view(), usize::MAX))
            }),
            _ if self.is_member => return self.obey_as_member(command, cx),
            Command::Again => Err(Mistake::NotInRace),
            Command::Watch(Some(code)) if self.is_this_room(code) => self.shown(cx),
            _ => Err(spectator::refusal(command)?),
        })
    }

    fn warning(&self, command: &Command, cx: &Context<'_>) -> Result<Option<Remark>, Mistake> {
        let stays = match command {
            Command::Join(code, _) | Command::Watch(Some(code)) => self.is_this_room(code),
            _ => *command == Command::Again || self.is_own_code(command),
        };
        let has_a_game = self.is_to_move() && self.stakes().is_worth_keeping(0);
        // `menu` can mean nothing else, but a slip must not cost a teacher the room.
        let is_at_stake = has_a_game || (self.leads_others() && *command != Command::Menu);
        Ok((is_at_stake && !stays && starting::would_leave(command, cx)?)
            .then_some(Remark::LeavingRace))
    }

    fn catch_up(&mut self, cx: &mut Context<'_>) {
        if let Some(race) = self.untold.take_if(|race| cx.hall.journal.is_stored(race.receipt)) {
            self.disclose(&race, cx);
        }
        self.listen(cx);
    }

    fn renamed(&mut self, cx: &mut Context<'_>) {
        if self.is_member {
            self.apply(Action::Appear(cx.who().clone()), cx).ok();
        }
    }

    fn leave(self: Box<Self>, cx: &mut Context<'_>) {
        self.room.unfollow(self.me);
        if self.is_member && self.apply(Action::Leave, cx).is_ok() {
            cx.tell(Remark::LeftRoom);
        }
    }

    fn step_away(self: Box<Self>, cx: &mut Context<'_>) {
        self.room.unfollow(self.me);
        if self.is_member {
            self.apply(Action::StepAway, cx).ok();
        }
    }

    fn place(&self) -> Place {
        Place::Room { code: Text(self.room.code), is_member: self.is_member, follows: self.follows }
    }
}
