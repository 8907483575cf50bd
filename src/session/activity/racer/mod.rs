//! A player in a race's room, or one who follows its standings from outside.

mod commands;
mod news;

use std::sync::Arc;

use super::room::why_gone;
use super::{Behaviour, Status};
use crate::command::{Command, StartCommand, StudyCommand};
use crate::game::Seen;
use crate::hall::{Bookmark, Doing, GameView, Room, Update, WatchEnd};
use crate::ids::PlayerId;

use crate::matches::race::{self, Action, Phase, Race, Standing, Standings};
use crate::matches::{CommonAction, Match, Role, Stakes, Tag};
use crate::players::ResumeCode;
use crate::session::context::{Context, Done};
use crate::session::handlers::leaving;
use crate::session::state::Place;
use crate::store::{Receipt, Text};
use crate::view::error::CommandError;
use crate::view::event::{AccountEvent, Event, RaceEvent};
use crate::view::state::{ActivityKind, ActivityView, Prompt, RaceView};
use news::Secrets;

pub struct Racer {
    room: Arc<Room<Race>>,
    me: PlayerId,
    is_member: bool,
    is_host: bool,
    /// Whether the standings come unasked, also in a line view.
    wants_standings: bool,
    bookmark: Bookmark,
    /// The room as the player last heard of it, and the receipt that covers that.
    view: race::View,
    receipt: Receipt,
    /// The player's game in the race that has just ended.
    last_game: Option<GameView>,
    secrets: Option<Secrets>,
}

impl Racer {
    /// The room has given the player a seat.
    pub fn join(room: Arc<Room<Race>>, cx: &mut Context<'_>) -> Box<Self> {
        let mut racer = Self::follow(room, true, false, cx);
        racer.welcome(cx);
        racer
    }

    pub fn spectate(room: Arc<Room<Race>>, cx: &mut Context<'_>) -> Box<Self> {
        let mut racer = Self::follow(room, false, true, cx);
        racer.show_room(cx);
        racer
    }

    /// The player has their seat back, or has taken over another's.
    pub fn rejoin(room: Arc<Room<Race>>, wants_standings: bool, cx: &mut Context<'_>) -> Box<Self> {
        let mut racer = Self::follow(room, true, wants_standings, cx);
        racer.retell(cx);
        racer
    }

    /// Returns to the player's seat, or tells why it is no longer theirs.
    pub fn come_back(
        room: Arc<Room<Race>>,
        wants_standings: bool,
        cx: &mut Context<'_>,
    ) -> Option<Box<Self>> {
        if room.apply(cx.who().id, CommonAction::Appear(cx.entrant())).is_ok() {
            return Some(Self::rejoin(room, wants_standings, cx));
        }
        cx.tell(why_gone(&room.view(cx.who().id).role));
        None
    }

    fn follow(
        room: Arc<Room<Race>>,
        is_member: bool,
        wants_standings: bool,
        cx: &mut Context<'_>,
    ) -> Box<Self> {
        let me = cx.who().id;
        if is_member {
            room.apply(me, Action::SetRights(cx.caller.rights())).ok();
        }
        let mut bookmark = room.follow(me, &cx.caller.client, !is_member);
        let Update { view, receipt, .. } = room.update(me, &mut bookmark);
        let racer = Box::new(Self {
            room,
            me,
            is_member,
            is_host: cx.caller.is_host,
            wants_standings,
            bookmark,
            view,
            receipt,
            last_game: None,
            secrets: None,
        });
        cx.memory.kind = racer.standings().kind;
        cx.memory.listing = None;
        cx.memory.last_code = racer.code().or(cx.memory.last_code);
        racer.list_results(cx);
        racer
    }

    fn own(&self) -> Option<&race::OwnSeat> {
        let Role::Member(place) = &self.view.role else { return None };
        self.is_member.then_some(place)
    }

    fn code(&self) -> Option<ResumeCode> {
        self.own()?.code
    }

    fn standings(&self) -> &Standings {
        &self.view.standings
    }

    pub fn tag(&self) -> Tag {
        let id = self.own().and_then(|own| own.game);
        Tag { id, kind: self.standings().kind, stakes: self.stakes() }
    }

    fn stakes(&self) -> Stakes {
        Stakes::Race(self.room.code)
    }

    fn is_running(&self) -> bool {
        self.standings().phase.is_running()
    }

    fn is_to_move(&self) -> bool {
        self.own().is_some_and(|own| own.is_to_move)
    }

    fn is_opener(&self) -> bool {
        self.own().is_some_and(|own| own.is_opener)
    }

    fn is_result_removed(&self) -> bool {
        self.own().is_some_and(|own| own.is_result_removed)
    }

    fn may_run_room(&self) -> bool {
        self.is_host || self.is_opener()
    }

    /// The player has a board only while the race runs.
    fn board(&self) -> Option<Arc<Seen>> {
        self.own()?.board.clone()
    }

    /// The player's game in the race that runs, or has just ended.
    fn game(&self) -> Option<GameView> {
        let running =
            self.own().and_then(|own| Some(GameView::alone(own.game, own.board.clone()?)));
        running.or_else(|| self.last_game.clone())
    }

    fn race_view(&self) -> RaceView {
        // Whoever runs the room has to see all of its racers.
        let row_limit = match self.standings().phase {
            _ if self.may_run_room() => RaceView::ALL_ROWS,
            Phase::Running => RaceView::LIVE_ROWS,
            Phase::Lobby | Phase::Over => RaceView::FINAL_ROWS,
        };
        RaceView {
            standings: self.view.standings.clone(),
            own: self.is_member.then_some(self.me),
            is_opener: self.is_opener(),
            may_run_room: self.may_run_room(),
            is_result_removed: self.is_result_removed(),
            row_limit,
        }
    }

    fn welcome(&mut self, cx: &mut Context<'_>) {
        if self.is_to_move() {
            self.on_started(cx);
            cx.tell(RaceEvent::Progress(Box::new(self.race_view())));
        } else {
            cx.tell_code(self.code());
            self.show_room(cx);
        }
        if cx.who().name.is_guest() {
            cx.tell(AccountEvent::NameTip);
        }
    }

    fn apply(&self, action: impl Into<Action>) -> Result<Option<race::Event>, CommandError> {
        Ok(self.room.apply(self.me, action)?)
    }

    fn is_own_code(&self, command: &Command) -> bool {
        self.code().is_some_and(|code| command.resumes(code))
    }

    fn is_room_mates_code(&self, code: &str) -> bool {
        ResumeCode::read(code)
            .is_some_and(|code| self.room.read(|race| race.holder_of(code).is_some()))
    }

    /// Whether the player is the opener of a race that others are waiting for, or playing.
    fn leads_others(&self) -> bool {
        let standings = self.standings();
        let is_other = |row: &Standing| row.bot.is_none() && row.id != self.me;
        self.is_opener() && standings.phase != Phase::Over && standings.rows.iter().any(is_other)
    }
}

impl Behaviour for Racer {
    fn prompt(&self) -> Prompt {
        if !self.is_member {
            Prompt::Watching
        } else if self.is_to_move() {
            Prompt::for_a_move(self.standings().kind)
        } else {
            Prompt::Room { phase: self.standings().phase, may_run_room: self.may_run_room() }
        }
    }

    fn view(&self) -> ActivityView {
        ActivityView {
            kind: if self.is_member { ActivityKind::Racing } else { ActivityKind::Watching(None) },
            game: self.game(),
            resume_code: self.code(),
            race: Some(self.race_view()),
            prompt: self.prompt(),
            ..ActivityView::MENU
        }
    }

    fn status(&self) -> Status {
        if !self.is_member {
            return Status { doing: Doing::Watching, ..Status::default() };
        }
        let (score, found) =
            self.game().map_or((0, 0), |game| (game.seen.score(), game.seen.found()));
        Status {
            doing: Doing::Racing {
                code: self.room.code,
                kind: self.standings().kind,
                score,
                found,
            },
            unwatchable: Some(WatchEnd::Racing),
            is_busy: self.is_to_move(),
            table: None,
        }
    }

    fn show(&mut self, cx: &mut Context<'_>) {
        self.show_room(cx);
    }

    fn obey(&mut self, command: &Command, cx: &mut Context<'_>) -> Option<Done> {
        self.obey_in_room(command, cx)
    }

    fn warning(&self, command: &Command, cx: &Context<'_>) -> Result<Option<Event>, CommandError> {
        let stays = match command {
            Command::Start(StartCommand::Join(code, _) | StartCommand::Watch(Some(code))) => {
                self.room.has_code(code)
            }
            _ => *command == Command::Again || self.is_own_code(command),
        };

        // `menu` can mean nothing else, but a slip must not cost a teacher the room.
        let is_a_slip = self.leads_others() && *command != Command::Menu;
        // A review invites `retry`, and does not say that it leads out of the room.
        let is_unaware = self.is_member
            && matches!(command, Command::Study(StudyCommand::Retry(_) | StudyCommand::Puzzle));
        let is_at_stake = self.is_to_move() || is_a_slip || is_unaware;
        let warns = is_at_stake && !stays && leaving::would_leave(command, cx)?;
        Ok(warns.then_some(RaceEvent::LeavingRace.into()))
    }

    fn catch_up(&mut self, cx: &mut Context<'_>) {
        self.reveal_if_stored(cx);
        self.listen(cx);
    }

    fn renamed(&mut self, cx: &mut Context<'_>) {
        if self.is_member {
            self.apply(CommonAction::Appear(cx.entrant())).ok();
            self.listen(cx);
        }
    }

    fn became_host(&mut self, cx: &mut Context<'_>) {
        self.is_host = true;
        self.apply(Action::SetRights(cx.caller.rights())).ok();
        self.listen(cx);
    }

    fn renew_code(&mut self, cx: &mut Context<'_>) {
        let code = cx.dice().roll(ResumeCode::random);
        if self.is_member && self.apply(CommonAction::NewCode(code)).is_ok() {
            cx.memory.last_code = Some(code);
            self.listen(cx);
            cx.tell_code(self.code());
        }
    }

    fn leave(&mut self, cx: &mut Context<'_>) {
        self.room.unfollow(self.me);
        if self.is_member && self.apply(Action::Leave).is_ok() {
            cx.tell(RaceEvent::LeftRoom);
        }
    }

    fn step_away(&mut self, _: &mut Context<'_>) {
        self.room.unfollow(self.me);
        if self.is_member {
            self.apply(CommonAction::StepAway).ok();
        }
    }

    fn place(&self) -> Place {
        Place::Room {
            code: Text(self.room.code),
            is_member: self.is_member,
            follows: self.wants_standings,
        }
    }
}
