//! Races: many players on one board, one race after another in the same room.

mod finishing;
mod hidden;
mod member;
mod membership;
mod messages;
mod orders;
mod row;
mod rulings;
mod saved;
mod series;
mod standings;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

pub use messages::{Action, Event, OwnSeat, View};
pub use row::{Standing, Status, namesakes};
pub use saved::SavedRace;
pub use series::{Overall, points};
pub use standings::{Phase, Results, Standings};

use super::orders::{DEFAULT_LIMIT, GRACE, MAX_WAIT};
use super::{
    CommonAction, GameEntry, Happened, Match, MoveMade, Play, PutOut, Refused, Rights, Role, Seat,
    Stakes, Viewer,
};
use crate::game::{Cell, Deal, Game, Kind, Move};
use crate::ids::{Counter, GameId, PlayerId};
use crate::players::{Name, RoomCode};
use crate::time::RunningTime;
use hidden::Hidden;
use member::Member;
use series::Series;
use standings::Shown;

/// A room closes at this age, once its race has ended.
const MAX_AGE: Duration = Duration::from_secs(12 * 60 * 60);
/// In a room of up to this many, sorting after every move costs next to nothing.
const SMALL_ROOM: usize = 16;

type Output = Vec<Happened<Event>>;

#[derive(Debug)]
pub struct Race {
    pub code: RoomCode,
    pub kind: Kind,
    opened_from: IpAddr,
    game_ids: Arc<Counter>,
    limit: Duration,
    /// The time limit of the race that runs, which can differ from the room's.
    present_limit: Duration,
    phase: Phase,
    /// The host's own room. No player stands in as its opener, and it stays open while empty.
    is_hosted: bool,
    is_locked: bool,
    is_closed: bool,
    /// The members are in the order in which they joined.
    members: Vec<Member>,
    opener: Option<PlayerId>,
    /// Those who were put out, the latest first.
    barred: VecDeque<PutOut>,
    /// Those who have given away a seat with a board in the race that runs, and so get no other.
    spent: VecDeque<PlayerId>,
    /// There is a deal only while a race runs.
    deal: Option<Deal>,
    races_started: u32,
    /// The last race that ended.
    results: Option<Arc<Results>>,
    series: Series,
    /// The number of the room's races that belong to earlier series.
    earlier_races: u32,
    /// The series has ended. It stays on show until the room opens its next race.
    is_finished: bool,
    hidden: Hidden,
    /// A cache, which is emptied whenever the results, the series or what is hidden changes.
    shown: OnceCell<Shown>,
    opened: RunningTime,
    /// When the race that runs will end, or when the last one did.
    ends: RunningTime,
    now: RunningTime,
    /// When time alone will next change something.
    deadline: RunningTime,
    /// All readers share this cache, so that the cost of sorting does not grow with their number.
    standings: OnceCell<Arc<Standings>>,
    version: u64,
}

impl Match for Race {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn apply(&mut self, by: PlayerId, action: Action, now: RunningTime) -> Result<Output, Refused> {
        if self.is_closed {
            return Err(Refused::Closed);
        }
        self.now = now;
        let mut out = Vec::new();
        match action {
            Action::Move(next) => return self.play(by, next),
            Action::Mark(cell) => return self.mark(by, cell),
            Action::Refresh => {
                if self.standings.get().is_some_and(|standings| standings.version != self.version) {
                    self.standings.take();
                }
                return Ok(out);
            }
            Action::Common(action) => self.apply_common(by, action, &mut out)?,
            Action::Join(who, code, rights) => {
                self.join(Member::new(Seat::person(who, code), rights == Rights::Host), &mut out)?
            }
            Action::SetRights(rights) => {
                let is_host = rights == Rights::Host;
                if std::mem::replace(&mut self.member_mut(by)?.is_host, is_host) == is_host {
                    return Ok(out);
                }
                let first = self.members().next().map(|member| member.id());
                self.is_hosted |= is_host && first == Some(by) && self.opener == Some(by);
            }
            Action::Leave => self.leave(by, &mut out)?,
            Action::Enter(races) => self.enter(by, races, &mut out)?,
            // After a race, everybody asks for the next, and only the first request changes anything.
            Action::Reopen if self.phase == Phase::Lobby => {
                return self.member_mut(by).map(|_| out);
            }
            // A podium stays until whoever runs the room takes it down.
            Action::Reopen if self.is_finished && self.opener != Some(by) => {
                return Err(Refused::NotOpener);
            }
            Action::Reopen => self.reopen(by, &mut out)?,
            Action::GiveWay(address) => self.give_way(|member| member.seat.is_at(address))?,
            Action::Order(order, rights) => self.obey(by, rights, order, &mut out)?,
        }
        self.settle(&mut out);
        Ok(out)
    }

    fn advance(&mut self, now: RunningTime) -> Output {
        let mut out = Vec::new();
        self.now = now;
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.settle(&mut out);
        } else if self.phase.is_running() {
            self.standings.take();
            out.extend([Happened::Ticked, Happened::ViewChanged]);
        }
        out
    }

    fn deadline(&self) -> Option<RunningTime> {
        (!self.is_closed).then_some(self.deadline)
    }

    fn view(&self, viewer: Viewer) -> View {
        let place = |member: &Member| OwnSeat {
            code: member.seat.code,
            is_opener: self.opener == Some(member.id()),
            board: member.play.as_ref().map(|play| play.game().shared()),
            game: member.game_id(),
            is_to_move: member.is_racing,
            is_result_removed: self.hidden.is_removed(self.present_game_of(member)),
        };
        let role = match viewer {
            _ if self.is_closed => Role::None,
            Viewer::Player(id) => match self.member(id) {
                Some(member) => Role::Member(place(member)),
                None if self.is_barred(id) => Role::PutOut,
                None => Role::Outsider,
            },
            Viewer::Public => Role::Outsider,
        };
        View {
            standings: self.standings.get_or_init(|| Arc::new(self.compute_standings())).clone(),
            results: self.shown().results.clone().filter(|_| !self.phase.is_running()),
            role,
        }
    }

    fn saved(&self) -> Option<String> {
        let to_json = || serde_json::to_string(&SavedRace::of(self));
        (!self.is_closed).then(|| to_json().expect("its maps have numbers for keys"))
    }

    fn kind(&self) -> Kind {
        self.kind
    }

    fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.members().map(|member| &member.seat)
    }

    fn opened_from(&self) -> IpAddr {
        self.opened_from
    }

    fn listed_names(&self) -> Vec<(PlayerId, Name)> {
        self.names().collect()
    }

    fn lists(&self, id: PlayerId) -> bool {
        self.member(id).is_some_and(|member| member.unlisted_by.is_none())
    }

    fn is_hosted(&self) -> bool {
        self.is_hosted
    }

    fn game_to_play(&self, id: PlayerId) -> Option<&Game> {
        Some(self.member(id).filter(|member| member.is_racing)?.play.as_ref()?.game())
    }
}

impl Race {
    /// A player's room closes unless somebody joins at once.
    pub fn new(
        code: RoomCode,
        kind: Kind,
        opened_from: IpAddr,
        rights: Rights,
        game_ids: Arc<Counter>,
        now: RunningTime,
    ) -> Self {
        Self {
            code,
            kind,
            opened_from,
            game_ids,
            limit: DEFAULT_LIMIT,
            present_limit: DEFAULT_LIMIT,
            phase: Phase::Lobby,
            is_hosted: rights == Rights::Host,
            is_locked: false,
            is_closed: false,
            members: Vec::new(),
            opener: None,
            barred: VecDeque::new(),
            spent: VecDeque::new(),
            deal: None,
            races_started: 0,
            results: None,
            series: Series::default(),
            earlier_races: 0,
            is_finished: false,
            hidden: Hidden::default(),
            shown: Default::default(),
            opened: now,
            ends: now,
            now,
            deadline: now + GRACE,
            standings: OnceCell::new(),
            version: 0,
        }
    }

    /// Whether this game is of the race that runs.
    pub fn keeps_secret(&self, game: GameId) -> bool {
        self.members.iter().any(|member| member.game_id() == Some(game))
    }

    /// Whether everybody has been away for long. Such a room is in no list, and gives way to others.
    pub fn is_dormant(&self) -> bool {
        self.opener.is_none() && !self.is_hosted
    }

    /// The member's game in the race that runs, or has just ended.
    fn present_game_of(&self, member: &Member) -> Option<GameId> {
        match self.phase {
            Phase::Lobby => None,
            Phase::Running => member.game_id(),
            Phase::Over => {
                self.results.as_ref()?.rows.iter().find(|row| row.id == member.id())?.game
            }
        }
    }

    fn apply_common(
        &mut self,
        by: PlayerId,
        action: CommonAction,
        out: &mut Output,
    ) -> Result<(), Refused> {
        match action {
            CommonAction::Appear(entrant) => self.appear(entrant.who, out)?,
            CommonAction::Claim(entrant, code) => self.claim(entrant.who, code, out)?,
            CommonAction::NewCode(code) => self.member_mut(by)?.seat.code = Some(code),
            CommonAction::StepAway => self.member_mut(by)?.seat.away_since = Some(self.now),
            CommonAction::CloseIfDormant if self.is_dormant() => self.close(out),
            CommonAction::CloseIfDormant => return Err(Refused::Running),
            CommonAction::Rule(ruling) => self.follow(ruling, out)?,
        }
        Ok(())
    }

    fn reopen(&mut self, by: PlayerId, out: &mut Output) -> Result<(), Refused> {
        self.member_mut(by)?;
        self.check_not_running()?;
        self.open_lobby(out);
        Ok(())
    }

    /// Gives the board of the race that runs to each member who waits for it.
    fn deal_out(&mut self, out: &mut Output) {
        let Some(deal) = &self.deal else { return };
        let game = OnceCell::new();
        let waiting = self.members.iter_mut().filter(|member| member.waits_for_a_board());
        for member in waiting.filter(|member| !self.spent.contains(&member.id())) {
            let game = game.get_or_init(|| Game::new(deal.clone())).clone();
            let id = self.game_ids.next_reserved().map(GameId);
            let play = Play::new(id, Stakes::Race(self.code), game, self.now);
            out.push(Happened::Game(GameEntry::Dealt(Box::new(play.open(&member.seat.who, None)))));
            member.play = Some(play);
            member.is_racing = true;
            member.raced_as = Some(member.seat.who.name.clone());
            member.unlisted_by = None;
        }
    }

    /// This is the path of every move, so it settles nothing unless the move is a game's last.
    fn play(&mut self, by: PlayerId, next: Move) -> Result<Output, Refused> {
        let play = self.play_of(by)?;
        let (played, entry) = play.play(next).map_err(Refused::Move)?;
        let is_over = play.game().is_over();
        let game = play.tag();
        let seen = play.game().shared();
        let person = self.member(by).filter(|member| member.seat.bot.is_none());
        let made = person.map(|member| MoveMade {
            who: member.seat.who.clone(),
            game,
            played: played.clone(),
            seen: seen.clone(),
        });
        let mut out =
            vec![Happened::Answer(Event::Played(Box::new(played), seen)), Happened::ViewChanged];
        out.extend(made.map(Box::new).map(Happened::Moved));
        out.extend(entry.map(Happened::Game));
        self.version += 1;
        if is_over {
            let now = self.now;
            let earlier = self.members.iter().filter(|member| member.finished.is_some()).count();
            let member = self.member_mut(by)?;
            member.finished = Some(earlier);
            out.extend(member.end_game(now));
            self.settle(&mut out);
        } else if self.members.len() <= SMALL_ROOM {
            self.standings.take();
        }
        Ok(out)
    }

    fn mark(&mut self, by: PlayerId, cell: Cell) -> Result<Output, Refused> {
        let play = self.play_of(by)?;
        let (marked, entry) = play.toggle_mark(cell).map_err(Refused::Move)?;
        let answer = Happened::Answer(Event::Marked(marked, play.game().shared()));
        Ok(entry.map(Happened::Game).into_iter().chain([answer]).collect())
    }

    fn play_of(&mut self, id: PlayerId) -> Result<&mut Play, Refused> {
        if !self.phase.is_running() {
            return Err(Refused::NotRunning);
        }
        let member = self.member_mut(id)?;
        let play = member.play.as_mut().ok_or(Refused::NotPlaying)?;
        member.is_racing.then_some(play).ok_or(Refused::Move(crate::game::MoveError::Over))
    }

    /// Ends the race, if one runs.
    fn end(&mut self, out: &mut Output) {
        let Some(deal) = self.deal.take() else { return };
        let results = Arc::new(Results::of(deal, &self.members));
        self.spent.clear();
        self.series.add(self.races_started, &results.rows, &self.hidden);
        let mut games = Vec::new();
        for member in &mut self.members {
            out.extend(member.end_game(self.now));
            games.extend(
                member.play.take().map(|it| it.finished(&member.seat.who, self.now).into()),
            );
            member.finished = None;
            member.raced_as = None;
        }
        self.drop_leavers(|_| true);
        self.phase = Phase::Over;
        self.ends = self.now;
        self.results = Some(results);
        self.shown.take();
        let standings = Arc::new(self.compute_standings());
        let results = self.shown().results.clone();
        out.extend(results.as_deref().and_then(Results::idle_racers));
        out.extend(results.map(|results| Happened::News(Event::Ended(standings, results))));
        out.push(Happened::Revealed(games));
    }

    /// Follows up a change or a deadline: ends the race, picks the opener, and closes the room, as
    /// far as each is due.
    fn settle(&mut self, out: &mut Output) {
        let now = self.now;
        let is_deserted = !self.is_hosted && !self.seats().any(Seat::is_person);
        // If nobody has finished, it is the whole room's network that is down.
        let has_finisher =
            self.members.iter().any(|m| m.seat.bot.is_none() && m.finished.is_some());
        let is_awaited = |m: &Member| m.is_racing && !(has_finisher && m.seat.is_long_away(now));
        if now >= self.ends || is_deserted || !self.members.iter().any(is_awaited) {
            self.end(out);
        }

        let may_lead = |m: &&Member| {
            if self.is_hosted { self.opener == Some(m.id()) } else { !m.seat.is_long_away(now) }
        };
        let opener = self.members().filter(|m| m.seat.is_person()).find(may_lead).map(|m| m.id());
        if std::mem::replace(&mut self.opener, opener) != opener {
            out.extend(opener.map(|id| Happened::News(Event::NewOpener(id))));
        }

        let closes = (self.ends + MAX_WAIT).min(self.opened + MAX_AGE);
        if (is_deserted || now >= closes) && !self.phase.is_running() && !self.is_closed {
            self.close(out);
        }
        let graces = self.members().filter_map(|member| Some(member.seat.away_since? + GRACE));
        let last = if self.phase.is_running() { self.ends } else { closes };
        self.deadline = graces.filter(|&end| end > now).fold(last, RunningTime::min);

        self.standings.take();
        self.version += 1;
        out.extend([Happened::Changed, Happened::ViewChanged]);
    }

    fn check_not_running(&self) -> Result<(), Refused> {
        if self.phase.is_running() { Err(Refused::Running) } else { Ok(()) }
    }
}
