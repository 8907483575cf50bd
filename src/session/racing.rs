//! Being in a race's room, or following its standings from outside.

use std::sync::Arc;

use super::replaying::Listing;
use super::{Activity, Done, Event, Mistake, RaceView, Remark, Session, Stakes};
use crate::command::RoomCommand;
use crate::game::{Game, Kind, Seen};
use crate::hall::race::{Gone, Phase, Race, Results, Snapshot, Standing, Ticket, spawn_bot};
use crate::hall::{Doing, News, RaceCode, Target, WatchEnd, Who, log};
use crate::leaderboard::Name;

/// The rows that are sent while a race runs, and at its end. `standings` shows them all.
const LIVE_ROWS: usize = 10;
const FINAL_ROWS: usize = 50;

pub(super) struct Racing {
    pub race: Arc<Race>,
    /// A spectator has none.
    pub ticket: Option<Ticket>,
    /// Whether the player has a game here that has not ended.
    pub is_to_move: bool,
    /// Whether the standings come unasked, also in a line view.
    follows: bool,
    /// The race as the player last heard of it.
    known: Snapshot,
    /// The player's board from the race that has just ended.
    final_board: Option<Seen>,
}

impl Racing {
    pub fn view(&self) -> RaceView {
        let own = self.ticket.map(|ticket| ticket.member);
        RaceView { standings: self.known.standings.clone(), own, is_opener: self.known.is_opener }
    }

    pub fn board(&self) -> Option<Seen> {
        self.race.seen(self.ticket?).or_else(|| self.final_board.clone())
    }

    pub fn is_running(&self) -> bool {
        self.known.standings.phase.is_running()
    }

    /// Whether the player is the opener of a race that others are waiting for, or playing.
    pub fn leads_others(&self) -> bool {
        let RaceView { standings, own, is_opener } = self.view();
        let is_other = |row: &Standing| row.bot.is_none() && Some(row.id) != own;
        is_opener && standings.phase != Phase::Over && standings.rows.iter().any(is_other)
    }

    /// Whether sorting the room after every move costs next to nothing.
    pub fn is_small(&self) -> bool {
        self.known.standings.rows.len() <= 16
    }

    pub fn rename(&self, name: Name) {
        if let Some(ticket) = self.ticket {
            self.race.rename(ticket, name);
        }
    }

    /// Tells whether the player was still a member.
    pub fn leave(&self, session: u64) -> bool {
        self.race.remove_spectator(session);
        self.ticket.is_some_and(|ticket| self.race.leave(ticket).is_ok())
    }
}

impl Session {
    pub(super) fn racing(&self) -> Option<&Racing> {
        let Activity::Racing(racing) = &self.activity else { return None };
        Some(racing)
    }

    pub(super) fn is_in(&self, race: &Race) -> bool {
        self.membership().is_ok_and(|(own, _)| own.code == race.code)
    }

    pub(super) fn find_race(&self, code: &str) -> Result<Arc<Race>, Mistake> {
        RaceCode::read(code).and_then(|code| self.hall.races.find(code)).ok_or(Mistake::NoSuchRace)
    }

    pub(super) fn open_race(&mut self, kind: Kind) -> Done {
        let (race, ticket) = self.hall.races.open(kind, &self.seat).ok_or(Mistake::TooManyRaces)?;
        let (session, name, code) = (self.who.id, self.who.name.clone(), race.code);
        self.hall.publish(News::RaceOpened { session, name, kind, code }, Some(self.who.peer.ip()));
        self.enter_room(race, Some(ticket))?;
        self.tell(Remark::RaceOpened);
        self.tell(Event::RaceCode(code));
        self.welcome_member(ticket)
    }

    pub(super) fn join(&mut self, code: &str, name: Option<&str>) -> Done {
        let race = self.find_race(code)?;
        let name = name.map(Name::new).transpose().map_err(Mistake::BadName)?;
        let who = Who { name: name.unwrap_or_else(|| self.who.name.clone()), ..self.who.clone() };
        if self.is_in(&race) {
            self.set_races(true)?;
        } else {
            let ticket = race.join(&self.seat, who.clone(), || self.hall.roster.next_id())?;
            self.enter_room(race, Some(ticket))?;
        }
        self.rename(who.name);
        self.tell(Remark::Joined);
        self.welcome_member(self.membership()?.1)
    }

    pub(super) fn rejoin(&mut self, race: Arc<Race>, ticket: Ticket) -> Done {
        let kind = race.kind;
        self.enter_room(race, Some(ticket))?;
        if self.racing().is_some_and(|racing| racing.is_to_move) {
            self.tell(Event::Started { kind, stakes: Stakes::Race, resumed: true });
        }
        self.tell(Event::ResumeCode(ticket.code));
        if let Activity::Racing(racing) = &mut self.activity
            && !racing.is_running()
        {
            // The race may have ended while the line was down, so its end is told again.
            racing
                .known
                .results
                .take_if(|results| results.standings.place(ticket.member).is_some());
        }
        self.show_race()
    }

    pub(super) fn watch_race(&mut self, race: Arc<Race>) -> Done {
        if self.is_in(&race) {
            return self.watch_own_race();
        }
        if self.racing().is_none_or(|racing| racing.race.code != race.code) {
            race.add_spectator(&self.seat)?;
            self.enter_room(race, None)?;
        }
        self.show_race()
    }

    /// In place of playing, or once one's own game has ended.
    pub(super) fn watch_own_race(&mut self) -> Done {
        self.set_races(false)?;
        self.tell(Remark::OnlyWatching);
        self.show_race()
    }

    pub(super) fn show_all_standings(&mut self) -> Done {
        self.follow_race(true);
        let view = self.racing().ok_or(Mistake::NotInRace)?.view();
        self.list_race_results();
        self.answer(Event::Standings(view, usize::MAX))
    }

    pub(super) fn run_room(&mut self, command: RoomCommand) -> Done {
        let (race, ticket) = self.membership()?;
        match command {
            RoomCommand::Start => {
                let (heat, bots) = race.start(ticket, rand::random())?;
                for (bot, level) in bots {
                    spawn_bot(self.hall.clone(), race.clone(), bot, level, heat);
                }
            }
            RoomCommand::End => race.end(ticket)?,
            RoomCommand::Limit(limit) => {
                race.as_opener(ticket, |room| room.set_limit(limit))?;
                self.tell(Remark::LimitSet(limit));
            }
            RoomCommand::Bot(level) => {
                let name = Name::trusted(&format!("bot-{}", <&str>::from(level)));
                let bot = Who { id: self.hall.roster.next_id(), name, ..self.who.clone() };
                race.as_opener(ticket, |room| room.join(bot, Some(level)))?;
                return self.show_race();
            }
        }
        self.follow_race(true);
        Ok(())
    }

    pub(super) fn rematch(&mut self) -> Done {
        let (race, ticket) = self.membership()?;
        race.as_member(ticket, |room| room.reopen())?;
        self.follow_race(true);
        if self.events.is_empty() { self.show_race() } else { Ok(()) }
    }

    /// `None` leaves the target to the host's `kick`, which ends a connection.
    pub(super) fn put_out(&mut self, target: &Target) -> Option<Done> {
        let (race, ticket) = self.membership().ok()?;
        let found = race.find(target);
        if self.is_host && (found.is_err() || !self.racing()?.known.is_opener) {
            return None;
        }
        Some(found.map_err(Mistake::from).and_then(|who| {
            if who.id == ticket.member {
                return Err(Mistake::NotYourself);
            }
            race.put_out(ticket, who.id)?;
            log!(info, self.who, "put_out", race = %race.code, player = who.name.as_str());
            self.tell(Remark::Kicked(who.name));
            self.show_race()
        }))
    }

    pub(super) fn show_race(&mut self) -> Done {
        let told = self.events.len();
        self.follow_race(true);
        let Some(racing) = self.racing() else { return Ok(()) };
        let (view, is_to_move) = (racing.view(), racing.is_to_move);
        let board = racing.board().filter(|_| racing.is_running());
        if self.events[told..].iter().any(|e| matches!(e, Event::Standings(..) | Event::Board(_))) {
            return Ok(());
        }
        self.events.extend(board.map(Event::Board));
        self.answer(match view.standings.phase {
            Phase::Running { .. } if is_to_move => Event::RaceProgress(view),
            Phase::Running { .. } => Event::Standings(view, LIVE_ROWS),
            Phase::Lobby | Phase::Over => Event::Standings(view, FINAL_ROWS),
        })
    }

    /// Tells what has happened in the room since the player last heard.
    pub(super) fn follow_race(&mut self, fresh: bool) {
        let Activity::Racing(racing) = &mut self.activity else { return };
        let now = match racing.race.snapshot(racing.ticket, fresh) {
            Ok(now) => now,
            Err(Gone::PutOut) => return self.interrupt(Remark::PutOut),
            Err(Gone::TakenOver) => return self.interrupt(Remark::TakenOver),
            Err(Gone::Closed) => return self.interrupt(Remark::RoomClosed),
        };
        let before = std::mem::replace(&mut racing.known, now.clone());
        let (view, phase) = (racing.view(), now.standings.phase);
        let follows = racing.follows || self.preferences.is_live();
        let is_new = |results: &Arc<Results>| {
            before.results.as_ref().is_none_or(|known| !Arc::ptr_eq(known, results))
        };
        if now.is_opener && !before.is_opener {
            self.tell(Remark::NowOpener);
        }
        let ended = now.results.filter(is_new);
        if let Some(results) = &ended {
            self.on_race_ended(results, view.clone());
        }
        if phase.is_running() && now.heat != before.heat {
            self.on_race_started(view);
        } else if phase == Phase::Lobby && (ended.is_some() || before.standings.phase != phase) {
            self.on_rematch(view);
        } else if follows && ended.is_none() && before.standings != now.standings {
            self.tell(Event::Standings(view, LIVE_ROWS));
        }
    }

    fn on_race_started(&mut self, view: RaceView) {
        let Activity::Racing(racing) = &mut self.activity else { return };
        racing.final_board = None;
        let (kind, board) = (racing.race.kind, racing.board());
        racing.is_to_move = board.is_some();
        racing.follows = board.is_none();
        (self.replay, self.question, self.listing) = (None, None, None);
        self.tell(Remark::RaceStarted);
        let Some(board) = board else { return self.tell(Event::Standings(view, LIVE_ROWS)) };
        self.log_start(kind, Stakes::Race);
        self.tell(Event::Started { kind, stakes: Stakes::Race, resumed: false });
        self.events.extend(self.resume_code().map(Event::ResumeCode));
        self.tell(Event::Board(board));
    }

    fn on_race_ended(&mut self, results: &Arc<Results>, view: RaceView) {
        let Activity::Racing(racing) = &mut self.activity else { return };
        let view = RaceView { standings: results.standings.clone(), ..view };
        let own = view.place().and_then(|place| results.game(place)).map(|(_, record)| record);
        let game = own.as_ref().and_then(|own| Game::replay(own.deal.clone(), &own.moves).ok());
        racing.final_board = game.map(|game| game.disclosed());
        racing.is_to_move = false;
        // Only now may a hunt's layout be shown.
        let layout = racing.final_board.clone().filter(|seen| seen.kind == Kind::Hunt);
        self.last_game = own.map(Box::new).or(self.last_game.take());
        (self.question, self.listing) = (None, Some(Listing::Race(results.clone())));
        self.tell(Remark::RaceEnded);
        self.events.extend(layout.filter(|seen| seen.ending().is_some()).map(Event::Board));
        let of = view.standings.rows.len();
        self.events.extend(view.place().map(|place| Event::Place { place, of }));
        self.tell(Event::Standings(view, FINAL_ROWS));
        self.tell(Event::SameBoard(results.deal.clone()));
    }

    fn on_rematch(&mut self, view: RaceView) {
        let Activity::Racing(racing) = &mut self.activity else { return };
        racing.final_board = None;
        self.tell(Remark::Rematch);
        self.tell(Event::RaceCode(view.standings.code));
        self.tell(Event::Standings(view, FINAL_ROWS));
    }

    fn list_race_results(&mut self) {
        let results = self.racing().filter(|racing| !racing.is_running());
        if let Some(results) = results.and_then(|racing| racing.known.results.clone()) {
            self.listing = Some(Listing::Race(results));
        }
    }

    fn membership(&self) -> Result<(Arc<Race>, Ticket), Mistake> {
        let racing = self.racing().ok_or(Mistake::NotInRace)?;
        Ok((racing.race.clone(), racing.ticket.ok_or(Mistake::NotInRace)?))
    }

    fn set_races(&mut self, races: bool) -> Done {
        let (race, ticket) = self.membership()?;
        let Activity::Racing(racing) = &mut self.activity else { return Ok(()) };
        if races || racing.is_to_move || !racing.is_running() {
            race.as_member(ticket, |room| room.set_races(ticket.member, races))?;
        }
        racing.follows = !races;
        Ok(())
    }

    fn enter_room(&mut self, race: Arc<Race>, ticket: Option<Ticket>) -> Done {
        let known = race.snapshot(ticket, true).map_err(|_| Mistake::NoSuchRace)?;
        self.leave();
        let board = ticket.and_then(|ticket| race.seen(ticket));
        let (code, kind) = (race.code, race.kind);
        if ticket.is_some() {
            let (score, found) = board.as_ref().map_or((0, 0), |seen| (seen.score(), seen.found()));
            self.seat.set_doing(Doing::Racing { code, kind, score, found });
            self.seat.dismiss_watchers(WatchEnd::Racing);
        } else {
            self.seat.set_doing(Doing::Watching);
        }
        let is_to_move = board.is_some_and(|seen| seen.ending().is_none());
        let racing = Racing {
            race,
            ticket,
            is_to_move,
            follows: ticket.is_none(),
            known,
            final_board: None,
        };
        self.set_activity(Activity::Racing(Box::new(racing)));
        (self.kind, self.listing) = (kind, None);
        self.list_race_results();
        Ok(())
    }

    fn welcome_member(&mut self, ticket: Ticket) -> Done {
        self.tell(Event::ResumeCode(ticket.code));
        self.show_race()?;
        self.events.extend(self.who.name.is_guest().then(|| Remark::NameTip.into()));
        Ok(())
    }
}
